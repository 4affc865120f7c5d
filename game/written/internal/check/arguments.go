package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/internal/text"
)

// match pairs a call's arguments, in the order written, with the parameters. Defaults follow.
func match(call *syntax.Call, name string, params []syntax.Keyword) (args []syntax.Expr, slots []int) {
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = param.Name
	}
	usage := func() string { return fmt.Sprintf("%s(%s)", name, strings.Join(names, ", ")) }
	if len(call.Args) > len(params) {
		panic(syntax.Errorf(call.Args[len(params)].At(), "%s takes %s, but is given %d.", usage(), text.Count(len(params), "value"), len(call.Args)).
			Try("Take this one out, or add a name for it where the function is declared."))
	}
	for i, arg := range call.Args {
		args, slots = append(args, arg), append(slots, i)
	}
	for _, keyword := range call.Keywords {
		i := slices.Index(names, keyword.Name)
		if i < 0 || slices.Contains(slots, i) {
			panic(syntax.Errorf(keyword.Pos, "%s has no room for %s=.", usage(), keyword.Name).Try("Give each of its values once."))
		}
		args, slots = append(args, keyword.Value), append(slots, i)
	}
	for i, param := range params {
		if slices.Contains(slots, i) {
			continue
		}
		if param.Value == nil {
			panic(syntax.Errorf(call.Pos, "%s is not given its %s.", usage(), param.Name).Try("Add that between the brackets."))
		}
		args, slots = append(args, defaultOf{param.Value}), append(slots, i)
	}
	return args, slots
}

// defaultOf marks an argument that the call left out.
type defaultOf struct{ syntax.Expr }

// arguments holds a call's arguments by the names in its usage.
type arguments map[string]syntax.Expr

var unmarked = strings.NewReplacer("=?", "=…", "=", "=…", "?", "")

// bind matches a call with a built-in function's usage, such as "show(WHAT?, PLACE, to=?)".
// Names in capitals go by their order, those with = by name, and ? marks one that may be left out.
func bind(call *syntax.Call, usage string) arguments {
	name, list, _ := strings.Cut(strings.TrimSuffix(usage, ")"), "(")
	var ordered, named, required []string
	for param := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		bare := strings.TrimRight(param, "=?")
		if strings.Contains(param, "=") {
			named = append(named, bare)
		} else {
			ordered = append(ordered, bare)
		}
		if !strings.HasSuffix(param, "?") {
			required = append(required, bare)
		}
	}
	mend := func() string { return "It is written " + unmarked.Replace(usage) + "." }
	if len(call.Args) > len(ordered) {
		panic(syntax.Errorf(call.Args[len(ordered)].At(), "%s has no room for this value.", name).Try("%s", mend()))
	}
	args := arguments{}
	for i, arg := range call.Args {
		args[ordered[i]] = arg
	}
	for _, keyword := range call.Keywords {
		if !slices.Contains(named, keyword.Name) {
			err := syntax.Errorf(keyword.Pos, "%s has no %s=.", name, keyword.Name).Try("%s", mend())
			if near, ok := text.Nearest(fmt.Sprintf("%.12s", keyword.Name), named); ok {
				err = err.Try("Did you mean %s=?", near)
			}
			panic(err)
		}
		args[keyword.Name] = keyword.Value
	}
	for _, param := range required {
		if args[param] == nil {
			panic(syntax.Errorf(call.Pos, "%s is not given its %s.", name, param).Try("%s", mend()))
		}
	}
	return args
}

// byNameToo lets the last argument be given either way, as Python does.
func byNameToo(args arguments, ordered, named string) syntax.Expr {
	if args[ordered] != nil {
		return args[ordered]
	}
	return args[named]
}

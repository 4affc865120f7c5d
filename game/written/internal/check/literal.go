package check

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

// Some arguments must be written out, since they are needed before anything is run.

// The most letters in words for people. A label is repeated in every view.
const (
	longestLabel  = 60
	longestPhrase = 200
)

// label reads short words for people, which may be left out.
func (c *checker) label(e syntax.Expr, what string, longest int) string {
	if e == nil {
		return ""
	}
	words := writtenWord(e, what)
	c.spend(len(words)/10, e.At())
	words = strings.Join(strings.Fields(words), " ")
	if len([]rune(words)) > longest {
		panic(syntax.Errorf(e.At(), "%s may be at most %d letters long.", what, longest))
	}
	return words
}

func writtenWord(e syntax.Expr, what string) string {
	switch e := e.(type) {
	case *syntax.Word:
		return e.Value
	case *syntax.Name:
		panic(syntax.Errorf(e.Pos, "%s must be written out, in quotes.", what).Try("Write %q.", e.Name))
	}
	panic(syntax.Errorf(e.At(), "%s must be written out, in quotes.", what))
}

func (c *checker) oneOf(e syntax.Expr, what string, words ...string) string {
	word := writtenWord(e, what)
	if !slices.Contains(words, word) {
		panic(syntax.Errorf(e.At(), "%s cannot be %.40q.", what, word).Try("%s", c.suggest(word, words)))
	}
	return word
}

func writtenBool(e syntax.Expr, what string) bool {
	flag, ok := e.(*syntax.Bool)
	if !ok {
		panic(syntax.Errorf(e.At(), "%s must be written out as True or False.", what).Try(`To vary it, write the line twice, under "if" and "else".`))
	}
	return flag.Value
}

func writtenNumber(e syntax.Expr, what string, least, most int) int {
	n, ok := e.(*syntax.Number)
	if !ok || n.Value < int64(least) || n.Value > int64(most) {
		panic(syntax.Errorf(e.At(), "%s must be a number from %d to %d, written out.", what, least, most))
	}
	return int(n.Value)
}

// writtenItems returns the items of a list, tuple or range that is written out, or the one value.
func writtenItems(e syntax.Expr) (items []syntax.Expr) {
	switch e := e.(type) {
	case *syntax.List:
		return e.Items
	case *syntax.Tuple:
		return e.Items
	}
	call := callOf(e, "range")
	if call == nil || len(call.Args) == 0 || len(call.Args) > 3 {
		return []syntax.Expr{e}
	}
	bounds := []int{0, 0, 1}
	for i, arg := range call.Args {
		bounds[max(i, 2-len(call.Args))] = writtenNumber(arg, "Each number of this range", i/2, game.MaxArg)
	}
	for n := bounds[0]; n < bounds[1]; n += bounds[2] {
		items = append(items, &syntax.Number{Pos: e.At(), Value: int64(n)})
	}
	return items
}

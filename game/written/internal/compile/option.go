package compile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/check"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/text"
)

// prominentOptions is how many of the first are offered whenever a table is set up.
const prominentOptions = 4

func (c *compiler) declareOption(o *tree.Option) {
	write := func(v int64) string {
		switch o.Var.Type.Kind {
		case types.Bool:
			return []string{"off", "on"}[v]
		case types.Word:
			return c.Words.Text(v)
		}
		return strconv.FormatInt(v, 10)
	}
	value, values := c.given(o.Default, 0), []int64{0, 1}
	if o.Values != nil {
		values = c.Items(c.given(o.Values, 0))
	}
	option := game.Option{Name: o.Name, Label: titled(o.Name), Help: o.Help, Default: write(value), Prominent: len(c.options) < prominentOptions}
	if !slices.Contains(values, value) {
		panic(syntax.Errorf(o.Default.Pos, "The default, %s, is not among the option's values.", option.Default).
			Try("Add it to them. Mind that range(3, 8) stops before 8."))
	}
	if last := values[len(values)-1]; o.IsRange && last > 0 && last-values[0] == int64(len(values)-1) {
		option.Min, option.Max = int(values[0]), int(last)
	} else {
		option.Choices = choicesOf(o, values, write)
	}
	c.options = append(c.options, option)
	if chosen, given := c.setup.Options[o.Name]; given {
		i := slices.IndexFunc(values, func(v int64) bool { return write(v) == chosen })
		if i < 0 {
			panic(OptionsVary(o.Pos))
		}
		value = values[i]
	}
	c.Set(c.variable(o.Var), value)
}

// OptionsVary is the mistake of a game whose options are not the same for every table.
func OptionsVary(at syntax.Pos) *syntax.Error {
	return syntax.Errorf(at, "An option's default and values cannot depend on the players, or on another option.").
		Try(`Let 0 stand for the usual, as in: size = option("hand", 0, range(8)) or (7 if len(players) == 2 else 5)`)
}

func choicesOf(o *tree.Option, values []int64, write func(int64) string) (choices []game.Choice) {
	const most = 100
	if len(values) > most {
		panic(syntax.Errorf(o.Values.Pos, "An option may list at most %d values.", most).Try("For more numbers, write range(FROM, TO)."))
	}
	for i, v := range values {
		word := write(v)
		if o.Var.Type.Kind == types.Word && !machine.IsPlain(word) {
			panic(syntax.Errorf(o.Values.Pos, "%.40q cannot be the value of an option.", word).Try(`Write it in small letters, with - for a space, as in "no-trump".`))
		}
		if !slices.Contains(values[:i], v) {
			choices = append(choices, game.Choice{Value: word, Label: titled(word)})
		}
	}
	return choices
}

func titled(word string) string {
	if word[0] == '-' {
		return word
	}
	return text.Capital(strings.NewReplacer("-", " ", "_", " ").Replace(word))
}

func (c *compiler) checkSpellings() {
	for _, s := range c.game.Spellings {
		var values []string
		for _, choice := range c.options[slices.IndexFunc(c.options, func(o game.Option) bool { return o.Name == s.Option.Name })].Choices {
			values = append(values, choice.Value)
		}
		if !slices.Contains(values, s.Word) {
			panic(syntax.Errorf(s.Pos, "The option %s is never %.40q.", s.Option.Name, s.Word).Try("%s", check.Suggest(s.Word, values)))
		}
	}
}

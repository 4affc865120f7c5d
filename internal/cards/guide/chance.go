package guide

import (
	"math"
	"math/big"
	"strconv"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/languages"
)

// Chance is exact: Ways of all the Hands, both in decimal digits since they
// outgrow a JSON number. Value is their ratio, and Words says it for people.
type Chance struct {
	Of    string  `json:"of"`
	Ways  string  `json:"ways"`
	Hands string  `json:"hands"`
	Value float64 `json:"value"`
	Words string  `json:"words"`
}

func chanceOf(l *languages.Language, what say.Message, ways, hands *big.Int) Chance {
	value, _ := new(big.Rat).SetFrac(ways, hands).Float64()
	c := Chance{Of: l.Say(what), Ways: ways.String(), Hands: hands.String(), Value: value}
	switch {
	case ways.Sign() == 0:
		// Translators: a chance of 0.
		c.Words = l.Say(say.Prose("never"))
	case ways.Cmp(hands) == 0:
		// Translators: a chance of 100%.
		c.Words = l.Say(say.Prose("always"))
	default:
		c.Words = l.Say(inWords(l, value))
	}
	return c
}

// inWords never rounds a chance to none or to certainty.
func inWords(l *languages.Language, p float64) say.Message {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(p, 'g', 3, 64), 64) // It was just written.
	switch {
	case p > 0.999:
		return say.Prose("over 99.9%")
	case p >= 0.1:
		return say.Message{Text: l.Percent(rounded)}
	case p >= 0.001:
		return say.Prose("{percent}, or 1 in {n, number}", l.Percent(rounded), int(math.RoundToEven(1/p)))
	case p >= 1e-12:
		return say.Prose("1 in {n, number}", int(math.RoundToEven(1/p)))
	}
	return say.Prose("about 1 in 10^{power}", int(math.RoundToEven(-math.Log10(p))))
}

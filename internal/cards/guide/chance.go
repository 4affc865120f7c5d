package guide

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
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

// english puts commas in large numbers.
var english = message.NewPrinter(language.English)

func chanceOf(what string, ways, hands *big.Int) Chance {
	value, _ := new(big.Rat).SetFrac(ways, hands).Float64()
	c := Chance{Of: what, Ways: ways.String(), Hands: hands.String(), Value: value}
	switch {
	case ways.Sign() == 0:
		c.Words = "never"
	case ways.Cmp(hands) == 0:
		c.Words = "always"
	default:
		c.Words = inWords(value)
	}
	return c
}

// inWords never rounds a chance to none or to certainty.
func inWords(p float64) string {
	percent := strconv.FormatFloat(100*p, 'g', 3, 64) + "%"
	oneIn := english.Sprintf("1 in %.0f", 1/p)
	switch {
	case p > 0.999:
		return "over 99.9%"
	case p >= 0.1:
		return percent
	case p >= 0.001:
		return percent + ", or " + oneIn
	case p >= 1e-12:
		return oneIn
	}
	return fmt.Sprintf("about 1 in 10^%.0f", -math.Log10(p))
}

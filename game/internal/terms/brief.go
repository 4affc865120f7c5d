package terms

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/say"
)

// Defaults returns the usual value of every option.
func Defaults(options []game.Option) game.Options {
	values := game.Options{}
	for _, o := range options {
		values[o.Name] = o.Default
	}
	return values
}

// InEnglish makes a game's BriefUnder of its BriefMessages.
func InEnglish(brief func(game.Options) []say.Message) func(game.Options) []string {
	return func(o game.Options) (lines []string) {
		for _, m := range brief(o) {
			lines = append(lines, m.Text)
		}
		return lines
	}
}

// Number writes a count of cards as a rule book would: in a word, up to twelve.
func Number(n int) say.Message {
	// Translators: the {number} of cards in a hand, in a game's rules. Where digits read well, {n} is enough.
	return say.Prose("{n, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} "+
		"=7 {seven} =8 {eight} =9 {nine} =10 {ten} =11 {eleven} =12 {twelve} other {#}}", n)
}

package terms

import (
	"strconv"

	"github.com/baize-cards/baize/game"
)

// Defaults returns the usual value of every option.
func Defaults(options []game.Option) game.Options {
	values := game.Options{}
	for _, o := range options {
		values[o.Name] = o.Default
	}
	return values
}

var numbers = []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}

// Number writes a count of cards as a rule book would: in a word, up to twelve.
func Number(n int) string {
	if n < len(numbers) {
		return numbers[n]
	}
	return strconv.Itoa(n)
}

package text

import (
	"fmt"
	"strings"
)

// Suggest ends a message about an unknown word: it names the known word that
// was probably meant or, if none is near, all of them.
func Suggest(word string, known []string) string {
	if near, ok := Nearest(word, known); ok {
		return fmt.Sprintf("did you mean %q?", near)
	}
	return "choose from " + List(known, "or")
}

// Nearest returns the known word that is fewest slips of the finger from word,
// if one is near enough to have been meant.
func Nearest(word string, known []string) (string, bool) {
	const longest = 64
	typed := []rune(strings.ToLower(word[:min(len(word), longest)]))
	best, least := "", max(1, (len(typed)+1)/3)+1
	for _, k := range known {
		d := slips(typed, []rune(strings.ToLower(k)))
		if len(typed) >= 3 && strings.HasPrefix(strings.ToLower(k), string(typed)) {
			d = min(d, 1)
		}
		if d < least {
			best, least = k, d
		}
	}
	return best, best != ""
}

// slips counts letters added, dropped, changed, or swapped with a neighbour.
func slips(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d[i][j] = min(d[i][j], d[i-2][j-2]+1)
				}
			}
		}
	}
	return d[len(a)][len(b)]
}

// List joins items as a sentence does: "a, b or c".
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Count writes a number with its noun: "1 card", "2 cards".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

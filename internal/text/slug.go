package text

import (
	"strings"
	"unicode"
)

// Slug makes a word for commands and records of a title: "Crazy Eights!" gives "crazy-eights".
func Slug(title string) string {
	words := strings.FieldsFunc(strings.ToLower(strings.NewReplacer("'", "", "’", "").Replace(title)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return strings.Join(words, "-")
}

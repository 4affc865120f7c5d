package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentence gives an error's words a capital and a full stop, for showing alone.
func Sentence(words string) string {
	if !strings.HasSuffix(words, ".") && !strings.HasSuffix(words, "?") {
		words += "."
	}
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}

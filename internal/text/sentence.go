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
	return Capital(words)
}

// Capital gives words a capital first letter.
func Capital(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}

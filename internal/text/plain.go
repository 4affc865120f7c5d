package text

import (
	"strings"
	"unicode"
)

// Plain returns text that can only be read, wherever it is shown: it cannot command a terminal, or
// turn round the words beside it. Direction overrides, which have no form, are dropped; other
// control characters become a space or �. Line ends and tabs stay.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r >= '\u202a' && r <= '\u202e', r >= '\u2066' && r <= '\u2069':
			return -1
		case unicode.IsControl(r) && unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

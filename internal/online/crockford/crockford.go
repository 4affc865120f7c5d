// Package crockford draws and reads the codes that people type, in Crockford's
// base 32, which has no letters that are mistaken for digits.
package crockford

import (
	"crypto/rand"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// New draws a code of some length, with five bits of chance in each character.
func New(length int) string {
	code := make([]byte, length)
	_, _ = rand.Read(code) // It never fails.
	for i, b := range code {
		code[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(code)
}

// Parse reads a code as people type it, and reports whether it is one of that length.
func Parse(typed string, length int) (string, bool) {
	code := strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case unicode.IsSpace(r) || unicode.In(r, unicode.Dash, unicode.Cf):
			return -1
		case r == 'I' || r == 'L':
			return '1'
		case r == 'O':
			return '0'
		}
		return r
	}, width.Fold.String(typed))
	return code, len(code) == length && strings.Trim(code, alphabet) == ""
}

package table

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strings"
	"unicode"

	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	// codeAlphabet is Crockford's base 32, which has no letters that are mistaken for digits.
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 8

	minTokenBytes = 22
	maxTokenBytes = 128
)

func newCode() string {
	var code [codeLength]byte
	_, _ = rand.Read(code[:]) // It never fails.
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code[:])
}

// ParseCode reads a table's code as people type it, and reports whether it is one.
func ParseCode(typed string) (string, bool) {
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
	}, typed)
	return code, len(code) == codeLength && strings.Trim(code, codeAlphabet) == ""
}

// NewToken returns a secret that nobody can guess.
func NewToken() string { return rand.Text() }

// CheckToken refuses what is too short to be a secret, or is not fit for a header.
func CheckToken(token string) error {
	if len(token) < minTokenBytes || len(token) > maxTokenBytes || !isPlainWord(token) {
		return refuse(wire.CodeInvalid, "A token has %d to %d ASCII characters, and no spaces.", minTokenBytes, maxTokenBytes)
	}
	return nil
}

func isPlainWord(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' })
}

// An identity is a hashed secret, and all that is kept of one. It differs from
// table to table.
type identity string

func identify(code, secret string) identity {
	sum := sha256.Sum256([]byte(code + " " + secret))
	return identity(base64.RawURLEncoding.EncodeToString(sum[:]))
}

package table

import (
	"crypto/rand"
	"strings"

	"github.com/baize-cards/baize/internal/online/crockford"
	"github.com/baize-cards/baize/internal/online/device"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	codeLength = 8

	minTokenBytes = 22
	maxTokenBytes = 128
)

// NewCode returns a code that is most unlikely to be any table's.
func NewCode() string { return crockford.New(codeLength) }

// ParseCode reads a table's code as people type it, and reports whether it is one.
func ParseCode(typed string) (string, bool) { return crockford.Parse(typed, codeLength) }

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

// An identity is who someone is at a table: a player, or else a hashed secret,
// which differs from table to table and is all that is kept of that secret.
type identity string

// playerSign starts no hash.
const playerSign = "@"

func identify(code, secret string) identity { return identity(device.Alias(code, secret)) }

func playerIdentity(id string) identity { return identity(playerSign + id) }

// player returns the ID of the player that an identity is, or "".
func (who identity) player() string {
	if id, is := strings.CutPrefix(string(who), playerSign); is {
		return id
	}
	return ""
}

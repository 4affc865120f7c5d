package table

import (
	"unicode/utf8"

	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// cleanText puts people's words on one line, and refuses none or too many.
func cleanText(what, typed string, limit int) (string, error) {
	line := text.OneLine(typed)
	if line == "" {
		return "", deny(wire.CodeInvalid, say.New("words.empty", "{what, select, name {A name} other {A message}} cannot be empty.", what))
	}
	if utf8.RuneCountInString(line) > limit {
		return "", deny(wire.CodeLimit, say.New("words.long", "{what, select, name {A name} other {A message}} may have at most {n} characters.", what, limit))
	}
	return line, nil
}

func cleanName(typed string) (string, error) { return cleanText("name", typed, wire.MaxNameRunes) }

package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/baize-cards/baize/internal/online/wire"
)

// cleanText puts people's words on one line, without the controls that could
// reorder or hide the text around them. Joiners stay, since scripts and emoji need them.
func cleanText(what, typed string, limit int) (string, error) {
	text := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\uFEFF', r == '\u200B':
			return -1
		}
		return r
	}, typed)
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	if !strings.ContainsFunc(text, isVisible) {
		return "", refuse(wire.CodeInvalid, "A %s cannot be empty.", what)
	}
	if utf8.RuneCountInString(text) > limit {
		return "", refuse(wire.CodeLimit, "A %s may have at most %d characters.", what, limit)
	}
	return text, nil
}

func cleanName(typed string) (string, error) { return cleanText("name", typed, wire.MaxNameRunes) }

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && !unicode.In(r, unicode.Z, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}

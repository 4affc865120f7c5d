package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// OneLine puts people's words on one line, without the controls that could reorder or
// hide the text around them. Joiners stay, since scripts and emoji need them.
// It returns "" if nothing would be seen.
func OneLine(typed string) string {
	line := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\uFEFF', r == '\u200B':
			return -1
		}
		return r
	}, typed)
	if !strings.ContainsFunc(line, isVisible) {
		return ""
	}
	return norm.NFC.String(strings.Join(strings.Fields(line), " "))
}

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && !unicode.In(r, unicode.Z, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}

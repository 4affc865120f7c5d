package written_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

func TestAGameIsReadAsPeopleSaveIt(t *testing.T) {
	text := strings.Replace(firstGame, `"Match"`, `"Café"`, 1)
	played := func(source string) string {
		g, err := written.Compile("my.game", []byte(source))
		if err != nil {
			return explained(err)
		}
		s, _ := game.NewSession(must(g.Setup(2, nil)), game.NewRand(1))
		moves := g.Title + g.Summary
		for !s.Result().Over() {
			moves += g.FormatLine(s.Moves()[0])
			must(s.Play(s.Moves()[0]))
		}
		return moves
	}
	want := played(text)
	for name, saved := range map[string]string{
		"tabs":                  strings.ReplaceAll(text, "    ", "\t"),
		"two spaces":            strings.ReplaceAll(text, "    ", "  "),
		"CRLF":                  strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":                    strings.ReplaceAll(text, "\n", "\r"),
		"a byte order mark":     "\ufeff" + text,
		"UTF-16":                must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
		"UTF-16, big end first": must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)),
		"Windows-1252":          must(charmap.Windows1252.NewEncoder().String(text)),
		"no-break spaces":       strings.ReplaceAll(text, " ", "\u00a0"),
		"zero-width spaces":     strings.ReplaceAll(text, "(", "\u200b("),
		"spaces at line ends":   strings.ReplaceAll(text, "\n", " \t\n"),
		"double spacing":        "\n\n" + strings.ReplaceAll(text, "\n", "\n\n"),
		"no last line end":      strings.TrimSpace(text),
		"all indented":          "  " + strings.ReplaceAll(text, "\n", "\n  "),
	} {
		if got := played(saved); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
	for cause, saved := range map[string]string{
		"1:1: “ is a curly quote":         strings.Replace(text, `"""`, "“““", 1),
		"a word processor's file":         `{\rtf1\ansi ` + text,
		"not a text file":                 "PK\x03\x04\x14\x00\x06\x00",
		"UTF-16":                          must(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text)),
		"colour code":                     "\x1b[32m" + text,
		"Enjoy stands outside the quotes": strings.Replace(text, `wins."""`, `wins.""" Enjoy it`, 1),
		"A game begins":                   "",
	} {
		if got := played(saved); !strings.Contains(got, cause) {
			t.Errorf("the cause is %s, but the answer is %s", cause, got)
		}
	}
}

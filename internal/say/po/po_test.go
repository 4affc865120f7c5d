package po

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const clean = `# Spanish
msgid ""
msgstr ""
"Language: es\n"

# Checked.
#. A note.
#: a.go b.go
#, fuzzy
msgctxt "key k"
msgid "Say \"LM\\\""
msgstr "Di «LM\\»"

#~ msgid "Old"
#~ msgstr "Viejo"
`

func TestAFileIsReadAsToolsSaveIt(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, saved := range map[string]string{
		"clean": clean, "Windows": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), "UTF-16": wide, "no last line end": strings.TrimSpace(clean),
		"wrapped":          strings.Replace(clean, `msgstr "Di `, "msgstr \"\"\n\"Di \"\n\"", 1),
		"earlier English":  strings.Replace(clean, "#, fuzzy\n", "#, fuzzy\n#| msgid \"Tell\"\n", 1),
		"without any gaps": strings.ReplaceAll(clean, "\n\n", "\n"),
	} {
		if file, err := Read([]byte(saved)); err != nil || file.String() != clean {
			t.Errorf("%s: %v, %v", name, file, err)
		}
	}
}

func TestASlipNamesItsLine(t *testing.T) {
	for slip, cause := range map[string]string{
		`msgstr “Di”`:                           "line 2",
		`msgstr "Di "hola""`:                    "quotes",
		"msgid_plural \"b\"\nmsgstr[0] \"\"":    "plural",
		"msgstr \"\"\nmsgid \"a\"\nmsgstr \"\"": "on line 1 too",
	} {
		if _, err := Read([]byte("msgid \"a\"\n" + slip)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %s", slip, err, cause)
		}
	}
}

package text_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/baize-cards/baize/internal/text"
)

func TestDecodeReadsFilesAsTheyAreSaved(t *testing.T) {
	const want = "a é\n€\n"
	for name, saved := range map[string]string{
		"UTF-8":                         want,
		"UTF-8 with a mark":             "\ufeff" + want,
		"two marked files joined":       "\ufeffa é\n\ufeff€\n",
		"Windows line ends":             "a é\r\n€\r\n",
		"old Mac line ends":             "a é\r€\r",
		"line ends converted twice":     "a é\r\r\n€\r\r\n",
		"a DOS end of file":             want + "\x1a",
		"Windows-1252":                  "a \xe9\n\x80\n",
		"Windows-1252 after UTF-8 mark": "\ufeffa \xe9\n\x80\n",
		"UTF-16LE":                      "\xff\xfea\x00 \x00\xe9\x00\r\x00\n\x00\xac\x20\n\x00",
		"UTF-16BE":                      "\xfe\xff\x00a\x00 \x00\xe9\x00\n\x20\xac\x00\n",
	} {
		if got, err := text.Decode([]byte(saved)); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestDecodeRefusesWhatIsNotText(t *testing.T) {
	_, err := text.Decode([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"))
	if err == nil || !strings.Contains(err.Error(), "line 3: this is not a text file") {
		t.Errorf("got %v", err)
	}
}

func TestDecodeSaysHowToSaveUnmarkedUTF16(t *testing.T) {
	for _, saved := range []string{"a\x00\xe9\x00", "\x00a\x00b"} {
		if _, err := text.Decode([]byte(saved)); err == nil || !strings.Contains(err.Error(), "save it as plain text, in UTF-8") {
			t.Errorf("%q: got %v", saved, err)
		}
	}
}

func TestDecodeReadsAnAccentFarIntoAFile(t *testing.T) {
	start := strings.Repeat("a, b\n", 2000)
	for _, end := range []string{"é", "\xe9"} {
		if got, err := text.Decode([]byte(start + end)); got != start+"é" || err != nil {
			t.Errorf("%q: got %q, %v", end, strings.TrimPrefix(got, start), err)
		}
	}
}

func TestReadStopsAtItsLimit(t *testing.T) {
	const limit = 2 << 10
	full := strings.Repeat("a", limit)
	if got, err := text.Read(strings.NewReader(full), limit); got != full || err != nil {
		t.Errorf("a file of just the limit: %v", err)
	}
	unread := iotest.ErrReader(io.ErrNoProgress)
	_, err := text.Read(io.MultiReader(strings.NewReader(full+"a"), unread), limit)
	if err == nil || !strings.Contains(err.Error(), "limit of 2 KiB") {
		t.Errorf("a longer file: %v", err)
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"players", "dealer", "rules", "force-majeure"}
	const all = "choose from players, dealer, rules or force-majeure"
	for typed, want := range map[string]string{
		"player":                 `did you mean "players"?`,
		"DAELER":                 `did you mean "dealer"?`,
		"rulles":                 `did you mean "rules"?`,
		"force":                  `did you mean "force-majeure"?`,
		"forcemajure":            `did you mean "force-majeure"?`,
		"seed":                   all,
		"":                       all,
		strings.Repeat("é", 1e6): all,
	} {
		if got := text.Suggest(typed, known); got != want {
			t.Errorf("%.20q: got %s, want %s", typed, got, want)
		}
	}
}

func TestWordsForPeople(t *testing.T) {
	for want, got := range map[string]string{
		"":           text.List(nil, "or"),
		"a":          text.List([]string{"a"}, "or"),
		"a or b":     text.List([]string{"a", "b"}, "or"),
		"a, b and c": text.List([]string{"a", "b", "c"}, "and"),
		"0 cards":    text.Count(0, "card"),
		"1 card":     text.Count(1, "card"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPlainTextCannotCommandATerminal(t *testing.T) {
	for typed, want := range map[string]string{
		"two\n\tlines":            "two\n\tlines",
		"Rosé 👩\u200d🎨 שלום":      "Rosé 👩\u200d🎨 שלום",
		"\x1b[2J\x07\u009b1m\x7f": "�[2J��1m�",
		"over\rwritten":           "over written",
		"a\u202eb\u2066c\u2069":   "abc",
		"\x9b1m":                  "�1m",
	} {
		if got := text.Plain(typed); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

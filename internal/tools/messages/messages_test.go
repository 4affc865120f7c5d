package messages

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/say/po"
	"github.com/baize-cards/baize/languages"
)

const root = "../../.."

func TestTheTemplateIsFresh(t *testing.T) {
	if _, err := os.Stat(root + "/web/node_modules"); err != nil && os.Getenv("CI") == "" {
		t.Skip("this reads the client's sources with its tools: run make client")
	}
	template, err := Gather(root)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range Generated(template) {
		if got, _ := os.ReadFile(filepath.Join(root, path)); string(got) != want {
			t.Errorf("%s is stale: run go generate ./languages", path)
		}
	}
}

func TestEveryLanguageIsWhole(t *testing.T) {
	template, err := ReadFile(root + "/languages/" + languages.Template)
	paths, _ := filepath.Glob(root + "/languages/*.po")
	if err != nil || len(paths) == 0 {
		t.Fatal(paths, err)
	}
	for _, path := range paths {
		file, err := ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, fault := range Check(filepath.Base(path), template, file) {
			t.Error(fault)
		}
	}
}

var header = po.Entry{Text: languages.NameField + ": Polski\n" + languages.TranslatorField + ": model\n"}

func TestAWrongTranslationIsNamed(t *testing.T) {
	const (
		cards = "{n, plural, one {# card} other {# cards}}"
		who   = "{who_is, select, you {You} other {{who}}} won"
	)
	for _, c := range []struct{ english, translation, fault string }{
		{"Hello, {name}", "Cześć, {name}", ""},
		{cards, "{n, plural, one {# karta} few {# karty} many {# kart} other {# karty}}", ""},
		{cards, "Karty: {n}", ""},
		{who, "{who_is, select, you {Wygrywasz} several {{who} wygrywają} other {{who} wygrywa}}", ""},
		{"Hello", " ", "is not translated"},
		{"Hello, {name}", "Cześć, {imię}", "no argument {imię}"},
		{"Hello, {name}", "Cześć", "{name} is missing"},
		{"Hello, {name}", "Cześć, {name", "does not parse"},
		{"Hello, {name}", "Cześć}, {name}", "closes nothing"},
		{cards, "{n, plural, one {# karta} other {# karty}}", `lacks this language's form "many"`},
		{who, "{who} wygrywa", "select on {who_is} is missing"},
		{who, "{who_is, select, ty {Wygrywasz} other {{who} wygrywa}}", `lacks the case "you"`},
		{"Play [LN1]", "Zagraj [LN2]", "[LN2] is not in the English"},
		{"See <a>this</a>", "Zobacz </a>to<a>", "closes nothing"},
	} {
		template := &po.File{Entries: []po.Entry{{ID: c.english}}}
		faults := Check("pl.po", template, &po.File{Header: header, Entries: []po.Entry{{ID: c.english, Text: c.translation}}})
		if (c.fault == "") != (faults == nil) || !strings.Contains(fmt.Sprint(faults), c.fault) {
			t.Errorf("%s: got %v, want %q", c.translation, faults, c.fault)
		}
	}
}

func TestMergingLosesNoTranslation(t *testing.T) {
	template := &po.File{Entries: []po.Entry{{Context: "key hi", ID: "Hello"}, {ID: "New"}}}
	old := &po.File{Header: header, Entries: []po.Entry{{Context: "key hi", ID: "Hi", Text: "Cześć"}, {ID: "Old", Text: "Stary"}}}
	if faults := fmt.Sprint(Check("pl.po", template, old)); !strings.Contains(faults, `lacks "New"`) {
		t.Errorf("before merging: %s", faults)
	}
	merged, err := po.Read([]byte(Merge(template, old).String()))
	if err != nil {
		t.Fatal(err)
	}
	faults := fmt.Sprint(Check("pl.po", template, merged))
	if !strings.Contains(faults, `"Hello" is marked fuzzy`) || !strings.Contains(faults, `"New" is not translated`) ||
		!strings.Contains(merged.String(), `#~ msgstr "Stary"`) {
		t.Errorf("got %s in\n%s", faults, merged)
	}
}

func TestAMessageInGoIsHeldToItsArguments(t *testing.T) {
	for call, fault := range map[string]string{
		`say.New("k", "{who, seat} took {card}.", a, b)`: "",
		`say.New("k", "{who} took {card}.", a)`:          "but the call gives 1",
		`say.New("k", "took "+card)`:                     "must be a literal",
		`say.New("k", "{who took")`:                      "p.go:1",
	} {
		if _, err := fromSource("p.go", []byte("package p; var _ = "+call)); (err == nil) != (fault == "") || !strings.Contains(fmt.Sprint(err), fault) {
			t.Errorf("%s: got %v, want %q", call, err, fault)
		}
	}
}

package written_test

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/game/written/internal/check"
	"github.com/baize-cards/baize/game/written/internal/decks"
)

func reference() string { return string(must(os.ReadFile("../../docs/language.md"))) }

// The tutorial is followed in internal/cli, since it has commands.
func TestTheReferencesExamplesRun(t *testing.T) {
	examples := regexp.MustCompile("(?s)```python( top)?\n(.*?)```").FindAllStringSubmatch(reference(), -1)
	if len(examples) == 0 || 2*len(examples) != strings.Count(reference(), "```") {
		t.Fatalf("only %d blocks are examples", len(examples))
	}
	for _, example := range examples {
		text := example[2]
		if example[1] != "" {
			text += idle
		}
		t.Run(strings.SplitN(text, "\n", 2)[0], func(t *testing.T) {
			runScript(t, text)
			if report := must(written.Check(t.Context(), must(written.Compile("", []byte(completed(text)))))); report.Mistake != nil {
				t.Error(report.Mistake.Explain())
			}
		})
	}
}

func TestTheReferenceNamesEveryFunctionAndAttribute(t *testing.T) {
	names := check.Builtins()
	for _, name := range decks.Names {
		d := decks.Named(name)
		for _, a := range d.Attributes {
			names = append(names, a.Name)
		}
		names = slices.AppendSeq(slices.AppendSeq(slices.AppendSeq(names, maps.Keys(d.Relations)), maps.Keys(d.Groups)), maps.Keys(d.Extras))
	}
	for _, name := range names {
		if !regexp.MustCompile("`" + name + `\b`).MatchString(reference()) {
			t.Errorf("the reference lacks %s", name)
		}
	}
}

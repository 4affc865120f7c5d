package languages

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/baize-cards/baize/internal/say"
)

func TestTheBrowsersFirstKnownLanguageIsChosen(t *testing.T) {
	for accepted, want := range map[string]string{
		"": "en", "*": "en", ";;q=": "en", "fr": "en", "es": "es", "ES-mx,en;q=0.9": "es", "fr,ja;q=0.8,en;q=0.5": "ja",
		"en-US,es;q=0.9": "en", "en;q=0.1,ja": "ja", "en-XA": PseudoTag, "es," + strings.Repeat("fr,", 100_000): "es",
	} {
		if got := Match(accepted).Tag; got != want {
			t.Errorf("%.30q gives %s, not %s", accepted, got, want)
		}
	}
}

func TestOneFileAddsALanguage(t *testing.T) {
	const english = "{who} took {n, plural, one {# card} other {# cards}}: {cards}."
	entry := "msgctxt \"key took\"\nmsgid \"" + english + "\"\n"
	set := NewSet(fstest.MapFS{
		Template: {Data: []byte(entry + "msgstr \"\"\n")},
		"pl.po": {Data: []byte("msgid \"\"\nmsgstr \"X-Language-Name: Polski\\n\"\n\n" + entry +
			`msgstr "{who} bierze {n, plural, one {# kartę} few {# karty} other {# kart}}: {cards}."`)},
	})
	took := say.New("took", english, say.Seat(2), 3, say.Cards{"LN1", "LM\\"})
	var sent say.Message
	if encoded, _ := json.Marshal(took); json.Unmarshal(encoded, &sent) != nil || sent.Text != `{2} took 3 cards: [LN1] [LM\].` {
		t.Errorf("it is sent as %s", encoded)
	}
	polish := set.Match("pl-PL")
	if got := polish.Say(sent); got != `{2} bierze 3 karty: [LN1] [LM\].` || polish.About().Name != "Polski" || polish.Bundle().Keys["took"] == "" {
		t.Errorf("%+v says %s", polish.About(), got)
	}
	if got := polish.Say(say.New("new", "Hello, {name}.", "{who}")); got != "Hello, {who}." {
		t.Errorf("a message that it lacks is %q", got)
	}
}

func TestTheShippedLanguagesSayWhoTranslatedThem(t *testing.T) {
	for _, tag := range []string{"es", "ja"} {
		if about := Match(tag).About(); !about.ModelTranslated || about.Name == "" {
			t.Errorf("%+v", about)
		}
	}
}

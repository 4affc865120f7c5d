package languages

import (
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/say/icu"
	"github.com/baize-cards/baize/internal/say/po"
)

// An entry's context says who shows it. Any other is that of one of the client's own messages.
const (
	// KeyContext comes before the key of a message that the server sends and the client translates.
	KeyContext = "key "
	// ProseContext marks what the server translates.
	ProseContext = "prose"
	// TermContext marks what either may translate by its English, such as a built-in game's title.
	TermContext = "term"
	// GlossaryContext marks a term that is never shown, but steadies the rest.
	GlossaryContext = "glossary"
)

// A Language is one that Baize speaks. What it lacks, it says in English.
type Language struct {
	// Tag is its BCP 47 tag, such as "es".
	Tag   string
	file  func() *po.File
	voice say.Voice
}

// About introduces a language.
type About struct {
	Tag string `json:"tag"`
	// Name is what its speakers call it.
	Name            string `json:"name"`
	ModelTranslated bool   `json:"modelTranslated,omitempty"`
}

// A Bundle is the translations that a client needs.
type Bundle struct {
	About
	// Messages has the client's own by their English, after any context and U+0004.
	Messages map[string]string `json:"messages"`
	// Keys has the server's by their keys.
	Keys map[string]string `json:"keys"`
	// Terms has the arguments of the type "term", by their English.
	Terms map[string]string `json:"terms"`
}

func newLanguage(tag string, template, file func() *po.File) *Language {
	index := sync.OnceValue(func() map[string]func() (icu.Message, error) { return indexOf(template(), file()) })
	return &Language{Tag: tag, file: file, voice: say.Voice{
		Tag: language.Make(tag),
		Find: func(key string) (icu.Message, bool) {
			parse, known := index()[key]
			if !known {
				return nil, false
			}
			m, err := parse()
			return m, err == nil
		},
	}}
}

// indexOf returns the messages that the server may say, by their keys.
func indexOf(template, file *po.File) map[string]func() (icu.Message, error) {
	index := map[string]func() (icu.Message, error){}
	add := func(key, source string) {
		index[key] = sync.OnceValues(func() (icu.Message, error) { return icu.Parse(source) })
	}
	// A nested message brings no text to fall back on.
	for _, e := range template.Entries {
		if key, ok := keyOf(&e); ok {
			add(key, e.ID)
		}
	}
	for _, e := range file.Entries {
		if key, ok := keyOf(&e); ok && e.Ready() {
			add(key, e.Text)
		}
	}
	return index
}

func keyOf(e *po.Entry) (string, bool) {
	if e.Context == ProseContext || e.Context == TermContext {
		return e.ID, true
	}
	return Key(e.Context)
}

// Key returns the key that a context names, if it names one. A key is one word.
func Key(context string) (string, bool) {
	key, keyed := strings.CutPrefix(context, KeyContext)
	return key, keyed && !strings.Contains(key, " ")
}

// About returns what the language's file says of it.
func (l *Language) About() About {
	return About{l.Tag, l.file().Field(NameField), l.file().Field(TranslatorField) == "model"}
}

// Bundle returns the translations that a client needs, which leave out the server's prose.
func (l *Language) Bundle() Bundle {
	b := Bundle{l.About(), map[string]string{}, map[string]string{}, map[string]string{}}
	for _, e := range l.file().Entries {
		switch key, keyed := Key(e.Context); {
		case !e.Ready(), e.Context == ProseContext, e.Context == GlossaryContext:
		case e.Context == TermContext:
			b.Terms[e.ID] = e.Text
		case keyed:
			b.Keys[key] = e.Text
		default:
			b.Messages[e.Name()] = e.Text
		}
	}
	return b
}

// Say returns a message's words in the language, with marks as in its Text.
func (l *Language) Say(m say.Message) string {
	if l.Tag == "en" {
		return m.Text
	}
	return l.voice.Say(m)
}

// Percent writes a share as the language does, with at most three decimals.
func (l *Language) Percent(share float64) string {
	return message.NewPrinter(l.voice.Tag).Sprint(number.Percent(share, number.MaxFractionDigits(3)))
}

// Prose translates words that the template has as prose, such as a passage of a
// built-in game's rules. It returns any others as they are.
func Prose[S ~string](l *Language, english S) S {
	return S(l.Say(say.Message{Key: string(english), Text: string(english)}))
}

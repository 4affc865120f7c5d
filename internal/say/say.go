// Package say makes the messages that players read. A message is written once,
// in English, where it is used; the same words give its text and are what
// translators translate. See docs/translating.md.
package say

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/baize-cards/baize/internal/say/icu"
)

// A Message is some words in English, with what is needed to say them in another language.
type Message struct {
	// Key names the message. It is empty for words that are nobody's to translate.
	Key  string `json:"key,omitempty"`
	Args Args   `json:"args,omitempty" ts:"Record<string, unknown>"`
	// Text has {2} for whoever is in seat 2, and [LN1] for a card.
	Text string `json:"text"`
}

func (m Message) Error() string { return m.Text }

// Args is a message's arguments by name: a JSON object, or empty for none.
type Args string

// MarshalJSON writes the object.
func (a Args) MarshalJSON() ([]byte, error) {
	if a == "" {
		return []byte("{}"), nil
	}
	return []byte(a), nil
}

// UnmarshalJSON keeps the object as it is written.
func (a *Args) UnmarshalJSON(data []byte) error {
	*a = Args(data)
	return nil
}

// New returns a message that clients translate by its key. The English is in ICU
// MessageFormat, and the arguments come in the order in which it first names them.
// Key and English must be literals, so that the template can be made from the source.
//
// {who, seat} is a seat, and {who, seats} several, that the reader sees as "you" if theirs.
func New(key, english string, args ...any) Message { return build(key, english, args) }

// Prose returns a message that only the server translates. Its English is its key.
func Prose(english string, args ...any) Message { return build(english, english, args) }

// A source is an English message, parsed.
type source struct {
	message icu.Message
	names   []string
}

var sources sync.Map

func sourceOf(english string) *source {
	if s, ok := sources.Load(english); ok {
		return s.(*source)
	}
	m, err := icu.Parse(english)
	if err != nil {
		panic(fmt.Sprintf("say: %q: %v", english, err))
	}
	s := &source{m, Names(m)}
	sources.Store(strings.Clone(english), s)
	return s
}

// Is ends the name by which a message selects on who a seat is: "who_is" for "who".
const Is = "_is"

// Names lists a message's arguments, in the order in which it first names them.
func Names(m icu.Message) (names []string) {
	for p := range m.All() {
		if name := strings.TrimSuffix(p.Arg, Is); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func build(key, english string, args []any) Message {
	if len(args) == 0 && !strings.ContainsAny(english, "{'") {
		return Message{Key: key, Text: english}
	}
	s := sourceOf(english)
	if len(args) != len(s.names) {
		panic(fmt.Sprintf("say: %q has %d arguments, not %d", english, len(s.names), len(args)))
	}
	var room [8]any
	values := room[:0]
	for _, arg := range args {
		values = append(values, typed(arg))
	}
	buf := buffers.Get().(*[]byte)
	defer buffers.Put(buf)
	*buf = inEnglish.message((*buf)[:0], s.message, s.names, values)
	split := len(*buf)
	*buf = appendArgs(*buf, s.names, values)
	both := string(*buf)
	return Message{Key: key, Text: both[:split], Args: Args(both[split:])}
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

package say

import (
	"errors"
	"fmt"

	"github.com/baize-cards/baize/internal/text"
)

// Error is New for the lower-case words of a Go error, which a player reads as a sentence.
func Error(key, english string, args ...any) error { return build(key, english, args) }

// Of returns the message that an error is or wraps, or else its words with no key.
func Of(err error) Message {
	if m, ok := errors.AsType[Message](err); ok && m.Text == err.Error() {
		return m
	}
	return Message{Text: err.Error()}
}

// Sentence is Of, with a capital and a full stop in the English.
func Sentence(err error) Message {
	m := Of(err)
	m.Text = text.Sentence(m.Text)
	return m
}

// Wrap returns an error that has the words of one, and in which errors.Is and errors.As also find its cause.
func Wrap(words, cause error) error { return &wrapped{words, cause} }

type wrapped struct{ words, cause error }

func (w *wrapped) Error() string { return w.words.Error() }

func (w *wrapped) Unwrap() []error { return []error{w.words, w.cause} }

// Whole is more letters than Quoted is ever given.
const Whole = 1 << 16

// Quoted puts at most so many letters of what someone typed between quotes.
func Quoted(typed string, most int) string { return fmt.Sprintf("%.*q", most, typed) }

// Suggest ends a message about an unknown word: it names the known word that
// was probably meant or, if none is near, all of them.
func Suggest(word string, known []string) Message {
	if near, ok := text.Nearest(word, known); ok {
		// Translators: the {advice} that ends an error about an unknown word.
		return New("suggest.near", "did you mean {word}?", Quoted(near, Whole))
	}
	// Translators: the {advice} that ends an error about an unknown word.
	return New("suggest.all", "choose from {words}", Or(known...))
}

package machine

import (
	"regexp"

	"github.com/baize-cards/baize/game"
)

// Words numbers a game's words. The empty word is 0. Plain words, which can be
// options, come next, so that a table by word is short; all others begin at firstPhrase.
type Words struct {
	Plain, phrases []string
	numbers        map[string]int64
}

const firstPhrase = game.MaxArg + 1

var plainWord = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)

// IsPlain reports whether a word can stand in a record.
func IsPlain(word string) bool { return plainWord.MatchString(word) }

// Add returns a word's number, or false if there is no room for it.
func (w *Words) Add(word string) (int64, bool) {
	if w.numbers == nil {
		w.Plain, w.numbers = []string{""}, map[string]int64{"": 0}
	}
	n, known := w.numbers[word]
	switch {
	case known:
	case !IsPlain(word):
		n, w.phrases = int64(firstPhrase+len(w.phrases)), append(w.phrases, word)
	case len(w.Plain) == firstPhrase:
		return 0, false
	default:
		n, w.Plain = int64(len(w.Plain)), append(w.Plain, word)
	}
	w.numbers[word] = n
	return n, true
}

// Number returns a word's number, if the game has that word.
func (w *Words) Number(word string) (int64, bool) {
	n, known := w.numbers[word]
	return n, known
}

// Text returns the word of a number.
func (w *Words) Text(n int64) string {
	if n >= firstPhrase {
		return w.phrases[n-firstPhrase]
	}
	return w.Plain[n]
}

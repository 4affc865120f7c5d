package gametest

import (
	"encoding/json"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/baize-cards/baize/game"
)

// Seen is the cards that a seat has had sight of so far, by the positions' Zones.
type Seen [256]bool

// Note adds the cards that the seat can see now.
func (seen *Seen) Note(p game.Position, seat game.Seat) {
	for _, zone := range p.Zones() {
		for _, c := range zone.Cards {
			seen[c] = seen[c] || zone.SeenBy.Has(seat)
		}
	}
}

// Leak returns a card that JSON text names although it was never seen, or "". It
// passes over a name that could be any number or word, such as 7, A or red.
func (seen *Seen) Leak(d game.Deck, text string) string { return seen.leak(newReader(d), text) }

func (seen *Seen) leak(r *reader, text string) string {
	for c := range r.cardsIn(text) {
		if !seen[c] {
			return r.deck.Format(c)
		}
	}
	return ""
}

func (seen *Seen) add(r *reader, v any) {
	for c := range r.cardsIn(asJSON(v)) {
		seen[c] = true
	}
}

// A reader finds the names of cards in text.
type reader struct {
	deck game.Deck
	// known has the card that each word names, or -1: a deck is slow to refuse one.
	known map[string]int
}

func newReader(d game.Deck) *reader { return &reader{d, map[string]int{}} }

func (r *reader) card(word string) (game.Card, bool) {
	n, ok := r.known[word]
	if !ok {
		c, err := r.deck.Parse(word)
		if n = -1; err == nil && r.deck.Format(c) == word {
			n = int(c)
		}
		r.known[word] = n
	}
	return game.Card(n), n >= 0
}

var (
	unescape = strings.NewReplacer(`\\`, `\`, `\/`, `/`, `\n`, ` `, `\r`, ` `, `\t`, ` `, `\"`, ` `, `\u003c`, `<`, `\u003e`, `>`, `\u0026`, `&`)
	ordinary = regexp.MustCompile(`^(.|\pN+|\p{Ll}+)$`)
)

// cardsIn takes the longest name that it can, so that no part of one card's name
// is read as another's, and lets any punctuation stand on either side.
func (r *reader) cardsIn(text string) iter.Seq[game.Card] {
	const longestName = 40
	return func(yield func(game.Card) bool) {
		for word := range strings.FieldsFuncSeq(unescape.Replace(text), func(r rune) bool { return strings.ContainsRune(` "[],{}`, r) }) {
			edges := edgesOf(word)
			for from := 0; from < len(edges); from++ {
				for to := min(from+longestName, len(edges)-1); to > from; to-- {
					name := word[edges[from]:edges[to]]
					if c, ok := r.card(name); ok && !ordinary.MatchString(name) {
						if from = to - 1; !yield(c) {
							return
						}
						break
					}
				}
			}
		}
	}
}

// edgesOf returns the offsets in a word that are not inside a run of letters and digits.
func edgesOf(word string) []int {
	edges, within := make([]int, 0, 8), false
	for i, r := range word {
		letter := unicode.IsLetter(r) || unicode.IsDigit(r)
		if !letter || !within {
			edges = append(edges, i)
		}
		within = letter
	}
	return append(edges, len(word))
}

// A witness follows which cards one seat has a right to know of.
type witness struct {
	Suite
	seat   game.Seat
	seen   Seen
	reader *reader
}

func (s Suite) newWitness(seat game.Seat) *witness {
	return &witness{Suite: s, seat: seat, reader: newReader(s.Game.Deck)}
}

func (w *witness) note(s *game.Session, log game.Log) {
	w.seen.Note(s.Position(), w.seat)
	for _, e := range w.disclosures(s.Position(), log.For(w.seat), w.seat) {
		w.seen.add(w.reader, e)
		for _, name := range e.Cards {
			if c, ok := w.reader.card(name); ok {
				w.seen[c] = true
			}
		}
	}
	announced, _ := w.splitView(s.View(w.seat))
	w.seen.add(w.reader, announced)
}

// disclosures returns those of a seat's events that may name cards which lie
// hidden afterwards: what is shown or said, and what passes through a place in sight.
func (s Suite) disclosures(p game.Position, events []game.Event, seat game.Seat) []game.Event {
	zones := p.Zones()
	inSight := func(place string) bool {
		return slices.ContainsFunc(zones, func(z game.Zone) bool { return z.Name == place && z.SeenBy.Has(seat) })
	}
	return slices.DeleteFunc(slices.Clone(events), func(e game.Event) bool {
		return e.Kind != "show" && e.Kind != "say" && !slices.Contains(s.Shows, e.Kind) && !slices.ContainsFunc(e.Where, inSight)
	})
}

// splitView parts what a written game's author announces, and may have worked out
// from hidden cards, from the rest of a view.
func (s Suite) splitView(v game.View) (announced []json.RawMessage, rest any) {
	var fields map[string]json.RawMessage
	if !s.written() || json.Unmarshal([]byte(asJSON(v)), &fields) != nil {
		return nil, v
	}
	for _, key := range []string{"markers", "prompt"} {
		announced = append(announced, fields[key])
		delete(fields, key)
	}
	return announced, fields
}

var (
	jsonNull  = regexp.MustCompile(`(":|[\[,])null[,\]}]`)
	badFormat = regexp.MustCompile(`%!\w?\(`)
)

func namesOnlySeenCards(t *trial, setup game.Setup, r *game.Rand) func(step) error {
	w := t.newWitness(game.Seat(r.IntN(setup.Players + 1)))
	return func(s step) error {
		w.note(s.Session, s.log)
		view, legal := s.View(w.seat), s.Legal(w.seat)
		if t.written() {
			// It may offer any card to be asked for. Twins show whether the offer gives one away.
			w.seen.add(w.reader, legal)
		}
		_, rest := t.splitView(view)
		told := asJSON([]any{rest, append([]game.Phrase{}, view.Sketch()...), s.log.For(w.seat), legal})
		if card := w.seen.leak(w.reader, told); card != "" {
			return fmt.Errorf("seat %d is told of the hidden %s: %s", w.seat, card, told)
		}
		if strings.Contains(told, "null") && jsonNull.MatchString(told) || badFormat.MatchString(told) {
			return fmt.Errorf("seat %d is sent a nil slice or a bad format: %s", w.seat, told)
		}
		return nil
	}
}

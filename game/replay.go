package game

import (
	"errors"
	"fmt"
	"strings"

	"github.com/baize-cards/baize/internal/text"
)

// Replay plays the record through the rules. visit, if not nil, is called after
// the deal and after each move, with that step's events; its error ends the
// replay. The session that is returned shuffles with Secure if play goes on.
func (r Record) Replay(visit func(*Session, Log) error) (*Session, error) {
	script := &scriptedShuffler{deck: r.Setup.Game.Deck, entry: r.Deal}
	s, log := NewSession(r.Setup, script)
	s.record.About = r.About
	for i := 0; ; i++ {
		if err := script.settle(); err != nil {
			return nil, err
		}
		if visit != nil {
			if err := visit(s, log); err != nil {
				return nil, err
			}
		}
		if i == len(r.Moves) {
			s.shuffler.Shuffler = Secure{}
			return s, nil
		}
		script.entry = r.Moves[i]
		var err error
		if log, err = s.Play(script.entry.Move); err != nil {
			move := r.Setup.Game.FormatLine(script.entry.Move)
			return nil, atLine(script.entry.moveLine, fmt.Errorf(`"%s" is not allowed: %w`, move, err))
		}
	}
}

// scriptedShuffler gives the rules the order that one entry of a record holds.
type scriptedShuffler struct {
	deck  Deck
	entry Entry
	used  bool
	err   error
}

func (s *scriptedShuffler) Shuffle(cards []Card) {
	s.used = true
	if s.entry.Shuffle == nil {
		s.err = atLine(s.entry.moveLine, fmt.Errorf(`this move shuffles %s, so a "shuffle" line must follow it`,
			text.Count(len(cards), "card")))
	} else if err := s.compare(cards); err != nil {
		s.err = atLine(s.entry.shuffleLine, err)
	} else {
		copy(cards, s.entry.Shuffle)
	}
}

// settle reports what was wrong with the entry's shuffle, or with its having one.
func (s *scriptedShuffler) settle() error {
	if !s.used && s.entry.Shuffle != nil {
		return atLine(s.entry.shuffleLine, errors.New("the move before this line shuffles nothing"))
	}
	s.used = false
	return s.err
}

func (s *scriptedShuffler) compare(cards []Card) error {
	var surplus [256]int
	for _, c := range s.entry.Shuffle {
		surplus[c]++
	}
	for _, c := range cards {
		surplus[c]--
	}
	var missing, extra []string
	for c, n := range surplus {
		if n < 0 {
			missing = append(missing, s.deck.Format(Card(c)))
		} else if n > 0 {
			extra = append(extra, s.deck.Format(Card(c)))
		}
	}
	if missing == nil && extra == nil {
		return nil
	}
	return fmt.Errorf("the shuffle must hold exactly the %s shuffled here%s%s",
		text.Count(len(cards), "card"), listSome("missing", missing), listSome("too many of", extra))
}

func listSome(label string, names []string) string {
	const most = 8
	switch {
	case len(names) == 0:
		return ""
	case len(names) > most:
		return fmt.Sprintf("; %s %s and %d more", label, strings.Join(names[:most], " "), len(names)-most)
	}
	return "; " + label + " " + strings.Join(names, " ")
}

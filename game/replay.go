package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/text"
)

// Replay plays the record through the rules. visit, if not nil, is called after
// the deal and after each move, with that step's events; its error ends the
// replay. The session that is returned shuffles with Secure if play goes on.
func (r Record) Replay(visit func(*Session, Log) error) (*Session, error) {
	script := &scriptedShuffler{deck: r.Setup.Game.Deck, entry: r.Deal, orders: r.Deal.Shuffles()}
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
		script.entry, script.orders, script.used = r.Moves[i], r.Moves[i].Shuffles(), 0
		s.handovers = slices.Clip(script.entry.Handovers)
		var err error
		if log, err = s.Play(script.entry.Move); err != nil {
			move := r.Setup.Game.FormatLine(script.entry.Move)
			return nil, atLine(script.entry.moveLine, fmt.Errorf(`"%s" is not allowed: %w`, move, err))
		}
	}
}

// scriptedShuffler gives the rules the orders that one entry of a record holds.
type scriptedShuffler struct {
	deck   Deck
	entry  Entry
	orders [][]Card
	used   int
	err    error
}

func (s *scriptedShuffler) Shuffle(cards []Card) {
	i := s.used
	s.used++
	switch {
	case s.err != nil:
	case i == 0 && len(s.orders) == 0:
		s.err = atLine(s.entry.moveLine, fmt.Errorf(`this move shuffles %s, so a "shuffle" line must follow it`,
			text.Count(len(cards), "card")))
	case i >= len(s.orders):
		s.err = atLine(s.line(i-1), fmt.Errorf(`the rules shuffle %s more here, so another "shuffle" line must follow`,
			text.Count(len(cards), "card")))
	case i+1 < len(s.orders) && len(s.orders[i]) < len(cards) && len(s.orders[i])+len(s.orders[i+1]) <= len(cards):
		s.err = atLine(s.line(i+1), errors.New(twoShuffles))
	default:
		if err := s.compare(s.orders[i], cards); err != nil {
			s.err = atLine(s.line(i), err)
			return
		}
		copy(cards, s.orders[i])
	}
}

const twoShuffles = "two shuffles in a row: " + oneLine

// line returns where shuffle i stood, or 0 if the record was not read from a file.
func (s *scriptedShuffler) line(i int) int {
	if i < len(s.entry.shuffleLines) {
		return s.entry.shuffleLines[i]
	}
	return 0
}

// settle reports what was wrong with the entry's shuffles, or with its having them.
func (s *scriptedShuffler) settle() error {
	switch {
	case s.err != nil || s.used == len(s.orders):
		return s.err
	case s.used > 0:
		return atLine(s.line(s.used), errors.New(twoShuffles))
	case s.entry.Move == 0:
		return atLine(s.line(0), errors.New("this game begins without a shuffle"))
	}
	return atLine(s.line(0), errors.New("the move before this line shuffles nothing"))
}

func (s *scriptedShuffler) compare(order, cards []Card) error {
	var surplus [256]int
	for _, c := range order {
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

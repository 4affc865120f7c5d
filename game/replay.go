package game

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/say"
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
			return nil, atLine(script.entry.moveLine, say.Wrap(s.notAllowed(script.entry.Move), err))
		}
	}
}

func (s *Session) notAllowed(m Move) Message {
	// Translators: {move} is in notation, and {refusal} a whole sentence.
	message := say.New("record.illegal", `"{move}" is not allowed: {refusal}`, s.Setup().Game.FormatLine(m), s.Explain(m))
	message.Text = Phrase(message.Text).Error()
	return message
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
		s.err = atLine(s.entry.moveLine, say.Error("record.must-shuffle", `this move shuffles {n, plural, one {# card} other {# cards}}, so a "shuffle" line must follow it`,
			len(cards)))
	case i >= len(s.orders):
		s.err = atLine(s.line(i-1), say.Error("record.another-shuffle", `the rules shuffle {n, plural, one {# card} other {# cards}} more here, so another "shuffle" line must follow`,
			len(cards)))
	case i+1 < len(s.orders) && len(s.orders[i]) < len(cards) && len(s.orders[i])+len(s.orders[i+1]) <= len(cards):
		s.err = atLine(s.line(i+1), errTwoShuffles)
	default:
		if err := s.compare(s.orders[i], cards); err != nil {
			s.err = atLine(s.line(i), err)
			return
		}
		copy(cards, s.orders[i])
	}
}

var errTwoShuffles = say.Error("record.two-shuffles", "two shuffles in a row: {advice}", oneLine)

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
		return atLine(s.line(s.used), errTwoShuffles)
	case s.entry.Move == 0:
		return atLine(s.line(0), say.Error("record.needless-opening", "this game begins without a shuffle"))
	}
	return atLine(s.line(0), say.Error("record.needless-shuffle", "the move before this line shuffles nothing"))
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
	return say.Error("record.shuffle-cards", "the shuffle must hold exactly the {n, plural, one {# card} other {# cards}} shuffled here"+
		"{lacks, select, yes {; missing {missing}} other {}}{exceeds, select, yes {; too many of {extra}} other {}}",
		len(cards), missing != nil, listSome(missing), extra != nil, listSome(extra))
}

func listSome(names []string) any {
	const most = 8
	if len(names) > most {
		return say.New("record.more-cards", "{cards} and {n} more", strings.Join(names[:most], " "), len(names)-most)
	}
	return strings.Join(names, " ")
}

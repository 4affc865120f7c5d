package nomino

import (
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func setupOf(players int, rules string) game.Setup {
	return must(Game.Setup(players, must(game.ParseOptions(rules))))
}

// A scene is a position of a two-player game, with seat 1 to move.
type scene struct {
	t *testing.T
	*position
}

// table lays out cards written like "LN1 c3, LT2 d3 turned". The stock is on m8.
func table(t *testing.T, cards, hand string) scene {
	s := scene{t, setupOf(2, "decks=2 obstacles=a8").Position().(*position)}
	s.reset()
	s.putStock(must(parseCell("m8")))
	for card := range strings.SplitSeq(cards, ",") {
		s.table.lay(laidBy(s.parse("place " + card)))
	}
	for card := range strings.FieldsSeq(hand) {
		s.give(1, must(nogame.Parse(card)))
	}
	s.give(2, nogame.DoubleBack)
	s.stage, s.due = playing, 1
	return s
}

func (s scene) parse(move string) game.Move { return must(Game.ParseMove(s.due, move)) }

func (s scene) allows(moves ...string) scene {
	s.t.Helper()
	for _, move := range moves {
		if err := s.Check(s.parse(move)); err != nil || !slices.Contains(s.Moves(nil), s.parse(move)) {
			s.t.Fatalf("%q is not both listed and accepted: %v", move, err)
		}
	}
	return s
}

func (s scene) refuses(move, reason string) scene {
	s.t.Helper()
	if slices.Contains(s.Moves(nil), s.parse(move)) {
		s.t.Errorf("%q is listed", move)
	}
	if err := s.Check(s.parse(move)); err == nil || !strings.Contains(err.Error(), reason) {
		s.t.Errorf("%q: got %v, want a refusal with %q", move, err, reason)
	}
	return s
}

func (s scene) plays(moves ...string) scene {
	s.t.Helper()
	for _, move := range moves {
		s.allows(move).Play(s.parse(move), nil)
	}
	return s
}

func (s scene) view() *View { return s.View(1).(*View) }

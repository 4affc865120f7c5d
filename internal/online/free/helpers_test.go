package free

import (
	"fmt"
	"slices"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// A sitting is a table with three people, and its log.
type sitting struct {
	*Table
	t    *testing.T
	log  [][]byte
	luck *game.Rand
}

func sit(t *testing.T, options map[string]string, layout wire.FreeLayout, seed uint64) *sitting {
	t.Helper()
	deck, err := DeckOf(options)
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{t: t, luck: game.NewRand(seed)}
	if s.Table, s.log, err = New(deck, layout, s.luck); err != nil {
		t.Fatal(err)
	}
	for n, name := range []string{"Ann", "Bo", "Cy"} {
		s.take(s.Reseat(game.Seat(n+1), name))
	}
	return s
}

func (s *sitting) take(next *Table, entries [][]byte, err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	s.Table, s.log = next, append(s.log, entries...)
}

func (s *sitting) try(n game.Seat, action wire.FreeAction) error {
	next, entries, err := s.Act(n, wire.Act{ID: fmt.Sprint(s.Step), Step: s.Step, FreeAction: action}, s.luck)
	if err == nil {
		s.take(next, entries, nil)
	}
	return err
}

// do returns the action's line, as seat 3 reads it.
func (s *sitting) do(n game.Seat, action wire.FreeAction) wire.FreeLine {
	s.t.Helper()
	if err := s.try(n, action); err != nil {
		s.t.Fatalf("%+v: %v", action, err)
	}
	return s.Update(3, s.Step-1).Lines[0]
}

func (t *Table) allFaces() []string {
	all := slices.Concat(t.Hands[:]...)
	for _, p := range t.Piles {
		all = append(all, faces(p.Cards)...)
	}
	return t.Deck.sorted(all)
}

// anyAction is often legal, and now and then absurd.
func anyAction(r *game.Rand, t *Table, n game.Seat) wire.FreeAction {
	verbs := append(wire.FreeVerb("").Values(), "move", "move", "move", "move", "draw", "juggle")
	sometimes := func(n int) int { return n * r.IntN(2) }
	a := wire.FreeAction{
		Do: verbs[r.IntN(len(verbs))], Seat: sometimes(r.IntN(6) - 1), X: r.IntN(4000) - 500, Y: r.IntN(size), Count: r.IntN(5) - 1,
		Face: []string{"", "", "up", "down"}[r.IntN(4)], Under: r.IntN(4) == 0, What: []string{"all", "table", "covered", ""}[r.IntN(4)],
		Area: &wire.FreeArea{Name: "River", X: r.IntN(size), Y: middle}, Rule: &wire.FreeRule{Text: "No peeking."},
	}
	if len(t.Piles) > 0 {
		a.Pile = t.Piles[r.IntN(len(t.Piles))].ID * min(r.IntN(3), 1)
	}
	if hand := t.Hands[n-1]; len(hand) > 0 && r.IntN(3) == 0 {
		a.Hand = hand[r.IntN(len(hand)):][:1]
		return a
	}
	for range min(len(t.Piles), 1+r.IntN(2)) {
		p := t.Piles[r.IntN(len(t.Piles))]
		pick := wire.FreePick{Pile: p.ID, Version: sometimes(p.Version)}
		for range min(r.IntN(6), 2) {
			pick.Cards = append(pick.Cards, r.IntN(len(p.Cards)+1))
		}
		a.Picks = append(a.Picks, pick)
	}
	return a
}

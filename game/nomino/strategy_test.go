package nomino

import (
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

func TestRulesOfThumb(t *testing.T) {
	for _, c := range []struct{ cards, hand, easy, playout string }{
		{"MN1 c3", "LP1 HP3", "place LP1", "place LP1"},
		{"MN1 c3", "LP1 DB", "place DB", "place DB"},
		{"MN1 c3, DB d3", "LP1 HP3 HS", "replace LP1", "replace LP1"},
		{"MN1 c3, DB d3", "LP1", "place LP1", "place LP1"},
		{"MN1 c3", "LP1 LT2", "place L", "place LP1"},
		{"MT1 c3", "LS LP1", "place L", "place LS"},
	} {
		s, r := table(t, c.cards, c.hand), game.NewRand()
		for range 20 {
			easy, playout := Game.FormatMove(s.Easy(s.Moves(nil), r)), Game.FormatMove(s.Playout(nil, r))
			if !strings.HasPrefix(easy, c.easy) || !strings.HasPrefix(playout, c.playout) {
				t.Fatalf("with %s against %s: easy chose %q, and the playout %q", c.hand, c.cards, easy, playout)
			}
		}
	}
}

func TestTheDealerWeighsAFewCellsOfEverySort(t *testing.T) {
	p, r := setupOf(2, "table=26x26").Position().(*position), game.NewRand()
	for range 20 {
		for p.Deal(r); p.stage != playing; {
			all, kept := p.Moves(nil), p.Prune(p.Moves(nil))
			if len(kept) > 30 {
				t.Fatalf("kept %d moves", len(kept))
			}
			for _, m := range all {
				if !slices.ContainsFunc(kept, func(k game.Move) bool { return p.sortOf(k) == p.sortOf(m) }) {
					t.Fatalf("nothing stands for %q", Game.FormatMove(m))
				}
			}
			p.Play(kept[r.IntN(len(kept))], r)
		}
	}
}

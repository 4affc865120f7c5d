package bot_test

import (
	"context"
	"slices"
	"testing"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/nockwood"
	"github.com/baize-cards/baize/internal/example/tiny"
)

func TestLevelsAreListedByGame(t *testing.T) {
	for g, want := range map[*game.Game][]string{tiny.Shed: {"random", "easy"}, tiny.Bids: bot.Levels(), focus.Game: bot.Levels()} {
		if got := bot.LevelsFor(g); !slices.Equal(got, want) {
			t.Errorf("%s has %v", g.Name, got)
		}
	}
}

func TestAPartnersWinIsWorthAWholeWin(t *testing.T) {
	e := gametest.Deal(t, tiny.Partners, "", "", "He/He He/Co He/Di", "He/Sh He/Sp He/Fl", "Di/Fl Sh/He Sh/Co", "Co/He Co/Co Co/Di").
		Plays("1 lay He/He", "2 lay He/Sh", "3 lay Di/Fl", "4 lay Co/He", "3 lay Sh/He", "4 lay Co/Co")
	// Seat 3 has one trick, and only a card that seat 1 cannot see could take the second from it.
	if best := searchAt(e, 200).Rank(t.Context(), e.View(1), e.Moves())[0]; best.Chance <= 0.6 {
		t.Errorf("got %+v", best)
	}
}

func TestASearchServesADueSeatWhoseTurnItIsNot(t *testing.T) {
	setup, _ := tiny.Bids.Setup(3, nil)
	var ranked [][]bot.Ranking
	for _, first := range []string{"bid Co/He", "bid Co/Di"} {
		s, log := game.NewSession(setup, game.NewRand())
		search := bot.NewSearch(setup, 3, 200, 1)
		search.Observe(log.For(3))
		m, _ := tiny.Bids.ParseMove(2, first)
		log, _ = s.Play(m)
		search.Observe(log.For(3))
		moves := game.DueOf(s.Moves(), 3)
		if m, err := search.Choose(t.Context(), game.SightOf(s.Position(), 3), moves); s.Turn() != 1 || !slices.Contains(moves, m) {
			t.Fatalf("it chose %v: %v", m, err)
		}
		ranked = append(ranked, search.Rank(t.Context(), s.View(3), moves))
	}
	if !slices.Equal(ranked[0], ranked[1]) {
		t.Errorf("a sealed bid changed %v to %v", ranked[0], ranked[1])
	}
}

// fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestASearchWithAlmostNoTimeIsEasy(t *testing.T) {
	for seed := range uint64(30) {
		setup, _ := nockwood.Game.Setup(2, nil)
		s, log := game.NewSession(setup, game.NewRand(seed))
		search := bot.NewSearch(setup, 1, bot.MaxSimulations, seed)
		search.Observe(log.For(1))
		choose := func(asks int) game.Move {
			ctx := &fuse{t.Context(), asks}
			m, err := search.Choose(ctx, game.SightOf(s.Position(), 1), s.Moves())
			if err != nil || ctx.left < -1 {
				t.Fatalf("%v, after %d further looks at the clock", err, -1-ctx.left)
			}
			return m
		}
		var easy []game.Move
		for luck := range uint64(200) {
			easy = append(easy, game.SightOf(s.Position(), 1).Easy(s.Moves(), game.NewRand(luck)))
		}
		// That is no time, part of one guess, and one whole guess.
		for _, asks := range []int{0, 3, len(s.Moves()) + 2} {
			if m := choose(asks); !slices.Contains(easy, m) {
				t.Errorf("seed %d: after %d looks it chose %s", seed, asks, nockwood.Game.FormatMove(m))
			}
		}
	}
}

func TestASearchThatIsCutShortKeepsAClearGain(t *testing.T) {
	// The easy bot plays this at random, and the high card leaves nothing to lay on it.
	e := gametest.Deal(t, tiny.Patience, "", "", "He/He He/Co Co/Fl")
	for seed := range uint64(20) {
		search := bot.NewSearch(e.Setup(), 1, bot.MaxSimulations, seed)
		search.Observe(e.Events(1))
		m, _ := search.Choose(&fuse{t.Context(), 10_000}, game.SightOf(e.Position(), 1), e.Moves())
		if tiny.Patience.FormatMove(m) == "lay Co/Fl" {
			t.Fatalf("seed %d: it threw the game away", seed)
		}
	}
}

package arena

import (
	"slices"
	"testing"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/internal/referee"
)

func reflexes(t *testing.T, names ...string) (bots []*bot.Reflex) {
	for i, name := range names {
		b, err := bot.NewReflex(name, uint64(i))
		if err != nil {
			t.Fatal(err)
		}
		bots = append(bots, b)
	}
	return bots
}

// raceShare returns the share of 2,000 games that one bot wins against another.
func raceShare(t *testing.T, options game.Options, name, rival string) (share float64) {
	const games = 2000
	setup, err := focus.Game.Setup(2, options)
	if err != nil {
		t.Fatal(err)
	}
	bots, p, r := reflexes(t, name, rival), setup.Position(), game.NewRand(1)
	race := NewRace(focus.Game, bots)
	for n := range games {
		p.Deal(r)
		race.Play(p, func(m game.Move) { p.Play(m, r) })
		share += p.Result().Share(game.Seat(1+n%2)) / games
		slices.Reverse(bots)
	}
	return share
}

func TestEachReflexLevelBeatsTheOneBelow(t *testing.T) {
	levels := bot.ReflexLevels()
	for _, stagger := range []string{"off", "on"} {
		for i, level := range levels[1:] {
			if share := raceShare(t, game.Options{"stagger": stagger}, level.Name, levels[i].Name); share < 0.7 {
				t.Errorf("stagger=%s: %s wins only %.3f against %s", stagger, level.Name, share, levels[i].Name)
			}
		}
	}
	if share := raceShare(t, nil, "medium", "medium"); share < 0.46 || share > 0.54 {
		t.Errorf("medium wins %.3f against itself", share)
	}
}

func TestCallingBlindPaysUnlessThereIsALockout(t *testing.T) {
	for _, guesser := range []string{"blind", "chancer"} {
		free, locked := raceShare(t, nil, guesser, "medium"), raceShare(t, game.Options{"lockout": "2"}, guesser, "medium")
		if free < 0.55 || locked > 0.5 {
			t.Errorf("against medium, %s wins %.3f, and with lockout %.3f", guesser, free, locked)
		}
	}
}

func TestARaceIsLegalAndRepeats(t *testing.T) {
	names := []string{"hard", "blind", "easy", "chancer", "random", "medium", "hard", "blind"}
	for seed := range uint64(60) {
		setup := gametest.Suite{Game: focus.Game}.Setup(game.NewRand(seed))
		bots := reflexes(t, names[:setup.Players]...)
		race := NewRace(focus.Game, bots)
		play := func() (string, time.Duration) {
			for i, b := range bots {
				b.Seed(seed, uint64(i))
			}
			s, _ := game.NewSession(setup, game.NewRand(seed))
			took := race.Play(s.Position(), func(m game.Move) {
				if _, err := s.Play(m); err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			})
			if flips := s.Position().Turns(); !s.Result().Over() || took < time.Duration(flips)*referee.DefaultOpen {
				t.Fatalf("seed %d: %d flips took %v, and ended in %+v", seed, flips, took, s.Result())
			}
			return s.Record().String(), took
		}
		first, took := play()
		if again, tookAgain := play(); again != first || tookAgain != took {
			t.Fatalf("seed %d: the second race differs:\n%s\n%s", seed, first, again)
		}
	}
}

func TestARaceAllocatesNothing(t *testing.T) {
	setup, _ := focus.Game.Setup(3, nil)
	p, r := setup.Position(), game.NewRand(1)
	race := NewRace(focus.Game, reflexes(t, "hard", "blind", "easy"))
	if n := testing.AllocsPerRun(200, func() {
		p.Deal(r)
		race.Play(p, func(m game.Move) { p.Play(m, r) })
	}); n > 0 {
		t.Errorf("%v allocations a game", n)
	}
}

package arena

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
)

func newArena(t *testing.T, g *game.Game, bots ...string) *Arena {
	t.Helper()
	setup, err := g.Setup(len(bots), nil)
	if err != nil {
		t.Fatal(err)
	}
	a, err := New(Config{Setup: setup, Bots: bots, Seed: 5, Commands: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.Close)
	return a
}

func recordOf(t *testing.T, a *Arena, n int) game.Record {
	t.Helper()
	record, err := a.Record(t.Context(), n)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestAGameIsTheSameHoweverItIsReached(t *testing.T) {
	for _, g := range library.BuiltIn() {
		for _, bots := range [][]string{{"easy", "random"}, {"medium", "easy", "random"}} {
			inOrder, recording := newArena(t, g, bots...), newArena(t, g, bots...)
			var finals [][]game.Zone
			for n := range 6 {
				final, err := inOrder.Play(t.Context(), n)
				if err != nil {
					t.Fatal(err)
				}
				finals = append(finals, final.Zones())
			}
			for n, want := range slices.Backward(finals) {
				replayed, err := recordOf(t, recording, n).Replay(nil)
				if err != nil || !reflect.DeepEqual(replayed.Position().Zones(), want) {
					t.Errorf("%s, %s: game %d differs from its record (%v)", g.Name, bots, n, err)
				}
			}
		}
	}
}

func TestTheDealDependsOnItsNumberAlone(t *testing.T) {
	for _, g := range library.BuiltIn() {
		a, other := newArena(t, g, "easy", "random"), newArena(t, g, "random", "medium")
		deal := func(a *Arena, n int) []game.Card { return recordOf(t, a, n).Deal.Shuffle }
		switch first := deal(a, 0); {
		case !slices.Equal(first, deal(other, 0)):
			t.Errorf("%s: other bots were dealt other cards", g.Name)
		case !slices.Equal(first, deal(a, 1)):
			t.Errorf("%s: the bots changed seats, and the deal changed too", g.Name)
		case slices.Equal(first, deal(a, 2)):
			t.Errorf("%s: two deals are the same", g.Name)
		}
		if names := recordOf(t, a, 1).About.Names; !slices.Equal(names, []string{"random", "easy"}) {
			t.Errorf("%s: the second game seats %s", g.Name, names)
		}
	}
}

func TestEachGameSeedsItsBotsAfresh(t *testing.T) {
	a := newArena(t, library.BuiltIn()[0], "random", "random")
	if recordOf(t, a, 0).String() == recordOf(t, a, 1).String() {
		t.Error("random bots played one deal alike twice")
	}
}

func TestACommandNeedsPermission(t *testing.T) {
	c := newArena(t, library.BuiltIn()[0], "easy", "easy").Config
	c.Bots, c.Commands = []string{"easy", " EXEC:true"}, false
	if _, err := New(c); err == nil || !strings.Contains(err.Error(), "not allowed here") {
		t.Errorf("got %v", err)
	}
}

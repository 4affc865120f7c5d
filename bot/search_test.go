package bot_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
	"github.com/baize-cards/baize/game/forcemajeure"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/nockwood"
)

func seated(t *testing.T, name string, setup game.Setup, seat game.Seat) bot.Bot {
	t.Helper()
	level, err := bot.ParseLevel(setup.Game, name)
	if err != nil {
		t.Fatal(err)
	}
	b := level.New()
	b.Sit(setup, seat, 7)
	return b
}

// respond tells a bot of a step, and returns what it would do next, if anything.
func respond(ctx context.Context, b bot.Bot, twin gametest.Twin, seat game.Seat) (m game.Move) {
	if listener, ok := b.(bot.Listener); ok {
		listener.Observe(twin.Events)
	}
	if twin.Turn() == seat {
		m, _ = b.Choose(ctx, game.SightOf(twin.Position(), seat), game.Due(twin.Moves()))
	}
	return m
}

func TestBotsCannotCheat(t *testing.T) {
	for _, g := range catalog.Games() {
		t.Run(g.Name, func(t *testing.T) {
			choices := 0
			gametest.Suite{Game: g}.Twins(t, 40, func(setup game.Setup, seat game.Seat) func(a, b gametest.Twin) error {
				// Each twin has a set of bots to itself.
				newActor := func() func(gametest.Twin) []any {
					if g.RealTime != nil {
						reflex := newReflex(t, "hard", 7)
						return func(twin gametest.Twin) []any {
							call, after := reflex.React(game.SightOf(twin.Position(), seat))
							return []any{call, after}
						}
					}
					easy, hard := seated(t, "easy", setup, seat), seated(t, "hard:60", setup, seat)
					return func(twin gametest.Twin) []any {
						return []any{respond(t.Context(), easy, twin, seat), respond(t.Context(), hard, twin, seat)}
					}
				}
				if seat == game.Nobody {
					return func(_, _ gametest.Twin) error { return nil }
				}
				inA, inB := newActor(), newActor()
				return func(a, b gametest.Twin) error {
					x, y := inA(a), inB(b)
					if !reflect.DeepEqual(x, y) {
						return fmt.Errorf("the bots chose %v in one game and %v in its twin", x, y)
					}
					if x[0] != game.Move(0) {
						choices++
					}
					return nil
				}
			})
			if choices < 20 {
				t.Errorf("only %d choices were compared", choices)
			}
		})
	}
}

func searchAt(e *gametest.Example, simulations int) *bot.Search {
	s := bot.NewSearch(e.Setup(), e.Turn(), simulations, 1)
	s.Observe(e.Events(e.Turn()))
	return s
}

func choiceAt(ctx context.Context, e *gametest.Example, simulations int) string {
	m, _ := searchAt(e, simulations).Choose(ctx, game.SightOf(e.Position(), e.Turn()), game.Due(e.Moves()))
	return e.Setup().Game.FormatMove(m)
}

// oneCardShort has seat 1 a swap away from all four of its cards being Hearts.
func oneCardShort(t *testing.T) *gametest.Example {
	return gametest.Deal(t, nockwood.Game, "hand=4", "He/Sp", "He/He He/Co He/Di Sp/Fl", "Co/Co Di/Di Sh/Sh Fl/Fl")
}

func TestASearchTakesAWin(t *testing.T) {
	if got := choiceAt(t.Context(), oneCardShort(t), 50); got != "swap Sp/Fl" {
		t.Errorf("it chose %s", got)
	}
}

func TestRankListsEveryMoveBestFirst(t *testing.T) {
	e := oneCardShort(t)
	moves := slices.Clone(e.Moves())
	ranked := searchAt(e, 600).Rank(t.Context(), e.View(1), moves)
	if len(ranked) != len(moves) || ranked[0].Chance != 1 || ranked[len(ranked)-1].Chance > 0.95 {
		t.Fatalf("got %+v", ranked)
	}
	spent := 0
	for i, r := range ranked {
		spent += r.Simulations
		if !slices.Contains(moves, r.Move) || r.Chance < 0 || i > 0 && r.Chance > ranked[i-1].Chance {
			t.Errorf("entry %d of %+v", i, ranked)
		}
	}
	if spent > 600 || spent < 550 {
		t.Errorf("a budget of 600 went on %d simulations", spent)
	}
}

func TestASearchPastItsDeadlineStillMoves(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	e := oneCardShort(t)
	for _, r := range searchAt(e, bot.MaxSimulations).Rank(ended, e.View(1), e.Moves()) {
		if r.Simulations != 1 {
			t.Errorf("%d simulations after the deadline", r.Simulations)
		}
	}
	e.Plays("1 " + choiceAt(ended, e, bot.MaxSimulations))
}

func TestASearchKeepsItsScaleInMusketeers(t *testing.T) {
	// LN1 fits the pile, but is the start of the hand's only Scale.
	e := gametest.Deal(t, forcemajeure.Game, "musketeers=on hand=5", "HN1 HF3", "LN1 LP1 LF1 MN1 MF3", "HP2 MP2 LP3 HT1 MT2")
	if got := choiceAt(t.Context(), e, 500); strings.Contains(got, " L") {
		t.Errorf("it chose %s", got)
	}
}

func TestASearchDoesNotSwapInCircles(t *testing.T) {
	e := gametest.Deal(t, nockwood.Game, "hand=4", "Sp/Sp", "He/He He/Co Di/Sp Sp/Fl", "Co/Co Di/Di Sh/Sh Fl/Fl").
		Plays("1 swap Sp/Fl", "2 swap Fl/Fl", "1 swap Sp/Sp", "2 swap Sp/Fl", "1 swap Fl/Fl", "2 swap Sp/Sp")
	knowledge := nockwood.Game.Know(e.Setup(), 1)
	for _, event := range e.Events(1) {
		knowledge.Observe(event)
	}
	for _, m := range knowledge.(game.Pruner).Prune(slices.Clone(e.Moves())) {
		if nockwood.Game.FormatMove(m) == "swap Sp/Fl" {
			t.Error("it would consider its first swap again, in the very same position")
		}
	}
	e.Allows("1 swap Sp/Fl")
}

func TestLevels(t *testing.T) {
	for name, want := range map[string]int{"random": 0, " Easy": 0, "medium": 31, "HARD": 1000, "hard:25": 25} {
		if level, err := bot.ParseLevel(nockwood.Game, name); err != nil || level.Simulations != want {
			t.Errorf("%q is %+v, %v", name, level, err)
		}
	}
	for name, want := range map[string]string{"hadr": `did you mean "hard"`, "hard:0": "from 1 to", "hard:1e9": "from 1 to"} {
		if _, err := bot.ParseLevel(nockwood.Game, name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", name, err, want)
		}
	}
}

func TestASearchThatWasToldNothingSaysSo(t *testing.T) {
	e := oneCardShort(t)
	_, err := seated(t, "medium", e.Setup(), 1).Choose(t.Context(), game.SightOf(e.Position(), 1), e.Moves())
	if err == nil || !strings.Contains(err.Error(), "must Observe") {
		t.Errorf("got %v", err)
	}
}

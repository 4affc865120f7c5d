package guess_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/analysis/bench"
)

func seated(level string, setup game.Setup, seat game.Seat) bot.Listener {
	b := must(bot.ParseLevel(setup.Game, level)).New()
	b.Sit(setup, seat, 7)
	return b.(bot.Listener)
}

// choice is that of a bot that is made afresh, as a table's is.
func (h *history) choice(ctx context.Context, level string) game.Move {
	b := seated(level, h.Setup(), h.Turn())
	b.Observe(h.events[h.Turn()])
	return must(b.Choose(ctx, game.SightOf(h.Position(), h.Turn()), game.Due(h.Moves())))
}

func TestBotsCannotCheat(t *testing.T) {
	for _, name := range []string{"secret", "sleight", "hearts", "leduc", "ladder", "quiet-market", "three-rivers", "crazy-eights"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			choices := 0
			gametest.Suite{Game: named(name)}.Twins(t, 16, func(setup game.Setup, seat game.Seat) func(a, b gametest.Twin) error {
				if seat == game.Nobody {
					return func(_, _ gametest.Twin) error { return nil }
				}
				bots := [2]bot.Listener{seated("easy", setup, seat), seated("easy", setup, seat)}
				return func(a, b gametest.Twin) error {
					var chosen [2]game.Move
					for i, twin := range []gametest.Twin{a, b} {
						if bots[i].Observe(twin.Events); twin.DueSeats().Has(seat) {
							chosen[i] = must(bots[i].Choose(t.Context(), game.SightOf(twin.Position(), seat), game.DueOf(twin.Moves(), seat)))
							choices++
						}
					}
					if chosen[0] != chosen[1] {
						return fmt.Errorf("the bot chose %v in one game and %v in its twin", chosen[0], chosen[1])
					}
					return nil
				}
			})
			if choices < 10 {
				t.Errorf("only %d choices were compared", choices)
			}
		})
	}
}

// A rigged Shuffler exchanges the two lowest cards of its first shuffle, if asked, and otherwise shuffles alike.
type rigged struct {
	*game.Rand
	exchange bool
}

func (r *rigged) Shuffle(cards []game.Card) {
	slices.Sort(cards)
	if r.Rand.Shuffle(cards); r.exchange {
		cards[len(cards)-1], cards[len(cards)-2], r.exchange = cards[len(cards)-2], cards[len(cards)-1], false
	}
}

// The two games' cards lie just the same. Only a variable differs, and it decides who wins.
func TestASecretInAVariableChangesNoRanking(t *testing.T) {
	setup, mattered := fewest(named("secret")), 0
	for seed := range uint64(12) {
		var rankings [2][]bot.Ranking
		var results [2]game.Result
		for i := range 2 {
			s, log := game.NewSession(setup, &rigged{game.NewRand(seed), i == 1})
			search := bot.NewSearch(setup, 1, 100, 1)
			search.Observe(log.For(1))
			rankings[i] = search.Rank(t.Context(), s.View(1), s.Moves())
			for !s.Result().Over() {
				must(s.Play(s.Moves()[0]))
			}
			results[i] = s.Result()
		}
		if !slices.Equal(rankings[0], rankings[1]) {
			t.Fatalf("the search gave %v in one game and %v in the other", rankings[0], rankings[1])
		}
		if results[0] != results[1] {
			mattered++
		}
	}
	if mattered == 0 {
		t.Error("the secret never changed a result")
	}
}

func TestWhatASeatIsToldHasNoSecrets(t *testing.T) {
	for _, name := range []string{"secret", "sleight", "hearts"} {
		gametest.Suite{Game: named(name)}.Twins(t, 30, func(game.Setup, game.Seat) func(a, b gametest.Twin) error {
			return func(a, b gametest.Twin) error {
				if len(a.Events) == 0 {
					return nil
				}
				if x, y := fmt.Sprint(a.Events[0].Told), fmt.Sprint(b.Events[0].Told); x != y {
					return fmt.Errorf("it was told %s and %s", x, y)
				}
				return nil
			}
		})
	}
}

func TestBotsPlaySensiblyWhereRandomGamesAreNeverWon(t *testing.T) {
	for name, c := range map[string]struct{ players, end, want string }{
		"high scores":      {"2", "if score[p] > 100000:\n            finish(highest(score))", "add 9"},
		"low scores":       {"2", "if score[p] > 100000:\n            finish(lowest(score))", "add 0"},
		"a low score wins": {"2", "if score[p] > 40:\n            finish(p.left)", "add 0"},
		"a patience":       {"1", "if score[p] > 100000:\n            finish(p)", "add 9"},
		"a hint":           {"2", "if score[p] > 100000:\n            finish(p)\ndef standing(p):\n    return -score[p]", "add 0"},
	} {
		g := must(written.Compile("sums", fmt.Appendf(nil, `
game("Sums", deck="standard", players=%s)
score = marker(0, each="player")
def play():
    p = dealer
    while True:
        p = p.left
        score[p] += choose(p, add=range(10))
        %s
`, c.players, c.end)))
		h := deal(fewest(g), 1)
		if got := g.FormatMove(h.choice(t.Context(), "medium")); got != c.want {
			t.Errorf("%s: the bot chose %q, not %q", name, got, c.want)
		}
	}
}

func TestEasyBeatsRandomInPartnershipAndAtOnce(t *testing.T) {
	for _, name := range []string{"three-rivers", "quiet-market"} {
		const games = 24
		setup, won := fewest(named(name)), 0.0
		for seed := range uint64(games) {
			h, seat := deal(setup, seed), game.Seat(seed%2+1)
			for !h.Result().Over() {
				if setup.Side(seat).Has(h.Turn()) {
					h.play(h.choice(t.Context(), "easy"))
				} else {
					h.step()
				}
			}
			won += setup.Payoff(h.Result(), seat)
		}
		if won < games*3/4 {
			t.Errorf("%s: easy won %v of %d", name, won, games)
		}
	}
}

// endless is Crazy Eights in which whoever runs out draws again, with a loop that makes each move as slow as is asked.
func endless(slowness, moves int) *history {
	source := strings.NewReplacer("finish(p)", "move(3, stock, hand[p])\n                score[p] += 1\n                if score[p] > 100000:\n                    finish(p)",
		"def play():", "score = marker(0, each=\"player\")\ndef play():",
		"        p = p.left", fmt.Sprintf("        for n in range(%d):\n            p = p.left.right\n        p = p.left", slowness),
	).Replace(named("crazy-eights").Text)
	h := deal(must(must(written.Compile("endless", []byte(source))).Setup(2, game.Options{"turn-limit": "10000"})), 1)
	for h.Step() < moves || len(h.Moves()) < 2 {
		h.step()
	}
	return h
}

// work returns the steps that a choice took for its guesses, and the share that it spent of all that it was allowed.
func work(ctx context.Context, h *history, level string) (guesses int, spent float64) {
	var k game.Knowledge
	setup, watched := h.Setup(), *h.Setup().Game
	watched.Know = func(s game.Setup, seat game.Seat) game.Knowledge {
		k = h.Setup().Game.Know(s, seat)
		return k
	}
	setup.Game = &watched
	b := seated(level, setup, h.Turn())
	b.Observe(h.events[h.Turn()])
	must(b.Choose(ctx, game.SightOf(h.Position(), h.Turn()), h.Moves()))
	counted := k.(interface {
		Work() int
		Spent() float64
	})
	return counted.Work(), counted.Spent()
}

func TestHardKeepsToItsWork(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, h := range map[string]*history{"long": endless(0, 5000), "slow": endless(20_000, 200)} {
		guesses, spent := work(t.Context(), h, "hard")
		if guesses > 30_000_000 || spent > 1.2 {
			t.Errorf("%s: guesses took %d steps, and the choice %.2f of its work", name, guesses, spent)
		}
		if hurried, _ := work(ended, h, "hard"); hurried > guesses/3 {
			t.Errorf("%s: guesses took %d steps with no time left, and otherwise %d", name, hurried, guesses)
		}
	}
}

// BenchmarkHard times one choice of a bot that begins from its seat's events, as at a table.
func BenchmarkHard(b *testing.B) {
	run := func(name string, prepare func() *history) {
		b.Run(name, func(b *testing.B) {
			h := prepare()
			began := bench.CPUTime()
			for b.Loop() {
				h.choice(b.Context(), "hard")
			}
			b.ReportMetric(1000*(bench.CPUTime()-began).Seconds()/float64(b.N), "CPU-ms/op")
		})
	}
	for _, name := range append(shipped(), "needle") {
		run(name, func() (last *history) {
			// The last real choice of a random game is where the past is longest.
			h, at := deal(fewest(named(name)), 1), 0
			for n := 0; !h.Result().Over(); n++ {
				if len(game.Due(h.Moves())) > 2 {
					at = n
				}
				h.step()
			}
			last = deal(h.Setup(), 1)
			for range at {
				last.step()
			}
			return last
		})
	}
	for _, c := range [][2]int{{0, 100}, {0, 1000}, {0, 9000}, {20_000, 200}, {500_000, 40}} {
		run(fmt.Sprintf("%d-moves-of-%d-loops", c[1], c[0]), func() *history { return endless(c[0], c[1]) })
	}
}

package review

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/game/forcemajeure"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/nockwood"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/library"
)

func whole(t testing.TB, record game.Record) Part {
	t.Helper()
	part, err := From(t.Context(), record, 0, func() bool { return false })
	if err != nil {
		t.Fatal(err)
	}
	return part
}

// quick returns the game with a hard bot that thinks little.
func quick(g *game.Game) *game.Game {
	hasty := *g
	hasty.Budget = 200
	return &hasty
}

func botGame(t testing.TB, g *game.Game, options game.Options, n int, bots ...string) game.Record {
	t.Helper()
	setup, err := g.Setup(len(bots), options)
	if err != nil {
		t.Fatal(err)
	}
	a, err := arena.New(arena.Config{Setup: setup, Bots: bots, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	record, err := a.Record(t.Context(), n)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

const (
	fiveHearts = "He/He He/Co He/Sh He/Sp He/Fl Di/Sp"
	noHearts   = "Co/Co Co/Sh Sh/Sh Sp/Sp Fl/Fl Di/Di"
)

func TestAMissedWinIsASlipAndTakingItIsNot(t *testing.T) {
	deal := func() *gametest.Example {
		return gametest.Deal(t, quick(nockwood.Game), "", "He/Di", fiveHearts, noHearts)
	}
	slips := whole(t, deal().Plays("1 play He/He").Record()).Slips
	want := Choice{Move: "swap Di/Sp", Chance: 1, Message: game.Message{
		Key: "nockwood.swapped", Args: `{"who":{"seat":1},"card":{"cards":["Di/Sp"]},"top":{"cards":["He/Di"]}}`, Text: "{1} swapped [Di/Sp] for [He/Di].",
	}}
	if len(slips) != 1 || slips[0].Better != want || slips[0].Played.Move != "play He/He" || slips[0].At != 0 || slips[0].Seat != 1 {
		t.Errorf("got %+v", slips)
	}
	if slips := whole(t, deal().Plays("1 swap Di/Sp").Record()).Slips; len(slips) > 0 {
		t.Errorf("the winning move is blamed: %+v", slips)
	}
}

func TestAMoveIsJudgedWithoutTheCardsItsPlayerCouldNotSee(t *testing.T) {
	review := func(stock, other string) Part {
		return whole(t, gametest.Deal(t, quick(nockwood.Game), "", stock, fiveHearts, other).Plays("1 swap He/He").Record())
	}
	safe := review("Sp/Di Fl/Co", noHearts)
	doomed := review("Sp/Di He/Di", "Di/He Di/Co Di/Di Di/Sh Di/Fl Co/Co")
	if len(safe.Slips) != 1 || !reflect.DeepEqual(safe.Slips, doomed.Slips) {
		t.Errorf("hidden cards changed the verdict:\n%+v\n%+v", safe.Slips, doomed.Slips)
	}
	if slices.Equal(safe.Chances[0], doomed.Chances[0]) {
		t.Errorf("the graph ignores the other hand: %v", safe.Chances[0])
	}
}

func TestAChoiceNamesTheCardGivenButNotTheCardDrawn(t *testing.T) {
	deal := func() *gametest.Example {
		return gametest.Deal(t, forcemajeure.Game, "hand=3 fouls=strict free-draw=on", "LN1 DB", "MN1 MP1 MF4", "HP1 HN3 HP4")
	}
	for want, c := range map[game.Phrase]struct {
		example *gametest.Example
		move    string
	}{
		"{1} gave [MF4] to {2}.":                 {deal().Plays("1 play MN1 1", "2 early"), "give MF4"},
		"{1} ended the turn.":                    {deal().Plays("1 play MN1 1"), "end"},
		"{1} took a card instead of discarding.": {deal(), "take"},
	} {
		m, err := forcemajeure.Game.ParseMove(1, c.move)
		if got := game.Phrase(tell(c.example.Setup().Game, c.example.Position(), m).Text); err != nil || got != want {
			t.Errorf("%s is told as %q (%v), not %q", c.move, got, err, want)
		}
	}
}

func TestTheGraphDoesNotKnowTheOrderOfTheStock(t *testing.T) {
	chance := func(stock string) float64 {
		return whole(t, gametest.Deal(t, nockwood.Game, "", stock, fiveHearts, noHearts).Record()).Chances[0][0]
	}
	if next, later := chance("Sp/Di He/Di"), chance("Sp/Di Fl/Co"); math.Abs(next-later) > 0.1 || next == 1 {
		t.Errorf("the chance is %v with the winning card on top, and %v without", next, later)
	}
}

func TestAWrittenGameIsReviewed(t *testing.T) {
	g, err := written.Compile("pick", []byte(`
game("Pick", deck="standard", players=2)
stock = pile(seen_by="nobody", holds=deck)
hand = fan(each="player", seen_by="owner")
table = pile()
def play():
    move([c for c in stock if c.name in ["2C", "AS"]], stock, hand[players[0]])
    shuffle(stock)
    c = choose(players[0], play=hand[players[0]])
    move(c, hand[players[0]], table)
    finish(players[0] if c.rank >= stock.top.rank else dealer)
`))
	if err != nil {
		t.Fatal(err)
	}
	setup, _ := g.Setup(2, nil)
	s, _ := game.NewSession(setup, game.NewRand(1))
	if _, err := s.Play(s.Moves()[0]); err != nil {
		t.Fatal(err)
	}
	part := whole(t, s.Record())
	if len(part.Slips) != 1 || part.Slips[0].Played.Text != "{1} played [2C]." ||
		part.Slips[0].Better.Move != "play AS" || part.Slips[0].Better.Text != "{1} played [AS]." || part.Slips[0].Better.Chance != 1 {
		t.Fatalf("the slips are %+v", part.Slips)
	}
	// The two wins only if the stock has one of the three others on top, which the graph must not know.
	if two, start := part.Slips[0].Played.Chance, part.Chances[0][0]; two < 0.03 || two > 0.09 || start <= 0.4 || start > 0.65 {
		t.Errorf("the two has a chance of %v, and the seat one of %v before it chooses", two, start)
	}
}

func TestPartsAddUpToTheWhole(t *testing.T) {
	for _, g := range library.BuiltIn() {
		record := botGame(t, quick(g), game.Options{"turn-limit": "12"}, 0, "easy", "random", "easy")
		joined := Part{Slips: []Slip{}, Calls: []Call{}}
		for from := 0; from > 0 || joined.Chances == nil; {
			part, err := From(t.Context(), record, from, func() bool { return true })
			if err != nil {
				t.Fatal(err)
			}
			joined.Chances, from = append(joined.Chances, part.Chances...), part.Next
			joined.Slips, joined.Calls = append(joined.Slips, part.Slips...), append(joined.Calls, part.Calls...)
		}
		if len(joined.Chances) != len(record.Moves)+1 || !reflect.DeepEqual(joined, whole(t, record)) {
			t.Errorf("%s: the parts differ from the whole", g.Name)
		}
	}
}

func TestChancesSumToOneAndEndWithTheWinner(t *testing.T) {
	// With strict fouls, a playout that never announced its last card could never win.
	record := botGame(t, quick(forcemajeure.Game), game.Options{"fouls": "strict"}, 0, "easy", "easy")
	graph := whole(t, record).Chances
	for at, chances := range graph {
		if sum := chances[0] + chances[1]; math.Abs(sum-1) > 0.02 {
			t.Fatalf("position %d has the chances %v", at, chances)
		}
	}
	if winner := record.Moves[len(record.Moves)-1].Move.Seat(); graph[len(graph)-1][winner-1] != 1 {
		t.Errorf("seat %d won, but the graph ends at %v", winner, graph[len(graph)-1])
	}
}

func TestARaceIsToldByItsCalls(t *testing.T) {
	part := whole(t, gametest.Deal(t, focus.Game, "", "", "LF2 HF3 HF1", "MF1 LF4 MF4").
		Plays("1 flip", "2 flip", "1 call low", "1 flip", "2 flip", "1 call high").Record())
	if want := []Call{{3, 1, Right}, {4, 1, Missed}, {4, 2, Missed}, {6, 1, Wrong}}; !slices.Equal(part.Calls, want) {
		t.Errorf("got %+v", part.Calls)
	}
}

func TestARaceFavoursWhoeverNeedsOneSolid(t *testing.T) {
	graph := whole(t, gametest.Deal(t, focus.Game, "", "", "LF2 HF3", "MF1 LF4").
		Plays("1 flip", "2 flip", "1 call low", "1 flip", "1 call mid").Record()).Chances
	if even, ahead := graph[0][0], graph[5][0]; math.Abs(even-0.5) > 0.06 || ahead < 0.56 {
		t.Errorf("seat 1's chance went from %v to %v", even, ahead)
	}
}

func TestAReviewThatIsCutShortIsNoReview(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	record := botGame(t, nockwood.Game, nil, 0, "easy", "easy")
	if _, err := From(ctx, record, 0, func() bool { return true }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkReview reviews one game an iteration, between two bots of a level.
// Slips found in the hard bot's own games are false alarms.
func BenchmarkReview(b *testing.B) {
	for _, g := range library.BuiltIn() {
		if g.RealTime != nil {
			continue
		}
		for _, level := range []string{"easy", "hard"} {
			b.Run(g.Name+"/"+level, func(b *testing.B) {
				var games, moves, slips float64
				for ; b.Loop(); games++ {
					b.StopTimer()
					record := botGame(b, g, nil, 2*int(games), level, level)
					b.StartTimer()
					moves, slips = moves+float64(len(record.Moves)), slips+float64(len(whole(b, record).Slips))
				}
				b.ReportMetric(moves/games, "moves/game")
				b.ReportMetric(slips/games, "slips/game")
			})
		}
	}
}

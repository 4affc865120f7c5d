package guess_test

import (
	"encoding/json"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/games"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// named returns a game of testdata, or else a shipped one.
func named(name string) *game.Game {
	source, err := os.ReadFile("testdata/" + name + ".game")
	if err != nil {
		source = must(games.Files.ReadFile(name + ".game"))
	}
	return must(written.Compile(name, source))
}

func shipped() (names []string) {
	for _, file := range must(fs.Glob(games.Files, "*.game")) {
		names = append(names, strings.TrimSuffix(file, ".game"))
	}
	return names
}

func fewest(g *game.Game) game.Setup { return must(g.Setup(g.PlayerCounts()[0], nil)) }

// A history is a game of random moves, with all that each seat has been told.
type history struct {
	*game.Session
	events [game.MaxPlayers + 1][]game.Event
	r      *game.Rand
}

func deal(setup game.Setup, seed uint64) *history {
	s, log := game.NewSession(setup, game.NewRand(seed))
	h := &history{Session: s, r: game.NewRand(seed, 1)}
	h.note(log)
	return h
}

func (h *history) note(log game.Log) {
	for seat := range game.Table(h.Setup().Players).All() {
		h.events[seat] = append(h.events[seat], log.For(seat)...)
	}
}

func (h *history) play(m game.Move) { h.note(must(h.Play(m))) }

func (h *history) step() game.Move {
	moves := game.Due(h.Moves())
	m := moves[h.r.IntN(len(moves))]
	h.play(m)
	return m
}

// guesser is that of the seat whose turn it is, made afresh as a table's is.
func (h *history) guesser() func(*game.Rand) game.Position {
	k := h.Setup().Game.Know(h.Setup(), h.Turn())
	for _, e := range h.events[h.Turn()] {
		k.Observe(e)
	}
	return k.Guesser(h.View(h.Turn()))
}

func isExact(guess game.Position) bool { return guess.(interface{ Exact() bool }).Exact() }

func cardsAt(p game.Position, place string) []string {
	zones := p.Zones()
	return standard.Names(zones[slices.IndexFunc(zones, func(z game.Zone) bool { return z.Name == place })].Cards)
}

var standard = named("hearts").Deck

func TestGuessesAreExactAndLookLikeTheGame(t *testing.T) {
	for _, name := range append(shipped(), "secret", "sealed", "sleight") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, made, exact := named(name), 0, 0
			for seed := uint64(0); made < 24; seed++ {
				h := deal(must(g.Setup(g.Players[int(seed)%len(g.Players)], nil)), seed)
				for ; !h.Result().Over() && h.Step() < 150; h.step() {
					if h.r.IntN(4+h.Step()/2) > 0 {
						continue
					}
					guesser := h.guesser()
					for range 3 {
						guess := guesser(h.r)
						if made++; !isExact(guess) {
							continue
						}
						exact++
						if got, want := string(must(json.Marshal(guess.View(h.Turn())))), string(must(json.Marshal(h.View(h.Turn())))); got != want {
							t.Fatalf("after\n%s\nan exact guess shows\n%s\nand the game\n%s", h.Record(), got, want)
						}
					}
				}
			}
			if exact < made*9/10 {
				t.Errorf("only %d of %d guesses were exact", exact, made)
			}
		})
	}
}

func TestHardGamesToGuessKeepTheContract(t *testing.T) {
	for _, name := range []string{"secret", "sealed", "sleight"} {
		if err := (gametest.Suite{Game: named(name)}).Check(t.Context(), 300); err != nil {
			t.Error(name, err)
		}
	}
}

func TestTheNearestGuessHasTheSeatsTurnMovesAndCards(t *testing.T) {
	for seed := range uint64(2) {
		for h := deal(fewest(named("needle")), seed); !h.Result().Over(); h.step() {
			guess := h.guesser()(h.r)
			if isExact(guess) {
				t.Fatal("the guess claims to be exact")
			}
			if guess.Turn() != h.Turn() || !slices.Equal(guess.Moves(nil), h.Moves()) {
				t.Fatalf("the guess has seat %d to make one of %v, and the game seat %d and %v", guess.Turn(), guess.Moves(nil), h.Turn(), h.Moves())
			}
			var all []game.Card
			for i, zone := range h.Position().Zones() {
				guessed := guess.Zones()[i].Cards
				if all = append(all, guessed...); len(guessed) != len(zone.Cards) || zone.SeenBy.Has(h.Turn()) && !slices.Equal(guessed, zone.Cards) {
					t.Fatalf("%s is %v, and in the guess %v", zone.Name, zone.Cards, guessed)
				}
			}
			if slices.Sort(all); len(slices.Compact(all)) != 52 {
				t.Fatalf("the guess has the cards %v", all)
			}
		}
	}
}

func TestGuessesRememberWhoCouldNotFollowSuitAndWhatWasPassed(t *testing.T) {
	setup, voidsSeen, giftsSeen := fewest(named("hearts")), 0, 0
	for seed := range uint64(3) {
		h := deal(setup, seed)
		var void [5]string
		var gifts [5][]string
		for !h.Result().Over() {
			seat, trick := h.Turn(), cardsAt(h.Position(), "trick")
			if h.Step() > 0 && h.Step()%3 == 0 {
				guesser, left := h.guesser(), seat%4+1
				for range 4 {
					guess := guesser(h.r)
					for other := range game.Table(4).All() {
						voidsSeen += len(void[other])
						if hand := standard.Names(guess.Hand(other)); slices.ContainsFunc(hand, func(c string) bool { return strings.Contains(void[other], c[1:]) }) {
							t.Fatalf("seat %d has no %s, but seat %d guesses %v after\n%s", other, void[other], seat, hand, h.Record())
						}
					}
					for _, c := range gifts[seat] {
						held := slices.Contains(standard.Names(h.Position().Hand(left)), c)
						if giftsSeen++; held != slices.Contains(standard.Names(guess.Hand(left)), c) {
							t.Fatalf("seat %d has lost track of the %s that it passed, after\n%s", seat, c, h.Record())
						}
					}
				}
			}
			words := strings.Fields(setup.Game.FormatMove(h.step()))
			if words[0] == "give" {
				gifts[seat] = words[1:]
			} else if len(trick) > 0 && words[1][1] != trick[0][1] {
				void[seat] += trick[0][1:]
			}
		}
	}
	if voidsSeen == 0 || giftsSeen == 0 {
		t.Errorf("%d voids and %d gifts were checked", voidsSeen, giftsSeen)
	}
}

func TestGuessesRememberWhatWasShown(t *testing.T) {
	setup := fewest(named("sleight"))
	h := deal(setup, 1)
	for seat := range game.Table(3).All() {
		h.play(must(setup.Game.ParseMove(seat, "peek")))
	}
	guesser, stock, differed := h.guesser(), cardsAt(h.Position(), "stock"), false
	for range 30 {
		guessed := cardsAt(guesser(h.r), "stock")
		if n := len(stock); !slices.Equal(guessed[n-2:], stock[n-2:]) || guessed[0] != stock[0] {
			t.Fatalf("the stock is %v, whose ends were seen, and in a guess %v", stock, guessed)
		}
		differed = differed || !slices.Equal(guessed, stock)
	}
	if !differed {
		t.Error("every guess had the true stock")
	}
}

// In a game of few cards, every deal that agrees with what a seat saw can be counted.
func TestGuessesAreEven(t *testing.T) {
	const guesses = 3000
	g := must(written.Compile("few", []byte(`
game("Few", deck="standard", players=3)
stock = pile(seen_by="nobody", holds=[c for c in deck if c.rank > 11 and c.suit != "clubs"])
hand = fan(each="player", seen_by="owner")
trick = pile()
def play():
    shuffle(stock)
    deal(2, stock, hand)
    for p in players * 2:
        move(choose(p, play=[c for c in hand[p] if trick and c.suit == trick[0].suit] or hand[p]), hand[p], trick)
    finish([])
`)))
	for seed := range uint64(6) {
		h := deal(fewest(g), seed)
		for range 3 {
			h.step()
		}
		trick, own := cardsAt(h.Position(), "trick"), cardsAt(h.Position(), "hand.1")
		unseen := slices.DeleteFunc(strings.Fields("QD KD AD QH KH AH QS KS AS"), func(c string) bool { return slices.Contains(trick, c) || c == own[0] })
		may := func(seat int, c string) bool { return trick[seat-1][1] == trick[0][1] || c[1] != trick[0][1] }
		counts := map[string]int{}
		for _, a := range unseen {
			for _, b := range unseen {
				if a != b && may(2, a) && may(3, b) {
					counts[a+b] = 0
				}
			}
		}
		guesser, possible := h.guesser(), len(counts)
		for range guesses {
			guess := guesser(h.r)
			counts[cardsAt(guess, "hand.2")[0]+cardsAt(guess, "hand.3")[0]]++
		}
		for hands, n := range counts {
			if fair := float64(guesses) / float64(possible); len(counts) != possible || math.Abs(float64(n)-fair) > 5*math.Sqrt(fair) {
				t.Fatalf("after %v, %s came %d times, and each of %d should come %.0f: %v", trick, hands, n, possible, fair, counts)
			}
		}
	}
}

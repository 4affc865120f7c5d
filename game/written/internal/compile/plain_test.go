package compile_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/play"
)

// playAlike plays random games on the plain program, told move by move, and on the
// fast one, untold and copied at every move. It returns how many had no fault.
func playAlike(t *testing.T, rules *play.Rules, players, games, moves int) (sound int) {
	t.Helper()
	setup, err := rules.Game.Setup(players, nil)
	if err != nil {
		t.Fatal(err)
	}
	plain, _ := rules.New(setup, play.Plain)
	fast, spare := setup.Position(), setup.Position()
	for seed := range uint64(games) {
		ours, theirs, r := game.NewRand(seed), game.NewRand(seed), game.NewRand(seed, 1)
		plain.Deal(ours)
		fast.Deal(theirs)
		for range moves {
			legal := plain.Moves(nil)
			// Once both have failed, their markers and places may differ by how far each got.
			same := plain.Result().End == fast.Result().End && (plain.Fault() != nil ||
				slices.Equal(legal, fast.Moves(nil)) && plain.Result() == fast.Result() &&
					reflect.DeepEqual(plain.Zones(), fast.Zones()) && reflect.DeepEqual(plain.View(1), fast.View(1)))
			if fault := fast.(game.Faulter).Fault(); !same || strings.Contains(fmt.Sprint(plain.Fault(), fault), "Baize") {
				t.Fatalf("seed %d, move %d:\nplain %v %+v\nfast  %v %+v\n%s", seed, plain.Turns(), plain.Fault(), plain.View(1), fault, fast.View(1), rules.Game.Text)
			}
			if len(legal) == 0 {
				break
			}
			m := legal[r.IntN(len(legal))]
			plain.Tell(m, ours, new(game.Log))
			fast, spare = fast.Copy(spare), fast
			fast.Play(m, theirs)
		}
		if plain.Fault() == nil {
			sound++
		}
	}
	return sound
}

func TestWholeGamesPlayAlikeFastAndPlain(t *testing.T) {
	eachGame(func(name, source string) {
		t.Run(name, func(t *testing.T) {
			rules := rulesOf(t, source)
			for _, players := range rules.Game.PlayerCounts() {
				playAlike(t, rules, players, 2, 150)
			}
		})
	})
}

// A writer makes random conditions on a card, some of which fail now and then.
type writer struct{ *game.Rand }

func (w writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w writer) condition(card string, depth int) string {
	other := w.pick("pile_.top", "best", "hand[p][0]", "deck[20]", "pile_[0]", "best", card)
	if depth > 0 {
		a, b := w.condition(card, depth-1), w.condition(card, depth-1)
		switch w.IntN(8) {
		case 0, 1:
			return fmt.Sprintf("(%s and %s)", a, b)
		case 2, 3:
			return fmt.Sprintf("(%s or %s)", a, b)
		case 4:
			return fmt.Sprintf("(not %s)", a)
		case 5:
			return fmt.Sprintf("(%s if %s else %s)", a, w.condition(card, 0), b)
		case 6:
			inner := fmt.Sprint("x", depth)
			return fmt.Sprintf("%s(%s or %s for %s in %s)", w.pick("any", "all"), w.condition(inner, depth-1), a, inner, w.cards())
		}
	}
	return strings.NewReplacer("C", card, "O", other).Replace(w.pick(
		"C.harmony == O.harmony", "C.harmony == led", "C.rank == n", "C.rank > O.rank", "C.quadrant == 2", "C.quadrant > 2",
		"n - 3 <= C.rank < n + 4", "share_note(C, O)", "in_scale(O, C)", "C in pile_", "C not in hand[p.left]", "C in few", "C == O",
		"C is None", "open", "pile_", "n > 5", "beats(C, O)", "beats(O, C)", "worth(C) > n % 5", "worth(C)", "suit(C) == led", "C.notes",
		"led in C.harmonies", "C.name == O.name", "follows(C)", "test(lambda y: y.rank == C.rank, O)", "(C.key or led) == suit(O)",
	))
}

func (w writer) cards() string {
	return w.pick("hand[p]", "hand[p]", "pile_", "few", "few + [best]", "deck[:9]", "list(hand[p])")
}

const frame = `game("Sieve", deck="nogame", players=2)
stock = pile(seen_by="nobody", holds=%s)
hand = fan(each="player")
pile_ = pile()
led = marker("low")
open = marker(False)
found = marker([])
total = marker(0)

def beats(a, b):
    if b is None:
        return True
    if a.harmony == b.harmony:
        return a.rank == b.rank or open
    return a.harmony == led

def worth(c):
    rank = c.rank or 0
    return rank %% 4 + len(c.notes)

def suit(c):
    return c.key if open else c.harmony

def follows(c):
    return not pile_ or share_harmony(c, pile_.top)

def test(f, c):
    return c is not None and f(c)

def play():
    shuffle(stock)
    deal(9, stock, hand)
    move(1, stock, pile_)
    best, few = pile_.top, []
    while hand[dealer]:
        for p in players:
            n = len(stock) %% 3 + len(hand[p])
            found = [c for c in %s if %s]
            total += sum(worth(c) for c in hand[p] if %s) + %s(%s for c in %s)
            c = choose(p, play=hand[p])
            move(c, hand[p], pile_)
            led, open, few = c.harmony, not open, few[-3:] + [c]
            best = None if n == 3 else c
    finish([])
`

func TestConditionsOnCardsMeanTheSameAsTables(t *testing.T) {
	const texts, games = 300, 4
	sound, tables := 0, 0
	for seed := range uint64(texts) {
		w := writer{game.NewRand(seed)}
		holds := w.pick("deck", "deck * 2", "[c for c in deck if c.phase]", "[c for c in deck if c.phase][:12] * 2")
		source := fmt.Sprintf(frame, holds, w.cards(), w.condition("c", w.IntN(4)),
			w.condition("c", 1), w.pick("any", "all"), w.condition("c", 1), w.cards())
		rules := rulesOf(t, source)
		sound += playAlike(t, rules, 2, games, 100)
		setup, _ := rules.Game.Setup(2, nil)
		tables += len(setup.Position().(*play.Position).Tables)
	}
	if sound < texts*games/5 || sound > texts*games*9/10 || tables < texts {
		t.Errorf("%d games had no fault and %d tables were made, so one way or the other was hardly tried", sound, tables)
	}
}

const melds = `game("Melds", deck="standard", players=1)
stock = pile(holds=%s)
hand = fan()
found = marker(0)
def is_set(g):
    return all(c.rank == g[0].rank for c in g)
def is_run(g):
    if any(c.suit != g[0].suit for c in g):
        return False
    return g[-1].rank - g[0].rank == len(g) - 1
def is_meld(g):
    alike = is_set(g)
    if alike or is_run(g):
        return True
    return False
def play():
    shuffle(stock)
    move(%d, stock, hand)
    listed = [g for g in groups(hand, %s) if %s]
    found = len(listed)
    offer(dealer, meld=listed, pass_=True)
    finish([])
`

func TestMeldsAreThoseOfThePlainSearch(t *testing.T) {
	for _, test := range []string{
		"is_set(g)", "is_run(g)", "is_meld(g)", "not is_meld(g)", "is_set(g) or len(g) == 2", `all(c.colour == "red" for c in g)`,
		"not any(c.rank > g[0].rank + 1 for c in g) and g[0].rank > 4", "all(c.rank >= g[1].rank for c in g)", "is_set(g[1:])",
		"(is_set(g) if len(g) == 2 else is_run(g))", "any(c.rank == g[0].rank + 1 for c in g)", "all(c.rank == found + 3 for c in g)",
	} {
		for _, holds := range []string{"deck[:22]", "deck[8:18] * 2"} {
			if playAlike(t, rulesOf(t, fmt.Sprintf(melds, holds, 11, "2, 4", test)), 1, 4, 2) == 0 {
				t.Errorf("every game with %s had a fault", test)
			}
		}
	}
}

func TestMeldsDoNotCostASearchOfEverySubset(t *testing.T) {
	// There are six million selections, which is far more than a move may list.
	setup, _ := rulesOf(t, fmt.Sprintf(melds, "deck", 30, "3, 8", "is_meld(g)")).Game.Setup(1, nil)
	p := setup.Position().(*play.Position)
	if p.Deal(game.NewRand(1)); p.Fault() != nil || len(p.Moves(nil)) < 5 || p.Steps() > machine.MaxSteps/10 {
		t.Errorf("%d moves took %d steps: %v", len(p.Moves(nil)), p.Steps(), p.Fault())
	}
}

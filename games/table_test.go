package games_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

// A table is a game with prepared cards.
type table struct {
	*testing.T
	*game.Session
	game *game.Game
	log  []game.Event
}

// stacked puts some cards on top at every shuffle, and the rest below them in deck order.
type stacked []game.Card

func (top stacked) Shuffle(cards []game.Card) {
	rest := slices.DeleteFunc(slices.Sorted(slices.Values(cards)), func(c game.Card) bool { return slices.Contains(top, c) })
	copy(cards, slices.Concat(top, rest))
}

// deal starts a shipped game with those hands, and next on top of the stock.
func deal(t *testing.T, name string, options game.Options, next string, hands ...string) *table {
	g := shipped(name)
	var names []string
	for i := range strings.Fields(hands[0]) {
		for _, hand := range hands {
			names = append(names, strings.Fields(hand)[i])
		}
	}
	var top stacked
	for _, name := range append(names, strings.Fields(next)...) {
		top = append(top, must(g.Deck.Parse(name)))
	}
	return sit(t, must(g.Setup(len(hands), options)), top)
}

// scene plays some lines in place of a shipped game's play(). In them, A, B and so on are
// the players, and put(PLACE, NAMES) takes cards from the stock.
func scene(t *testing.T, name string, players int, lines ...string) *table {
	text := strings.Replace(source(name), "def play():", "def whole_game():", 1) + `
def put(place, names):
    move([c for name in names for c in deck if c.name == name], stock, place)

def play():
    A, B, C, D = (players * 4)[:4]
    ` + strings.Join(lines, "\n    ") + "\n    finish([])\n"
	return sit(t, must(must(written.Compile(name, []byte(text))).Setup(players, nil)), stacked{})
}

func put(place, cards string) string {
	var names []string
	for name := range strings.FieldsSeq(cards) {
		names = append(names, fmt.Sprintf("%q", name))
	}
	return fmt.Sprintf("put(%s, [%s])", place, strings.Join(names, ", "))
}

func sit(t *testing.T, setup game.Setup, shuffler game.Shuffler) *table {
	s, log := game.NewSession(setup, shuffler)
	return &table{t, s, setup.Game, log.For(game.Nobody)}
}

// play makes moves such as "1 play AS", parted by commas.
func (t *table) play(moves string) {
	t.Helper()
	for line := range strings.SplitSeq(moves, ", ") {
		log, err := t.Play(must(t.game.ParseMove(game.Seat(line[0]-'0'), line[2:])))
		if err != nil {
			t.Fatalf("%s: %v The moves are %q.", line, err, t.Snapshot().Legal)
		}
		t.log = append(t.log, log.For(game.Nobody)...)
	}
}

// playOn makes the first legal move for as long as a condition holds.
func (t *table) playOn(while func() bool) {
	for !t.Result().Over() && while() {
		t.play(t.game.FormatLine(t.Moves()[0]))
	}
}

func always() bool { return true }

// offers checks all the legal moves that have a verb, by what follows it.
func (t *table) offers(verb string, want ...string) {
	t.Helper()
	var got []string
	for _, m := range t.Moves() {
		if word, rest, _ := strings.Cut(t.game.FormatMove(m), " "); word == verb {
			got = append(got, rest)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("%s: got %q, want %q", verb, got, want)
	}
}

func (t *table) holds(place, want string) {
	t.Helper()
	if got := strings.Join(t.Snapshot().Places[place], " "); got != want {
		t.Errorf("%s holds %q, want %q", place, got, want)
	}
}

// marks checks a marker's values, by seat or team.
func (t *table) marks(name, want string) {
	t.Helper()
	if err := t.Position().(game.Faulter).Fault(); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(marked(t.Position(), name), " "); got != want {
		t.Errorf("%s is %q, want %q", name, got, want)
	}
}

func marked(p game.Position, name string) (values []string) {
	for _, marker := range p.View(game.Nobody).(written.View).Markers {
		if marker.Name == name {
			values = append(values, string(marker.Text))
		}
	}
	return values
}

// told reports whether a spectator has read those words.
func (t *table) told(words string) bool {
	return slices.ContainsFunc(t.log, func(e game.Event) bool { return strings.Contains(string(e.Text), words) })
}

func (t *table) tells(words string) {
	t.Helper()
	if !t.told(words) {
		t.Errorf("the log lacks %q: %v", words, t.log)
	}
}

func (t *table) waitsFor(seat game.Seat) {
	t.Helper()
	if t.Turn() != seat {
		t.Errorf("seat %d is due, want %d", t.Turn(), seat)
	}
}

func (t *table) wonBy(seats ...game.Seat) {
	t.Helper()
	if r := t.Result(); !r.Over() || r.Winners != game.SeatsOf(seats...) || r.End == game.Faulted.Name {
		t.Errorf("the result is %+v, want the winners %v", r, seats)
	}
}

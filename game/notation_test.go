package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
)

var typedMoves = []struct{ game, typed, want string }{
	{"force-majeure", "  PLAY\tln1h,\u00a002 ", "play LN1 2"},
	{"force-majeure", "chord HN1 LN1 MN1 1", "chord LN1 HN1 MN1 1"},
	{"force-majeure", "split lm/ MT2", `split LM\ MT2`},
	{"force-majeure", "join db MT2", "join DB MT2"},
	{"force-majeure", "join LS LT2 2 1", "join LS LT2 2 1"},
	{"force-majeure", "play LN1 0", `PILE must be a number from 1 to 4095, not "0"`},
	{"force-majeure", "play LN1M 1", "LN1 has the Key HIGH"},
	{"force-majeure", "join LS", `COVER is missing: write "join CARD COVER [KEEP] [UNDER]"`},
	{"nomino", "Place LT2 C3 Turned", "place LT2 c3 turned"},
	{"nomino", "place LT2 c3 turn", `did you mean "turned"?`},
	{"nomino", "stock a27", `"a27" is not a cell`},
	{"focus", "Call HIGH", "call high"},
	{"focus", "call pink", "choose from low, mid or high"},
	{"nockwood", "swap di/co", "swap Di/Co"},
	{"nockwood", "knock", "choose from play, swap or out"},
	{"nockwood", " ", "the move is missing"},
}

func TestMovesAsTheyAreTyped(t *testing.T) {
	for _, c := range typedMoves {
		g := must(game.Find(catalog.Games(), c.game))
		if m, err := g.ParseMove(2, c.typed); err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got the error %q, want %q", c.typed, err, c.want)
		} else if err == nil && g.FormatLine(m) != "2 "+c.want {
			t.Errorf("%q: got %q, want %q", c.typed, g.FormatLine(m), c.want)
		}
	}
}

// A move that parses has one written form, and the rules can judge it.
func FuzzMoves(f *testing.F) {
	for _, c := range typedMoves {
		f.Add(c.typed)
	}
	var sessions []*game.Session
	for _, g := range catalog.Games() {
		record := randomRecord(g, 2)
		for n := range min(len(record.Moves), 10) {
			start := record
			start.Moves = record.Moves[:n]
			sessions = append(sessions, must(start.Replay(nil)))
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, s := range sessions {
			g := s.Setup().Game
			m, err := g.ParseMove(s.Turn(), typed)
			if err != nil {
				continue
			}
			if back, err := g.ParseMove(m.Seat(), g.FormatMove(m)); back != m {
				t.Fatalf("%s: %q does not read back: %v", g.Name, g.FormatMove(m), err)
			}
			if err := s.Check(m); (err == nil) != slices.Contains(s.Moves(), m) {
				t.Fatalf("%s: Moves and Check disagree on %q: %v", g.Name, typed, err)
			}
		}
	})
}

func FuzzCards(f *testing.F) {
	for _, word := range []string{"LN1", "ln1h", "LN1M", `LM\`, "hl/", "MH", "DB", "T1", "Di/Co", "SIGIL", "", "ſ"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		for _, g := range catalog.Games() {
			c, err := g.Deck.Parse(word)
			if err != nil {
				if len(err.Error()) > 400 {
					t.Fatalf("the error is too long to read: %v", err)
				}
				continue
			}
			if back, err := g.Deck.Parse(g.Deck.Format(c)); back != c || err != nil {
				t.Fatalf("%q is card %d, which reads back as %d, %v", word, c, back, err)
			}
		}
	})
}

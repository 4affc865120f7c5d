package games_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
)

// builtInNotation turns a written game's move into the Go game's.
var builtInNotation = strings.NewReplacer("discard.", "", "join-all", "join", "table.", "", " upright", "")

// alike gives the same order to the same cards, however they lay before.
type alike struct{ *game.Rand }

func (a alike) Shuffle(cards []game.Card) {
	slices.Sort(cards)
	a.Rand.Shuffle(cards)
}

func TestTheDesignersGamesAgreeWithTheBuiltInOnes(t *testing.T) {
	for _, c := range []struct {
		name    string
		options game.Options
		games   int
		// seen has the verbs and endings that the games must reach between them.
		seen string
	}{
		{"nockwood", nil, 8, "play swap out last-standing"},
		{"nockwood", game.Options{"hand": "4"}, 40, "set"},
		{"force-majeure", nil, 350, "play chord split join join-all draw end out"},
		{"nomino", nil, 140, "stock start place replace draw pass end out blocked"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			text, builtIn, seen := shipped(c.name), must(game.Find(catalog.Games(), c.name)), map[string]int{}
			for seed := range c.games {
				players := text.Players[seed%len(text.Players)]
				ours, theirs := must(text.Setup(players, c.options)), must(builtIn.Setup(players, c.options))
				ours.Dealer = game.Seat(seed/len(text.Players)%players + 1)
				theirs.Dealer, theirs.Options[game.TurnLimit.Name] = ours.Dealer, ours.Options[game.TurnLimit.Name]
				playBoth(t, ours, theirs, uint64(seed), seen)
			}
			t.Log(seen)
			for word := range strings.FieldsSeq(c.seen) {
				if seen[word] == 0 {
					t.Errorf("no game came to %q", word)
				}
			}
		})
	}
}

func playBoth(t *testing.T, ours, theirs game.Setup, seed uint64, seen map[string]int) {
	text, _ := game.NewSession(ours, alike{game.NewRand(seed)})
	builtIn, _ := game.NewSession(theirs, alike{game.NewRand(seed)})
	for r := game.NewRand(seed, 1); ; {
		seen["positions"]++
		if got, want := inCommon(text), inCommon(builtIn); !reflect.DeepEqual(got, want) {
			t.Fatalf("after\n%s\n got %v\nwant %v", builtIn.Record(), got, want)
		}
		if builtIn.Result().Over() {
			seen[builtIn.Result().End]++
			return
		}
		m := text.Moves()[r.IntN(len(text.Moves()))]
		words := ours.Game.FormatMove(m)
		seen[strings.Fields(words)[0]]++
		must(text.Play(m))
		must(builtIn.Play(must(theirs.Game.ParseMove(m.Seat(), builtInNotation.Replace(words)))))
	}
}

type common struct {
	legal   []string
	hands   [][]game.Card
	winners game.Seats
	points  int
	over    bool
}

func inCommon(s *game.Session) common {
	r := s.Result()
	c := common{winners: r.Winners, points: r.Points, over: r.Over()}
	for _, score := range r.Scores.List() {
		c.points += score
	}
	for _, m := range s.Moves() {
		c.legal = append(c.legal, builtInNotation.Replace(s.Setup().Game.FormatLine(m)))
	}
	slices.Sort(c.legal)
	for seat := range game.Table(s.Setup().Players).All() {
		c.hands = append(c.hands, append([]game.Card{}, s.Position().Hand(seat)...))
	}
	return c
}

func TestNockwoodCanBeWonByTheDeal(t *testing.T) {
	deal(t, "nockwood", nil, "", "He/He He/Co He/Di He/Sh He/Sp Co/He", "Fl/He Fl/Co Fl/Di Fl/Sh Fl/Sp Fl/Fl").wonBy(2)
}

// Random games do not get this far.
func TestForceMajeurePassesWithNothingToDraw(t *testing.T) {
	g := scene(t, "force-majeure", 2, put("discard[0]", "LN1 LN2"), put("hand[A]", "MN3 MN4"), "move_all(stock, hand[B])", "score[A] = turn(A)")
	g.play("1 draw")
	g.holds("hand.1", "LN1 MN3 MN4")
	g.play("1 pass")
	g.marks("score", "1 0")
}

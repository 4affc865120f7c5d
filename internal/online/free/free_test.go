package free

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/online/wire"
)

func TestAnyStepIsReadFromOnePageOfTheLog(t *testing.T) {
	s, r := sit(t, map[string]string{"deck": "standard", "decks": "2"}, wire.FreeLayout{}, 1), game.NewRand(1)
	for s.Step < 2*PageSteps+5 {
		if actor := game.Seat(1 + r.IntN(3)); s.try(actor, anyAction(r, s.Table, actor)) != nil {
			continue
		}
		from, to := Page(s.Step, len(s.log))
		page, err := Read(s.log[from:to])
		if err != nil || Steps(len(s.log)) != s.Step || len(page) > PageSteps+1 || !bytes.Equal(encode(page[len(page)-1]), encode(s.Table)) {
			t.Fatalf("step %d is not read back from entries %d to %d: %v", s.Step, from, to, err)
		}
	}
}

func TestPilesAreWorkedAsByHand(t *testing.T) {
	layout := wire.FreeLayout{Piles: []wire.FreePile{{Cards: []string{"4C", "2C", "3C"}}, {Cards: []string{"5C"}, X: middle}}}
	whole := func(pile int) []wire.FreePick { return []wire.FreePick{{Pile: pile}} }
	for want, a := range map[string]wire.FreeAction{
		"3C 2C 4C":        {Do: "flip", Picks: whole(1)},
		"+4C 2C +3C":      {Do: "flip", Picks: []wire.FreePick{{Pile: 1, Cards: []int{1}}}},
		"+2C +3C +4C":     {Do: "sort", Pile: 1},
		"+4C":             {Do: "draw", Pile: 1, Count: 2},
		"+4C +2C +3C +5C": {Do: "move", Picks: whole(2), Pile: 1},
		"5C +4C +2C +3C":  {Do: "move", Picks: whole(2), Pile: 1, Under: true, Face: "down"},
		"+3C":             {Do: "gather", What: "covered", Pile: 3},
	} {
		s := sit(t, map[string]string{"deck": "standard"}, layout, 1)
		s.do(1, a)
		var got []string
		for _, c := range s.Piles[s.indexOf(1)].Cards {
			got = append(got, string(c))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%+v leaves %v, not %s", a, got, want)
		}
	}
}

func TestASetUpsFaceDownCardsAreDealtAnew(t *testing.T) {
	layout := wire.FreeLayout{Piles: []wire.FreePile{{Cards: []string{"", "", "LN1"}}, {Cards: []string{""}}}}
	one, other := sit(t, nil, layout, 1), sit(t, nil, layout, 2)
	if !bytes.Equal(encode(one.view(1)), encode(other.view(1))) || slices.Equal(one.Piles[0].Cards, other.Piles[0].Cards) ||
		len(one.Piles[0].Cards) != 54 || !slices.Equal(one.allFaces(), one.Deck.faces()) {
		t.Errorf("two tables are %v and %v", one.Piles, other.Piles)
	}
}

func TestABadDeckOrSetUpIsNamed(t *testing.T) {
	for cause, c := range map[string]struct {
		option, value string
		cards         []string
	}{
		"no deck “tarot”":     {"deck", "tarot", nil},
		"1 to 4 decks":        {"decks", "five", nil},
		"no option “jokers”":  {"jokers", "2", nil},
		"no card “AS”":        {"without", "ln1, AS", nil},
		"“LN1”, or not so":    {"decks", "1", []string{"LN1", "LN1"}},
		"more cards than its": {"decks", "1", make([]string, 56)},
		"with no cards":       {"decks", "1", nil},
	} {
		deck, err := DeckOf(map[string]string{c.option: c.value})
		if err == nil {
			_, _, err = New(deck, wire.FreeLayout{Piles: []wire.FreePile{{Cards: c.cards}}}, game.NewRand(1))
		}
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

func TestAnyTableIsWrittenAsAGameThatPlays(t *testing.T) {
	for seed, options := range []map[string]string{
		{}, {"without": "DB,LM\\", "decks": "2"}, {"deck": "nockwood"}, {"deck": "nockwood", "without": "Sigil,He/He"},
		{"deck": "standard", "decks": "4"}, {"deck": "standard", "without": "Joker,2C"},
	} {
		s, r := sit(t, options, wire.FreeLayout{}, 1), game.NewRand(uint64(seed))
		s.do(1, wire.FreeAction{Do: "note", Rule: &wire.FreeRule{Text: `Say """ and \`}})
		for _, name := range []string{"Stock", "捨て札", `"hand" \`, "play", "7"} {
			s.do(1, wire.FreeAction{Do: "area", Area: &wire.FreeArea{Name: name, X: r.IntN(size), Y: r.IntN(size)}})
		}
		for round := range 12 {
			text := s.GameText()
			g, err := written.Compile("", []byte(text))
			if err != nil {
				t.Fatalf("%v in\n%s", err, text)
			}
			setup, err := g.Setup(slices.Max(g.PlayerCounts()), nil)
			if err != nil {
				t.Fatal(err)
			}
			session, _ := game.NewSession(setup, r)
			if fault := session.Position().(game.Faulter).Fault(); fault != nil || !strings.Contains(string(g.Rulebook[0].Text), `Say """ and \`) {
				t.Fatalf("round %d: %v, with the rules %v, in\n%s", round, fault, g.Rulebook, text)
			}
			for range 15 {
				_ = s.try(1, anyAction(r, s.Table, 1))
			}
		}
	}
}

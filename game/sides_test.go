package game_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

func TestPayoffsAndTheirWords(t *testing.T) {
	for _, c := range []struct {
		players, teams int
		end            string
		winners        []game.Seat
		payoffs        []float64
		words          game.Phrase
	}{
		{3, 0, "out", []game.Seat{1, 3}, []float64{.5, 0, .5}, "{1} and {3} shared the win."},
		{3, 0, "left", []game.Seat{1, 3}, []float64{.5, 0, .5}, "{2} lost: cards were left."},
		{4, 2, "out", []game.Seat{2, 4}, []float64{0, 1, 0, 1}, "{2} and {4} won."},
		{4, 2, "out", []game.Seat{1, 2, 3, 4}, []float64{.5, .5, .5, .5}, "{1}, {2}, {3} and {4} shared the win."},
		{2, 1, "out", []game.Seat{1, 2}, []float64{1, 1}, "{1} and {2} won."},
		{2, 1, "out", nil, []float64{0, 0}, "{1} and {2} lost."},
		{1, 0, "out", nil, []float64{0}, "{1} lost."},
		{1, 0, "turn-limit", nil, []float64{0}, "Nobody won: the turn limit was reached."},
	} {
		s := game.Setup{Players: c.players, Game: &game.Game{
			Teams: func(int) int { return c.teams },
			Ends:  []game.End{{Name: "out"}, {Name: "left", Text: "cards were left", Loss: true}, game.OutOfTurns},
		}}
		r := game.Result{End: c.end, Winners: game.SeatsOf(c.winners...)}
		var payoffs []float64
		for seat := range game.Table(c.players).All() {
			payoffs = append(payoffs, s.Payoff(r, seat))
		}
		if !slices.Equal(payoffs, c.payoffs) || s.Describe(r) != c.words {
			t.Errorf("%+v: got %v and %q", c, payoffs, string(s.Describe(r)))
		}
	}
}

func TestScoresAreInAResultOnlyWhereAGameKeepsThem(t *testing.T) {
	for want, r := range map[string]game.Result{
		`{"end":"out","winners":[1],"points":0}`:                 {End: "out", Winners: 2},
		`{"end":"out","winners":[1],"points":0,"scores":[0,-3]}`: {End: "out", Winners: 2, Scores: game.ScoresOf(0, -3)},
	} {
		var back game.Result
		if got := must(json.Marshal(r)); string(got) != want || json.Unmarshal(got, &back) != nil || back != r {
			t.Errorf("got %s and %+v, want %s", got, back, want)
		}
	}
}

func TestAGameSaysHowManyItIsFor(t *testing.T) {
	for want, players := range map[string][]int{"1 player": {1}, "2 or 3 players": {2, 3}, "2, 4 or 6 players": {2, 4, 6}, "2 to 8 players": nil} {
		g := game.Game{Title: "It", Players: players}
		if _, err := g.Setup(9, nil); err == nil || err.Error() != "It is for "+want+", not 9" {
			t.Errorf("%v: %v", players, err)
		}
	}
}

func TestARecordKeepsWhoPlayed(t *testing.T) {
	s, _ := game.NewSession(setupOf("nockwood", 2, ""), game.NewRand())
	must(s.Play(s.Moves()[0]))
	const name = "\"Wren\", #1\n2 draw"
	s.HandOver(2, "South")
	s.HandOver(2, name)
	must(s.Play(s.Moves()[0]))
	file := s.Record().String()
	if again, err := replay(file); again != file || !strings.HasPrefix(file, "version: 1\n") {
		t.Fatalf("%q came back as %q, %v", file, again, err)
	}
	record := must(game.ParseRecords(file, []*game.Game{s.Setup().Game}))[0]
	if got := []string{record.NameAt(2, 1), record.NameAt(2, 2), record.NameAt(1, 2)}; !slices.Equal(got, []string{"Seat 2", name, "Seat 1"}) {
		t.Errorf("got %q", got)
	}
}

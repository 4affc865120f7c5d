package game_test

import (
	"encoding/json"
	"testing"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/forcemajeure"
)

func TestANameIsNeverReadAsAMark(t *testing.T) {
	names := game.About{Names: []string{"{2}", "[DB]"}}
	got := game.Phrase("{1} gave [LN1] to {2}; {0} {9} {1 [open").Render(names.Name, func(card string) string { return "<" + card + ">" })
	if want := "{2} gave <LN1> to [DB]; {0} {9} {1 [open"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPhrases(t *testing.T) {
	describe := func(end string, points int, winners ...game.Seat) game.Phrase {
		return forcemajeure.Game.Describe(game.Result{End: end, Winners: game.SeatsOf(winners...), Points: points})
	}
	for want, got := range map[game.Phrase]game.Phrase{
		"{1}, {3} and {8} laid [LS] [DB].":        game.Say("%s laid %s.", game.SeatsOf(8, 1, 3).Phrase(), game.Show(0, nogame.DoubleBack)),
		"{1} 7, {2} 5":                            game.BySeat([]int{7, 5}),
		"{2} won 1 point: no cards left.":         describe("out", 1, 2),
		"{2} won 12 points: no cards left.":       describe("out", 12, 2),
		"Nobody won: the turn limit was reached.": describe("turn-limit", 0),

		"{1} and {2} shared the win: everyone passed, so the lowest hand wins.": describe("blocked", 0, 1, 2),
	} {
		if got != want {
			t.Errorf("got %q, want %q", string(got), string(want))
		}
	}
}

func TestSeatsGoRoundTheTableAndThroughJSON(t *testing.T) {
	seats := game.SeatsOf(2, 5, 8)
	for from, want := range map[game.Seat]game.Seat{game.Nobody: 2, 2: 5, 6: 8, 8: 2} {
		if got := seats.After(from); got != want {
			t.Errorf("after %d comes %d, want %d", from, got, want)
		}
	}
	var back game.Seats
	if data := must(json.Marshal(seats)); string(data) != "[2,5,8]" || json.Unmarshal(data, &back) != nil || back != seats {
		t.Errorf("%s came back as %v", data, back)
	}
	for _, bad := range []string{"[9]", "[-1]", `"1"`} {
		if json.Unmarshal([]byte(bad), &back) == nil {
			t.Errorf("%s was read as seats", bad)
		}
	}
}

package cli

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/baize-cards/baize/internal/library"
)

func TestSimulatePrintsItsResults(t *testing.T) {
	args := []string{"simulate", "nockwood", "--bots", "random, medium", "--games", "101", "--rules", "sigil=wild", "--rules", "hand=5"}
	expectIn(t, succeeds(t, "", args...), "101 games", "sigil=wild decks=1 hand=5", "medium", "seat 2", "Turns: mean")
	var got struct {
		Bots, Seats []struct {
			Name     string
			WinRate  float64 `json:"win_rate"`
			Interval [2]float64
		}
		Turns struct{ Mean float64 }
		Ends  map[string]int
	}
	if err := json.Unmarshal([]byte(succeeds(t, "", append(args, "--json")...)), &got); err != nil {
		t.Fatal(err)
	}
	random, medium := got.Bots[0], got.Bots[1]
	won := float64(got.Ends["set"]+got.Ends["last-standing"]) / 101
	if medium.Name != "medium" || medium.Interval[0] < 0.5 || medium.Interval[1] < medium.WinRate || got.Turns.Mean < 5 ||
		math.Abs(random.WinRate+medium.WinRate-won) > 1e-9 || math.Abs(got.Seats[0].WinRate+got.Seats[1].WinRate-won) > 1e-9 {
		t.Errorf("got %+v", got)
	}
}

func TestBenchMeasuresEveryGame(t *testing.T) {
	var got []map[string]any
	if err := json.Unmarshal([]byte(succeeds(t, "", "bench", "--time", "1ms", "--json")), &got); err != nil || len(got) != len(library.BuiltIn()) {
		t.Fatalf("got %v, %v", got, err)
	}
	for _, key := range []string{"moves_per_second", "games_per_second", "copies_per_second", "simulations_per_second"} {
		if speed, _ := got[0][key].(float64); speed <= 0 {
			t.Errorf("%s is %v", key, got[0][key])
		}
	}
}

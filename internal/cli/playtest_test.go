package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const firstWins = `game("First", deck="standard", players=(2, 3))
size = option("size", 2, [1, 2])
def play():
    choose(players[0], pick=range(size))
    finish(players[0])
`

func saveGame(t *testing.T, name, source string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestPlaytestLeavesAPageAndRecordsThatReplay(t *testing.T) {
	t.Chdir(t.TempDir())
	saveGame(t, "first.game", firstWins)
	saveGame(t, "old.game", "game(\"First\", deck=\"standard\", players=2)\ndef play():\n    choose(dealer, pick=range(2))\n    finish(players)\n")
	record := filepath.Join("first-playtest", "seat-advantage.baize")
	expectIn(t, succeeds(t, "", "playtest", "first.game", "--effort=0.005", "--against=old.game", "--rules=size=1"),
		"1. Where you sit decides too much.", "With 3 players, seat 1 won 100%", "See: baize replay "+record, "Mended: most games have no single winner.")
	expectIn(t, succeeds(t, "", "replay", record), "won")
	page, _ := os.ReadFile(filepath.Join("first-playtest", "report.html"))
	expectIn(t, string(page), "Where you sit", "<svg")
}

func TestPlaytestAsJSON(t *testing.T) {
	t.Chdir(t.TempDir())
	saveGame(t, "first.game", strings.Replace(firstWins, "finish(players[0])", "finish(players[2])", 1))
	got := baize(t, "", "playtest", "first.game", "--effort=0.005", "--players=2", "--json")
	var report struct {
		Findings []struct {
			Kind, Record string
			Line         int
			Evidence     []struct{ Value float64 }
		}
		Tables []struct{ Players int }
	}
	if err := json.Unmarshal([]byte(got.out), &report); err != nil || got.status != exitFailed || len(report.Tables) != 1 {
		t.Fatalf("%v: %+v", err, got)
	}
	if f := report.Findings[0]; f.Kind != "fault" || f.Line != 5 || f.Record == "" || f.Evidence[0].Value != 1 {
		t.Errorf("%+v", f)
	}
	if files, _ := os.ReadDir("."); len(files) != 1 {
		t.Errorf("it left %v", files)
	}
}

func TestPlaytestRefusesWhatCannotBePlayed(t *testing.T) {
	for flag, cause := range map[string]string{
		"--players=9": "not 9", "--rules=hnad=3": `"hand"`, "--rules=hand=99": "3 to 7", "--effort=0": "--effort", "--effort=NaN": "--effort",
	} {
		got := baize(t, "", "playtest", "crazy-eights", flag)
		if expectIn(t, got.err, cause); got.status != exitUsage {
			t.Errorf("%s: %+v", flag, got)
		}
	}
}

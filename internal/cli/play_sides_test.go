package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/example/tiny"
	"github.com/baize-cards/baize/internal/library"
)

func withTinyGames(t *testing.T) {
	standard := library.Standard
	library.Standard = library.With(tiny.Games...)
	t.Cleanup(func() { library.Standard = standard })
}

func TestPlaySeatsEverySortOfGame(t *testing.T) {
	withTinyGames(t)
	for line, want := range map[string][]string{
		"tiny-patience":                       {"Tiny Patience for 1", "You won.", "Score: You 5."},
		"tiny-partners --bots easy":           {"Tiny Partners for 4", "You and Bot B played as a team.", "Score: "},
		"tiny-together":                       {"You and Bot played as a team.", "The hard bot would choose"},
		"tiny-bids --bots easy,hard --seat 2": {"Bot A chose.", "You bid Co/He.", "The bids were"},
		"tiny-shed":                           {"The easy bot would choose", " won."},
	} {
		saved := filepath.Join(t.TempDir(), "game.baize")
		out := succeeds(t, "hint\n"+strings.Repeat("1\n", 20), append(strings.Fields("play --seed 1 "+line), "--save", saved)...)
		if expectIn(t, out, want...); strings.Contains(out, "Bot A bid") || strings.Contains(out, "unfinished") {
			t.Error(out)
		}
		succeeds(t, "", "replay", saved)
	}
}

func TestSimulateSeatsEverySortOfGame(t *testing.T) {
	withTinyGames(t)
	for line, want := range map[string][]string{
		"tiny-patience":                    {"Mean score", "random"},
		"tiny-together --bots medium":      {"medium", "finished 40"},
		"tiny-partners --bots medium,easy": {"team 2", "seat 4", "Mean score"},
		"tiny-bids --json":                 {`"score": {`},
	} {
		out := succeeds(t, "", strings.Fields("simulate --games 40 "+line)...)
		expectIn(t, out, want...)
	}
	for line, want := range map[string]string{
		"tiny-partners --bots easy,easy,easy": "4 or 6 players, or for each team",
		"tiny-patience --bots easy,easy":      "1 player",
		"tiny-shed --bots hard,easy":          "use random or easy",
	} {
		expectIn(t, baize(t, "", strings.Fields("simulate "+line)...).err, want)
	}
}

func TestAProgramPlaysEverySortOfGame(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is not installed")
	}
	withTinyGames(t)
	const program = "exec:python3 ../../docs/examples/bot.py"
	for _, g := range tiny.Games {
		bots := program
		if g != tiny.Patience {
			bots += ",easy"
		}
		expectIn(t, succeeds(t, "", "simulate", g.Name, "--games", "4", "--workers", "1", "--bots", bots), "finished 4")
	}
}

package cli

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// An outcome is what a command line did.
type outcome struct {
	status   int
	out, err string
}

func baize(t *testing.T, input string, args ...string) outcome {
	t.Helper()
	var out, err strings.Builder
	status := Run(t.Context(), args, Streams{In: strings.NewReader(input), Out: &out, Err: &err})
	return outcome{status, out.String(), err.String()}
}

// succeeds returns the output of a command line that must work.
func succeeds(t *testing.T, input string, args ...string) string {
	t.Helper()
	got := baize(t, input, args...)
	if got.status != 0 {
		t.Fatalf("baize %s: %+v", args, got)
	}
	return got.out
}

func expectIn(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			t.Errorf("there is no %q in:\n%s", part, output)
		}
	}
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	for _, command := range kong.Must(&commands{}).Model.Leaves(true) {
		expectIn(t, succeeds(t, "", append(strings.Fields(command.Path()), "--help")...), "Example", "    baize "+command.Path())
	}
	expectIn(t, succeeds(t, ""), "serve", "simulate", "deck")
}

func TestMistakesGoToStandardErrorWithAStatus(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"simulat nomino", exitUsage, `did you mean "simulate"`},
		{"simulate nomino --games many", exitUsage, "--games"},
		{"simulate nomno", exitFailed, `did you mean "nomino"`},
		{"simulate nomino --games 0", exitUsage, "at least 1"},
		{"simulate nomino --bots hard", exitUsage, "2 to 8 players"},
		{"simulate nomino --bots hard,esy", exitUsage, `did you mean "easy"`},
		{"simulate nomino --rules tabel=9x9", exitUsage, `did you mean "table"`},
		{"simulate focus --bots exec:true,easy", exitUsage, "cannot play a real-time game"},
		{"simulate nomino --bots mine.py,easy", exitUsage, "write exec:"},
		{"simulate nomino --rules hand=4 --rules hand=5", exitUsage, "given twice"},
		{"simulate nomino --players 3", exitUsage, `"baize simulate --help"`},
		{"play musketeers", exitFailed, "force-majeure, with the rules musketeers=on"},
		{"deck print nogame --out mine.toml", exitUsage, "not a name for a PDF"},
		{"cards LN1 LN1 --decks 1", exitUsage, "at least 2 decks"},
		{"backup -", exitUsage, "not standard output"},
		{"lab run rulings --out cli.go", exitUsage, "takes a folder"},
		{"play focus", exitFailed, "needs a browser"},
		{"play nomino --seat 3", exitUsage, "from 1 to 2"},
		{"bench --time 0s", exitUsage, "more than 0"},
		{"deck print nogame --paper a3", exitUsage, "unknown paper"},
		{"deck export nogame --format gif --out cards", exitUsage, "png, svg or tts"},
		{"serve --lease 1ms", exitUsage, `"baize serve --help"`},
		{"serve --addr 127.0.0.1:99999", exitUsage, "HOST:PORT"},
		{"games poker", exitFailed, "force-majeure"},
		{"replay no-such.baize", exitFailed, "no-such.baize"},
	} {
		got := baize(t, "", strings.Fields(c.line)...)
		if got.status != c.status || got.out != "" || !strings.Contains(got.err, c.want) {
			t.Errorf("%s: got %+v, want status %d and %q", c.line, got, c.status, c.want)
		}
	}
}

func TestGamesAndVersion(t *testing.T) {
	expectIn(t, succeeds(t, "", "games"), "Focus! (focus)", "stagger=off", "Sam Smith", "* marks a ruling")
	expectIn(t, succeeds(t, "", "games", "Nockwood"), "swap CARD", "Shuffle the stock after")
	expectIn(t, succeeds(t, "", "games", "nomino", "--json"), `"place CARD CELL [turned]"`, `"default": "13x8"`)
	expectIn(t, succeeds(t, "", "games", "force-majeure"), "join CARD COVER [KEEP] [UNDER]")
	expectIn(t, succeeds(t, "", "--version"), "built with go1.")
	expectIn(t, succeeds(t, "", "help", "lab", "run"), "--shard")
}

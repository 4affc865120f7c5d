package cli

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const example = "../../docs/examples/force-majeure.baize"

func TestAGameInTheTerminalIsSavedAndReplays(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"force-majeure", "nockwood", "nomino"} {
		args := []string{"play", name, "--bots", "easy,medium", "--seat", "2", "--seed", "1", "--save", name}
		played := succeeds(t, strings.Repeat("1\n", 5000), args...)
		ending := played[strings.LastIndex(played, " won"):]
		expectIn(t, succeeds(t, "", "replay", name), "for 3", "Bot B dealt.", ending)
		if strings.Contains(played, "Bot A got") || strings.Contains(played, "\x1b") {
			t.Errorf("%s shows a bot's hand, or colours a pipe:\n%s", name, played)
		}
		if again := baize(t, "", args...); again.status != exitFailed || again.out != "" {
			t.Errorf("%s: a saved game was played over: %+v", name, again)
		}
	}
}

func TestTheTerminalExplainsAndKeepsAnUnfinishedGame(t *testing.T) {
	t.Chdir(t.TempDir())
	played := succeeds(t, "99\nplay ln2 1\nplya\nhint\nrules\nPlay ht1, 1\nquit\n", "play", "force-majeure", "--seed", "3", "--save", "part")
	expectIn(t, played, "Type a number from 1 to 6", "LN2 is a Square", `did you mean "play"`, "The hard bot would choose", "left unfinished")
	expectIn(t, succeeds(t, "", "replay", "part"), "You played HT1.", "The record stops here")
}

func TestTheTerminalTellsTheRulesInForce(t *testing.T) {
	expectIn(t, succeeds(t, "rules\n", "play", "force-majeure", "--rules", "musketeers=on"), "ending on a Harmonic Scale", "(Our ruling.)")
}

// A peeker reads the saved file whenever the game writes to the screen.
type peeker struct{ longest string }

func (p *peeker) Write(line []byte) (int, error) {
	saved, _ := os.ReadFile("part")
	p.longest = string(saved)
	return len(line), nil
}

func TestAGameIsSavedAsItGoes(t *testing.T) {
	t.Chdir(t.TempDir())
	var screen peeker
	Run(t.Context(), strings.Fields("play force-majeure --seed 3 --save part"), Streams{In: strings.NewReader("1\n"), Out: &screen, Err: &screen})
	expectIn(t, screen.longest, "shuffle ", "1 play HT1 1\n")
}

func readExample(t *testing.T) string {
	data, err := os.ReadFile(example)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestReplayTellsAGameHoweverItWasSaved(t *testing.T) {
	expectIn(t, succeeds(t, "", "replay", example), "North laid the Phase Chord", "South won 5 points")
	typed := strings.NewReplacer("\n", "\r\n", " ", "\t").Replace(strings.ToLower(readExample(t)))
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typed)
	positions := succeeds(t, "", "replay", "--json", example)
	if succeeds(t, saved, "replay", "--json", "-") != positions {
		t.Error("the positions differ")
	}
	expectIn(t, positions, `"result":{"end":"out","winners":[2],"points":5}`)
}

func TestReplayNamesTheLineAndTheRule(t *testing.T) {
	got := baize(t, strings.Replace(readExample(t), "2 play LF2 1", "2 play LP1 1", 1), "replay", "-")
	expectIn(t, got.err, "standard input: line 10", "LP1 is a Circle")
	if expectIn(t, got.out, "North played MF2."); got.status != exitFailed {
		t.Errorf("the status is %d", got.status)
	}
	expectIn(t, baize(t, strings.Repeat("#", 5<<20), "replay", "-").err, "limit of 4 MiB")
}

func TestNamesCannotSteerTheTerminal(t *testing.T) {
	record := strings.Replace(readExample(t), "names: North", `names: "N\x1b[2J"`, 1)
	if told := succeeds(t, record, "replay", "-"); strings.Contains(told, "\x1b") || !strings.Contains(told, "N [2J played") {
		t.Errorf("got %q", told)
	}
}

package arena

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/internal/library"
)

const asBot = "as-bot"

// TestMain lets the test binary stand in for somebody's bot.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == asBot {
		behave(os.Args[2], os.Args[3:])
		return
	}
	m.Run()
}

func behave(manner string, args []string) {
	var input io.Reader = os.Stdin
	if len(args) > 0 {
		transcript, _ := os.Create(args[0])
		input = io.TeeReader(input, transcript)
	}
	for lines := json.NewDecoder(input); ; {
		var message struct {
			Type  string
			Legal []any
		}
		if lines.Decode(&message) != nil {
			return
		}
		switch {
		case message.Legal == nil, manner == "silent":
		case strings.HasPrefix(manner, "arrays") && message.Type == "turn":
			fmt.Println(`{"arrays": true}`)
		case manner == "arrays":
			fmt.Printf("{\"action\": %v}\n", message.Legal[0])
		case manner == "arrays, badly":
			fmt.Println(`{"action": 100000}`)
		case manner == "dead":
			os.Exit(3)
		case manner == "endless":
			fmt.Print(strings.Repeat("x", 2*longestAnswer))
		case manner == "bare":
			fmt.Printf("\ufeff%s\r\n\r\n", strings.ToUpper(fmt.Sprint(message.Legal[0])))
		case manner == "proper":
			fmt.Printf("{\"move\": %q}\n", message.Legal[0])
		default:
			fmt.Println(manner)
		}
	}
}

func botThatIs(manner string) string {
	return fmt.Sprintf(`exec:"%s" %s '%s'`, os.Args[0], asBot, manner)
}

func TestAProgramHearsOnlyItsSeatsShare(t *testing.T) {
	for _, g := range library.BuiltIn() {
		if g.RealTime != nil {
			continue
		}
		path := filepath.Join(t.TempDir(), "heard.jsonl")
		a := newArena(t, g, botThatIs("proper")+" '"+path+"'", "easy")
		var seen []gametest.Seen
		a.Watch = func(p game.Position, _ game.Move, offered int) {
			if len(seen) == 0 {
				seen = append(seen, gametest.Seen{})
			}
			now := &seen[len(seen)-1]
			if now.Note(p, 1); offered > 0 && p.Turn() == 1 {
				seen = append(seen, *now)
			}
		}
		recordOf(t, a, 0)
		a.Close()

		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		var kinds []string
		lines := bufio.NewScanner(file)
		for lines.Buffer(nil, 1<<20); lines.Scan(); {
			var message struct{ Type string }
			if err := json.Unmarshal(lines.Bytes(), &message); err != nil {
				t.Fatal(err)
			}
			if kinds = append(kinds, message.Type); message.Type == "turn" {
				if card := seen[len(kinds)-2].Leak(g.Deck, lines.Text()); card != "" {
					t.Errorf("%s: the hidden %s is in %s", g.Name, card, lines.Text())
				}
			}
		}
		file.Close()
		if got := slices.Compact(kinds); !slices.Equal(got, []string{"start", "turn", "end"}) {
			t.Errorf("%s: it heard %s", g.Name, got)
		}
	}
}

func TestAnAnswerMayBeBare(t *testing.T) {
	play := func(manner string) []game.Entry {
		return recordOf(t, newArena(t, library.BuiltIn()[0], botThatIs(manner), "easy"), 0).Moves
	}
	if !slices.EqualFunc(play("bare"), play("proper"), func(a, b game.Entry) bool { return a.Move == b.Move }) {
		t.Error("the games differ")
	}
}

func TestAProgramMayTakeItsMovesInActions(t *testing.T) {
	for _, g := range library.BuiltIn() {
		if g.RealTime == nil {
			a := newArena(t, g, botThatIs("arrays"), "easy")
			if first := recordOf(t, a, 1).String(); recordOf(t, a, 1).String() != first {
				t.Errorf("%s: the game did not repeat", g.Name)
			}
		}
	}
}

func TestAFaultyProgramIsExplained(t *testing.T) {
	for name, want := range map[string]string{
		botThatIs("silent"):        "did not answer within 200ms",
		botThatIs("dead"):          "ended without answering (exit status 3)",
		botThatIs("endless"):       "wrote a line of over 65536 bytes",
		botThatIs("play DB 7"):     "not legal now (it could ",
		botThatIs("thinking..."):   `answered "thinking..."`,
		botThatIs(`{"mv": 1}`):     `one line such as {"move": "draw"}`,
		botThatIs("arrays, badly"): `arrays are answered with a legal action, such as {"action": `,
		"exec:./no-such-bot":       "could not be started",
	} {
		a := newArena(t, library.BuiltIn()[0], name, "easy")
		if a.bots[0].(*program).patience = time.Minute; strings.Contains(name, "silent") {
			a.bots[0].(*program).patience = 200 * time.Millisecond
		}
		if _, err := a.Play(t.Context(), 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestCommandsAreSplitWithoutAShell(t *testing.T) {
	names := SplitNames(`easy, exec:run "a, b" '' $HOME;x ,hard`)
	if len(names) != 3 {
		t.Fatalf("got %q", names)
	}
	if words, err := splitCommand(names[1]); err != nil || !slices.Equal(words, []string{"exec:run", "a, b", "", "$HOME;x"}) {
		t.Errorf("got %q, %v", words, err)
	}
	for _, name := range []string{"exec:", `exec:run "a`} {
		if _, err := newProgram(name, 0); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestTheManualsBotPlaysEveryGame(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is missing")
	}
	for _, g := range library.BuiltIn() {
		if g.RealTime == nil {
			a := newArena(t, g, "exec:python3 ../../../docs/examples/bot.py", "random")
			if first := recordOf(t, a, 1).String(); recordOf(t, a, 1).String() != first {
				t.Errorf("%s: the game did not repeat", g.Name)
			}
		}
	}
}

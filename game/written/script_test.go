package written_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/game/written/internal/play"
)

// The scripts in testdata/language say beside each line what it should do:
//
//	--- title          begins a game
//	len(deck)  #= 52   the value, as Python writes it; if the line runs again, "1 | 2"
//	1 // 0     #! by 0 a mistake or fault on this line, with these words; each is tried by itself
//	x + 1      #? does a warning on this line
//	> 1 play 2C        a move, or with "! words" its refusal
//	> legal 1: a, b    and likewise told, log, sees, prompt and result: see observe
//	> setup 4 hand=3   the players and options
//
// A game without a heading gets the usual table, and one without play() is its body.
// Shuffles change nothing, and once the moves run out, the first legal one is made.

const table = `game("Test", deck="standard", players=3)
stock = pile(seen_by="nobody", holds=deck)
discard = pile()
hand = fan(each="player", seen_by="owner")
`

type chunk struct{ title, text string }

func chunksOf(file string) (chunks []chunk) {
	for _, part := range strings.Split("\n"+string(must(os.ReadFile(file))), "\n--- ")[1:] {
		title, text, _ := strings.Cut(part, "\n")
		chunks = append(chunks, chunk{title, strings.TrimRight(text, "\n") + "\n"})
	}
	return chunks
}

var heading = regexp.MustCompile(`(?m)^game\(`)

// completed makes a whole game of a part of one.
func completed(text string) string {
	if !strings.Contains(text, "def play(") {
		text = "def play():\n    " + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n    ") + "\n"
	}
	if !strings.Contains(text, "finish(") {
		text += "    finish([])\n"
	}
	if !heading.MatchString(text) {
		text = table + text
	}
	return text
}

func TestTheLanguageDoesWhatItsScriptsSay(t *testing.T) {
	for _, file := range must(filepath.Glob("testdata/language/*.txt")) {
		for _, c := range chunksOf(file) {
			t.Run(filepath.Base(file)+"/"+c.title, func(t *testing.T) { runScript(t, c.text) })
		}
	}
}

var expectation = regexp.MustCompile(`^(\s*)(.*?)\s+#([=!?]) (.*)$`)

type script struct {
	lines, commands []string
	// These are by line, from 1.
	values, mistakes, warnings map[int]string
}

func runScript(t *testing.T, text string) {
	s := script{values: map[int]string{}, mistakes: map[int]string{}, warnings: map[int]string{}}
	var code string
	for line := range strings.Lines(text) {
		if command, ok := strings.CutPrefix(line, "> "); ok {
			s.commands = append(s.commands, strings.TrimSpace(command))
		} else {
			code += line
		}
	}
	s.lines = strings.Split(completed(code), "\n")
	for i, line := range s.lines {
		if m := expectation.FindStringSubmatch(line); m != nil {
			if map[string]map[int]string{"=": s.values, "!": s.mistakes, "?": s.warnings}[m[3]][i+1] = m[4]; m[3] == "=" {
				s.lines[i] = m[1] + shown(strconv.Itoa(i+1), m[2])
			}
		}
	}
	for line, want := range s.mistakes {
		for _, way := range bothWays {
			_, err := s.run(t, line, way)
			if got, ok := errors.AsType[*written.Error](err); !ok || got.Line != line || !strings.Contains(got.Message+" "+got.Mend, want) {
				t.Errorf("line %d: %s\n gave %s", line, strings.TrimSpace(s.lines[line-1]), explained(err))
				break
			}
		}
	}
	// Lines that must fail may be all there is to the game.
	if len(s.values)+len(s.warnings)+len(s.commands) > 0 || len(s.mistakes) == 0 {
		s.succeed(t)
	}
}

func explained(err error) string {
	if e, ok := errors.AsType[*written.Error](err); ok {
		return e.Explain()
	}
	return fmt.Sprint(err)
}

// compile leaves out every line that must fail, but for one.
func (s script) compile(failing int) (*game.Game, error) {
	lines := slices.Clone(s.lines)
	for line := range s.mistakes {
		if m := expectation.FindStringSubmatch(lines[line-1]); line != failing {
			if lines[line-1] = ""; m[1] != "" {
				lines[line-1] = m[1] + "pass"
			}
		}
	}
	return written.Compile("", []byte(strings.Join(lines, "\n")))
}

func (s script) setup(g *game.Game) (game.Setup, error) {
	players, options := g.PlayerCounts()[0], game.Options{}
	if len(s.commands) > 0 && strings.HasPrefix(s.commands[0], "setup ") {
		words := strings.Fields(s.commands[0])
		players = must(strconv.Atoi(words[1]))
		for _, word := range words[2:] {
			name, value, _ := strings.Cut(word, "=")
			options[name] = value
		}
	}
	return g.Setup(players, options)
}

var moveCommand = regexp.MustCompile(`^(\d) ([^!]*)(?: ! (.*))?$`)

func (s script) run(t *testing.T, failing int, way play.Way) (map[string][]string, error) {
	g, err := s.compile(failing)
	if err != nil {
		return nil, err
	}
	setup, err := s.setup(g)
	if err != nil {
		return nil, err
	}
	var moves []game.Move
	for _, command := range s.commands {
		if m := moveCommand.FindStringSubmatch(command); m != nil && m[3] == "" {
			move, err := g.ParseMove(game.Seat(m[1][0]-'0'), m[2])
			if err != nil {
				t.Fatalf("%s: %v", command, err)
			}
			moves = append(moves, move)
		}
	}
	return valuesOf(setup, way, moves, false)
}

func (s script) succeed(t *testing.T) {
	g, err := s.compile(0)
	if err != nil {
		t.Fatal(explained(err))
	}
	warned := map[int]string{}
	for _, warning := range play.RulesOf(g).Tree.Warnings {
		warned[int(warning.Line)] = warning.Message
	}
	for line, want := range s.warnings {
		if !strings.Contains(warned[line], want) {
			t.Errorf("%s\n gave the warning %q", s.lines[line-1], warned[line])
		}
	}
	s.converse(t, must(s.setup(g)))
	for _, way := range bothWays {
		values, err := s.run(t, 0, way)
		if err != nil {
			t.Fatalf("way %d: %s", way, explained(err))
		}
		for line, want := range s.values {
			if got := cmp.Or(strings.Join(values[strconv.Itoa(line)], " | "), "never"); got != want {
				t.Errorf("way %d: %s\n got %s\nwant %s", way, strings.TrimSpace(s.lines[line-1]), got, want)
			}
		}
	}
}

// converse makes the script's moves as a table would, and holds what each seat learns to the script.
func (s script) converse(t *testing.T, setup game.Setup) {
	session, log := game.NewSession(setup, unshuffled{})
	for _, command := range s.commands {
		if m := moveCommand.FindStringSubmatch(command); m != nil {
			move, err := setup.Game.ParseMove(game.Seat(m[1][0]-'0'), m[2])
			if err == nil {
				if err = session.Check(move); err == nil {
					log = must(session.Play(move))
				}
			}
			if (err == nil) != (m[3] == "") || err != nil && !strings.Contains(err.Error(), m[3]) {
				t.Fatalf("%s\n gave %v", command, err)
			}
		} else if question, want, ok := strings.Cut(command, ":"); ok {
			what, seat, _ := strings.Cut(question, " ")
			if got := observe(session, log, what, game.Seat(must(strconv.Atoi(cmp.Or(seat, "0"))))); got != strings.TrimSpace(want) {
				t.Errorf("%s\n got %s", command, got)
			}
		}
	}
}

// observe puts into one line what a seat knows after the last move. Seat 0 is a spectator.
func observe(s *game.Session, log game.Log, what string, seat game.Seat) string {
	var parts []string
	add := func(words ...any) { parts = append(parts, strings.Join(strings.Fields(fmt.Sprintln(words...)), " ")) }
	switch view := s.View(seat).(written.View); what {
	case "legal":
		parts = slices.Sorted(slices.Values(s.Legal(seat)))
	case "told":
		for _, e := range log.For(seat) {
			cards, depths := strings.Join(e.Cards, " "), ""
			if cards == "" && e.Count > 0 {
				cards = fmt.Sprintf("x%d", e.Count)
			}
			if e.Depths != nil {
				depths = fmt.Sprint(e.Depths)
			}
			add(e.Kind, strings.Join(e.Where, " "), cards, depths)
		}
	case "log":
		for _, e := range log.For(seat) {
			if e.Text != "" {
				add(string(e.Text))
			}
		}
	case "sees":
		for _, place := range view.Places {
			if place.Hidden && place.Count > 0 {
				add(place.Name, fmt.Sprintf("x%d", place.Count), strings.Join(place.Cards, " "))
			} else if place.Count > 0 {
				add(place.Name, strings.Join(place.Cards, " "))
			}
		}
		for _, marker := range view.Markers {
			add(marker.Name + "=" + string(marker.Text))
		}
	case "prompt":
		add(slices.Collect(view.Due.All()), string(view.Prompt), view.Chosen)
	case "result":
		result := s.Result()
		if !result.Over() {
			return "not over"
		}
		scores := must(json.Marshal(result.Scores))
		add(result.End, slices.Collect(result.Winners.All()), strings.NewReplacer(",", " ", "null", "[]").Replace(string(scores)))
	}
	return strings.Join(parts, ", ")
}

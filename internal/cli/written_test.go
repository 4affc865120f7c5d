package cli

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

const cutGame = `"""Take a card from the row. The highest wins."""
game("Cut", deck="standard", players=2)

size = option("row", 3, [2, 3])
stock = pile(seen_by="nobody", holds=deck)
row = fan()
hand = fan(each="player")

def play():
    shuffle(stock)
    move(size, stock, row)
    for p in players:
        move(choose(p, take=row), row, hand[p])
    finish(max(players, key=lambda p: hand[p][0].rank))
`

func saveText(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestCheckTellsPeopleAndEditorsTheSame(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		name, right, wrong string
		status             int
		told               []string
		// line is that of the one error or warning.
		line   int
		record string
	}{
		{name: "sound", told: []string{"Cut works: ", "for 2 players"}},
		{"a warning", "    shuffle(stock)", "    len(stock)", 0, []string{"Cut works", "cut.game:10:5: Warning: This line"}, 10, ""},
		{"a mistake", "(stock)", "(stok)", 1, []string{"cut.game:10:13: Nothing is called stok.", "   10 |     shuffle(stok)", "Did you mean stock?"}, 10, ""},
		{"a fault", "[2, 3]", "[1, 3]", 1, []string{"cut.game:13:14: Seat 2 has to choose", "2 players, row=1, after 1 move", "    1 take "}, 13, "\n1 take "},
	} {
		t.Run(c.name, func(t *testing.T) {
			saveText(t, "cut.game", strings.Replace(cutGame, c.right, c.wrong, 1))
			words, data := baize(t, "", "check", "cut.game"), baize(t, "", "check", "--json", "cut.game")
			if words.status != c.status || data.status != c.status || data.err != "" || c.status != 0 && words.out != "" {
				t.Fatalf("got %+v and %+v", words, data)
			}
			expectIn(t, words.out+words.err, c.told...)
			type problem struct {
				File, Message, Mend, Source string
				Line, Column                int
			}
			var answer struct {
				OK               bool
				Errors, Warnings []problem
				Record           string
			}
			if err := json.Unmarshal([]byte(data.out), &answer); err != nil {
				t.Fatal(err)
			}
			problems := append(answer.Errors, answer.Warnings...)
			if answer.OK != (c.status == 0) || len(answer.Errors) != c.status || len(problems) != min(c.line, 1) || strings.Contains(data.out, "null") {
				t.Fatalf("got %s", data.out)
			}
			for _, p := range problems {
				if expectIn(t, words.err, p.Message, p.Mend, p.Source); p.File != "cut.game" || p.Line != c.line || p.Column == 0 {
					t.Errorf("got %+v", p)
				}
			}
			if expectIn(t, answer.Record, c.record); c.record != "" {
				replayed := baize(t, answer.Record, "replay", "-")
				expectIn(t, replayed.out+replayed.err, "has no options")
			}
		})
	}
	if got := baize(t, "", "check", "missing.game"); got.status != exitFailed || !strings.Contains(got.err, "missing.game") {
		t.Errorf("got %+v", got)
	}
}

func TestReplayUnderAFileAgreesWithTheConformanceGames(t *testing.T) {
	file, err := os.Open("../../game/written/testdata/conformance.jsonl.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for decoder := json.NewDecoder(unzipped); decoder.More(); {
		var want struct {
			Game, Record string
			Positions    []map[string]any
		}
		if err := decoder.Decode(&want); err != nil {
			t.Fatal(err)
		}
		if seen[want.Game] {
			continue
		}
		seen[want.Game] = true
		record := regexp.MustCompile(`(?m)^game: .*`).ReplaceAllString(want.Record, "game: something-else")
		lines := strings.Split(strings.TrimSpace(succeeds(t, record, "replay", "--json", "--game", "../../games/"+want.Game, "-")), "\n")
		if len(lines) != len(want.Positions) {
			t.Fatalf("%s has %d positions, not %d", want.Game, len(lines), len(want.Positions))
		}
		for i, line := range lines {
			var got map[string]any
			if err := json.Unmarshal([]byte(line), &got); err != nil {
				t.Fatal(err)
			}
			if result, over := got["result"].(map[string]any); over {
				delete(result, "end")
			}
			for key, value := range want.Positions[i] {
				if !reflect.DeepEqual(got[key], value) {
					t.Fatalf("%s, position %d: %s is %v, not %v", want.Game, i, key, got[key], value)
				}
			}
		}
	}
	if len(seen) != 7 {
		t.Errorf("only %d games were replayed", len(seen))
	}
}

func TestAStudyNamesAGameFileBesideIt(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("mine", 0o755); err != nil {
		t.Fatal(err)
	}
	saveText(t, "mine/cut.game", cutGame)
	saveText(t, "mine/study.toml", "game = 'cut.game'\nbots = 'random'\ngames = 40\nskill.games = 0\ndrama.games = 0\n[sweep]\nrow = [2, 3]\n")
	expectIn(t, succeeds(t, "", "lab", "run", "mine/study.toml", "--json"), "Cut", "row")
	saveText(t, "mine/cut.game", strings.Replace(cutGame, "(stock)", "(stok)", 1))
	expectLab(t.Context(), t, "run mine/study.toml", exitFailed, "cut.game:10:13: Nothing is called stok.")
}

func TestTheReadmesGameWorks(t *testing.T) {
	page, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	saveText(t, "echo.game", regexp.MustCompile("(?s)```python\n(.*?)```").FindStringSubmatch(string(page))[1])
	expectIn(t, succeeds(t, "", "check", "echo.game"), "Echo works")
}

// A whole game in the tutorial is saved, and a single line replaces the one that begins alike.
// A command must print what follows it, where … is any words.
func TestTheTutorialCanBeFollowed(t *testing.T) {
	page, err := os.ReadFile("../../docs/inventing.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	text, commands := "", 0
	for _, block := range regexp.MustCompile("(?s)```(\\w*)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if block[1] == "python" {
			if start, _, _ := strings.Cut(block[2], "="); strings.Count(block[2], "\n") == 1 {
				text = regexp.MustCompile(regexp.QuoteMeta(start)+"=.*\n").ReplaceAllLiteralString(text, block[2])
			} else {
				text = block[2]
			}
			saveText(t, "high-road.game", text)
			continue
		}
		for _, step := range strings.Split(block[2], "$ baize ")[1:] {
			line, want, _ := strings.Cut(step, "\n")
			got := baize(t, strings.Repeat("1\n", 20), strings.Fields(line)...)
			pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + "$")
			if commands++; want == "" && got.status != 0 || want != "" && !pattern.MatchString(got.out+got.err) {
				t.Errorf("baize %s gave %+v\nwant %s", line, got, want)
			}
		}
	}
	if commands != strings.Count(string(page), "$ baize") || commands == 0 {
		t.Errorf("only %d commands were run", commands)
	}
}

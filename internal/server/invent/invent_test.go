package invent

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/analysis/playtest"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/tools/tsgen"
)

func TestThePagesTypesAreFresh(t *testing.T) {
	var types tsgen.File
	types.Borrow("./lab.gen", stats.Estimate{})
	for _, body := range []any{Families{}, Form{}, Source{}, Checked{}, Look{}, Seen{}, Trial{}, Progress{}} {
		types.Add(body)
	}
	types.Check(t, "../../../web/src/api/invent.gen.ts", "./internal/server/invent")
}

type server struct {
	*testing.T
	url string
}

func serve(t *testing.T) server {
	env := api.NewEnv(api.Config{})
	mount(env, usualEffort/8)
	s := httptest.NewServer(env)
	t.Cleanup(s.Close)
	return server{t, s.URL + api.Prefix}
}

// post sends bytes as they are, and anything else as JSON.
func (s server) post(path string, asked any) (int, string) {
	body, raw := asked.([]byte)
	if !raw {
		body, _ = json.Marshal(asked)
	}
	request, _ := http.NewRequestWithContext(s.Context(), http.MethodPost, s.url+path, bytes.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func answer[T any](s server, path string, asked any) (v T) {
	s.Helper()
	status, body := s.post(path, asked)
	// A view is an interface, which cannot be decoded.
	body = strings.Replace(body, `"view":`, `"unread":`, 1)
	if err := json.Unmarshal([]byte(body), &v); err != nil || status != http.StatusOK {
		s.Fatalf("%d %s: %v", status, body, err)
	}
	return v
}

const highCard = `game("High Card", deck="standard", players=(2, 3))
size = option("size", 3, range(1, 6))
stock = pile(seen_by="nobody", holds=deck)
played = pile()
hand = fan(each="player", seen_by="owner")
def play():
    shuffle(stock)
    deal(size, stock, hand)
    for number in range(size):
        for p in players:
            move(choose(p, play=hand[p]), hand[p], played)
    finish(players[0])
`

func (s server) look(asked Look) Seen { return answer[Seen](s, "/invent/table", asked) }

// playOn makes so many moves, each the first that is legal.
func (s server) playOn(asked *Look, moves int) Seen {
	seen := s.look(*asked)
	for range moves {
		asked.Deal.Moves = append(seen.Table.Moves, string('0'+byte(seen.Table.Seat))+" "+seen.Table.Legal[0])
		seen = s.look(*asked)
	}
	return seen
}

func TestTheAuthorPlaysEverySeatAndSeesWhatIsHidden(t *testing.T) {
	s, asked := serve(t), Look{Text: highCard, Deal: Deal{Players: 2, Seed: 5}}
	table := s.playOn(&asked, 1).Table
	if table.Seat != 2 || table.Line != 11 || len(table.Legal) != 3 || len(table.Hidden) != 2 || len(table.Hidden["stock"]) != 46 || len(table.Hidden["hand.1"]) != 2 {
		t.Errorf("after one move: %+v", table)
	}
	if again := s.look(asked).Table; !reflect.DeepEqual(again, table) {
		t.Errorf("the same request gave %+v", again)
	}
	if table = s.playOn(&asked, 5).Table; table.Result == nil || table.Line != 0 || table.Seat != 2 || !strings.Contains(string(table.Outcome), "{1}") {
		t.Errorf("at the end: %+v", table)
	}
}

func TestAnEditKeepsWhatIsStillLegal(t *testing.T) {
	s, asked := serve(t), Look{Text: highCard, Deal: Deal{Players: 3, Options: game.Options{"size": "5"}}}
	s.playOn(&asked, 5)
	asked.Text = strings.Replace(highCard, "play=hand[p]", "play=hand[p][-1:] if number else hand[p]", 1)
	if table := s.look(asked).Table; !slices.Equal(table.Moves, asked.Deal.Moves[:3]) || table.Refusal == "" {
		t.Errorf("kept %v of %v, because %q", table.Moves, asked.Deal.Moves, table.Refusal)
	}
	asked.Text = strings.NewReplacer("(2, 3)", "2", "range(1, 6)", "range(1, 4)").Replace(highCard)
	if table := s.look(asked).Table; table.Players != 2 || table.Options["size"] != "3" {
		t.Errorf("%d players, with %v", table.Players, table.Options)
	}
	asked.Text = strings.Replace(highCard, "shuffle(", "shufle(", 1)
	if seen := s.look(asked); seen.Table != nil || seen.Mistake.Line != 7 {
		t.Errorf("%+v", seen)
	}
}

func TestNonsenseForAMoveIsRefusedInWords(t *testing.T) {
	s := serve(t)
	for _, line := range []string{"", "play", "0 play 2C", "257 play 2C", "1 fly", "1 play ZZ", "2 play 2C"} {
		if table := s.look(Look{Text: highCard, Seat: -4, Deal: Deal{Moves: []string{line}}}).Table; len(table.Moves) != 0 || table.Refusal == "" {
			t.Errorf("%q: %+v", line, table)
		}
	}
}

func TestBotsPlayOnlyTheOtherSeats(t *testing.T) {
	s := serve(t)
	for _, level := range s.look(Look{Text: highCard}).Table.Game.Bots {
		asked := Look{Text: highCard, Seat: 3, Bot: level, Deal: Deal{Players: 3}}
		for range 4 {
			asked.Deal.Moves = s.look(asked).Table.Moves
		}
		if table := s.look(asked).Table; len(table.Moves) != 2 || table.Seat != 3 || len(table.Legal) != 3 {
			t.Errorf("%s: %+v", level, table)
		}
	}
	if status, body := s.post("/invent/table", Look{Text: highCard, Bot: "hard:10000000"}); status != http.StatusBadRequest {
		t.Errorf("%d %s", status, body)
	}
}

func TestACheckLeadsTheTableToItsFault(t *testing.T) {
	s, source := serve(t), strings.Replace(highCard, "    finish(", "    if played.top.rank == 14:\n        say(f\"{played[99]}\")\n    finish(", 1)
	checked := answer[Checked](s, "/invent/check", Source{source})
	if checked.Mistake == nil || checked.Mistake.Line != 13 {
		t.Fatalf("%+v", checked)
	}
	if seen := s.look(Look{Text: source, Deal: *checked.Deal}); !reflect.DeepEqual(seen.Mistake, checked.Mistake) || seen.Table.Result.End != game.Faulted.Name {
		t.Errorf("the table came to %+v", seen)
	}
}

func TestAGameThatTellsTooMuchIsRefused(t *testing.T) {
	source := `game("Chatter", deck="standard", players=1)
def play():
    while True:
        for n in range(40):
            say(f"` + strings.Repeat("Talk. ", 50) + `{n}")
        offer(players[0], go=True)
`
	asked := Look{Text: source, Deal: Deal{Moves: slices.Repeat([]string{"1 go"}, 900)}}
	if status, body := serve(t).post("/invent/table", asked); status != http.StatusUnprocessableEntity || !strings.Contains(body, "too long") {
		t.Errorf("%d %s", status, body[max(len(body)-300, 0):])
	}
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	s := serve(t)
	for _, saved := range []string{"\uFEFF# é\r\n", "# \xe9\n", "\xff\xfe#\x00 \x00\xe9\x00\n\x00"} {
		if got := answer[Source](s, "/invent/read", []byte(saved)); got.Text != "# é\n" {
			t.Errorf("%q gave %q", saved, got.Text)
		}
	}
}

func TestWorkGivesWayAndStopsAtItsLimit(t *testing.T) {
	queue, r := api.NewEnv(api.Config{}).Queue, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	job, _ := queue.Join(r, 0)
	// All of the memory, so that no other turn can begin beside this one.
	_ = job.Turn(t.Context(), 1<<40)
	long := newWork(t.Context(), job, time.Hour)
	defer long.leave()
	served, done := context.WithCancel(t.Context())
	go func() {
		other, _ := queue.Join(r, 0)
		defer other.Leave()
		if other.Turn(served, turnMemory) == nil {
			done()
		}
	}()
	for served.Err() == nil {
		if err := long.failure(); err != nil {
			t.Fatal(err)
		}
	}
	long.longest = 0
	job.Rest()
	if err := long.failure(); !errors.Is(err, errTooSlow) {
		t.Errorf("past its limit: %v", err)
	}
}

func TestAPlaytestTellsItsProgressAndCompares(t *testing.T) {
	s, fair := serve(t), strings.Replace(highCard, "players[0]", "players[played.top.rank % len(players)]", 1)
	status, body := s.post("/invent/playtest", Trial{Text: fair, Earlier: highCard})
	var lines []Progress
	for line := range strings.Lines(body) {
		lines = append(lines, Progress{})
		if err := json.Unmarshal([]byte(line), &lines[len(lines)-1]); err != nil || status != http.StatusOK {
			t.Fatalf("%d %s: %v", status, line, err)
		}
	}
	if len(lines) < 2 || !slices.IsSortedFunc(lines, func(a, b Progress) int { return int(1000 * (a.Done - b.Done)) }) {
		t.Fatalf("progress went %+v", lines)
	}
	report := lines[len(lines)-1].Report
	if report == nil || !slices.ContainsFunc(report.Against.Mended, func(f playtest.Finding) bool { return f.Kind == playtest.NoSkill }) {
		t.Errorf("it ended with %s", body[max(len(body)-3000, 0):])
	}
	if status, body := s.post("/invent/playtest", Trial{Text: "game("}); status != http.StatusUnprocessableEntity || !strings.Contains(body, "line 1") {
		t.Errorf("%d %s", status, body)
	}
}

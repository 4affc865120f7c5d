package learn

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/internal/analysis/review"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/tools/tsgen"
	"github.com/baize-cards/baize/languages"
)

func mounted() *api.Env {
	env := api.NewEnv(api.Config{})
	Mount(env)
	return env
}

func ask(env *api.Env, route, body string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	w := httptest.NewRecorder()
	env.ServeHTTP(w, httptest.NewRequest(method, api.Prefix+path, strings.NewReader(body)))
	return w
}

func sample(t *testing.T) string {
	t.Helper()
	record, err := os.ReadFile("../../../web/src/pages/replay/example.baize")
	if err != nil {
		t.Fatal(err)
	}
	return string(record)
}

func asUTF16(s string) string {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(s)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	return string(wide)
}

func otherGame(t *testing.T) string {
	return gametest.Deal(t, focus.Game, "", "", "LF2", "MF1").Record().String()
}

// longRecord is refused for its length before its moves are looked at.
func longRecord(t *testing.T) string {
	header, _, _ := strings.Cut(sample(t), "\n1 ")
	return header + "\n" + strings.Repeat("1 swap He/He\n", maxMoves+1)
}

func TestRoutes(t *testing.T) {
	record := sample(t)
	illegal := strings.Replace(record, "1 play", "2 play", 1)
	for _, c := range []struct {
		route, body  string
		status       int
		says, absent string
	}{
		{"GET /games/force-majeure/rules", "", 200, "nobody can foul", "hands the offender a card"},
		{"GET /games/force-majeure/rules?fouls=Strict", "", 200, "hands the offender a card", "nobody can foul"},
		{"GET /games/force-majeure/rules?fouls=strikt", "", 400, `did you mean \"strict\"?`, ""},
		{"GET /games/nomino/rules?colour=red", "", 400, "Nomino has no option", ""},
		{"GET /games/nominoes/rules", "", 404, `did you mean \"nomino\"?`, ""},

		{"GET /games/force-majeure/lesson", "", 200, `"hint":"play HF1 1"`, "HP4"},
		{"POST /games/force-majeure/lesson", `{"moves":["play LP3 1"]}`, 200, `"refusal":"[LP3] is a Hexagon`, `"view"`},
		{"POST /games/force-majeure/lesson", `{"moves":["play HF1 1"]}`, 200, `"step":1,"legal":["play HT2 1","end"]`, "refusal"},
		{"POST /games/force-majeure/lesson", `{"moves":["draw","end"]}`, 409, "Move 1 is not part of this lesson", ""},
		{"POST /games/force-majeure/lesson", `{"moves":["jump"]}`, 400, "has no move", ""},
		{"POST /games/focus/lesson", `{"moves":[` + strings.Repeat(`"flip",`, 400) + `"flip"]}`, 413, "2 KiB", ""},

		{"POST /replay/games", record, 200, `"names":["Easy bot","Medium bot"]`, ""},
		{"POST /replay/games", asUTF16(strings.ReplaceAll(record, "\n", "\r\n")), 200, `"result":{"end":"last-standing"`, ""},
		{"POST /replay/games", record + "---\n" + record, 200, `"scores":[0,2]`, ""},
		{"POST /replay/games", record + "---\n" + otherGame(t), 200, `"game":"focus"`, "scores"},
		{"POST /replay/games", strings.Replace(record, "Medium", "Easy", 1), 200, `"names":["Easy bot 1","Easy bot 2"]`, ""},
		{"POST /replay/games", "", 422, "there is no game here", ""},
		{"POST /replay/games", "\x89PNG\r\n\x1a\n\x00\x00", 422, "not a text file", ""},
		{"POST /replay/games", illegal, 422, `is not allowed: It is not your turn: seat 1 is to move.","line":9`, ""},
		{"POST /replay/games", record + "---\n" + illegal, 422, "is not allowed", `"line":9,`},
		{"POST /replay/games", strings.Repeat("#", maxRecordBytes+1), 413, "1 MiB", ""},
		{"POST /replay/frames?seat=2", record, 200, `"hands":[["`, ""},
		{"POST /replay/frames?seat=3", record, 400, "from 0 to 2", ""},
		{"POST /replay/frames", record + "---\n" + record, 400, "one game at a time", ""},
		{"POST /replay/frames", longRecord(t), 413, "at most 5000", ""},
		{"POST /replay/review?from=-1", record, 400, "is a number from 0", ""},
		{"POST /replay/review", illegal, 422, "Line 9", ""},
	} {
		w := ask(mounted(), c.route, c.body)
		if body := w.Body.String(); w.Code != c.status || !strings.Contains(body, c.says) || c.absent != "" && strings.Contains(body, c.absent) {
			t.Errorf("%s: want %d with %q and without %q, got %d %.400s", c.route, c.status, c.says, c.absent, w.Code, body)
		}
	}
}

func TestEachLessonIsWonByFollowingItsHints(t *testing.T) {
	for _, g := range library.BuiltIn() {
		var attempt Attempt
		progress, err := follow(g, languages.English, nil)
		for err == nil && progress.Hint != "" && progress.Refusal == "" {
			attempt.Moves = append(attempt.Moves, progress.Hint)
			progress, err = follow(g, languages.English, attempt.Moves)
		}
		if err != nil || progress.Step != len(g.Lesson.Steps) || progress.Frames[0].Result == nil {
			t.Errorf("%s after %q: %+v, %v", g.Name, attempt.Moves, progress, err)
		}
	}
}

func TestReviewsAreRefusedAtOnceWhenThereAreTooMany(t *testing.T) {
	env := api.NewEnv(api.Config{})
	Mount(env)
	for {
		job, err := env.Queue.Join(httptest.NewRequest(http.MethodPost, "/", nil), 0)
		if err != nil {
			break
		}
		defer job.Leave()
	}
	record := sample(t)
	w := ask(env, "POST /replay/review", record)
	if w.Code != http.StatusServiceUnavailable || w.Header().Get("Retry-After") == "" {
		t.Errorf("with the queue full: %d %s", w.Code, w.Body)
	}
	for w.Code == http.StatusServiceUnavailable {
		w = ask(env, "POST /replay/review", record)
	}
	var refusal api.Error
	if err := json.Unmarshal(w.Body.Bytes(), &refusal); err != nil || !strings.HasPrefix(refusal.Message, "Too many reviews") {
		t.Errorf("past the limit: %d %s", w.Code, w.Body)
	}
}

func TestTheFramesOfALongGameCountAsSeveralRequests(t *testing.T) {
	race := gametest.Deal(t, focus.Game, "turn-limit=2000", "", "LF2", "MF1")
	for range 28 {
		for range 18 {
			race.Plays("1 flip", "2 flip")
		}
		race.Plays("2 deal")
	}
	env, record, served := mounted(), race.Record().String(), 0
	for served < 100 && ask(env, "POST /replay/frames", record).Code == http.StatusOK {
		served++
	}
	if served < 9 || served > 50 {
		t.Errorf("a game of 1036 moves was served %d times running", served)
	}
}

func TestThePagesTypesAreFresh(t *testing.T) {
	var types tsgen.File
	for _, answer := range []any{Rulebook{}, Lesson{}, Games{}, Frames{}, Fault{}, review.Part{}} {
		types.Add(answer)
	}
	types.Check(t, "../../../web/src/api/learn.gen.ts", "./internal/server/learn")
}

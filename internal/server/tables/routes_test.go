package tables

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/online/wire"
)

const againstABot = `{"setup":{"game":"force-majeure"},"seats":[{"name":"Ann"},{"bot":"easy"}],"start":true}`

func TestRoutes(t *testing.T) {
	s := newSite(t, Options{}, 1)
	id := s.create(againstABot)
	typed := strings.ToLower(id[:4] + "-" + id[4:])
	ann, eve := tokenOf("Ann"), tokenOf("Eve")
	for _, c := range []struct {
		request, token, body string
		status               int
		has, lacks           string
	}{
		{"GET /games", "", "", 200, `"name":"turn-limit"`, "null"},
		{"GET /games/Nockwood", "", "", 200, `"ref":"nockwood"`, "null"},
		{"GET /games/nockwod", "", "", 404, `did you mean \"nockwood\"`, ""},
		{"GET /games/nockwood@00", "", "", 404, "no game", ""},
		{"POST /device", "short", "{}", 400, "A token has", ""},
		{"POST /device", ann, `{"tables":[` + strings.Repeat(`"x",`, wire.MaxSummaries) + `"x"]}`, 400, "at most 50", ""},
		{"GET /device/tables", "", "", 200, `"tables":[]`, ""},
		{"GET /device/tables", ann, "", 200, `"due":[1]`, "null"},
		{"GET /device/tables?from=x", ann, "", 400, "a number", ""},
		{"PATCH /device/tables/" + id, eve, `{"hidden":true}`, 404, "not on your list", ""},
		{"GET /tables/" + id + "/history", "", "", 200, `"games":[]`, "shuffle"},
		{"GET /tables/" + id + "/match?game=0", ann, "", 409, "once its game is over", "shuffle"},
		{"POST /tables", "", againstABot, 201, `"token":"`, `"token":""`},
		{"POST /tables", "short", againstABot, 400, "A token has", ""},
		{"POST /tables", "", `{"setup":{"game":"nockwod"}}`, 400, `did you mean \"nockwood\"`, ""},
		{"POST /tables", "", `{"setup":{"game":"nockwood","players":9}}`, 400, "2 to 8 players", ""},
		{"POST /tables", "", `{"setup":{"game":"nockwood","options":{"sigil":"wyld"}}}`, 400, "wild", ""},
		{"POST /tables", "", `{"setup":{"game":"nockwood","settings":{"turnSeconds":-1}}}`, 400, "from 5 to 600", ""},
		{"POST /tables", "", `{"setup":{"game":"nockwood","settings":{"pace":"ludicrous"}}}`, 400, "pace", ""},
		{"POST /tables", "", `{"setup":{"game":"nockwood","players":2},"seats":[{},{},{}]}`, 400, "only 2", ""},
		{"POST /tables", "", `{"setup":{"game":"nockwood"},"seats":[{"bot":"genius"}]}`, 400, "easy", ""},
		{"POST /tables", "", `{"setup":{"game":"nockwood"},"seats":[{"name":" "}]}`, 400, "cannot be empty", ""},
		{"POST /tables", "", strings.Repeat(" ", maxTableBytes+1), 413, "128 KiB", ""},
		{"GET /tables/" + typed, ann, "", 200, `"you":{"seats":[1],"host":true},"turn":1`, "null"},
		{"GET /tables/" + id, "", "", 200, `"you":{"seats":[],"host":false}`, ""},
		{"GET /tables/00000000", "", "", 404, "no such table", ""},
		{"GET /tables/nonsense!/socket", "", "", 404, "no such table", ""},
		{"GET /tables/" + id + "/socket", "", "", 426, "", ""},
		{"GET /tables?ids=00000000,x," + id + "," + typed, ann, "", 200, id, `},{"id"`},
		{"GET /tables?ids=" + id, eve, "", 200, `"tables":[]`, id},
		{"GET /tables?ids=" + strings.Repeat("x,", wire.MaxSummaries+1), ann, "", 400, "at most 50", ""},
		{"GET /tables/" + id + "/record", ann, "", 409, "once its game is over", "shuffle"},
		{"GET /tables/" + id + "/match", ann, "", 409, "once its game is over", "shuffle"},
		{"GET /tables/" + id + "/match?game=1", ann, "", 409, "once its game is over", "shuffle"},
		{"GET /tables/" + id + "/record?game=2", ann, "", 404, "no game 2", ""},
		{"GET /tables/" + id + "/record?match=-1", ann, "", 400, "a number from 1", ""},
	} {
		method, path, _ := strings.Cut(c.request, " ")
		status, answer := s.call(method, path, c.token, c.body)
		if status != c.status || !strings.Contains(answer, c.has) || c.lacks != "" && strings.Contains(answer, c.lacks) {
			t.Errorf("%s %.80s: got %d %.300s\nwant %d with %q and without %q", c.request, c.body, status, answer, c.status, c.has, c.lacks)
		}
	}
}

func TestCodesCannotBeFoundByRapidGuessing(t *testing.T) {
	s := newSite(t, Options{}, 1)
	id := s.create(againstABot)
	for guess := 0; ; guess++ {
		status, _ := s.call("GET", fmt.Sprintf("/tables/%08d/socket", guess), "", "")
		if status == http.StatusTooManyRequests {
			break
		} else if guess > 200 {
			t.Fatal("guessing is not limited")
		}
	}
	// Otherwise a right guess could still be told from a wrong one. The limit
	// lets a guess through now and then, so this is tried in a few places.
	for range 5 {
		s.call("GET", "/tables/00000000", "", "")
		if status, _ := s.call("GET", "/tables/"+id, "", ""); status == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("a right guess is let through")
}

func TestNewTablesAreLimited(t *testing.T) {
	s := newSite(t, Options{}, 1)
	for range 200 {
		if status, answer := s.call("POST", "/tables", "", "{}"); status == http.StatusTooManyRequests {
			var refusal struct{ Error string }
			if err := json.Unmarshal([]byte(answer), &refusal); err != nil || !strings.Contains(refusal.Error, "new tables") {
				t.Errorf("the refusal is %s", answer)
			}
			return
		}
	}
	t.Error("new tables are not limited")
}

package guide

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/cards/guide"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/tools/tsgen"
)

func TestRoutes(t *testing.T) {
	env := api.NewEnv(api.Config{})
	Mount(env)
	for _, c := range []struct {
		path, body string
		status     int
		words      string
	}{
		{"/cards/nogame", "", 200, `{"cards":[{"card":"LS","name":"LOW Solid"`},
		{"/cards/nockwood", "", 200, `{"name":"Connects through Hearts","cards":["He/Co",`},
		{"/cards/tarot", "", 404, "nogame or nockwood"},
		{"/guide/topics", "", 200, `"ruling":true`},
		{"/guide/terms", "", 200, `"link":"/guide/groups#phase-chord"`},
		{"/guide/drills/stagger", "", 200, `"bots":[{"level":`},
		{"/guide/drills/stager", "", 404, `did you mean \"stagger\"`},
		{"/guide/name?cards=hn1,ln1,mn1&hand=3", "", 200, `"of":"Any Phase Chord","ways":"12","hands":"26235"`},
		{"/guide/name?cards=LN1M", "", 400, "LN1H"},
		{"/guide/name", "", 400, "Name at least one card"},
		{"/guide/name?cards=LN1&hand=many", "", 400, "whole number"},
		{"/guide/name?cards=LN1&hand=-1", "", 400, "A hand has 1 to"},
		{"/guide/name?cards=LN1&decks=5", "", 400, "1 to 4 decks"},
		{"/guide/cards.svg?cards=Di/Co", "", 200, "<svg"},
		{"/guide/cards.png?cards=LS&theme=monotone&printed", "", 200, "\x89PNG"},
		{"/guide/cards.svg?cards=LS&theme=tavern", "", 400, "a theme for nockwood"},
		{"/guide/cards.svg?cards=LS&theme=mine.toml", "", 400, "mine.toml"},
		{"/guide/layout", `{"deck":"nogame","cards":[{"card":"LS"},{"card":"MT1","x":110}]}`, 200, `"links":[["LS","MT1"]]`},
		{"/guide/layout", `{"deck":"nogame","cards":[{"card":"LS"},{"card":"ls"}]}`, 400, "laid twice"},
		{"/guide/layout", `{"deck":"` + strings.Repeat("x", maxLayout) + `"}`, 413, ""},
	} {
		method := http.MethodGet
		if c.body != "" {
			method = http.MethodPost
		}
		r, w := httptest.NewRequest(method, api.Prefix+c.path, strings.NewReader(c.body)), httptest.NewRecorder()
		r.Header.Set("Content-Type", "application/json")
		env.ServeHTTP(w, r)
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.words) {
			t.Errorf("%s: got %d %.200s, want %d and %q", c.path, w.Code, w.Body, c.status, c.words)
		}
	}
}

func TestThePagesTypesAreFresh(t *testing.T) {
	var types tsgen.File
	for _, value := range []any{guide.Facts{}, guide.Topic{}, guide.Term{}, guide.Naming{}, guide.Laid{}, guide.Verdict{}, guide.Drill{}} {
		types.Add(value)
	}
	types.Check(t, "../../../web/src/api/guide.gen.ts", "./internal/server/guide")
}

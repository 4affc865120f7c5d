package guide

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/server/api"
)

func TestRoutes(t *testing.T) {
	env := api.NewEnv(api.Config{})
	Mount(env)
	for _, c := range []struct {
		path   string
		status int
		words  string
	}{
		{"/cards/nogame", 200, `{"cards":[{"card":"LS","name":"LOW Solid"`},
		{"/cards/nockwood", 200, `{"name":"Connects through Hearts","cards":["He/Co",`},
		{"/cards/tarot", 404, "nogame or nockwood"},
	} {
		w := httptest.NewRecorder()
		env.ServeHTTP(w, httptest.NewRequest(http.MethodGet, api.Prefix+c.path, nil))
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.words) {
			t.Errorf("%s: got %d %.200s, want %d and %q", c.path, w.Code, w.Body, c.status, c.words)
		}
	}
}

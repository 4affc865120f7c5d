package studio

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/server/api"
)

func call(t *testing.T, route, body string) *httptest.ResponseRecorder {
	t.Helper()
	env := api.NewEnv(api.Config{})
	Mount(env)
	method, path, _ := strings.Cut(route, " ")
	r := httptest.NewRequestWithContext(t.Context(), method, api.Prefix+path, strings.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	w := httptest.NewRecorder()
	env.ServeHTTP(w, r)
	return w
}

func TestRoutes(t *testing.T) {
	const nockwood = `{"theme":{"deck":"nockwood"`
	for _, c := range []struct {
		route, body string
		status      int
		want        string
	}{
		{"GET /themes", "", 200, `"key":"mid","name":"Pink"`},
		{"GET /themes/suits", "", 200, `"name":"Heart"`},
		{"GET /themes/tavern/sprite.svg", "", 200, `id="art-tavern-Di-Co"`},
		{"GET /themes/tavren/sprite.svg", "", 404, "tavern"},
		{"GET /themes?deck=standard", "", 200, `"id":"four-colour"`},
		{"GET /themes/classic/sprite.svg", "", 200, `id="art-classic-TD"`},
		{"POST /faces", `{"id":"d","cards":["red/draw-two/-3"]}`, 200, `id="art-d-red.draw-two.-3"`},
		{"POST /faces", `{"id":"d"}`, 200, `id="art-d-back"`},
		{"POST /faces", `{"id":"d","cards":["<b>"]}`, 400, "not the name"},
		{"POST /faces", `{"id":"d","cards":[""]}`, 400, "not the name"},
		{"POST /faces", `{"id":"d","cards":["a","a"]}`, 400, "twice"},
		{"POST /faces", `{"id":"d","cards":["a"` + strings.Repeat(`,"a"`, 64) + `]}`, 400, "at most 64"},
		{"POST /faces", `{"id":"\"","cards":[]}`, 400, "small letters"},
		{"POST /faces", strings.Repeat(" ", maxFacesRequest+1), 413, "16 KiB"},
		{"GET /studio", "", 200, "deuteranopia"},
		{"POST /studio/read", "\ufeffname = 'Mine'\r\n", 200, `"name":"Mine"`},
		{"POST /studio/read", "\nnam = 'Mine'", 400, "line 2"},
		{"POST /studio/read", strings.Repeat(" ", theme.MaxFileSize+1), 413, "error"},
		{"POST /studio/shape", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>`, 200, `z"}`},
		{"POST /studio/shape", `<svg xmlns="http://www.w3.org/2000/svg"><text>A</text></svg>`, 400, "text"},
		{"POST /studio/shape", strings.Repeat(" ", theme.MaxSVGSize+1), 413, "1 MiB"},
		{"POST /studio/save", nockwood + `,"ink":"Navy"}}`, 200, `ink = '#000080'`},
		{"POST /studio/preview", nockwood + `,"ink":"ivory"}}`, 200, `"check":"Lettering","ok":false`},
		{"POST /studio/preview", nockwood + `,"back":{"colour":"red","image":"studio.go"}}}`, 400, "cannot be read from here"},
		{"POST /studio/print", nockwood + `}}`, 200, "%PDF-"},
		{"POST /studio/print", nockwood + `},"options":{"paper":"a3"}}`, 400, "unknown paper"},
		{"POST /studio/export", nockwood + `},"options":{"format":"tts","bleed":true}}`, 400, "no bleed"},
	} {
		if w := call(t, c.route, c.body); w.Code != c.status || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%s %.80s: got %d %.200s, want %d with %s", c.route, c.body, w.Code, w.Body, c.status, c.want)
		}
	}
}

func TestOnlyTheCurrentSpriteIsCachedForGood(t *testing.T) {
	for version, forGood := range map[string]bool{sprites()["baize"].version: true, "old": false} {
		caching := call(t, "GET /themes/baize/sprite.svg?v="+version, "").Header().Get("Cache-Control")
		if strings.Contains(caching, "immutable") != forGood {
			t.Errorf("version %s: %q", version, caching)
		}
	}
}

func TestNoTextOfAThemeReachesItsSprite(t *testing.T) {
	spec := theme.Default(theme.NoGame).Spec
	spec.Name, spec.Low = "<script>", &theme.LookSpec{Name: `"><script>`, Colour: "black"}
	spec.Notes = map[string]theme.NoteSpec{"cross": {Name: "<script>"}}
	body, err := json.Marshal(request[previewOptions]{spec, previewOptions{Printed: true}})
	if err != nil {
		t.Fatal(err)
	}
	var answer preview
	if err := json.Unmarshal(call(t, "POST /studio/preview", string(body)).Body.Bytes(), &answer); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(answer.Sprite, `id="art-`+answer.ID+`-LS"`) || strings.Contains(strings.ToLower(answer.Sprite), "script") {
		t.Errorf("got %.300s", answer.Sprite)
	}
}

func TestExportIsAnArchiveOfEveryCard(t *testing.T) {
	w := call(t, "POST /studio/export", `{"theme":{"deck":"nockwood"},"options":{"format":"svg"}}`)
	archive, err := zip.NewReader(bytes.NewReader(w.Body.Bytes()), int64(w.Body.Len()))
	if w.Code != http.StatusOK || err != nil || len(archive.File) != 38 {
		t.Fatalf("got %d, %v", w.Code, err)
	}
}

// interrupted is a client that does something else whenever it is sent a piece.
type interrupted struct {
	*httptest.ResponseRecorder
	meanwhile func()
}

func (i interrupted) Write(p []byte) (int, error) {
	i.meanwhile()
	return i.ResponseRecorder.Write(p)
}

func TestAnExportIsSentInPiecesAndHoldsNoTurnMeanwhile(t *testing.T) {
	env, pieces := api.NewEnv(api.Config{}), 0
	Mount(env)
	r := httptest.NewRequest(http.MethodPost, api.Prefix+"/studio/export", strings.NewReader(`{"options":{"format":"svg"},"theme":{"deck":"nockwood"}}`))
	env.ServeHTTP(interrupted{httptest.NewRecorder(), func() {
		pieces++
		other, err := env.Queue.Join(r, 0)
		if err != nil {
			t.Fatal(err)
		}
		defer other.Leave()
		// A turn that needs all the memory cannot run beside another.
		if err := other.Turn(t.Context(), math.MaxInt64); err != nil {
			t.Fatal(err)
		}
	}}, r)
	if pieces < 2 {
		t.Errorf("it came in %d", pieces)
	}
}

package scanning

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/cards/scan"
	"github.com/baize-cards/baize/internal/cards/scan/advice"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/tools/staged"
	"github.com/baize-cards/baize/internal/tools/tsgen"
)

func mounted() *api.Env {
	env := api.NewEnv(api.Config{})
	Mount(env)
	return env
}

func post(env *api.Env, path string, body io.Reader) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	env.ServeHTTP(w, httptest.NewRequest(http.MethodPost, api.Prefix+path, body))
	return w
}

func TestAPhotoIsReadAndNotKept(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("TMPDIR", dir)
	scene := staged.Scene{Cards: staged.NoGame("MP2"), Width: 400, Height: 400}
	w := post(mounted(), "/scan", bytes.NewReader(scene.JPEG()))
	var result scan.Result
	if err := json.Unmarshal(w.Body.Bytes(), &result); err != nil || len(result.Cards) != 1 || result.Cards[0].Card != "MP2" {
		t.Errorf("got %d %s", w.Code, w.Body)
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { return len(p), nil }

func TestBadPicturesAreRefusedWithTheCause(t *testing.T) {
	var huge bytes.Buffer
	if err := png.Encode(&huge, image.NewGray(image.Rect(0, 0, 5100, 5000))); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		body   io.Reader
		status int
		words  string
	}{
		{strings.NewReader(""), 422, "The file is empty."},
		{strings.NewReader("\xff\xd8\xff\xe0"), 422, "damaged"},
		{strings.NewReader("\x00\x00\x00\x18ftypheic"), 415, "export it as a JPEG"},
		{&huge, 413, "25 megapixels"},
		{bytes.NewReader(make([]byte, limits.Bytes()+1)), 413, "16 MB"},
		{io.MultiReader(strings.NewReader("\xff\xd8"), zeros{}), 413, "16 MB"}, // of no stated length
	} {
		if w := post(mounted(), "/scan", c.body); w.Code != c.status || !strings.Contains(w.Body.String(), c.words) {
			t.Errorf("got %d %s, want %d and %q", w.Code, w.Body, c.status, c.words)
		}
	}
}

func TestPhotosAreRateLimited(t *testing.T) {
	env := mounted()
	for range 1000 {
		if post(env, "/scan", nil).Code == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("a thousand photos were let in")
}

func TestQuestions(t *testing.T) {
	const square = `[[0,0],[250,0],[250,350],[0,350]]`
	for _, c := range []struct {
		path, body string
		status     int
		words      string
	}{
		{"hand", `{"hand":["ln1","MN1","HN1","LM"]}`, 200, `"points":8`},
		{"hand", `{}`, 200, `{"groups":[],"points":0,"scores":[]}`},
		{"hand", `{"hand":["LN5"]}`, 400, "LN5"},
		{"piles", `{"hand":["HP1","HP3"],"tops":["LN1"]}`, 200, `"fromHand":["HP1"]`},
		{"piles", `{"hand":["HP1"]}`, 400, "1 to 16 piles"},
		{"piles", `{"tops":["DB"]}`, 400, "never the top"},
		{"piles", `{"hand":["He/Co"],"tops":["LN1"]}`, 400, "mixes"},
		{"layout", `{"cards":[{"card":"LN1","corners":` + square + `},{"card":"HP3","at":[390,170]}]}`, 200, `"misfits":[{"cards":[0,1]`},
		{"layout", `{"cards":[{"card":"LN1","at":[1,1]}]}`, 400, "read from the photo"},
		{"layout", `{"cards":[{"card":"LN1","corners":[]}]}`, 400, "clockwise"},
		{"layout", `{"cards":[{"card":"LN1","corners":[[0,0],[1e300,0],[1e300,1e300],[0,1e300]]}]}`, 200, `"pairs":0`},
		{"layout", `{"cards":[` + strings.Repeat(`{},`, 220) + `{}]}`, 400, "at most 220"},
	} {
		if w := post(mounted(), "/scan/"+c.path, strings.NewReader(c.body)); w.Code != c.status || !strings.Contains(w.Body.String(), c.words) {
			t.Errorf("%s %.90s: got %d %s, want %d and %q", c.path, c.body, w.Code, w.Body, c.status, c.words)
		}
	}
}

func TestThePagesTypesAreFresh(t *testing.T) {
	var types tsgen.File
	for _, answer := range []any{scan.Result{}, scan.CardName{}, advice.Hand{}, advice.Discards{}, advice.Verdict{}} {
		types.Add(answer)
	}
	types.Check(t, "../../../web/src/api/scan.gen.ts", "./internal/server/scanning")
}

package api

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
)

func call(e *Env, method, path string, body io.Reader) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	e.ServeHTTP(w, httptest.NewRequest(method, Prefix+path, body))
	return w
}

func want(t *testing.T, w *httptest.ResponseRecorder, status int, words string) {
	t.Helper()
	if w.Code != status || !strings.Contains(w.Body.String(), words) {
		t.Errorf("got %d %s, want %d with %q", w.Code, w.Body, status, words)
	}
}

func from(address string) *http.Request {
	return WithClient(httptest.NewRequest("GET", "/", nil), netip.MustParseAddr(address))
}

func TestReadJSON(t *testing.T) {
	e := NewEnv(Config{})
	e.Handle("POST /echo", func(w http.ResponseWriter, r *http.Request) error {
		var body struct {
			Name string `json:"name"`
		}
		if err := ReadJSON(w, r, 1024, &body); err != nil {
			return err
		}
		return WriteJSON(w, http.StatusOK, body)
	})
	for _, c := range []struct {
		body   string
		status int
		words  string
	}{
		{"\uFEFF {\"name\":\"Åsa\"}\r\n", 200, `{"name":"Åsa"}`},
		{``, 400, "it is empty"},
		{`{"name":3}`, 400, `\"name\" cannot be a JSON number`},
		{`[]`, 400, "it cannot be a JSON array"},
		{`{"title":""}`, 400, `unknown field \"title\"`},
		{`{} {}`, 400, "goes on after"},
		{strings.Repeat(" ", 1025), 413, "the limit is 1 KiB"},
	} {
		want(t, call(e, "POST", "/echo", strings.NewReader(c.body)), c.status, c.words)
		want(t, call(e, "POST", "/echo", io.MultiReader(strings.NewReader(c.body))), c.status, c.words) // of unknown length
	}
	want(t, call(e, "GET", "/echo", nil), 405, `{"error":"This route takes POST."}`)
	want(t, call(e, "GET", "/ecko", nil), 404, `{"error":`)
}

func TestCausesStayInTheLogAndURLsStayOut(t *testing.T) {
	var log bytes.Buffer
	e := NewEnv(Config{Log: slog.New(slog.NewTextHandler(&log, nil))})
	var failure error
	e.Handle("GET /t/{code}", func(http.ResponseWriter, *http.Request) error { return fmt.Errorf("at db.internal: %w", failure) })
	for err, status := range map[error]int{
		store.ErrNotFound: 404, store.ErrUnavailable: 503, store.ErrLost: 503, store.ErrDamaged: 500, io.EOF: 500,
	} {
		failure = err
		if w := call(e, "GET", "/t/SECRET?token=SECRET", nil); w.Code != status || strings.Contains(w.Body.String(), "db.internal") {
			t.Errorf("%v gave %d %s", err, w.Code, w.Body)
		}
	}
	if !strings.Contains(log.String(), "db.internal") || strings.Contains(log.String(), "SECRET") {
		t.Errorf("the log is %s", &log)
	}
}

func TestLimiter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewEnv(Config{}).NewLimiter("new tables", 10*time.Second, 2)
		allowed := func(address string, want int) {
			t.Helper()
			got := 0
			for l.Allow(from(address)) == nil {
				got++
			}
			if got != want {
				t.Errorf("%s was allowed %d, want %d", address, got, want)
			}
		}
		allowed("192.0.2.1", 2)
		allowed("192.0.2.2", 2)
		allowed("2001:db8::1", 2)
		allowed("2001:db8::2", 0) // the same subscriber
		if err := l.Allow(from("192.0.2.1")); err.Error() != "Too many new tables from your address. Try again in 10 s." {
			t.Error(err)
		}
		for range 5 { // across generations, a busy address gains nothing
			time.Sleep(10 * time.Second)
			allowed("192.0.2.1", 1)
		}
		if remembered := len(l.recent) + len(l.older); remembered > 2 {
			t.Errorf("%d buckets are remembered for one active address", remembered)
		}
		l = NewEnv(Config{LimitScale: 10}).NewLimiter("new tables", time.Second, 2)
		allowed("192.0.2.1", 20)
	})
}

func TestGuessingCodesIsCutOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := NewEnv(Config{})
		e.HandleTable("GET /t/{code}", func(_ http.ResponseWriter, r *http.Request) error {
			if r.PathValue("code") != "REAL" {
				return store.ErrNotFound
			}
			return nil
		})
		for range 60 {
			want(t, call(e, "GET", "/t/REAL", nil), 200, "")
			want(t, call(e, "GET", "/t/WRONG", nil), 404, "no such table")
		}
		// A right guess must look like a wrong one, or the limit would stop nobody.
		want(t, call(e, "GET", "/t/REAL", nil), 429, "unknown table codes")
		time.Sleep(2 * time.Second)
		want(t, call(e, "GET", "/t/REAL", nil), 200, "")
	})
}

func TestOnlyAGetWaitsForAMovingTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := NewEnv(Config{Pass: func(http.ResponseWriter, *http.Request, *store.ElsewhereError) error {
			time.Sleep(time.Second)
			return ErrMoving
		}})
		arrives := time.Now().Add(5 * time.Second)
		find := func(http.ResponseWriter, *http.Request) error {
			if time.Now().Before(arrives) {
				return &store.ElsewhereError{}
			}
			return nil
		}
		e.HandleTable("GET /t", find)
		e.HandleTable("POST /t", find)
		want(t, call(e, "POST", "/t", nil), 503, "moving")
		want(t, call(e, "GET", "/t", nil), 200, "")
		arrives = time.Now().Add(time.Hour)
		want(t, call(e, "GET", "/t", nil), 503, "moving")
	})
}

func TestAttachmentNamesStayText(t *testing.T) {
	w := httptest.NewRecorder()
	Attachment(w, "Åsa\r\nSet-Cookie: \"x\".pdf")
	if got := w.Header().Get("Content-Disposition"); strings.ContainsAny(got, "\r\n\"") || !strings.Contains(got, "%C3%85sa") {
		t.Error(got)
	}
}

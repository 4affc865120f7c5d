package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/drafts"
	"github.com/baize-cards/baize/internal/server/published"
)

const highCard = `"""The *higher* card wins. <script>alert(1)</script> [x](javascript:alert(1))

    - Play one card."""
game("High Card!", deck="standard", players=(2, 3), by="<b>North</b>")
stock = pile(seen_by="nobody", holds=deck)
hand = fan(each="player", seen_by="owner")
def play():
    shuffle(stock)
    deal(2, stock, hand)
    picks = choose_all(players, play=lambda p: hand[p])
    finish(max(players, key=lambda p: picks[p].rank))
`

const annToken, boToken = "ann-0123456789abcdefghij", "bo-0123456789abcdefghijk"

// send makes a request with a token, wants a status, and reads the answer.
func send[T any](t *testing.T, s *Server, token, request, body string, status int) (answer T) {
	t.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, w := httptest.NewRequest(method, "/api/v1"+path, strings.NewReader(body)), httptest.NewRecorder()
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	if s.ServeHTTP(w, r); w.Code != status {
		t.Fatalf("%s: got %d, want %d: %s", request, w.Code, status, w.Body)
	}
	if w.Body.Len() > 0 {
		must(t, json.Unmarshal(w.Body.Bytes(), &answer))
	}
	return answer
}

func titles(t *testing.T, s *Server, token, query string) (found []string) {
	t.Helper()
	for _, g := range send[published.LibraryEntries](t, s, token, "GET /library?"+query, "", 200).Games {
		found = append(found, g.Title)
	}
	return found
}

func TestAPublishedGameHasAPageAndIsListedByItsAuthorAlone(t *testing.T) {
	t.Parallel()
	s := newServer(t, Config{})
	ref := send[published.Published](t, s, annToken, "POST /library?remixes=hearts", highCard, 201).Ref
	asSaved := "\ufeff" + strings.ReplaceAll(highCard, "\n", "\r\n")
	if again := send[published.Published](t, s, boToken, "POST /library?listed=true", asSaved, 201).Ref; again != ref || !strings.HasPrefix(ref, "high-card@") {
		t.Errorf("it is %s, and then %s", ref, again)
	}
	page := send[published.GamePage](t, s, annToken, "GET /library/"+ref, "", 200)
	want := "<p>The <em>higher</em> card wins. &lt;script&gt;alert(1)&lt;/script&gt; [x](javascript:alert(1))</p>\n<ul>\n<li>Play one card.</li>\n</ul>\n"
	if page.Rules != want || page.Text != highCard || !page.Mine || page.Listed || page.Remixes.Title != "Hearts" || fmt.Sprint(page.Players) != "[2 3]" {
		t.Errorf("its page is %+v", page)
	}
	if send[published.GamePage](t, s, boToken, "GET /library/"+ref, "", 200).Mine || titles(t, s, boToken, "q=higher+north") != nil ||
		titles(t, s, boToken, "mine=true") != nil || titles(t, s, "", "mine=true") != nil || len(titles(t, s, annToken, "mine=true")) != 1 {
		t.Error("an unlisted game is not its author's alone")
	}
	for _, token := range []string{boToken, ""} {
		send[any](t, s, token, "PATCH /library/"+ref, `{"listed": true}`, 403)
	}
	send[any](t, s, annToken, "PATCH /library/"+ref, `{"listed": true}`, 200)
	for query, want := range map[string]string{"q=higher+NORTH&players=3&deck=standard&minutes=2": "[High Card!]", "q=north&players=4": "[]", "q=leduc": "[Leduc Poker]", "q=%00%ff": "[]"} {
		if got := fmt.Sprint(titles(t, s, "", query)); got != want {
			t.Errorf("%s finds %s, want %s", query, got, want)
		}
	}
	send[any](t, s, "", "GET /library/high-card@0", "", 404)
	send[any](t, s, "", "GET /library/%00@%ff", "", 404)
}

func TestAGameWithAMistakeIsRefusedWithItsLine(t *testing.T) {
	t.Parallel()
	s := newServer(t, Config{})
	for _, c := range []struct {
		old, new, cause string
		line            int
	}{
		{"shuffle(stock)", "shufle(stock)", "Nothing is called shufle", 8},
		{"deal(2,", "deal(0,", "has no options", 10},
	} {
		refused := send[published.Refused](t, s, "", "POST /library", strings.Replace(highCard, c.old, c.new, 1), 422)
		if refused.Line != c.line || !strings.Contains(refused.Cause, c.cause) || refused.Mend == "" {
			t.Errorf("with %s: %+v", c.new, refused)
		}
	}
	send[any](t, s, "", "POST /library", strings.Repeat("#", 200_000), 413)
	send[any](t, s, "", "POST /library?remixes=nothing@0", highCard, 400)
}

func TestATableKeepsItsGameThroughARestartAndTheOperatorsWord(t *testing.T) {
	t.Parallel()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "baize.db"), store.Options{})
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	first := newServer(t, Config{Store: db})
	ref := send[published.Published](t, first, annToken, "POST /library?listed=true", highCard, 201).Ref
	table := fmt.Sprintf(`{"setup": {"game": %q, "settings": {"pace": "instant"}}, "seats": [{"name": "Ann"}, {"bot": "random"}], "start": true}`, ref)
	code := send[wire.Created](t, first, annToken, "POST /tables", table, 201).ID
	send[any](t, first, annToken, "POST /tables", strings.Replace(table, ref, "leduc", 1), 201)
	first.env.Drain(context.Background())

	s := newServer(t, Config{Store: db, Games: published.Options{NoPublishing: true, HideGame: []string{"high-card"}}})
	t.Cleanup(func() { s.env.Drain(context.Background()) })
	if summary := send[map[string]any](t, s, annToken, "GET /tables/"+code, "", 200); !strings.Contains(fmt.Sprint(summary), ref) {
		t.Errorf("the table is %v", summary)
	}
	send[any](t, s, annToken, "POST /tables", table, 403)
	send[any](t, s, annToken, "GET /library/"+ref, "", 404)
	send[any](t, s, annToken, "POST /library", highCard+"# another\n", http.StatusForbidden)
	if found := titles(t, s, "", "q=north"); found != nil {
		t.Errorf("%v is still listed", found)
	}
	leduc, _ := library.Standard.Find("leduc")
	if kept, err := db.Game(t.Context(), library.Ref(leduc)); kept == nil || string(kept.Source) != leduc.Text {
		t.Errorf("a shipped game that was played is not kept for later versions: %v", err)
	}
}

func TestADraftIsItsAuthorsAndIsNeverOverwrittenUnseen(t *testing.T) {
	t.Parallel()
	s := newServer(t, Config{})
	save := func(token, text string, base, status int) int {
		return send[drafts.DraftSummary](t, s, token, "PUT /drafts/abcd1234", fmt.Sprintf(`{"text": %q, "title": "\u0000T", "base": %d}`, text, base), status).Revision
	}
	if got := fmt.Sprint(save(annToken, "one", 0, 200), save(annToken, "two", 1, 200), save(annToken, "two", 1, 200), save(annToken, "other tab", 1, 409)); got != "1 2 2 0" {
		t.Errorf("the revisions are %s", got)
	}
	send[any](t, s, boToken, "GET /drafts/abcd1234", "", 404)
	send[any](t, s, boToken, "DELETE /drafts/abcd1234", "", 204)
	send[any](t, s, "", "GET /drafts", "", 403)
	if d := send[drafts.Draft](t, s, annToken, "GET /drafts/abcd1234?revision=1", "", 200); d.Text != "one" || len(d.History) != 2 {
		t.Errorf("the first revision is %+v", d)
	}
	send[any](t, s, annToken, "DELETE /drafts/abcd1234", "", 204)
	if save(annToken, "still typing", 2, 200) != 1 || len(send[drafts.DraftList](t, s, annToken, "GET /drafts", "", 200).Drafts) != 1 {
		t.Error("what was typed after a deletion elsewhere is not kept")
	}
}

func TestAGamesVerdictIsWorkedOutOnceAndKept(t *testing.T) {
	t.Parallel()
	s := newServer(t, Config{Games: published.Options{Effort: 0.01}})
	rigged := strings.NewReplacer("max(players, key=lambda p: picks[p].rank)", "dealer", "(2, 3)", "2").Replace(highCard)
	ref := send[published.Published](t, s, "", "POST /library", rigged, 201).Ref
	noLab := newServer(t, Config{Store: s.config.Store, NoLab: true})
	send[any](t, noLab, "", "POST /library/"+ref+"/verdict", "", 403)
	first := send[published.Verdict](t, s, "", "POST /library/"+ref+"/verdict", "", 200)
	kept := send[published.Verdict](t, noLab, "", "POST /library/"+ref+"/verdict", "", 200)
	if !strings.Contains(fmt.Sprint(first.Findings), "Where you sit") || fmt.Sprint(first) != fmt.Sprint(kept) {
		t.Errorf("it is %+v, and then %+v", first, kept)
	}
}

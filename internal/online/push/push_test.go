package push_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/push"
	"github.com/baize-cards/baize/internal/online/push/pushtest"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
)

var turn = push.Message{Title: say.Prose("{game}", say.Term("Nockwood")), Body: say.Prose("Your turn"), Path: "/t/ABCD2345", Topic: "ABCD2345"}

type rig struct {
	*testing.T
	*push.Sender
	service *pushtest.Service
	player  string
}

func (r rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// newRig has one player. Without a transport, messages go to its service on loopback.
func newRig(t *testing.T, transport http.RoundTripper) rig {
	r := rig{T: t, service: pushtest.New(t)}
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "push.db"), store.Options{})
	r.must(err)
	t.Cleanup(func() { _ = db.Close() })
	p, err := player.NewRegistry(db).Make(t.Context(), strings.Repeat("secret", 4), "Ann", "")
	r.must(err)
	if transport == nil {
		transport = r.service.Transport
	}
	r.Sender, r.player = push.NewSender(push.Config{Store: db, Transport: transport}), p.ID
	return r
}

func (r rig) subscription(device string, answer http.HandlerFunc) (push.Subscription, *pushtest.Browser) {
	key, err := r.PublicKey(r.Context())
	r.must(err)
	b := r.service.Subscribe(key, answer)
	return push.Subscription{
		Device: device, Player: r.player, Endpoint: b.Endpoint, P256dh: b.P256dh, Auth: b.Auth, Origin: "https://cards.example.org", Language: "en",
	}, b
}

func (r rig) subscribe(device string, answer http.HandlerFunc) *pushtest.Browser {
	sub, b := r.subscription(device, answer)
	r.must(r.Subscribe(r.Context(), sub))
	return b
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

func TestEachDeviceIsSentTheMessageInItsLanguage(t *testing.T) {
	r := newRig(t, nil)
	phone := r.subscribe("phone", nil)
	sub, laptop := r.subscription("laptop", nil)
	sub.Language = "en-XA"
	r.must(r.Subscribe(t.Context(), sub))
	r.Send(r.player, turn)
	r.Close(t.Context())
	if got, want := phone.Next(), (push.Payload{Title: "Nockwood", Body: "Your turn", Path: turn.Path, Topic: turn.Topic, Language: "en"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := laptop.Next(); got.Language != "en-XA" || !strings.HasPrefix(got.Body, "⟦") {
		t.Errorf("in the pseudo-language, got %+v", got)
	}
}

func TestOnlyASubscriptionThatIsGoneIsDropped(t *testing.T) {
	r := newRig(t, nil)
	kept := map[int]bool{201: true, 404: false, 410: false, 429: true, 500: true}
	for code := range kept {
		r.subscribe(http.StatusText(code), status(code))
	}
	r.Send(r.player, turn)
	r.Close(t.Context())
	for code, want := range kept {
		if got, err := r.Subscribed(t.Context(), http.StatusText(code)); err != nil || got != want {
			t.Errorf("after status %d: subscribed is %v, %v", code, got, err)
		}
	}
}

func TestAServiceThatNeverAnswersHoldsUpNoSender(t *testing.T) {
	r := newRig(t, nil)
	stuck := r.subscribe("stuck", func(_ http.ResponseWriter, request *http.Request) { <-request.Context().Done() })
	other := r.subscribe("other", nil)
	for range 10_000 { // more than may wait
		r.Send(r.player, turn)
	}
	stuck.Next()
	other.Next()
	over, cancel := context.WithCancel(t.Context())
	cancel()
	r.Close(over)
}

// recorder is a transport that reaches nothing. It redirects whatever it is given.
type recorder struct {
	mu   sync.Mutex
	urls []string
}

func (r *recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.urls = append(r.urls, request.URL.String())
	w := httptest.NewRecorder()
	http.Redirect(w, request, "https://fcm.googleapis.com/redirected", http.StatusTemporaryRedirect)
	return w.Result(), nil
}

func TestNothingIsPostedButToTheKnownServices(t *testing.T) {
	var sent recorder
	r := newRig(t, &sent)
	known := []string{
		"https://fcm.googleapis.com/wp/a", "https://updates.push.services.mozilla.com/wpush/v2/a",
		"https://web.push.apple.com/a", "https://wns2-par02p.notify.windows.com/w/?token=a",
	}
	unknown := []string{
		"", "/a", "fcm.googleapis.com/a", "http://fcm.googleapis.com/a", "https:fcm.googleapis.com/a",
		"https://fcm.googleapis.com:8443/a", "https://fcm.googleapis.com./a", "https://a@fcm.googleapis.com/a",
		"https://fcm.googleapis.com@push.invalid/a", "https://fcm.googleapis.com.push.invalid/a", "https://push.invalid/fcm.googleapis.com",
		"https://push.invalid#.push.apple.com", `https://push.invalid\.push.apple.com/a`, "https://push.invalid?.notify.windows.com",
		"https://notpush.apple.com/a", "https://storage.googleapis.com/a", "https://fcm.googleapis.com\n.push.invalid/a",
		"https://localhost/a", "https://127.0.0.1/a", "https://[::1]/a", "https://192.0.2.1/a",
	}
	for _, endpoint := range slices.Concat(known, unknown, []string{known[0] + strings.Repeat("a", 2048)}) {
		sub, _ := r.subscription(endpoint, nil)
		sub.Endpoint = endpoint
		if err := r.Subscribe(t.Context(), sub); slices.Contains(known, endpoint) != (err == nil) || err != nil && !errors.Is(err, push.ErrUnknownService) {
			t.Errorf("%.80q: %v", endpoint, err)
		}
	}
	// The guard holds for a row that got into the database some other way, too.
	for _, endpoint := range unknown {
		r.subscribe(endpoint, nil)
		_, err := r.Store.Exec(t.Context(), `UPDATE push_subscriptions SET endpoint = device WHERE device = $1`, endpoint)
		r.must(err)
	}
	r.Send(r.player, turn)
	r.Close(t.Context())
	if slices.Sort(sent.urls); !slices.Equal(sent.urls, known) {
		t.Errorf("requests were made for %q", sent.urls)
	}
}

func TestKeysThatCannotEncryptAreRefused(t *testing.T) {
	r := newRig(t, nil)
	for _, spoil := range []func(*push.Subscription){
		func(s *push.Subscription) { s.Auth = "" },
		func(s *push.Subscription) { s.Auth += "AAAA" },
		func(s *push.Subscription) { s.P256dh = "B" + strings.Repeat("A", 86) },
		func(s *push.Subscription) { s.P256dh = "not a key" },
	} {
		sub, _ := r.subscription("phone", nil)
		if spoil(&sub); !errors.Is(r.Subscribe(t.Context(), sub), push.ErrBadKeys) {
			t.Errorf("%+v was taken", sub)
		}
	}
}

// Package push sends Web Push messages to the devices on which a player has asked
// for them. A message is a nudge: one that cannot be delivered is dropped.
package push

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"sync"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/languages"
)

const (
	workers    = 16
	maxWaiting = 4096
	// life is how long a push service keeps a message for a device that is off.
	life = 3 * 24 * time.Hour
	// recordBytes is the size to which every message is padded. Firefox on Android takes little more.
	recordBytes = 2048
)

// A Message is shown in the language of each device.
type Message struct {
	Title, Body say.Message
	// Path is the page that a tap opens.
	Path string
	// Topic, of at most 32 letters and digits, lets a message replace an earlier one.
	Topic string
}

// Payload is what a device's service worker is given.
type Payload struct {
	Title    string `json:"title"`
	Body     string `json:"body"`
	Path     string `json:"path"`
	Topic    string `json:"topic"`
	Language string `json:"language"`
}

// Config is what a sender needs. Only Store is required.
type Config struct {
	Store   *store.Store
	Log     *slog.Logger
	Metrics prometheus.Registerer
	// Transport carries the requests that the guard lets through.
	Transport http.RoundTripper
}

// A Sender keeps subscriptions and posts to them. It is safe for concurrent use.
type Sender struct {
	Config
	outcomes *prometheus.CounterVec
	ctx      context.Context
	cancel   context.CancelFunc
	working  sync.WaitGroup

	mu      sync.Mutex
	waiting []letter
	busy    int // workers
	closed  bool
}

type letter struct {
	player string
	Message
}

// NewSender returns a sender, which has goroutines only while it has messages.
func NewSender(config Config) *Sender {
	config.Log, config.Transport = cmp.Or(config.Log, slog.New(slog.DiscardHandler)), cmp.Or(config.Transport, http.DefaultTransport)
	s := &Sender{Config: config, outcomes: promauto.With(config.Metrics).NewCounterVec(
		prometheus.CounterOpts{Name: "baize_push_messages_total", Help: "Web Push messages, by what became of them."}, []string{"outcome"})}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	return s
}

// Send sends a message to each of a player's subscribed devices. It never waits.
func (s *Sender) Send(playerID string, m Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed || len(s.waiting) >= maxWaiting {
		s.outcomes.WithLabelValues("dropped").Inc()
		return
	}
	if s.waiting = append(s.waiting, letter{playerID, m}); s.busy < workers {
		s.busy++
		s.working.Go(func() {
			for l, ok := s.next(); ok; l, ok = s.next() {
				s.deliver(l)
			}
		})
	}
}

func (s *Sender) next() (l letter, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) == 0 || s.ctx.Err() != nil {
		s.busy--
		return l, false
	}
	l, s.waiting = s.waiting[0], s.waiting[1:]
	return l, true
}

// Close sends what is waiting, for as long as the context lasts.
func (s *Sender) Close(ctx context.Context) {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	defer s.cancel()
	defer context.AfterFunc(ctx, s.cancel)()
	s.working.Wait()
}

func (s *Sender) deliver(l letter) {
	targets, err := s.targets(s.ctx, l.player)
	if err != nil {
		s.outcomes.WithLabelValues("failed").Inc()
	}
	var posts sync.WaitGroup
	for _, to := range targets {
		posts.Go(func() { s.outcomes.WithLabelValues(s.post(to, l.Message)).Inc() })
	}
	posts.Wait()
}

// post returns the outcome.
func (s *Sender) post(to target, m Message) string {
	ctx, cancel := context.WithTimeout(s.ctx, patience)
	defer cancel()
	language := languages.Match(to.Language)
	payload, _ := json.Marshal(Payload{language.Say(m.Title), language.Say(m.Body), m.Path, m.Topic, language.Tag}) // It always encodes.
	answer, err := webpush.SendNotificationWithContext(ctx, payload,
		&webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{Auth: to.Auth, P256dh: to.P256dh}},
		&webpush.Options{
			HTTPClient: guard{s.Transport}, RecordSize: recordBytes, Subscriber: to.Origin, Topic: m.Topic,
			TTL: int(life.Seconds()), VAPIDPublicKey: to.public, VAPIDPrivateKey: to.private,
		})
	if err != nil {
		s.Log.Warn("a notification could not be sent", "error", err)
		return "failed"
	}
	_ = answer.Body.Close()
	switch status := answer.StatusCode; {
	case status/100 == 2:
		return "sent"
	case status == http.StatusNotFound || status == http.StatusGone:
		_, _ = s.Store.Exec(ctx, `DELETE FROM push_subscriptions WHERE endpoint = $1`, to.Endpoint) // or else the next time
		return "gone"
	}
	s.Log.Warn("a push service refused a notification", "status", answer.StatusCode)
	return "failed"
}

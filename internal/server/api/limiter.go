package api

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/baize-cards/baize/internal/say"
)

// maxHouseholds bounds a limiter's memory. Past it, the addresses that have
// been quiet longest are forgotten early.
const maxHouseholds = 100_000

// Limiter limits how often each address may do one kind of thing.
type Limiter struct {
	what  string
	every time.Duration
	burst int

	mu sync.Mutex
	// A bucket left alone for a whole generation is full again, so forgetting
	// the older generation loses nothing.
	recent, older map[netip.Addr]*rate.Limiter
	turned        time.Time
}

// NewLimiter allows each address a burst, and then one more every so often.
// What is a plural noun for the refusal: "Too many new tables from…".
func (e *Env) NewLimiter(what string, every time.Duration, burst int) *Limiter {
	return &Limiter{what: what, every: every / time.Duration(e.LimitScale), burst: burst * e.LimitScale}
}

// Allow counts a request, or returns a refusal that says how long to wait.
func (l *Limiter) Allow(r *http.Request) error { return l.check(r, true) }

// Check is [Limiter.Allow] without the counting, for a limit on failures.
func (l *Limiter) Check(r *http.Request) error { return l.check(r, false) }

func (l *Limiter) check(r *http.Request, spend bool) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	bucket := l.bucket(Household(r), now)
	if tokens := bucket.TokensAt(now); tokens < 1 {
		wait := time.Duration((1 - tokens) * float64(l.every))
		m := say.New("server.too-many", "Too many requests from your address. Try again in {seconds} s.", seconds(wait))
		// Only the English names what there were too many of.
		m.Text = strings.Replace(m.Text, "requests", l.what, 1)
		return Later(http.StatusTooManyRequests, wait, m)
	}
	if spend {
		bucket.AllowN(now, 1)
	}
	return nil
}

func (l *Limiter) bucket(key netip.Addr, now time.Time) *rate.Limiter {
	if now.Sub(l.turned) >= l.every*time.Duration(l.burst) || len(l.recent) >= maxHouseholds {
		l.recent, l.older, l.turned = map[netip.Addr]*rate.Limiter{}, l.recent, now
	}
	bucket := l.recent[key]
	if bucket == nil {
		if bucket = l.older[key]; bucket == nil {
			bucket = rate.NewLimiter(rate.Every(l.every), l.burst)
		}
		l.recent[key] = bucket
	}
	return bucket
}

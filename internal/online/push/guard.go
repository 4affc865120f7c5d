package push

import (
	"net/http"
	"net/url"
	"regexp"
	"time"

	"github.com/baize-cards/baize/internal/say"
)

// A subscription's address comes from a stranger. Posting wherever it says would let
// anyone send requests from inside the server's network, so only these hosts are posted to.
var services = regexp.MustCompile(`^(` +
	`fcm\.googleapis\.com|jmt17\.google\.com|` + // Chrome, and Chromium
	`updates\.push\.services\.mozilla\.com|` +
	`([a-z0-9-]+\.)+push\.apple\.com|` +
	`([a-z0-9-]+\.)+notify\.windows\.com` +
	`)$`)

const (
	maxEndpointBytes = 2048
	patience         = 10 * time.Second
)

// ErrUnknownService refuses a subscription that is not at a known push service.
var ErrUnknownService = say.New("push.unknown-service", "This server sends notifications only through the push services of Google, Mozilla, Apple and Microsoft.")

// known is also false for a host with a port.
func known(u *url.URL) bool {
	return u.Scheme == "https" && u.User == nil && u.Opaque == "" && services.MatchString(u.Host)
}

func checkEndpoint(endpoint string) error {
	if u, err := url.Parse(endpoint); err != nil || len(endpoint) > maxEndpointBytes || !known(u) {
		return ErrUnknownService
	}
	return nil
}

// guard is the only way out. It follows no redirect, since it makes one round trip.
type guard struct{ transport http.RoundTripper }

func (g guard) Do(r *http.Request) (*http.Response, error) {
	if !known(r.URL) {
		return nil, ErrUnknownService
	}
	return g.transport.RoundTrip(r)
}

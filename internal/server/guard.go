package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/server/api"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"font-src 'self'; media-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'self'; " +
	"frame-ancestors 'none'; connect-src 'self'"

var plainHost = regexp.MustCompile(`^[A-Za-z0-9.-]+(:[0-9]+)?$`)

func setSecurityHeaders(h http.Header, r *http.Request) {
	policy := contentPolicy
	if plainHost.MatchString(r.Host) {
		// Older Safari does not count a page's own sockets as 'self'.
		policy += " ws://" + r.Host + " wss://" + r.Host
	}
	h.Set("Content-Security-Policy", policy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Permissions-Policy", "camera=(self), microphone=(), geolocation=()")
}

func isSocket(r *http.Request) bool { return r.Header.Get("Upgrade") != "" }

// originAllowed keeps other sites' pages from opening sockets or changing
// anything. A program sends no Origin, and is let in like any visitor.
func (s *Server) originAllowed(r *http.Request) bool {
	if (r.Method == http.MethodGet || r.Method == http.MethodHead) && !isSocket(r) {
		return true
	}
	origin := r.Header.Get("Origin")
	if origin == "" {
		return r.Header.Get("Sec-Fetch-Site") != "cross-site"
	}
	page, err := url.Parse(origin)
	return err == nil && page.Host != "" &&
		(strings.EqualFold(page.Host, r.Host) || strings.EqualFold(origin, s.config.PublicURL))
}

// sender returns who sent a request. It fails for one that claims to come from
// a peer but lacks this process's key.
func (s *Server) sender(r *http.Request) (netip.Addr, bool) {
	if passed(r) {
		return s.peerSender(r)
	}
	return s.forwardedFor(r), true
}

// forwardedFor reads X-Forwarded-For from the right, for as long as each hop is a
// trusted proxy: anything further left is the client's own claim.
func (s *Server) forwardedFor(r *http.Request) netip.Addr {
	sender := api.ClientAddr(r)
	if !s.trusts(sender) {
		if isNear(sender) && isForwarded(r) {
			s.proxyWarning.Do(func() {
				s.env.Log.Warn("players behind this proxy share one address's limits until it is named with --trusted-proxy", "proxy", sender)
			})
		}
		return sender
	}
	for _, text := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		hop, ok := parseHop(strings.TrimSpace(text))
		if !ok {
			break
		}
		if sender = hop; !s.trusts(sender) {
			break
		}
	}
	return sender
}

func isNear(a netip.Addr) bool { return a.IsLoopback() || a.IsPrivate() }

func isForwarded(r *http.Request) bool {
	return r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("Forwarded") != ""
}

// parseHop reads an address, which some proxies write with its port.
func parseHop(text string) (netip.Addr, bool) {
	hop, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		hop = withPort.Addr()
	}
	return hop.Unmap().WithZone(""), hop.IsValid()
}

func (s *Server) trusts(peer netip.Addr) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(peer) })
}

// relays reports whether a peer's connections may be those of many clients.
func (s *Server) relays(peer netip.Addr) bool {
	return s.trusts(peer) || s.config.HasPeers && isNear(peer)
}

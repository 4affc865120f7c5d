package api

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/say"
)

// A browser sends its cookie with whatever any page asks for. What keeps other
// sites from using it is that the server refuses their sockets and all but
// their GETs, that no GET changes anything, and that they cannot read answers.
const (
	plainCookie = "baize"
	// The prefix keeps plain HTTP and neighbouring domains from planting one.
	secureCookie = "__Host-baize"
	// cookieSeconds is the most that browsers allow. Each visit to a table starts it again.
	cookieSeconds = 400 * 24 * 60 * 60
)

// ErrNoPlayer refuses someone who must be a player, and is not.
var ErrNoPlayer = Refusal(http.StatusUnauthorized, say.New("player.needed", "This is for players. Choose a name first."))

// Caller says who sent a request, by the token in its header or else its cookie.
// A token that has been signed out counts as none.
func (e *Env) Caller(r *http.Request) (player.Caller, error) {
	token, err := bearer(r)
	if err != nil {
		return player.Caller{}, err
	}
	return e.identify(r, cmp.Or(token, CookieToken(r)))
}

// CookieCaller is [Env.Caller] by the cookie alone.
func (e *Env) CookieCaller(r *http.Request) (player.Caller, error) {
	return e.identify(r, CookieToken(r))
}

func (e *Env) identify(r *http.Request, token string) (player.Caller, error) {
	c, err := e.Players.Identify(r.Context(), token)
	if errors.Is(err, player.ErrSignedOut) {
		err = nil
	}
	return c, err
}

// Player returns the sender's player, which has no ID if there is none.
func (e *Env) Player(r *http.Request) (player.Player, error) {
	c, err := e.Caller(r)
	return c.Player, err
}

// NeedPlayer returns the sender's player, or [ErrNoPlayer].
func (e *Env) NeedPlayer(r *http.Request) (player.Player, error) {
	p, err := e.Player(r)
	if err == nil && p.ID == "" {
		err = ErrNoPlayer
	}
	return p, err
}

// Owner returns what the sender's drafts and games are kept under, or "" if it sent no token.
func (e *Env) Owner(r *http.Request) (string, error) {
	c, err := e.Caller(r)
	return c.Owner(), err
}

func bearer(r *http.Request) (string, error) {
	header := r.Header.Get("Authorization")
	scheme, token, _ := strings.Cut(header, " ")
	if header == "" || strings.EqualFold(scheme, "Basic") { // a password is for some proxy on the way
		return "", nil
	}
	if !strings.EqualFold(scheme, "Bearer") {
		return "", Errorf(http.StatusBadRequest, `Send the token as "Authorization: Bearer TOKEN".`)
	}
	token = strings.TrimSpace(token)
	if err := table.CheckToken(token); err != nil {
		return "", BadRequest(err)
	}
	return token, nil
}

// CookieToken takes a damaged cookie for none, since its owner cannot mend it.
func CookieToken(r *http.Request) string {
	cookie, err := r.Cookie(secureCookie)
	if err != nil && !fromSecurePage(r) {
		cookie, err = r.Cookie(plainCookie)
	}
	if err != nil {
		return ""
	}
	if token, err := url.QueryUnescape(cookie.Value); err == nil && table.CheckToken(token) == nil {
		return token
	}
	return ""
}

// fromSecurePage asks the browser, which knows even when a proxy has taken off the TLS.
func fromSecurePage(r *http.Request) bool {
	return strings.HasPrefix(r.Header.Get("Origin"), "https://")
}

// SetCookie has a browser keep a token.
func SetCookie(w http.ResponseWriter, r *http.Request, token string) {
	cookie := &http.Cookie{ //nolint:gosec // At home there is only plain HTTP, which refuses a Secure cookie.
		Name: plainCookie, Value: url.QueryEscape(token), Path: Prefix,
		MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	}
	if fromSecurePage(r) {
		cookie.Name, cookie.Path, cookie.Secure = secureCookie, "/", true
	}
	http.SetCookie(w, cookie)
}

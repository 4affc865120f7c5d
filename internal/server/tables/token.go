package tables

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"github.com/baize-cards/baize/internal/online/device"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/server/api"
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

// callerToken returns the request's token, from its header or else its cookie. It is empty if there is none.
func callerToken(r *http.Request) (string, error) {
	token, err := bearer(r)
	return cmp.Or(token, cookieToken(r)), err
}

// Device returns what is stored of the request's device, or "" if it sent no token.
func Device(r *http.Request) (string, error) {
	token, err := callerToken(r)
	if err != nil {
		return "", api.BadRequest(err)
	}
	if token == "" {
		return "", nil
	}
	return device.Hash(token), nil
}

func bearer(r *http.Request) (string, error) {
	header := r.Header.Get("Authorization")
	scheme, token, _ := strings.Cut(header, " ")
	if header == "" || strings.EqualFold(scheme, "Basic") { // a password is for some proxy on the way
		return "", nil
	}
	if !strings.EqualFold(scheme, "Bearer") {
		return "", api.Errorf(http.StatusBadRequest, `Send the token as "Authorization: Bearer TOKEN".`)
	}
	token = strings.TrimSpace(token)
	return token, table.CheckToken(token)
}

// cookieToken takes a damaged cookie for none, since its owner cannot mend it.
func cookieToken(r *http.Request) string {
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

func setCookie(w http.ResponseWriter, r *http.Request, token string) {
	cookie := &http.Cookie{ //nolint:gosec // At home there is only plain HTTP, which refuses a Secure cookie.
		Name: plainCookie, Value: url.QueryEscape(token), Path: api.Prefix,
		MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	}
	if fromSecurePage(r) {
		cookie.Name, cookie.Path, cookie.Secure = secureCookie, "/", true
	}
	http.SetCookie(w, cookie)
}

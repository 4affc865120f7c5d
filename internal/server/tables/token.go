package tables

import "net/http"

// callerToken returns the request's token. It is empty if there is none, or if it has been signed out.
func (rt *routes) callerToken(r *http.Request) (string, error) {
	c, err := rt.env.Caller(r)
	return c.Token, err
}

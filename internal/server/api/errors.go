package api

import (
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
)

// Error is a refusal in plain English, with the key and arguments by which a client translates it.
type Error struct {
	Status     int           `json:"-"`
	Message    string        `json:"error"`
	Key        string        `json:"key,omitempty"`
	Args       say.Args      `json:"args,omitempty"`
	RetryAfter time.Duration `json:"-"`
}

func (e *Error) Error() string { return e.Message }

// ErrMoving says that a table's holder is out of reach and has not yet been replaced.
var ErrMoving error = Later(http.StatusServiceUnavailable, time.Second,
	say.New("server.moving", "The table is moving to another server. Try again in a moment."))

// Refusal returns the [Error] that says a message.
func Refusal(status int, m say.Message) *Error {
	return &Error{Status: status, Message: m.Text, Key: m.Key, Args: m.Args}
}

// Refuse is [Refusal] as an error.
func Refuse(status int, m say.Message) error { return Refusal(status, m) }

// Later is a [Refusal] that tells the client when to try again.
func Later(status int, wait time.Duration, m say.Message) *Error {
	e := Refusal(status, m)
	e.RetryAfter = wait
	return e
}

// Errorf returns an [*Error] that is not translated, for the tools that are in English only.
func Errorf(status int, format string, args ...any) error {
	return &Error{Status: status, Message: fmt.Sprintf(format, args...)}
}

// BadRequest shows err's own words to the client, with status 400.
func BadRequest(err error) error {
	return Refuse(http.StatusBadRequest, say.Of(err))
}

// WriteError sends a refusal. A [Handler] returns its error instead.
func WriteError(w http.ResponseWriter, e *Error) {
	if e.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(seconds(e.RetryAfter)))
	}
	w.Header().Del("Content-Disposition")
	w.Header().Set("Cache-Control", "no-store")
	_ = WriteJSON(w, e.Status, e) // an Error always encodes
}

func seconds(d time.Duration) int { return int(math.Ceil(d.Seconds())) }

func (e *Env) fail(w http.ResponseWriter, r *http.Request, err error) {
	refusal, expected := explain(err)
	if !expected && r.Context().Err() == nil {
		// The pattern, never the URL: that may hold a table's code or a token.
		e.Log.Error("request failed", "route", r.Pattern, "error", err)
	}
	WriteError(w, refusal)
}

// explain turns any error into what a client may be told.
func explain(err error) (refusal *Error, expected bool) {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal, true
	}
	if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return tooLarge(large.Limit), true
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return Refusal(http.StatusNotFound, say.New("server.no-table", "There is no such table. Check the code; old tables are cleared away.")), true
	case errors.Is(err, player.ErrUnknown):
		return Refusal(http.StatusNotFound, say.New("player.unknown", "There is no such player.")), true
	case errors.Is(err, store.ErrUnavailable), errors.Is(err, store.ErrLost):
		return Later(http.StatusServiceUnavailable, time.Second,
			say.New("server.database", "The server cannot use its database just now. Try again in a moment.")), true
	case errors.Is(err, store.ErrDamaged):
		return Refusal(http.StatusInternalServerError, say.New("server.damaged", "This table is damaged and cannot be opened.")), false
	}
	return Refusal(http.StatusInternalServerError, say.New("server.failed", "Something went wrong on the server.")), false
}

package table

import (
	"errors"
	"fmt"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/text"
)

// A Refusal says why a request changed nothing, in words for its sender.
type Refusal struct {
	Code wire.Code
	Text string
}

func (r *Refusal) Error() string { return r.Text }

func refuse(code wire.Code, format string, args ...any) error {
	return &Refusal{code, fmt.Sprintf(format, args...)}
}

var (
	errNotHost     = refuse(wire.CodeForbidden, "Only the host can do that.")
	errNotYours    = refuse(wire.CodeForbidden, "That is not your seat.")
	errNoGame      = refuse(wire.CodeConflict, "No game is being played just now.")
	errUnavailable = refuse(wire.CodeUnavailable, "The server cannot save anything just now, so nothing has changed. Try again in a moment.")
)

// refusalOf makes a sentence of an error from package game, or of a Refusal.
func refusalOf(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	if phrase, ok := errors.AsType[game.Phrase](err); ok {
		return &Refusal{wire.CodeIllegal, string(phrase)}
	}
	return &Refusal{wire.CodeInvalid, text.Sentence(err.Error())}
}

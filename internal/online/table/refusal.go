package table

import (
	"errors"
	"fmt"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// A Refusal says why a request changed nothing, in words for its sender.
type Refusal struct {
	Code wire.Code
	say.Message
}

func (r *Refusal) Error() string { return r.Text }

func refuse(code wire.Code, format string, args ...any) error {
	return &Refusal{code, say.Message{Text: fmt.Sprintf(format, args...)}}
}

func deny(code wire.Code, m say.Message) error { return &Refusal{code, m} }

var (
	errNotHost     = deny(wire.CodeForbidden, say.New("table.not-host", "Only the host can do that."))
	errNotYours    = deny(wire.CodeForbidden, say.New("table.not-yours", "That is not your seat."))
	errNoGame      = deny(wire.CodeConflict, say.New("table.no-game", "No game is being played just now."))
	errUnavailable = deny(wire.CodeUnavailable, say.New("table.unavailable", "The server cannot save anything just now, so nothing has changed. Try again in a moment."))
)

// refusalOf makes a sentence of an error from package game, or of a Refusal.
func refusalOf(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	if phrase, ok := errors.AsType[game.Phrase](err); ok {
		return &Refusal{wire.CodeIllegal, say.Message{Text: string(phrase)}}
	}
	return &Refusal{wire.CodeInvalid, say.Sentence(err)}
}

// farewell returns a last message, after which there is no use in connecting again.
func farewell(code wire.Code, m say.Message) *wire.Bye { return wire.Bye{Code: code}.Saying(m) }

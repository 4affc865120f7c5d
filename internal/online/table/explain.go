package table

import (
	"errors"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// Check is the session's, with a refusal that can be translated.
func (p *play) Check(m game.Move) error {
	err := p.Explain(m)
	if message, ok := errors.AsType[game.Message](err); ok {
		return deny(wire.CodeIllegal, message)
	}
	return err
}

// Play is the session's, and refuses as Check does.
func (p *play) Play(m game.Move) (game.Log, error) {
	log, err := p.Session.Play(m)
	if err != nil {
		err = p.Check(m)
	}
	return log, err
}

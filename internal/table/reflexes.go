package table

import "github.com/baize-cards/baize/game"

// reflexes is what the bots of a real-time game mean to do about the card on show.
type reflexes struct{}

func (t *table) planReflexes() {}

// tendReflexes hands the referee the bots' moves whose time has come.
func (t *table) tendReflexes() {
	p, c := t.play, t.play.calls
	if c.flip == nil && t.automated(p.Turn()) && t.due(p.movedAt.Add(t.pause())) {
		c.flip = &bid{move: game.Due(p.Moves())[0]}
		c.referee.Flip()
	}
}

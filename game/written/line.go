package written

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/play"
)

// Line returns the line at which a written game waits for a choice, counting
// from 1. It is 0 once the game is over, and for a game in Go.
func Line(p game.Position) int {
	if p, ok := p.(*play.Position); ok && p.Open() != nil {
		return int(p.Open().Pos.Line)
	}
	return 0
}

package play

import (
	"github.com/baize-cards/baize/game/written/internal/observer"
	"github.com/baize-cards/baize/internal/observe"
)

// NewObserver implements observe.Position. The position must then be played, and never told.
func (p *Position) NewObserver(l *observe.Layout) observe.Observer { return observer.New(p.Machine, l) }

// CopyObserver implements observe.Position.
func (p *Position) CopyObserver(from observe.Observer) observe.Observer {
	return from.(*observer.Observer).Copy(p.Machine)
}

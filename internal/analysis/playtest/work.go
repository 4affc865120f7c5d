package playtest

import (
	"context"
	"sync"

	"github.com/baize-cards/baize/game"
)

// Work is counted in units of about a nanosecond. The prices were fitted to the games that come with Baize.
const (
	usualWork = 20e9
	// A move costs moveWork, optionWork for each move that was listed, and stepWork for each
	// step of a written game's machine. A game in Go has no steps to count, and pays goWork.
	moveWork   = 50
	optionWork = 8
	stepWork   = 3
	goWork     = 60
	// dealWork is a deal, or a guess at the hidden cards.
	dealWork = 800
	// tellWork is putting a move into words, which a thinking bot needs.
	tellWork = 5000
	// sitWork is seating a thinking bot.
	sitWork = 10_000
	// A written game's search may take rationSteps for each simulation, and each costs searchStepWork.
	rationSteps    = 6000
	searchStepWork = 3
	// checkInWork is the work between two calls of Pause.
	checkInWork = 2e6
)

// workOf returns what the last move, or the deal, cost.
func workOf(p game.Position, listed int) int {
	if machine, ok := p.(interface{ Steps() int }); ok {
		return moveWork + optionWork*listed + stepWork*machine.Steps()
	}
	return moveWork + optionWork*listed + goWork
}

// A budget is the work of one Run.
type budget struct {
	ctx      context.Context
	size     float64
	pause    func(context.Context)
	progress func(float64)

	mutex sync.Mutex
	done  float64
}

// A purse is one job's part of the budget.
type purse struct {
	*budget
	size, spent float64
	// reported is how much had been spent at the last check-in.
	reported float64
	stopped  bool
}

func (b *budget) purse(share float64) *purse { return &purse{budget: b, size: share * b.size} }

func (p *purse) spend(work float64) {
	if p.spent += work; p.spent-p.reported >= checkInWork {
		p.checkIn()
	}
}

func (p *purse) checkIn() {
	if p.progress != nil {
		p.mutex.Lock()
		p.done += min(p.spent, p.size) - min(p.reported, p.size)
		p.progress(min(p.done/p.budget.size, 1))
		p.mutex.Unlock()
	}
	if p.reported = p.spent; p.pause != nil {
		p.pause(p.ctx)
	}
	p.stopped = p.ctx.Err() != nil
}

// open reports whether another game may begin.
func (p *purse) open() bool { return p.spent < p.size && !p.stopped }

// overdrawn reports whether the game in hand must be given up. The leeway lets nearly
// every game that began end, so that long ones are not left out.
func (p *purse) overdrawn() bool { return p.spent > 1.5*p.size || p.stopped }

// close counts what was not needed as done.
func (p *purse) close() {
	p.spent = max(p.spent, p.size)
	p.checkIn()
}

package play

import (
	"runtime"
)

// A game whose moves take long plays them in a slow lane, which has half the
// cores at most, however many tables and replays it has. Told moves use the lane,
// and so do a table's bots. Studies have bounds of their own.
var slowLane = make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1))

// A game is slow, for good, once a move or a whole game of it has taken this many steps.
const (
	slowMove = 300_000
	slowGame = 10_000_000
)

// enterLane waits for the slow lane if the game is slow, and returns the way out.
func (p *Position) enterLane() (leave func()) {
	if p.Rules.slow.Load() {
		slowLane <- struct{}{}
		return func() { <-slowLane }
	}
	return func() {
		if p.Steps() > slowMove || p.Spent() > slowGame {
			p.Rules.slow.Store(true)
		}
	}
}

// IsSlow reports whether the game has shown itself to be slow.
func (p *Position) IsSlow() bool { return p.Rules.slow.Load() }

// Slowly does some work in the slow lane. The work must tell no move.
func (*Position) Slowly(work func()) {
	slowLane <- struct{}{}
	defer func() { <-slowLane }()
	work()
}

package focus

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

const (
	rightCalls = iota
	steals
	wrongCalls
	freeCalls
	solidsLost
	pickUps
	missed
	redeals
	measureCount
)

var measures = []game.Measure{
	rightCalls: {Name: "right-calls", Label: "Right calls", Help: "Calls that won a Solid."},
	steals:     {Name: "steals", Label: "Steals", Help: "Right calls that took the Solid from another player."},
	wrongCalls: {Name: "wrong-calls", Label: "Wrong calls", Help: "Calls that won nothing."},
	freeCalls:  {Name: "free-calls", Label: "Free wrong calls", Help: "Wrong calls by a player with no Solid to lose."},
	solidsLost: {Name: "solids-lost", Label: "Solids lost", Help: "Solids that wrong calls sent back to the table."},
	pickUps:    {Name: "pick-ups", Label: "Solids picked up", Help: "Lost Solids that came with a right call on the same card."},
	missed:     {Name: "missed-matches", Label: "Missed matches", Help: "Matches that were covered before anyone won them."},
	redeals:    {Name: "redeals", Label: "Redeals", Help: "Times that the pile was shuffled and dealt again."},
}

type meter [measureCount]int

func (c *meter) Watch(pos game.Position, m game.Move) {
	p := pos.(*position)
	if m.Kind() == call {
		c.watchCall(p, m.Seat(), nameOf(m))
		return
	}
	if m.Kind() == deal {
		c[redeals]++
	}
	if p.pile >= 2 && p.wonBy == game.Nobody {
		if asked, shown := p.sides(); asked == shown {
			c[missed]++
		}
	}
}

func (c *meter) watchCall(p *position, seat game.Seat, name nogame.Harmony) {
	if p.wins(seat, name) {
		c[rightCalls]++
		c[pickUps] += p.lost.without(name).len()
		if p.holder(name) != game.Nobody {
			c[steals]++
		}
		return
	}
	c[wrongCalls]++
	switch held := p.held[seat].len(); {
	case held == 0:
		c[freeCalls]++
	case p.loseAll:
		c[solidsLost] += held
	default:
		c[solidsLost]++
	}
}

func (c *meter) Read(_ game.Position, counts []int) {
	copy(counts, c[:])
	*c = meter{}
}

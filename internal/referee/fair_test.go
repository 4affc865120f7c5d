package referee

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
)

// A network runs a referee and its clients on a virtual clock.
type network struct {
	referee Referee
	rand    *rand.Rand
	jitter  time.Duration
	clients []*client
	now     time.Duration
	agenda  []errand // soonest first
	step    int
}

type errand struct {
	at time.Duration
	do func()
}

type client struct {
	Link
	seat      game.Seat
	roundTrip time.Duration
	// up and down are when the last message each way arrives: none overtakes it.
	up, down time.Duration
}

// An outcome is what became of the calls on one card.
type outcome struct {
	arrived []game.Seat
	judged  []Call
	refused int
	// closing is the time from Close to Cover.
	closing time.Duration
}

func newNetwork(seed uint64, jitter time.Duration, roundTrips ...time.Duration) *network {
	n := &network{rand: rand.New(game.NewRand(seed)), jitter: jitter}
	for i, trip := range roundTrips {
		n.clients = append(n.clients, &client{seat: game.Seat(i + 1), roundTrip: trip})
	}
	n.play() // The first ping goes out before the first card that counts.
	return n
}

func (n *network) upTo(d time.Duration) time.Duration { return time.Duration(n.rand.Int64N(int64(d))) }

func (n *network) schedule(at time.Duration, do func()) {
	i := len(n.agenda)
	for i > 0 && n.agenda[i-1].at > at {
		i--
	}
	n.agenda = slices.Insert(n.agenda, i, errand{at, do})
}

// send delays a message by half the round trip, and by a normal deviate of the jitter.
func (n *network) send(c *client, way *time.Duration, arrive func()) {
	delay := c.roundTrip/2 + time.Duration(n.rand.NormFloat64()*float64(n.jitter))
	*way = max(*way, n.now+max(delay, 0))
	n.schedule(*way, arrive)
}

// play shows a card that is flipped as soon as may be. Seat n calls reactions[n-1]
// after its paint, unless it has been told by then that the card is closed.
func (n *network) play(reactions ...time.Duration) *outcome {
	o, closed := new(outcome), game.Seats(0)
	n.step++
	n.referee.Open(n.step, n.now, DefaultOpen)
	n.referee.Flip()
	for i, c := range n.clients {
		n.referee.Watch(&c.Link, game.SeatsOf(c.seat))
		pinged := n.now
		n.send(c, &c.down, func() { n.send(c, &c.up, func() { c.Measure(n.now - pinged) }) })
		if i >= len(reactions) {
			continue
		}
		n.send(c, &c.down, func() {
			const frame = time.Second / 60
			n.schedule(n.now+n.upTo(frame)+reactions[i], func() {
				if !closed.Has(c.seat) {
					n.send(c, &c.up, func() { n.hear(c, reactions[i], o) })
				}
			})
		})
	}
	for closedAt := n.now; ; {
		switch d := n.referee.Next(n.now); {
		case d.Action == Judge:
			o.judged = append(o.judged, d.Call)
		case d.Action == Cover:
			o.closing = n.now - closedAt
		case d.Action == Close:
			closedAt = n.now
			for _, c := range n.clients {
				n.send(c, &c.down, func() {
					closed |= game.SeatsOf(c.seat)
					n.send(c, &c.up, func() { n.referee.Closed(&c.Link, n.step) })
				})
			}
		case len(n.agenda) > 0 && n.agenda[0].at <= d.Until:
			next := n.agenda[0]
			n.now, n.agenda = next.at, n.agenda[1:]
			next.do()
		case d.Until == Never:
			return o
		default:
			n.now = d.Until
		}
	}
}

func (n *network) hear(c *client, claim time.Duration, o *outcome) {
	o.arrived = append(o.arrived, c.seat)
	if n.referee.Call(Call{Move: callBy(c.seat), Step: n.step, Claim: claim, Link: &c.Link}, n.now) != nil {
		o.refused++
	}
}

// TestFairCalls prints the figures of docs/fair-calls.md.
func TestFairCalls(t *testing.T) {
	const calls, sooner = 1000, 40 * ms
	for _, links := range [][2]time.Duration{{20 * ms, 250 * ms}, {250 * ms, 20 * ms}, {500 * ms, 20 * ms}} {
		n := newNetwork(1, 15*ms, links[:]...)
		wins, firsts := 0, 0
		for range calls {
			reaction := 300*ms + n.upTo(600*ms)
			o := n.play(reaction, reaction+sooner)
			if o.judged[0].Move.Seat() == 1 {
				wins++
			}
			if o.arrived[0] == 1 {
				firsts++
			}
		}
		t.Logf("%v sooner on %v against %v: wins %d of %d; first come, first served: %d",
			sooner, links[0], links[1], wins, calls, firsts)
		if fair, withinCap := wins >= calls*95/100, links[0] < MaxTrust; fair != withinCap {
			t.Errorf("%d wins, on a link that is within the cap: %t", wins, withinCap)
		}
	}
}

func TestAFlipCostsOneRoundTripOfTheSlowestLink(t *testing.T) {
	for _, slowest := range []time.Duration{20 * ms, 250 * ms} {
		if got := newNetwork(1, 0, 20*ms, slowest).play().closing; got != slowest {
			t.Errorf("with a link of %v the card took %v to close", slowest, got)
		}
	}
}

func TestOnAnyLinksEveryCallIsAnsweredOnceAndInOrder(t *testing.T) {
	judged, refused := 0, 0
	for seed := range uint64(100) {
		r := game.NewRand(seed)
		times := func(most int) (times []time.Duration) {
			for range 2 + seed%7 {
				times = append(times, time.Duration(r.IntN(most))*ms)
			}
			return times
		}
		n := newNetwork(seed, time.Duration(r.IntN(80))*ms, times(900)...)
		for range 20 {
			o := n.play(times(1400)...)
			inOrder := slices.IsSortedFunc(o.judged, func(a, b Call) int { return cmp.Compare(a.Time, b.Time) })
			if !inOrder || len(o.judged)+o.refused != len(o.arrived) || o.closing > MaxTrust+grace {
				t.Fatalf("seed %d: %+v", seed, o)
			}
			judged, refused = judged+len(o.judged), refused+o.refused
		}
	}
	if judged == 0 || refused == 0 {
		t.Errorf("%d calls were judged and %d refused: both should happen", judged, refused)
	}
}

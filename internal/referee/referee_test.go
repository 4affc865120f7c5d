package referee

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
)

const ms = time.Millisecond

func linkOf(roundTrips ...time.Duration) *Link {
	l := new(Link)
	for _, trip := range roundTrips {
		l.Measure(trip)
	}
	return l
}

func callBy(seat game.Seat) game.Move { return game.NewMove(seat, game.Interruption) }

// A card is step 1 before a referee, shown at time 0 and held for a second.
type card struct {
	Referee
	t   *testing.T
	now time.Duration
	log []string
}

// shownTo sends the card to each link, for seat 1, 2 and so on.
func shownTo(t *testing.T, links ...*Link) *card {
	c := &card{t: t}
	c.Open(1, 0, time.Second)
	for i, l := range links {
		c.Watch(l, game.SeatsOf(game.Seat(i+1)))
	}
	return c
}

// at lets the clock run to a moment, noting what the referee decides on the way.
func (c *card) at(moment time.Duration) *card {
	for {
		switch d := c.Next(c.now); {
		case d.Action == Judge:
			c.log = append(c.log, fmt.Sprintf("%v: seat %d in %v", c.now, d.Call.Move.Seat(), d.Call.Time))
		case d.Action == Close:
			c.log = append(c.log, fmt.Sprintf("%v: close", c.now))
		case d.Action == Cover:
			c.log = append(c.log, fmt.Sprintf("%v: cover", c.now))
		case d.Until > moment:
			c.now = moment
			return c
		default:
			c.now = d.Until
		}
	}
}

// hears hands in a call, and requires the answer to be want.
func (c *card) hears(seat game.Seat, l *Link, claim time.Duration, want error) {
	c.t.Helper()
	if err := c.Call(Call{Move: callBy(seat), Step: 1, Claim: claim, Link: l}, c.now); !errors.Is(err, want) {
		c.t.Fatalf("seat %d's call at %v: got %v, want %v", seat, c.now, err, want)
	}
}

func (c *card) decides(want ...string) {
	c.t.Helper()
	if got, want := strings.Join(c.at(time.Hour).log, "\n"), strings.Join(want, "\n"); got != want {
		c.t.Errorf("the referee decided\n%s\nwant\n%s", got, want)
	}
}

func TestARoundTripIsTheMedianOfTheLastFive(t *testing.T) {
	for want, trips := range map[time.Duration][]time.Duration{
		0:        nil,
		20 * ms:  {20 * ms, 900 * ms},
		22 * ms:  {20 * ms, 900 * ms, 22 * ms, 21 * ms, 800 * ms},
		250 * ms: {ms, ms, ms, ms, ms, 250 * ms, 250 * ms, 250 * ms},
	} {
		if got := linkOf(trips...).RoundTrip(); got != want {
			t.Errorf("%v give %v, want %v", trips, got, want)
		}
	}
}

func TestAFasterCallIsWaitedForOnlyWhileItCouldBeOnItsWay(t *testing.T) {
	near, far := linkOf(20*ms), linkOf(250*ms)

	c := shownTo(t, near, far)
	c.at(560*ms).hears(1, near, 540*ms, nil)
	c.at(750*ms).hears(2, far, 500*ms, nil)
	c.decides("750ms: seat 2 in 500ms", "750ms: seat 1 in 540ms")

	c = shownTo(t, near, far)
	c.at(560*ms).hears(1, near, 540*ms, nil)
	c.decides("840ms: seat 1 in 540ms")

	c = shownTo(t, near, linkOf(20*ms))
	c.at(560*ms).hears(1, near, 540*ms, nil)
	c.decides("610ms: seat 1 in 540ms")
}

func TestHowFarAClaimIsBelieved(t *testing.T) {
	for name, c := range map[string]struct{ roundTrip, arrives, claim, want time.Duration }{
		"an honest one in full":                 {250 * ms, 750 * ms, 500 * ms, 500 * ms},
		"a lie by the slack alone":              {20 * ms, 520 * ms, ms, 450 * ms},
		"a lie with slow pongs up to the cap":   {5 * time.Second, 520 * ms, ms, 170 * ms},
		"never below the floor":                 {250 * ms, 260 * ms, 10 * ms, HumanFloor},
		"never later than it arrived":           {20 * ms, 520 * ms, time.Hour, 520 * ms},
		"none is taken as arrival less the lag": {250 * ms, 750 * ms, 0, 500 * ms},
	} {
		t.Run(name, func(t *testing.T) {
			l := linkOf(c.roundTrip)
			shown := shownTo(t, l)
			shown.at(c.arrives).hears(1, l, c.claim, nil)
			shown.decides(fmt.Sprintf("%v: seat 1 in %v", c.arrives, c.want))
		})
	}
}

func TestASecondSlowConnectionLendsNoTrustToTheFirst(t *testing.T) {
	fast, slow := linkOf(20*ms), linkOf(300*ms)
	c := shownTo(t, fast)
	c.Watch(slow, game.SeatsOf(1))
	c.at(520*ms).hears(1, fast, 200*ms, nil)
	c.hears(1, slow, 200*ms, ErrRepeat)
	c.decides("520ms: seat 1 in 450ms")
}

func TestTrustCannotBeRaisedAfterALookAtTheCard(t *testing.T) {
	l := linkOf(20 * ms)
	c := shownTo(t, l)
	for range 5 {
		l.Measure(300 * ms)
	}
	c.Watch(l, game.SeatsOf(1))
	c.at(520*ms).hears(1, l, 200*ms, nil)
	c.decides("520ms: seat 1 in 450ms")
}

func TestMashingGetsOneCall(t *testing.T) {
	masher := linkOf(20 * ms)
	c := shownTo(t, masher, linkOf(20*ms))
	c.at(30*ms).hears(1, masher, 10*ms, nil)
	for press := 60 * ms; press < time.Second; press += 30 * ms {
		c.at(press).hears(1, masher, press-20*ms, ErrRepeat)
	}
	c.decides("170ms: seat 1 in 100ms")
}

func TestEqualTimesGoInOrderOfArrivalAndBotsGetNoTrust(t *testing.T) {
	shared := linkOf(20 * ms)
	c := shownTo(t, linkOf(100*ms))
	c.Watch(shared, game.SeatsOf(2, 3))
	c.at(510*ms).hears(4, nil, ms, nil)
	c.at(520*ms).hears(3, shared, 500*ms, nil)
	c.hears(2, shared, 500*ms, nil)
	c.decides("650ms: seat 3 in 500ms", "650ms: seat 2 in 500ms", "660ms: seat 4 in 510ms")
}

func TestAQuickFlipCannotKillAMatch(t *testing.T) {
	near, far := linkOf(20*ms), linkOf(250*ms)
	c := shownTo(t, near, far)
	c.at(30 * ms).Flip()
	c.at(1020*ms).Closed(near, 1)
	c.hears(1, near, 900*ms, ErrLate)
	c.at(1240*ms).hears(2, far, 990*ms, nil)
	c.at(1250*ms).Closed(far, 1)
	c.at(1260*ms).hears(2, far, 990*ms, ErrLate)
	c.decides("1s: close", "1.24s: seat 2 in 990ms", "1.25s: cover")
}

func TestWhoHoldsUpAFlip(t *testing.T) {
	for name, test := range map[string]struct {
		then  func(*card, *Link)
		cover string
	}{
		"a silent client, up to the cap": {func(*card, *Link) {}, "1.6s"},
		"not one that has gone":          {func(c *card, l *Link) { c.Drop(l) }, "1.1s"},
		"an answer for another card":     {func(c *card, l *Link) { c.Closed(l, 0) }, "1.6s"},
		"not one that has just joined": {func(c *card, l *Link) {
			c.Closed(l, 1)
			c.Watch(linkOf(), game.SeatsOf(2))
		}, "1.1s"},
	} {
		t.Run(name, func(t *testing.T) {
			l := linkOf(time.Minute)
			c := shownTo(t, l)
			c.Flip()
			c.Closed(l, 1) // Too soon to count.
			test.then(c.at(1100*ms), l)
			c.decides("1s: close", test.cover+": cover")
		})
	}
}

func TestACallIsNeverJudgedAgainstAnotherCard(t *testing.T) {
	l := linkOf(20 * ms)
	c := shownTo(t, l, linkOf(250*ms))
	c.at(520*ms).hears(1, l, 500*ms, nil)
	if late := c.Stop(); len(late) != 1 || late[0].Move != callBy(1) {
		t.Errorf("Stop handed back %+v", late)
	}
	c.hears(2, nil, 0, ErrLate)
	c.Open(2, c.now, time.Second)
	c.Watch(l, game.SeatsOf(1))
	c.hears(1, l, 510*ms, ErrLate)
	c.decides()
}

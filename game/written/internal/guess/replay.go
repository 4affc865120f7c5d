package guess

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// A miss is where a replay first told the seat something else than it was told.
type miss struct {
	// step is past the last if there was none.
	step int
	// distance says how far the step was from right.
	distance int
	// suspects has the faces that seem to be at fault for being where they are at a time.
	suspects uint64
	time     int
	// took has faces that the rules moved, showed or named at a time, where the seat saw those of seen.
	took, seen uint64
	tookAt     int
	// chooser is the seat that could not make its move, if that was the trouble.
	chooser game.Seat
}

// What each difference adds to a miss's distance.
const (
	wrongValue  = 8
	wrongAction = 32
	wrongMove   = 1 << 30
)

// A checkpoint is the position before a step.
type checkpoint struct {
	step     int
	position *machine.Machine
}

const (
	checkpointEvery = 8
	mostCheckpoints = 24
)

// replay plays the world by the rules, from where it last changed until just before a
// step, or a miss. If the work passes a limit it stops with a miss of no distance.
func (k *Knowledge) replay(until, limit int) miss {
	i := k.rewind(min(k.changed, until))
	for ; i < until; i++ {
		if k.work > limit || k.ctx.Err() != nil {
			k.miss = miss{step: i}
			break
		}
		if k.keep(i); i == k.forced {
			k.force(i)
		} else if k.play(i); k.miss.distance > 0 {
			break
		}
		k.steps[i].lessons = 0
	}
	if k.changed = i; i == until {
		return miss{step: i}
	}
	return k.miss
}

// rewind goes back to a step or before it, and returns the step that is next.
func (k *Knowledge) rewind(step int) int {
	k.work += k.copyWork
	for n := len(k.checkpoints); n > 0; n-- {
		last := k.checkpoints[n-1]
		if last.step <= step {
			last.position.CopyTo(k.m)
			return last.step
		}
		k.dropCheckpoint(n - 1)
	}
	if k.forced > 0 {
		k.floor.CopyTo(k.m)
	}
	return max(k.forced, 0)
}

func (k *Knowledge) dropCheckpoint(i int) {
	k.unused = append(k.unused, k.checkpoints[i].position)
	k.checkpoints = slices.Delete(k.checkpoints, i, i+1)
}

// keep makes a checkpoint, if a step is worth one. Choices made at once are replayed together.
func (k *Knowledge) keep(i int) {
	last := max(k.forced, 0)
	if n := len(k.checkpoints); n > 0 {
		last = k.checkpoints[n-1].step
	}
	if i <= last || i > 1 && k.steps[i-2].due.Len() > 1 || i-last < checkpointEvery && !k.shufflesAt(i) {
		return
	}
	if len(k.checkpoints) == mostCheckpoints {
		older := k.checkpoints[:mostCheckpoints*3/4]
		k.dropCheckpoint(max(slices.IndexFunc(older, func(c checkpoint) bool { return !k.shufflesAt(c.step) }), 0))
	}
	if len(k.unused) == 0 {
		k.unused = append(k.unused, k.m.New(k.m.TurnLimit))
	}
	position := k.unused[len(k.unused)-1]
	k.m.CopyTo(position)
	k.work += k.copyWork
	k.unused, k.checkpoints = k.unused[:len(k.unused)-1], append(k.checkpoints, checkpoint{i, position})
}

func (k *Knowledge) shufflesAt(i int) bool { return k.steps[k.lastAtOnce(i)].shuffles }

// lastAtOnce returns the last step so far of the choices that are made at once with step i.
func (k *Knowledge) lastAtOnce(i int) int {
	for i > 0 && i+1 < len(k.steps) && k.steps[i-1].due.Len() > 1 {
		i++
	}
	return i
}

// play makes one step, and sets k.miss.
func (k *Knowledge) play(i int) {
	s := &k.steps[i]
	k.miss = miss{step: i, time: s.start}
	move, ok := k.moveAt(i)
	illegal := miss{step: i, time: s.start, distance: wrongMove, chooser: s.seat}
	if !ok || k.refused {
		illegal.suspects = k.offered(game.SeatsOf(s.seat))
	}
	if ok {
		k.follow(s, move)
	}
	// Another card was played since the one that was seen to move could not be.
	m, f := k.m, &k.follower
	if !ok || k.refused && f.lost && s.lessons < forgetAfter {
		k.miss = illegal
		return
	}
	for ; f.next < len(s.actions) && s.actions[f.next].deed == looked && !f.lost; f.next++ {
		a := &s.actions[f.next]
		if k.cards = m.AppendCards(k.cards[:0], a.from); !slices.Equal(k.cards, a.cards) {
			k.miss.distance += wrongAction
		}
	}
	if !f.lost && (f.next < len(s.actions) || m.DueSeats() != s.due) {
		// Someone has a choice who had none.
		f.stray(k.offered(m.DueSeats()))
	}
	k.miss.distance += wrongAction * (len(s.actions) - f.next)
	k.values = m.AppendMarkers(k.values[:0])
	k.work += 4 * len(k.values)
	k.compareMarkers(k.values, s.markers)
	if k.miss.distance == 0 && s.options != nil {
		k.moves = m.MovesOf(k.moves[:0], k.seat)
		if k.work += len(k.moves); !slices.Equal(k.moves, s.options) {
			k.miss.distance += wrongValue + max(len(k.moves)-len(s.options), len(s.options)-len(k.moves))
		}
		k.compareTexts(promptOf(m), s.prompt)
	}
}

// follow makes a step's move, or the deal, with the world's shuffles.
func (k *Knowledge) follow(s *step, move game.Move) {
	k.follower = follower{Knowledge: k, step: s}
	if k.m.Watcher = &k.follower; move == 0 {
		k.m.Deal(&k.follower)
	} else {
		k.m.Play(move, &k.follower)
	}
	k.m.Watcher = nil
	k.work += k.m.Cost() + 20 + 12*len(s.actions)
}

// offered returns the faces that other seats' options name alone or, if none does, one of those that they name together.
func (k *Knowledge) offered(seats game.Seats) (alone uint64) {
	var together uint64
	for seat := range (seats & k.m.DueSeats() &^ game.SeatsOf(k.seat)).All() {
		k.moves = k.m.MovesOf(k.moves[:0], seat)
		for _, m := range k.moves {
			var faces uint64
			_, cards := k.split(m)
			for _, c := range cards {
				faces |= 1 << c
			}
			if len(cards) == 1 {
				alone |= faces
			} else if together == 0 || together&faces != 0 {
				together = faces & cmp.Or(together, faces)
			}
		}
	}
	if alone != 0 || together == 0 {
		return alone
	}
	for range k.r.IntN(bits.OnesCount64(together)) {
		together &= together - 1
	}
	return together & -together
}

// A follower holds what a machine does against what the seat was told of a step.
type follower struct {
	*Knowledge
	step *step
	// next is the action that is expected. lost is set once another has come.
	next int
	lost bool
	// latest is the face that last moved.
	latest uint64
}

// expect returns the next action, if it is of that kind.
func (f *follower) expect(d deed) *action {
	if f.lost || f.next == len(f.step.actions) || f.step.actions[f.next].deed != d {
		return nil
	}
	return &f.step.actions[f.next]
}

func (f *follower) time() int {
	if f.next < len(f.step.times) {
		return f.step.times[f.next]
	}
	return f.step.end
}

func (f *follower) stray(suspects uint64) {
	// A card that should have been shown may belong where the rules found another.
	if a := f.expect(shown); a != nil {
		f.mistook(f.latest, facesOf(a.cards))
	}
	if !f.lost {
		f.lost, f.miss.suspects, f.miss.time = true, suspects, f.time()
		f.miss.distance += wrongAction
	}
}

func (f *follower) advance(right bool) {
	if right {
		f.next++
	} else {
		f.stray(0)
	}
}

// Shuffle implements game.Shuffler.
func (f *follower) Shuffle(cards []game.Card) {
	if a := f.expect(shuffled); a == nil || a.count != len(cards) {
		f.stray(0)
		return
	}
	var balance [64]int16
	order := f.filler[f.time():][:len(cards)]
	for i, p := range order {
		balance[f.faces[p]]++
		balance[cards[i]]--
	}
	if balance != [64]int16{} {
		f.stray(0)
		return
	}
	for i, p := range order {
		cards[len(cards)-1-i] = f.faces[p]
	}
}

// Moved implements machine.Watcher.
func (f *follower) Moved(c game.Card, from, to, depth int, _ bool) {
	a := f.expect(moved)
	f.latest = 1 << c
	if a != nil && a.from == from && a.to == to && a.depth == depth {
		if t := f.time(); a.seen && c == a.card || !a.seen && (f.faces[f.filler[t]] == c || f.adopt(c, from, t)) {
			f.next++
			return
		} else if a.seen {
			f.mistook(1<<c, 1<<a.card)
		}
	}
	f.stray(1 << c)
}

// adopt has the world agree with the rules on which unseen card left a fan, if nothing later forbids it.
func (f *follower) adopt(c game.Card, from, t int) bool {
	p := f.find(c, from, t)
	if p < 0 || !f.places[from].Fan {
		return false
	}
	e, ok := f.plan(p, f.filler[t], t+1)
	if ok {
		f.make(e)
	}
	return ok
}

// Buried implements machine.Watcher.
func (f *follower) Buried(place int) {
	a := f.expect(buried)
	f.advance(a != nil && a.from == place)
}

// Turned implements machine.Watcher.
func (f *follower) Turned(place int, _ bool) {
	a := f.expect(turned)
	f.advance(a != nil && a.from == place)
}

// Shuffled implements machine.Watcher.
func (f *follower) Shuffled(place int) {
	a := f.expect(shuffled)
	f.advance(a != nil && a.from == place)
}

// Shown implements machine.Watcher.
func (f *follower) Shown(cards []game.Card, place int, to game.Seats) {
	a := f.expect(shown)
	if a == nil || a.from != place || a.audience != to {
		a = &action{count: -1}
	}
	if len(cards) == a.count && (!a.seen || slices.Equal(cards, a.cards)) {
		f.next++
		return
	}
	if f.lost {
		return
	}
	var extra uint64
	for _, c := range cards {
		if !slices.Contains(a.cards, c) && (a.seen || len(cards) > a.count) {
			extra |= 1 << c
		}
	}
	if len(cards) == len(a.cards) {
		// Where only their order is wrong, the first two that differ will do.
		f.mistook(facesOf(cards), facesOf(a.cards))
		for i, c := range cards {
			if c != a.cards[i] {
				f.miss.distance++
				f.mistook(1<<c, 1<<a.cards[i])
			}
		}
	}
	f.stray(extra)
}

// Said implements machine.Watcher.
func (f *follower) Said(text int64, to game.Seats) {
	if !to.Has(f.seat) {
		return
	}
	a := f.expect(said)
	if f.advance(a != nil); a != nil {
		f.compareTexts(f.m.Phrase(text, types.TextType), a.text)
	}
}

// Visited implements machine.Watcher.
func (*follower) Visited(syntax.Pos) {}

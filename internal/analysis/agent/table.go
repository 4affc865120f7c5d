package agent

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/observe"
)

// A Table is a position, what its players remember, and the move that one of them
// is choosing. Once its lists have grown it allocates nothing.
type Table struct {
	position game.Position
	observer observe.Observer
	lister   lister
	draft    draft
}

type lister interface {
	MovesOf([]game.Move, game.Seat) []game.Move
}

// NewTable returns a table that must be dealt before any other use.
func (s *Scheme) NewTable() *Table { return s.table(s.Setup.Position(), s.blank) }

func (s *Scheme) table(p game.Position, memory observe.Observer) *Table {
	lister, _ := p.(lister)
	return &Table{position: p, lister: lister, observer: p.(observe.Position).CopyObserver(memory), draft: draft{Scheme: s}}
}

// Copy returns an independent table.
func (t *Table) Copy() *Table { return t.with(t.position) }

// Guess returns a copy that has a guess of the choosing seat's for its position, and none of the others' secrets.
func (t *Table) Guess(guess game.Position) *Table {
	other := t.with(guess)
	other.observer.Forget(t.draft.seat)
	return other
}

func (t *Table) with(p game.Position) *Table {
	other := t.draft.table(p.Copy(nil), t.observer)
	other.draft = t.draft.copy()
	return other
}

// Position returns the true position, to be read only.
func (t *Table) Position() game.Position { return t.position }

// Deal starts the game afresh.
func (t *Table) Deal(shuffler game.Shuffler) {
	t.draft.drop()
	t.observer.Reset()
	t.position.Deal(shuffler)
}

// Play makes a legal move of any seat's.
func (t *Table) Play(m game.Move, shuffler game.Shuffler) {
	t.draft.drop()
	t.observer.Watch(uint64(m))
	t.position.Play(m, shuffler)
}

// Moves lists the moves of the seat whose Turn it is, and then any interruptions. It ends
// any choice, and the list is good until the next call of any other method but Offer.
func (t *Table) Moves() []game.Move {
	t.draft.drop()
	// Where several seats are due, the moves of the others are a waste to list.
	if t.lister != nil {
		t.draft.options = t.lister.MovesOf(t.draft.options, t.position.Turn())
	} else {
		t.draft.options = t.position.Moves(t.draft.options)
	}
	return t.draft.options
}

// Offer begins a choice among one seat's moves. With skip it takes any first actions
// that are forced, and returns the move if there is only one.
func (t *Table) Offer(moves []game.Move, skip bool) game.Move {
	if skip && len(moves) == 1 {
		return moves[0]
	}
	if t.draft.begin(moves); skip {
		if action, forced := t.draft.forced(); forced {
			return t.draft.take(action)
		}
	}
	return 0
}

// Take takes an action that the Mask allows. It returns the move, unplayed, once that is whole.
func (t *Table) Take(action int) game.Move { return t.draft.take(action) }

// Options returns the moves that the choice could still come to, to be read only.
func (t *Table) Options() []game.Move { return t.draft.options }

// Mask writes 1 for each action that is legal, and 0 for the rest.
func (t *Table) Mask(mask []byte) {
	clear(mask)
	for action := range t.draft.legal {
		mask[action] = 1
	}
}

// Observe writes a seat's observation. During a choice, that must be the choosing seat.
func (t *Table) Observe(seat game.Seat, a observe.Array) {
	s := t.draft.Scheme
	clear(a)
	t.observer.Observe(int(seat), a)
	a.Count(s.seat + observe.From(int(s.Setup.Dealer), int(seat), s.Setup.Players))
	turns := t.position.Turns()
	a.Set(s.turns, turns%100)
	a.Set(s.turns+1, turns/100)
	t.draft.observe(a)
}

// A Follower keeps a Table in step with a game that is played elsewhere.
type Follower struct {
	*Table
	// followed counts the record's entries so far, the deal among them.
	followed int
}

// Follow plays what is new in the game's record.
func (f *Follower) Follow(r game.Record) {
	if f.followed == 0 {
		f.Deal(&script{r.Deal.Shuffles()})
		f.followed++
	}
	for _, e := range r.Moves[f.followed-1:] {
		f.Play(e.Move, &script{e.Shuffles()})
		f.followed++
	}
}

// A script gives a record's shuffles again.
type script struct{ orders [][]game.Card }

func (s *script) Shuffle(cards []game.Card) {
	copy(cards, s.orders[0])
	s.orders = s.orders[1:]
}

package free

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// MaxPicks is the most piles that one action or drag handles.
const MaxPicks = 64

var (
	errGone     = refuse(wire.CodeStale, say.New("free.gone", "Someone has moved those cards already."))
	errNoPicks  = refuse(wire.CodeInvalid, say.New("free.no-picks", "Choose some cards first."))
	errBadPick  = refuse(wire.CodeInvalid, say.New("free.bad-pick", "Each pile and each card can be picked once, and must be there."))
	errNoPlayer = refuse(wire.CodeStale, say.New("free.no-player", "Nobody sits in that seat."))
	errFull     = refuse(wire.CodeLimit, say.New("free.full", "This table is full. Save it as a set-up, and start a new one from that."))
)

// A deed is one action on its way. It changes a copy of the table.
type deed struct {
	*Table
	wire.FreeAction
	by game.Seat
	// order returns the numbers below n in a random order.
	order func(n int) []int
	line  line
	// saw holds those who are shown a hidden card.
	saw seats
}

// verbs has what each verb does, and whether an undo takes it back. What has
// only been looked at cannot be unseen, and the note is not part of the play.
var verbs = map[wire.FreeVerb]struct {
	do       func(*deed) error
	undoable bool
}{
	"move": {(*deed).move, true}, "shift": {(*deed).shift, true}, "draw": {(*deed).draw, true},
	"flip": {(*deed).flip, true}, "turn": {(*deed).turn, true}, "shuffle": {(*deed).shuffle, true},
	"cut": {(*deed).cut, true}, "deal": {(*deed).deal, true}, "spread": {(*deed).spread, true},
	"stack": {(*deed).stack, true}, "sort": {(*deed).sort, true}, "gather": {(*deed).gather, true},
	"score": {(*deed).score, true}, "pass": {(*deed).pass, true}, "area": {(*deed).area, true},
	"search": {(*deed).search, false}, "peek": {(*deed).peek, false}, "show": {(*deed).show, false},
	"note": {(*deed).note, false}, "undo": {(*deed).undo, false},
}

// apply is the one way in for an entry, new or stored.
func (t *Table) apply(e entry, order func(int) []int) (*Table, error) {
	next := *t
	next.Step++
	next.Piles = slices.Clone(t.Piles)
	d := &deed{Table: &next, FreeAction: e.Action, by: e.Seat, order: order}
	d.line.FreeLine = wire.FreeLine{Step: next.Step, Kind: wire.FreeKind(d.Do), Seat: int(e.Seat), Name: t.Names[e.Seat-1]}
	if e.Name != nil {
		d.reseat(*e.Name)
	} else if err := d.act(t.position); err != nil {
		return nil, err
	} else {
		next.IDs = lastOf(t.IDs, actionID{e.Seat, e.ID}, keptIDs)
	}
	next.Lines = lastOf(t.Lines, d.line, keptLines)
	return &next, nil
}

func (d *deed) act(before position) error {
	verb, known := verbs[d.Do]
	if !known {
		return refuse(wire.CodeInvalid, say.New("free.no-verb", "Nothing called “{verb}” can be done here.", brief(string(d.Do))))
	}
	if err := verb.do(d); err != nil {
		return err
	}
	d.Piles = slices.DeleteFunc(d.Piles, func(p pile) bool { return len(p.Cards) == 0 })
	if verb.undoable {
		d.Past, d.Changed = lastOf(d.Past, past{before, d.Step, d.saw}, undoDepth), d.Step
	}
	return nil
}

// Check returns nil if the cards of some picks still lie where they did.
func (t *Table) Check(picks []wire.FreePick) error {
	if len(picks) > MaxPicks {
		return refuse(wire.CodeLimit, say.New("free.many-picks", "At most {most} piles can be picked at once.", MaxPicks))
	}
	for n, pick := range picks {
		i := t.indexOf(pick.Pile)
		if i < 0 {
			return errGone
		}
		p := &t.Piles[i]
		if pick.Version != 0 && pick.Version != p.Version {
			if p.By == game.Nobody || t.Names[p.By-1] == "" {
				return errGone
			}
			return refuse(wire.CodeStale, say.New("free.beaten", "{name} got to those cards first.", t.Names[p.By-1]))
		}
		distinct := slices.Compact(slices.Sorted(slices.Values(pick.Cards)))
		outside := len(distinct) > 0 && (distinct[0] < 0 || distinct[len(distinct)-1] >= len(p.Cards))
		if outside || len(distinct) != len(pick.Cards) || slices.ContainsFunc(picks[:n], func(other wire.FreePick) bool { return other.Pile == pick.Pile }) {
			return errBadPick
		}
	}
	return nil
}

// picked is the cards of one pick, by their places in a pile.
type picked struct {
	*pile
	at []int
}

func (p picked) whole() bool { return len(p.at) == len(p.Cards) }

func (d *deed) picked() ([]picked, error) {
	if len(d.Picks) == 0 {
		return nil, errNoPicks
	}
	if err := d.Check(d.Picks); err != nil {
		return nil, err
	}
	all := make([]picked, len(d.Picks))
	for i, pick := range d.Picks {
		all[i] = picked{&d.Piles[d.indexOf(pick.Pile)], pick.Cards}
		if len(pick.Cards) == 0 {
			all[i].at = upTo(len(all[i].Cards))
		}
	}
	return all, nil
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// target returns the pile that the action names, and has the line tell of it.
func (d *deed) target() (*pile, error) {
	i := d.indexOf(d.Pile)
	if i < 0 {
		return nil, errGone
	}
	d.tellOf(&d.Piles[i])
	return &d.Piles[i], nil
}

// handled is target, for an action that changes the pile.
func (d *deed) handled() (*pile, error) {
	p, err := d.target()
	if err == nil {
		d.touch(p)
	}
	return p, err
}

func (d *deed) tellOf(p *pile) { d.line.Pile, d.line.Text = p.ID, d.areaOf(p).Name }

// touch gives a pile a new version, and cards of its own to change.
func (d *deed) touch(p *pile) { p.Version, p.By, p.Cards = d.Step+1, d.by, slices.Clone(p.Cards) }

// lay starts a pile above all the others. Earlier pointers to piles are then void.
func (d *deed) lay(p pile) {
	if p.ID == 0 {
		p.ID = d.newID()
	}
	d.touch(&p)
	d.tellOf(&p)
	d.Piles = append(d.Piles, p)
}

func (t *Table) newID() int {
	t.LastID++
	return t.LastID
}

// other returns the taken seat that the action names, and has the line tell of it.
func (d *deed) other() (game.Seat, error) {
	if d.Seat < 1 || d.Seat > len(d.Names) || d.Names[d.Seat-1] == "" {
		return 0, errNoPlayer
	}
	d.line.Other, d.line.OtherName = d.Seat, d.Names[d.Seat-1]
	return game.Seat(d.Seat), nil
}

// give adds cards to a hand. A hand is kept in deck order, so that its order tells nothing.
func (d *deed) give(n game.Seat, cards []card) {
	d.Hands[n-1] = d.Deck.sorted(slices.Concat(d.Hands[n-1], faces(cards)))
}

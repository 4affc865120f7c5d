package free

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// The actions that show cards and move none, and the undo, which must own up to what was seen.

// search shows the actor a whole pile, from the bottom.
func (d *deed) search() error {
	p, err := d.target()
	if err == nil {
		d.reveal(faces(p.Cards), only(d.by))
	}
	return err
}

func (d *deed) peek() error {
	picks, err := d.picked()
	var seen []string
	for _, p := range picks {
		d.tellOf(p.pile)
		for _, i := range p.at {
			seen = append(seen, p.Cards[i].face())
		}
	}
	d.reveal(seen, only(d.by))
	return err
}

// show shows cards of the actor's hand, or all of it, to one seat or to everyone.
func (d *deed) show() error {
	shown, to := d.Hand, everyone
	if len(shown) == 0 {
		shown, d.line.Kind = d.Hands[d.by-1], "show-hand"
	}
	if _, err := without(d.Hands[d.by-1], shown); err != nil || len(shown) == 0 {
		return errNotHeld
	}
	if d.Seat != 0 {
		n, err := d.other()
		if err != nil {
			return err
		}
		to = only(n) | only(d.by)
	}
	d.reveal(shown, to)
	return nil
}

// reveal also marks the last action: a card may have been brought there to be looked at.
func (d *deed) reveal(faces []string, to seats) {
	d.line.Count, d.line.Secret, d.line.Seers = len(faces), faces, to
	if last := len(d.Past) - 1; last >= 0 {
		marked := d.Past[last]
		marked.Saw |= to
		d.Past = append(d.Past[:last:last], marked)
	}
}

func (d *deed) undo() error {
	if len(d.Past) == 0 {
		return refuse(wire.CodeConflict, say.New("free.no-undo", "There is nothing more to take back."))
	}
	last := d.Past[len(d.Past)-1]
	d.Past, d.Changed = d.Past[:len(d.Past)-1], d.Step
	d.position = last.position
	d.Piles = append([]pile{}, last.Piles...)
	d.line.Count, d.line.AllSaw = last.Step, last.Saw&everyone != 0
	for i, name := range d.Names {
		if !d.line.AllSaw && name != "" && last.Saw.has(game.Seat(i+1)) {
			d.line.Saw = append(d.line.Saw, name)
		}
	}
	return nil
}

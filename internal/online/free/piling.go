package free

import (
	"slices"

	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// The actions on a whole pile.

// shuffle leaves a pile stacked and face down, so that no card can be followed through it.
func (d *deed) shuffle() error {
	p, err := d.handled()
	if err == nil {
		d.mix(p)
	}
	return err
}

func (d *deed) mix(p *pile) {
	p.Cards, p.Spread = allLaid(shuffled(faces(p.Cards), d.order), false), false
	d.line.Count = len(p.Cards)
}

func shuffled(faces []string, order func(int) []int) []string {
	mixed := make([]string, len(faces))
	for to, from := range order(len(faces)) {
		mixed[to] = faces[from]
	}
	return mixed
}

// cut moves a random number of cards from the top to the bottom, and tells nobody how many.
func (d *deed) cut() error {
	p, err := d.handled()
	if err == nil && len(p.Cards) > 1 {
		at := 1 + d.order(len(p.Cards) - 1)[0]
		p.Cards = slices.Concat(p.Cards[at:], p.Cards[:at])
	}
	return err
}

func (d *deed) spread() error { return d.fan(true) }

func (d *deed) stack() error { return d.fan(false) }

func (d *deed) fan(out bool) error {
	p, err := d.handled()
	if err == nil {
		p.Spread = out
	}
	return err
}

// sort puts a pile in deck order. That cannot be done blind, so it ends face up.
func (d *deed) sort() error {
	p, err := d.handled()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(p.Cards, func(c card) bool { return !c.up() }) {
		d.saw |= everyone
	}
	p.Cards = allLaid(d.Deck.sorted(faces(p.Cards)), true)
	return nil
}

// gather shuffles cards into a pile, or into a new one if none is named.
func (d *deed) gather() error {
	if d.What != "all" && d.What != "table" && d.What != "covered" {
		return refuse(wire.CodeInvalid, say.New("free.gather", "Say what to gather: “all”, “table” or “covered”."))
	}
	if d.Pile == 0 {
		d.lay(pile{X: onTable(d.X), Y: onTable(d.Y)})
		d.Pile = d.LastID
	}
	into, err := d.handled()
	if err != nil {
		return err
	}
	had := len(into.Cards)
	for i := range d.Piles {
		p := &d.Piles[i]
		taken := len(p.Cards)
		if d.What == "covered" {
			taken--
		}
		if p != into && taken > 0 && (d.What != "covered" || p.Cards[taken].up()) {
			d.touch(p)
			into.Cards, p.Cards = append(into.Cards, p.Cards[:taken]...), p.Cards[taken:]
		}
	}
	for i, hand := range d.Hands {
		if d.What == "all" {
			into.Cards, d.Hands[i] = append(into.Cards, allLaid(hand, false)...), nil
		}
	}
	if len(into.Cards) == had {
		return refuse(wire.CodeConflict, say.New("free.nothing-to-gather", "There are no such cards to gather."))
	}
	d.mix(into)
	d.line.Kind = wire.FreeKind("gather-" + d.What)
	return nil
}

package free

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// The actions that carry cards, or turn them.

// mostNamed is the most cards that the line of a move names.
const mostNamed = 12

var (
	errNotHeld = refuse(wire.CodeStale, say.New("free.not-held", "You no longer hold those cards."))
	errCount   = refuse(wire.CodeInvalid, say.New("free.count", "Say how many cards: one or more."))
	errMixed   = refuse(wire.CodeInvalid, say.New("free.mixed", "Move cards from the table or from your hand, not from both at once."))
)

// move carries cards to a hand, onto a pile, or to a place on the table.
func (d *deed) move() error {
	if d.Face != "" && d.Face != "up" && d.Face != "down" {
		return refuse(wire.CodeInvalid, say.New("free.face", "A card lies face “up” or “down”."))
	}
	cards, like, err := d.lift()
	if err != nil {
		return err
	}
	if d.Seat != 0 {
		return d.moveToHand(cards)
	}
	moved := slices.Clone(cards)
	for i, c := range cards {
		if d.Face != "" {
			moved[i] = laid(c.face(), d.Face == "up")
		}
	}
	d.tellCards(cards, moved)
	if len(d.Hand) > 0 {
		d.line.Kind, d.line.Seers = "play", only(d.by)
	}
	if d.Pile == 0 {
		like.Cards = moved
		like.putAt(d.X, d.Y)
		d.lay(like)
		return nil
	}
	onto, err := d.handled()
	if err != nil {
		return err
	}
	if d.Under {
		onto.Cards = append(moved, onto.Cards...)
	} else {
		onto.Cards = append(onto.Cards, moved...)
	}
	return nil
}

// lift takes the action's cards up. Laid down by themselves, they make a pile like the one returned.
func (d *deed) lift() (cards []card, like pile, err error) {
	if len(d.Hand) > 0 {
		if len(d.Picks) > 0 {
			return nil, like, errMixed
		}
		d.Hands[d.by-1], err = without(d.Hands[d.by-1], d.Hand)
		return allLaid(d.Hand, false), pile{Spread: len(d.Hand) > 1 && d.Face == "up"}, err
	}
	picks, err := d.picked()
	if err != nil {
		return nil, like, err
	}
	d.line.From, d.line.Text = picks[0].ID, d.areaOf(picks[0].pile).Name
	if first := picks[0]; len(picks) == 1 && first.whole() {
		like = *first.pile
	} else if len(picks) == 1 {
		like = pile{Angle: first.Angle, Spread: first.Spread && len(first.at) > 1}
	}
	for _, p := range picks {
		d.touch(p.pile)
		for _, i := range p.at {
			cards, p.Cards[i] = append(cards, p.Cards[i]), ""
		}
		p.Cards = slices.DeleteFunc(p.Cards, func(c card) bool { return c == "" })
	}
	return cards, like, nil
}

func without(hand, leaving []string) ([]string, error) {
	hand = slices.Clone(hand)
	for _, face := range leaving {
		i := slices.Index(hand, face)
		if i < 0 {
			return nil, errNotHeld
		}
		hand = slices.Delete(hand, i, i+1)
	}
	return hand, nil
}

func (d *deed) moveToHand(cards []card) error {
	to, err := d.other()
	if err != nil {
		return err
	}
	d.tellCards(cards, cards)
	d.line.Kind, d.line.Seers = "give", only(to)
	if len(d.Hand) > 0 {
		d.line.Seers |= only(d.by)
	} else if to == d.by {
		d.line.Kind = "take"
	}
	if slices.ContainsFunc(cards, func(c card) bool { return !c.up() }) {
		d.saw |= only(to)
	}
	d.give(to, cards)
	return nil
}

// tellCards names in the line, to all, the cards that lay face up before or do after.
func (d *deed) tellCards(before, after []card) {
	d.line.Count = len(before)
	for i, c := range before {
		if after[i].up() && !c.up() {
			d.saw |= everyone
		}
		switch {
		case len(before) > mostNamed:
		case c.up() || after[i].up():
			d.line.Cards = append(d.line.Cards, c.face())
		default:
			d.line.Secret = append(d.line.Secret, c.face())
		}
	}
}

// draw takes whatever is on top, so that two who draw at once both get cards.
func (d *deed) draw() error {
	p, err := d.target()
	if err != nil {
		return err
	}
	if d.Count < 1 {
		return errCount
	}
	top := upTo(len(p.Cards))[max(len(p.Cards)-d.Count, 0):]
	d.FreeAction, d.line.Pile = wire.FreeAction{Picks: []wire.FreePick{{Pile: p.ID, Cards: top}}, Seat: int(d.by)}, 0
	return d.move()
}

// shift slides whole piles by the same distance.
func (d *deed) shift() error {
	picks, err := d.picked()
	for _, p := range picks {
		d.touch(p.pile)
		p.putAt(p.X+within(d.X, -size, size), p.Y+within(d.Y, -size, size))
		d.line.Count += len(p.Cards)
	}
	return err
}

func (d *deed) turn() error {
	picks, err := d.picked()
	for _, p := range picks {
		d.touch(p.pile)
		d.tellOf(p.pile)
		p.Angle = degrees(p.Angle + degrees(d.Count))
		d.line.Count += len(p.Cards)
	}
	return err
}

// flip turns cards over where they lie. A whole stack turns over as one, so that its bottom card comes to the top.
func (d *deed) flip() error {
	picks, err := d.picked()
	var before, after []card
	for _, p := range picks {
		d.touch(p.pile)
		d.tellOf(p.pile)
		for _, i := range p.at {
			before, p.Cards[i] = append(before, p.Cards[i]), p.Cards[i].flipped()
			after = append(after, p.Cards[i])
		}
		if p.whole() && !p.Spread {
			slices.Reverse(p.Cards)
		}
	}
	d.tellCards(before, after)
	return err
}

// deal gives cards one at a time, from the dealer's left, until each has so many or the pile runs out.
func (d *deed) deal() error {
	p, err := d.handled()
	if err != nil {
		return err
	}
	if d.Count < 1 {
		return errCount
	}
	for ; d.line.Count < d.Count && len(p.Cards) > 0; d.line.Count++ {
		for _, n := range d.fromLeftOf(d.by) {
			if top := len(p.Cards) - 1; top >= 0 {
				if !p.Cards[top].up() {
					d.saw |= only(n)
				}
				d.give(n, p.Cards[top:])
				p.Cards = p.Cards[:top]
			}
		}
	}
	return nil
}

// fromLeftOf lists the taken seats in order of play, ending with seat n.
func (t *Table) fromLeftOf(n game.Seat) (taken []game.Seat) {
	for i := range t.Names {
		if at := (int(n) + i) % len(t.Names); t.Names[at] != "" {
			taken = append(taken, game.Seat(at+1))
		}
	}
	return taken
}

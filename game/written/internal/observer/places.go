package observer

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/internal/observe"
)

// A family is the places of one declaration, and where their parts start.
type family struct {
	first, size int
	// sharing is how many places share a row of cards: 1, or all the cells of a grid.
	sharing int
	// grid is set for a grid, and ordered for other piles that somebody sees.
	grid, ordered                    bool
	cards, count, top, depth, turned int
}

func (p *plan) declarePlaces(l *observe.Layout) {
	for first := 0; first < len(p.Places); {
		f := p.declareFamily(l, first)
		p.families, first = append(p.families, f), first+f.size
	}
	for i := range p.families {
		p.familyOf = append(p.familyOf, slices.Repeat([]*family{&p.families[i]}, p.families[i].size)...)
	}
}

func (p *plan) declareFamily(l *observe.Layout, first int) family {
	size, owners := p.familyAt(first)
	place, labels := &p.Places[first], p.place.Labels[first:first+size]
	name, each := place.Family, size/max(len(owners), 1)
	f := family{first: first, size: size, sharing: 1, grid: place.Column > 0}
	var shape []int
	if owners != nil {
		shape = []int{len(owners)}
	}
	if place.Index > 0 {
		shape = append(shape, each)
	}
	shape = slices.Clip(shape)
	f.cards = l.Add(name+".cards", "The copies of each card there. Where the seat cannot see, the cards that it last saw go there.", p.copies, p.card.Labels, shape...)
	if f.grid {
		f.sharing, labels, shape = each, nil, slices.Clip(append(shape, place.Rows))
		for column := range place.Columns {
			labels = append(labels, string(rune('a'+column)))
		}
		f.count = l.Add(name+".count", "The number of cards on each cell, row by row.", p.Pieces(), labels, shape...)
		f.top = l.Add(name+".top", "The top card of each cell in sight: its number in the deck from 1, or 0.", p.Deck.Size, labels, shape...)
		f.turned = l.Add(name+".turned", "Whether each cell's top card lies turned.", 1, labels, shape...)
		return f
	}
	f.count = l.Add(name+".count", "The number of cards there.", p.Pieces(), labels)
	seen := func(place machine.Place) bool { return place.SeenBy != 0 }
	if f.ordered = !place.Fan && slices.ContainsFunc(p.Places[first:first+size], seen); f.ordered {
		f.top = l.Add(name+".top", "The top card, if it is in sight.", 1, p.card.Labels, shape...)
		f.depth = l.Add(name+".depth", "Each card's place in the pile, from 1 at the top, if it is in sight.", p.Pieces(), p.card.Labels, shape...)
	}
	if f.turned = -1; !place.Fan {
		f.turned = l.Add(name+".turned", "Whether the top card lies turned.", 1, labels)
	}
	return f
}

// rowOf returns where the row of cards starts for the family's member n.
func (p *plan) rowOf(f *family, n int) int {
	if f.grid {
		n /= f.sharing
	}
	return f.cards + n*p.Deck.Size
}

func (o *Observer) observePlaces(f *family, seat int, a observe.Array) {
	m := o.m
	for at := f.first; at < f.first+f.size; at++ {
		count, n := m.Count(at), o.seenAs[seat][at]-f.first
		if count == 0 {
			continue
		}
		if a.Set(f.count+n, count); m.IsTurned(at) {
			a.Count(f.turned + n)
		}
		if !o.Places[at].SeenBy.Has(game.Seat(seat)) {
			continue
		}
		row := o.rowOf(f, n)
		if o.copies == 1 {
			a.Cards(row, m.Holds(at))
		} else {
			o.cards = m.AppendCards(o.cards[:0], at)
			for _, c := range o.cards {
				a.Count(row + int(c))
			}
		}
		if f.grid {
			a.Set(f.top+n, int(m.Top(at))+1)
		} else if f.ordered {
			a.Count(f.top + n*o.Deck.Size + int(m.Top(at)))
			o.cards = m.AppendCards(o.cards[:0], at)
			for i, c := range o.cards {
				a.Set(f.depth+n*o.Deck.Size+int(c), count-i)
			}
		}
	}
}

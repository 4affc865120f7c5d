// Package play makes a compiled game keep the contract of package game: what each
// seat sees and is told follows from the places and choices, with no help from the author.
package play

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/judge"
	"github.com/baize-cards/baize/game/written/internal/machine"
)

// A Position is a written game in progress.
type Position struct {
	*machine.Machine
	Rules *Rules
	// dealt holds the shuffles of the deal, so that it can be told afterwards.
	dealt script
	// judged is its judge, once that has been asked for.
	judged *judge.Judge
}

// Deal implements game.Position.
func (p *Position) Deal(shuffler game.Shuffler) {
	p.dealt = script{source: shuffler, cards: p.dealt.cards[:0]}
	p.Machine.Deal(&p.dealt)
	p.dealt.source = nil
}

// A script notes the shuffles of its source or, without one, gives them again.
type script struct {
	source game.Shuffler
	cards  []game.Card
}

func (s *script) Shuffle(cards []game.Card) {
	if s.source == nil {
		s.cards = s.cards[copy(cards, s.cards):]
		return
	}
	s.source.Shuffle(cards)
	s.cards = append(s.cards, cards...)
}

// Copy implements game.Position.
func (p *Position) Copy(into game.Position) game.Position {
	other, _ := into.(*Position)
	if other == nil || other.Program != p.Program {
		other = &Position{Machine: p.New(p.TurnLimit), Rules: p.Rules}
	}
	p.CopyTo(other.Machine)
	if other.dealt.cards = other.dealt.cards[:0]; p.Turns() == 0 {
		other.dealt.cards = append(other.dealt.cards, p.dealt.cards...)
	}
	return other
}

// Fault implements game.Faulter.
func (p *Position) Fault() error {
	if fault := p.Machine.Fault(); fault != nil {
		return p.Rules.Locate(fault)
	}
	return nil
}

// hand returns the place that serves as a seat's hand, or -1.
func (p *Position) hand(seat game.Seat) int {
	own := func(place machine.Place) bool { return place.Seat == int(seat) && place.SeenBy.Has(seat) }
	if at := slices.IndexFunc(p.Places, func(place machine.Place) bool { return own(place) && place.Family == "hand" }); at >= 0 {
		return at
	}
	return slices.IndexFunc(p.Places, func(place machine.Place) bool { return own(place) && place.SeenBy != game.Everyone })
}

// Hand implements game.Position.
func (p *Position) Hand(seat game.Seat) []game.Card {
	var cards []game.Card
	if at := p.hand(seat); at >= 0 {
		cards = p.AppendCards(nil, at)
	}
	slices.Sort(cards)
	return cards
}

// Zones implements game.Position.
func (p *Position) Zones() []game.Zone {
	zones := make([]game.Zone, len(p.Places))
	for i := range p.Places {
		zones[i] = game.Zone{Name: p.Places[i].Name, Cards: p.AppendCards(nil, i), SeenBy: p.Places[i].SeenBy}
	}
	return zones
}

// A meter reads what a game counted with measure().
type meter struct{}

func (meter) Watch(game.Position, game.Move) {}

func (meter) Read(final game.Position, counts []int) {
	p := final.(*Position)
	for i, r := range p.Measures {
		counts[i] = int(p.Register(r))
	}
}

package observer

import (
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/observe"
)

// A number below block is chosen in one step. A larger one takes two: its block, and the remainder.
const block = 64

// sorts numbers the values of one setup. Players, teams and their places count from the seat's own.
type sorts struct {
	*machine.Program
	card, player, team, word, place, number, remainder *observe.Sort
	// seenAs has, for each seat, the number by which it knows each place.
	seenAs [game.MaxPlayers + 1][]int
}

func newSorts(p *machine.Program, l *observe.Layout) *sorts {
	s := &sorts{
		Program: p,
		card:    observe.CardsOf(p.Deck.Size, p.Deck.Format),
		player:  &observe.Sort{Name: "player", Labels: l.Players, Index: func(seat, other int) int { return observe.From(seat, other, p.Players) }},
		team: &observe.Sort{Labels: observe.Numbered("team+", 0, p.Teams), Index: func(seat, team int) int {
			return observe.From(p.TeamOf(game.Seat(seat)), team, p.Teams)
		}},
		// The empty word is never an option.
		word: &observe.Sort{Name: "word", Labels: p.Words.Plain[1:], Index: func(_, word int) int { return word - 1 }},
		number: &observe.Sort{Name: "number", Labels: observe.Numbered("", 0, block), Index: func(_, n int) int {
			return min(n, block-1) + n/block
		}},
		remainder: &observe.Sort{Name: "remainder", Labels: observe.Numbered("", 0, block), Index: func(_, n int) int { return n % block }},
	}
	for n := block; n <= game.MaxArg; n += block {
		s.number.Labels = append(s.number.Labels, strconv.Itoa(n)+"+")
	}
	s.numberPlaces()
	return s
}

// numberPlaces relies on a family's members lying together, owner by owner.
func (s *sorts) numberPlaces() {
	ofCode := map[int]int{}
	s.place = &observe.Sort{Name: "place", Index: func(seat, code int) int { return s.seenAs[seat][ofCode[code]] }}
	for first := 0; first < len(s.Places); {
		size, owners := s.familyAt(first)
		each := size / max(len(owners), 1)
		for i := range size {
			place := &s.Places[first+i]
			label := place.Name
			if owners != nil {
				owned := place.Family + "." + strconv.Itoa(place.Seat+place.Team)
				label = place.Family + "+" + strconv.Itoa(i/each) + strings.TrimPrefix(label, owned)
			}
			s.place.Labels, ofCode[place.Code] = append(s.place.Labels, label), first+i
			for seat := 1; seat <= s.Players; seat++ {
				owner := 0
				if place.Seat > 0 {
					owner = s.player.Index(seat, place.Seat)
				} else if place.Team > 0 {
					owner = s.team.Index(seat, place.Team)
				}
				s.seenAs[seat] = append(s.seenAs[seat], first+owner*each+i%each)
			}
		}
		first += size
	}
}

// familyAt returns the number of places in the family that begins at first, and labels for any owners.
func (s *sorts) familyAt(first int) (size int, owners []string) {
	place := &s.Places[first]
	for first+size < len(s.Places) && s.Places[first+size].Family == place.Family {
		size++
	}
	switch {
	case place.Seat > 0:
		owners = s.player.Labels
	case place.Team > 0:
		owners = s.team.Labels
	}
	return size, owners
}

func (s *sorts) sortOf(t *types.Type) *observe.Sort {
	switch t.Kind {
	case types.Card:
		return s.card
	case types.Player:
		return s.player
	case types.Word:
		return s.word
	case types.Place:
		return s.place
	}
	return s.number
}

// stepsOf takes a verb's arguments in order, except that a list of cards comes last.
func (s *sorts) stepsOf(verb *machine.Verb) (steps []observe.Step) {
	arg, parts := 0, verb.Parts()
	for _, part := range parts {
		if part.Kind == types.List {
			continue
		}
		sort := s.sortOf(part)
		if steps = append(steps, observe.Step{Arg: arg, Sort: sort}); sort == s.number {
			steps = append(steps, observe.Step{Arg: arg, Sort: s.remainder})
		}
		arg++
	}
	if arg < len(parts) {
		steps = append(steps, observe.Step{Arg: arg, Sort: s.card, Group: true})
	}
	return steps
}

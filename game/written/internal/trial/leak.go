package trial

import (
	"context"
	"reflect"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/play"
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

// Options may name any card, as when a player asks for one. They give a card away
// only if they would differ in a game that the chooser could not tell from this one.

const (
	leakGames = 2
	leakMoves = 120
	leakTries = 12
	leakSteps = 3_000_000
)

// findLeak looks for a choice whose options name a hidden card because of where it lies.
func findLeak(ctx context.Context, setup game.Setup) (*syntax.Error, *game.Record) {
	tries, steps := 0, 0
	for seed := range uint64(leakGames) {
		s, _ := game.NewSession(setup, game.NewRand(seed))
		p, r := s.Position().(*play.Position), game.NewRand(seed, 1)
		for n := 0; n < leakMoves && !s.Result().Over() && tries < leakTries && steps < leakSteps && ctx.Err() == nil; n++ {
			seat, record := s.Turn(), s.Record()
			if named, others := hiddenCards(p, seat); named != nil && others != nil {
				tries++
				a, b := named[r.IntN(len(named))], others[r.IntN(len(others))]
				if givesAway(record, seat, a, b) {
					return syntax.Errorf(p.Open().Pos, "These options tell seat %d of %s, which lies where they cannot see it.", seat, p.Deck.Format(a)).
						Try("If they may know it, show(…) it to them first. %s", machine.UnseenMend), &record
				}
			}
			steps += p.Steps() * leakTries
			_, _ = s.Play(s.Moves()[r.IntN(len(s.Moves()))]) // It is legal.
		}
	}
	return nil, nil
}

// hiddenCards parts the cards that a seat cannot see into those that its options name, and the others.
func hiddenCards(p *play.Position, seat game.Seat) (named, others []game.Card) {
	var hidden, seen, offered uint64
	for i, place := range p.Places {
		if place.SeenBy.Has(seat) {
			seen |= p.Holds(i)
		} else {
			hidden |= p.Holds(i)
		}
	}
	for _, m := range p.MovesOf(nil, seat) {
		for _, c := range p.CardsOf(m) {
			offered |= 1 << c
		}
	}
	for c := range game.Card(p.Deck.Size) {
		if hidden&^seen>>c&1 == 0 {
			continue
		}
		if offered>>c&1 != 0 {
			named = append(named, c)
		} else {
			others = append(others, c)
		}
	}
	return named, others
}

// givesAway replays the game with two cards exchanged in its shuffles, and reports
// whether the seat is told all the same until its last options, which differ.
func givesAway(record game.Record, seat game.Seat, a, b game.Card) bool {
	twin := record
	twin.Deal, twin.Moves = exchanged(record.Deal, a, b), slices.Clone(record.Moves)
	for i := range twin.Moves {
		twin.Moves[i] = exchanged(twin.Moves[i], a, b)
	}
	ours, theirs := sightsOf(record, seat), sightsOf(twin, seat)
	if len(ours) != len(theirs) {
		return false
	}
	last := len(ours) - 1
	differ := !slices.Equal(ours[last].legal, theirs[last].legal)
	theirs[last].legal = ours[last].legal
	return differ && reflect.DeepEqual(ours, theirs)
}

func exchanged(e game.Entry, a, b game.Card) game.Entry {
	orders := e.Shuffles()
	for i, order := range orders {
		if at, other := slices.Index(order, a), slices.Index(order, b); at >= 0 && other >= 0 {
			orders[i] = slices.Clone(order)
			orders[i][at], orders[i][other] = b, a
		}
	}
	if orders != nil {
		e.Shuffle, e.MoreShuffles = orders[0], orders[1:]
	}
	return e
}

type sight struct {
	events []game.Event
	view   game.View
	legal  []string
}

// sightsOf returns what a seat sees at each step, as far as the record can be played.
func sightsOf(record game.Record, seat game.Seat) (sights []sight) {
	_, _ = record.Replay(func(s *game.Session, log game.Log) error {
		events := log.For(seat)
		for i := range events {
			events[i].Told = nil // It repeats the options, for bots.
		}
		sights = append(sights, sight{events, s.View(seat), s.Legal(seat)})
		return nil
	})
	return sights
}

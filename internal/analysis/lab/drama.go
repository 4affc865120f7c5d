package lab

import (
	"context"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

const (
	// clearLead is how far a chance must pass the leader's to take the lead. With
	// the default search it is three standard errors, so noise seldom counts as drama.
	clearLead = 0.15
	// mostLooks is about how many of a long game's turns are estimated, evenly
	// spaced, so that length alone adds neither noise nor much work.
	mostLooks = 40
)

// narrate replays a game, has a search estimate each player's chance as their
// turn begins, and writes the observations of drama. The whole search goes to the
// move that was made, since the best of several noisy estimates would flatter.
func narrate(ctx context.Context, record game.Record, simulations int, seed uint64, giveWay func(), seen []stats.Observation) error {
	setup := record.Setup
	searches := make([]*bot.Search, setup.Players)
	for i := range searches {
		searches[i] = bot.NewSearch(setup, game.Seat(i+1), simulations, seed+uint64(i))
	}
	final, err := record.Replay(nil)
	if err != nil {
		return err
	}
	length := final.Position().Turns()
	tale, played := newStory(setup.Sides()), 0
	var due [game.MaxPlayers + 1]int
	_, err = record.Replay(func(s *game.Session, log game.Log) error {
		for i, search := range searches {
			search.Observe(log.For(game.Seat(i + 1)))
		}
		if played == len(record.Moves) {
			tale.end(s.Result(), length, seen)
			return nil
		}
		next, turns := record.Moves[played].Move, s.Position().Turns()
		seat := next.Seat()
		if played++; next.Interrupts() || turns < due[seat] {
			return nil
		}
		due[seat] = turns + max(length*setup.Players/mostLooks, 1)
		giveWay()
		tale.note(setup.Side(seat).After(game.Nobody), searches[seat-1].Rank(ctx, s.View(seat), []game.Move{next})[0].Chance, turns)
		return ctx.Err()
	})
	return err
}

// A story follows the chances of winning through one game. A side goes by its
// lowest seat. Its chance is its own latest estimate, since a search may see only
// what its seat sees.
type story struct {
	sides           int
	chances, lowest [game.MaxPlayers + 1]float64
	leader          game.Seat
	// ledSince is the turn on which the leader took the lead.
	ledSince, changes int
}

func newStory(sides int) story {
	s := story{sides: sides}
	for seat := range game.Table(sides).All() {
		s.chances[seat], s.lowest[seat] = 1/float64(sides), 1/float64(sides)
	}
	return s
}

// note takes a seat's estimate of its own chance, after so many turns.
func (s *story) note(seat game.Seat, chance float64, turns int) {
	s.chances[seat], s.lowest[seat] = chance, min(s.lowest[seat], chance)
	best, second := game.Nobody, game.Nobody
	for other := range game.Table(s.sides).All() {
		if s.chances[other] > s.chances[best] {
			best, second = other, best
		} else if s.chances[other] > s.chances[second] {
			second = other
		}
	}
	rival := s.leader
	if rival == game.Nobody {
		rival = second
	}
	if s.chances[best] >= s.chances[rival]+clearLead {
		s.lead(best, turns)
	}
}

func (s *story) lead(seat game.Seat, turns int) {
	if seat != s.leader {
		s.changes += oneIf(s.leader != game.Nobody)
		s.leader, s.ledSince = seat, turns
	}
}

// end writes the game's observations. A winner who was not ahead takes the lead by winning.
func (s *story) end(result game.Result, turns int, seen []stats.Observation) {
	const whole = 1000
	var won game.Seats
	for seat := range result.Winners.All() {
		won |= game.SeatsOf((seat-1)%game.Seat(s.sides) + 1)
	}
	if won.Len() == 1 && turns > 0 {
		winner := won.After(game.Nobody)
		s.lead(winner, turns)
		observe(&seen[atComebacks], oneIf(s.lowest[winner] < 0.5/float64(s.sides)), 1)
		observe(&seen[atDecided], whole*s.ledSince/turns, whole)
	}
	observe(&seen[atLeadChanges], s.changes, 1)
}

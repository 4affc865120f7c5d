package table

import (
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// resultOf describes, for good, the game that has just finished. Bots made moves for the given seats.
func (s *state) resultOf(r game.Result, byBots game.Seats) *store.Result {
	settings, score := s.Setup.Settings, s.score()
	result := &store.Result{
		ResultKey: store.ResultKey{Ended: time.Now().UnixMilli(), Number: s.Games},
		Game:      library.Ref(s.rules.Game), Club: s.Club, Tag: s.Tag, Final: s.Phase == wire.PhaseOver,
		Match: len(s.Matches), Games: len(s.Results), Title: s.rules.Game.Title, Teams: s.rules.Teams(), End: r.End,
		Scored: r.Scores.Len() > 0 || r.Points != 0, Private: settings.NoSpectators, Hints: settings.Hints, Bots: byBots != 0,
		Shared:  slices.ContainsFunc(s.Sitters, func(one sitter) bool { return one.Seen.Len() > 1 }),
		Swapped: s.swapped(),
	}
	credited, scores := s.credited(), scoresOf(r, len(s.Seats))
	ranks := rank(s.rules, r.Winners, scores)
	for n := range s.allSeats().All() {
		place := credited[n-1]
		one := store.ResultSeat{
			Name: place.Name, Bot: place.Bot, StoodIn: place.Bot == "" && byBots.Has(n),
			Won: r.Winners.Has(n), Score: scores[n-1], Rank: ranks[n-1],
			Total: score.Totals[n-1], MatchRank: ranks[n-1], WonMatch: slices.Contains(score.Winners, int(n)),
		}
		one.Absent = one.StoodIn && s.Arranged && !s.Came.Has(n)
		if isOwn(credited, n) {
			if one.Player = place.Holder.player(); one.Player == "" {
				one.Alias = string(place.Holder)
			}
		}
		if result.Teams > 0 {
			one.Team = int(n-1)%result.Teams + 1
		}
		if settings.Goal > 0 {
			one.MatchRank = placeOf(s.rules, n, func(other game.Seat) bool { return score.Totals[other-1] > one.Total })
		}
		result.Seats, result.Bots = append(result.Seats, one), result.Bots || place.Bot != ""
	}
	s.MatchBots = result.Bots || s.MatchBots && len(s.Results) > 1
	result.MatchBots = s.MatchBots
	return result
}

// credited returns whose result each seat's is: the person who was dealt in, so
// that leaving dodges no loss, or else whoever finished.
func (s *state) credited() []seat {
	seats := slices.Clone(s.Seats)
	for i := range seats {
		if i < len(s.Dealt) && s.Dealt[i].Holder != "" && s.Dealt[i].Holder != seats[i].Holder {
			seats[i] = s.Dealt[i]
		} else if seats[i].free() {
			seats[i].Bot = s.levelOf(game.Seat(i + 1))
		}
	}
	return seats
}

// swapped reports whether two people have held one seat in this game.
func (s *state) swapped() bool {
	var seen game.Seats
	for _, one := range s.Sitters {
		if seen&one.Seen != 0 {
			return true
		}
		seen |= one.Seen
	}
	return false
}

func scoresOf(r game.Result, players int) []int {
	scores := make([]int, players)
	if copy(scores, r.Scores.List()) == 0 {
		for n := range r.Winners.All() {
			scores[n-1] = r.Points
		}
	}
	return scores
}

// rank puts the winners first, and the rest in the order of their scores. A game
// does not say whether high or low is good, but its winners show it. Where they do not, the rest tie.
func rank(setup game.Setup, winners game.Seats, scores []int) (ranks []int) {
	ofSide := func(n game.Seat) (sum int) {
		for partner := range setup.Side(n).All() {
			sum += scores[partner-1]
		}
		return sum
	}
	highWins, lowWins := winners != 0, winners != 0
	for winner := range winners.All() {
		for loser := range (game.Table(setup.Players) &^ winners).All() {
			highWins, lowWins = highWins && ofSide(winner) >= ofSide(loser), lowWins && ofSide(winner) <= ofSide(loser)
		}
	}
	won := func(n game.Seat) bool { return setup.Side(n)&winners != 0 }
	for n := range game.Table(setup.Players).All() {
		ranks = append(ranks, placeOf(setup, n, func(other game.Seat) bool {
			return !won(n) && (won(other) || highWins && ofSide(other) > ofSide(n) || lowWins && ofSide(other) < ofSide(n))
		}))
	}
	return ranks
}

// placeOf returns 1, and 1 more for each other side that is ahead of a seat's.
func placeOf(setup game.Setup, n game.Seat, ahead func(other game.Seat) bool) int {
	place := 1
	for other := range (game.Table(setup.Sides()) &^ setup.Side(n)).All() {
		if ahead(other) {
			place++
		}
	}
	return place
}

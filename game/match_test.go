package game_test

import (
	"slices"
	"testing"

	"github.com/baize-cards/baize/game"
)

// A round is one game of a match, and how things stand after it.
type round struct {
	winners    game.Seats
	points     int
	scores     []int
	nextDealer game.Seat
}

func playMatch(t *testing.T, m game.Match, winners game.Seats, rounds ...round) {
	t.Helper()
	for n, r := range rounds {
		if m.Winners() != 0 {
			t.Fatalf("the match was won before game %d", n+1)
		}
		m.Results = append(m.Results, game.Result{End: "out", Winners: r.winners, Points: r.points})
		if !slices.Equal(m.Scores(), r.scores) || m.Next().Dealer != r.nextDealer {
			t.Fatalf("after game %d the scores are %v and seat %d deals; want %+v", n+1, m.Scores(), m.Next().Dealer, r)
		}
	}
	if m.Winners() != winners {
		t.Errorf("the match went to %v, want %v", m.Winners().Phrase(), winners.Phrase())
	}
}

func TestInAMatchForPointsTheSoleWinnerDeals(t *testing.T) {
	playMatch(t, game.Match{Setup: setupOf("force-majeure", 3, ""), Goal: 20}, game.SeatsOf(2),
		round{game.SeatsOf(2), 12, []int{0, 12, 0}, 2},
		round{game.SeatsOf(1, 3), 0, []int{0, 12, 0}, 2},
		round{game.SeatsOf(1), 19, []int{19, 12, 0}, 1},
		round{0, 0, []int{19, 12, 0}, 1},
		round{game.SeatsOf(2), 8, []int{19, 20, 0}, 2},
	)
}

func TestInAMatchForWinsTheDealPassesLeft(t *testing.T) {
	playMatch(t, game.Match{Setup: setupOf("nomino", 3, ""), Goal: 2}, game.SeatsOf(1, 3),
		round{game.SeatsOf(3), 0, []int{0, 0, 1}, 1},
		round{0, 0, []int{0, 0, 1}, 2},
		round{game.SeatsOf(1), 0, []int{1, 0, 1}, 3},
		round{game.SeatsOf(1, 3), 0, []int{2, 0, 2}, 1},
	)
}

func TestAMatchWithNoGoalGoesOn(t *testing.T) {
	playMatch(t, game.Match{Setup: setupOf("nockwood", 2, "")}, 0, round{game.SeatsOf(1), 0, []int{1, 0}, 1})
}

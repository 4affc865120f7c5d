package arena

import (
	"slices"

	"github.com/baize-cards/baize/game"
)

// PlayersFor returns the fewest players that a game takes with at least so many
// seats, or that many if it has no table so large.
func PlayersFor(g *game.Game, seats int) int {
	counts := g.PlayerCounts()
	if i, _ := slices.BinarySearch(counts, seats); i < len(counts) {
		return counts[i]
	}
	return seats
}

// Seating returns a bot for each seat, given at least one name and at most that
// many. Names that are no more than the teams play a team each; otherwise they
// take a seat each. The last fills what is left.
func Seating(setup game.Setup, names []string) []string {
	period := setup.Players
	if len(names) <= setup.Sides() {
		period = setup.Sides()
	}
	bots := make([]string, setup.Players)
	for i := range bots {
		bots[i] = names[min(i%period, len(names)-1)]
	}
	return bots
}

package written

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/play"
)

// Cards returns the notation of each different card in a written game's deck, in
// deck order. It is nil for a game in Go.
func Cards(g *game.Game) (names []string) {
	if rules := play.RulesOf(g); rules != nil {
		for c := range rules.Tree.Deck.Size {
			names = append(names, g.Deck.Format(game.Card(c)))
		}
	}
	return names
}

// Copies counts the twins of each card that a written game holds, by notation: the
// most that any number of players needs, under the default options.
func Copies(g *game.Game) map[string]int {
	most := map[string]int{}
	for _, players := range g.PlayerCounts() {
		setup, err := g.Setup(players, nil)
		if err != nil {
			continue
		}
		p, written := setup.Position().(*play.Position)
		if !written {
			return nil
		}
		held := map[string]int{}
		for place := range p.Places {
			for _, name := range g.Deck.Names(p.AppendCards(nil, place)) {
				held[name]++
				most[name] = max(most[name], held[name])
			}
		}
	}
	return most
}

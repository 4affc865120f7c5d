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

package play

import "github.com/baize-cards/baize/game"

// Buried implements machine.Watcher. The card's move has the line for the log.
func (t *teller) Buried(place int) {
	t.flush()
	t.log.Add(game.Event{Kind: "under", Where: []string{t.Places[place].Name}})
}

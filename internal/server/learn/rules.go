package learn

import (
	"net/http"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/speech"
)

// Rulebook is the rules in force under some options.
type Rulebook struct {
	// Options has every option's value, in its one written form.
	Options  game.Options   `json:"options"`
	Passages []game.Passage `json:"passages"`
	// Brief is those rules in a few lines.
	Brief []string `json:"brief,omitempty"`
	// Figures picture the words that the game needs most.
	Figures []game.Figure `json:"figures,omitempty"`
}

func (rt *routes) rules(w http.ResponseWriter, r *http.Request) error {
	g, err := rt.gameOf(r)
	if err != nil {
		return err
	}
	options := game.Options{}
	for name, values := range r.URL.Query() {
		options[name] = values[0]
	}
	// Options that suit any number of players suit the fewest.
	setup, err := g.Setup(g.PlayerCounts()[0], options)
	if err != nil {
		return refusal(http.StatusBadRequest, err)
	}
	g = speech.In(api.Language(w, r), g)
	setup.Game = g
	book := Rulebook{Options: setup.Options, Brief: setup.Brief(), Passages: append([]game.Passage{}, setup.Rulebook()...)}
	if g.Lesson != nil {
		book.Figures = g.Lesson.Figures
	}
	return api.WriteJSON(w, http.StatusOK, book)
}

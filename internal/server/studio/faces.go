package studio

import (
	"net/http"
	"regexp"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/own"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/server/api"
)

// maxFacesRequest holds the longest names of the largest deck.
const maxFacesRequest = 16 << 10

var spriteID = regexp.MustCompile(`^[a-z0-9]{1,20}$`)

// faces draws a declared deck as a sprite, from the names of its cards.
func (s studio) faces(limiter *api.Limiter) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		job, body, err := s.receive(w, r, limiter, maxFacesRequest, 0)
		if err != nil {
			return err
		}
		defer job.Leave()
		var asked struct {
			// ID tells the sprite from others in the same page.
			ID    string   `json:"id"`
			Cards []string `json:"cards"`
		}
		if err := api.DecodeJSON(body, &asked); err != nil {
			return err
		}
		if !spriteID.MatchString(asked.ID) {
			return api.Errorf(http.StatusBadRequest, "A sprite's id is 1 to 20 small letters and digits.")
		}
		if err := own.Check(asked.Cards); err != nil {
			return api.BadRequest(err)
		}
		deck := art.New(theme.Declared("", asked.Cards))
		deck.Theme.ID, deck.Screen = asked.ID, true
		job.Write(w, http.StatusOK, "image/svg+xml", deck.Sprite(spritePrefix(deck.Theme)))
		return nil
	}
}

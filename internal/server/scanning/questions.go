package scanning

import (
	"net/http"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/scan/advice"
	"github.com/baize-cards/baize/internal/server/api"
)

// maxQuestion, in bytes, holds four decks with their corners.
const maxQuestion = 64 << 10

// answer serves a question whose only way to fail is to be wrongly put.
func answer[Q, A any](limiter *api.Limiter, about func(Q) (A, error)) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := limiter.Allow(r); err != nil {
			return err
		}
		var question Q
		if err := api.ReadJSON(w, r, maxQuestion, &question); err != nil {
			return err
		}
		reply, err := about(question)
		if err != nil {
			return api.BadRequest(err)
		}
		return api.WriteJSON(w, http.StatusOK, reply)
	}
}

type handQuestion struct {
	Hand []nogame.Card `json:"hand"`
}

func aboutHand(q handQuestion) (advice.Hand, error) { return advice.OnHand(q.Hand) }

type pilesQuestion struct {
	Hand []string `json:"hand"`
	Tops []string `json:"tops"`
}

func aboutPiles(q pilesQuestion) (advice.Discards, error) { return advice.OnPiles(q.Hand, q.Tops) }

type layoutQuestion struct {
	Cards []advice.Laid `json:"cards"`
}

func aboutLayout(q layoutQuestion) (advice.Verdict, error) { return advice.OnLayout(q.Cards) }

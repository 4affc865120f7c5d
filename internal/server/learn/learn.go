// Package learn serves rules, lessons, replays and reviews. It keeps nothing
// between requests, so any process can answer any of them.
package learn

import (
	"net/http"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

//go:generate go test . -run AreFresh -update

type routes struct {
	library                 *library.Library
	queue                   *api.Queue
	moves, records, reviews *api.Limiter
}

// Mount adds the routes.
func Mount(env *api.Env) {
	rt := &routes{
		library: env.Library,
		queue:   env.Queue,
		moves:   env.NewLimiter("moves in lessons", 100*time.Millisecond, 300),
		records: env.NewLimiter("replays", 500*time.Millisecond, 100),
		reviews: env.NewLimiter("reviews", time.Second, 120),
	}
	env.Handle("GET /games/{game}/rules", rt.rules)
	env.Handle("GET /games/{game}/lesson", rt.describeLesson)
	env.Handle("POST /games/{game}/lesson", rt.playLesson)
	env.Handle("POST /replay/games", rt.listGames)
	env.Handle("POST /replay/frames", rt.frames)
	env.Handle("POST /replay/review", rt.review)
}

// A Frame is a position as a board draws it, with the events that led to it.
type Frame struct {
	View   game.View    `json:"view"`
	Events []game.Event `json:"events"`
	Turn   game.Seat    `json:"turn"`
	// Due has every seat that is due, since some games have several at once.
	Due    game.Seats   `json:"due"`
	Step   int          `json:"step"`
	Result *game.Result `json:"result,omitempty"`
	// Hands holds every seat's cards, in a replay.
	Hands [][]string `json:"hands,omitempty"`
}

func frameOf(s *game.Session, seat game.Seat, events []game.Event) Frame {
	return Frame{View: s.View(seat), Events: events, Turn: s.Turn(), Due: s.DueSeats(), Step: s.Step(), Result: resultOf(s)}
}

func resultOf(s *game.Session) *game.Result {
	if result := s.Result(); result.Over() {
		return &result
	}
	return nil
}

func (rt *routes) gameOf(r *http.Request) (*game.Game, error) {
	g, err := rt.library.Find(r.PathValue("game"))
	if err != nil {
		return nil, refusal(http.StatusNotFound, err)
	}
	return g, nil
}

func refusal(status int, cause error) error {
	return api.Refuse(status, say.Sentence(cause))
}

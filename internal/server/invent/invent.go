// Package invent serves the Invent page: first games from a short form, and
// checks, a live table and playtests for a game that is still being written.
//
// It keeps nothing. Each request brings the game's text, so any process can answer it.
package invent

//go:generate go test -run TestThePagesTypesAreFresh -update

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

// maxRequest holds two of the longest texts as JSON, or one with the longest game.
const maxRequest = 1 << 20

type routes struct {
	queue                    *api.Queue
	looks, checks, playtests *api.Limiter
	effort                   float64
	// closing ends when the server stops.
	closing context.Context
}

// Mount adds the routes.
func Mount(env *api.Env) { mount(env, usualEffort) }

func mount(env *api.Env, effort float64) {
	closing, stop := context.WithCancel(context.Background())
	env.OnDrain(func(context.Context) { stop() })
	rt := &routes{
		queue: env.Queue, closing: closing, effort: effort,
		looks:     env.NewLimiter("moves and edits", 50*time.Millisecond, 300),
		checks:    env.NewLimiter("checks", 500*time.Millisecond, 60),
		playtests: env.NewLimiter("playtests", 10*time.Second, 20),
	}
	env.Handle("GET /invent/families", listFamilies)
	env.Handle("POST /invent/start", start)
	env.Handle("POST /invent/read", readFile)
	env.Handle("POST /invent/check", rt.check)
	env.Handle("POST /invent/table", rt.table)
	env.Handle("POST /invent/playtest", rt.playtest)
}

// A Source is a game's text.
type Source struct {
	Text string `json:"text"`
}

// readFile decodes a file as the commands would, however it was saved.
func readFile(w http.ResponseWriter, r *http.Request) error {
	source, err := text.Read(r.Body, written.MaxSize)
	if err != nil {
		return &api.Error{Status: http.StatusBadRequest, Message: text.Sentence("the file cannot be read: " + err.Error())}
	}
	return api.WriteJSON(w, http.StatusOK, Source{source})
}

// receive reads a request into asked, and waits for its first turn. The caller must leave.
func (rt *routes) receive(w http.ResponseWriter, r *http.Request, limiter *api.Limiter, longest time.Duration, asked any) (*work, error) {
	if err := limiter.Allow(r); err != nil {
		return nil, err
	}
	job, body, err := rt.queue.ReceiveWith(w, r, maxRequest, keptMemory)
	if err != nil {
		return nil, err
	}
	if err = api.DecodeJSON(body, asked); err == nil {
		err = job.Turn(r.Context(), turnMemory)
	}
	if err != nil {
		job.Leave()
		return nil, err
	}
	return newWork(r.Context(), job, longest), nil
}

func compile(source string) (*game.Game, *written.Error) {
	g, err := written.Compile("", []byte(source))
	return g, mistakeOf(err)
}

// mistakeOf returns nil only for nil. What has no line of its own is put on the first.
func mistakeOf(err error) *written.Error {
	if mistake, ok := errors.AsType[*written.Error](err); ok || err == nil {
		return mistake
	}
	return &written.Error{Line: 1, Column: 1, Message: text.Sentence(err.Error())}
}

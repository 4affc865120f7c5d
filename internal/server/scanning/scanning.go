// Package scanning serves the reading of cards from photographs, and advice on them.
// A photo exists only in memory, for the length of its request.
package scanning

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/baize-cards/baize/internal/cards/scan"
	"github.com/baize-cards/baize/internal/cards/scan/photo"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

//go:generate go test . -run TestThePagesTypesAreFresh -update

// The page sends at most 12 megapixels; the rest is room for other clients.
var limits = photo.Limits{Megabytes: 16, Megapixels: 25, Memory: 160}

// searchMemory is the most that looking for cards takes, beside the decoding.
const searchMemory = 64 * api.MiB

// Mount adds the routes.
func Mount(env *api.Env) {
	s := scanner{queue: env.Queue, limiter: env.NewLimiter("photos", 300*time.Millisecond, 10)}
	questions := env.NewLimiter("questions", 200*time.Millisecond, 40)
	env.Handle("POST /scan", s.serve)
	env.Handle("GET /scan/cards", listCards)
	env.Handle("POST /scan/hand", answer(questions, aboutHand))
	env.Handle("POST /scan/piles", answer(questions, aboutPiles))
	env.Handle("POST /scan/layout", answer(questions, aboutLayout))
}

type scanner struct {
	queue   *api.Queue
	limiter *api.Limiter
}

func (s scanner) serve(w http.ResponseWriter, r *http.Request) error {
	if err := s.limiter.Allow(r); err != nil {
		return err
	}
	result, err := s.read(r)
	if refusal, ok := errors.AsType[*photo.Refusal](err); ok {
		return &api.Error{Status: statuses[refusal.Cause], Message: text.Sentence(refusal.Error())}
	} else if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, result)
}

var statuses = map[photo.Cause]int{
	photo.TooLarge:    http.StatusRequestEntityTooLarge,
	photo.Unsupported: http.StatusUnsupportedMediaType,
	photo.Damaged:     http.StatusUnprocessableEntity,
}

func (s scanner) read(r *http.Request) (scan.Result, error) {
	if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		return scan.Result{}, api.Errorf(http.StatusUnsupportedMediaType, "Send the picture itself as the body, not in a form.")
	}
	if err := limits.CheckSize(r.ContentLength); err != nil {
		return scan.Result{}, err
	}
	job, err := s.queue.Join(r, api.BodyRoom(r, limits.Bytes()))
	if err != nil {
		return scan.Result{}, err
	}
	defer job.Leave()
	file, err := photo.Read(r.Body, limits)
	if _, refused := errors.AsType[*photo.Refusal](err); refused {
		return scan.Result{}, err
	} else if err != nil {
		return scan.Result{}, api.Errorf(http.StatusBadRequest, "The picture broke off before its end. Send it again.")
	}
	if err := job.Turn(r.Context(), file.Memory()+searchMemory); err != nil {
		return scan.Result{}, err
	}
	picture, err := file.Decode()
	if err != nil {
		return scan.Result{}, err
	}
	return scan.Find(picture), nil
}

func listCards(w http.ResponseWriter, _ *http.Request) error {
	return api.WriteJSON(w, http.StatusOK, scan.Cards())
}

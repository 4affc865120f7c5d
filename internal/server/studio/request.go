package studio

import (
	"context"
	"net/http"

	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/server/api"
)

// The most memory that a turn takes: to draw, to read each byte of a theme, and to decode its pictures.
const (
	drawingMemory = 64 * api.MiB
	byteMemory    = 20
	pictureMemory = theme.PictureMemory + 64*api.MiB
)

// request asks for something to be done with a theme.
type request[Options any] struct {
	Theme   theme.Spec `json:"theme"`
	Options Options    `json:"options"`
}

// receive reads a body of at most limit bytes, and returns in the job's first
// turn. The job keeps so many more bytes between its turns.
func (s studio) receive(w http.ResponseWriter, r *http.Request, limiter *api.Limiter, limit, keeps int64) (*api.Job, []byte, error) {
	if err := limiter.Allow(r); err != nil {
		return nil, nil, err
	}
	job, body, err := s.queue.ReceiveWith(w, r, limit, keeps)
	if err != nil {
		return nil, nil, err
	}
	if err := job.Turn(r.Context(), drawingMemory+byteMemory*int64(len(body))); err != nil {
		job.Leave()
		return nil, nil, err
	}
	return job, body, nil
}

// withTheme reads a request and compiles its theme. It calls answer in the job's turn.
func withTheme[Options any](s studio, limiter *api.Limiter, keeps int64,
	answer func(http.ResponseWriter, *http.Request, *api.Job, *theme.Theme, Options) error,
) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		job, body, err := s.receive(w, r, limiter, theme.MaxFileSize, keeps)
		if err != nil {
			return err
		}
		defer job.Leave()
		asked, err := decode[Options](r.Context(), job, body)
		if err != nil {
			return err
		}
		t, err := theme.Compile(asked.Theme, nil)
		if err != nil {
			return api.BadRequest(err)
		}
		return answer(w, r, job, t, asked.Options)
	}
}

// decode returns in a turn with the memory to compile the theme.
func decode[Options any](ctx context.Context, job *api.Job, body []byte) (request[Options], error) {
	var asked request[Options]
	if err := api.DecodeJSON(body, &asked); err != nil || !asked.Theme.HasPictures() {
		return asked, err
	}
	// Decoded, a body may be many times its size, so it waits as it came.
	asked = request[Options]{}
	if err := job.Turn(ctx, pictureMemory); err != nil {
		return asked, err
	}
	err := api.DecodeJSON(body, &asked)
	return asked, err
}

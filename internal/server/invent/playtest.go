package invent

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/playtest"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

const (
	// usualEffort is the share of the command's usual work that the page waits for.
	usualEffort     = 0.4
	longestPlaytest = 2 * time.Minute
	progressEvery   = 200 * time.Millisecond
)

// A Trial asks for a playtest of Text and, if there is an Earlier version, a comparison with that.
type Trial struct {
	Text    string `json:"text"`
	Earlier string `json:"earlier,omitempty"`
}

// Progress is one line of a playtest's answer. The last has a Report or an Error.
type Progress struct {
	Done   float64          `json:"done"`
	Report *playtest.Report `json:"report,omitempty"`
	// Basis says what the Report rests on.
	Basis string `json:"basis,omitempty"`
	Error string `json:"error,omitempty"`
}

func (rt *routes) playtest(w http.ResponseWriter, r *http.Request) error {
	var asked Trial
	work, err := rt.receive(w, r, rt.playtests, longestPlaytest, &asked)
	if err != nil {
		return err
	}
	defer work.leave()
	defer context.AfterFunc(rt.closing, func() { work.stop(errClosing) })()
	versions, err := asked.versions()
	if err != nil {
		return err
	}

	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no")
	var done float64
	var sent time.Time
	send := func(p Progress) {
		if sent = time.Now(); json.NewEncoder(w).Encode(p) != nil || http.NewResponseController(w).Flush() != nil {
			work.stop(nil)
		}
	}
	work.between = func() {
		if time.Since(sent) >= progressEvery {
			send(Progress{Done: done})
		}
	}
	report, err := rt.compare(work, versions, func(share float64) { done = share })
	work.job.Rest()
	if err != nil {
		send(Progress{Done: done, Error: text.Sentence(err.Error())})
	} else {
		send(Progress{Done: 1, Report: report, Basis: report.Basis()})
	}
	return nil
}

var errClosing = api.Errorf(http.StatusServiceUnavailable, "The server is stopping. Try again in a moment.")

// versions returns the game, and then the earlier one if that is given.
func (t Trial) versions() ([]*game.Game, error) {
	g, mistake := compile(t.Text)
	if mistake != nil {
		return nil, api.Errorf(http.StatusUnprocessableEntity, "Mend line %d first. %s", mistake.Line, mistake.Message)
	}
	if t.Earlier == "" {
		return []*game.Game{g}, nil
	}
	earlier, mistake := compile(t.Earlier)
	if mistake != nil {
		return nil, api.Errorf(http.StatusUnprocessableEntity, "The earlier version has a mistake on line %d. %s", mistake.Line, mistake.Message)
	}
	return []*game.Game{g, earlier}, nil
}

// compare playtests each version on the same deals, and returns the report of the first.
func (rt *routes) compare(work *work, versions []*game.Game, progress func(float64)) (first *playtest.Report, _ error) {
	for i, g := range versions {
		report, err := playtest.Run(work.Context, playtest.Config{
			Game: g, Seed: 1, Effort: rt.effort, Workers: 1,
			Progress: func(done float64) { progress((float64(i) + done) / float64(len(versions))) },
			Pause:    func(context.Context) { _ = work.Err() },
		})
		if stopped := work.failure(); stopped != nil {
			return nil, stopped
		} else if err != nil {
			return nil, err
		}
		if first == nil {
			first = report
		} else {
			first.CompareWith(report)
		}
	}
	return first, nil
}

package labs

import (
	"context"
	"errors"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/report"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/server/api"
)

// A frame is all that the page shows of a study at one moment.
type frame struct {
	State    string     `json:"state" ts:"\"queued\" | \"running\" | \"done\" | \"failed\""`
	Error    string     `json:"error,omitempty"`
	Question string     `json:"question,omitempty"`
	Ahead    int        `json:"ahead,omitempty"`
	Status   lab.Status `json:"status,omitzero"`
	// Measure labels the foremost measure, of which each variant has an Estimate from so many Deals.
	Measure  string         `json:"measure,omitempty"`
	Deals    int            `json:"deals,omitempty"`
	Variants []frameVariant `json:"arms,omitempty"`
	// Answer and Detail are markup: the answer's plots, or at the end the rest of the report.
	Answer    string        `json:"answer,omitempty"`
	Detail    string        `json:"detail,omitempty"`
	Files     []report.File `json:"files,omitempty"`
	OutOfTime bool          `json:"outOfTime,omitempty"`
}

type frameVariant struct {
	Name     string          `json:"name"`
	Game     string          `json:"game"`
	Players  int             `json:"players"`
	Bots     []string        `json:"bots"`
	Options  game.Options    `json:"options"`
	Estimate *stats.Estimate `json:"estimate,omitempty"`
}

// A job plays one study on one core, in short turns in the queue for heavy work.
type job struct {
	run *lab.Run
	// frames holds the latest only, so that a slow link never holds up the play.
	frames    chan frame
	nextFrame time.Time

	turns *api.Job
}

const (
	frameEvery  = 300 * time.Millisecond
	exampleTime = 5 * time.Second
)

func newJob(turns *api.Job, study *lab.Study) *job {
	return &job{run: lab.NewRun(study, lab.Whole), frames: make(chan frame, 1), turns: turns}
}

// work waits its turn, plays while the study is wanted, and returns the last frame.
func (j *job) work(connected, wanted context.Context, p *place, limit time.Duration) frame {
	defer j.turns.Rest()
	queued := func(ahead int) { j.offer(frame{State: "queued", Question: j.run.Study.Question, Ahead: ahead}) }
	if p.wait(wanted, queued) != nil {
		return frame{State: "failed", Error: "the study was stopped before it began"}
	}
	playing, cancel := context.WithTimeout(wanted, limit)
	defer cancel()
	_ = j.progress()
	settings := lab.Settings{Workers: 1, Progress: j.progress, Pause: j.pause}
	err := j.run.Play(playing, settings)
	if err != nil && playing.Err() == nil {
		return frame{State: "failed", Error: err.Error()}
	}
	if connected.Err() != nil {
		return frame{}
	}
	finishing, cancel := context.WithTimeout(connected, exampleTime)
	defer cancel()
	results := j.run.Results()
	_ = j.run.AddExamples(finishing, results, settings) // The report stands without them.
	last := j.frameOf("done", results)
	last.Answer, last.Detail = report.Body(results)
	last.Files, last.OutOfTime = report.Files(results), errors.Is(err, context.DeadlineExceeded)
	return last
}

// pause gives way to other heavy work whenever a turn is used up.
func (j *job) pause(ctx context.Context) {
	_ = j.turns.GiveWay(ctx, studyMemory) // It fails only when the study is over.
}

func (j *job) progress() error {
	began := time.Now()
	if began.Before(j.nextFrame) {
		return nil
	}
	results := j.run.Results()
	f := j.frameOf("running", results)
	f.Answer, f.Detail = report.Glance(results)
	j.offer(f)
	// However large the study, drawing it takes a twentieth of a core at most.
	j.nextFrame = began.Add(max(frameEvery, 20*time.Since(began)))
	return nil
}

func (j *job) offer(f frame) {
	select {
	case <-j.frames:
	default:
	}
	j.frames <- f
}

func (j *job) frameOf(state string, results *lab.Results) frame {
	f := frame{State: state, Question: results.Question, Status: j.run.Status(), Deals: results.Deals}
	for _, variant := range results.Variants {
		shown := frameVariant{Name: variant.Name, Game: variant.Game, Players: variant.Players, Bots: variant.Bots, Options: variant.Options}
		if measure := variant.Measure(results.Measures[0]); measure != nil {
			f.Measure, shown.Estimate = measure.Label, &measure.Estimate
		}
		f.Variants = append(f.Variants, shown)
	}
	return f
}

package published

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/baize-cards/baize/internal/analysis/playtest"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/languages"
)

const (
	// verdictEffort is the share of a full playtest's work that a game's page gets.
	verdictEffort   = 0.4
	playtestMemory  = 64 * api.MiB
	longestPlaytest = 2 * time.Minute
)

// A Verdict is what a playtest says of a game, in short.
type Verdict struct {
	Verdict string `json:"verdict"`
	// Findings has a sentence for each flaw, the worst first.
	Findings []string `json:"findings"`
	// Basis says on how many games it rests.
	Basis string `json:"basis"`
}

// A judgement is a Verdict as it is kept, for readers of any language.
type judgement struct {
	Verdict  say.Message   `json:"verdict"`
	Findings []say.Message `json:"findings"`
	Quick    int           `json:"quick"`
	Thinking int           `json:"thinking"`
}

func (j judgement) in(language *languages.Language) Verdict {
	basis := say.Prose("From {quick, number} quick games, by bots that hardly think, and {thinking, number} in which bots think. Bots are not people.", j.Quick, j.Thinking)
	verdict := Verdict{Verdict: language.Say(j.Verdict), Findings: []string{}, Basis: language.Say(basis)}
	for _, finding := range j.Findings {
		verdict.Findings = append(verdict.Findings, language.Say(finding))
	}
	return verdict
}

// verdict playtests a game the first time that it is asked, and keeps the answer.
func (rt *routes) verdict(w http.ResponseWriter, r *http.Request) error {
	row, g, _, err := rt.find(r)
	if err != nil {
		return err
	}
	language := api.Language(w, r)
	if kept := (judgement{}); json.Unmarshal(row.Verdict, &kept) == nil {
		return api.WriteJSON(w, http.StatusOK, kept.in(language))
	}
	if !rt.mayPlaytest {
		return api.Refuse(http.StatusForbidden, say.New("library.no-playtests", "This server runs no playtests."))
	}
	if err := rt.attempts.Allow(r); err != nil {
		return err
	}
	job, err := rt.env.Queue.Join(r, 8*api.MiB)
	if err != nil {
		return err
	}
	defer job.Leave()
	ctx, cancel := context.WithTimeout(r.Context(), longestPlaytest)
	defer cancel()
	if err := job.Turn(ctx, playtestMemory); err != nil {
		return err
	}
	report, err := playtest.Run(ctx, playtest.Config{Game: g, Seed: 1, Effort: cmp.Or(rt.options.Effort, verdictEffort), Workers: 1, Pause: func(ctx context.Context) {
		_ = job.GiveWay(ctx, playtestMemory) // It fails only when the playtest is over.
	}})
	if job.Rest(); ctx.Err() != nil {
		return api.Refuse(http.StatusServiceUnavailable, say.New("library.playtest-busy", "The server is too busy to playtest this game just now."))
	} else if err != nil {
		return err
	}
	kept := judgement{Verdict: report.Judgement()}
	kept.Quick, kept.Thinking = report.Games()
	for _, finding := range report.Findings {
		kept.Findings = append(kept.Findings, finding.Heading)
	}
	encoded, _ := json.Marshal(kept) // It is only text and numbers.
	if err := rt.env.Store.SetVerdict(r.Context(), row.Ref, encoded); err != nil {
		return err
	}
	return job.WriteJSON(w, http.StatusOK, kept.in(language))
}

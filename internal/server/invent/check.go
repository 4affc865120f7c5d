package invent

import (
	"net/http"
	"time"

	"github.com/baize-cards/baize/game/written"
)

const longestCheck = 20 * time.Second

// Checked is what a game's text, and random games of it, show.
type Checked struct {
	Games   int            `json:"games"`
	Mistake *written.Error `json:"mistake,omitempty"`
	// Deal leads the live table to a Mistake that came in play.
	Deal     *Deal           `json:"deal,omitempty"`
	Warnings []written.Error `json:"warnings,omitempty"`
}

func (rt *routes) check(w http.ResponseWriter, r *http.Request) error {
	var asked Source
	work, err := rt.receive(w, r, rt.checks, longestCheck, &asked)
	if err != nil {
		return err
	}
	defer work.leave()
	g, mistake := compile(asked.Text)
	if mistake != nil {
		return work.job.WriteJSON(w, http.StatusOK, Checked{Mistake: mistake})
	}
	report, err := written.Check(work, g)
	if err != nil {
		return work.failure()
	}
	checked := Checked{Games: report.Games, Mistake: report.Mistake}
	for _, warning := range report.Warnings {
		checked.Warnings = append(checked.Warnings, *warning)
	}
	if report.Record != nil {
		checked.Deal = dealOf(*report.Record)
	}
	return work.job.WriteJSON(w, http.StatusOK, checked)
}

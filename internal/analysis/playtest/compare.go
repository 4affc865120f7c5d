package playtest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/text"
)

// A Comparison says what an edit changed.
type Comparison struct {
	// Summary has all of it in sentences.
	Summary []string `json:"summary"`
	// Mended holds the old version's findings that are gone, and Introduced those that it did not have.
	Mended     []Finding `json:"mended"`
	Introduced []Finding `json:"introduced"`
	// Changes holds the measures that clearly differ, by enough to notice.
	Changes []Change `json:"changes"`

	old *Report
}

// A Change is one measure in both versions, on the same deals.
type Change struct {
	Name    string  `json:"name"`
	Players int     `json:"players"`
	Bots    Bots    `json:"bots"`
	Games   int     `json:"games"`
	Old     float64 `json:"old"`
	New     float64 `json:"new"`
	// Difference is New less Old. The intervals of all that were compared hold together.
	Difference stats.Estimate `json:"difference"`

	share bool
}

// What we suppose a player would notice: so many points of a share, or this part of a mean.
const (
	noticeableShare = 0.02
	noticeablePart  = 0.05
)

// CompareWith sets Against, given what Run returned for an earlier version with the same seed.
func (r *Report) CompareWith(old *Report) {
	c := &Comparison{Mended: []Finding{}, Introduced: []Finding{}, Changes: []Change{}, old: old}
	for _, f := range r.Findings {
		if !slices.ContainsFunc(old.Findings, f.same) {
			c.Introduced, c.Summary = append(c.Introduced, f), append(c.Summary, "New: "+uncapital(f.Title))
		}
	}
	for _, f := range old.Findings {
		switch {
		case slices.ContainsFunc(r.Findings, f.same):
		case slices.ContainsFunc(r.Unsure, func(doubt Finding) bool { return doubt.Kind == f.Kind && (f.Line == 0 || f.same(doubt)) }):
			c.Summary = append(c.Summary, "Perhaps mended, on too little evidence: "+uncapital(f.Title))
		default:
			c.Mended, c.Summary = append(c.Mended, f), append(c.Summary, "Mended: "+uncapital(f.Title))
		}
	}
	claims, common := 0, 0
	for _, t := range r.Tables {
		claims += len(t.Measures)
	}
	for _, t := range r.Tables {
		if before := old.table(t.Players); before != nil {
			common++
			c.compare(t, before, stats.Jointly(claims))
		}
	}
	if common == 0 {
		c.Summary = append(c.Summary, "The two versions have no number of players in common, so their measures were not compared.")
	} else if len(c.Changes) == 0 {
		c.Summary = append(c.Summary, "No clear change in length, endings, fairness, choice, skill or the lead.")
	}
	r.Against = c
}

// same does not go by the numbers of lines, which an edit moves.
func (f Finding) same(other Finding) bool {
	switch {
	case f.Kind != other.Kind || f.Verb != other.Verb:
		return false
	case f.Line > 0 && f.Verb == "":
		return slices.Equal(strings.Fields(f.Source), strings.Fields(other.Source))
	}
	return f.Title == other.Title
}

func (r *Report) table(players int) *Table {
	if i := slices.IndexFunc(r.Tables, func(t *Table) bool { return t.Players == players }); i >= 0 {
		return r.Tables[i]
	}
	return nil
}

func (c *Comparison) compare(t, before *Table, level float64) {
	names := []string{measureStalls, measureTurns, measureTies, measureWon, measureForced, measureWins}
	// The lead on points and the likeliest winner are different measures.
	if t.played.scoring.running == before.played.scoring.running {
		names = append(names, measureLeads)
	}
	for i, side := range t.sides() {
		// What one of two sides gains, the other loses.
		if i == 0 || t.played.setup.Sides() > 2 {
			names = append(names, side.Name)
		}
	}
	order := []Bots{Quick, Thinking}
	if t.describedBy == Thinking || before.describedBy == Thinking {
		slices.Reverse(order)
	}
	for _, name := range names {
		for _, bots := range order {
			if change, moved := changeOf(t, before, name, bots, level); moved {
				c.Changes, c.Summary = append(c.Changes, change), append(c.Summary, change.sentence())
				break
			}
		}
	}
}

func changeOf(t, before *Table, name string, bots Bots, level float64) (c Change, moved bool) {
	now, _ := t.measure(name, bots)
	then, _ := before.measure(name, bots)
	pair, known := pairOf(now.seen, then.seen)
	if !known {
		return c, false
	}
	c = Change{
		Name: name, Players: t.Players, Bots: bots, Games: int(pair.A.Deals), share: now.share,
		Old: pair.B.Mean(level).Value, New: pair.A.Mean(level).Value, Difference: pair.Means(level),
	}
	notice := noticeablePart * c.Old
	if c.share {
		c.Difference, notice = pair.Shares(level), noticeableShare
	}
	return c, c.Difference.Excludes(0) && math.Abs(c.Difference.Value) >= notice
}

func (c Change) sentence() string {
	subject, known := map[string]string{
		measureStalls: "the share of games that never end", measureTurns: "the length in turns",
		measureTies: "the share of games without a single winner", measureWon: "the share of games won",
		measureForced: "the share of moves that are forced", measureLeads: "the number of changes of lead",
		measureWins: "what thinking wins against random play",
	}[c.Name]
	if !known {
		subject = sideWords(c.Name) + "’s share of the wins"
	}
	trend, by := "rises", c.Difference
	if by.Value < 0 {
		trend, by = "falls", stats.Estimate{Value: -by.Value, Low: -by.High, High: -by.Low}
	}
	from, to, amount := number(c.Old), number(c.New), Measure{Estimate: by}.written(1, "")
	if c.share {
		from, to, amount = percent(c.Old), percent(c.New), Measure{Estimate: by}.written(100, " points")
	}
	return fmt.Sprintf("With %s, %s %s from %s to %s, by %s.", text.Count(c.Players, "player"), subject, trend, from, to, amount)
}

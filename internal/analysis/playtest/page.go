package playtest

import (
	_ "embed"
	"html/template"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/report"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/text"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Funcs(report.Funcs()).Funcs(template.FuncMap{"count": text.Count}).Parse(pageSource))

// A section is some plots under a heading.
type section struct {
	Title, Intro string
	Plots        []template.HTML
}

// Page returns the report as one file that needs no other, with the lab's plots.
func (r *Report) Page() string {
	var out strings.Builder
	err := pageTemplate.Execute(&out, struct {
		*Report
		Sections []section
	}{r, r.sections()})
	if err != nil {
		panic(err) // The template is ours, and a buffer takes everything.
	}
	return text.Plain(out.String())
}

func (r *Report) sections() []section {
	var lengths, seats []template.HTML
	for _, t := range r.Tables {
		lengths, seats = append(lengths, t.lengthPlot()), append(seats, t.seatPlot())
	}
	leads := "How often another player or team becomes clearly the likeliest to win, to someone who sees every card."
	if r.Tables[0].played.scoring.running {
		leads = "How often another player or team has the best score."
	}
	sections := []section{
		{"Length", "The taller a column, the more games took that many turns. The dashed mark is the median.", append(lengths,
			r.plot(measureTurns, "Turns in a game", "The mean of the games that came to an end."),
			r.plot(measureStalls, "Games that never end", "The share that were stopped at the turn limit."))},
		{"Who wins", "A dashed mark is a fair share. Seat 1 is at the dealer’s left; a shared win is split.", append(seats,
			r.plot(measureWon, "Games won", "Of those that came to an end."),
			r.plot(measureTies, "Games without a single winner", "Of those that came to an end."))},
		{"Choice and skill", "", []template.HTML{
			r.plot(measureWins, "What thinking wins", "One player or team thinks, and the rest play at random. The dashed mark is what it wins without thinking."),
			r.plot(measureForced, "Forced moves", "The share of moves that were the only one allowed."),
			r.plot(measureLeads, "Changes of lead in a game", leads),
		}},
	}
	for i := range sections {
		sections[i].Plots = slices.DeleteFunc(sections[i].Plots, func(plot template.HTML) bool { return plot == "" })
	}
	return slices.DeleteFunc(sections, func(s section) bool { return len(s.Plots) == 0 })
}

// plot has a bar for each table, after a grey one for the old version. It is empty if all would be 0.
func (r *Report) plot(name, title, help string) template.HTML {
	var bars []report.Bar
	var share, some bool
	add := func(t *Table, label string, old bool) {
		m, known := t.usual(name)
		chance, _ := t.measure(name, Random)
		if name == measureWins {
			m, known = t.measure(name, Thinking)
		}
		if known {
			bars = append(bars, report.Bar{Label: label, Estimate: m.Estimate, Fair: chance.Value, Baseline: old})
			share, some = m.share, some || m.Value > 0 || name == measureWon
		}
	}
	for _, t := range r.Tables {
		label := text.Count(t.Players, "player")
		if r.Against != nil && r.Against.old.table(t.Players) != nil {
			add(r.Against.old.table(t.Players), label+", before", true)
		}
		add(t, label, false)
	}
	if !some {
		return ""
	}
	return report.Plot(lab.Measure{Label: title, Help: help, Share: share}, bars)
}

func (t *Table) lengthPlot() template.HTML {
	m, known := t.usual(measureStalls)
	if !known {
		return ""
	}
	var lengths stats.Histogram
	for n, o := range t.played.games(m.Bots) {
		lengths.Add(o.turns, n)
	}
	return report.Lengths(text.Count(t.Players, "player"), lengths)
}

func (t *Table) seatPlot() template.HTML {
	sides := t.sides()
	if len(sides) == 0 {
		return ""
	}
	var bars []report.Bar
	for _, m := range sides {
		bars = append(bars, report.Bar{Label: text.Capital(sideWords(m.Name)), Estimate: m.Estimate, Fair: 1 / float64(len(sides))})
	}
	return report.Plot(lab.Measure{Label: text.Count(t.Players, "player"), Help: "From " + sides[0].source() + ".", Share: true}, bars)
}

// Package report puts the results of a study into words, plots and files.
package report

import (
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/text"
)

// The client's Lab page is built with report.css too, and shows the same markup.
//
//go:embed *.html *.css
var assets embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"thousands": thousands[int64], "download": download, "style": style, "slug": Slug, "seated": seated,
}).ParseFS(assets, "*.html"))

func style() (template.CSS, error) {
	page, err := assets.ReadFile("page.css")
	if err != nil {
		return "", err
	}
	report, err := assets.ReadFile("report.css")
	return template.CSS(slices.Concat(page, report)), err
}

// download returns a link's target that carries a file inside it.
func download(contents string) template.URL {
	return template.URL("data:text/plain;charset=utf-8;base64," + base64.StdEncoding.EncodeToString([]byte(contents)))
}

// A page is all that the templates show.
type page struct {
	*lab.Results
	Answer Answer
	// Lead holds the plots of the answer's measures.
	Lead     []plot
	Sections []section
	// Brief is set for a study with so many variants that the detail starts folded.
	Brief  bool
	Groups []verdictGroup
	// Teams is set if some variant is played in teams.
	Teams bool
	// InClient is set for the Lab page, which opens a record where the file saves it.
	InClient bool

	Played, Players, Stopping, Build string
}

type section struct {
	Title, Intro string
	Plots, Seats []plot
	Histograms   []histogram
	HeatMaps     []heatMap
	// Never names the measures that were zero in every variant.
	Never string
	// LeftOut is the key of the study file that asks for measures that were left out.
	LeftOut lab.Group
}

func render(name string, p any) string {
	var out strings.Builder
	if err := templates.ExecuteTemplate(&out, name, p); err != nil {
		panic(err) // The templates are ours, and a buffer takes everything.
	}
	return out.String()
}

// Glance returns the markup of the answer and of its plots, for a study in progress.
func Glance(r *lab.Results) (answer, plots string) {
	p := glanceOf(r)
	return render("answer", p), render("glance", p)
}

// Body returns the markup of the answer and of all the rest, for a page that has report.css.
func Body(r *lab.Results) (answer, detail string) {
	p := pageOf(r)
	p.InClient = true
	return render("answer", p), render("detail", p)
}

func glanceOf(r *lab.Results) *page {
	const manyVariants = 9
	p := &page{Results: r, Answer: AnswerOf(r), Brief: len(r.Variants) >= manyVariants, Played: Played(r), Players: players(r)}
	for _, measure := range r.Measures {
		readings := readingsOf(r, measure)
		if len(readings) == 0 || never(readings) {
			continue
		}
		p.Lead = append(p.Lead, measurePlot(r, readings))
		if differences, ok := differencePlot(readings); ok {
			p.Lead = append(p.Lead, differences)
		}
	}
	p.Groups = verdictGroups(p.Answer.Findings)
	return p
}

func pageOf(r *lab.Results) *page {
	p := glanceOf(r)
	p.Stopping, p.Build = stopping(r), lab.Build()
	length := sectionOf(r, "Length", "How long games last, and how they end.", lab.Length, lab.Endings)
	length.Histograms = histograms(r)
	fairness := sectionOf(r, "Fairness", "Who wins. A dashed mark is an equal share.", lab.Fairness, lab.Bots)
	fairness.Seats = seatPlots(r)
	skill := sectionOf(r, "Skill against luck", "The further past the dashed mark of an equal share, the more skill counts. "+
		"If twice the search wins no more, the game has little left to find.", lab.Ladder)
	p.Teams = slices.ContainsFunc(r.Study.Variants, func(v *lab.Variant) bool { return v.Setup.Teams() > 1 })
	if !slices.ContainsFunc(r.Study.Variants, func(v *lab.Variant) bool { return v.Setup.Sides() > 1 }) {
		fairness.Title, fairness.Intro = "Winning", "How often the game is beaten."
		skill.Intro = "The more often the better bots win, the more skill counts. If the last wins no more than the one before, the game has little left to find."
	}
	own := sectionOf(r, "In play", "What the game counts of itself, as a mean for each game played.", lab.Own)
	own.HeatMaps = heatMaps(r)
	p.Sections = slices.DeleteFunc([]section{
		length,
		fairness,
		sectionOf(r, "Scores", "The scores at the end of a game.", lab.Scores),
		sectionOf(r, "Choice", "How much there is to decide.", lab.Choice),
		skill,
		sectionOf(r, "Drama", fmt.Sprintf("A search of %s simulations estimated each player’s chance of winning as the game went on, "+
			"knowing only what they knew.", thousands(r.Study.Drama.Search)), lab.Tension),
		own,
	}, func(s section) bool {
		return len(s.Plots)+len(s.Seats)+len(s.Histograms)+len(s.HeatMaps)+len(s.LeftOut) == 0
	})
	return p
}

// sectionOf plots every measure of the groups that the answer has not shown already.
func sectionOf(r *lab.Results, title, intro string, groups ...lab.Group) section {
	var readings []reading
	for _, variant := range r.Variants {
		for i, f := range variant.Measures {
			if slices.Contains(groups, f.Group) {
				readings = append(readings, reading{variant, &variant.Measures[i]})
			}
		}
	}
	s := section{Title: title, Intro: intro}
	if slices.Contains(r.LeftOut, groups[0]) {
		s.LeftOut = groups[0]
	}
	var unseen []string
	// Two games may give one name to different measures.
	for _, alike := range groupBy(readings, func(r reading) [2]string { return [2]string{r.Name, r.Help} }) {
		if never(alike) {
			unseen = append(unseen, alike[0].Label)
		} else if !slices.Contains(r.Measures, alike[0].Name) {
			s.Plots = append(s.Plots, measurePlot(r, alike))
		}
	}
	s.Never = strings.Join(unseen, " · ")
	return s
}

func never(readings []reading) bool {
	return !slices.ContainsFunc(readings, func(r reading) bool { return r.Value != 0 || r.Edge })
}

// Played says how many games the results rest on.
func Played(r *lab.Results) string {
	var games int64
	for _, variant := range r.Variants {
		games += variant.Games
	}
	if len(r.Variants) == 1 {
		return thousands(games) + " games"
	}
	return fmt.Sprintf("%s games: %d variants on the same %s deals", thousands(games), len(r.Variants), thousands(r.Deals))
}

func players(r *lab.Results) string {
	var names []string
	for _, variant := range r.Variants {
		for _, name := range variant.Bots {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return text.List(names, "and")
}

// seated describes a variant's bots.
func seated(bots []string) string {
	if len(slices.Compact(slices.Clone(bots))) == 1 {
		return text.Count(len(bots), bots[0]+" bot")
	}
	return text.List(bots, "and") + ", taking each seat in turn"
}

func stopping(r *lab.Results) string {
	switch {
	case r.Stopped == lab.StoppedAtPrecision:
		return "Play stopped when the intervals were as narrow as the study asked. That rule looks at their widths alone, never at which variant is ahead."
	case r.Stopped == lab.StoppedEarly:
		return "Play was stopped early. If that was because the results looked a certain way, trust the intervals less than they claim."
	case len(r.Study.Precision) > 0:
		return "Play stopped at the study’s limit of games, which came before the precision that it asked for was confirmed."
	}
	return "The number of games was fixed beforehand."
}

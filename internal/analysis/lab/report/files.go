package report

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A File is one of the forms in which results are saved.
type File struct {
	Name     string `json:"name"`
	Contents string `json:"contents"`
}

// Files returns the self-contained report, then its figures as CSV and as JSON.
func Files(r *lab.Results) []File {
	return []File{
		{"report.html", render("page", pageOf(r))},
		{"figures.csv", figuresCSV(r)},
		{"results.json", JSON(r)},
	}
}

// JSON returns the results with their answer.
func JSON(r *lab.Results) string {
	data, _ := json.MarshalIndent(struct { // Every estimate is finite, so it encodes.
		Answer Answer `json:"answer"`
		*lab.Results
	}{AnswerOf(r), r}, "", "  ")
	return string(data) + "\n"
}

// figuresCSV has a row for each figure of each arm. Its byte order mark tells
// spreadsheets that it is UTF-8.
func figuresCSV(r *lab.Results) string {
	rows := [][]string{strings.Fields(
		"arm game players bots rules games figure value low high against difference difference_low difference_high definition")}
	for _, arm := range r.Arms {
		for _, f := range arm.Figures {
			row := []string{
				inert(arm.Name), arm.Game, strconv.Itoa(arm.Players), inert(strings.Join(arm.Bots, " ")), arm.Arm.Setup.Rules(),
				strconv.FormatInt(f.Games, 10), f.Name,
			}
			row = append(append(row, numbers(&f.Estimate)...), inert(arm.Against))
			rows = append(rows, append(append(row, numbers(f.Difference)...), f.Help))
		}
	}
	out := bytes.NewBufferString("\ufeff")
	_ = csv.NewWriter(out).WriteAll(rows) // A buffer takes everything.
	return out.String()
}

func numbers(e *stats.Estimate) []string {
	if e == nil {
		return make([]string, 3)
	}
	return strings.Fields(fmt.Sprintf("%.6f %.6f %.6f", e.Value, e.Low, e.High))
}

// formula finds where a spreadsheet would start one: at the start of a cell, or
// after a semicolon, which is the separator in much of the world.
var formula = regexp.MustCompile(`(^|;)([\s"]*[-=+@＝＋－＠])`)

// inert keeps a user's text from being run as a formula.
func inert(cell string) string { return formula.ReplaceAllString(cell, "$1'$2") }

var notInSlug = regexp.MustCompile(`[^\p{L}\p{N}]+`)

// Slug makes a file name of a title.
func Slug(title string) string {
	return strings.Trim(notInSlug.ReplaceAllString(strings.ToLower(title), "-"), "-")
}

// Text returns the answer for a terminal.
func Text(r *lab.Results) string {
	answer := AnswerOf(r)
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n%s\n", r.Question, answer.Headline)
	for _, remark := range answer.Remarks {
		fmt.Fprintln(&out, remark)
	}
	for _, finding := range answer.Findings {
		fmt.Fprintf(&out, "\n%s, against %s: %s\n", finding.Arm, finding.Against, strings.ToLower(finding.Verdict.Label()))
		for _, sentence := range finding.Sentences {
			fmt.Fprintf(&out, "  %s\n", sentence.Text)
		}
	}
	fmt.Fprintf(&out, "\nFrom %s. These are bots (%s), not people.\n", Played(r), players(r))
	return out.String()
}

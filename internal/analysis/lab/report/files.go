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
	"github.com/baize-cards/baize/internal/text"
)

// A File is one of the forms in which results are saved.
type File struct {
	Name     string `json:"name"`
	Contents string `json:"contents"`
}

// Files returns the self-contained report, then its measures as CSV and as JSON.
func Files(r *lab.Results) []File {
	return []File{
		{"report.html", render("page", pageOf(r))},
		{"figures.csv", measuresCSV(r)},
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

// measuresCSV has a row for each measure of each variant. Its byte order mark tells
// spreadsheets that it is UTF-8.
func measuresCSV(r *lab.Results) string {
	rows := [][]string{strings.Fields(
		"arm game players bots rules games figure value low high against difference difference_low difference_high definition")}
	for _, variant := range r.Variants {
		for _, f := range variant.Measures {
			row := []string{
				text.Inert(variant.Name), variant.Game, strconv.Itoa(variant.Players), text.Inert(strings.Join(variant.Bots, " ")), variant.Variant.Setup.Rules(),
				strconv.FormatInt(f.Games, 10), f.Name,
			}
			row = append(append(row, numbers(&f.Estimate)...), text.Inert(variant.Against))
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
		against := finding.Against
		if finding.Baseline != "" {
			against += " (" + finding.Baseline + ")"
		}
		fmt.Fprintf(&out, "\n%s, against %s: %s\n", finding.Variant, against, strings.ToLower(finding.Verdict.Label()))
		for _, sentence := range finding.Sentences {
			fmt.Fprintf(&out, "  %s\n", sentence.Text)
		}
	}
	fmt.Fprintf(&out, "\nFrom %s. These are bots (%s), not people.\n", Played(r), players(r))
	return out.String()
}

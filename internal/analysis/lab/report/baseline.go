package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/text"
)

// baselineSettings lists what a variant's baseline has in place of its own
// settings, but for what the baseline's name says already.
func baselineSettings(variant *lab.Variant) (settings []string) {
	baseline := variant.Against
	if baseline == nil || baseline.Setup.Game != variant.Setup.Game {
		return nil
	}
	if baseline.Setup.Players != variant.Setup.Players {
		settings = append(settings, text.Count(baseline.Setup.Players, "player"))
	}
	for _, o := range baseline.Setup.Game.Options {
		if value := baseline.Setup.Options[o.Name]; value != variant.Setup.Options[o.Name] {
			settings = append(settings, o.Name+"="+value)
		}
	}
	named := strings.Split(baseline.Name, ", ")
	if bots := botsOf(baseline); bots != botsOf(variant) && !slices.Contains(named, bots) {
		settings = append(settings, bots+" bots")
	}
	return slices.DeleteFunc(settings, func(s string) bool { return slices.Contains(named, s) })
}

// botsOf writes a variant's bots as briefly as a study can.
func botsOf(v *lab.Variant) string {
	n := 1
	for !slices.Equal(arena.Seating(v.Setup, v.Bots[:n]), v.Bots) {
		n++
	}
	return strings.Join(v.Bots[:n], " v ")
}

// describeBaselines says of each baseline what the others depart from.
func describeBaselines(r *lab.Results) (remarks []string) {
	compared := slices.DeleteFunc(slices.Clone(r.Study.Variants), func(v *lab.Variant) bool { return len(baselineSettings(v)) == 0 })
	name := func(v *lab.Variant) string { return apart(v.Against, v) }
	for _, alike := range groupBy(compared, name) {
		var settings []string
		for _, variant := range alike {
			for _, setting := range baselineSettings(variant) {
				if !slices.Contains(settings, setting) {
					settings = append(settings, setting)
				}
			}
		}
		remarks = append(remarks, fmt.Sprintf("The baseline, %s, has %s.", quoted(name(alike[0])), text.List(settings, "and")))
	}
	return remarks
}

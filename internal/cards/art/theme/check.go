package theme

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/text"
)

// The floors are ours. Three tones cannot be much over 4:1 apart, and a Note is large, so a Key is
// held to less than WCAG's 3:1 for large text, which the lettering must meet.
const (
	minKeyContrast       = 2.0
	minLetteringContrast = 3.0
)

// Finding is the outcome of one check.
type Finding struct {
	Check  string `json:"check"`
	OK     bool   `json:"ok"`
	Detail string `json:"detail"`
	// Advice says how to mend a failure.
	Advice string `json:"advice,omitempty"`
	// Mend is the advice as one change, where one is enough.
	Mend *Mend `json:"mend,omitempty"`
	// Rename is the same, where the change is of a name.
	Rename *Rename `json:"rename,omitempty"`
}

// Rename is a new name for a Harmony's colour.
type Rename struct {
	Table string `json:"table"`
	Name  string `json:"name"`
}

// Mend is a new colour for a table of the theme, such as "low" or "suits.coins".
type Mend struct {
	Table  string `json:"table"`
	Colour string `json:"colour"`
}

// Check applies the designers' rules for the deck, and ours for legibility.
func (t *Theme) Check() []Finding {
	if t.Deck == Nockwood {
		return t.checkSuits()
	}
	return []Finding{
		t.checkOrder(), t.checkFinish(),
		t.checkKeys(0, 1), t.checkKeys(1, 2), t.checkKeys(0, 2),
		checkLettering(t, t.Harmonies[:]), t.checkNames(),
		checkDistinct("Notes differ", t.Notes[:]), checkPhases(t.Notes[:]), t.checkTypeface(),
	}
}

// verdict passes a check, or fails it with advice.
func verdict(check string, ok bool, detail, advice string) Finding {
	if ok {
		advice = ""
	}
	return Finding{Check: check, OK: ok, Detail: detail, Advice: advice}
}

func harmonyName(h int) string { return strings.ToUpper(harmonyKeys[h]) }

// ratio rounds down, so that a failing figure never reads as the floor.
func ratio(contrast float64) string { return fmt.Sprintf("%.1f:1", math.Floor(contrast*10)/10) }

func (t *Theme) checkOrder() Finding {
	tone := func(h int) float64 { return light(t.Harmonies[h].Tone) }
	detail := fmt.Sprintf("In monotone LOW is %.0f%% light, MID %.0f%% and HIGH %.0f%%.", 100*tone(0), 100*tone(1), 100*tone(2))
	order := []int{0, 1, 2}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(tone(a), tone(b)) })
	advice := "Make LOW darker than MID, and HIGH lighter."
	if !slices.IsSorted(order) {
		advice = fmt.Sprintf("Give LOW the %s, MID the %s and HIGH the %s; or make LOW darker than MID, and HIGH lighter.",
			t.Harmonies[order[0]].Name, t.Harmonies[order[1]].Name, t.Harmonies[order[2]].Name)
	}
	return verdict("Dark to light", tone(0) < tone(1) && tone(1) < tone(2), detail, advice)
}

func (t *Theme) checkFinish() Finding {
	var finished []string
	for h, look := range t.Harmonies {
		if !look.Plain() {
			finished = append(finished, harmonyName(h))
		}
	}
	const check = "A lone pattern is on MID"
	switch len(finished) {
	case 0:
		return verdict(check, true, "No Harmony has a pattern or an image.", "")
	case 1:
		return verdict(check, finished[0] == "MID", "Only "+finished[0]+" has a pattern or an image.",
			"Move it to MID, remove it, or give every Harmony one.")
	}
	return verdict(check, true, text.List(finished, "and")+" have patterns or images, so none is alone.", "")
}

// checkKeys measures two Harmonies against each other: each is a Key on the other.
func (t *Theme) checkKeys(darker, lighter int) Finding {
	check := fmt.Sprintf("Keys of %s and %s", harmonyName(darker), harmonyName(lighter))
	finding := checkContrast(check, t.Harmonies[darker].Tone, t.Harmonies[lighter].Tone)
	if !finding.OK {
		finding.Advice = fmt.Sprintf("Make %s darker or %s lighter", harmonyName(darker), harmonyName(lighter))
		finding.offer(t.mendKeys(darker, lighter))
	}
	return finding
}

func checkContrast(check string, a, b vec.Colour) Finding {
	var seen []string
	for _, v := range Visions()[1:] {
		seen = append(seen, ratio(contrast(v.light(a), v.light(b)))+" with "+v.Name)
	}
	detail := fmt.Sprintf("Contrast is %s; %s.", ratio(contrast(light(a), light(b))), text.List(seen, "and"))
	worst := worstContrast(a, b)
	if worst < minKeyContrast {
		detail += " Each must reach " + ratio(minKeyContrast) + "."
	}
	return verdict(check, worst >= minKeyContrast, detail, "")
}

// offer ends the advice with a change that mends the fault, if there is one.
func (f *Finding) offer(mend *Mend) {
	if f.Mend = mend; mend != nil {
		f.Advice += fmt.Sprintf(": %s.colour = %q is enough", mend.Table, mend.Colour)
	}
	f.Advice += "."
}

func checkLettering(t *Theme, grounds []Look) Finding {
	worst, where := math.Inf(1), ""
	for _, ground := range grounds {
		if c := worstContrast(t.On(ground.Tone), ground.Tone); c < worst {
			worst, where = c, ground.Name
		}
	}
	return verdict("Lettering", worst >= minLetteringContrast, fmt.Sprintf("Its least contrast is %s, on %s.", ratio(worst), where),
		"It must reach "+ratio(minLetteringContrast)+": move one of paper and ink towards white, and the other towards black.")
}

func (t *Theme) checkNames() Finding {
	var names, faults []string
	for h, look := range t.Harmonies {
		for other := range t.Harmonies {
			clash := other < h && strings.EqualFold(look.Name, t.Harmonies[other].Name)
			if clash || (other != h && strings.EqualFold(look.Name, harmonyKeys[other])) {
				faults = append(faults, fmt.Sprintf("%q could mean %s or %s", look.Name, harmonyName(other), harmonyName(h)))
			}
		}
		names = append(names, look.Name)
	}
	if len(faults) > 0 {
		return verdict("Names for Focus!", false, text.List(faults, "and")+".", "Give each colour a name of its own.")
	}
	for h, look := range t.Harmonies {
		if seen := look.seen(); !fitsName(seen, look.Name) {
			return misnamed(h, look.Name, seen, names)
		}
	}
	return verdict("Names for Focus!", true, "Players call "+text.List(names, "or")+".", "")
}

func (t *Theme) checkSuits() []Finding {
	var findings []Finding
	var shapes []Shape
	for i, suit := range t.Suits {
		finding := checkContrast(suit.Name+" on the paper", suit.Colour, t.Paper)
		if !finding.OK {
			finding.Advice = "Move the colour away from the paper's"
			finding.offer(t.mendSuit(i))
		}
		findings, shapes = append(findings, finding), append(shapes, suit.Shape)
	}
	return append(findings, checkLettering(t, []Look{{Name: "the paper", Tone: t.Paper}}), checkDistinct("Suits differ", shapes), t.checkSuitColours())
}

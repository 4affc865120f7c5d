package playtest

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/report"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

var thousands = report.Thousands

// number has a decimal only where a whole number would hide something: when it is small, or nearly 100%.
func number(v float64) string {
	decimals := 0
	if size := math.Abs(v); size < 9.95 || size > 99 && size < 100 {
		decimals = 1
	}
	digits := strings.TrimSuffix(strconv.FormatFloat(math.Abs(v), 'f', decimals, 64), ".0")
	if v < 0 && digits != "0" {
		return "−" + digits
	}
	return digits
}

func percent(share float64) string { return number(100*share) + "%" }

// written reads "12% (10 to 15)", or has no interval if its ends read alike.
func (m Measure) written(scale float64, unit string) string {
	value, low, high := number(scale*m.Value), number(scale*m.Low), number(scale*m.High)
	if low == high {
		return value + unit
	}
	return fmt.Sprintf("%s%s (%s to %s)", value, unit, low, high)
}

func (m Measure) percent() string { return m.written(100, "%") }

// source names the games that a measure comes from.
func (m Measure) source() string { return fmt.Sprintf("%s %s games", thousands(m.Games), m.Bots) }

func (t *Table) skillWords(skill Measure) string {
	if skill.Games == 0 {
		return "no thinking bot could finish enough games"
	}
	thinking, _ := t.measure(measureWins, Thinking)
	chance, _ := t.measure(measureWins, Random)
	who, against := "a player who thinks", "one who plays at random"
	if setup := t.played.setup; setup.Game.RealTime != nil {
		who, against = "a quick player", "a slow one"
	} else if setup.Teams() > 0 && setup.Players > 1 {
		who, against = "a team that thinks", "one that plays at random"
	}
	return fmt.Sprintf("%s won %s of %s games, and %s %s: a gain of %s", who, percent(thinking.Value), thousands(skill.Games),
		against, percent(chance.Value), skill.written(100, " points"))
}

func (t *Table) summary() (sentences []string) {
	add := func(format string, args ...any) { sentences = append(sentences, fmt.Sprintf(format, args...)) }
	turns, known := t.usual(measureTurns)
	if stalls, played := t.usual(measureStalls); !played {
		add("The game is so slow to work out that too few games could be played.")
		return sentences
	} else if !known {
		add("None of %s came to its end.", stalls.source())
		return sentences
	}
	minutes, _ := t.measure(measureMinutes, turns.Bots)
	add("A game takes %s, or %s at a table, going by %s.", turns.written(1, " turns"), duration(minutes.Value), turns.source())
	switch leads, _ := t.usual(measureLeads); {
	case t.played.setup.Sides() == 1 || t.played.setup.Game.RealTime != nil:
	case t.played.scoring.running:
		add("Changes of lead in a game: %s, going by the score.", leads.written(1, ""))
	case leads.Games > 0:
		add("Changes of lead in a game: %s, going by who is likeliest to win.", leads.written(1, ""))
	default:
		add("There was no time to see how often the lead changes.")
	}
	if won, ok := t.usual(measureWon); ok {
		add("It is won in %s of games.", won.percent())
	}
	if sides := t.sides(); len(sides) > 0 {
		add("%s", fairness(sides))
	}
	if stalls, _ := t.usual(measureStalls); stalls.Value > 0 {
		add("%s of games reach the turn limit.", stalls.percent())
	}
	if ties, ok := t.usual(measureTies); ok && ties.Value > 0 {
		add("%s of games have no single winner.", ties.percent())
	}
	if forced, ok := t.usual(measureForced); ok && forced.Value == 0 {
		add("No move was forced.")
	} else if ok {
		add("%s of moves are forced.", forced.percent())
	}
	if skill, ok := t.measure(measureSkill, Thinking); ok {
		add("%s.", text.Capital(t.skillWords(skill)))
	}
	return sentences
}

// fairness names the side that wins most, if that is more than luck.
func fairness(sides []Measure) string {
	fair, best := 1/float64(len(sides)), slices.MaxFunc(sides, func(a, b Measure) int { return cmp.Compare(a.Value, b.Value) })
	if best.at(stats.Jointly(len(sides))).Low > fair {
		return fmt.Sprintf("%s wins most: %s, where a fair share is %s.", text.Capital(sideWords(best.Name)), best.percent(), percent(fair))
	}
	noun, _, _ := strings.Cut(best.Name, "-")
	return fmt.Sprintf("No %s clearly wins more than its fair %s: the best has %s.", noun, percent(fair), best.percent())
}

// sides returns each seat's or team's share of the wins, if they compete.
func (t *Table) sides() (sides []Measure) {
	for side := range game.Table(t.played.setup.Sides()).All() {
		if m, ok := t.usual(t.played.sideName(side)); ok {
			sides = append(sides, m)
		}
	}
	return sides
}

func duration(minutes float64) string {
	if minutes < 0.75 {
		return "under a minute"
	}
	return "about " + text.Count(int(math.Round(minutes)), "minute")
}

// Judgement is the Verdict as a message.
func (r *Report) Judgement() say.Message {
	switch n := len(r.Findings); {
	case n == 1:
		// Translators: sums up a playtest. {flaw} is a sentence.
		return say.Prose("One thing to look at. {flaw}", r.Findings[0].Heading)
	case n > 1:
		worst := r.Findings[0].Heading
		worst.Text = uncapital(worst.Text)
		// Translators: sums up a playtest. {flaw} is a sentence.
		return say.Prose("{n} things to look at. The worst: {flaw}", n, worst)
	case slices.ContainsFunc(r.Tables, func(t *Table) bool { return len(t.played.quick) < fewestThinking }):
		return say.Prose("Too few games could be played to judge it.")
	case len(r.Unsure) > 0:
		return say.Prose("No flaw was found, but on {n, plural, one {# point} other {# points}} there is too little evidence to say.", len(r.Unsure))
	}
	return say.Prose("No flaw was found. Try it on people.")
}

func uncapital(sentence string) string {
	if sentence[0] >= 'A' && sentence[0] <= 'Z' {
		return strings.ToLower(sentence[:1]) + sentence[1:]
	}
	return sentence
}

// Games counts the games on which the report rests.
func (r *Report) Games() (quick, thinking int) {
	for _, t := range r.Tables {
		quick, thinking = quick+len(t.played.quick), thinking+len(t.played.thinking)+len(t.played.skilled)
	}
	return quick, thinking
}

// Basis says what the report rests on.
func (r *Report) Basis() string {
	quick, thinking := r.Games()
	return fmt.Sprintf("From %s quick games, by bots that hardly think, and %s in which bots think. The true figure is very likely between the two in brackets. "+
		"Bots are not people: take this as a guide to what to try at a real table.", thousands(quick), thousands(thinking))
}

// Quote returns the finding's lines with their numbers, but only the first few.
func (f Finding) Quote() (lines []string) {
	const most, longest = 4, 160
	if f.Line == 0 {
		return nil
	}
	for i, line := range strings.Split(f.Source, "\n") {
		if i == most {
			return append(lines, "     | …")
		}
		lines = append(lines, fmt.Sprintf("%4d | %.*s", f.Line+i, longest, line))
	}
	return lines
}

// Text returns the report for a terminal. recordAt says where a finding's record was saved.
func (r *Report) Text(recordAt func(Finding) string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n%s\n", strings.TrimSpace(r.Title+"  "+r.Rules), r.Verdict)
	tell := func(mark string, f Finding) {
		fmt.Fprintf(&out, "\n%s %s\n", mark, f.Title)
		lines := slices.Concat(f.Quote(), f.Details)
		if f.Advice != "" {
			lines = append(lines, "Try: "+f.Advice)
		}
		if f.Record != "" {
			lines = append(lines, "See: baize replay "+recordAt(f))
		}
		indent(&out, lines)
	}
	for i, f := range r.Findings {
		tell(fmt.Sprintf("%d.", i+1), f)
	}
	if r.Against != nil {
		fmt.Fprintf(&out, "\nWhat the edit changed\n")
		indent(&out, r.Against.Summary)
	}
	for _, f := range r.Unsure {
		f.Title, f.Advice = uncapital(f.Title), ""
		tell("Too little evidence:", f)
	}
	for _, f := range r.Notes {
		tell("Worth knowing:", f)
	}
	for _, t := range r.Tables {
		fmt.Fprintf(&out, "\nWith %s\n", text.Count(t.Players, "player"))
		indent(&out, t.Summary)
	}
	fmt.Fprintf(&out, "\n%s\n", r.Basis())
	return text.Plain(out.String())
}

func indent(out *strings.Builder, lines []string) {
	for _, line := range lines {
		fmt.Fprintf(out, "   %s\n", line)
	}
}

package playtest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// A Kind is a sort of flaw.
type Kind string

// The kinds, the worst first.
const (
	Fault         Kind = "fault"
	Stalls        Kind = "stalls"
	Ties          Kind = "ties"
	SeatAdvantage Kind = "seat-advantage"
	FewChoices    Kind = "few-choices"
	NoSkill       Kind = "no-skill"
	UnusedRule    Kind = "unused-rule"
)

// A Finding is one thing that the playtest has to say.
type Finding struct {
	Kind Kind `json:"kind"`
	// Title says it in a sentence, Details give the numbers, and Advice is what to try.
	Title   string   `json:"title"`
	Details []string `json:"details"`
	Advice  string   `json:"advice,omitempty"`
	// Players lists the numbers of players for which it holds. It is empty if it is about the rules as a whole.
	Players []int `json:"players"`
	// Evidence has the intervals on which it rests, widened for the number of comparisons.
	Evidence []Measure `json:"evidence"`
	// Line and LastLine bound the lines of a written game that show it, and Source is their text.
	Line     int    `json:"line,omitempty"`
	LastLine int    `json:"last_line,omitempty"`
	Source   string `json:"source,omitempty"`
	Verb     string `json:"verb,omitempty"`
	// Record is a game that shows it.
	Record string `json:"record,omitempty"`
	// Heading is the Title as a message. That of a flaw can be translated, since players read it in the library.
	Heading say.Message `json:"-"`
}

func newFinding(kind Kind, heading say.Message, advice string) Finding {
	return Finding{Kind: kind, Title: heading.Text, Heading: heading, Advice: advice, Details: []string{}, Players: []int{}, Evidence: []Measure{}}
}

// add takes the evidence of one table.
func (f *Finding) add(m Measure, detail string) {
	if !slices.Contains(f.Players, m.Players) {
		f.Players = append(f.Players, m.Players)
	}
	f.Evidence, f.Details = append(f.Evidence, m), append(f.Details, fmt.Sprintf("With %s, %s.", text.Count(m.Players, "player"), detail))
}

// The shares past which something is a flaw.
const (
	stallLimit      = 0.02
	tieLimit        = 0.5
	forcedLimit     = 0.85
	alwaysWonLimit  = 0.97
	alwaysLostLimit = 0.99
	// A seat's advantage, and the least that thinking should add, are so many standard deviations
	// of one game's outcome: for two players 7.5 and 5 points, and for six 5.6 and 3.7.
	seatLimit  = 0.15
	skillLimit = 0.10
	// fewestThinking is the fewest thinking games on which a flaw may rest.
	fewestThinking = 30
	// Fewer quick games than few cannot rule a flaw out, and more than plenty would add little.
	few, plenty = 100, 1000
)

func deviation(share float64) float64 { return math.Sqrt(share * (1 - share)) }

// A judge turns measures into findings.
type judge struct {
	*Report
	budget *budget
}

// An answer is what the games say of one flaw at one table.
type answer int

const (
	sound answer = iota
	tooThin
	// quickOnly is a flaw that thinking cures.
	quickOnly
	flawed
)

// exceeds asks whether a share is past a limit. Thinking games are the better evidence and quick
// games the more plentiful, so the quick ones decide unless the thinking ones clearly differ.
func exceeds(quick, thinking Measure, limit float64) (answer, Measure) {
	thought := thinking.Games > 0
	switch {
	case thinking.Games >= fewestThinking && thinking.Low > limit:
		return flawed, thinking
	case quick.Games == 0:
		return sound, quick
	case quick.Low > limit && thought && thinking.High < quick.Value && thinking.Value <= limit:
		return quickOnly, quick
	case quick.Low > limit:
		return flawed, quick
	case thought && thinking.Value > limit && thinking.Low > quick.High:
		return tooThin, thinking
	// With plenty of games, what is not clearly past the limit is too near it to matter.
	case quick.High > limit && (quick.Value > limit && quick.Games < plenty || quick.Games < few):
		return tooThin, quick
	}
	return sound, quick
}

// A question is about one share at each table.
type question struct {
	kind Kind
	// flaw heads the finding, and doubt the lack of one. cure heads a flaw that thinking cures, if that is worth a note.
	flaw                say.Message
	doubt, cure, advice string
	// claims counts the intervals that the kind looks at, for all tables.
	claims int
	// ask answers for one table, and names the games that show the flaw. words describe its measure.
	ask   func(t *Table, level float64) (answer, Measure, func(outcome) bool)
	words func(t *Table, m Measure) string
}

// shares returns both of a table's measures of that name. One that is not known has no Games.
func (t *Table) shares(name string, level float64) (quick, thinking Measure) {
	quick, _ = t.measure(name, Quick)
	thinking, _ = t.measure(name, Thinking)
	return quick.at(level), thinking.at(level)
}

func (j judge) answer(q question) {
	found := map[answer]*Finding{
		flawed:    new(newFinding(q.kind, q.flaw, q.advice)),
		tooThin:   new(newFinding(q.kind, say.Message{Text: q.doubt}, "")),
		quickOnly: new(newFinding(q.kind, say.Message{Text: q.cure}, "")),
	}
	for _, t := range j.Tables {
		a, m, shows := q.ask(t, stats.Jointly(q.claims))
		if f := found[a]; f != nil && f.Title != "" {
			if f.add(m, q.words(t, m)); f.Record == "" && a != tooThin {
				f.Record = j.example(t.played, m.Bots, shows, f.Title)
			}
		}
	}
	keep(&j.Findings, *found[flawed])
	keep(&j.Unsure, *found[tooThin])
	keep(&j.Notes, *found[quickOnly])
}

func keep(list *[]Finding, f Finding) {
	if len(f.Details) > 0 {
		*list = append(*list, f)
	}
}

// example returns the record of the first game that shows something, if any does.
func (j judge) example(t *table, bots Bots, shows func(outcome) bool, title string) string {
	n := slices.IndexFunc(t.games(bots), shows)
	if n < 0 {
		return ""
	}
	moves := t.games(bots)[n].made
	if bots == Quick {
		moves = t.again(j.budget, n)
	}
	return recordOf(t.setup, t.seed, n, moves, title)
}

// simply asks whether one measure exceeds a limit.
func simply(name string, limit float64, shows func(*table) func(outcome) bool) func(*Table, float64) (answer, Measure, func(outcome) bool) {
	return func(t *Table, level float64) (answer, Measure, func(outcome) bool) {
		quick, thinking := t.shares(name, level)
		a, m := exceeds(quick, thinking, limit)
		return a, m, shows(t.played)
	}
}

func (j judge) stalls() {
	stalled := func(o outcome) bool { return o.stalled }
	ask := simply(measureStalls, stallLimit, func(*table) func(outcome) bool { return stalled })
	j.answer(question{
		kind: Stalls, claims: 2 * len(j.Tables),
		flaw: say.Prose("Some games never end."), doubt: "Whether every game ends.", cure: "Some games never end if they are played without thought.",
		advice: "Watch the end of the record. Give the game a way to finish when nobody can get on, such as when all have passed or the stock has run out.",
		ask: func(t *Table, level float64) (answer, Measure, func(outcome) bool) {
			a, m, _ := ask(t, level)
			if a == tooThin && m.Value == 0 {
				a = sound
			} else if a == quickOnly && t.played.trap {
				a = flawed
			}
			return a, m, stalled
		},
		words: func(t *Table, m Measure) string {
			return fmt.Sprintf("%s of %s were stopped at the limit of %s turns", m.percent(), m.source(), thousands(t.played.setup.Options.Int(game.TurnLimit.Name)))
		},
	})
}

func (j judge) ties() {
	j.answer(question{
		kind: Ties, claims: 2 * len(j.Tables), ask: simply(measureTies, tieLimit, (*table).tied),
		flaw: say.Prose("Most games have no single winner."), doubt: "Whether most games have a single winner.", cure: "Most games are tied if they are played without thought.",
		advice: "Add a way to break ties, or let scores spread further apart.",
		words: func(_ *Table, m Measure) string {
			return fmt.Sprintf("%s of %s were shared or won by nobody", m.percent(), m.source())
		},
	})
	won := func(t *Table, m Measure) string {
		words := fmt.Sprintf("%s of %s were won", m.percent(), m.source())
		if t.played.outOfDepth() {
			words += ", but more thought still changes the score, so a person may do better"
		}
		return words
	}
	j.answer(question{
		kind: Ties, claims: 2 * len(j.Tables), words: won,
		flaw: say.Prose("The game is always won, or nearly."), advice: "Make it harder: give less room, or ask for more.",
		ask: simply(measureWon, alwaysWonLimit, func(*table) func(outcome) bool { return func(o outcome) bool { return o.winners != 0 } }),
	})
	j.answer(question{
		kind: Ties, claims: 2 * len(j.Tables), words: won, ask: neverWon,
		flaw: say.Prose("The bots never win it, or hardly ever."), doubt: doubtfulWin,
		advice: "Check that it can be won at all. If so, make it easier, unless it is meant for someone who plans further ahead than these bots do.",
	})
}

const doubtfulWin = "Whether the game can be won."

// neverWon leans on the thinking games alone, since most patiences are never won without thought.
func neverWon(t *Table, level float64) (answer, Measure, func(outcome) bool) {
	quick, thinking := t.shares(measureWon, level)
	deep, _ := t.measure(measureWins, Thinking)
	lost := func(o outcome) bool { return o.ended() && o.winners == 0 }
	switch {
	case quick.Games == 0 || max(quick.Value, thinking.Value) > 1-alwaysLostLimit:
		return sound, quick, lost
	case deep.Value > 1-alwaysLostLimit:
		return sound, quick, lost
	case thinking.Games == 0:
		return tooThin, quick, lost
	case thinking.Games < few || t.played.outOfDepth() || thinking.Value > 0 && thinking.High > 1-alwaysLostLimit:
		return tooThin, thinking, lost
	}
	return flawed, thinking, lost
}

func (j judge) seats() {
	q := question{
		kind: SeatAdvantage, flaw: say.Prose("Where you sit decides too much."), doubt: "Whether the seats are fair.",
		cure:   "One seat does better if the game is played without thought.",
		advice: "Make it up to the others with a card or a point, or play a round for each player and pass the deal.",
		ask:    favouredSide,
		words: func(t *Table, m Measure) string {
			return fmt.Sprintf("%s won %s of %s, where a fair share is %s", sideWords(m.Name), m.percent(), m.source(), percent(1/float64(t.played.setup.Sides())))
		},
	}
	for _, t := range j.Tables {
		q.claims += 2 * t.played.setup.Sides()
	}
	j.answer(q)
}

func sideWords(name string) string { return strings.Replace(name, "-", " ", 1) }

// favouredSide returns the worst answer of any side.
func favouredSide(t *Table, level float64) (worst answer, most Measure, shows func(outcome) bool) {
	setup := t.played.setup
	fair := 1 / float64(setup.Sides())
	for side := range game.Table(setup.Sides()).All() {
		quick, thinking := t.shares(t.played.sideName(side), level)
		if a, m := exceeds(quick, thinking, fair+seatLimit*deviation(fair)); a > worst || a == worst && m.Value > most.Value {
			worst, most = a, m
			shows = func(o outcome) bool { return t.played.payoff(o, side) == stats.Win }
		}
	}
	return worst, most, shows
}

func (j judge) choices() {
	j.answer(question{
		kind: FewChoices, claims: 2 * len(j.Tables),
		flaw: say.Prose("Nearly every move is forced."), doubt: "Whether players have enough to choose.",
		advice: "Give players more to decide: larger hands, more cards that fit, or a second thing that they may do.",
		ask:    simply(measureForced, forcedLimit, func(*table) func(outcome) bool { return outcome.ended }),
		words: func(_ *Table, m Measure) string {
			return fmt.Sprintf("%s of the moves in %s were the only one allowed", m.percent(), m.source())
		},
	})
}

func (j judge) skill() {
	q := question{
		kind: NoSkill, claims: len(j.Tables), ask: j.skillAt,
		flaw: say.Prose("Thinking does not beat chance."), doubt: "Whether thinking beats chance.",
		advice: "Let choices bear on who wins, and let players see something to choose by.",
		words:  func(t *Table, m Measure) string { return t.skillWords(m) },
	}
	if j.game.RealTime != nil {
		q.flaw, q.doubt, q.advice = say.Prose("Being quick does not beat chance."), "Whether being quick beats chance.", "Let a right call gain more."
	}
	j.answer(q)
}

// skillAt finds a flaw only if thinking was seen to add next to nothing, not because it was not seen to add something.
func (j judge) skillAt(t *Table, level float64) (answer, Measure, func(outcome) bool) {
	skill, known := t.played.skill(level)
	if !known {
		return tooThin, Measure{Name: measureSkill, Players: t.Players, Bots: Thinking, Estimate: stats.Estimate{Low: -1, High: 1}}, nil
	}
	alone, _ := t.measure(measureSkill, Thinking)
	chance, _ := t.measure(measureWins, Random)
	limit := skillLimit * deviation(chance.Value)
	// It takes more to believe that a game of skill has none for one number of players.
	if slices.ContainsFunc(j.Tables, func(other *Table) bool { m, _ := other.played.skill(level); return other != t && m.Low > 0 }) {
		limit /= 2
	}
	switch {
	case t.played.setup.Sides() == 1 && chance.Value == 0 && skill.Value == 0:
		return sound, skill, nil // That it is never won says it all.
	case alone.Low > 0 && (skill.Low > 0 || skill.High >= limit):
		return sound, skill, nil
	case skill.High < limit, t.played.choices == 0 && skill.Value == 0:
		return flawed, skill, outcome.ended
	}
	return tooThin, skill, nil
}

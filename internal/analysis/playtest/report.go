package playtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A Report is what a playtest found. Its texts hold the author's words, and are not markup.
type Report struct {
	Game  string `json:"game"`
	Title string `json:"title"`
	// Rules has the options that were not left at their defaults.
	Rules string `json:"rules"`
	Seed  uint64 `json:"seed"`
	// Verdict sums it up in a sentence or two.
	Verdict string `json:"verdict"`
	// Findings are the flaws, the worst first.
	Findings []Finding `json:"findings"`
	// Unsure has the questions on which the evidence was too thin, and Notes what is worth knowing but no flaw.
	Unsure []Finding `json:"unsure"`
	Notes  []Finding `json:"notes"`
	Tables []*Table  `json:"tables"`
	// Against is set by CompareWith.
	Against *Comparison `json:"against,omitempty"`

	game *game.Game
}

// A Table is how the game plays with one number of players.
type Table struct {
	Players int `json:"players"`
	// Summary says in sentences how long it takes, how often the lead changes, and the rest.
	Summary []string `json:"summary"`
	// Simulations is what a thinking bot had for each choice, or 0 if it does not search.
	Simulations int       `json:"simulations"`
	Measures    []Measure `json:"measures"`

	played      *table
	describedBy Bots
}

// Bots says which games a Measure comes from.
type Bots string

// Every seat plays by rule of thumb, or every seat thinks; or one side thinks, or does not, among random ones.
const (
	Quick    Bots = "quick"
	Thinking Bots = "thinking"
	Random   Bots = "random"
)

// A Measure is a mean or a share, with its interval.
type Measure struct {
	Name    string `json:"name"`
	Players int    `json:"players,omitempty"`
	Bots    Bots   `json:"bots"`
	Games   int    `json:"games"`
	stats.Estimate

	share bool
	// seen has an observation for each deal, so that two versions can be compared deal by deal.
	seen []stats.Observation
}

// The names of the measures. Each seat or team also has its share of the wins, as "seat-1" or "team-1".
const (
	measureTurns   = "turns"
	measureMinutes = "minutes"
	measureStalls  = "stalls"
	measureFaults  = "faults"
	measureTies    = "ties"
	measureWon     = "won"
	measureForced  = "forced"
	measureLeads   = "lead-changes"
	// measureWins is the wins of one side among random ones, and measureSkill what thinking adds to them.
	measureWins  = "wins-against-random"
	measureSkill = "skill"
	measureCost  = "wins-lost"
)

// What we suppose a person takes over a move, in seconds.
const (
	choiceSeconds = 6
	forcedSeconds = 2
)

func ratioOf(seen []stats.Observation) (r stats.Ratio) {
	for _, o := range seen {
		r.Add(o)
	}
	return r
}

// pairOf sets two measures against each other, on the deals that both have.
func pairOf(a, b []stats.Observation) (p stats.Pair, known bool) {
	for n := range min(len(a), len(b)) {
		p.A.Add(a[n])
		p.B.Add(b[n])
		p.Cross.Add(a[n], b[n])
	}
	return p, p.A.Known() && p.B.Known()
}

// at returns the measure with an interval of another level.
func (m Measure) at(level float64) Measure {
	if m.Estimate = ratioOf(m.seen).Mean(level); m.share {
		m.Estimate = ratioOf(m.seen).Share(level)
	}
	return m
}

func (t *Table) add(name string, bots Bots, share bool, seen []stats.Observation) {
	if ratioOf(seen).Known() {
		t.Measures = append(t.Measures, Measure{Name: name, Players: t.Players, Bots: bots, Games: len(seen), share: share, seen: seen}.at(stats.Level))
	}
}

func (t *Table) measure(name string, bots Bots) (Measure, bool) {
	if i := slices.IndexFunc(t.Measures, func(m Measure) bool { return m.Name == name && m.Bots == bots }); i >= 0 {
		return t.Measures[i], true
	}
	return Measure{}, false
}

// usual returns a measure of the games that best describe the table or, failing that, of the quick ones.
func (t *Table) usual(name string) (Measure, bool) {
	if m, ok := t.measure(name, t.describedBy); ok {
		return m, true
	}
	return t.measure(name, Quick)
}

// bestGames is the thinking games if there are plenty, or if they are plainly unlike the quick ones.
func (t *Table) bestGames() Bots {
	const enough, fewest, plainly = 250, 3, 0.25
	unlike := func(m Measure) bool {
		quick, known := t.measure(m.Name, Quick)
		gap := max(m.Low-quick.High, quick.Low-m.High)
		return m.Bots == Thinking && known && (m.share && gap > plainly/2 || m.Name == measureTurns && gap > plainly*quick.Value)
	}
	if games := len(t.played.thinking); games >= enough || games >= fewest && slices.ContainsFunc(t.Measures, unlike) {
		return Thinking
	}
	return Quick
}

func (t *table) games(bots Bots) []outcome {
	if bots == Thinking {
		return t.thinking
	}
	return t.quick
}

// sideName is a side's measure: "seat-1" or "team-1".
func (t *table) sideName(side game.Seat) string {
	if t.setup.Teams() > 0 {
		return fmt.Sprintf("team-%d", side)
	}
	return fmt.Sprintf("seat-%d", side)
}

func (o outcome) ended() bool { return !o.stalled && !o.faulted }

// tied is false of a game that is played to find a loser, as one is if every game has just one.
func (t *table) tied() func(outcome) bool {
	sides := t.setup.Sides()
	others := 0
	for _, o := range t.quick {
		others += oneIf(o.ended() && t.winningSides(o) != sides-1)
	}
	findsLoser := sides > 2 && 4*others < len(t.quick)
	return func(o outcome) bool {
		won := t.winningSides(o)
		return o.ended() && won != 1 && (won == 0 || won == sides || !o.loss && (!findsLoser || won < sides-1))
	}
}

func (t *table) measured() *Table {
	m := &Table{Players: t.setup.Players, Measures: []Measure{}, played: t}
	if t.setup.Game.RealTime == nil && len(t.thinking) > 0 {
		m.Simulations = t.simulations
	}
	t.measureGames(m, Quick)
	t.measureGames(m, Thinking)
	if len(t.leads) >= fewestFollowed {
		m.add(measureLeads, Quick, false, t.leads)
	}
	m.add(measureWins, Thinking, true, t.skilled)
	m.add(measureWins, Random, true, t.unskilled)
	if skill, ok := t.skill(stats.Level); ok {
		m.Measures = append(m.Measures, skill)
	}
	m.describedBy = m.bestGames()
	m.Summary = m.summary()
	return m
}

func (t *table) measureGames(m *Table, bots Bots) {
	add := func(name string, share bool, observe func(outcome) (x, y int)) {
		seen := make([]stats.Observation, len(t.games(bots)))
		for n, o := range t.games(bots) {
			seen[n].X, seen[n].Y = observe(o)
		}
		m.add(name, bots, share, seen)
	}
	add(measureTurns, false, func(o outcome) (int, int) { return o.turns * oneIf(o.ended()), oneIf(o.ended()) })
	add(measureMinutes, false, func(o outcome) (int, int) {
		seconds := int(o.took.Seconds()) + choiceSeconds*(o.moves-o.forced) + forcedSeconds*o.forced
		return seconds * oneIf(o.ended()), 60 * oneIf(o.ended())
	})
	add(measureStalls, true, func(o outcome) (int, int) { return oneIf(o.stalled), 1 })
	add(measureForced, true, func(o outcome) (int, int) { return o.forced * oneIf(o.ended()), o.moves * oneIf(o.ended()) })
	if t.setup.Sides() == 1 {
		add(measureWon, true, func(o outcome) (int, int) { return oneIf(o.winners != 0), oneIf(o.ended()) })
		return
	}
	tied := t.tied()
	add(measureTies, true, func(o outcome) (int, int) { return oneIf(tied(o)), oneIf(o.ended()) })
	for side := range game.Table(t.setup.Sides()).All() {
		add(t.sideName(side), true, func(o outcome) (int, int) { return t.payoff(o, side), stats.Win * oneIf(o.winners != 0) })
	}
	if t.scoring.running {
		add(measureLeads, false, func(o outcome) (int, int) { return t.scoring.changes(o), 1 })
	}
}

func (t *table) skill(level float64) (Measure, bool) {
	pair, known := pairOf(t.skilled, t.unskilled)
	if !known {
		return Measure{}, false
	}
	return Measure{Name: measureSkill, Players: t.setup.Players, Bots: Thinking, Games: len(t.skilled), Estimate: pair.Shares(level), share: true}, true
}

// rulesOf writes the options that differ from the defaults, as --rules takes them.
func rulesOf(g *game.Game, options game.Options) string {
	var pairs []string
	for _, o := range g.Options {
		if value, set := options[o.Name]; set && value != o.Default {
			pairs = append(pairs, o.Name+"="+value)
		}
	}
	return strings.Join(pairs, " ")
}

func reportOf(c Config, b *budget, tables []*table, s *survey, verbs *scales) *Report {
	r := &Report{
		Game: c.Game.Name, Title: c.Game.Title, Rules: rulesOf(c.Game, tables[0].setup.Options), Seed: c.Seed,
		Findings: []Finding{}, Unsure: []Finding{}, Notes: []Finding{}, game: c.Game,
	}
	for _, t := range tables {
		r.Tables = append(r.Tables, t.measured())
	}
	j := judge{Report: r, budget: b}
	j.faults(s)
	j.stalls()
	j.ties()
	j.seats()
	j.choices()
	j.skill()
	j.unused(s, verbs)
	r.Verdict = r.Judgement().Text
	return r
}

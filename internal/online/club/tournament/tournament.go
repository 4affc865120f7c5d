// Package tournament is the rules of a tournament: who is in it, which tables
// are due, and who leads. It knows no clock, database or live table.
//
// A [Tournament] is stored as JSON, so its fields keep their names for good.
package tournament

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/baize-cards/baize/internal/online/club/pairing"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// Limits on a tournament.
const (
	MostInSwiss      = 256
	MostInRoundRobin = 40
	MostSwissRounds  = 20
	MostAtOnce       = 10
	MostWaitMinutes  = 120
	usualWaitMinutes = 10
)

// A Format says how entrants are paired.
type Format string

// The formats.
const (
	Swiss      Format = "swiss"
	RoundRobin Format = "round-robin"
)

// Values lists the formats.
func (Format) Values() []Format { return []Format{Swiss, RoundRobin} }

// A Stage is how far a tournament has come.
type Stage string

// The stages.
const (
	Entering  Stage = "entering"
	Running   Stage = "running"
	Finished  Stage = "finished"
	Cancelled Stage = "cancelled"
)

// Values lists the stages.
func (Stage) Values() []Stage { return []Stage{Entering, Running, Finished, Cancelled} }

// A Plan is all that an organiser chooses.
type Plan struct {
	Name   string     `json:"name"`
	Format Format     `json:"format"`
	Setup  wire.Setup `json:"setup"`
	// Rounds is the length of a Swiss. With 0 it follows from the entry.
	Rounds int `json:"rounds,omitempty"`
	// AtOnce is how many rounds of a slow round robin may be under way.
	AtOnce int `json:"atOnce,omitempty"`
	// FixedPartners enter together, and stay together. Otherwise partners change each round.
	FixedPartners bool `json:"fixedPartners,omitempty"`
	// WaitMinutes is how long a live table waits for its players.
	WaitMinutes int `json:"waitMinutes,omitempty"`
}

// Slow reports whether turns take hours.
func (p Plan) Slow() bool { return p.Setup.Settings.TurnHours > 0 }

// A Tournament is a plan, and all that has come of it.
type Tournament struct {
	Plan  Plan   `json:"plan"`
	Sides int    `json:"sides"`
	Seed  uint64 `json:"seed"`
	Stage Stage  `json:"stage"`
	// Entrants are known by their index, which does not change after the start.
	Entrants []Entrant `json:"entrants"`
	// Rounds of a round robin are planned ahead. The first Opened of them have begun.
	Rounds []Round `json:"rounds"`
	Opened int     `json:"opened"`
}

// An Entrant is one player, or fixed partners.
type Entrant struct {
	Players   []string `json:"players"`
	Withdrawn bool     `json:"withdrawn,omitempty"`
}

// A Round has tables, and entrants who sit out.
type Round struct {
	Tables []Table `json:"tables"`
	Byes   []int   `json:"byes,omitempty"`
}

// New checks a plan whose setup has been checked, and has so many sides.
func New(plan Plan, sides int, seed uint64) (*Tournament, error) {
	switch {
	case sides < 2:
		return nil, say.New("tournament.no-opponents", "A tournament needs a game in which at least two sides play against each other.")
	case plan.Format != Swiss && plan.Format != RoundRobin:
		return nil, say.New("tournament.format", "A tournament is a Swiss or a round robin.")
	case plan.Rounds < 0 || plan.Rounds > MostSwissRounds:
		return nil, say.New("tournament.rounds", "A Swiss has from 1 to {most} rounds.", MostSwissRounds)
	case plan.AtOnce < 0 || plan.AtOnce > MostAtOnce:
		return nil, say.New("tournament.at-once", "From 1 to {most} rounds can be played at once.", MostAtOnce)
	case plan.WaitMinutes < 0 || plan.WaitMinutes > MostWaitMinutes:
		return nil, say.New("tournament.wait", "A table waits from 1 to {most} minutes for its players.", MostWaitMinutes)
	}
	if plan.Format == RoundRobin {
		plan.Rounds = 0
	}
	if plan.AtOnce == 0 || plan.Format == Swiss || !plan.Slow() {
		plan.AtOnce = 1
	}
	plan.WaitMinutes = cmp.Or(plan.WaitMinutes, usualWaitMinutes)
	plan.FixedPartners = plan.FixedPartners && plan.Setup.Players > sides
	return &Tournament{Plan: plan, Sides: sides, Seed: seed, Stage: Entering}, nil
}

// EntrantSize returns the number of players in a whole entrant.
func (t *Tournament) EntrantSize() int {
	if t.Plan.FixedPartners {
		return t.Plan.Setup.Players / t.Sides
	}
	return 1
}

func (t *Tournament) shape() pairing.Shape {
	return pairing.Shape{Entrants: t.Plan.Setup.Players / t.EntrantSize(), Sides: t.Sides}
}

// Length returns how many rounds there will be, or 0 while that is not known.
func (t *Tournament) Length() int {
	if t.Plan.Format == Swiss && t.Stage != Finished {
		return t.Plan.Rounds
	}
	return len(t.Rounds)
}

// Over reports that nothing more will be played.
func (t *Tournament) Over() bool { return t.Stage == Finished || t.Stage == Cancelled }

var errOver = say.New("tournament.over", "This tournament is over.")

// Start closes the entry, draws lots, and opens the first round. Starting again changes nothing.
func (t *Tournament) Start() error {
	if t.Over() {
		return errOver
	} else if t.Stage == Running {
		return nil
	}
	size, players := t.EntrantSize(), len(t.Players())
	if players < t.Plan.Setup.Players {
		return say.New("tournament.too-few", "A table seats {seats}, and only {n, plural, one {# player has} other {# players have}} entered.", t.Plan.Setup.Players, players)
	} else if players%size != 0 {
		return say.New("tournament.uneven", "{n, plural, one {# player} other {# players}} cannot be put in teams of {size}. Someone must enter or withdraw.", players, size)
	}
	lots := rand.New(rand.NewPCG(t.Seed, 0))
	draw := func() {
		lots.Shuffle(len(t.Entrants), func(i, j int) { t.Entrants[i], t.Entrants[j] = t.Entrants[j], t.Entrants[i] })
	}
	draw()
	t.makeEntrantsWhole()
	draw()
	t.Stage = Running
	if n := len(t.Entrants); t.Plan.Format == Swiss && t.Plan.Rounds == 0 {
		t.Plan.Rounds = min(max(bits.Len(uint(n-1)), 3), n-1)
	}
	t.planRoundRobin()
	t.advance()
	return nil
}

// Cancel ends the tournament, and gives up the games that are not finished.
func (t *Tournament) Cancel() error {
	if t.Stage == Finished {
		return errOver
	}
	t.Stage, t.Rounds = Cancelled, t.Rounds[:t.Opened]
	for _, table := range t.Tables() {
		if table.Outcome == nil {
			table.Outcome = &Outcome{How: GivenUp}
		}
	}
	return nil
}

// advance opens as many rounds as are due, or finishes the tournament.
func (t *Tournament) advance() {
	for t.Stage == Running && t.underWay() < t.Plan.AtOnce {
		if t.Plan.Format == Swiss && len(t.Rounds) < t.Plan.Rounds {
			t.pairSwiss()
		}
		if t.Opened == len(t.Rounds) {
			if t.underWay() == 0 {
				t.Stage = Finished
			}
			return
		}
		t.Opened++
		t.forfeitWithdrawn()
	}
}

func (t *Tournament) underWay() (rounds int) {
	for _, round := range t.Rounds[:t.Opened] {
		if slices.ContainsFunc(round.Tables, func(table Table) bool { return table.Outcome == nil }) {
			rounds++
		}
	}
	return rounds
}

func (t *Tournament) pairSwiss() {
	field, wins := t.field(), make([]float64, len(t.Entrants))
	for _, s := range t.Standings() {
		if wins[s.Entrant] = s.Points.Wins(); !t.Entrants[s.Entrant].Withdrawn {
			field.Active = append(field.Active, s.Entrant)
		}
	}
	if len(field.Active) >= field.Entrants {
		t.addRounds(pairing.Swiss(field, wins))
	}
}

// planRoundRobin plans the rounds that have not begun, for those who are in. With
// two at a table the first plan stands, and the withdrawn forfeit its games.
func (t *Tournament) planRoundRobin() {
	if t.Plan.Format != RoundRobin || t.Opened > 0 && t.shape().Entrants == 2 {
		return
	}
	t.Rounds = t.Rounds[:t.Opened]
	field := t.field()
	for e, entrant := range t.Entrants {
		if !entrant.Withdrawn {
			field.Active = append(field.Active, e)
		}
	}
	if len(field.Active) >= field.Entrants {
		t.addRounds(pairing.RoundRobin(field)...)
	}
}

// field leaves out forfeited tables, whose entrants have not met.
func (t *Tournament) field() pairing.Field {
	field := pairing.Field{Shape: t.shape(), Size: len(t.Entrants), Seed: t.Seed}
	for _, round := range t.Rounds {
		played := pairing.Round{Byes: round.Byes}
		for _, table := range round.Tables {
			if table.Outcome == nil || table.Outcome.How != Forfeited {
				played.Tables = append(played.Tables, table.Entrants)
			}
		}
		field.Played = append(field.Played, played)
	}
	return field
}

func (t *Tournament) addRounds(paired ...pairing.Round) {
	for _, p := range paired {
		round := Round{Byes: p.Byes}
		for _, entrants := range p.Tables {
			round.Tables = append(round.Tables, Table{Entrants: entrants})
		}
		t.Rounds = append(t.Rounds, round)
	}
}

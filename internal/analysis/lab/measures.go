package lab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/settings"
)

// A part is one of a study's four sets of games, which are played in this order.
type part int

const (
	mainPart part = iota
	// ladderPart has the rungs of skill on which no bot searches, and searchPart the rest.
	ladderPart
	searchPart
	dramaPart
	parts
)

func (p part) String() string { return [parts]string{"games", "skill", "skill", "drama"}[p] }

// A Measure is something that a study counts of each variant.
type Measure struct {
	Name  string `json:"name"`
	Group Group  `json:"group"`
	// Label heads a plot, and Help defines the measure in one line.
	Label string `json:"label"`
	Help  string `json:"help"`
	// Subject stands for it in a sentence, and Unit follows its numbers there.
	Subject string `json:"-"`
	Unit    string `json:"unit,omitempty"`
	// Share marks a fraction of 1, which people read as a percentage.
	Share bool `json:"share,omitempty"`
	// Whole marks a measure that is always a whole number.
	Whole bool `json:"-"`
	// Score marks a mean of scores, which may be negative.
	Score bool `json:"-"`
	// Fair is a share of wins that gives no advantage. An Edge is counted from it.
	Fair float64 `json:"fair,omitempty"`
	Edge bool    `json:"edge,omitempty"`
}

// A Group is a heading under which measures are reported.
type Group string

// The groups of measures.
const (
	Length   Group = "length"
	Endings  Group = "endings"
	Fairness Group = "fairness"
	Seats    Group = "seats"
	Bots     Group = "bots"
	Scores   Group = "scores"
	Choice   Group = "choice"
	Ladder   Group = "skill"
	Tension  Group = "drama"
	Own      Group = "game"
)

const (
	measureTurns     = "turns"
	measureStalls    = "stalls"
	measureFirstSeat = "first-seat"
	measureWon       = "won"
	measureFirstBot  = "first-bot"
)

// A layout says where each kind of measure stands among a variant's main measures.
type layout struct{ sides, scores, ends, own, bots int }

// The main measures that every variant has, in their order.
const (
	atTurns = iota
	atStalls
	// atFirstSeat has the share of games won, where there is only one side.
	atFirstSeat
	atMoves
	atForced
	fixedMeasures
)

func (a *Variant) layout() layout {
	l := layout{sides: fixedMeasures}
	l.scores = l.sides + len(a.sideMeasures())
	l.ends = l.scores + len(a.scoreMeasures())
	l.own = l.ends + len(a.Setup.Game.Ends)
	l.bots = l.own + len(a.Setup.Game.Measures)
	return l
}

func (a *Variant) fair() float64 { return 1 / float64(a.Setup.Sides()) }

// contested is false of a patience and of co-operation, in which nobody has a rival.
func (a *Variant) contested() bool { return a.Setup.Sides() > 1 }

func (a *Variant) mainMeasures() []Measure {
	measures := []Measure{
		atTurns: {Name: measureTurns, Group: Length, Label: "Length in turns", Subject: "the average length", Unit: "turns",
			Help: "The mean number of turns, the winning one included. A game that stalls counts as far as it got."},
		atStalls: {Name: measureStalls, Group: Length, Label: "Stalls", Subject: "the share of games that stall", Share: true,
			Help: "The share of games that were stopped because they could not go on, or reached the turn limit."},
		atFirstSeat: {Name: measureFirstSeat, Group: Fairness, Label: "The worth of going first", Subject: "the worth of going first",
			Share: true, Fair: a.fair(), Edge: true,
			Help: "Seat 1’s share of the games that had a winner, less an equal share, in percentage points."},
		atMoves: {Name: "moves", Group: Choice, Label: "Moves on offer", Subject: "the choice on offer", Unit: "moves",
			Help: "The mean number of legal moves whenever a player has to move."},
		atForced: {Name: "forced", Group: Choice, Label: "Forced moves", Subject: "the share of moves that are forced", Share: true,
			Help: "The share of moves that were the only legal one."},
	}
	if !a.contested() {
		measures[atFirstSeat] = Measure{
			Name: measureWon, Group: Fairness, Label: "Games won", Subject: "the share of games won", Share: true,
			Help: "The share of all games that were won. A game that stalls counts as lost.",
		}
	}
	measures = slices.Concat(measures, a.sideMeasures(), a.scoreMeasures())
	for _, end := range a.Setup.Game.Ends {
		words := cmp.Or(end.Text, end.Name)
		measures = append(measures, Measure{
			Name: "end-" + end.Name, Group: Endings, Label: "Ends: " + words, Share: true,
			Subject: fmt.Sprintf("the share of games that end with “%s”", words),
			Help:    fmt.Sprintf("The share of games that end this way (%s).", end.Name),
		})
	}
	for _, m := range a.Setup.Game.Measures {
		measures = append(measures, Measure{
			Name: m.Name, Group: Own, Label: m.Label, Help: m.Help, Subject: cmp.Or(m.Subject, "the number of "+inSentence(m.Label)), Unit: "a game",
		})
	}
	return append(measures, a.botMeasures()...)
}

// sideMeasures are the wins of each seat or, since partners win together, of each team.
func (a *Variant) sideMeasures() (measures []Measure) {
	side, help := "Seat", "Each seat’s share of the games that had a winner. Seat 1 plays first and the last seat deals; a shared win is split."
	if a.Setup.Teams() > 0 {
		side, help = "Team", "Each team’s share of the games that had a winner. Team 1 has seat 1, which plays first; a win that teams share is split."
	}
	for n := 1; a.contested() && n <= a.Setup.Sides(); n++ {
		word := strings.ToLower(side)
		measures = append(measures, Measure{
			Name: fmt.Sprintf("%s-%d", word, n), Group: Seats, Label: fmt.Sprintf("%s %d", side, n),
			Subject: fmt.Sprintf("%s %d’s share of wins", word, n), Share: true, Fair: a.fair(), Help: help,
		})
	}
	return measures
}

// scoreMeasures are the mean of all scores and then, if there are several, each seat's.
func (a *Variant) scoreMeasures() []Measure {
	if !a.scored {
		return nil
	}
	measures := []Measure{{
		Name: "score", Group: Scores, Label: "Score", Subject: "the average score", Unit: "points", Score: true,
		Help: "The mean of every seat’s score at the end.",
	}}
	for seat := 1; a.Setup.Players > 1 && seat <= a.Setup.Players; seat++ {
		measures = append(measures, Measure{
			Name: fmt.Sprintf("score-%d", seat), Group: Scores, Label: fmt.Sprintf("Seat %d’s score", seat),
			Subject: fmt.Sprintf("seat %d’s score", seat), Unit: "points", Score: true, Help: "The seat’s mean score at the end.",
		})
	}
	return measures
}

// keepsScores plays one game to find out.
func keepsScores(setup game.Setup) bool {
	table, err := arena.New(arena.Config{Setup: setup, Bots: arena.Seating(setup, []string{"random"})})
	if err != nil {
		return false
	}
	defer table.Close()
	final, err := table.Play(context.Background(), 0)
	return err == nil && final.Result().Scores.Len() > 0
}

// Measures lists the measures that any study of a game can make its answer from.
func Measures(g *game.Game) []Measure {
	variant := Variant{Setup: game.Setup{Game: g, Players: g.PlayerCounts()[0]}}
	if setup, err := g.Setup(variant.Setup.Players, nil); err == nil {
		variant.scored = keepsScores(setup)
	}
	return slices.DeleteFunc(variant.mainMeasures(), func(f Measure) bool {
		return f.Group == Seats || f.Group == Choice && g.RealTime != nil
	})
}

// inSentence drops a label's first capital, unless it begins a name such as "Phase Chords".
func inSentence(label string) string {
	word, rest, _ := strings.Cut(label, " ")
	if first, _ := utf8.DecodeRuneInString(rest); unicode.IsUpper(first) {
		return label
	}
	return strings.ToLower(word) + label[len(word):]
}

// botMeasures are the first bot's edge and then the wins of each kind of bot.
func (a *Variant) botMeasures() []Measure {
	if !a.mixed() || !a.contested() {
		return nil
	}
	measures := []Measure{{
		Name: measureFirstBot, Group: Bots, Label: "The edge of the first bot", Subject: "the first bot’s edge",
		Share: true, Fair: a.fair(), Edge: true,
		Help: "The first-named bot’s share of the games that had a winner, less an equal share, in percentage points.",
	}}
	for _, name := range distinct(a.Bots) {
		measures = append(measures, Measure{
			Name: "wins-" + name, Group: Bots, Label: "Wins of " + name, Subject: "the share of wins of " + name,
			Share: true, Fair: a.fair(),
			Help: "The share of the games that had a winner which one such bot won, taking each seat in turn.",
		})
	}
	return measures
}

// The measures of drama, in their order.
const (
	atLeadChanges = iota
	atComebacks
	atDecided
)

var dramaMeasures = []Measure{
	atLeadChanges: {Name: "lead-changes", Group: Tension, Label: "Changes of lead", Subject: "the number of changes of lead", Unit: "a game",
		Help: "How often a player’s estimated chance of winning passes the leader’s by 15 points or more."},
	atComebacks: {Name: "comebacks", Group: Tension, Label: "Comebacks", Subject: "the share of comebacks", Share: true,
		Help: "The share of outright wins by a player whose estimated chance had fallen below half of an equal share."},
	atDecided: {Name: "decided", Group: Tension, Label: "When it is decided", Subject: "the point at which a game is decided", Share: true,
		Help: "How far through the game the outright winner took the lead for good. Later is tenser."},
}

// plan lists each variant's measures, and matches them with those of the variant it is compared with.
func (s *Study) plan(*settings.Value) error {
	for _, variant := range s.Variants {
		variant.scored = keepsScores(variant.Setup)
		variant.measures[mainPart] = variant.mainMeasures()
		if grid, ok := variant.Setup.Position().(game.Grid); ok {
			variant.columns, variant.rows = grid.Size()
		}
		if s.Skill.Games != 0 {
			variant.planSkill(s.Skill.Ladder)
		}
		if s.Drama.Games != 0 && searchable(variant.Setup.Game) && variant.contested() {
			variant.measures[dramaPart] = dramaMeasures
		}
	}
	for _, variant := range s.Variants {
		if variant.Against == nil {
			continue
		}
		for p, measures := range variant.measures {
			for _, f := range measures {
				variant.partners[p] = append(variant.partners[p], slices.IndexFunc(variant.Against.measures[p], f.comparable))
			}
		}
	}
	return nil
}

// comparable refuses shares of wins at tables of different sizes, unless they
// are counted from what is fair at each.
func (f Measure) comparable(other Measure) bool {
	return f.Name == other.Name && (f.Edge || f.Fair == other.Fair)
}

func (f Measure) estimate(r stats.Ratio, level float64) stats.Estimate {
	switch {
	case f.Edge:
		return r.Share(level).Plus(-f.Fair)
	case f.Share:
		return r.Share(level)
	case f.Score:
		return r.MeanScore(level)
	}
	return r.Mean(level)
}

func (f Measure) difference(other Measure, p stats.Pair, level float64) stats.Estimate {
	if f.Share {
		return p.Shares(level).Plus(other.Fair - f.Fair)
	}
	return p.Means(level)
}

package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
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

// A Figure is something that is measured of an arm.
type Figure struct {
	Name  string `json:"name"`
	Group Group  `json:"group"`
	// Label heads a plot, and Help defines the figure in one line.
	Label string `json:"label"`
	Help  string `json:"help"`
	// Subject stands for it in a sentence, and Unit follows its numbers there.
	Subject string `json:"-"`
	Unit    string `json:"unit,omitempty"`
	// Share marks a fraction of 1, which people read as a percentage.
	Share bool `json:"share,omitempty"`
	// Whole marks a figure that is always a whole number.
	Whole bool `json:"-"`
	// Fair is a share of wins that gives no advantage. An Edge is counted from it.
	Fair float64 `json:"fair,omitempty"`
	Edge bool    `json:"edge,omitempty"`
}

// A Group is a heading under which figures are reported.
type Group string

// The groups of figures.
const (
	Length   Group = "length"
	Endings  Group = "endings"
	Fairness Group = "fairness"
	Seats    Group = "seats"
	Bots     Group = "bots"
	Choice   Group = "choice"
	Ladder   Group = "skill"
	Tension  Group = "drama"
	Own      Group = "game"
)

const (
	figureTurns     = "turns"
	figureStalls    = "stalls"
	figureFirstSeat = "first-seat"
	figureFirstBot  = "first-bot"
)

// A layout says where each kind of figure stands among an arm's main figures.
type layout struct{ seats, ends, measures, bots int }

// The main figures that every arm has, in their order.
const (
	atTurns = iota
	atStalls
	atFirstSeat
	atMoves
	atForced
	fixedFigures
)

func (a *Arm) layout() layout {
	l := layout{seats: fixedFigures}
	l.ends = l.seats + a.Setup.Players
	l.measures = l.ends + len(a.Setup.Game.Ends)
	l.bots = l.measures + len(a.Setup.Game.Measures)
	return l
}

func (a *Arm) fair() float64 { return 1 / float64(a.Setup.Players) }

func (a *Arm) mainFigures() []Figure {
	figures := []Figure{
		atTurns: {Name: figureTurns, Group: Length, Label: "Length in turns", Subject: "the average length", Unit: "turns",
			Help: "The mean number of turns, the winning one included. A game that stalls counts as far as it got."},
		atStalls: {Name: figureStalls, Group: Length, Label: "Stalls", Subject: "the share of games that stall", Share: true,
			Help: "The share of games that were stopped because they could not go on, or reached the turn limit."},
		atFirstSeat: {Name: figureFirstSeat, Group: Fairness, Label: "The worth of going first", Subject: "the worth of going first",
			Share: true, Fair: a.fair(), Edge: true,
			Help: "Seat 1’s share of the games that had a winner, less an equal share, in percentage points."},
		atMoves: {Name: "moves", Group: Choice, Label: "Moves on offer", Subject: "the choice on offer", Unit: "moves",
			Help: "The mean number of legal moves whenever a player has to move."},
		atForced: {Name: "forced", Group: Choice, Label: "Forced moves", Subject: "the share of moves that are forced", Share: true,
			Help: "The share of moves that were the only legal one."},
	}
	for seat := range game.Table(a.Setup.Players).All() {
		figures = append(figures, Figure{
			Name: fmt.Sprintf("seat-%d", seat), Group: Seats, Label: fmt.Sprintf("Seat %d", seat),
			Subject: fmt.Sprintf("seat %d’s share of wins", seat), Share: true, Fair: a.fair(),
			Help: "Each seat’s share of the games that had a winner. Seat 1 plays first and the last seat deals; a shared win is split.",
		})
	}
	for _, end := range a.Setup.Game.Ends {
		figures = append(figures, Figure{
			Name: "end-" + end.Name, Group: Endings, Label: "Ends: " + end.Text, Share: true,
			Subject: fmt.Sprintf("the share of games that end with “%s”", end.Text),
			Help:    fmt.Sprintf("The share of games that end this way (%s).", end.Name),
		})
	}
	for _, m := range a.Setup.Game.Measures {
		figures = append(figures, Figure{
			Name: m.Name, Group: Own, Label: m.Label, Help: m.Help, Subject: cmp.Or(m.Subject, "the number of "+inSentence(m.Label)), Unit: "a game",
		})
	}
	return append(figures, a.botFigures()...)
}

// Measures lists the figures that any study of a game can make its answer from.
func Measures(g *game.Game) []Figure {
	arm := Arm{Setup: game.Setup{Game: g, Players: game.MinPlayers}}
	return slices.DeleteFunc(arm.mainFigures(), func(f Figure) bool {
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

// botFigures are the first bot's edge and then the wins of each kind of bot.
func (a *Arm) botFigures() []Figure {
	if !a.mixed() {
		return nil
	}
	figures := []Figure{{
		Name: figureFirstBot, Group: Bots, Label: "The edge of the first bot", Subject: "the first bot’s edge",
		Share: true, Fair: a.fair(), Edge: true,
		Help: "The first-named bot’s share of the games that had a winner, less an equal share, in percentage points.",
	}}
	for _, name := range distinct(a.Bots) {
		figures = append(figures, Figure{
			Name: "wins-" + name, Group: Bots, Label: "Wins of " + name, Subject: "the share of wins of " + name,
			Share: true, Fair: a.fair(),
			Help: "The share of the games that had a winner which one such bot won, taking each seat in turn.",
		})
	}
	return figures
}

// The figures of drama, in their order.
const (
	atLeadChanges = iota
	atComebacks
	atDecided
)

var dramaFigures = []Figure{
	atLeadChanges: {Name: "lead-changes", Group: Tension, Label: "Changes of lead", Subject: "the number of changes of lead", Unit: "a game",
		Help: "How often a player’s estimated chance of winning passes the leader’s by 15 points or more."},
	atComebacks: {Name: "comebacks", Group: Tension, Label: "Comebacks", Subject: "the share of comebacks", Share: true,
		Help: "The share of outright wins by a player whose estimated chance had fallen below half of an equal share."},
	atDecided: {Name: "decided", Group: Tension, Label: "When it is decided", Subject: "the point at which a game is decided", Share: true,
		Help: "How far through the game the outright winner took the lead for good. Later is tenser."},
}

// plan lists each arm's figures, and matches them with those of the arm it is compared with.
func (s *Study) plan(*node) error {
	for _, arm := range s.Arms {
		arm.figures[mainPart] = arm.mainFigures()
		if grid, ok := arm.Setup.Position().(game.Grid); ok {
			arm.columns, arm.rows = grid.Size()
		}
		if s.Skill.Games != 0 {
			arm.planSkill(s.Skill.Ladder)
		}
		if s.Drama.Games != 0 && searchable(arm.Setup.Game) {
			arm.figures[dramaPart] = dramaFigures
		}
	}
	for _, arm := range s.Arms {
		if arm.Against == nil {
			continue
		}
		for p, figures := range arm.figures {
			for _, f := range figures {
				arm.partners[p] = append(arm.partners[p], slices.IndexFunc(arm.Against.figures[p], f.comparable))
			}
		}
	}
	return nil
}

// comparable refuses shares of wins at tables of different sizes, unless they
// are counted from what is fair at each.
func (f Figure) comparable(other Figure) bool {
	return f.Name == other.Name && (f.Edge || f.Fair == other.Fair)
}

func (f Figure) estimate(r stats.Ratio, level float64) stats.Estimate {
	switch {
	case f.Edge:
		return r.Share(level).Plus(-f.Fair)
	case f.Share:
		return r.Share(level)
	}
	return r.Mean(level)
}

func (f Figure) difference(other Figure, p stats.Pair, level float64) stats.Estimate {
	if f.Share {
		return p.Shares(level).Plus(other.Fair - f.Fair)
	}
	return p.Means(level)
}

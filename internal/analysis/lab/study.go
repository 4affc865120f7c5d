// Package lab runs studies: variants of a game, played by bots over the same
// deals and compared figure by figure.
//
// [Parse] reads a [Study]. A [Run] holds the totals of what has been played of
// it, and can be saved, resumed, and merged with other shards. Its [Results]
// are what package report puts into words and plots.
package lab

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/text"
)

// The limits on a study.
const (
	MaxSource = 64 << 10
	MaxArms   = 64
	MaxGames  = 1_000_000_000
)

// defaultCap is the most games that are played in search of a precision.
const defaultCap = 1_000_000

// A Study is a question and the games that are to answer it.
type Study struct {
	// Source is the file that it was read from.
	Source         string
	Question, Note string
	Seed           uint64
	// Games is how many each arm plays, or with a Precision the most.
	Games int
	Arms  []*Arm
	// Measures names the figures of which the answer is made, the foremost first.
	Measures []string
	// Precision holds the margins at which to stop, by figure.
	Precision map[string]float64
	Skill     Skill
	Drama     Drama

	// affordable is the number of games of each part that is left to the lab.
	affordable [parts]int
}

// Skill is the sample of games in which each bot of a ladder meets the one below.
type Skill struct {
	Games  int
	Ladder []string
}

// Drama is the sample of games that a search watches, with so many simulations a turn.
type Drama struct{ Games, Search int }

// An Arm is one variant.
type Arm struct {
	// Name joins Variant, the name of its [[arm]], and Point, its place in the
	// [sweep]. One of those may be empty.
	Name, Variant, Point string
	Setup                game.Setup
	// Bots has one name for each player.
	Bots []string
	// Against is the arm with which this one is compared, or nil.
	Against *Arm

	index int
	rungs [parts][]rung
	// The size of the table, in a game that has cells.
	columns, rows int
	figures       [parts][]Figure
	// partners holds, for each figure, its place among those of Against, or -1.
	partners [parts][]int
}

var studyKeys = []string{"question", "note", "games", "seed", "measures", "precision", "skill", "drama", "arm", "sweep"}

// Parse reads a study of some of the given games, from a file that package text
// has decoded. A mistake is reported with its line.
func Parse(source string, games *library.Library) (*Study, error) {
	if len(source) > MaxSource {
		return nil, errors.New("the study is larger than the limit of 64 KiB")
	}
	root, err := parseTree(source)
	if err != nil {
		return nil, err
	}
	s := &Study{
		Source: source, Seed: 1, Games: auto,
		Skill: Skill{Games: auto, Ladder: []string{"random", "easy", "medium"}},
		Drama: Drama{Games: auto, Search: 200},
	}
	if root.get("precision") != nil {
		s.Games = defaultCap
	}
	if err := s.readArms(root, games); err != nil {
		return nil, err
	}
	for _, read := range []func(*node) error{s.readHead, s.readSkill, s.readDrama, s.plan, s.readMeasures, s.readPrecision, s.size} {
		if err := read(root); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Study) readHead(root *node) error {
	if seed := root.get("seed"); seed != nil {
		var err error
		if s.Seed, err = strconv.ParseUint(seed.text, 10, 64); err != nil {
			return seed.errorf("seed must be a whole number, 0 or more")
		}
	}
	err := cmp.Or(
		root.readText("question", 200, &s.Question),
		root.readText("note", 2000, &s.Note),
		root.readInt("games", 2, MaxGames, &s.Games),
	)
	s.Question = cmp.Or(s.Question, "How does "+s.Arms[0].Setup.Game.Title+" play?")
	return err
}

func (s *Study) readSkill(root *node) error {
	skill := root.get("skill")
	if skill == nil {
		return nil
	}
	if err := cmp.Or(skill.sample("games", "ladder"), skill.readInt("games", 0, MaxGames, &s.Skill.Games)); err != nil {
		return err
	}
	ladder := skill.get("ladder")
	if ladder == nil {
		return nil
	}
	for _, arm := range s.Arms {
		var err error
		if s.Skill.Ladder, err = readBots(ladder, arm.Setup.Game); err != nil {
			return err
		}
	}
	if len(distinct(s.Skill.Ladder)) < len(s.Skill.Ladder) {
		return ladder.errorf("the ladder names a bot twice")
	}
	return nil
}

func (s *Study) readDrama(root *node) error {
	drama := root.get("drama")
	if drama == nil {
		return nil
	}
	return cmp.Or(
		drama.sample("games", "search"),
		drama.readInt("games", 0, MaxGames, &s.Drama.Games),
		drama.readInt("search", 10, 1_000_000, &s.Drama.Search),
	)
}

// sample checks the section of skill or drama.
func (n *node) sample(known ...string) error {
	if n.shape != table {
		return n.errorf("%[1]s is a section, headed [%[1]s]: to leave it out, write %[1]s.games = 0", n.name())
	}
	return n.only(known...)
}

func (s *Study) readMeasures(root *node) error {
	measures := root.get("measures")
	if measures == nil {
		s.Measures = []string{figureTurns, figureFirstSeat, figureStalls}
		if slices.ContainsFunc(s.Arms, (*Arm).mixed) {
			s.Measures = slices.Insert(s.Measures, 0, figureFirstBot)
		}
		return nil
	}
	names, err := measures.words()
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return measures.errorf("measures is empty: name a figure, such as %q", figureTurns)
	}
	for _, name := range names {
		f, err := s.figure(measures, name, mainPart, ladderPart, searchPart, dramaPart)
		if err != nil {
			return err
		}
		s.Measures = distinct(append(s.Measures, f.Name))
	}
	return nil
}

func (s *Study) readPrecision(root *node) error {
	precision := root.get("precision")
	if precision == nil {
		return nil
	}
	if precision.shape != table || len(precision.children) == 0 {
		return precision.errorf("precision gives the margin wanted for a figure: precision = { turns = 0.2 }")
	}
	s.Precision = map[string]float64{}
	for _, goal := range precision.children {
		f, err := s.figure(goal, goal.key, mainPart)
		if err != nil {
			return err
		}
		margin, err := strconv.ParseFloat(goal.text, 64)
		if err != nil || !(margin > 0) || math.IsInf(margin, 0) {
			return goal.errorf("the precision of %s must be a number above 0, such as 0.5", f.Name)
		}
		if f.Share {
			margin /= 100 // It is written in percentage points.
		}
		s.Precision[f.Name] = margin
	}
	return nil
}

// figure finds a figure that some arm measures in one of the given parts.
func (s *Study) figure(at *node, name string, in ...part) (Figure, error) {
	var known []string
	for _, arm := range s.Arms {
		for _, p := range in {
			for _, f := range arm.figures[p] {
				if f.Name == (&node{key: name}).name() {
					return f, nil
				}
				known = append(known, f.Name)
			}
		}
	}
	return Figure{}, at.errorf("this study has no figure %.30q to use here: %s", name, text.Suggest(name, distinct(known)))
}

// distinct drops repeats and keeps the order.
func distinct(words []string) []string {
	var kept []string
	seen := map[string]bool{}
	for _, word := range words {
		if !seen[word] {
			kept, seen[word] = append(kept, word), true
		}
	}
	return kept
}

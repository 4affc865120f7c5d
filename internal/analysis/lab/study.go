// Package lab runs studies: variants of a game, played by bots over the same
// deals and compared measure by measure.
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
	"github.com/baize-cards/baize/internal/settings"
	"github.com/baize-cards/baize/internal/text"
)

// The limits on a study.
const (
	MaxSource   = 64 << 10
	MaxVariants = 64
	MaxGames    = 1_000_000_000
)

// defaultCap is the most games that are played in search of a precision.
const defaultCap = 1_000_000

// A Study is a question and the games that are to answer it.
type Study struct {
	// Source is the file that it was read from.
	Source         string
	Question, Note string
	Seed           uint64
	// Games is how many each variant plays, or with a Precision the most.
	Games    int
	Variants []*Variant
	// Measures names those of which the answer is made, the foremost first.
	Measures []string
	// Precision holds the margins at which to stop, by measure.
	Precision map[string]float64
	Skill     Skill
	Drama     Drama

	// affordable is the number of games of each part that is left to the lab.
	affordable [parts]int
	// lenient lets a setting that is given twice take its later value.
	lenient bool
}

// Skill is the sample of games in which each bot of a ladder meets the one below.
type Skill struct {
	Games  int
	Ladder []string
}

// Drama is the sample of games that a search watches, with so many simulations a turn.
type Drama struct{ Games, Search int }

// A Variant is one way of playing that a study tries.
type Variant struct {
	// Name joins Section, the name of its [[variant]], and Point, its place in the
	// [sweep]. One of those may be empty.
	Name, Section, Point string
	Setup                game.Setup
	// Bots has one name for each player.
	Bots []string
	// Against is the variant with which this one is compared, or nil.
	Against *Variant

	index int
	// scored is set if its games end with a score for each seat.
	scored bool
	rungs  [parts][]rung
	// The size of the table, in a game that has cells.
	columns, rows int
	measures      [parts][]Measure
	// partners holds, for each measure, its place among those of Against, or -1.
	partners [parts][]int
}

var studyKeys = []string{"question", "note", "games", "seed", "measures", "precision", "skill", "drama", "variant", "sweep"}

// spellings has the other name of [[variant]], which studies may use for good.
var spellings = map[string]string{"arm": "variant"}

// Parse reads a study of some of the given games, from a file that package text
// has decoded. A mistake is reported with its line.
func Parse(source string, games *library.Library) (*Study, error) {
	return parseAs(settings.Format{Noun: "study", Spellings: spellings}, source, games)
}

// parseKept reads the study of saved results. Its games have been played, so what is
// doubtful in it means what it meant to them.
func parseKept(source string, games *library.Library) (*Study, error) {
	return parseAs(settings.Format{Noun: "study", Spellings: spellings, Lenient: true}, source, games)
}

func parseAs(format settings.Format, source string, games *library.Library) (*Study, error) {
	if len(source) > MaxSource {
		return nil, errors.New("the study is larger than the limit of 64 KiB")
	}
	root, err := format.Parse(source)
	if err != nil {
		return nil, err
	}
	s := &Study{
		Source: source, lenient: format.Lenient, Seed: 1, Games: auto,
		Skill: Skill{Games: auto, Ladder: []string{"random", "easy", "medium"}},
		Drama: Drama{Games: auto, Search: 200},
	}
	if root.Get("precision") != nil {
		s.Games = defaultCap
	}
	if err := s.readVariants(root, games); err != nil {
		return nil, err
	}
	for _, read := range []func(*settings.Value) error{s.readHead, s.readSkill, s.readDrama, s.plan, s.readMeasures, s.readPrecision, s.size} {
		if err := read(root); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Study) readHead(root *settings.Value) error {
	if seed := root.Get("seed"); seed != nil {
		var err error
		if s.Seed, err = strconv.ParseUint(seed.Text, 10, 64); err != nil {
			return seed.Errorf("seed must be a whole number, 0 or more")
		}
	}
	err := cmp.Or(
		root.ReadText("question", 200, &s.Question),
		root.ReadText("note", 2000, &s.Note),
		root.ReadInt("games", 2, MaxGames, &s.Games),
	)
	s.Question = cmp.Or(s.Question, "How does "+s.Variants[0].Setup.Game.Title+" play?")
	return err
}

func (s *Study) readSkill(root *settings.Value) error {
	skill := root.Get("skill")
	if skill == nil {
		return nil
	}
	if err := cmp.Or(checkSample(skill, "games", "ladder"), skill.ReadInt("games", 0, MaxGames, &s.Skill.Games)); err != nil {
		return err
	}
	ladder := skill.Get("ladder")
	if ladder == nil {
		return nil
	}
	for _, variant := range s.Variants {
		var err error
		if s.Skill.Ladder, err = readBots(ladder, variant.Setup.Game); err != nil {
			return err
		}
	}
	if len(distinct(s.Skill.Ladder)) < len(s.Skill.Ladder) {
		return ladder.Errorf("the ladder names a bot twice")
	}
	return nil
}

func (s *Study) readDrama(root *settings.Value) error {
	drama := root.Get("drama")
	if drama == nil {
		return nil
	}
	return cmp.Or(
		checkSample(drama, "games", "search"),
		drama.ReadInt("games", 0, MaxGames, &s.Drama.Games),
		drama.ReadInt("search", 10, 1_000_000, &s.Drama.Search),
	)
}

// checkSample checks the section of skill or drama.
func checkSample(n *settings.Value, known ...string) error {
	if n.Kind != settings.Table {
		return n.Errorf("%[1]s is a section, headed [%[1]s]: to leave it out, write %[1]s.games = 0", n.Name())
	}
	return n.Only(known...)
}

func (s *Study) readMeasures(root *settings.Value) error {
	measures := root.Get("measures")
	if measures == nil {
		s.Measures = slices.DeleteFunc([]string{measureFirstBot, measureWon, measureTurns, measureFirstSeat, measureStalls}, func(name string) bool {
			return !s.hasMeasure(mainPart, func(m Measure) bool { return m.Name == name })
		})
		return nil
	}
	names, err := wordsOf(measures)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return measures.Errorf("measures is empty: name a measure, such as %q", measureTurns)
	}
	for _, name := range names {
		f, err := s.measure(measures, name, mainPart, ladderPart, searchPart, dramaPart)
		if err != nil {
			return err
		}
		s.Measures = distinct(append(s.Measures, f.Name))
	}
	return nil
}

func (s *Study) readPrecision(root *settings.Value) error {
	precision := root.Get("precision")
	if precision == nil {
		return nil
	}
	if precision.Kind != settings.Table || len(precision.Children) == 0 {
		return precision.Errorf("precision gives the margin wanted for a measure: precision = { turns = 0.2 }")
	}
	s.Precision = map[string]float64{}
	for _, goal := range precision.Children {
		f, err := s.measure(goal, goal.Key, mainPart)
		if err != nil {
			return err
		}
		margin, err := strconv.ParseFloat(goal.Text, 64)
		if err != nil || !(margin > 0) || math.IsInf(margin, 0) {
			return goal.Errorf("the precision of %s must be a number above 0, such as 0.5", f.Name)
		}
		if f.Share {
			margin /= 100 // It is written in percentage points.
		}
		s.Precision[f.Name] = margin
	}
	return nil
}

// measure finds a measure that some variant has in one of the given parts.
func (s *Study) measure(at *settings.Value, name string, in ...part) (Measure, error) {
	var known []string
	for _, variant := range s.Variants {
		for _, p := range in {
			for _, f := range variant.measures[p] {
				if f.Name == settings.Fold(name) {
					return f, nil
				}
				known = append(known, f.Name)
			}
		}
	}
	return Measure{}, at.Errorf("this study has no measure %.30q to use here: %s", name, text.Suggest(name, distinct(known)))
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

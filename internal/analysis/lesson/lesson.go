// Package lesson takes a learner through a game's Lesson, by the real rules.
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/say"
)

// The two seats of every lesson.
const (
	Learner game.Seat = 1
	tutor   game.Seat = 2
)

// A Sitting is one learner's way through a lesson. Between calls, the learner
// is to move or has won.
type Sitting struct {
	session *game.Session
	// script is the lines still to be played.
	script []line
	watch  func(*game.Session, game.Log)
}

// A line is the first words of a move, and the step that asks for it.
type line struct {
	words string
	step  int
}

// Begin deals a game's lesson and makes the tutor's first moves. watch sees the
// game after the deal and after each move, with its events.
func Begin(g *game.Game, watch func(*game.Session, game.Log)) (*Sitting, error) {
	setup, err := g.Setup(game.MinPlayers, g.Lesson.Options)
	if err != nil {
		return nil, err
	}
	if g.Lesson.TutorBegins {
		setup.Dealer = Learner
	}
	deal, err := dealOf(g)
	if err != nil {
		return nil, err
	}
	session, log := game.NewSession(setup, deal)
	s := &Sitting{session: session, watch: watch}
	for step, declared := range g.Lesson.Steps {
		for _, words := range declared.Moves {
			s.script = append(s.script, line{words, step})
		}
	}
	if s.Hint() == 0 {
		return nil, fmt.Errorf("the lesson of %s cannot be played to a win", g.Title)
	}
	watch(session, log)
	s.tutorPlays()
	return s, nil
}

// Step returns the index of the step that the learner is at: past the last, once they have won.
func (s *Sitting) Step() int {
	if len(s.script) == 0 {
		return len(s.game().Lesson.Steps)
	}
	return s.script[0].step
}

// Legal returns all the learner's moves that the rules allow.
func (s *Sitting) Legal() []string { return s.session.Legal(Learner) }

// Hint returns a move with which the lesson goes on, or no move once it is over.
// Of several, it prefers one with a card that the step names.
func (s *Sitting) Hint() game.Move {
	p := s.session.Position()
	for _, m := range p.Moves(nil) {
		if s.isNamed(m) && s.leadsOn(p, m, s.script) {
			return m
		}
	}
	return s.find(p, s.script)
}

func (s *Sitting) isNamed(m game.Move) bool {
	if len(s.script) == 0 || m.Seat() != Learner {
		return false
	}
	text := string(s.game().Lesson.Steps[s.Step()].Text)
	return slices.ContainsFunc(strings.Fields(s.game().FormatMove(m)), func(word string) bool {
		return strings.Contains(text, "["+word+"]")
	})
}

// Play makes the learner's move and the tutor's answer. It refuses, with a
// game.Message, a move that is illegal or that leaves the lesson.
func (s *Sitting) Play(m game.Move) error {
	if err := s.session.Explain(m); err != nil {
		return err
	}
	if !s.leadsOn(s.session.Position(), m, s.script) {
		return s.nudge(m)
	}
	s.play(m)
	s.tutorPlays()
	return nil
}

func (s *Sitting) game() *game.Game { return s.session.Setup().Game }

func (s *Sitting) play(m game.Move) {
	log, _ := s.session.Play(m) // leadsOn has found it legal.
	s.script = s.script[1:]
	s.watch(s.session, log)
}

func (s *Sitting) tutorPlays() {
	for m := s.Hint(); m.Seat() == tutor; m = s.Hint() {
		s.play(m)
	}
}

// find returns the first move from which the script can be played to the learner's win.
func (s *Sitting) find(p game.Position, script []line) game.Move {
	for _, m := range p.Moves(nil) {
		if s.leadsOn(p, m, script) {
			return m
		}
	}
	return 0
}

func (s *Sitting) leadsOn(p game.Position, m game.Move, script []line) bool {
	if len(script) == 0 || !strings.HasPrefix(s.game().FormatLine(m)+" ", script[0].words+" ") {
		return false
	}
	next := p.Copy(nil)
	next.Play(m, stacked(nil))
	if len(script) == 1 {
		return next.Result().Winners == game.SeatsOf(Learner)
	}
	return s.find(next, script[1:]) != 0
}

// nudge answers a legal move that leaves the lesson. A call is judged by the
// rules only once it is made, so it is made on a copy, to hear their verdict.
func (s *Sitting) nudge(m game.Move) game.Message {
	// Translators: the {advice} in a lesson. The light bulb is the button that shows a hint.
	var advice any = say.New("lesson.follow", "Follow the light bulb.")
	if nudge := s.game().Lesson.Steps[s.Step()].Nudge; nudge != "" {
		advice = nudge
	}
	if !m.Interrupts() {
		return say.New("lesson.elsewhere", "That is allowed, but this lesson goes another way. {advice}", advice)
	}
	if s.Hint().Interrupts() {
		advice = say.New("lesson.again", "Try again.")
	}
	var log game.Log
	s.session.Position().Copy(nil).Tell(m, stacked(nil), &log)
	// Translators: two whole sentences, one after the other.
	return say.New("lesson.verdict", "{verdict} {advice}", log.For(Learner)[0].Message(), advice)
}

// stacked is a shuffle that brings its cards to the top, and moves no others.
type stacked []game.Card

func (top stacked) Shuffle(cards []game.Card) {
	place := func(c game.Card) uint { return uint(slices.Index(top, c)) } // Absent cards come last.
	slices.SortStableFunc(cards, func(a, b game.Card) int { return cmp.Compare(place(a), place(b)) })
}

func dealOf(g *game.Game) (stacked, error) {
	first, second := strings.Fields(g.Lesson.Learner), strings.Fields(g.Lesson.Tutor)
	if len(first) != len(second) {
		return nil, errors.New("the two hands of a lesson must be equally long")
	}
	if g.Lesson.TutorBegins {
		first, second = second, first
	}
	var names []string
	for i := range first {
		names = append(names, first[i], second[i])
	}
	var top stacked
	for _, name := range append(names, strings.Fields(g.Lesson.Stock)...) {
		c, err := g.Deck.Parse(name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(top, c) {
			return nil, fmt.Errorf("the lesson deals %s twice", name)
		}
		top = append(top, c)
	}
	return top, nil
}

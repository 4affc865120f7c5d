// Package speech translates the words that a game declares: its title, options,
// ends, rules and lesson.
package speech

import (
	"slices"
	"sync"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/languages"
)

// AroundWritten has the words in a written game's declaration that are not its author's.
var AroundWritten = &game.Game{
	Options:  []game.Option{{Name: game.TurnLimit.Name, Label: game.TurnLimit.Label, Help: "Stop the game, with no winner, after this many moves."}},
	Ends:     []game.End{game.OutOfTurns, game.Faulted},
	Rulebook: []game.Passage{{Heading: "Rules"}},
}

// A Role is what some words are in a game.
type Role struct {
	// Note says so for translators.
	Note string
	// Term is set if messages have them as an argument too.
	Term bool
}

type use struct {
	english string
	role    Role
}

var ours = sync.OnceValue(func() map[use]bool {
	uses := map[use]bool{}
	Translate(AroundWritten, func(english string, role Role) string {
		uses[use{english, role}] = true
		return english
	})
	return uses
})

// In returns a copy of a game whose words are in a language. It is for showing, not for playing.
func In(l *languages.Language, g *game.Game) *game.Game {
	if l == languages.English {
		return g
	}
	translated := Translate(g, func(english string, role Role) string {
		if g.Text != "" && !ours()[use{english, role}] {
			return english
		}
		return languages.Prose(l, english)
	})
	if g.BriefMessages != nil {
		translated.BriefUnder = func(o game.Options) (lines []string) {
			for _, m := range g.BriefMessages(o) {
				lines = append(lines, l.Say(m))
			}
			return lines
		}
		defaults := game.Options{}
		for _, o := range g.Options {
			defaults[o.Name] = o.Default
		}
		translated.Brief = translated.BriefUnder(defaults)
	}
	return translated
}

// Title returns a game's title in a language. That of a written game is its author's.
func Title(l *languages.Language, g *game.Game) string {
	if g.Text != "" {
		return g.Title
	}
	return languages.Prose(l, g.Title)
}

// Translate returns a copy of a game with each of its words, but for its brief, passed through a function.
func Translate(original *game.Game, translate func(english string, role Role) string) *game.Game {
	words := func(s *string, note string) { *s = translate(*s, Role{Note: note}) }
	term := func(s *string, note string) { *s = translate(*s, Role{Note: note, Term: true}) }
	phrase := func(p *game.Phrase, note string) { words((*string)(p), note) }
	g := *original
	term(&g.Title, "its title")
	words(&g.Summary, "its summary")
	words(&g.Credit, "who made it")
	each(&g.Options, func(o *game.Option) {
		words(&o.Label, "the label of the option "+o.Name)
		words(&o.Help, "what the option "+o.Name+" does")
		term(&o.Format, "what to type for the option "+o.Name+"; notation and option words stay as they are")
		each(&o.Choices, func(c *game.Choice) { words(&c.Label, "the choice “"+c.Value+"” of the option "+o.Name) })
	})
	each(&g.Ends, func(e *game.End) { term(&e.Text, "why it ended, as in “Ann won: no cards left.”") })
	each(&g.Rulebook, func(p *game.Passage) {
		words(&p.Heading, "a heading in its rules")
		phrase(&p.Text, "a paragraph of its rules")
	})
	if g.Lesson != nil {
		lesson := *g.Lesson
		g.Lesson = &lesson
		phrase(&lesson.Aim, "the start of its lesson")
		each(&lesson.Figures, func(f *game.Figure) { phrase(&f.Caption, "the caption of some cards in its lesson") })
		each(&lesson.Steps, func(s *game.LessonStep) {
			words(&s.Title, "the title of a step in its lesson")
			phrase(&s.Text, "a step in its lesson")
			phrase(&s.Nudge, "advice after a move that leaves its lesson")
		})
		phrase(&lesson.Farewell, "the end of its lesson")
	}
	return &g
}

// each changes a copy of a slice.
func each[T any](items *[]T, change func(*T)) {
	*items = slices.Clone(*items)
	for i := range *items {
		change(&(*items)[i])
	}
}

package play

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

var (
	blankLine   = regexp.MustCompile(`\n\s*\n`)
	sentenceEnd = regexp.MustCompile(`[.!?] |[。！？]`)
)

// describe declares the game by the contract.
func (r *Rules) describe(name, source string, options []game.Option) *game.Game {
	t, limit := r.Tree, game.TurnLimit
	if t.TurnLimit > 0 {
		limit.Default = strconv.Itoa(t.TurnLimit)
	}
	limit.Help = "Stop the game, with no winner, after this many moves."
	g := &game.Game{
		Name: name, Title: t.Title, Credit: t.By, Text: source, Deck: t.Deck.Deck, Players: t.Players,
		Options: append(options, limit), Ends: t.Ends,
		New: func(s game.Setup) (game.Position, error) {
			p, err := r.New(s, Fast)
			if err != nil {
				return nil, err
			}
			return p, nil
		},
	}
	if t.Teams != nil {
		g.Teams = func(players int) int { return t.Teams[players] }
	}
	for _, paragraph := range blankLine.Split(t.Doc, -1) {
		if words := machine.Plain(strings.Join(strings.Fields(paragraph), " ")); words != "" {
			g.Brief, g.Rulebook = append(g.Brief, string(words)), append(g.Rulebook, game.Passage{Heading: "Rules", Text: words})
		}
	}
	if g.Brief != nil {
		if g.Summary = g.Brief[0]; sentenceEnd.MatchString(g.Summary) {
			g.Summary = strings.TrimSpace(g.Summary[:sentenceEnd.FindStringIndex(g.Summary)[1]])
		}
		const longest = 300
		if letters := []rune(g.Summary); len(letters) > longest {
			g.Summary = string(letters[:longest]) + "…"
		}
	}
	for _, measure := range t.Measures {
		g.Measures, g.Meter = append(g.Measures, measure.Measure), func(game.Setup) game.Meter { return meter{} }
	}
	for i, v := range t.Verbs {
		verb := game.Verb{Kind: game.Kind(i + 1), Name: v.Name}
		for _, part := range v.Parts() {
			verb.Args = append(verb.Args, r.notation(part))
		}
		g.Verbs = append(g.Verbs, verb)
	}
	return g
}

// notation says how one part of an option is written.
func (r *Rules) notation(t *types.Type) game.Arg {
	switch t.Kind {
	case types.Card:
		return game.CardArg("CARD", r.Tree.Deck.Deck)
	case types.List:
		return game.GroupArg("CARD", r.Tree.Deck.Deck)
	case types.Player:
		return numberArg("SEAT", 1, game.MaxPlayers)
	case types.Word:
		arg := game.WordArg("WORD", r.Tree.Words.Plain...)
		parse := arg.Parse
		// The game's words also hold those that are never options, so they are not listed.
		arg.Optional, arg.Parse = false, func(word string) (int, error) {
			n, err := parse(word)
			if _, near := text.Nearest(word, r.Tree.Words.Plain); err != nil && !near {
				return 0, say.Error("written.not-word", "{word} is not a word of this game", say.Quoted(word, 20))
			}
			return n, err
		}
		return arg
	case types.Place:
		return r.placeArg()
	}
	return numberArg("NUMBER", 0, game.MaxArg)
}

func numberArg(name string, least, most int) game.Arg {
	return game.Arg{Name: name, Format: strconv.Itoa, Parse: func(word string) (int, error) {
		n, err := strconv.Atoi(word)
		if err != nil || n < least || n > most {
			return 0, wording.OutOfRange(name, least, most, word)
		}
		return n, nil
	}}
}

func (r *Rules) placeArg() game.Arg {
	var families []*tree.Place
	var examples []string
	for _, step := range r.Tree.Top {
		if family, ok := step.(*tree.Place); ok {
			families, examples = append(families, family), append(examples, family.NameOf(family.Code))
		}
	}
	return game.Arg{
		Name: "PLACE",
		Format: func(code int) string {
			if i := slices.IndexFunc(families, func(f *tree.Place) bool { return code < f.End }); i >= 0 {
				return families[i].NameOf(code)
			}
			return "nowhere"
		},
		Parse: func(word string) (int, error) {
			for _, family := range families {
				if code, ok := family.CodeOf(word); ok {
					return code, nil
				}
			}
			return 0, say.Error("written.not-place", "{word} is not a place of this game: they are written like {examples}", say.Quoted(word, 30), say.And(examples[:min(len(examples), 8)]...))
		},
	}
}

package messages

import (
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/say/po"
	"github.com/baize-cards/baize/internal/speech"
	"github.com/baize-cards/baize/languages"
)

// fromGames lists the words that games declare. It finds them by translating each game, as the routes do.
func fromGames() (entries []po.Entry) {
	add := func(english string, role speech.Role, of, folder string) {
		context := languages.ProseContext
		if role.Term {
			context = languages.TermContext
		}
		if english != "" {
			entries = append(entries, po.Entry{Context: context, ID: english, Notes: []string{of + ": " + role.Note + "."}, Files: []string{folder}})
		}
	}
	for _, g := range library.BuiltIn() {
		if g.Text == "" {
			speech.Translate(g, func(english string, role speech.Role) string {
				add(english, role, g.Title, "game/"+strings.ReplaceAll(g.Name, "-", ""))
				return english
			})
		}
	}
	speech.Translate(speech.AroundWritten, func(english string, role speech.Role) string {
		add(english, role, "Any written game", "game/written")
		return english
	})
	return entries
}

// fromThemes lists the names of the themes that come with Baize, and of the colours by which players call in Focus!.
func fromThemes() (entries []po.Entry) {
	add := func(english, note string) {
		entries = append(entries, po.Entry{Context: languages.ProseContext, ID: english, Notes: []string{note}, Files: []string{"internal/cards/art/theme"}})
	}
	for _, t := range append(theme.All(), theme.Standards()...) {
		if add(t.Name, "The name of a look for a deck."); t.Deck == theme.NoGame {
			for _, look := range t.Harmonies {
				add(look.Name, "A colour that players call out in Focus!, so keep it short.")
			}
		}
	}
	return entries
}

package messages

import (
	"fmt"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/say/po"
	"github.com/baize-cards/baize/internal/speech"
	"github.com/baize-cards/baize/languages"
)

// fromGames lists the words that games declare. It finds them by translating each game, as the routes do.
func fromGames() (entries []po.Entry) {
	// A term is looked up by the client as well as by the server.
	term := func(english, note, folder string) {
		for _, context := range []string{languages.ProseContext, ""} {
			entries = append(entries, po.Entry{Context: context, ID: english, Notes: []string{note}, Files: []string{folder}})
		}
	}
	collect := func(g *game.Game, folder string) {
		speech.Translate(g, func(english, role string) string {
			if english != "" {
				entries = append(entries, po.Entry{
					Context: languages.ProseContext, ID: english, Notes: []string{fmt.Sprintf("%s: %s.", g.Title, role)}, Files: []string{folder},
				})
			}
			return english
		})
	}
	for _, g := range library.BuiltIn() {
		folder := "game/" + strings.ReplaceAll(g.Name, "-", "")
		term(g.Title, "The title of a game.", folder)
		collect(g, folder)
		for _, end := range g.Ends {
			if end.Text != "" {
				term(end.Text, endNote, folder)
			}
		}
	}
	for _, english := range speech.AroundWritten {
		term(english, "Said of any written game: an option, a heading, or why it ended.", "game/written")
	}
	return entries
}

const endNote = "Why a game ended. It follows a colon, as in “Ann won: no cards left.”"

package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/text"
)

// A teller puts a game into words on a terminal or a pipe.
type teller struct {
	out      io.Writer
	coloured bool
	// theme is nil unless cards are shown in colour.
	theme *theme.Theme
	deck  game.Deck
	about game.About
}

// newTeller writes to out, which ends up at screen.
func newTeller(out, screen io.Writer) *teller {
	return &teller{out: out, coloured: isTerminal(screen) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// introduce begins a game, and names only the options that are not the defaults.
func (t *teller) introduce(setup game.Setup, about game.About) {
	t.deck, t.about = setup.Game.Deck, about
	if t.coloured {
		t.theme = art.ThemeOf(setup.Game)
	}
	heading := fmt.Sprintf("%s for %d", setup.Game.Title, setup.Players)
	for _, o := range setup.Game.Options {
		if value := setup.Options[o.Name]; value != o.Default {
			heading += fmt.Sprintf(", %s=%s", o.Name, value)
		}
	}
	for _, line := range []string{about.Title, about.Date, about.Note, heading} {
		if line != "" {
			fmt.Fprintln(t.out, printable(line))
		}
	}
	for team := range game.Table(setup.Teams()).All() {
		if side := setup.Side(team); side.Len() > 1 {
			t.say(game.Say("%s played as a team.", side.Phrase()))
		}
	}
	t.say(game.Say("{%d} dealt.", setup.Dealer))
}

func (t *teller) tell(events []game.Event) {
	for _, e := range events {
		if e.Text != "" {
			t.say(e.Text)
		}
	}
}

// rules tells the rules that are in force.
func (t *teller) rules(setup game.Setup) {
	heading := ""
	for _, passage := range setup.Rulebook() {
		if passage.Heading != heading {
			heading = passage.Heading
			fmt.Fprintf(t.out, "\n%s\n", printable(heading))
		}
		if passage.Ruling {
			passage.Text += " (Our ruling.)"
		}
		t.say("  " + passage.Text)
	}
}

func (t *teller) score(match game.Match) {
	t.say(game.Say("Score: %s.", game.BySeat(match.Scores())))
	if winners := match.Winners(); winners != 0 {
		t.say(game.Say("%s won the match.", winners.Phrase()))
	}
}

func (t *teller) say(p game.Phrase) { fmt.Fprintln(t.out, t.render(p)) }

func (t *teller) render(p game.Phrase) string {
	// A written game's phrases are its author's text.
	return game.Phrase(printable(string(p))).Render(func(s game.Seat) string { return printable(t.about.Name(s)) }, t.card)
}

// move writes a move's notation with its cards in colour.
func (t *teller) move(notation string) string {
	words := strings.Fields(notation)
	for i, word := range words {
		words[i] = t.card(word)
	}
	return strings.Join(words, " ")
}

func (t *teller) card(word string) string {
	if c, err := t.deck.Parse(word); t.theme != nil && err == nil && t.deck.Format(c) == word {
		return art.New(t.theme).Tinted(word)
	}
	return word
}

// printable keeps people's text from steering the terminal.
func printable(s string) string {
	return text.Plain(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s))
}

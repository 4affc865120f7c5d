package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/guide"
	"github.com/baize-cards/baize/internal/text"
	"github.com/baize-cards/baize/languages"
)

type cardsCmd struct {
	Cards   []string `arg:"" sep:"none" help:"Cards of one deck, such as LN1 HT3 MS LM/ DB, or Di/Co Sigil."`
	Hand    int      `placeholder:"N" help:"The size of hand for the chances. Default: 7, or 6 for Nockwood, or all the cards if they are more."`
	Decks   int      `placeholder:"N" help:"How many decks are shuffled together, 1 to 4. Default: as many as the twins need."`
	JSON    bool     `help:"Print the answer as JSON."`
	Out     string   `short:"o" placeholder:"FILE" help:"Also draw the cards, in the order given, to a .svg or .png file."`
	Theme   string   `placeholder:"THEME" help:"Draw with this theme file, or built-in theme."`
	Printed bool     `help:"Draw the cards as they are printed, with the Matrix."`
}

func (cardsCmd) Help() string {
	return `Example:

  baize cards LN1 MN1 HN1
  baize cards LF4 LM/ MS --hand 5 --out scale.png`
}

func (c cardsCmd) Run(s Streams) error {
	cards, err := guide.Read(strings.Join(c.Cards, " "))
	if err != nil {
		return err
	}
	naming, err := cards.Name(languages.English, c.Hand, c.Decks)
	if err != nil {
		return usageError{err}
	}
	if c.Decks != 0 && c.Decks < naming.Decks {
		return usagef("those cards need at least %d decks, not %d", naming.Decks, c.Decks)
	}
	if c.Out != "" {
		if err := c.draw(cards); err != nil {
			return err
		}
		defer fmt.Fprintf(s.Err, "Wrote %s.\n", c.Out)
	} else if c.Theme != "" || c.Printed {
		return usagef("--theme and --printed are for a drawing: add --out FILE")
	}
	if c.JSON {
		return printJSON(s.Out, naming)
	}
	return printNaming(s.Out, naming)
}

func (c cardsCmd) draw(cards guide.Hand) error {
	design, err := theme.Load(cmp.Or(c.Theme, theme.Default(cards.Deck()).ID))
	if err != nil {
		return err
	}
	picture, err := cards.Draw(design, c.Printed)
	if err != nil {
		return err
	}
	var file []byte
	switch strings.ToLower(filepath.Ext(c.Out)) {
	case ".svg":
		file = picture.SVG()
	case ".png":
		if file, err = picture.PNG(); err != nil {
			return err
		}
	default:
		return usagef("cannot tell how to draw %q: end its name with .svg or .png", c.Out)
	}
	return os.WriteFile(c.Out, file, 0o666)
}

func printNaming(w io.Writer, n guide.Naming) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	words := func(cards []string) string { return strings.Join(cards, " ") }
	if len(n.Cards) == 1 {
		all, err := guide.Cards(languages.English, n.Deck)
		if err != nil {
			return err
		}
		facts := all[slices.IndexFunc(all, func(f guide.Facts) bool { return f.Card == n.Cards[0] })]
		fmt.Fprintf(table, "%s: %s\n%s\n", facts.Card, facts.Name, facts.About)
	} else {
		fmt.Fprintf(table, "%s: %s\n", words(n.Cards), cmp.Or(strings.Join(n.Names, ", "), "no name covers them all"))
	}
	for i, part := range n.Within {
		if i == 0 {
			fmt.Fprintln(table, "\nAmong them")
		}
		fmt.Fprintf(table, "  %s\t%s\n", part.Names[0], words(part.Cards))
	}
	for i, part := range n.OneMore {
		if i == 0 {
			fmt.Fprintln(table, "\nWith one more card")
		}
		fmt.Fprintf(table, "  %s\t%s + %s\n", part.Names[0], words(part.Cards), text.List(part.Add, "or"))
	}
	fmt.Fprintf(table, "\nChance in a hand of %d from %s\n", n.Hand, text.Count(n.Decks, "deck"))
	for _, chance := range n.Chances {
		fmt.Fprintf(table, "  %s\t%s\t%s of %s hands\n", chance.Of, chance.Words, chance.Ways, chance.Hands)
	}
	return table.Flush()
}

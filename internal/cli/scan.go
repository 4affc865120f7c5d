package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/scan"
	"github.com/baize-cards/baize/internal/cards/scan/photo"
	"github.com/baize-cards/baize/internal/text"
)

type scanCmd struct {
	Photo string `arg:"" help:"A JPEG, PNG or WebP picture, or - for standard input."`
	JSON  bool   `help:"Print JSON, with each card's corners and rotation."`
}

var scanLimits = photo.Limits{Megabytes: 64, Megapixels: 110}

func (scanCmd) Help() string {
	return `Reads decks printed from Baize, not the designers' own edition. Spread the cards
so that the square code in each one's top right corner shows.

Example:

    baize scan table.jpg --json`
}

func (c scanCmd) Run(s Streams) error {
	in, name := s.In, "standard input"
	if c.Photo != "-" {
		file, err := os.Open(c.Photo)
		if err != nil {
			return err
		}
		defer file.Close()
		in, name = file, c.Photo
	}
	result, err := scanPhoto(in)
	if _, refused := errors.AsType[*photo.Refusal](err); refused {
		return fmt.Errorf("%s: %w", name, err)
	} else if err != nil {
		return err
	}
	if c.JSON {
		return printJSON(s.Out, result)
	}
	return printScan(s.Out, result.Cards)
}

func scanPhoto(in io.Reader) (scan.Result, error) {
	file, err := photo.Read(in, scanLimits)
	if err != nil {
		return scan.Result{}, err
	}
	picture, err := file.Decode()
	if err != nil {
		return scan.Result{}, err
	}
	return scan.Find(picture), nil
}

func printScan(w io.Writer, cards []scan.Card) error {
	if len(cards) == 0 {
		_, err := fmt.Fprintln(w, "No cards found. Baize reads the decks that it prints, not the designers' own edition.\n"+
			"Spread the cards so that each square code shows, move closer, and avoid glare.")
		return err
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, card := range cards {
		at := card.Corners.Centre()
		fmt.Fprintf(table, "%s\t%s\tat %.0f,%.0f\tturned %d°\n", card.Card, card.Name, at[0], at[1], int(math.Round(card.Rotation))%360)
	}
	fmt.Fprintf(table, "%s.\n", text.Count(len(cards), "card"))
	if slices.ContainsFunc(cards, func(c scan.Card) bool { return c.Card == nogame.DoubleBack.String() }) {
		fmt.Fprintln(table, "DB is a card back: the Double Back, or any NoGame card lying face down.")
	}
	return table.Flush()
}

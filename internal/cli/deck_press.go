package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/press"
	"github.com/baize-cards/baize/internal/text"
)

type deckPrintCmd struct {
	Cards   deckFlags `embed:""`
	Out     string    `short:"o" placeholder:"FILE" help:"Where to write the PDF; - is standard output. Default: DECK.pdf."`
	Paper   string    `default:"a4" help:"a4 or letter."`
	OffsetX float64   `placeholder:"MM" help:"Move the backs right, or left if negative: --offset-x=-1.5."`
	OffsetY float64   `placeholder:"MM" help:"Move the backs down, or up if negative."`
	NoBacks bool      `help:"Print the fronts only."`
	NoRules bool      `help:"Leave out the rule cards."`
}

func (deckPrintCmd) Help() string {
	return "Examples:\n\n  baize deck print nogame --paper letter --low-ink\n  baize deck print mine.game"
}

func (c deckPrintCmd) Run(s Streams) error {
	// Only a PDF's name is written to, so that a slip cannot replace a theme.
	if ending := strings.ToLower(filepath.Ext(c.Out)); ending != "" && ending != ".pdf" {
		return usagef(`%q is not a name for a PDF: end it with .pdf, or use "baize deck export" for pictures`, c.Out)
	}
	deck, err := c.Cards.load(s)
	if err != nil {
		return err
	}
	doc, err := press.Print(deck.theme, press.Printing{
		Stock: c.Cards.stock(), Paper: c.Paper, OffsetX: c.OffsetX, OffsetY: c.OffsetY, NoBacks: c.NoBacks, NoRules: c.NoRules,
		Copies: deck.copies,
	})
	if err != nil {
		return usageError{err}
	}
	if c.Out == "-" {
		_, err = s.Out.Write(doc.PDF())
		return err
	}
	name := cmp.Or(c.Out, deck.name+".pdf")
	if err := os.WriteFile(name, doc.PDF(), 0o666); err != nil {
		return err
	}
	sides := "on one side"
	if doc.TwoSided {
		sides = "on both sides, flipped on the short edge"
	}
	fmt.Fprintf(s.Out, "Wrote %s: %s. Print at 100%%, %s.\n", name, text.Count(len(doc.Pages), "page"), sides)
	return nil
}

type deckExportCmd struct {
	Cards  deckFlags `embed:""`
	Out    string    `short:"o" required:"" placeholder:"DIR" help:"The folder to write into; it is made if need be."`
	Format string    `default:"png" help:"png, svg, or tts for Tabletop Simulator's sheet."`
	Bleed  bool      `help:"Add the bleed that print shops ask for: 825 × 1125 px at 300 dpi."`
}

func (deckExportCmd) Help() string {
	return "Example:\n\n  baize deck export nogame --format png --bleed --out cards"
}

func (c deckExportCmd) Run(ctx context.Context, s Streams) error {
	deck, err := c.Cards.load(s)
	if err != nil {
		return err
	}
	files, err := press.Export(deck.theme, press.Exporting{Stock: c.Cards.stock(), Format: c.Format, Bleed: c.Bleed})
	if err != nil {
		return usageError{err}
	}
	if err := writeExport(ctx, s, c.Out, files); err != nil {
		return err
	}
	fmt.Fprintf(s.Out, "Wrote %s to %s.\n", text.Count(len(files), "file"), c.Out)
	if strings.EqualFold(c.Format, "tts") {
		fmt.Fprintf(s.Out, "In Tabletop Simulator, make a custom deck of width %d, height %d and number %d.\n",
			press.SheetColumns, press.SheetRows, len(art.New(deck.theme).Cards()))
	}
	return nil
}

func writeExport(ctx context.Context, s Streams, folder string, files []press.File) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	progress := newProgress(s.Err, len(files), "files")
	defer progress.Close()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range files {
		group.Go(func() error {
			data, err := file.Draw(ctx)
			if err != nil {
				return err
			}
			_ = progress.Add(1) // only a display
			return os.WriteFile(filepath.Join(folder, file.Name), data, 0o666)
		})
	}
	return group.Wait()
}

package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/text"
)

type deckCmd struct {
	Themes deckThemesCmd `cmd:"" help:"List the built-in themes, or write one out to start from."`
	Check  deckCheckCmd  `cmd:"" help:"Check a theme against the designers' rules, and for contrast."`
	Print  deckPrintCmd  `cmd:"" help:"Make a PDF of a deck, to print and cut."`
	Export deckExportCmd `cmd:"" help:"Write a deck as pictures, for a print shop or Tabletop Simulator."`
}

func (deckCmd) Help() string {
	return `Example:

  baize deck themes baize > mine.toml
  baize deck check mine.toml
  baize deck print nogame --theme mine.toml`
}

type deckThemesCmd struct {
	Theme string `arg:"" optional:"" help:"The theme to write out as TOML."`
}

func (deckThemesCmd) Help() string { return "Example:\n\n    baize deck themes monotone > mine.toml" }

func (c deckThemesCmd) Run(s Streams) error {
	if c.Theme == "" {
		table := tabwriter.NewWriter(s.Out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "THEME\tDECK")
		for _, t := range theme.All() {
			fmt.Fprintf(table, "%s\t%s\n", t.ID, t.Deck)
		}
		return table.Flush()
	}
	t, err := theme.Load(c.Theme)
	if err != nil {
		return err
	}
	file, err := t.Spec.Encode()
	if err != nil {
		return err
	}
	_, err = io.WriteString(s.Out, file)
	return err
}

type deckCheckCmd struct {
	Theme string `arg:"" help:"A theme file, or the name of a built-in theme."`
	JSON  bool   `help:"Print the findings as JSON."`
}

func (deckCheckCmd) Help() string {
	return "The exit status is 1 if any check fails. Example:\n\n  baize deck check mine.toml"
}

func (c deckCheckCmd) Run(s Streams) error {
	t, err := theme.Load(c.Theme)
	if err != nil {
		return err
	}
	findings := t.Check()
	failed := failures(findings)
	if c.JSON {
		err = printJSON(s.Out, map[string]any{"name": t.Name, "deck": t.Deck, "ok": failed == 0, "findings": findings})
	} else {
		printFindings(s.Out, findings)
	}
	if failed > 0 {
		return fmt.Errorf("%s fails %s", t.Name, text.Count(failed, "check"))
	}
	return err
}

func failures(findings []theme.Finding) (failed int) {
	for _, f := range findings {
		if !f.OK {
			failed++
		}
	}
	return failed
}

func printFindings(w io.Writer, findings []theme.Finding) {
	for _, f := range findings {
		if f.OK {
			fmt.Fprintf(w, "ok    %s\n      %s\n", f.Check, f.Detail)
		} else {
			fmt.Fprintf(w, "FAIL  %s\n      %s\n      %s\n", f.Check, f.Detail, f.Advice)
		}
	}
}

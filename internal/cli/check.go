package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/text"
)

type checkCmd struct {
	File string `arg:"" help:"A .game file, or a shipped game's name."`
	JSON bool   `help:"Print the answer as JSON, for an editor."`
}

func (checkCmd) Help() string {
	return `Reads the game, then plays it at random for every number of players and across its
options. A mistake gets its line and a likely mend, and makes the status 1.

Example:

    baize check my-game.game`
}

// checked is the answer of the command.
type checked struct {
	OK bool `json:"ok"`
	// Games counts those played.
	Games    int              `json:"games"`
	Errors   []*written.Error `json:"errors"`
	Warnings []*written.Error `json:"warnings"`
	// Record is the game that led to a fault in play.
	Record string `json:"record,omitempty"`
}

func (c checkCmd) Run(ctx context.Context, streams Streams) error {
	var report written.Report
	g, err := openGame(c.File)
	if err == nil {
		report, err = written.Check(ctx, g)
	}
	if mistake, ok := errors.AsType[*written.Error](err); ok {
		report.Mistake = mistake
	} else if err != nil {
		return err
	}
	if c.JSON {
		err = printJSON(streams.Out, answerOf(report))
	} else {
		tellReport(streams, g, report)
	}
	if err == nil && report.Mistake != nil {
		return errTold
	}
	return err
}

func answerOf(report written.Report) checked {
	answer := checked{OK: report.Mistake == nil, Games: report.Games, Errors: []*written.Error{}, Warnings: append([]*written.Error{}, report.Warnings...)}
	if report.Mistake != nil {
		answer.Errors = append(answer.Errors, report.Mistake)
	}
	if report.Record != nil {
		answer.Record = report.Record.String()
	}
	return answer
}

func tellReport(streams Streams, g *game.Game, report written.Report) {
	if report.Mistake != nil {
		fmt.Fprint(streams.Err, report.Mistake.Explain())
	}
	if report.Record != nil {
		tellWayThere(streams.Err, *report.Record)
	}
	for i, warning := range report.Warnings {
		if i > 0 || report.Mistake != nil {
			fmt.Fprintln(streams.Err)
		}
		labelled := *warning
		labelled.Message = "Warning: " + warning.Message
		fmt.Fprint(streams.Err, labelled.Explain())
	}
	if report.Mistake == nil {
		fmt.Fprintf(streams.Out, "%s works: %s for %s had no fault.\n", printable(g.Title), text.Count(report.Games, "random game"), g.DescribePlayers())
	}
}

// tellWayThere gives the last moves before a fault.
func tellWayThere(w io.Writer, record game.Record) {
	const most = 30
	setup, moves := record.Setup, record.Moves
	table := text.Count(setup.Players, "player")
	for _, o := range setup.Game.Options {
		if value := setup.Options[o.Name]; value != o.Default {
			table += fmt.Sprintf(", %s=%s", o.Name, value)
		}
	}
	if len(moves) == 0 {
		fmt.Fprintf(w, "\nThis happened with %s, before the first move.\n", table)
		return
	}
	fmt.Fprintf(w, "\nThis happened with %s, after %s (each is a seat and what it did):\n", table, text.Count(len(moves), "move"))
	var lines []string
	if len(moves) > most {
		lines, moves = []string{"…"}, moves[len(moves)-most:]
	}
	for _, entry := range moves {
		lines = append(lines, setup.Game.FormatLine(entry.Move))
	}
	fmt.Fprintf(w, "    %s\n", strings.Join(lines, "\n    "))
}

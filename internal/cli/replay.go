package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
)

type replayCmd struct {
	File string `arg:"" help:"A .baize record of up to 4 MiB, or - for standard input."`
	Game string `placeholder:"FILE" help:"Replay it under this written game, whatever its header says."`
	JSON bool   `help:"Print each position as a line of JSON."`
}

func (replayCmd) Help() string {
	return "Every move is checked against the rules.\n\nExample:\n\n    baize replay docs/examples/force-majeure.baize"
}

func (c replayCmd) Run(streams Streams) error {
	records, err := c.read(streams.In)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(streams.Out)
	if c.JSON {
		err = printSnapshots(out, records)
	} else {
		err = tellRecords(newTeller(out, streams.Out), records)
	}
	// What came before a faulty line helps to find the fault.
	if flushErr := out.Flush(); err == nil {
		return flushErr
	}
	return fmt.Errorf("%s: %w", c.name(), err)
}

func (c replayCmd) name() string {
	if c.File == "-" {
		return "standard input"
	}
	return c.File
}

func (c replayCmd) read(in io.Reader) ([]game.Record, error) {
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	read := library.Standard.ReadRecords
	if c.Game != "" {
		g, err := openGame(c.Game)
		if err != nil {
			return nil, err
		}
		read = game.Finder(func(_, _ string) (*game.Game, error) { return g, nil }).ReadRecords
	}
	records, err := read(in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.name(), err)
	}
	return records, nil
}

func printSnapshots(out io.Writer, records []game.Record) error {
	encoder := json.NewEncoder(out)
	for _, record := range records {
		session, err := record.Replay(func(s *game.Session, _ game.Log) error { return encoder.Encode(snapshotOf(s)) })
		if err = cmp.Or(err, faultOf(session)); err != nil {
			return err
		}
	}
	return nil
}

// snapshotOf leaves out of a written game's position what its places and scores say better.
func snapshotOf(s *game.Session) any {
	snapshot := s.Snapshot()
	if snapshot.Places == nil {
		return snapshot
	}
	position := map[string]any{"legal": snapshot.Legal, "places": snapshot.Places}
	if r := snapshot.Result; r != nil {
		result := map[string]any{"winners": r.Winners}
		if position["result"] = result; r.Scores.Len() > 0 {
			result["scores"] = r.Scores
		}
	}
	return position
}

func tellRecords(t *teller, records []game.Record) error {
	match := game.Match{Setup: records[0].Setup, Goal: records[0].About.Goal}
	oneMatch := len(records) > 1
	for i, record := range records {
		if i > 0 {
			t.say("")
		}
		t.introduce(record.Setup, record.About)
		session, err := record.Replay(func(_ *game.Session, log game.Log) error {
			t.tell(log.Whole())
			return nil
		})
		if err = cmp.Or(err, faultOf(session)); err != nil {
			return err
		}
		if !session.Result().Over() {
			t.say(game.Say("The record stops here. Next to move: {%d}.", session.Turn()))
		}
		oneMatch = oneMatch && record.Setup.Game == match.Setup.Game && record.Setup.Players == match.Setup.Players
		match.Results = append(match.Results, session.Result())
	}
	if oneMatch {
		t.say("")
		t.score(match)
	}
	return nil
}

// faultOf returns what went wrong in a written game's rules, if anything did.
func faultOf(s *game.Session) error {
	if s != nil {
		if p, ok := s.Position().(game.Faulter); ok {
			return p.Fault()
		}
	}
	return nil
}

package gametest

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

// Conform replays games from another implementation of the rules, and compares
// every position. The file is gzipped JSON lines, each with a "record" and its
// "positions" as game.Snapshot has them.
func (s Suite) Conform(t *testing.T, path string) {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	n := 0
	for lines := json.NewDecoder(unzipped); lines.More(); {
		n++
		var want reference
		if err := lines.Decode(&want); err != nil {
			t.Fatal(err)
		}
		if err := want.compare(s.Game); err != nil {
			t.Fatalf("game %d: %v", n, err)
		}
	}
	if n == 0 {
		t.Fatalf("%s holds no games", path)
	}
	t.Logf("%d games agree", n)
}

type reference struct {
	Record    string
	Positions []game.Snapshot
}

func (want reference) compare(g *game.Game) error {
	records, err := game.ReadRecords(strings.NewReader(want.Record), []*game.Game{g})
	if err != nil {
		return err
	}
	positions := want.Positions
	for _, record := range records {
		_, err := record.Replay(func(s *game.Session, _ game.Log) error {
			if len(positions) == 0 {
				return fmt.Errorf("there are more than %d positions", len(want.Positions))
			}
			if err := same("our position and the reference", s.Snapshot(), positions[0]); err != nil {
				return fmt.Errorf("%w\nafter this record:\n%s", err, s.Record())
			}
			positions = positions[1:]
			return nil
		})
		if err != nil {
			return err
		}
	}
	if len(positions) > 0 {
		return fmt.Errorf("%d positions were never reached", len(positions))
	}
	return nil
}

package written_test

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shipped(name string) *game.Game {
	return must(written.Compile(name, must(os.ReadFile(filepath.Join("../../games", name)))))
}

// The positions come from a separately written implementation of the language.
func TestTheExamplesAgreeWithTheConformanceGames(t *testing.T) {
	file := must(os.Open("testdata/conformance.jsonl.gz"))
	defer file.Close()
	games, positions := map[string]*game.Game{}, 0
	for decoder := json.NewDecoder(must(gzip.NewReader(file))); decoder.More(); {
		var want struct {
			Game, Record string
			Positions    []game.Snapshot
		}
		if err := decoder.Decode(&want); err != nil {
			t.Fatal(err)
		}
		if games[want.Game] == nil {
			games[want.Game] = shipped(want.Game)
		}
		record := must(game.ParseRecords(want.Record, []*game.Game{games[want.Game]}))[0]
		n := 0
		must(record.Replay(func(s *game.Session, _ game.Log) error {
			got := s.Snapshot()
			if got.Hands = nil; got.Result != nil {
				got.Result.End = ""
			}
			if !reflect.DeepEqual(got, want.Positions[n]) {
				t.Fatalf("%s, after %d moves (%v):\n got %v\nwant %v", want.Game, n, s.Position().(game.Faulter).Fault(), got, want.Positions[n])
			}
			n++
			return nil
		}))
		positions += n
	}
	if len(games) != 7 || positions == 0 {
		t.Errorf("only %d games and %d positions were compared", len(games), positions)
	}
	t.Logf("%d positions", positions)
}

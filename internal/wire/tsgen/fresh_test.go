package tsgen_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
	"github.com/baize-cards/baize/internal/wire"
	"github.com/baize-cards/baize/internal/wire/tsgen"
)

var update = flag.Bool("update", false, "rewrite the generated TypeScript")

func TestGeneratedFilesAreFresh(t *testing.T) {
	checkFile(t, "wire.gen.ts", protocol())
	for _, g := range catalog.Games() {
		setup, err := g.Setup(game.MinPlayers, nil)
		if err != nil {
			t.Fatal(err)
		}
		session, _ := game.NewSession(setup, game.NewRand())
		var f tsgen.File
		f.Add(session.View(1))
		checkFile(t, "boards/"+g.Name+"/view.gen.ts", f.String())
	}
}

func protocol() string {
	var f tsgen.File
	for _, body := range []any{wire.Catalog{}, wire.NewTable{}, wire.Created{}, wire.Summaries{}} {
		f.Add(body)
	}
	requests := map[string]any{}
	for tag, request := range wire.Requests() {
		requests[tag] = request
	}
	f.Union("ClientMessage", requests)
	f.Union("ServerMessage", wire.Notices())
	return f.String()
}

func checkFile(t *testing.T, name, want string) {
	t.Helper()
	path := filepath.Join("..", "..", "..", "web", "src", name)
	if *update {
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("web/src/%s is stale: run go generate ./internal/wire", name)
	}
}

package tsgen_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/baize-cards/baize/internal/wire"
	"github.com/baize-cards/baize/internal/wire/tsgen"
)

var update = flag.Bool("update", false, "rewrite the generated TypeScript")

func TestGeneratedFilesAreFresh(t *testing.T) {
	checkFile(t, "wire.gen.ts", protocol())
}

func protocol() string {
	var f tsgen.File
	for _, body := range []any{wire.NewTable{}, wire.Created{}, wire.Summaries{}} {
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

package tsgen

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the generated TypeScript")

// Check fails a test unless the file at path holds these declarations. With
// -update, which go generate passes in the package named, it writes them first.
func (f *File) Check(t *testing.T, path, generator string) {
	t.Helper()
	want := strings.Replace(f.String(), "./internal/online/wire", generator, 1)
	if *update {
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s is stale: run go generate %s", path, generator)
	}
}

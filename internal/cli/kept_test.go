package cli

import (
	"path/filepath"
	"testing"
)

// Each folder of testdata/kept holds the files of one version, and is never edited.
func TestKeptStudiesThemesAndGamesStillOpen(t *testing.T) {
	folders, _ := filepath.Glob("testdata/kept/*")
	if len(folders) == 0 {
		t.Fatal("nothing is kept")
	}
	for _, folder := range folders {
		answer := succeeds(t, "", "lab", "run", filepath.Join(folder, "study.toml"), "--out", t.TempDir(), "--json")
		expectIn(t, answer, "kinder to a crowd", "Five and a Sigil", `"eliminations"`, `"skill-easy"`)
		for _, deck := range []string{"nogame", "nockwood"} {
			expectIn(t, succeeds(t, "", "deck", "check", filepath.Join(folder, "theme-"+deck+".toml")), "ok ")
		}
		games, _ := filepath.Glob(filepath.Join(folder, "*.game"))
		for _, path := range games {
			expectIn(t, succeeds(t, "", "check", path), " works")
		}
	}
}

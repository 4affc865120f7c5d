package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/baize-cards/baize/"

// layers lists the folders from the top. A package imports only from its own
// folder and from lower rows.
var layers = [][]string{
	{"cmd", "docs"},
	{"internal/tools", "internal/example"},
	{"internal/cli"},
	{"internal/server", "web"},
	{"internal/online/table"},
	{"internal/online"},
	{"internal/analysis/playtest"},
	{"internal/analysis/lab", "internal/analysis/bench", "internal/analysis/lesson", "internal/analysis/env"},
	{"internal/analysis/review", "internal/analysis/arena"},
	{"internal/analysis/agent"},
	{"internal/cards/scan"},
	{"internal/cards/guide"},
	{"internal/cards/art"},
	{"internal/library", "internal/referee", "internal/speech"},
	{"bot", "games"},
	{"game"},
	{"internal/observe"},
	{"deck"},
	{"languages"},
	{"internal/settings", "internal/say"},
	{"internal/text"},
}

// mayNameAGame lists who may import one game's package. The scanner's advice and
// the guide's drills are about particular games, and ask their rules rather than repeat them.
var mayNameAGame = []string{"game/catalog", "internal/cards/scan/advice", "internal/cards/guide"}

func layerOf(path string) (row int, folder string) {
	for row, folders := range layers {
		for _, folder := range folders {
			if strings.HasPrefix(path+"/", folder+"/") {
				return row, folder
			}
		}
	}
	return -1, ""
}

func isOneGame(path string) bool {
	name, found := strings.CutPrefix(path, "game/")
	folder, _, _ := strings.Cut(name, "/")
	return found && !slices.Contains([]string{"catalog", "gametest", "internal", "written"}, folder)
}

func TestImportsPointDown(t *testing.T) {
	list, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil || len(list) == 0 {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(list)) {
		paths := strings.Fields(line)
		from := strings.TrimPrefix(paths[0], module)
		row, folder := layerOf(from)
		if row < 0 {
			t.Errorf("%s is in no layer", from)
		}
		for _, path := range paths[1:] {
			to, ours := strings.CutPrefix(path, module)
			if toRow, toFolder := layerOf(to); ours && toRow <= row && toFolder != folder {
				t.Errorf("%s imports %s, which is not below it", from, to)
			}
			if to == "game/catalog" && from != "internal/library" {
				t.Errorf("%s imports the catalog: ask the library", from)
			}
			if ours && isOneGame(to) && !slices.Contains(mayNameAGame, from) {
				t.Errorf("%s imports %s: use the contract in package game", from, to)
			}
		}
	}
}

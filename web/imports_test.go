package web

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// layers lists the parts of src from the top. A file imports only from its own
// part and from lower rows.
var layers = [][]string{
	{"main.tsx"},
	{"app.tsx"},
	{"pages/me"},
	{"pages/home", "pages/table", "pages/free", "pages/lab", "pages/invent", "pages/scan", "pages/studio", "pages/player"},
	{"pages/clubs"},
	{"pages/replay", "pages/history", "pages/learn"},
	{"pages/rules", "pages/guide", "pages/library"},
	{"setup"},
	{"boards"},
	{"glossary"},
	{"cards"},
	{"ui"},
	{"lib"},
	{"api", "assets", "assets.d.ts"},
}

func layerOf(file string) (row int, part string) {
	for row, parts := range layers {
		for _, part := range parts {
			if strings.HasPrefix(file+"/", part+"/") {
				return row, part
			}
		}
	}
	return -1, ""
}

// relativeImport matches imports of every kind: of types, of styles, lazy ones, and exports from another file.
var relativeImport = regexp.MustCompile(`\b(?:from|import)\s*\(?\s*"(\.[^"]*)"`)

// importsOf returns, for each TypeScript file, the files that it imports.
func importsOf(src fs.FS) (map[string][]string, error) {
	imports := map[string][]string{}
	err := fs.WalkDir(src, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".ts", ".tsx"}, path.Ext(file)) {
			return err
		}
		text, err := fs.ReadFile(src, file)
		imports[file] = nil
		for _, found := range relativeImport.FindAllSubmatch(text, -1) {
			imports[file] = append(imports[file], resolve(src, path.Join(path.Dir(file), string(found[1]))))
		}
		return err
	})
	return imports, err
}

func resolve(src fs.FS, name string) string {
	for _, ending := range []string{".ts", ".tsx", "/index.ts", "/index.tsx"} {
		if _, err := fs.Stat(src, path.Clean(name+ending)); err == nil {
			return path.Clean(name + ending)
		}
	}
	return name
}

func faultsOf(t *testing.T, src fs.FS) (faults []string) {
	imports, err := importsOf(src)
	if err != nil || len(imports) == 0 {
		t.Fatalf("no sources were read: %v", err)
	}
	done := map[string]bool{}
	var follow func(trail []string, file string)
	follow = func(trail []string, file string) {
		if start := slices.Index(trail, file); start >= 0 {
			faults = append(faults, "a circle: "+strings.Join(trail[start:], " → ")+" → "+file)
		} else if !done[file] {
			done[file] = true
			for _, next := range imports[file] {
				follow(append(trail, file), next)
			}
		}
	}
	for _, from := range slices.Sorted(maps.Keys(imports)) {
		follow(nil, from)
		row, part := layerOf(from)
		if row < 0 {
			faults = append(faults, from+" is in no layer")
		}
		for _, to := range imports[from] {
			// Outside src are only styles that the server's own pages share.
			shared := strings.HasPrefix(to, "../") && path.Ext(to) == ".css"
			if toRow, toPart := layerOf(to); !shared && toRow <= row && toPart != part {
				faults = append(faults, from+" imports "+to+", which is not below it")
			}
		}
	}
	return faults
}

func TestTheClientsImportsPointDown(t *testing.T) {
	for _, fault := range faultsOf(t, os.DirFS("src")) {
		t.Error(fault)
	}
}

func TestWrongImportsAreFound(t *testing.T) {
	src := fstest.MapFS{}
	for file, text := range map[string]string{
		"lib/up.ts":            "import {\n  Button,\n} from \"../ui\";",
		"ui/index.ts":          `export { Button } from "./button";`,
		"ui/button.tsx":        `import type { Kind } from ".";`,
		"pages/home/index.tsx": `import "../../ui/base.css"; void import("../table");`,
		"pages/table/index.ts": `import { up } from "../../lib/up";`,
		"pages/new/index.ts":   ``,
	} {
		src[file] = &fstest.MapFile{Data: []byte(text)}
	}
	want := []string{
		"a circle: ui/index.ts → ui/button.tsx → ui/index.ts",
		"lib/up.ts imports ui/index.ts, which is not below it",
		"pages/home/index.tsx imports pages/table/index.ts, which is not below it",
		"pages/new/index.ts is in no layer",
	}
	if got := faultsOf(t, src); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

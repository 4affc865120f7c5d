package theme

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/baize-cards/baize/internal/text"
)

// MaxFileSize is the largest theme file, embedded pictures included.
const MaxFileSize = 8 << 20

//go:embed builtin/*.toml
var builtinFiles embed.FS

// builtinIDs names each deck's themes, the default first.
var builtinIDs = map[string][]string{
	NoGame:   {"baize", "monotone", "suits", "colour-blind"},
	Nockwood: {"tavern", "midnight"},
}

func builtinSpec(id string) Spec {
	return must(Decode(string(must(builtinFiles.ReadFile("builtin/" + id + ".toml")))))
}

func defaultSpec(deck string) Spec { return builtinSpec(builtinIDs[deck][0]) }

var builtins = sync.OnceValue(func() (themes []*Theme) {
	for _, id := range slices.Concat(builtinIDs[NoGame], builtinIDs[Nockwood]) {
		t := must(Compile(builtinSpec(id), nil))
		t.ID = id
		themes = append(themes, t)
	}
	return themes
})

func must[T any](value T, err error) T {
	if err != nil {
		panic("theme: a built-in theme is damaged: " + err.Error())
	}
	return value
}

// All lists the themes that come with Baize. They are shared, and must not be changed.
func All() []*Theme { return slices.Clone(builtins()) }

// Builtin lists one deck's themes, the default first.
func Builtin(deck string) []*Theme {
	return slices.DeleteFunc(All(), func(t *Theme) bool { return t.Deck != deck })
}

// Default returns the default theme of NoGame or Nockwood.
func Default(deck string) *Theme { return Builtin(deck)[0] }

// Named returns the built-in theme with the given ID, in any letter case.
func Named(id string) (*Theme, error) {
	var ids []string
	for _, t := range builtins() {
		if t.isCalled(id) {
			return t, nil
		}
		ids = append(ids, t.ID)
	}
	return nil, fmt.Errorf("no theme is called %.60q; %s", id, text.Suggest(id, ids))
}

// Load returns a built-in theme by its ID, or else reads a theme file.
func Load(name string) (*Theme, error) {
	t, unknown := Named(name)
	if unknown == nil {
		return t, nil
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		return nil, unknown
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if t, err = read(file); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return t, nil
}

func read(file *os.File) (*Theme, error) {
	content, err := text.Read(file, MaxFileSize)
	if err != nil {
		return nil, err
	}
	spec, err := Decode(content)
	if err != nil {
		return nil, err
	}
	// A Root also refuses links that lead out of the folder.
	folder, err := os.OpenRoot(filepath.Dir(file.Name()))
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	return Compile(spec, folder.FS())
}

// readBeside reads a file that a theme names. It refuses pipes and devices, which could keep a
// reader waiting for ever.
func readBeside(folder fs.FS, source string, limit int) ([]byte, error) {
	if folder == nil {
		return nil, fmt.Errorf("%.60q is a file, which cannot be read from here; embed it instead", source)
	}
	name := path.Clean(strings.ReplaceAll(source, `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return nil, fmt.Errorf("%.60q is outside the theme's folder; copy it into that folder", source)
	}
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, fmt.Errorf("cannot read %.60q in the theme's folder: %w", name, errors.Unwrap(err))
	}
	if !info.Mode().IsRegular() || info.Size() > int64(limit) {
		return nil, fmt.Errorf("%.60q is not a file of at most %s", name, text.Size(limit))
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(limit)))
}

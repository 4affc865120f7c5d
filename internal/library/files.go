package library

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

// WithFiles returns a library in which a game may also be named by its file, starting from a folder.
func (l *Library) WithFiles(folder string) *Library {
	return &Library{games: l.games, files: &files{folder: folder, opened: map[string]*game.Game{}}}
}

type files struct {
	folder string
	mutex  sync.Mutex
	// opened keeps one file one game, since games are told apart by their address.
	opened map[string]*game.Game
}

// isFileName also knows the name under which Notepad saves a game.
func isFileName(ref string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(ref), ".txt"), Extension)
}

func (f *files) open(path string) (*game.Game, error) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(f.folder, path)
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if g := f.opened[path]; g != nil {
		return g, nil
	}
	g, err := Open(path)
	f.opened[path] = g
	return g, err
}

// Open compiles the game in a file of any name. A mistake in it is a *written.Error.
func Open(path string) (*game.Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source, err := io.ReadAll(io.LimitReader(file, written.MaxSize+1))
	if err != nil {
		return nil, err
	}
	return written.Compile(path, source)
}

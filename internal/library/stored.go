package library

import (
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/sync/singleflight"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/say"
)

// A Shelf keeps the texts of written games for good.
type Shelf interface {
	// Text returns the text of the game with that Ref, or nil.
	Text(ref string) ([]byte, error)
	// Keep stores a game, unless it is there.
	Keep(*game.Game) error
}

// WithShelf returns a library that also finds a shelf's games by their Ref. It
// puts each shipped game that it hands out on the shelf, so that a table keeps its
// version when a later Baize ships another.
func (l *Library) WithShelf(shelf Shelf) *Library {
	return &Library{games: l.games, stored: &stored{shelf: shelf, recent: map[string]*game.Game{}}}
}

// So many of a shelf's games stay compiled, with so many bytes of text: compiled, a text may grow 200-fold.
const recentGames, recentText = 32, 2 * written.MaxSize

// stored may be nil, and then has no games.
type stored struct {
	shelf   Shelf
	kept    sync.Map
	loading singleflight.Group

	mutex  sync.Mutex
	recent map[string]*game.Game
}

func (s *stored) keep(g *game.Game) error {
	if s == nil {
		return nil
	}
	if _, kept := s.kept.Load(g); kept {
		return nil
	}
	err := s.shelf.Keep(g)
	if err == nil {
		s.kept.Store(g, true)
	}
	return err
}

func (s *stored) compiled(ref string) *game.Game {
	if s == nil {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.recent[ref]
}

func (s *stored) find(ref string) (*game.Game, error) {
	if g := s.compiled(ref); g != nil {
		return g, nil
	}
	if s == nil || !utf8.ValidString(ref) || strings.ContainsRune(ref, 0) {
		return nil, noSuchVersion(ref)
	}
	found, err, _ := s.loading.Do(ref, func() (any, error) { return s.load(ref) })
	if err != nil {
		return nil, err
	}
	return found.(*game.Game), nil
}

func noSuchVersion(ref string) error {
	return say.Error("game.no-version", "there is no game {game} here", say.Quoted(ref, 80))
}

func (s *stored) load(ref string) (*game.Game, error) {
	source, err := s.shelf.Text(ref)
	if err != nil {
		return nil, err
	}
	if source == nil {
		return nil, noSuchVersion(ref)
	}
	name, _, _ := strings.Cut(ref, "@")
	g, err := written.Compile(name+Extension, source)
	if err != nil {
		return nil, err
	}
	s.remember(ref, g)
	return g, nil
}

func (s *stored) remember(ref string, g *game.Game) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	count, size := 1, len(g.Text)
	for name, other := range s.recent {
		if count, size = count+1, size+len(other.Text); count > recentGames || size > recentText {
			delete(s.recent, name)
		}
	}
	s.recent[ref] = g
}

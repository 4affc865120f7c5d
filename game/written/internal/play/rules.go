package play

import (
	"cmp"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/check"
	"github.com/baize-cards/baize/game/written/internal/compile"
	"github.com/baize-cards/baize/game/written/internal/judge"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/internal/text"
)

// Rules is one written game: what its positions share. It is safe for concurrent use.
type Rules struct {
	Game *game.Game
	Tree *tree.Game
	// Locate puts a mistake in its file.
	Locate func(*syntax.Error) error

	// slow is set once the game has shown that it belongs in the slow lane.
	slow atomic.Bool

	mutex    sync.Mutex
	programs map[programKey]*machine.Program
	judges   map[*machine.Program]func() *judge.Judge
}

type programKey struct {
	players      int
	dealer       game.Seat
	options      string
	plain, trace bool
}

// The programs that are remembered are so many at most, and of so many bytes unless there is only one.
const keptPrograms, keptBytes = 32, 2 << 20

// NewRules reads and checks a game, and compiles it for its fewest players. An empty name is made from the title.
func NewRules(name, source string, locate func(*syntax.Error) error) (*Rules, *syntax.Error) {
	file, err := syntax.Parse(source)
	if err != nil {
		return nil, err
	}
	checked, err := check.Check(file)
	if err != nil {
		return nil, err
	}
	r := &Rules{Tree: checked, Locate: locate, programs: map[programKey]*machine.Program{}}
	players := checked.Players[0]
	program, options, err := compile.Compile(checked, compile.Setup{Players: players, Dealer: game.Seat(players)})
	if err != nil {
		return nil, err
	}
	r.Game = r.describe(cmp.Or(name, text.Slug(checked.Title), "game"), source, options)
	r.Game.Know, r.Game.Budget = r.know, budget
	r.programs[r.key(compile.Setup{Players: players, Dealer: game.Seat(players)})] = program
	return r, nil
}

func (r *Rules) key(s compile.Setup) programKey {
	var values []string
	for _, o := range r.ownOptions() {
		values = append(values, cmp.Or(s.Options[o.Name], o.Default))
	}
	return programKey{s.Players, s.Dealer, strings.Join(values, " "), s.Plain, s.Trace}
}

// ownOptions leaves out the turn limit, which comes last.
func (r *Rules) ownOptions() []game.Option { return r.Game.Options[:len(r.Game.Options)-1] }

func (r *Rules) program(s compile.Setup) (*machine.Program, *syntax.Error) {
	key := r.key(s)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if p := r.programs[key]; p != nil {
		return p, nil
	}
	p, options, err := compile.Compile(r.Tree, s)
	if err != nil {
		return nil, err
	}
	i := 0
	for _, step := range r.Tree.Top {
		if o, ok := step.(*tree.Option); ok {
			if !reflect.DeepEqual(options[i], r.Game.Options[i]) {
				return nil, compile.OptionsVary(o.Pos)
			}
			i++
		}
	}
	r.remember(key, p)
	return p, nil
}

func (r *Rules) remember(key programKey, p *machine.Program) {
	bytes := p.Bytes()
	for _, other := range r.programs {
		bytes += other.Bytes()
	}
	if len(r.programs) == keptPrograms || bytes > keptBytes {
		clear(r.programs)
		clear(r.judges)
	}
	r.programs[key] = p
}

// A Way is how a position's program is compiled.
type Way uint8

// The ways. See compile.Setup.
const (
	Fast Way = iota
	Plain
	Traced
)

// New returns a position that must be dealt before any other use.
func (r *Rules) New(s game.Setup, way Way) (*Position, error) {
	p, err := r.program(compile.Setup{Players: s.Players, Dealer: s.Dealer, Options: s.Options, Plain: way == Plain, Trace: way == Traced})
	if err != nil {
		return nil, r.Locate(err)
	}
	return &Position{Machine: p.New(s.Options.Int(game.TurnLimit.Name)), Rules: r}, nil
}

// RulesOf returns the rules behind a written game, or nil for a game in Go.
func RulesOf(g *game.Game) *Rules {
	if g.Text == "" {
		return nil
	}
	setup, err := g.Setup(g.PlayerCounts()[0], nil)
	if err != nil {
		return nil
	}
	if p, ok := setup.Position().(*Position); ok {
		return p.Rules
	}
	return nil
}

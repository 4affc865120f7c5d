package written_test

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/play"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/types"
)

var bothWays = []play.Way{play.Fast, play.Plain}

type unshuffled struct{}

func (unshuffled) Shuffle([]game.Card) {}

// shown is a line that hands a value to valuesOf, under a label.
func shown(label, expression string) string {
	return fmt.Sprintf("say(f'@%s{ %s }')", label, expression)
}

// valuesOf plays some moves and then the first legal ones, each in another copy of the
// position. It returns the values that were shown, by label, and any fault.
func valuesOf(setup game.Setup, way play.Way, moves []game.Move, loosely bool) (map[string][]string, error) {
	p, err := play.RulesOf(setup.Game).New(setup, way)
	if err != nil {
		return nil, err
	}
	l := &listener{Position: p, values: map[string][]string{}, loosely: loosely}
	p.Watcher = l
	var spare game.Position
	for p.Deal(unshuffled{}); l.Turn() != game.Nobody; moves = moves[1:] {
		if len(moves) == 0 {
			moves = l.Moves(nil)[:1]
		}
		l.Position, spare = l.Copy(spare).(*play.Position), l.Position
		l.Watcher = l
		l.Play(moves[0], unshuffled{})
	}
	return l.values, l.Fault()
}

// A listener hears what a game says, and writes the values in it as Python would.
type listener struct {
	*play.Position
	values map[string][]string
	// loosely writes True as 1 and a tuple as a list, since the language lets each serve as the other.
	loosely bool
}

func (*listener) Moved(game.Card, int, int, int, bool) {}
func (*listener) Buried(int)                           {}
func (*listener) Turned(int, bool)                     {}
func (*listener) Shuffled(int)                         {}
func (*listener) Shown([]game.Card, int, game.Seats)   {}
func (*listener) Visited(syntax.Pos)                   {}

func (l *listener) Said(text int64, _ game.Seats) {
	items := l.Items(text)
	template := l.Templates[items[0]]
	if label, ok := strings.CutPrefix(template.Parts[0], "@"); ok {
		l.values[label] = append(l.values[label], l.write(items[1], template.Types[0]))
	}
}

func (l *listener) write(v int64, t *types.Type) string {
	switch {
	case v == machine.None:
		return "None"
	case t.Kind == types.Number || t.Kind == types.Bool && l.loosely:
		return strconv.FormatInt(v, 10)
	case t.Kind == types.Word:
		return strconv.Quote(l.Words.Text(v))
	case t.Kind == types.Card:
		return l.Deck.Format(game.Card(v))
	case t.Kind == types.Player:
		return fmt.Sprint("seat", v)
	case t.Kind == types.Team:
		return fmt.Sprint("team", v)
	case t.Kind == types.Place:
		return l.Places[v].Name
	case t.Kind == types.Text:
		return strconv.Quote(string(l.Phrase(v, t)))
	case !t.OnHeap():
		return string(l.Phrase(v, t))
	}
	var items string
	for i, item := range l.Items(v) {
		if t.Kind == types.Dict && i%2 == 1 {
			items += ": "
		} else if i > 0 {
			items += ", "
		}
		items += l.write(item, t.At(i))
	}
	switch {
	case t.Kind == types.Dict:
		return "{" + items + "}"
	case t.Kind == types.Tuple && !l.loosely:
		return "(" + items + ")"
	}
	return "[" + items + "]"
}

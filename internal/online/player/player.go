// Package player keeps players: a name and a mark, shared by several devices.
// There is no e-mail address and no password. A device proves itself by its
// token, and joins a player by a link from another device or by the recovery key.
package player

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/baize-cards/baize/internal/online/crockford"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/text"
)

const idLength = 12

// The reasons for which something is refused.
var (
	ErrUnknown = errors.New("there is no such player")
	ErrName    = errors.New("a name is empty or too long")
	ErrMark    = errors.New("there is no such mark")
)

// A Player is all that anybody may know of one. A deleted player has only an ID.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Mark is a colour and a shape, such as "red-star".
	Mark    string `json:"mark"`
	Deleted bool   `json:"deleted,omitempty"`
}

// Tag is the start of the ID, which tells players of one name apart.
func (p Player) Tag() string { return p.ID[:min(len(p.ID), 4)] }

func (p *Player) fields() []any { return []any{&p.ID, &p.Name, &p.Mark, &p.Deleted} }

// A Colour is the first half of a mark.
type Colour string

// Values lists the colours.
func (Colour) Values() []Colour {
	return []Colour{"red", "orange", "gold", "green", "teal", "blue", "purple", "slate"}
}

// A Shape is the second half of a mark.
type Shape string

// Values lists the shapes.
func (Shape) Values() []Shape {
	return []Shape{"star", "moon", "heart", "diamond", "spade", "club", "crown", "leaf", "bolt", "drop", "ring", "triangle"}
}

func anyMark() string {
	colours, shapes := Colour("").Values(), Shape("").Values()
	return fmt.Sprintf("%s-%s", colours[rand.IntN(len(colours))], shapes[rand.IntN(len(shapes))])
}

func isMark(mark string) bool {
	colour, shape, _ := strings.Cut(mark, "-")
	return slices.Contains(Colour("").Values(), Colour(colour)) && slices.Contains(Shape("").Values(), Shape(shape))
}

func cleanName(typed string) (string, error) {
	name := text.OneLine(typed)
	if name == "" || utf8.RuneCountInString(name) > wire.MaxNameRunes {
		return "", ErrName
	}
	return name, nil
}

// Find returns the player that an ID, as anyone may have typed it, names now:
// for one that has been merged into another, that other.
func Find(ctx context.Context, db store.DB, id string) (Player, error) {
	id, _ = crockford.Parse(id, idLength)
	found, err := FindAll(ctx, db, []string{id})
	if p, ok := found[id]; ok || err != nil {
		return p, err
	}
	return Player{}, ErrUnknown
}

// FindAll is [Find] for many, by the IDs that were asked for. Unknown ones are left out.
func FindAll(ctx context.Context, db store.DB, ids []string) (map[string]Player, error) {
	wanted := map[any]bool{}
	for _, id := range ids {
		if parsed, ok := crockford.Parse(id, idLength); ok && parsed == id {
			wanted[id] = true
		}
	}
	type row struct {
		Player
		asked string
	}
	found := map[string]Player{}
	for some := range slices.Chunk(slices.Collect(maps.Keys(wanted)), 500) {
		places := make([]string, len(some))
		for i := range places {
			places[i] = fmt.Sprintf("$%d", i+1)
		}
		rows, err := store.Rows(ctx, db, func(r *row) []any { return append(r.fields(), &r.asked) }, `
			SELECT p.id, p.name, p.mark, p.deleted, asked.id FROM players asked JOIN players p ON p.id = asked.heir
			WHERE asked.id IN (`+strings.Join(places, ", ")+`)`, some...)
		if err != nil {
			return nil, err
		}
		for _, r := range rows {
			found[r.asked] = r.Player
		}
	}
	return found, nil
}

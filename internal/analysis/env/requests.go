package env

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

// arguments are those of any request about a batch.
type arguments struct {
	Seed     *uint64 `json:"seed"`
	Index    int     `json:"index"`
	Indices  []int   `json:"indices"`
	Finished bool    `json:"finished"`
}

// made is the reply to a request that makes a batch.
type made struct {
	Batch uint32 `json:"batch"`
	Spec  *Spec  `json:"spec,omitempty"`
	Exact []bool `json:"exact,omitempty"`
}

// shown is one game as its choosing seat knows it.
type shown struct {
	Seat  game.Seat `json:"seat"`
	View  game.View `json:"view"`
	Lines []string  `json:"lines"`
	Moves []string  `json:"moves"`
}

// carryOut returns a batch whose arrays are the reply, or else something to send as JSON.
func (s *server) carryOut(ctx context.Context, asked kind, number uint32) (any, error) {
	b := s.batches[number]
	if b != nil && asked == stepKind {
		return b, b.step(ctx, s.crew, s.request)
	}
	name := string(asked[:])
	switch {
	case name == "make":
		return s.make()
	case b == nil:
		return nil, fmt.Errorf("there is no batch %d", number)
	}
	var a arguments
	if err := s.decode(&a); err != nil {
		return nil, err
	}
	switch name {
	case "deal":
		return b, b.reset(ctx, s.crew, a.Seed)
	case "look":
		_, err := b.slotAt(0)
		return b, err
	case "copy":
		clones, err := b.clone(a.Indices)
		return s.keep(clones, made{}), err
	case "fork":
		guesses, exact, err := b.guess(a.Indices, *cmp.Or(a.Seed, new(game.Secure{}.Seed())))
		return s.keep(guesses, made{Exact: exact}), err
	case "show":
		return b.describe(a.Index)
	case "save":
		return b.record(a.Index, a.Finished)
	case "drop":
		delete(s.batches, number)
		return struct{}{}, nil
	}
	return nil, fmt.Errorf("there is no request %q", name)
}

func (s *server) make() (any, error) {
	c := Config{Games: 1, SkipForced: true}
	if err := s.decode(&c); err != nil {
		return nil, err
	}
	g, err := s.find(c.Game)
	if err != nil {
		return nil, err
	}
	r, err := c.rules(g)
	if err != nil {
		return nil, err
	}
	b, err := r.newBatch(c.Games)
	return s.keep(b, made{Spec: new(r.spec())}), err
}

// keep numbers a batch, if there is one.
func (s *server) keep(b *batch, reply made) made {
	if b != nil {
		s.latest++
		s.batches[s.latest], reply.Batch = b, s.latest
	}
	return reply
}

func (b *batch) describe(i int) (any, error) {
	s, err := b.slotAt(i)
	if err != nil {
		return nil, err
	}
	d := shown{Seat: s.seat, View: s.table.Position().View(s.seat), Lines: []string{}, Moves: []string{}}
	for _, line := range d.View.Sketch() {
		d.Lines = append(d.Lines, line.Error())
	}
	// A written game leaves the seat's own hand to whoever shows its lines.
	if v, ok := d.View.(written.View); ok && v.Hand == "hand" {
		d.Lines = append(d.Lines, "Hand: "+strings.Join(b.Setup.Game.Deck.Names(s.table.Position().Hand(s.seat)), " "))
	}
	if !s.result.Over() {
		for _, m := range s.table.Options() {
			d.Moves = append(d.Moves, b.Setup.Game.FormatMove(m))
		}
	}
	return d, nil
}

func (b *batch) record(i int, finished bool) (any, error) {
	s, err := b.slotAt(i)
	if err != nil {
		return nil, err
	}
	record, err := s.record(finished)
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", i, err)
	}
	return map[string]string{"record": record.String()}, nil
}

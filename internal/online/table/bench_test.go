package table

import (
	"strconv"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

type nowhere struct {
	claim
	sent int
}

func (*nowhere) Commit(store.Change) error { return nil }
func (n *nowhere) Send(message []byte)     { n.sent += len(message) }
func (*nowhere) Close()                    {}

// BenchmarkMove is a table's own share of a move with four players, from the
// message's bytes to the updates' bytes: no socket and no database.
func BenchmarkMove(b *testing.B) {
	for _, g := range library.BuiltIn() {
		if g.RealTime != nil {
			continue
		}
		b.Run(g.Name, func(b *testing.B) {
			t, sink := benchTable(b, g)
			random := game.NewRand(1)
			for b.Loop() {
				for t.state.Phase != wire.PhasePlaying {
					t.state.Games, t.state.Matches = 0, nil
					if err := t.deal(t.state.clone()); err != nil {
						b.Fatal(err)
					}
				}
				moves, ply := t.play.Moves(), t.play.ply
				m := moves[random.IntN(len(moves))]
				message := []byte(`{"type":"move","id":"m` + strconv.Itoa(ply) + `","seat":` + strconv.Itoa(int(m.Seat())) +
					`,"game":1,"step":` + strconv.Itoa(t.play.Step()) + `,"move":` + strconv.Quote(g.FormatMove(m)) + `}`)
				request, _ := wire.Decode(message)
				t.room.pingAt = t.now.Add(time.Hour)
				t.read(letter{t.room.guests[m.Seat()-1], request, t.now})
				t.tend()
				if t.play.ply != ply+1 {
					b.Fatalf("%q was refused", message)
				}
			}
			b.ReportMetric(float64(sink.sent)/float64(4*b.N), "B/update")
		})
	}
}

func benchTable(b *testing.B, g *game.Game) (*table, *nowhere) {
	t, sink := newTable(NewRegistry(Config{Library: library.Standard, MaxSpectators: 4}), NewCode()), new(nowhere)
	t.claim, t.state = sink, new(state)
	if err := t.state.configure(library.Standard, wire.Setup{Game: g.Name, Players: 4}); err != nil {
		b.Fatal(err)
	}
	for _, name := range []string{"Ann", "Ben", "Cat", "Dan"} {
		v := &Visit{table: t, peer: sink}
		t.read(letter{from: v, body: &arrival{wire.Hello{Token: tokenOf(name)}, recognition{caller: caller{own: []identity{identity(name)}}}}})
		t.read(letter{from: v, body: &wire.Sit{Name: name}})
	}
	return t, sink
}

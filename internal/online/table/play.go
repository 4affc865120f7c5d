package table

import (
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	// rememberedMoves is how many moves back a repeat is known by its ID. An
	// older one is refused as stale, which is as harmless.
	rememberedMoves = 32
	// interruptionSteps is how late an interruption may be and still count.
	interruptionSteps = 8
)

var errStale = refuse(wire.CodeStale, "The game had moved on before that move arrived.")

// play is one game at the table.
type play struct {
	*game.Session
	ply int
	// ids holds the ID of move n, from 0, at index n%rememberedMoves.
	ids       [rememberedMoves]string
	movedAt   time.Time
	turnBegan time.Time
	turn      turn
	extended  bool // the turn's clock has been restarted
	thinking  *thinking
	calls     *calls // nil unless the game is played in real time
}

// turn tells one turn from the next, even when the same seat has both.
type turn struct {
	seat   game.Seat
	number int
}

func (p *play) currentTurn() turn { return turn{p.Turn(), p.Position().Turns()} }

// begin makes a session, new or replayed, the table's game.
func (t *table) begin(session *game.Session) {
	t.play = &play{Session: session, ply: len(session.Record().Moves), movedAt: t.now, turnBegan: t.now}
	t.play.turn = t.play.currentTurn()
	t.endStandInsForTurn()
	t.beginCalls()
}

// replay plays a record that this process has played or checked before.
func replay(record game.Record, hear func(game.Log)) *game.Session {
	session, err := record.Replay(func(_ *game.Session, log game.Log) error {
		hear(log)
		return nil
	})
	if err != nil {
		panic("a game does not replay: " + err.Error())
	}
	return session
}

// remember takes the IDs of the latest moves, oldest first.
func (p *play) remember(ids []string) {
	for i, id := range ids {
		p.ids[(p.ply-len(ids)+i)%rememberedMoves] = id
	}
}

func (p *play) hasPlayed(seat game.Seat, id string) bool {
	for n := max(p.ply-rememberedMoves, 0); n < p.ply; n++ {
		if p.ids[n%rememberedMoves] == id && p.Record().Moves[n].Move.Seat() == seat {
			return true
		}
	}
	return false
}

// move handles a person's move, which came at the given time.
func (t *table) move(v *Visit, r *wire.Move, at time.Time) error {
	m, err := t.readMove(v, r)
	if err != nil {
		return err
	}
	if r.Game == t.state.Games && t.play.hasPlayed(m.Seat(), r.ID) {
		v.send(wire.Ack{ID: r.ID})
		return nil
	}
	if r.Game != t.state.Games {
		return errStale
	}
	t.resume(v.seats)
	if t.play.calls != nil {
		return t.moveInRealTime(&bid{m, v, r}, at)
	}
	if step := t.play.Step(); r.Step > step || r.Step < step-interruptionSteps*btoi(m.Interrupts()) {
		return errStale
	}
	return t.apply(m, r.ID)
}

func (t *table) readMove(v *Visit, r *wire.Move) (game.Move, error) {
	if r.ID == "" || len(r.ID) > wire.MaxIDBytes || !isPlainWord(r.ID) {
		return 0, refuse(wire.CodeInvalid, "A move needs an ID of 1 to %d ASCII characters, with no spaces.", wire.MaxIDBytes)
	}
	n, err := t.ownSeat(v, r.Seat)
	if err != nil {
		return 0, err
	}
	if t.play == nil {
		return 0, errNoGame
	}
	return t.rules().ParseMove(n, r.Move)
}

// apply is the one way in for every move: it checks, commits and then shows.
// A bot's move has no ID.
func (t *table) apply(m game.Move, id string) error {
	p := t.play
	events, err := p.Play(m)
	if err != nil {
		return err
	}
	record := p.Record()
	entry := moveEntry(t.rules(), record.Moves[p.ply], id)
	change, next := store.Change{Entries: [][]byte{entry}}, t.state
	if result := p.Result(); result.Over() {
		next = next.clone()
		next.finish(result)
		change = next.change(entry)
	}
	if err := t.commit(change); err != nil {
		record.Moves = record.Moves[:p.ply]
		p.Session = replay(record, func(game.Log) {})
		p.turnBegan = t.now // Nobody loses time to the store.
		return err
	}
	t.registry.metrics.moves.Inc()
	t.moved(m, id)
	t.showUpdate(events, m.Seat(), id)
	if next != t.state {
		t.adopt(next)
	}
	return nil
}

func (t *table) moved(m game.Move, id string) {
	p := t.play
	p.ids[p.ply%rememberedMoves] = id
	p.ply++
	p.thinking = nil
	if id != "" {
		t.people[m.Seat()].timeouts = 0
	}
	if !m.Interrupts() || p.calls != nil {
		p.movedAt = t.now
	}
	if now := p.currentTurn(); now != p.turn {
		p.turn, p.turnBegan, p.extended = now, t.now, false
		t.endStandInsForTurn()
	}
	t.movedInRealTime(m)
}

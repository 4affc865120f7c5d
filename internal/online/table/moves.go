package table

import (
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

var errStale = deny(wire.CodeStale, say.New("table.stale", "The game had moved on before that move arrived."))

// move handles a person's move, which came at the given time.
func (t *table) move(v *Visit, r *wire.Move, at time.Time) error {
	m, err := t.readMove(v, r)
	switch {
	case err != nil:
		return err
	case r.Game != t.state.Games:
		return errStale
	case t.play.hasPlayed(m.Seat(), r.ID):
		v.send(wire.Ack{ID: r.ID})
		return nil
	}
	t.clocks.resume(game.SeatsOf(m.Seat()))
	switch {
	case t.race != nil:
		return t.race.take(&bid{m, v, r}, at)
	case t.state.rules.Game.RealTime != nil && m.Interrupts():
		return errClosed
	case t.play.stale(m, r.Step):
		return errStale
	}
	return t.apply(m, r.ID)
}

func (t *table) readMove(v *Visit, r *wire.Move) (game.Move, error) {
	if r.ID == "" || len(r.ID) > wire.MaxIDBytes || !isPlainWord(r.ID) {
		return 0, refuse(wire.CodeInvalid, "A move needs an ID of 1 to %d ASCII characters, with no spaces.", wire.MaxIDBytes)
	}
	n, err := t.state.ownSeat(v.who, r.Seat)
	if err != nil {
		return 0, err
	}
	if t.play == nil {
		return 0, errNoGame
	}
	return t.state.rules.Game.ParseMove(n, r.Move)
}

// apply is the one way in for every move: it checks, commits and then shows.
// A bot's move has no ID.
func (t *table) apply(m game.Move, id string) error {
	if err := t.tellStandIns(); err != nil {
		return err
	}
	p := t.play
	events, err := p.Play(m)
	if err != nil {
		return err
	}
	entry := moveEntry(t.state.rules.Game, p.Record().Moves[p.ply], id)
	change, next := entriesAlone(entry), t.state
	result := p.Result()
	if result.Over() || next.slow() {
		if next = next.clone(); result.Over() {
			next.finish(result, p.byBotsAfter(m, id))
		}
		if next.Phase == wire.PhaseOver {
			next.Finishers = p.finishers(next.allSeats())
		}
		next.stampMove(t.clocks, p, m, id != "")
		change = next.change(entry)
	}
	if err := t.commit(change); err != nil {
		p.takeBack()
		t.clocks.restart() // Nobody loses time to the store.
		return err
	}
	t.registry.metrics.moves.Inc()
	t.moved(m, id)
	t.show().update(events, m.Seat(), id)
	if result.Over() {
		t.adopt(next)
		t.tellEnd()
	}
	t.state = next
	t.askWhoLooks()
	return nil
}

// moved tells each part of a move that has been stored, before it is shown.
func (t *table) moved(m game.Move, id string) {
	s := t.play.follow(m, id)
	t.clocks.moved(m.Seat(), id != "", s)
	if m.Interrupts() {
		t.bots.forget(game.Everyone)
	} else {
		t.bots.forget(s.asked | ^s.due)
	}
	t.race.follow(m)
	if s.due == 0 {
		t.race, t.readiness.endedAt = nil, t.now
	}
}

// receive takes a bot's answer. For a bot that has failed it picks a move by
// the game's rule of thumb, so that play goes on.
func (t *table) receive(th thought) {
	if err := t.bots.receive(th, t.play); err != nil {
		t.registry.metrics.botFailures.Inc()
		t.registry.Log.Warn("a bot failed, and the easy one moved for it", "game", t.state.Setup.Game, "level", th.to.level, "error", err)
	}
}

func (t *table) hint(v *Visit, r *wire.Hint) error {
	n, err := t.state.ownSeat(v.who, r.Seat)
	switch {
	case err != nil:
		return err
	case !t.state.Setup.Settings.Hints:
		return deny(wire.CodeForbidden, say.New("hint.off", "This table does not allow hints."))
	case !t.state.playing():
		return errNoGame
	case t.race != nil:
		return deny(wire.CodeForbidden, say.New("hint.race", "A race has no hints."))
	case !t.play.due.Has(n):
		return game.NotYourTurn(t.play.Turn())
	case v.hinting:
		return deny(wire.CodeLimit, say.New("hint.coming", "A hint is on its way."))
	}
	g, hint := t.state.rules.Game, wire.Hinted{Seat: r.Seat, Game: t.state.Games, Step: t.play.Step()}
	if duty := game.SightOf(t.play.Position(), n).Duty(); duty != 0 {
		hint.Move = g.FormatMove(duty)
		v.send(hint)
		return nil
	}
	v.hinting = true
	t.bots.ask(&thinking{seat: n, level: nearestLevel(g, hintLevel), asker: v, hint: hint}, t.play)
	return nil
}

func (t *table) giveHint(th thought) {
	v, n, hint := th.to.asker, th.to.seat, th.to.hint
	v.hinting = false
	switch {
	case !v.present || !v.seats.Has(n):
	case t.play == nil || hint.Game != t.state.Games || hint.Step != t.play.Step() || !t.play.due.Has(n):
		t.refuse(v, &wire.Hint{}, deny(wire.CodeStale, say.New("hint.stale", "The game moved on before the hint was ready.")))
	case th.err != nil || t.play.Check(th.move) != nil:
		t.refuse(v, &wire.Hint{}, deny(wire.CodeUnavailable, say.New("hint.none", "No hint could be found just now. Try again.")))
	default:
		hint.Move = t.state.rules.Game.FormatMove(th.move)
		v.send(hint)
	}
}

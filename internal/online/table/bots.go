package table

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// botDeadline is how long a table waits for a bot, its time in the queue included.
const botDeadline = time.Second

var pauses = map[wire.Pace]time.Duration{
	wire.PaceSlow: 1600 * time.Millisecond, wire.PaceNormal: 900 * time.Millisecond, wire.PaceFast: 350 * time.Millisecond,
}

// thinking is a question put to a bot, and in time its answer. It lapses with
// the position, so an answer is never played in a later one.
type thinking struct {
	level    string
	deadline time.Time
	move     game.Move
	// asker is who wants a hint; nil if the move is to be played.
	asker *Visit
	hint  wire.Hinted
}

// A thought is a bot's answer, on its way back to the table.
type thought struct {
	to   *thinking
	move game.Move
	err  error
}

// ask has a bot choose for the due seat, away from the table's goroutine.
func (t *table) ask(q *thinking) {
	q.deadline = t.now.Add(botDeadline)
	question := question{q.level, t.play.Record(), t.play.Position().Copy(nil)}
	go func() {
		// The search stops a little early, to leave its answer time to arrive.
		ctx, cancel := context.WithTimeout(context.Background(), botDeadline*8/10)
		defer cancel()
		move, err := t.registry.bots.answer(ctx, question)
		t.post(nil, thought{q, move, err})
	}()
}

func (t *table) receive(th thought) {
	switch q := th.to; {
	case q.asker != nil:
		t.giveHint(q, th)
	case t.play == nil || t.play.thinking != q || q.move != 0:
	case th.err != nil:
		t.replaceBot(q, th.err)
	case !slices.Contains(game.Due(t.play.Moves()), th.move):
		t.replaceBot(q, errors.New("its move is not legal"))
	default:
		q.move = th.move
	}
}

// replaceBot picks a legal move for a bot that has failed, so that play goes on.
func (t *table) replaceBot(q *thinking, why error) {
	t.registry.metrics.botFailures.Inc()
	t.registry.Log.Warn("a bot failed, and a legal move was played for it", "game", t.rules().Name, "level", q.level, "error", why)
	moves := game.Due(t.play.Moves())
	q.move = moves[game.NewRand(botSeed(t.play.Turn(), t.play.Step())).IntN(len(moves))]
}

// tendBots makes one move for a bot if one is due, and reports whether it tried.
func (t *table) tendBots() bool {
	p := t.play
	if duty := t.botDuty(); duty != 0 {
		_ = t.apply(duty, "") // Only the store can refuse, and it is tried again.
		return true
	}
	if !t.automated(p.Turn()) {
		return false
	}
	if p.thinking == nil {
		p.thinking = &thinking{level: t.levelOf(p.Turn())}
		if moves := game.Due(p.Moves()); len(moves) == 1 {
			p.thinking.move = moves[0]
		} else {
			t.ask(p.thinking)
		}
	}
	if p.thinking.move == 0 && t.due(p.thinking.deadline) {
		t.replaceBot(p.thinking, errors.New("it ran out of time"))
	}
	if p.thinking.move == 0 || !t.due(p.movedAt.Add(t.pause())) {
		return false
	}
	_ = t.apply(p.thinking.move, "")
	return true
}

func (t *table) levelOf(n game.Seat) string { return cmp.Or(t.state.seat(n).Bot, standInLevel) }

// botDuty returns an interruption that some bot should make now, or no move.
func (t *table) botDuty() game.Move {
	for n := range t.state.allSeats().All() {
		if !t.automated(n) {
			continue
		}
		if duty := game.SightOf(t.play.Position(), n).Duty(); duty != 0 && t.play.Check(duty) == nil {
			return duty
		}
	}
	return 0
}

// pause is how long the last move stays in view before a bot makes the next.
func (t *table) pause() time.Duration {
	pause := pauses[t.settings().Pace]
	switch p := t.play; {
	case p.ply == 0:
		return pause * 2 // time to look at the deal
	case p.movedAt.After(p.turnBegan):
		return pause * 2 / 3 // the later moves of one turn
	}
	return pause
}

func (t *table) hint(v *Visit, r *wire.Hint) error {
	n, err := t.ownSeat(v, r.Seat)
	switch {
	case err != nil:
		return err
	case !t.settings().Hints:
		return refuse(wire.CodeForbidden, "This table does not allow hints.")
	case t.state.Phase != wire.PhasePlaying:
		return errNoGame
	case t.play.calls != nil:
		return refuse(wire.CodeForbidden, "A race has no hints.")
	case t.play.Turn() != n:
		return game.NotYourTurn(t.play.Turn())
	case v.hinting:
		return refuse(wire.CodeLimit, "A hint is on its way.")
	}
	hint := wire.Hinted{Seat: r.Seat, Game: t.state.Games, Step: t.play.Step()}
	if duty := game.SightOf(t.play.Position(), n).Duty(); duty != 0 {
		hint.Move = t.rules().FormatMove(duty)
		v.send(hint)
		return nil
	}
	v.hinting = true
	t.ask(&thinking{level: hintLevel, asker: v, hint: hint})
	return nil
}

func (t *table) giveHint(q *thinking, th thought) {
	v := q.asker
	v.hinting = false
	switch {
	case !v.present || !v.seats.Has(game.Seat(q.hint.Seat)):
	case t.play == nil || q.hint.Game != t.state.Games || q.hint.Step != t.play.Step():
		t.refuse(v, &wire.Hint{}, refuse(wire.CodeStale, "The game moved on before the hint was ready."))
	case th.err != nil || t.play.Check(th.move) != nil:
		t.refuse(v, &wire.Hint{}, refuse(wire.CodeUnavailable, "No hint could be found just now. Try again."))
	default:
		q.hint.Move = t.rules().FormatMove(th.move)
		v.send(q.hint)
	}
}

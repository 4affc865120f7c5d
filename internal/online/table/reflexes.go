package table

import (
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/referee"
)

// flipPaces scales the time that a bot leaves a card on show. Reaction times
// are never scaled: they are what a level means.
var flipPaces = map[wire.Pace]float64{wire.PaceSlow: 1.4, wire.PaceNormal: 1, wire.PaceFast: 0.6}

// An intent is what a seat's bot means to do about the card on show.
type intent struct {
	formed bool
	call   game.Move
	callAt time.Time
	flipAt time.Time
}

// formIntent has a seat's bot look at the card on show.
func (t *table) formIntent(n game.Seat) intent {
	reflex, err := bot.NewReflex(t.levelOf(n), botSeed(n, t.play.Step()))
	if err != nil {
		panic(err) // Every level that can be seated has reflexes.
	}
	call, after := reflex.React(game.SightOf(t.play.Position(), n))
	pause := time.Duration(float64(reflex.Pause()) * flipPaces[t.settings().Pace])
	// From now, not from the showing: a stand-in may only just have sat down.
	return intent{true, call, t.now.Add(after), t.now.Add(max(pause, after))}
}

// tendReflexes hands the referee the bots' moves whose time has come.
func (t *table) tendReflexes() {
	p, c := t.play, t.play.calls
	for n := range t.state.allSeats().All() {
		i := &c.intents[n]
		if !t.automated(n) {
			*i = intent{}
			continue
		}
		if !i.formed {
			*i = t.formIntent(n)
		}
		if i.call != 0 && t.due(i.callAt) {
			_ = t.call(&bid{move: i.call}, referee.Call{}, i.callAt) // A bot need not be told that it was late.
			i.call = 0
		}
		if n == p.Turn() && c.flip == nil && t.due(i.flipAt) {
			c.flip = &bid{move: game.Due(p.Moves())[0]}
			c.referee.Flip()
		}
	}
}

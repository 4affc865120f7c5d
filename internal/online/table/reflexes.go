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
func (r *race) formIntent(n game.Seat, s *state) intent {
	reflex, err := bot.NewReflex(s.levelOf(n), botSeed(n, r.play.Step()))
	if err != nil {
		panic(err) // Every level that can be seated has reflexes.
	}
	call, after := reflex.React(game.SightOf(r.play.Position(), n))
	pause := time.Duration(float64(reflex.Pause()) * flipPaces[s.Setup.Settings.Pace])
	// From now, not from the showing: a stand-in may only just have sat down.
	return intent{true, call, r.now.Add(after), r.now.Add(max(pause, after))}
}

// tendReflexes hands the referee the bots' moves whose time has come.
func (r *race) tendReflexes(s *state, automated game.Seats) {
	for n := range s.allSeats().All() {
		i := &r.intents[n]
		if !automated.Has(n) {
			*i = intent{}
			continue
		}
		if !i.formed {
			*i = r.formIntent(n, s)
		}
		if i.call != 0 && r.due(i.callAt) {
			_ = r.call(&bid{move: i.call}, referee.Call{}, i.callAt) // A bot need not be told that it was late.
			i.call = 0
		}
		if n == r.play.Turn() && r.flip == nil && r.due(i.flipAt) {
			r.flip = &bid{move: r.play.choices(n)[0]}
			r.referee.Flip()
		}
	}
}

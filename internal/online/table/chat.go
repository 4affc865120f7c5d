package table

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	chatHistory = 50
	chatEvery   = time.Second
	chatBurst   = 8
)

func (t *table) say(v *Visit, r *wire.Say) error {
	said, err := t.speaker(v, r)
	switch {
	case err != nil:
	case r.Reaction == "":
		said.Text, err = cleanText("message", r.Text, wire.MaxChatRunes)
	case slices.Contains(r.Reaction.Values(), r.Reaction):
		said.Reaction = r.Reaction
	default:
		err = refuse(wire.CodeInvalid, "There is no reaction called %.20q.", r.Reaction)
	}
	if err != nil {
		return err
	}
	if v.chat == nil {
		v.chat = rate.NewLimiter(rate.Every(chatEvery), chatBurst)
	}
	if !v.chat.AllowN(t.now, 1) {
		return refuse(wire.CodeLimit, "That is a lot of messages at once. Wait a moment.")
	}
	if said.Text != "" {
		t.said = append(t.said[max(len(t.said)+1-chatHistory, 0):], said)
	}
	t.tellWatchers(said)
	return nil
}

// speaker returns a line with no words yet. A spectator's has seat 0, whatever
// name it gives, so it cannot pass for a player.
func (t *table) speaker(v *Visit, r *wire.Say) (said wire.Said, err error) {
	said = wire.Said{Name: "Spectator", At: t.now.UnixMilli()}
	n := game.Nobody
	switch {
	case !t.mayWatch(v):
		err = refuse(wire.CodeForbidden, "Take a seat first: this table has no spectators.")
	case r.Seat != 0:
		n, err = t.ownSeat(v, r.Seat)
	case v.seats != 0:
		n = v.seats.After(game.Nobody)
	case r.Name != "":
		said.Name, err = cleanName(r.Name)
	}
	if err == nil && n != game.Nobody {
		said.Seat, said.Name = int(n), t.state.seat(n).Name
	}
	return said, err
}

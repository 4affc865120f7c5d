package table

import (
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

const (
	chatHistory = 50
	chatEvery   = time.Second
	chatBurst   = 8
	// galleryVoices is how many people's allowance the spectators have between them.
	galleryVoices = 2
)

// chatLimits says how fast each device may talk, however often it connects. A
// spectator can come back as a new device, so the spectators also share a limit.
type chatLimits struct {
	each    map[identity]*rate.Limiter
	gallery *rate.Limiter
}

func (c *chatLimits) allow(v *Visit, now time.Time) bool {
	if c.each == nil {
		c.each, c.gallery = map[identity]*rate.Limiter{}, rate.NewLimiter(galleryVoices*rate.Every(chatEvery), galleryVoices*chatBurst)
	}
	if c.each[v.who] == nil {
		maps.DeleteFunc(c.each, func(_ identity, l *rate.Limiter) bool { return l.TokensAt(now) >= chatBurst })
		c.each[v.who] = rate.NewLimiter(rate.Every(chatEvery), chatBurst)
	}
	return c.each[v.who].AllowN(now, 1) && (v.seats != 0 || c.gallery.AllowN(now, 1))
}

// say stores a line of chat and passes it on. A reaction is only passed on.
func (t *table) say(v *Visit, r *wire.Say) error {
	said, err := readSaid(t.state, v, r)
	if err != nil {
		return err
	}
	if !t.chat.allow(v, t.now) {
		return deny(wire.CodeLimit, say.New("chat.flood", "That is a lot of messages at once. Wait a moment."))
	}
	if said.At = t.now.UnixMilli(); said.Text != "" {
		next := t.state.clone()
		next.Chat = append(next.Chat[max(len(next.Chat)+1-chatHistory, 0):], said)
		if err := t.commit(next.change()); err != nil {
			return err
		}
		t.state = next
	}
	t.announce(said)
	return nil
}

func readSaid(s *state, v *Visit, r *wire.Say) (wire.Said, error) {
	said, err := speaker(s, v, r)
	switch {
	case err != nil:
	case r.Reaction == "":
		said.Text, err = cleanText("message", r.Text, wire.MaxChatRunes)
	case slices.Contains(r.Reaction.Values(), r.Reaction):
		said.Reaction = r.Reaction
	default:
		err = refuse(wire.CodeInvalid, "There is no reaction called %.20q.", r.Reaction)
	}
	return said, err
}

// speaker returns a line with no words yet. A spectator's has seat 0, whatever
// name it gives, so it cannot pass for a player.
func speaker(s *state, v *Visit, r *wire.Say) (said wire.Said, err error) {
	said.Name = "Spectator"
	n := game.Nobody
	switch {
	case !s.mayWatch(v):
		err = deny(wire.CodeForbidden, say.New("chat.no-seat", "Take a seat first: this table has no spectators."))
	case r.Seat != 0:
		n, err = s.ownSeat(v.who, r.Seat)
	case v.seats != 0:
		n = v.seats.After(game.Nobody)
	case r.Name != "":
		said.Name, err = cleanName(r.Name)
	}
	if err == nil && n != game.Nobody {
		said.Seat, said.Name = int(n), s.seat(n).Name
	}
	return said, err
}

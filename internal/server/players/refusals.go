package players

import (
	"errors"
	"net/http"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

var (
	errNoToken = api.Refusal(http.StatusUnauthorized, say.New("player.no-token", "This device has no token, or has been signed out. Reload the page."))
	errHidden  = api.Refusal(http.StatusForbidden, say.New("player.hidden", "This player keeps their games to themselves."))
	errNotYou  = api.Refusal(http.StatusForbidden, say.New("player.not-you", "This device belongs to another player. Reload the page."))
)

var refusals = map[error]error{
	player.ErrSignedOut: errNoToken,
	player.ErrName:      api.Refusal(http.StatusBadRequest, say.New("player.name", "A name has 1 to {n} characters.", wire.MaxNameRunes)),
	player.ErrMark:      api.Refusal(http.StatusBadRequest, say.New("player.mark", "There is no such mark.")),
	player.ErrNoDevice:  api.Refusal(http.StatusNotFound, say.New("player.no-device", "That is not one of your devices. It may have been signed out already.")),
	player.ErrCrowded:   api.Refusal(http.StatusConflict, say.New("player.crowded", "A player may have {n} devices. Sign one out first.", player.MostDevices)),
	player.ErrOwnPlayer: api.Refusal(http.StatusConflict, say.New("player.own", "This device has a player of its own. Agree to merge the two, or sign it out first.")),
	player.ErrMerged:    api.Refusal(http.StatusConflict, say.New("player.merged", "No more players can be merged into this one. Sign this device out first.")),
	player.ErrNoLink:    api.Refusal(http.StatusGone, say.New("player.no-link", "This link does not work any more. Make a new one.")),
	player.ErrDigits:    api.Refusal(http.StatusForbidden, say.New("player.digits", "Those are not the digits that the new device shows.")),
	player.ErrNotAKey:   api.Refusal(http.StatusBadRequest, say.New("player.not-a-key", "A recovery key has 24 letters and digits, in six groups of four.")),
	player.ErrWrongKey:  api.Refusal(http.StatusForbidden, say.New("player.wrong-key", "No player has that key. Check it for a slip; only the newest key works.")),
}

// explain puts package player's refusals into words for people.
func explain(err error) error {
	for cause, refusal := range refusals {
		if errors.Is(err, cause) {
			return refusal
		}
	}
	return err
}

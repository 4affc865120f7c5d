package players

import (
	"context"
	"errors"
	"net/http"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/server/api"
)

// Devices lists a player's.
type Devices struct {
	Devices []player.Device `json:"devices"`
}

// An Approval has the digits that the new device shows.
type Approval struct {
	Digits string `json:"digits"`
}

// A RecoveryKey is given once.
type RecoveryKey struct {
	Key string `json:"key"`
}

// A JoinRequest presents a link's key, or a recovery key.
type JoinRequest struct {
	Key string `json:"key"`
	// Join asks to join. Without it, the answer only says whose key it is.
	Join bool `json:"join,omitempty"`
	// Merge is the ID of the caller's own player, if it has one, which is merged into the other.
	Merge string `json:"merge,omitempty"`
}

func (rt *routes) devices(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	devices, err := rt.env.Players.Devices(r.Context(), c)
	return answer(w, Devices{devices}, err)
}

func (rt *routes) signOut(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	return done(w, rt.env.Players.SignOut(r.Context(), c.Player.ID, r.PathValue("id")))
}

func (rt *routes) newLink(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	link, err := rt.env.Players.NewLink(r.Context(), c)
	return answer(w, link, err)
}

func (rt *routes) link(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	link, err := rt.env.Players.Link(r.Context(), c.Player.ID)
	return answer(w, link, err)
}

func (rt *routes) approve(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	var approval Approval
	if err := api.ReadJSON(w, r, maxBodyBytes, &approval); err != nil {
		return err
	}
	return done(w, rt.env.Players.Approve(r.Context(), c.Player.ID, approval.Digits))
}

func (rt *routes) cancelLink(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	return done(w, rt.env.Players.CancelLink(r.Context(), c.Player.ID))
}

func (rt *routes) newRecoveryKey(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	key, err := rt.env.Players.NewRecoveryKey(r.Context(), c.Player.ID)
	return answer(w, RecoveryKey{key}, err)
}

func (rt *routes) join(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	return rt.present(w, r, c, rt.env.Players.PeekAtLink, rt.env.Players.JoinByLink)
}

func (rt *routes) recover(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	return rt.present(w, r, c, rt.env.Players.PeekAtRecoveryKey, rt.env.Players.Recover)
}

// present answers a JoinRequest in one of two ways.
func (rt *routes) present(w http.ResponseWriter, r *http.Request, c player.Caller,
	peek func(context.Context, player.Caller, string) (player.Joining, error),
	join func(context.Context, player.Newcomer, string) (player.Joining, error),
) error {
	var request JoinRequest
	if err := api.ReadJSON(w, r, maxBodyBytes, &request); err != nil {
		return err
	}
	err := rt.wrongKeys.Check(r)
	if err != nil {
		return err
	}
	var joining player.Joining
	if request.Join {
		joining, err = join(r.Context(), player.Newcomer{Token: c.Token, UserAgent: r.UserAgent(), Merge: request.Merge}, request.Key)
	} else {
		joining, err = peek(r.Context(), c, request.Key)
	}
	if errors.Is(err, player.ErrNoLink) || errors.Is(err, player.ErrWrongKey) {
		_ = rt.wrongKeys.Allow(r)
	}
	return answer(w, joining, err)
}

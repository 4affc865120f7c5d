package players

import (
	"net/http"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/server/api"
)

// Me is who the caller is. It is empty for someone who is no player.
type Me struct {
	Player  *player.Player  `json:"player,omitempty"`
	Account *player.Account `json:"account,omitempty"`
}

// A NewPlayer is all that it takes to become one.
type NewPlayer struct {
	Name string `json:"name"`
}

// A Deletion names the player that is meant, so that a page which is out of date deletes no other.
type Deletion struct {
	ID string `json:"id"`
}

func (rt *routes) me(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	if c.Player.ID == "" {
		return answer(w, Me{}, nil)
	}
	account, err := rt.env.Players.Account(r.Context(), c.Player.ID)
	return answer(w, Me{&c.Player, &account}, err)
}

func (rt *routes) become(w http.ResponseWriter, r *http.Request, c player.Caller) (err error) {
	var request NewPlayer
	if err := api.ReadJSON(w, r, maxBodyBytes, &request); err != nil {
		return err
	}
	if c.Player.ID == "" {
		if err := rt.newPlayers.Allow(r); err != nil {
			return err
		}
		if c.Player, err = rt.env.Players.Make(r.Context(), c.Token, request.Name, r.UserAgent()); err != nil {
			return err
		}
	}
	return rt.me(w, r, c)
}

func (rt *routes) edit(w http.ResponseWriter, r *http.Request, c player.Caller) (err error) {
	var edit player.Edit
	if err := api.ReadJSON(w, r, maxBodyBytes, &edit); err != nil {
		return err
	}
	if err := rt.env.Players.Edit(r.Context(), c.Player.ID, edit); err != nil {
		return err
	}
	if c.Player, err = player.Find(r.Context(), rt.env.Store, c.Player.ID); err != nil {
		return err
	}
	return rt.me(w, r, c)
}

func (rt *routes) delete(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	var request Deletion
	if err := api.ReadJSON(w, r, maxBodyBytes, &request); err != nil {
		return err
	}
	if request.ID != c.Player.ID {
		return errNotYou
	}
	// A table that was joined a moment ago would otherwise be listed after the rest is erased.
	if err := rt.env.Lists.Flush(r.Context()); err != nil {
		return err
	}
	return done(w, rt.env.Players.Delete(r.Context(), c.Player.ID))
}

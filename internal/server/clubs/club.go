package clubs

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

// longestWait is short of the time after which proxies hang up.
const longestWait = 25 * time.Second

func (rt *routes) list(c call) (any, error) {
	yours, err := rt.clubs.Of(c.Context(), c.player)
	if err != nil {
		return nil, err
	}
	public, next, err := partOf(c, func(from int) ([]club.Club, error) { return rt.clubs.Public(c.Context(), c.player, from) })
	return ClubList{append([]club.Club{}, yours...), public, next}, err
}

func (rt *routes) found(c call) (any, error) {
	var profile club.Profile
	if err := c.read(&profile); err != nil {
		return nil, err
	}
	if err := rt.founded.Allow(c.Request); err != nil {
		return nil, err
	}
	id, err := rt.clubs.Found(c.Context(), c.player, profile)
	return Made{id}, err
}

func (rt *routes) invited(c call) (any, error) {
	return rt.clubs.Invited(c.Context(), c.PathValue("invitation"), c.player)
}

func (rt *routes) accept(c call) (_ any, err error) {
	if c.club, err = rt.clubs.Invited(c.Context(), c.PathValue("invitation"), c.player); err != nil {
		return nil, err
	}
	return rt.join(c)
}

func (rt *routes) join(c call) (any, error) {
	return nil, rt.clubs.Join(c.Context(), c.club.ID, c.player)
}

func (rt *routes) memberships(c call) (any, error) {
	p, err := player.Find(c.Context(), rt.env.Store, c.PathValue("player"))
	if err != nil {
		return nil, err
	}
	clubs, err := rt.clubs.Memberships(c.Context(), p.ID, c.player)
	return MembershipList{append([]club.Membership{}, clubs...)}, err
}

func (rt *routes) page(c call) (_ any, err error) {
	page := ClubPage{Club: c.club}
	if c.club.Role == club.Organiser {
		if page.Invitation, err = rt.clubs.Invitation(c.Context(), c.club.ID); err != nil {
			return nil, err
		}
	}
	if page.Seasons, err = rt.clubs.Seasons(c.Context(), c.club.ID); err != nil {
		return nil, err
	}
	games, err := rt.clubs.Games(c.Context(), c.club.ID)
	if err != nil {
		return nil, err
	}
	page.Games = append([]club.Game{}, games...)
	page.Entries, err = rt.clubs.Entries(c.Context(), c.club.ID, c.player)
	return page, err
}

func (rt *routes) await(c call) (any, error) {
	after, err := c.number("after")
	if err != nil {
		return nil, err
	}
	wait, cancel := context.WithTimeout(rt.running, longestWait)
	defer cancel()
	return rt.clubs.Await(c.Context(), c.club.ID, c.player, int64(after), wait.Done())
}

func (rt *routes) describe(c call) (any, error) {
	var profile club.Profile
	if err := c.read(&profile); err != nil {
		return nil, err
	}
	return nil, rt.clubs.Describe(c.Context(), c.club.ID, profile)
}

func (rt *routes) delete(c call) (any, error) { return nil, rt.clubs.Delete(c.Context(), c.club.ID) }

func (rt *routes) renew(c call) (any, error) {
	return nil, rt.clubs.RenewInvitation(c.Context(), c.club.ID)
}

func (rt *routes) members(c call) (any, error) {
	members, next, err := partOf(c, func(from int) ([]club.Member, error) {
		return rt.clubs.Members(c.Context(), c.club.ID, c.club.Role == club.Organiser, from)
	})
	return MemberList{members, next}, err
}

func (rt *routes) setRole(c call) (any, error) {
	var body struct {
		Role club.Role `json:"role"`
	}
	if err := c.read(&body); err != nil {
		return nil, err
	}
	if !slices.Contains(body.Role.Values(), body.Role) {
		return nil, api.Refuse(http.StatusBadRequest, say.New("club.no-role", "Give “{field}” as one of these: {choices}.", "role", "organiser, member, barred"))
	}
	return nil, rt.clubs.SetRole(c.Context(), c.club.ID, c.PathValue("player"), body.Role)
}

func (rt *routes) leave(c call) (any, error) {
	return nil, rt.clubs.SetRole(c.Context(), c.club.ID, c.PathValue("player"), "")
}

// offered finds a game that the server has, and has not hidden.
func (rt *routes) offered(name string) (*game.Game, error) {
	g, err := rt.env.Library.Find(name)
	if err != nil {
		return nil, api.BadRequest(err)
	} else if rt.env.IsHidden != nil && rt.env.IsHidden(library.Ref(g)) {
		return nil, api.Refuse(http.StatusForbidden, say.New("club.hidden-game", "This server does not offer that game."))
	}
	return g, nil
}

func (rt *routes) shelve(c call) (any, error) {
	g, err := rt.offered(c.PathValue("game"))
	if err != nil {
		return nil, err
	}
	return nil, rt.clubs.Shelve(c.Context(), c.club.ID, library.Ref(g), g.Title)
}

func (rt *routes) unshelve(c call) (any, error) {
	return nil, rt.clubs.Unshelve(c.Context(), c.club.ID, c.PathValue("game"))
}

func (rt *routes) ratings(c call) (any, error) {
	ratings, next, err := partOf(c, func(from int) ([]club.Rated, error) {
		return rt.clubs.Ratings(c.Context(), c.club.ID, c.PathValue("game"), from)
	})
	return RatingList{ratings, next}, err
}

func (rt *routes) nameSeason(c call) (any, error) {
	var body struct {
		Name string `json:"name"`
	}
	season, err := c.number("season")
	if err == nil {
		err = c.read(&body)
	}
	if err != nil {
		return nil, err
	}
	return nil, rt.clubs.NameSeason(c.Context(), c.club.ID, season, body.Name)
}

func (rt *routes) findSeason(c call) (club.Season, error) {
	number, err := c.number("season")
	if err != nil {
		return club.Season{}, err
	}
	return rt.clubs.Season(c.Context(), c.club.ID, number)
}

func (rt *routes) season(c call) (any, error) {
	season, err := rt.findSeason(c)
	if err != nil {
		return nil, err
	}
	standings, next, err := partOf(c, func(from int) ([]club.Standing, error) {
		return rt.clubs.Standings(c.Context(), c.club.ID, season.Number, from, club.PageSize)
	})
	return SeasonTable{standings, next}, err
}

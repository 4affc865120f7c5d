package clubs

import (
	"net/http"

	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

func (c call) tournament() string { return c.PathValue("tournament") }

func (rt *routes) headlines(c call) (any, error) {
	headlines, next, err := partOf(c, func(from int) ([]club.Headline, error) { return rt.clubs.Headlines(c.Context(), c.club.ID, from) })
	return TournamentList{headlines, next}, err
}

func (rt *routes) announce(c call) (any, error) {
	var plan tournament.Plan
	if err := c.read(&plan); err != nil {
		return nil, err
	}
	g, err := rt.offered(plan.Setup.Game)
	if err != nil {
		return nil, err
	}
	plan.Setup.Settings.Hints, plan.Setup.Settings.Listed = false, false
	if plan.Setup, err = rt.env.Tables.CheckSetup(plan.Setup); err != nil {
		return nil, api.BadRequest(err)
	}
	rules, err := g.Setup(plan.Setup.Players, plan.Setup.Options)
	if err != nil {
		return nil, api.BadRequest(err)
	}
	if err := rt.founded.Allow(c.Request); err != nil {
		return nil, err
	}
	id, err := rt.clubs.Announce(c.Context(), c.club.ID, plan, g.Title, rules.Sides())
	return Made{id}, err
}

func (rt *routes) report(c call) (any, error) {
	round, err := c.number("round")
	if err != nil {
		return nil, err
	}
	return rt.clubs.Report(c.Context(), c.club.ID, c.tournament(), c.player, round)
}

func (rt *routes) enter(c call) (any, error) {
	return nil, rt.clubs.Enter(c.Context(), c.club.ID, c.tournament(), c.PathValue("player"), c.URL.Query().Get("partner"))
}

func (rt *routes) withdraw(c call) (any, error) {
	return nil, rt.clubs.Withdraw(c.Context(), c.club.ID, c.tournament(), c.PathValue("player"))
}

func (rt *routes) start(c call) (any, error) {
	return nil, rt.clubs.Start(c.Context(), c.club.ID, c.tournament())
}

func (rt *routes) cancel(c call) (any, error) {
	return nil, rt.clubs.Cancel(c.Context(), c.club.ID, c.tournament())
}

func (rt *routes) rule(c call) (any, error) {
	var ruling Ruling
	if err := c.read(&ruling); err != nil {
		return nil, err
	} else if ruling.Winners == nil {
		return nil, api.Refuse(http.StatusBadRequest, say.New("club.no-winners", "Give “{field}” as a list, which may be empty.", "winners"))
	}
	round, err := c.number("round")
	if err != nil {
		return nil, err
	}
	table, err := c.number("table")
	if err != nil {
		return nil, err
	}
	if err := rt.heavy.Allow(c.Request); err != nil {
		return nil, err
	}
	for i := range ruling.Winners {
		ruling.Winners[i]--
	}
	return nil, rt.clubs.Rule(c.Context(), c.club.ID, c.tournament(), round, table, ruling.Winners)
}

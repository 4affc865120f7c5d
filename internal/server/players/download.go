package players

import (
	"context"
	"math"
	"net/http"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/server/api"
)

// downloadPart is how many rows are read at once, so that moves get in between.
const downloadPart = 200

// A writing is a draft's latest revision, or a published game.
type writing struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Saved is in Unix milliseconds.
	Saved int64  `json:"saved"`
	Text  string `json:"text"`
}

// download gives a player all that the server keeps of them, as one JSON file.
func (rt *routes) download(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	if err := rt.downloads.Allow(r); err != nil {
		return err
	}
	ctx, id := r.Context(), c.Player.ID
	all, err := rt.env.Players.Export(ctx, id)
	if err != nil {
		return err
	}
	all["player"] = c.Player
	for name, read := range map[string]func() (any, error){
		"account": func() (any, error) { return rt.env.Players.Account(ctx, id) },
		"devices": func() (any, error) { return rt.env.Players.Devices(ctx, c) },
		"results": func() (any, error) { return rt.allResults(ctx, c.Player) },
		"tables":  func() (any, error) { return rt.allTables(ctx, id) },
		"drafts":  func() (any, error) { return rt.allDrafts(ctx, id) },
		"games":   func() (any, error) { return rt.allGames(ctx, id) },
	} {
		if all[name], err = read(); err != nil {
			return err
		}
	}
	api.Attachment(w, "baize-player-"+id+".json")
	return answer(w, all, nil)
}

func (rt *routes) allResults(ctx context.Context, p player.Player) ([]GameResult, error) {
	all := []GameResult{}
	for before := int64(0); ; {
		part, err := rt.resultsOf(ctx, p, p, before, downloadPart)
		if all, before = append(all, part.Results...), part.Before; err != nil || before == 0 {
			return all, err
		}
	}
}

func (rt *routes) allTables(ctx context.Context, id string) ([]string, error) {
	listings, err := rt.env.Lists.Tables(ctx, id, 0, math.MaxInt32)
	codes := []string{}
	for _, l := range listings {
		codes = append(codes, l.Code)
	}
	return codes, err
}

func (rt *routes) allDrafts(ctx context.Context, id string) ([]writing, error) {
	drafts, err := rt.env.Store.Drafts(ctx, id)
	all := []writing{}
	for _, listed := range drafts {
		if d, err := rt.env.Store.Draft(ctx, id, listed.ID, 0); err != nil {
			return nil, err
		} else if d != nil {
			all = append(all, writing{d.ID, d.Title, d.Saved * 1000, string(d.Source)})
		}
	}
	return all, err
}

func (rt *routes) allGames(ctx context.Context, id string) ([]writing, error) {
	games, err := rt.env.Store.Games(ctx, store.GameSearch{Author: id}, 0, math.MaxInt32)
	all := []writing{}
	for _, listed := range games {
		if g, err := rt.env.Store.Game(ctx, listed.Ref); err != nil {
			return nil, err
		} else if g != nil {
			all = append(all, writing{g.Ref, g.Title, g.Published * 1000, string(g.Source)})
		}
	}
	return all, err
}

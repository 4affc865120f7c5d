package players

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/server/api"
)

const (
	resultsPart = 20
	// mostTallies bounds the games whose titles one page looks up.
	mostTallies = 30
)

// A PlayerPage is a player as the caller may see them.
type PlayerPage struct {
	Player player.Player `json:"player"`
	// Hidden says that they keep their games to themselves.
	Hidden bool `json:"hidden,omitempty"`
	// Played and Won count all games, and Games has those that they play most.
	Played int     `json:"played"`
	Won    int     `json:"won"`
	Games  []Tally `json:"games"`
}

// A Tally is how a player has done at one game.
type Tally struct {
	// Game is its ref, as in a [GameResult].
	Game   string `json:"game,omitempty"`
	Title  string `json:"title"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
}

// Results is part of a player's, the latest first.
type Results struct {
	Results []GameResult `json:"results"`
	// Before gives the next part, if there is one.
	Before int64 `json:"before,omitempty"`
}

// A GameResult is how one game ended.
type GameResult struct {
	// Game is its ref. A written game's opens it even if it is unlisted, so only the player is given that.
	Game  string `json:"game,omitempty"`
	Title string `json:"title"`
	// Ended is in Unix milliseconds.
	Ended int64 `json:"ended"`
	// Table and Number find the record. They are given only to those who played,
	// since a code lets anyone in, and only while the table is kept.
	Table  string `json:"table,omitempty"`
	Number int    `json:"number,omitempty"`
	// Scored says that the seats' scores mean something.
	Scored bool `json:"scored,omitempty"`
	Hints  bool `json:"hints,omitempty"`
	// Match is the number of games in the match that this one ended, if there were several.
	Match int          `json:"match,omitempty"`
	Seats []SeatResult `json:"seats"`
}

// A SeatResult is one seat's part in a result. It is a player's, a guest's with a name, or a bot's.
type SeatResult struct {
	Player *player.Player `json:"player,omitempty"`
	Name   string         `json:"name,omitempty"`
	Bot    string         `json:"bot,omitempty"`
	// StoodIn says that a bot made some of a person's moves.
	StoodIn  bool `json:"stoodIn,omitempty"`
	Team     int  `json:"team,omitempty"`
	Rank     int  `json:"rank"`
	Score    int  `json:"score"`
	Won      bool `json:"won,omitempty"`
	WonMatch bool `json:"wonMatch,omitempty"`
}

// subject returns the player that a request names, and whether their games are kept from the caller.
func (rt *routes) subject(r *http.Request, c player.Caller) (p player.Player, hidden bool, err error) {
	if p, err = player.Find(r.Context(), rt.env.Store, r.PathValue("id")); err != nil || p.ID == c.Player.ID {
		return p, false, err
	}
	account, err := rt.env.Players.Account(r.Context(), p.ID)
	return p, account.HideResults, err
}

func (rt *routes) page(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	p, hidden, err := rt.subject(r, c)
	page := PlayerPage{Player: p, Hidden: hidden, Games: []Tally{}}
	if err != nil || hidden {
		return answer(w, page, err)
	}
	tallies, err := rt.env.Store.TalliesOf(r.Context(), p.ID, p.ID != c.Player.ID)
	for i, t := range tallies {
		page.Played, page.Won = page.Played+t.Played, page.Won+t.Won
		if i < mostTallies {
			page.Games = append(page.Games, Tally{Game: refFor(p.ID == c.Player.ID, t.Game), Title: rt.titleOf(t), Played: t.Played, Won: t.Won})
		}
	}
	return answer(w, page, err)
}

func refFor(own bool, ref string) string {
	if !own && strings.Contains(ref, "@") {
		return ""
	}
	return ref
}

func (rt *routes) titleOf(t store.Tally) string {
	if t.Title != "" {
		return t.Title
	}
	if g, err := rt.env.Library.Find(t.Game); err == nil {
		return g.Title
	}
	name, _, _ := strings.Cut(t.Game, "@")
	return name
}

func (rt *routes) results(w http.ResponseWriter, r *http.Request, c player.Caller) error {
	before, err := strconv.ParseUint(cmp.Or(r.URL.Query().Get("before"), "0"), 10, 62)
	if err != nil {
		return api.Errorf(http.StatusBadRequest, `Give "before" as the last answer gave it.`)
	}
	p, hidden, err := rt.subject(r, c)
	if err != nil {
		return err
	} else if hidden {
		return errHidden
	}
	part, err := rt.resultsOf(r.Context(), p, c.Player, int64(before), resultsPart)
	return answer(w, part, err)
}

// resultsOf returns about so many results from before a time. A part is marked
// off by a time alone, which gives no code away, so it takes in all of its last millisecond.
func (rt *routes) resultsOf(ctx context.Context, p, reader player.Player, before int64, count int) (part Results, err error) {
	var found []store.Result
	for from := (store.ResultKey{Ended: before}); part.Before == 0; from = found[len(found)-1].ResultKey {
		more, err := rt.env.Store.ResultsOf(ctx, p.ID, p.ID != reader.ID, from, count+1)
		if err != nil {
			return part, err
		}
		found = append(found, more...)
		for i := count; i < len(found); i++ {
			if found[i].Ended != found[i-1].Ended {
				found, part.Before = found[:i], found[i-1].Ended
			}
		}
		if len(more) <= count {
			break
		}
	}
	part.Results, err = rt.describe(ctx, found, reader)
	for i, r := range part.Results {
		part.Results[i].Game = refFor(p.ID == reader.ID, r.Game)
	}
	return part, err
}

func (rt *routes) describe(ctx context.Context, results []store.Result, reader player.Player) ([]GameResult, error) {
	var ids, codes []string
	for _, r := range results {
		for _, seat := range r.Seats {
			if ids = append(ids, seat.Player); reader.ID != "" && seat.Player == reader.ID {
				codes = append(codes, r.Code)
			}
		}
	}
	players, err := player.FindAll(ctx, rt.env.Store, ids)
	if err != nil {
		return nil, err
	}
	kept, err := rt.env.Store.Kept(ctx, codes)
	described := []GameResult{}
	for _, r := range results {
		one := resultOf(r, players)
		if slices.Contains(kept, r.Code) {
			one.Table, one.Number = r.Code, r.Number
		}
		described = append(described, one)
	}
	return described, err
}

func resultOf(r store.Result, players map[string]player.Player) GameResult {
	result := GameResult{Game: r.Game, Title: r.Title, Ended: r.Ended, Scored: r.Scored, Hints: r.Hints}
	if r.Final && r.Games > 1 {
		result.Match = r.Games
	}
	for _, s := range r.Seats {
		seat := SeatResult{Name: s.Name, Bot: s.Bot, StoodIn: s.StoodIn, Team: s.Team, Rank: s.Rank, Score: s.Score, Won: s.Won, WonMatch: s.WonMatch}
		if p, ok := players[s.Player]; ok {
			seat.Player = &p
		}
		result.Seats = append(result.Seats, seat)
	}
	return result
}

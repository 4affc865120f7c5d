package server

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/clubs"
	"github.com/baize-cards/baize/internal/server/players"
	"github.com/baize-cards/baize/internal/server/published"
)

const keptGame = `"""Each plays a card, and the higher wins."""
game("High Card", deck="standard", players=2)
stock = pile(seen_by="nobody", holds=deck)
hand = fan(each="player", seen_by="owner")
def play():
    shuffle(stock)
    deal(2, stock, hand)
    first = choose(players[0], play=hand[players[0]])
    second = choose(players[1], play=hand[players[1]])
    finish(players[0] if first.rank >= second.rank else players[1])
`

// keptClub is a club of three players, whose slow round robin of a written game
// has one game finished and one half played.
type keptClub struct {
	// Date is when it was kept. It is opened then too, or else its deadlines would have passed.
	Date       time.Time
	Club, Cup  string
	Recovery   string
	Unfinished []keptTable
	// Answers holds what the organiser was told, by route.
	Answers map[string]any
}

// The first two letters of a name are what its token is made from.
var keptNames = []string{"Ann", "Ben", "Zoë 美咲"}

func keptSecret(name string) string { return secretOf(name[:2]) }

func (k *keptClub) report(h host, wanted func(club.Report) bool) club.Report {
	return h.awaitReport("An", k.Club, k.Cup, wanted)
}

// playRound makes some moves at the one table of a round, and returns it as each player then sees it.
func (k *keptClub) playRound(h host, round, moves int) (seen []keptTable) {
	table := k.report(h, func(r club.Report) bool { return r.Shown.Number == round && tablesAreMade(r) }).Shown.Tables[0]
	var seats []*visitor
	for _, side := range table.Sides {
		seats = append(seats, visit(h.T, h.url, keptTable{ID: table.Code, Token: keptSecret(side.Players[0].Name)}))
	}
	for ; moves > 0 && seats[0].Result == nil; moves-- {
		turn := seats[0].Turn
		seats[turn-1].move()
		seats[2-turn].next()
	}
	return []keptTable{seats[0].keptTable, seats[1].keptTable}
}

func keepClub(h host, folder string) {
	k := &keptClub{Answers: map[string]any{}}
	var ids []string
	for _, name := range keptNames {
		p, err := h.env.Players.Make(h.Context(), keptSecret(name), name, "")
		must(h.T, err)
		ids = append(ids, p.ID)
	}
	var err error
	k.Recovery, err = h.env.Players.NewRecoveryKey(h.Context(), ids[0])
	must(h.T, err)
	ref := decoded[published.Published](h, h.want(201, "An", "POST /library", []byte(keptGame))).Ref
	id, invitation := h.foundClub("An", club.Profile{Name: "Thursdays", About: "Kept for good."})
	path := "/clubs/" + id
	h.want(204, "An", "PUT "+path+"/shelf/"+ref, nil)
	plan := tournament.Plan{Name: "Cup", Format: tournament.RoundRobin, Setup: wire.Setup{Game: ref, Settings: wire.Settings{TurnHours: 72}}}
	k.Club, k.Cup = id, decoded[clubs.Made](h, h.want(201, "An", "POST "+path+"/tournaments", plan)).ID
	cup := path + "/tournaments/" + k.Cup
	for i, name := range keptNames {
		h.want(204, name[:2], "POST /club-invitations/"+invitation, nil)
		h.want(204, name[:2], "PUT "+cup+"/players/"+ids[i], nil)
	}
	h.want(204, "An", "POST "+cup+"/start", nil)
	record := h.want(200, "An", "GET /tables/"+k.playRound(h, 1, 2)[0].ID+"/record", nil)
	must(h.T, os.WriteFile(filepath.Join(folder, "written.baize"), record, 0o644))
	k.Unfinished, k.Date = k.playRound(h, 2, 1), time.Now()
	for _, route := range []string{
		"/me", "/library/" + ref, path, path + "/members", path + "/seasons/1", path + "/ratings/" + ref, cup, cup + "?round=1",
		"/players/" + ids[0] + "/results", "/players/" + ids[0] + "/clubs",
	} {
		k.Answers[route] = decoded[any](h, h.want(200, "An", "GET "+route, nil))
	}
	writeKept(h.T, filepath.Join(folder, "club.json"), k)
}

// check finds all as it was, and plays the tournament to its end.
func (k *keptClub) check(h host) {
	for route, kept := range k.Answers {
		if now := h.want(200, "An", "GET "+route, nil); !stillHolds(decoded[any](h, now), kept) {
			h.Errorf("%s was %v, and is %s", route, kept, now)
		}
	}
	h.want(200, "Phone", "POST /me/recover", players.JoinRequest{Key: k.Recovery, Join: true})
	h.want(200, "Phone", "GET /clubs/"+k.Club, nil)
	if now := k.playRound(h, 2, 0); !reflect.DeepEqual(now, k.Unfinished) {
		h.Fatalf("the slow table was %+v, and is %+v", k.Unfinished, now)
	}
	k.playRound(h, 2, 1)
	k.playRound(h, 3, 2)
	k.report(h, func(r club.Report) bool { return r.Stage == tournament.Finished })
	standings := decoded[clubs.SeasonTable](h, h.want(200, "An", "GET /clubs/"+k.Club+"/seasons/1", nil)).Standings
	if len(standings) != 3 || standings[0].Played != 2 || standings[1].Played != 2 || standings[2].Played != 2 {
		h.Errorf("the season ends as %+v", standings)
	}
}

// stillHolds compares JSON, to which fields may have been added.
func stillHolds(now, kept any) bool {
	switch kept := kept.(type) {
	case map[string]any:
		now, _ := now.(map[string]any)
		for key, value := range kept {
			if !stillHolds(now[key], value) {
				return false
			}
		}
		return true
	case []any:
		now, _ := now.([]any)
		return slices.EqualFunc(now, kept, stillHolds)
	}
	return now == kept
}

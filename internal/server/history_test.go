package server

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/example/tiny"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/wire"
)

func serveTinyGames(t *testing.T) string {
	s := newServer(t, Config{Library: library.With(tiny.Games...), LimitScale: 100})
	listening := httptest.NewServer(s)
	t.Cleanup(func() {
		s.env.Drain(context.Background())
		listening.Close()
	})
	return listening.URL
}

func TestAnyGameOfTheLibraryIsDescribed(t *testing.T) {
	t.Parallel()
	written := *tiny.Shed
	written.Name, written.Title, written.Text = "written", "Written", "its rules"
	s := newServer(t, Config{Library: library.With(tiny.Patience, tiny.Partners, &written)})
	for ref, want := range map[string]string{
		tiny.Patience.Name:    `"deck":"nockwood","minPlayers":1,"maxPlayers":1,"players":[1],"teams":[0]`,
		tiny.Partners.Name:    `"players":[4,6],"teams":[2,2],"bots":["random","easy","medium","hard"]`,
		library.Ref(&written): `"bots":["random","easy"],`,
		written.Name:          `"ref":"` + library.Ref(&written),
	} {
		if got := ask(s, "GET /api/v1/games/"+ref).Body.String(); !strings.Contains(got, want) {
			t.Errorf("%s is %s, want %s", ref, got, want)
		}
	}
}

func TestEveryFinishedGameCanBeReachedByThoseWhoPlayed(t *testing.T) {
	t.Parallel()
	url := serveTinyGames(t)
	ann, eve := knownBrowser(t, url), knownBrowser(t, url)
	setup := wire.Setup{Game: tiny.Bids.Name, Settings: wire.Settings{Pace: wire.PaceInstant, NoSpectators: true}}
	code := ann.create(wire.NewTable{Setup: setup, Seats: []wire.Sitter{{Name: "Ann"}, {Bot: "easy"}}, Start: true}).ID
	if due := fmt.Sprint(ann.list()[0].Due); due != "[1 2]" {
		t.Errorf("%s are due", due)
	}
	tab, _ := ann.open(code)
	const games = 21
	for match := 1; match <= games; match++ {
		if match > 1 {
			tab.send(&wire.Ready{})
		}
		tab.await(func(w wire.Welcome) bool { return w.Room.Match == match && w.Room.Phase == wire.PhasePlaying })
		tab.send(&wire.StandIn{Seat: 1})
		tab.await(func(w wire.Welcome) bool { return w.Room.Phase == wire.PhaseOver })
	}
	tab.send(&wire.Leave{})
	tab.await(func(w wire.Welcome) bool { return !seated(w) })
	if list := ann.list(); len(list) != 1 || list[0].Games != games {
		t.Errorf("having left, Ann lists %+v", list)
	}

	var latest, rest wire.History
	ann.call("GET /tables/"+code+"/history", nil, &latest)
	ann.call(fmt.Sprintf("GET /tables/%s/history?from=%d", code, latest.Next), nil, &rest)
	all := append(latest.Games, rest.Games...)
	if len(all) != games || rest.Next != 0 {
		t.Fatalf("%d games are listed, and then those from %d", len(all), rest.Next)
	}
	for i, game := range all {
		if n := games - i; game.Number != n || game.Match != n || !game.Result.Over() || game.Outcome == "" || game.Names[0] == "Ann" {
			t.Errorf("game %d, which a stand-in finished, is %+v", n, game)
		}
	}
	var last wire.MatchRecord
	if ann.call("GET /tables/"+code+"/match?game=0", nil, &last); last.First != games {
		t.Errorf("the latest match starts with game %d", last.First)
	}
	for _, route := range []string{"/record", "/record?game=1", "/match", "/history"} {
		ann.call("GET /tables/"+code+route, nil, nil)
		for _, stranger := range []*browser{eve, newBrowser(t, url)} {
			if status, answer, _ := stranger.try("GET /tables/"+code+route, nil); status != http.StatusForbidden {
				t.Errorf("a stranger's %s: %d %s", route, status, answer)
			}
		}
	}
}

package server

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/clubs"
)

// A society is a private club in which Ann, the organiser, and Ben and Cat are in a slow tournament. Dan has
// been removed from it, and Eve organises another.
type society struct {
	host
	ids                            map[string]string
	club, invitation, event, table string
}

func (h host) foundClub(by string, p club.Profile) (id, invitation string) {
	id = decoded[clubs.Made](h, h.want(201, by, "POST /clubs", p)).ID
	return id, decoded[clubs.ClubPage](h, h.want(200, by, "GET /clubs/"+id, nil)).Invitation
}

// awaitReport follows a tournament as its page does, until it is as wanted.
func (h host) awaitReport(name, clubID, event string, wanted func(club.Report) bool) club.Report {
	for revision := int64(0); ; {
		revision = decoded[club.Club](h, h.want(200, name, fmt.Sprintf("GET /clubs/%s/revision?after=%d", clubID, revision), nil)).Revision
		if report := decoded[club.Report](h, h.want(200, name, "GET /clubs/"+clubID+"/tournaments/"+event, nil)); wanted(report) {
			return report
		}
	}
}

func tablesAreMade(r club.Report) bool {
	return !slices.ContainsFunc(r.Shown.Tables, func(table club.Pairing) bool { return table.Code == "" })
}

func newSociety(t *testing.T, setup wire.Setup) society {
	s := society{host: newTown(t).start(filepath.Join(t.TempDir(), "baize.db")), ids: map[string]string{}}
	for _, name := range []string{"Ann", "Ben", "Cat", "Dan", "Eve"} {
		p, err := s.env.Players.Make(t.Context(), secretOf(name), name, "")
		must(t, err)
		s.ids[name] = p.ID
	}
	s.foundClub("Eve", club.Profile{Name: "Rivals"})
	s.club, s.invitation = s.foundClub("Ann", club.Profile{Name: "Thursdays"})
	for _, name := range []string{"Ben", "Cat", "Dan"} {
		s.want(204, name, "POST /club-invitations/"+s.invitation, nil)
	}
	s.want(204, "Ann", s.at("PUT /clubs/{club}/members/")+s.ids["Dan"], map[string]string{"role": "barred"})
	plan := tournament.Plan{Name: "Cup", Format: tournament.RoundRobin, Setup: setup}
	s.event = decoded[clubs.Made](s.host, s.want(201, "Ann", s.at("POST /clubs/{club}/tournaments"), plan)).ID
	for _, name := range []string{"Ann", "Cat"} {
		s.want(204, name, s.at("PUT /clubs/{club}/tournaments/{tournament}/players/")+s.ids[name], nil)
	}
	s.want(204, "Ann", s.at("POST /clubs/{club}/tournaments/{tournament}/start"), nil)
	s.table = s.awaitReport("Ann", s.club, s.event, tablesAreMade).Shown.Tables[0].Code
	return s
}

// at fills in a route's pattern. The player that it names is Cat.
func (s society) at(pattern string) string {
	return strings.NewReplacer("{club}", s.club, "{invitation}", s.invitation, "{tournament}", s.event, "{player}", s.ids["Cat"],
		"{game}", "nockwood", "{season}", "1", "{round}", "1", "{table}", "1", "{id}", s.table).Replace(pattern)
}

// What each route of a club is for. A route that is in none of these fails the test.
var (
	toLookAt = []string{
		"GET /clubs/{club}", "GET /clubs/{club}/revision", "GET /clubs/{club}/members", "GET /clubs/{club}/ratings/{game}",
		"GET /clubs/{club}/seasons/{season}", "GET /clubs/{club}/seasons/{season}/standings.csv", "GET /clubs/{club}/tournaments",
		"GET /clubs/{club}/tournaments/{tournament}", "GET /clubs/{club}/tournaments/{tournament}/standings.csv",
	}
	// Those that name a player are also for that player.
	forOrganisers = []string{
		"PUT /clubs/{club}", "DELETE /clubs/{club}", "POST /clubs/{club}/invitation", "PUT /clubs/{club}/members/{player}",
		"DELETE /clubs/{club}/members/{player}", "PUT /clubs/{club}/shelf/{game}", "DELETE /clubs/{club}/shelf/{game}",
		"PUT /clubs/{club}/seasons/{season}", "POST /clubs/{club}/tournaments", "POST /clubs/{club}/tournaments/{tournament}/start",
		"PUT /clubs/{club}/tournaments/{tournament}/players/{player}", "DELETE /clubs/{club}/tournaments/{tournament}/players/{player}",
		"POST /clubs/{club}/tournaments/{tournament}/cancel", "PUT /clubs/{club}/tournaments/{tournament}/rounds/{round}/tables/{table}",
	}
	toJoin    = []string{"POST /clubs", "POST /clubs/{club}/members", "GET /club-invitations/{invitation}", "POST /club-invitations/{invitation}"}
	withLists = []string{"GET /clubs", "GET /players/{player}/clubs"}
)

func TestEveryClubRouteAsTheWrongPerson(t *testing.T) {
	t.Parallel()
	s := newSociety(t, slowNockwood)
	var ofTables []string
	for _, route := range s.env.Routes() {
		if strings.Contains(route, " /tables/{id}") && !strings.HasSuffix(route, "/socket") {
			ofTables = append(ofTables, route)
		} else if strings.Contains(route, "club") && !slices.Contains(slices.Concat(toLookAt, forOrganisers, toJoin, withLists), route) {
			t.Errorf("nothing says who may use %s", route)
		}
	}
	if len(ofTables) < 4 {
		t.Fatalf("a table's routes are only %v", ofTables)
	}
	revision := func() int64 {
		return decoded[club.Club](s.host, s.want(200, "Ann", s.at("GET /clubs/{club}"), nil)).Revision
	}
	before := revision()
	outsiders := map[string]int{"": 401, "Guest": 401, "Dan": 403, "Eve": 403}

	for name := range outsiders {
		for _, route := range slices.Concat(toLookAt, forOrganisers, ofTables, []string{"POST /clubs/{club}/members", "GET /open-tables?club={club}"}) {
			s.want(404, name, s.at(route), struct{}{})
		}
		for _, route := range slices.Concat(withLists, []string{"GET /open-tables", "GET /tables?ids={id}", "GET /players/{player}", "GET /players/{player}/results"}) {
			if answer := string(s.want(200, name, s.at(route), nil)); strings.Contains(answer, s.club) || strings.Contains(answer, s.table) {
				t.Errorf("%s tells %q of the club: %s", route, name, answer)
			}
		}
		s.want(404, name, "POST /tables", wire.NewTable{Setup: slowNockwood, Club: s.club})
		if got := s.greeting(name); got != "bye" {
			t.Errorf("the table's socket gives %q a %s", name, got)
		}
	}
	s.want(401, "Guest", "POST /clubs", club.Profile{Name: "Nameless"})
	s.want(401, "Guest", s.at("POST /club-invitations/{invitation}"), nil)
	s.want(409, "Dan", s.at("POST /club-invitations/{invitation}"), nil)
	for _, route := range forOrganisers {
		s.want(403, "Ben", s.at(route), nil)
	}
	s.want(403, "Cat", s.at("PUT /clubs/{club}/members/{player}"), map[string]string{"role": "organiser"})
	// An organiser of one club has no say in another's tournament, by way of their own.
	rivals := decoded[clubs.ClubList](s.host, s.want(200, "Eve", "GET /clubs", nil)).Yours[0].ID
	for _, route := range slices.Concat(toLookAt, forOrganisers) {
		if strings.Contains(route, "{tournament}") {
			s.want(404, "Eve", s.at(strings.Replace(route, "{club}", rivals, 1)), clubs.Ruling{Winners: []int{1}})
		}
	}
	if after := revision(); after != before {
		t.Errorf("the club was changed %d times", after-before)
	}

	s.want(204, "Ann", s.at("PUT /clubs/{club}"), club.Profile{Name: "Thursdays", Public: true})
	for name, refusal := range outsiders {
		for _, route := range forOrganisers {
			s.want(refusal, name, s.at(route), nil)
		}
		s.want(403, name, "POST /tables", wire.NewTable{Setup: slowNockwood, Club: s.club})
	}
	for _, name := range []string{"", "Eve", "Ben"} {
		for _, route := range slices.Concat(toLookAt, withLists, []string{"GET /tables/{id}"}) {
			if answer := string(s.want(200, name, s.at(route), nil)); strings.Contains(answer, s.invitation) || strings.Contains(answer, s.ids["Dan"]) {
				t.Errorf("%s gives %q the club's link, or who was removed: %s", route, name, answer)
			}
		}
		if got := s.greeting(name); got != "welcome" {
			t.Errorf("the table's socket gives %q a %s", name, got)
		}
	}
	s.want(409, "Dan", s.at("POST /clubs/{club}/members"), nil)
	s.want(204, "Eve", s.at("POST /clubs/{club}/members"), nil)
	s.want(204, "Cat", s.at("DELETE /clubs/{club}/members/{player}"), nil)
}

// greeting returns the type of the first message that the tournament's table sends somebody.
func (s society) greeting(name string) string {
	tab, status := newBrowser(s.T, s.url).dial(s.table)
	if status != http.StatusSwitchingProtocols {
		return "bye"
	}
	hello := &wire.Hello{}
	if name != "" {
		hello.Token = secretOf(name)
	}
	tab.send(hello)
	for {
		_, message, err := tab.conn.Read(s.Context())
		must(s.T, err)
		if kind := decoded[struct{ Type string }](s.host, message).Type; kind != "ping" {
			return kind
		}
	}
}

func TestBadRequestsToAClub(t *testing.T) {
	t.Parallel()
	s := newSociety(t, slowNockwood)
	plan := func(change func(*tournament.Plan)) tournament.Plan {
		p := tournament.Plan{Name: "Cup", Format: tournament.Swiss, Setup: slowNockwood}
		change(&p)
		return p
	}
	const announce, rule = "POST /clubs/{club}/tournaments", "PUT /clubs/{club}/tournaments/{tournament}/rounds/"
	for _, c := range []struct {
		status      int
		route, want string
		body        any
	}{
		{400, "POST /clubs", "1 to 60", club.Profile{Name: " \u200b\n"}},
		{400, "PUT /clubs/{club}", "500", club.Profile{Name: "A", About: strings.Repeat("é", 501)}},
		{400, "PUT /clubs/{club}/members/{player}", "organiser", map[string]string{"role": "owner"}},
		{404, "PUT /clubs/{club}/members/%00", "not in this club", map[string]string{"role": "member"}},
		{400, "GET /clubs/{club}/members?from=-1", "whole number", nil},
		{404, "PUT /clubs/{club}/seasons/3", "no such season", map[string]string{"name": "Later"}},
		{400, "PUT /clubs/{club}/shelf/nockwod", "nockwood", nil},
		{400, announce, "Swiss or a round robin", plan(func(p *tournament.Plan) { p.Format = "knockout" })},
		{400, announce, "1 to 20", plan(func(p *tournament.Plan) { p.Rounds = 21 })},
		{400, announce, "players", plan(func(p *tournament.Plan) { p.Setup.Players = 99 })},
		{400, announce, "slow", plan(func(p *tournament.Plan) { p.Setup.Game = "focus" })},
		{409, "PUT /clubs/{club}/tournaments/{tournament}/players/" + s.ids["Ben"], "has begun", nil},
		{404, "PUT /clubs/{club}/tournaments/{tournament}/players/" + s.ids["Eve"], "not in this club", nil},
		{409, rule + "2/tables/1", "no such table", clubs.Ruling{Winners: []int{1}}},
		{409, rule + "1/tables/1", "1 to 2", clubs.Ruling{Winners: []int{0}}},
		{400, rule + "1/tables/1", "winners", struct{}{}},
	} {
		if answer := s.want(c.status, "Ann", s.at(c.route), c.body); !bytes.Contains(answer, []byte(c.want)) {
			t.Errorf("%s gave %s, want %q", c.route, answer, c.want)
		}
	}
}

func TestStandingsAreSavedWithNamesAsText(t *testing.T) {
	t.Parallel()
	s := newSociety(t, slowNockwood)
	s.want(200, "Ann", "PATCH /me", map[string]string{"name": `=SUM(1,"2")`})
	s.want(200, "Cat", "PATCH /me", map[string]string{"name": "007"})
	s.want(204, "Ann", s.at("PUT /clubs/{club}/tournaments/{tournament}/rounds/1/tables/1"), clubs.Ruling{Winners: []int{1, 2}})
	saved, marked := bytes.CutPrefix(s.want(200, "Ben", s.at("GET /clubs/{club}/tournaments/{tournament}/standings.csv"), nil), []byte("\ufeff"))
	rows, err := csv.NewReader(bytes.NewReader(saved)).ReadAll()
	must(t, err)
	slices.SortFunc(rows, slices.Compare)
	want := fmt.Sprintf(`[[1 '007 #%s 0.5 0.5 0.25 1 1 0 0] [1 '=SUM(1,"2") #%s 0.5 0.5 0.25 1 1 0 0] [place name tag points opponents beaten played won byes withdrawn]]`, s.ids["Cat"][:4], s.ids["Ann"][:4])
	if fmt.Sprint(rows) != want || !marked {
		t.Errorf("got %v, want %s", rows, want)
	}
}

func TestWhoeverNeverOpensASlowTableForfeits(t *testing.T) {
	t.Parallel()
	s := newSociety(t, slowNockwood)
	if got := s.greeting("Cat"); got != "welcome" {
		t.Fatalf("Cat got a %s", got)
	}
	for {
		if attendance, err := s.env.Tables.Attendance(t.Context(), s.table); err != nil || len(attendance.Absent) == 1 {
			break
		}
		time.Sleep(time.Millisecond)
	}
	s.ahead.Add(int64(3 * time.Hour))
	report := s.awaitReport("Ben", s.club, s.event, func(r club.Report) bool { return r.Stage == tournament.Finished })
	if first := report.Standings[0]; report.Shown.Tables[0].How != tournament.Forfeited || first.Players[0].Name != "Cat" || !report.Standings[1].Withdrawn {
		t.Errorf("the tournament ended as %+v", report)
	}
}

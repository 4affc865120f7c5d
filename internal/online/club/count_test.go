package club

import (
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

func TestOnlyFairMatchesCountAndEachOnce(t *testing.T) {
	inBoth(t, func(h *house) {
		for _, spoil := range []func(*store.Result){
			func(r *store.Result) { r.Hints = true },
			func(r *store.Result) { r.Bots = true },
			func(r *store.Result) { r.Shared = true },
			func(r *store.Result) { r.Final = false },
			func(r *store.Result) { r.Teams = 1 },
			func(r *store.Result) { r.Club = "" },
			func(r *store.Result) { r.Club = "GONE" },
		} {
			r := h.result("Ab")
			spoil(&r)
			h.count(r)
		}
		h.wantSeason(1, "")

		once, partners := h.result("Abc"), h.result("aCbD")
		partners.Teams = 2
		h.count(once, once, partners, h.result("EF"))
		h.must(h.NameSeason(h.Context(), h.id, 2, "Spring"))
		h.count(h.result("Db"))
		h.wantSeason(1, "a=1/2 b=0/2 c=1/2 d=1/1 e=0.5/1 f=0.5/1")
		h.wantSeason(2, "b=0/1 d=1/1")
		if r := h.ratings(); r["b"].Played != 3 || !r["d"].Unsure || r["d"].Rating <= 1500 || r["b"].Rating >= 1500 || r["e"].Rating != 1500 {
			h.Errorf("the ratings are %+v", r)
		}
	})
}

func TestACorrectionIsAsIfTheGameHadEndedSo(t *testing.T) {
	inBoth(t, func(h *house) {
		event := h.hold(tournament.RoundRobin, wire.Settings{}, "ab")
		h.count(h.win("a"), h.result("Ac"), h.result("Cb"))
		h.must(h.NameSeason(h.Context(), h.id, 2, "Spring"))
		side := 0
		if h.report(event).Shown.Tables[0].Sides[0].Players[0].Name == "a" {
			side = 1
		}
		for range 2 {
			h.must(h.Rule(h.Context(), h.id, event, 1, 1, []int{side}))
		}
		h.wantSeason(1, "a=1/2 b=1/2 c=1/2")
		// d, e and f play the same games, with the right result from the first.
		h.count(h.result("dE"), h.result("Df"), h.result("Fe"))
		if r := h.ratings(); r["a"] != r["d"] || r["b"] != r["e"] || r["c"] != r["f"] {
			h.Errorf("the ratings are %+v", r)
		}
		if first := h.report(event).Standings[0]; first.Players[0].Name != "b" || first.Points != 1 {
			h.Errorf("the winner is %+v", first)
		}
		h.must(h.Rule(h.Context(), h.id, event, 1, 1, nil))
		h.wantSeason(1, "a=1/1 b=0/1 c=1/2")
	})
}

func TestADeletedPlayerLeavesOnlyTheirOpponentsResults(t *testing.T) {
	inBoth(t, func(h *house) {
		h.count(h.result("Ab"), h.result("aB"))
		event := h.hold(tournament.Swiss, wire.Settings{}, "ab")
		data, err := h.players.Export(h.Context(), h.ids["a"])
		h.must(err)
		exported, _ := json.Marshal(data)
		for _, want := range []string{`"name":"Thursdays","role":"organiser"`, `"points":1,"played":2`, `"title":"Nomino","rating":`, `"name":"Cup"`} {
			if !strings.Contains(string(exported), want) {
				h.Errorf("the download lacks %s: %s", want, exported)
			}
		}

		_, room := h.roomOf("a")
		before := h.ratings()
		h.must(h.players.Delete(h.Context(), h.ids["a"]))
		h.pass(0)
		h.wantSeason(1, "b=1/2")
		report := h.report(event)
		if gone := report.Standings[1].Players[0]; !room.calledOff || report.Stage != tournament.Finished || !gone.Deleted || gone.Name != "" {
			h.Errorf("the table is %+v, and the tournament %+v", room, report)
		}
		if delete(before, "a"); !maps.Equal(before, h.ratings()) {
			h.Errorf("the ratings went from %v to %v", before, h.ratings())
		}
		if club, err := h.Find(h.Context(), h.id, h.ids["b"]); err != nil || club.Role != Organiser || club.Size != 5 {
			h.Errorf("the member of longest standing finds %+v (%v)", club, err)
		}

		for name := range strings.SplitSeq("bcdef", "") {
			h.must(h.players.Delete(h.Context(), h.ids[name]))
		}
		if left, err := number(h.Context(), h.db, `SELECT (SELECT count(*) FROM clubs) + (SELECT count(*) FROM tournaments) + (SELECT count(*) FROM club_matches)`); left > 0 || err != nil {
			h.Errorf("%d rows outlive the last member (%v)", left, err)
		}
	})
}

func TestMergedPlayersAreOneMember(t *testing.T) {
	inBoth(t, func(h *house) {
		h.count(h.result("Ab"), h.result("Cb"), h.result("Ac"))
		event := h.hold(tournament.RoundRobin, wire.Settings{}, "ab")
		won := h.win("a")
		key, err := h.players.NewRecoveryKey(h.Context(), h.ids["c"])
		h.must(err)
		_, err = h.players.Recover(h.Context(), player.Newcomer{Token: tokenOf("a"), Merge: h.ids["a"]}, key)
		h.must(err)
		h.wantSeason(1, "b=0/2 c=2/2")
		for i := range won.Seats {
			won.Seats[i].Player = strings.Replace(won.Seats[i].Player, h.ids["a"], h.ids["c"], 1) // as the store gives it
		}
		h.count(won)
		club, err := h.Find(h.Context(), h.id, h.ids["c"])
		if first := h.report(event).Standings[0]; err != nil || club.Role != Organiser || club.Size != 5 || first.Players[0].Name != "c" || h.ratings()["c"].Played != 3 {
			h.Errorf("the club is %+v (%v), the winner %+v, and the ratings %v", club, err, first, h.ratings())
		}
	})
}

func TestMembersComeAndGo(t *testing.T) {
	inBoth(t, func(h *house) {
		ctx := h.Context()
		old, err := h.Invitation(ctx, h.id)
		h.must(err)
		h.must(h.RenewInvitation(ctx, h.id))
		if _, err := h.Invited(ctx, old, ""); !errors.Is(err, errNoInvitation) {
			h.Errorf("the old link gives %v", err)
		}
		for _, role := range []Role{"", Ordinary, Barred} {
			if h.SetRole(ctx, h.id, h.ids["a"], role) == nil {
				h.Errorf("the last organiser became %q", role)
			}
		}
		h.count(h.result("Bc"))
		event := h.hold(tournament.Swiss, wire.Settings{}, "bcde")
		h.must(h.SetRole(ctx, h.id, h.ids["b"], Barred))
		_, hidden := h.Find(ctx, h.id, h.ids["b"])
		if _, rated := h.ratings()["b"]; rated || hidden == nil || h.Join(ctx, h.id, h.ids["b"]) == nil || h.Enter(ctx, h.id, event, h.ids["b"], "") == nil {
			h.Error("a removed member is still in")
		}
		h.must(h.SetRole(ctx, h.id, h.ids["b"], ""))
		h.must(h.Join(ctx, h.id, h.ids["b"]))
		if club, err := h.Find(ctx, strings.ToLower(h.id), h.ids["b"]); err != nil || club.Size != 6 || h.ratings()["b"].Played != 1 {
			h.Errorf("a member who has come back finds %+v (%v)", club, err)
		}
	})
}

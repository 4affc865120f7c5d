package club

import (
	"slices"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

func (h *house) wantHow(event string, want tournament.How) {
	h.Helper()
	if got := h.report(event).Shown.Tables[0].How; got != want {
		h.Fatalf("the table is %q, want %q", got, want)
	}
}

func (h *house) wantOnlyWinner(event, name string) {
	h.Helper()
	if s := h.report(event).Standings; s[0].Players[0].Name != name || s[0].Points != 1 || s[1].Points != 0 || !s[1].Withdrawn {
		h.Errorf("the standings are %+v", s)
	}
}

func TestANoShowForfeitsButNotJustAfterARestart(t *testing.T) {
	inBoth(t, func(h *house) {
		for wait, settings := range map[time.Duration]wire.Settings{10 * time.Minute: {}, 48 * time.Hour: {TurnHours: 24}} {
			event := h.hold(tournament.RoundRobin, settings, "ab")
			_, room := h.roomOf("a")
			room.absent = []string{h.ids["b"]}
			h.pass(wait - time.Second)
			h.tender.began = h.clock
			h.pass(Grace - time.Second)
			h.wantHow(event, "")
			h.pass(time.Second)
			h.wantHow(event, tournament.Forfeited)
			if h.wantOnlyWinner(event, "a"); !room.calledOff {
				h.Error("the table is still open")
			}
		}
		h.wantSeason(1, "")
	})
}

func TestABotWinsNothingForSomeoneWhoNeverCame(t *testing.T) {
	inBoth(t, func(h *house) {
		for _, absent := range []bool{true, false} {
			event := h.hold(tournament.RoundRobin, wire.Settings{TurnHours: 1}, "ab")
			r := h.win("b")
			b := &r.Seats[slices.IndexFunc(r.Seats, func(s store.ResultSeat) bool { return s.WonMatch })]
			r.Bots, b.StoodIn, b.Absent = true, true, absent
			if h.count(r); absent {
				h.wantOnlyWinner(event, "a")
			} else if table := h.report(event).Shown.Tables[0]; table.How != tournament.Played || !table.StoodIn {
				h.Errorf("the table is %+v", table)
			}
		}
		h.wantSeason(1, "")
	})
}

func TestATableThatWillNeverFinishIsGivenUp(t *testing.T) {
	inBoth(t, func(h *house) {
		left, lost := h.hold(tournament.RoundRobin, wire.Settings{}, "ab"), h.hold(tournament.RoundRobin, wire.Settings{}, "cd")
		code, _ := h.roomOf("c")
		delete(h.rooms, code)
		h.pass(time.Hour)
		h.wantHow(lost, tournament.GivenUp)
		h.wantHow(left, "")
		h.pass(longestLiveGame)
		h.wantHow(left, tournament.GivenUp)
	})
}

func TestAChoreThatIsCutOffIsDoneAgain(t *testing.T) {
	inBoth(t, func(h *house) {
		h.broken = store.ErrUnavailable
		event := h.hold(tournament.RoundRobin, wire.Settings{}, "abcd")
		if code := h.report(event).Shown.Tables[0].Code; code != "" {
			h.Errorf("players are sent to %s, which may not exist", code)
		}
		// These tables were made, though nobody heard so, and their players have found them.
		h.count(h.win("a"))
		h.broken = nil
		h.pass(retryAfter)
		if tables := h.report(event).Shown.Tables; len(h.rooms) != 2 || tables[0].Code == "" || tables[1].Code == "" {
			h.Errorf("%d tables were made for %+v", len(h.rooms), tables)
		}
		h.must(h.Delete(h.Context(), h.id))
		h.pass(0)
		for _, room := range h.rooms {
			if room.over == room.calledOff {
				h.Errorf("a deleted club's table is %+v", room)
			}
		}
		if left, err := number(h.Context(), h.db, `SELECT count(*) FROM tournaments`); left > 0 || err != nil {
			h.Errorf("%d tournaments outlive their club (%v)", left, err)
		}
	})
}

func TestAResultThatComesAfterARulingCountsForNothing(t *testing.T) {
	inBoth(t, func(h *house) {
		event := h.hold(tournament.RoundRobin, wire.Settings{}, "ab")
		late := h.win("a")
		h.must(h.Rule(h.Context(), h.id, event, 1, 1, []int{0, 1}))
		h.count(late)
		h.wantHow(event, tournament.Ruled)
		h.wantSeason(1, "")
	})
}

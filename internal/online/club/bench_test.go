package club

import (
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/player/playertest"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// largeClub is the worst case: all 10,000 players are in one club, and all 100,000 games were of one game in one of its seasons.
func largeClub(b *testing.B, c *Clubs) (id string, players []string) {
	ctx, chance := b.Context(), rand.New(rand.NewPCG(1, 2))
	players = playertest.Seed(b, c.db, MostMembers, 0)
	id, err := c.Found(ctx, players[0], Profile{Name: "Everyone"})
	must(b, err)
	insert := func(table string, n int, row func(i int) string) {
		rows := make([]string, n)
		for i := range rows {
			rows[i] = row(i)
		}
		for some := range slices.Chunk(rows, 2000) {
			must(b, exec(ctx, c.db, `INSERT INTO `+table+` VALUES `+strings.Join(some, ", ")))
		}
	}
	insert("clubs", 1000, func(i int) string { return fmt.Sprintf(`('C%09d', 'Club', '', true, 'I%[1]d', %[1]d, 1)`, i) })
	insert("club_members", len(players)-1, func(i int) string { return fmt.Sprintf(`('%s', '%s', 'member', 0)`, id, players[i+1]) })
	won, lost := map[int]int{}, map[int]int{}
	insert("club_matches", 100_000, func(i int) string {
		winner := chance.IntN(len(players))
		loser := (winner + 1 + chance.IntN(len(players)-1)) % len(players)
		won[winner]++
		lost[loser]++
		return fmt.Sprintf(`('G%d', 1, '%s', 'nomino', %d, 1, '%s %s', 2, 1)`, i, id, i-100_000, players[winner], players[loser])
	})
	insert("club_points", len(players), func(i int) string {
		return fmt.Sprintf(`('%s', 1, '%s', %d, %d, %d)`, id, players[i], won[i]*int(tournament.Win), won[i]+lost[i], won[i])
	})
	must(b, c.Shelve(ctx, id, "nomino", "Nomino"))
	must(b, c.db.Transact(ctx, func(tx *store.Tx) error { return rateAgain(ctx, tx, id, "nomino") }))
	return id, players
}

// largeSwiss is the largest that there can be, in the last of its eight rounds.
func largeSwiss(b *testing.B, c *Clubs, club string, players []string) string {
	id, err := c.Announce(b.Context(), club, tournament.Plan{Name: "Open", Format: tournament.Swiss, Setup: wire.Setup{Game: "nomino", Players: 2}}, "Nomino", 2)
	must(b, err)
	must(b, c.edit(b.Context(), club, id, func(_ *store.Tx, e *Event) error {
		for _, p := range players[:tournament.MostInSwiss] {
			must(b, e.Enter(p, ""))
		}
		must(b, e.Start())
		for round := 1; round < e.Plan.Rounds; round++ {
			for table := range tournament.MostInSwiss / 2 {
				_, err := e.Rule(round, table+1, []int{table % 2})
				must(b, err)
			}
		}
		// A correction of this table is one of the club's first match.
		e.Rounds[0].Tables[0].Code = "G0"
		return nil
	}))
	return id
}

func BenchmarkALargeClub(b *testing.B) {
	for _, kind := range databases {
		b.Run(kind, func(b *testing.B) {
			ctx, c := b.Context(), New(openDatabase(b, kind), time.Now, slog.New(slog.DiscardHandler))
			id, players := largeClub(b, c)
			event, n := largeSwiss(b, c, id, players), 0
			if kind == "PostgreSQL" { // as its autovacuum soon would
				must(b, exec(ctx, c.db, `ANALYZE`))
			}
			list := func(name string, fetch func() (int, error)) {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						if rows, err := fetch(); rows == 0 || err != nil {
							b.Fatal(rows, err)
						}
					}
				})
			}
			list("public clubs", func() (int, error) { return length(c.Public(ctx, players[0], 0)) })
			list("a player's clubs", func() (int, error) { return length(c.Memberships(ctx, players[0], players[1])) })
			for part, from := range map[string]int{"first": 0, "last": len(players) - PageSize} {
				list("members, "+part, func() (int, error) { return length(c.Members(ctx, id, false, from)) })
				list("standings, "+part, func() (int, error) { return length(c.Standings(ctx, id, 1, from, PageSize)) })
				list("ratings, "+part, func() (int, error) { return length(c.Ratings(ctx, id, "nomino", from)) })
			}
			list("standings, all", func() (int, error) { return length(c.Standings(ctx, id, 1, 0, math.MaxInt32)) })
			list("a Swiss of 256", func() (int, error) {
				report, err := c.Report(ctx, id, event, players[0], 0)
				return len(report.Standings), err
			})
			list("counting a result", func() (int, error) {
				n++
				r := store.Result{ResultKey: store.ResultKey{Code: "NEW", Number: n}, Game: "nomino", Club: id, Final: true,
					Seats: []store.ResultSeat{{Player: players[0], WonMatch: true}, {Player: players[1]}}}
				return 1, c.db.Transact(ctx, func(tx *store.Tx) error { return c.Count(ctx, tx, r) })
			})
			side := 0
			list("correcting the first result", func() (int, error) {
				side = 1 - side
				return 1, c.Rule(ctx, id, event, 1, 1, []int{side})
			})
		})
	}
}

func length[T any](rows []T, err error) (int, error) { return len(rows), err }

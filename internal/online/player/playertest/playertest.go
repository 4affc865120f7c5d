// Package playertest fills a database with players and results, for benchmarks.
package playertest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/device"
	"github.com/baize-cards/baize/internal/online/store"
)

// Token is that of a seeded player's one device, counting from 0.
func Token(i int) string { return fmt.Sprintf("seeded-player-token-%06d", i) }

// Seed adds players, and a game of Nockwood between two of them at each of as
// many tables, a minute apart and uncounted. Player 0 is in one game of twenty.
// It returns the players' IDs.
func Seed(tb testing.TB, db *store.Store, players, games int) (ids []string) {
	tb.Helper()
	var playerRows, deviceRows, resultRows, seatRows []string
	for i := range players {
		ids = append(ids, fmt.Sprintf("P%011d", i))
		playerRows = append(playerRows, fmt.Sprintf(`('%s', 'Player %d', 'red-star', '%[1]s', false, false, '', 0)`, ids[i], i))
		deviceRows = append(deviceRows, fmt.Sprintf(`('%s', 'D%011d', '%s', '', false, '', '', 0, %d)`, device.Hash(Token(i)), i, ids[i], time.Now().UnixMilli()))
	}
	const details = `{"match":1,"games":1,"title":"Nockwood","end":"knock","seats":[{"won":true,"rank":1,"matchRank":1,"wonMatch":true},{"rank":2,"matchRank":2}]}`
	chance := rand.New(rand.NewPCG(1, 2))
	for i := range games {
		code, ended := fmt.Sprintf("G%07d", i), time.Now().Add(time.Duration(i-games)*time.Minute).UnixMilli()
		resultRows = append(resultRows, fmt.Sprintf(`('%s', 1, 'nockwood', '', '', %d, true, false, '%s')`, code, ended, details))
		winner := chance.IntN(players)
		if i%20 == 0 {
			winner = 0
		}
		for seat, p := range []int{winner, (winner + 1 + chance.IntN(players-1)) % players} {
			seatRows = append(seatRows, fmt.Sprintf(`('%s', 1, %d, '', '%s', '', %d, 'nockwood', %t, true)`, code, seat+1, ids[p], ended, seat == 0))
		}
	}
	for table, rows := range map[string][]string{"players": playerRows, "devices": deviceRows, "results": resultRows, "result_seats": seatRows} {
		for some := range slices.Chunk(rows, 2000) {
			if _, err := db.Exec(context.Background(), `INSERT INTO `+table+` VALUES `+strings.Join(some, ", ")); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return ids
}

package load

import (
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/online/store/pgtest"
)

// "make test-slow" plays the same season with thirty members.
func TestAClubFinishesItsTournamentsAcrossKills(t *testing.T) {
	t.Parallel()
	for name, postgres := range map[string]bool{"SQLite": false, "PostgreSQL": true} {
		t.Run(name, func(t *testing.T) {
			if t.Parallel(); postgres {
				pgtest.Require(t)
			}
			var report strings.Builder
			err := PlaySeason(t.Context(), Season{Members: 6, Kills: 1, Postgres: postgres}, &report)
			if err != nil || !strings.Contains(report.String(), "6 players, 15 games, 1 kills") {
				t.Fatal(err, "\n", &report)
			}
		})
	}
}

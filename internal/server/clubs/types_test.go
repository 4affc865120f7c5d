package clubs

import (
	"testing"

	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/tools/tsgen"
)

func TestThePagesTypesAreFresh(t *testing.T) {
	var types tsgen.File
	types.Borrow("./players.gen", player.Player{})
	for _, body := range []any{
		ClubList{}, Made{}, ClubPage{}, MemberList{}, RatingList{}, SeasonTable{}, TournamentList{}, MembershipList{}, Ruling{}, club.Profile{}, club.Report{},
	} {
		types.Add(body)
	}
	types.Check(t, "../../../web/src/api/clubs.gen.ts", "./internal/server/clubs")
}

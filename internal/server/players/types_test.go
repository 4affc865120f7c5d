package players

import (
	"testing"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/tools/tsgen"
)

func TestThePagesTypesAreFresh(t *testing.T) {
	var types tsgen.File
	for _, body := range []any{
		Me{}, NewPlayer{}, Deletion{}, player.Edit{}, Devices{}, player.Link{}, Approval{}, JoinRequest{}, player.Joining{}, RecoveryKey{},
		PlayerPage{}, Results{}, player.Colour(""), player.Shape(""),
	} {
		types.Add(body)
	}
	types.Check(t, "../../../web/src/api/players.gen.ts", "./internal/server/players")
}

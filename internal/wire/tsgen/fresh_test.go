package tsgen_test

import (
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
	"github.com/baize-cards/baize/internal/wire"
	"github.com/baize-cards/baize/internal/wire/tsgen"
)

const client = "../../../web/src/"

func TestGeneratedFilesAreFresh(t *testing.T) {
	protocol().Check(t, client+"wire.gen.ts", "./internal/wire")
	for _, g := range catalog.Games() {
		setup, err := g.Setup(game.MinPlayers, nil)
		if err != nil {
			t.Fatal(err)
		}
		session, _ := game.NewSession(setup, game.NewRand())
		var f tsgen.File
		f.Add(session.View(1))
		f.Check(t, client+"boards/"+g.Name+"/view.gen.ts", "./internal/wire")
	}
}

func protocol() *tsgen.File {
	var f tsgen.File
	for _, body := range []any{wire.Catalog{}, wire.NewTable{}, wire.Created{}, wire.Summaries{}, wire.MatchRecord{}} {
		f.Add(body)
	}
	requests := map[string]any{}
	for tag, request := range wire.Requests() {
		requests[tag] = request
	}
	f.Union("ClientMessage", requests)
	f.Union("ServerMessage", wire.Notices())
	return &f
}

package tsgen_test

import (
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/tools/tsgen"
)

const client = "../../../web/src/api/"

func TestGeneratedFilesAreFresh(t *testing.T) {
	protocol().Check(t, client+"wire.gen.ts", "./internal/online/wire")
	for _, g := range library.BuiltIn() {
		setup, err := g.Setup(game.MinPlayers, nil)
		if err != nil {
			t.Fatal(err)
		}
		session, _ := game.NewSession(setup, game.NewRand())
		var f tsgen.File
		f.Add(session.View(1))
		f.Check(t, client+g.Name+".gen.ts", "./internal/online/wire")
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

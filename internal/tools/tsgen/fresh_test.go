package tsgen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/tools/tsgen"
)

const client = "../../../web/src/api/"

func TestGeneratedFilesAreFresh(t *testing.T) {
	tsgen.Protocol().Check(t, client+"wire.gen.ts", "./internal/online/wire")
	var decks tsgen.File
	decks.Const("deckCards", map[string][]string{"nogame": cardsOf[nogame.Card](nogame.Size), "nockwood": cardsOf[nockwood.Card](int(nockwood.Sigil) + 1)})
	decks.Check(t, client+"decks.gen.ts", "./internal/online/wire")
	var anyWritten tsgen.File
	anyWritten.Add(written.View{})
	anyWritten.Check(t, client+"written.gen.ts", "./internal/online/wire")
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

func cardsOf[C game.DeckCard](size int) (names []string) {
	for c := range size {
		names = append(names, C(c).String())
	}
	return names
}

func TestNoTypeIsGeneratedTwice(t *testing.T) {
	files, _ := filepath.Glob(client + "*.gen.ts")
	homes := map[string]string{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range strings.Split(strings.TrimSpace(string(text)), "\n\n") {
			if home, seen := homes[declaration]; seen && strings.HasPrefix(declaration, "export") {
				t.Errorf("%s and %s both have:\n%s", home, file, declaration)
			}
			homes[declaration] = file
		}
	}
	if len(homes) == 0 {
		t.Error("no generated types were found")
	}
}

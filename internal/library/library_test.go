package library_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/library"
)

const mine = `game("Mine", deck="standard", players=1)

def play():
    finish([dealer] * choose(dealer, bid=[0, 1]))
`

func TestAGameIsFoundByNameTitleOrRef(t *testing.T) {
	hearts, _ := library.Standard.Find("hearts")
	twin, _ := library.Standard.Find("nockwood.game")
	if twin == nil || twin.Text == "" || library.ShortName(twin) != "nockwood.game" {
		t.Fatal("the written Nockwood cannot be told from the built-in one")
	}
	for ref, want := range map[string]*game.Game{
		"Nockwood": library.BuiltIn()[1], library.Ref(twin): twin, "HEARTS.game": hearts, strings.ToUpper(library.Ref(hearts)): hearts,
		"hearts@0000000000000000": nil, "nomino@": nil, "haerts": nil,
	} {
		if got, err := library.Standard.Find(ref); got != want || (err == nil) != (want != nil) {
			t.Errorf("%s finds another game: %v", ref, err)
		}
	}
}

func TestOnlyALibraryWithFilesOpensThemAndNeverForARecord(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "mine.game")
	if err := os.WriteFile(path, []byte(mine), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := library.Standard.Find(path); err == nil {
		t.Error("a server's library opened a file")
	}
	files := library.Standard.WithFiles(folder)
	first, err := files.Find("mine.game")
	if again, _ := files.Find(path); err != nil || again != first {
		t.Errorf("one file is not one game: %v", err)
	}
	if _, err := files.ParseRecords("game: mine.game\nplayers: 1\n"); err == nil {
		t.Error("a record named a file, and it was opened")
	}
}

func TestAWrittenGamesRecordReplaysAnywhere(t *testing.T) {
	g, err := written.Compile("mine.game", []byte(mine))
	if err != nil {
		t.Fatal(err)
	}
	setup, _ := g.Setup(1, nil)
	session, _ := game.NewSession(setup, game.NewRand())
	if _, err := session.Play(session.Moves()[1]); err != nil {
		t.Fatal(err)
	}
	file := session.Record().String()
	for _, saved := range []string{file, strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "| ", "|\u00a0")} {
		records, err := library.Standard.ReadRecords(strings.NewReader(saved))
		if err != nil || library.Ref(records[0].Setup.Game) != library.Ref(g) || records[0].String() != file || !strings.HasPrefix(file, "version: 2\n") {
			t.Errorf("%q came back as %v, %v", saved, records, err)
		}
	}
}

func TestAnUnknownNameListsEachGameOnce(t *testing.T) {
	_, err := library.Standard.Find("zzz")
	if err == nil || strings.Count(err.Error(), "nomino") != 1 || !strings.Contains(err.Error(), "whist") {
		t.Errorf("got %v", err)
	}
}

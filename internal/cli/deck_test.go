package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runDeck(t *testing.T, args ...string) (status int, output string) {
	t.Helper()
	var out bytes.Buffer
	status = Run(t.Context(), append([]string{"deck"}, args...), Streams{Out: &out, Err: &out})
	return status, out.String()
}

func TestDeckFromThemeToPaper(t *testing.T) {
	t.Chdir(t.TempDir())
	_, file := runDeck(t, "themes", "tavern")
	if err := os.WriteFile("pale.toml", []byte(strings.Replace(file, "#b9790a", "yellow", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"themes", 0, "midnight"},
		{"check Color-Blind", 0, "ok    Dark to light"},
		{"check monotome", 1, "monotone"},
		{"check pale.toml", 1, "suits.coins.colour ="},
		{"check pale.toml --json", 1, `"table": "suits.coins"`},
		{"print nokwood", 1, "nockwood"},
		{"print nogame --theme pale.toml", 1, "a theme for nockwood"},
		{"print Nockwood --theme pale.toml --paper Letter --offset-x=-1.5", 0, "Warning: Tavern fails 1 check"},
		{"print nockwood --no-backs -o -", 0, "%PDF-"},
		{"export nockwood --format gif --out none", 2, "unknown format"},
		{"export nockwood --format svg --out cards", 0, "38 files"},
	} {
		if status, output := runDeck(t, strings.Fields(c.line)...); status != c.status || !strings.Contains(output, c.want) {
			t.Errorf("%s: got status %d and %.300q, want %d and %q", c.line, status, output, c.status, c.want)
		}
	}
	for pattern, want := range map[string]int{"nockwood.pdf": 1, "cards/*.svg": 38, "none": 0} {
		if found, err := filepath.Glob(pattern); err != nil || len(found) != want {
			t.Errorf("%s: found %d, %v", pattern, len(found), err)
		}
	}
}

func TestDecksOfWrittenGames(t *testing.T) {
	t.Chdir(t.TempDir())
	const mine = `game("Mine", players=(2, 3), deck=cards(colour=["red", "blue"], number=range(1, 3)) + cards(kind="back"))
stock = pile(holds=deck * len(players) + deck[:2])
def play():
    finish(players[0])
`
	for name, source := range map[string]string{"mine.game": mine, "broken.game": mine + "    stok"} {
		if err := os.WriteFile(name, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"print Standard --no-backs --low-ink", 0, "standard.pdf: 7 pages"},
		{"print standrd", 1, `"standard"`},
		{"print standard --theme tavern", 1, "four-colour"},
		{"export hearts --theme four-color --format svg --out hearts", 0, "54 files"},
		{"print mine.game --no-backs", 0, "mine.pdf: 3 pages"}, // 17 cards, for three players
		{"print mine.game --theme baize", 2, "no themes"},
		{"print broken.game", 1, "broken.game:5:"},
		{"print lost.game", 1, "lost.game"},
		{"export mine.game --format svg --out mine", 0, "6 files"},
	} {
		if status, output := runDeck(t, strings.Fields(c.line)...); status != c.status || !strings.Contains(output, c.want) {
			t.Errorf("%s: got status %d and %.300q, want %d and %q", c.line, status, output, c.status, c.want)
		}
	}
	for _, file := range []string{"hearts/TD.svg", "hearts/Joker.svg", "mine/red.1.svg", "mine/_back.svg", "mine/back.svg"} {
		if _, err := os.Stat(file); err != nil {
			t.Error(err)
		}
	}
}

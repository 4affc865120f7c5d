package play_test

import (
	"slices"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

func TestCardsThatGoUnderAreOneLine(t *testing.T) {
	g, err := written.Compile("under", []byte(`
game("Under", deck="standard", players=1)
stock = pile(holds=deck[4:])
hand = fan(each="player", seen_by="owner", holds=deck[:4])
def play():
    move(deck[0], hand[dealer], stock)
    move(deck[1:3], hand[dealer], stock, under=True)
    move(deck[3], hand[dealer], stock)
    finish([])
`))
	if err != nil {
		t.Fatal(err)
	}
	setup, _ := g.Setup(1, nil)
	_, log := game.NewSession(setup, game.NewRand())
	var lines []game.Phrase
	for _, e := range log.For(1) {
		if e.Kind == "move" {
			lines = append(lines, e.Text)
		}
	}
	want := []game.Phrase{"{1} put [2C] on the stock.", "{1} put [3C] [4C] under the stock.", "{1} put [5C] on the stock."}
	if !slices.Equal(lines, want) {
		t.Errorf("the log is %q", lines)
	}
}

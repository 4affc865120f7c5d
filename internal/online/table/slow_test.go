package table

import (
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

func TestASlowGamesBotsTakeNoWorkerFromOtherGames(t *testing.T) {
	g, err := written.Compile("", []byte(`game("Slow", deck="standard", players=1)
def play():
    total = 0
    for i in range(200_000):
        total += i
    finish([dealer] * choose(dealer, bid=[0, 1]))
`))
	if err != nil {
		t.Fatal(err)
	}
	setup, _ := g.Setup(1, nil)
	session, _ := game.NewSession(setup, game.NewRand())
	pool := newBotPool(1)
	// Were it to wait for either of these, it would wait for ever.
	pool.workers <- struct{}{}
	pool.glances <- struct{}{}
	for _, level := range []string{"easy", "hard"} {
		move, err := pool.answer(t.Context(), question{1, level, session.Record(), session.Position().Copy(nil)})
		if err != nil || session.Check(move) != nil {
			t.Errorf("%s chose %v: %v", level, move, err)
		}
	}
}

package bot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/nockwood"
)

// A hard bot plays a whole game against an easy one.
func Example() {
	setup, err := nockwood.Game.Setup(2, nil)
	if err != nil {
		log.Fatal(err)
	}
	bots := map[game.Seat]bot.Bot{}
	for seat, name := range map[game.Seat]string{1: "hard", 2: "easy"} {
		level, err := bot.ParseLevel(nockwood.Game, name)
		if err != nil {
			log.Fatal(err)
		}
		bots[seat] = level.New()
		bots[seat].Sit(setup, seat, uint64(seat))
	}

	session, events := game.NewSession(setup, game.NewRand(1))
	for !session.Result().Over() {
		for seat, b := range bots {
			if listener, ok := b.(bot.Listener); ok {
				listener.Observe(events.For(seat))
			}
		}
		due := session.Turn()
		move, err := bots[due].Choose(context.Background(), game.SightOf(session.Position(), due), game.Due(session.Moves()))
		if err == nil {
			events, err = session.Play(move)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("hard won:", session.Result().Winners.Has(1))
	// Output: hard won: true
}

func ExampleSearch_Rank() {
	setup, err := nockwood.Game.Setup(2, nil)
	if err != nil {
		log.Fatal(err)
	}
	session, events := game.NewSession(setup, game.NewRand(1))
	search := bot.NewSearch(setup, 1, 2000, 0)
	search.Observe(events.For(1))
	best := search.Rank(context.Background(), session.View(1), session.Moves())[0]
	fmt.Printf("%s wins about %.1f of the time\n", nockwood.Game.FormatMove(best.Move), best.Chance)
	// Output: play Fl/Di wins about 0.5 of the time
}

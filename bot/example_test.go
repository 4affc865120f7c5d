package bot_test

import (
	"cmp"
	"context"
	"fmt"
	"log"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/forcemajeure"
	"github.com/baize-cards/baize/game/nockwood"
)

// A hard bot plays a whole game against an easy one.
func Example() {
	setup, err := forcemajeure.Game.Setup(2, game.Options{"fouls": "strict"})
	if err != nil {
		log.Fatal(err)
	}
	var bots []bot.Bot // seat n at index n-1
	for i, name := range []string{"hard", "easy"} {
		level, err := bot.ParseLevel(setup.Game, name)
		if err != nil {
			log.Fatal(err)
		}
		bots = append(bots, level.New())
		bots[i].Sit(setup, game.Seat(i+1), uint64(i))
	}

	session, events := game.NewSession(setup, game.NewRand(1))
	for !session.Result().Over() {
		var move game.Move
		for i, b := range bots {
			seat := game.Seat(i + 1)
			if listener, ok := b.(bot.Listener); ok {
				listener.Observe(events.For(seat))
			}
			move = cmp.Or(move, game.SightOf(session.Position(), seat).Duty())
		}
		if due := session.Turn(); move == 0 {
			move, err = bots[due-1].Choose(context.Background(), game.SightOf(session.Position(), due), game.Due(session.Moves()))
		}
		if err == nil {
			events, err = session.Play(move)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("The game ended with:", session.Result().End)
	// Output: The game ended with: out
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

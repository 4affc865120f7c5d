package game_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
)

// The fast path: whole games of random moves, with no checks and no allocation.
func Example() {
	g, err := catalog.Find("force-majeure")
	if err != nil {
		log.Fatal(err)
	}
	setup, err := g.Setup(3, game.Options{"hand": "5"})
	if err != nil {
		log.Fatal(err)
	}
	p, r := setup.Position(), game.NewRand(1)
	var moves []game.Move
	for p.Deal(r); !p.Result().Over(); {
		moves = p.Moves(moves[:0])
		p.Play(moves[r.IntN(len(moves))], r)
	}
	fmt.Println("After", p.Turns(), "turns,", g.Describe(p.Result()).Error())
	// Output: After 12 turns, seat 3 won 9 points: no cards left.
}

// A Session checks each move, and says why it refuses one.
func ExampleSession() {
	g, _ := catalog.Find("nockwood")
	setup, _ := g.Setup(2, nil)
	session, _ := game.NewSession(setup, game.NewRand(1))
	for _, typed := range []string{"out", session.Legal(1)[0]} {
		move, _ := g.ParseMove(1, typed)
		events, err := session.Play(move)
		if err != nil {
			fmt.Println(err)
		}
		for _, event := range events.For(2) {
			fmt.Println(event.Kind, event.Cards)
		}
	}
	// Output:
	// You have a move to make, and nobody may pass or go out by choice.
	// play [He/Sp]
	// draw []
}

func ExampleReadRecords() {
	_, err := game.ReadRecords(strings.NewReader("game: nomino\nplayers: 2\nrules: tabel=9x9\nshuffle LN1"), catalog.Games())
	fmt.Println(err)
	// Output: line 3: Nomino has no option "tabel": did you mean "table"?
}

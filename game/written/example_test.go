package written_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

func ExampleCompile() {
	g, err := written.Compile("aces.game", []byte(`
"""Take an ace each. Spades win."""
game("Aces", deck="standard", players=2)

row = fan(holds=[c for c in deck if c.rank == 14])
hand = fan(each="player")

def play():
    for p in players:
        move(choose(p, take=row), row, hand[p])
    finish([p for p in players if hand[p][0].suit == "spades"])
`))
	if err != nil {
		log.Fatal(err)
	}
	setup, err := g.Setup(2, nil)
	if err != nil {
		log.Fatal(err)
	}
	session, _ := game.NewSession(setup, game.NewRand(1))
	for !session.Result().Over() {
		fmt.Println(session.Turn(), session.Legal(session.Turn()))
		moves := session.Moves()
		if _, err := session.Play(moves[len(moves)-1]); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(session.Result().Winners.Has(1))
	// Output:
	// 1 [take AC take AD take AH take AS]
	// 2 [take AC take AD take AH]
	// true
}

func ExampleError_Explain() {
	_, err := written.Compile("my.game", []byte(`game("Mine", deck="standerd", players=2)`))
	if mistake, ok := errors.AsType[*written.Error](err); ok {
		fmt.Print(mistake.Explain())
	}
	// Output:
	// my.game:1:19: The deck cannot be "standerd".
	//
	//     1 | game("Mine", deck="standerd", players=2)
	//       |                   ^
	// Did you mean "standard"?
}

package advice

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game/forcemajeure"
)

// Hand is what some NoGame cards make, and what they are worth in Force Majeure.
type Hand struct {
	Groups []Group `json:"groups"`
	Points int     `json:"points"`
	Scores []Score `json:"scores"`
}

// Score is the cards of one value.
type Score struct {
	Each   int           `json:"each"`
	Cards  []nogame.Card `json:"cards"`
	Points int           `json:"points"`
}

// OnHand names the groups among the cards and adds up their points.
func OnHand(cards []nogame.Card) (Hand, error) {
	bag, err := bagOf(cards)
	if err != nil {
		return Hand{}, err
	}
	hand := Hand{Groups: groupsIn(bag), Scores: []Score{}}
	for _, alike := range sortedBy(bag.Append(nil), forcemajeure.Points) {
		each := forcemajeure.Points(alike[0])
		hand.Scores = append(hand.Scores, Score{each, alike, each * len(alike)})
		hand.Points += each * len(alike)
	}
	slices.SortFunc(hand.Scores, func(a, b Score) int { return cmp.Compare(a.Each, b.Each) })
	return hand, nil
}

// bagOf refuses more twins than a bag holds, which it would otherwise drop unseen.
func bagOf(cards []nogame.Card) (bag nogame.Bag, err error) {
	for _, c := range cards {
		if bag.Copies(c) == deck.MaxTwins {
			return bag, fmt.Errorf("there are more than %d of %s, and no game has more than %[1]d decks", deck.MaxTwins, c)
		}
		bag.Add(c)
	}
	return bag, nil
}

// Package advice answers a player's questions about real cards. It only chooses
// what to ask: every rule is that of the deck's or the game's own package.
package advice

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game/forcemajeure"
	"github.com/baize-cards/baize/internal/cards/guide/groups"
)

// Hand is what some NoGame cards make, and what they are worth in Force Majeure.
type Hand struct {
	Groups []groups.Group `json:"groups"`
	Points int            `json:"points"`
	Scores []Score        `json:"scores"`
}

// Score is the cards of one value.
type Score struct {
	Each   int           `json:"each"`
	Cards  []nogame.Card `json:"cards"`
	Points int           `json:"points"`
}

// OnHand names the groups among the cards and adds up their points.
func OnHand(cards []nogame.Card) (Hand, error) {
	bag, err := groups.BagOf(cards)
	if err != nil {
		return Hand{}, err
	}
	hand := Hand{Groups: groups.Within(bag), Scores: []Score{}}
	for _, alike := range groups.Heaps(bag.Append(nil), forcemajeure.Points) {
		each := forcemajeure.Points(alike[0])
		hand.Scores = append(hand.Scores, Score{each, alike, each * len(alike)})
		hand.Points += each * len(alike)
	}
	slices.SortFunc(hand.Scores, func(a, b Score) int { return cmp.Compare(a.Each, b.Each) })
	return hand, nil
}

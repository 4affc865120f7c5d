package nomino

import (
	"testing"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// watch plays random games, and calls visit whenever seat 1 is due.
func watch(setup game.Setup, games int, visit func(*position, *knowledge)) {
	for seed := range uint64(games) {
		r := game.NewRand(seed)
		k := newKnowledge(setup, 1).(*knowledge)
		s, log := game.NewSession(setup, r)
		for !s.Result().Over() {
			for _, e := range log.For(1) {
				k.Observe(e)
			}
			if s.Turn() == 1 {
				visit(s.Position().(*position), k)
			}
			// Each kind of move is as likely as another, so that rare ones are seen.
			luck := r.Uint64()
			log = must(s.Play(game.Best(s.Moves(), r, func(m game.Move) int { return int(luck >> (8 * m.Kind()) & 255) })))
		}
	}
}

// seatable reports whether each card can be given a different one of the places.
func seatable(cards []nogame.Card, places []nogame.Set) bool {
	holder := map[int]int{}
	var seat func(card int, tried map[int]bool) bool
	seat = func(card int, tried map[int]bool) bool {
		for i, could := range places {
			if could.Has(cards[card]) && !tried[i] {
				tried[i] = true
				if other, taken := holder[i]; !taken || seat(other, tried) {
					holder[i] = card
					return true
				}
			}
		}
		return false
	}
	for card := range cards {
		if !seat(card, map[int]bool{}) {
			return false
		}
	}
	return len(cards) == len(places)
}

func TestKnowledgeNeverRulesOutTheTruth(t *testing.T) {
	watch(setupOf(3, "decks=2 table=7x6 turn-limit=60"), 100, func(p *position, k *knowledge) {
		for seat := 2; seat <= 3; seat++ {
			if hand := p.hands[seat].Append(nil); !seatable(hand, k.hands[seat]) {
				t.Fatalf("seat %d holds %v, which was ruled out", seat, hand)
			}
		}
	})
}

func TestGuessesRememberForcedDrawsAndDoubleBacksTaken(t *testing.T) {
	var drawn, taken int
	r := game.NewRand()
	watch(setupOf(2, "decks=4 hand=8 turn-limit=40"), 200, func(p *position, k *knowledge) {
		guess := k.Guesser(p.View(1))(r).(*position)
		if hand := guess.hands[2].Append(nil); !seatable(hand, k.hands[2]) {
			t.Fatalf("guessed %v, which was ruled out", hand)
		}
		for _, could := range k.hands[2] {
			if could == 1<<nogame.DoubleBack {
				taken++
			} else if could != nogame.All {
				drawn++
			}
		}
	})
	if drawn == 0 || taken == 0 {
		t.Errorf("learnt from %d forced draws and %d Double Backs taken", drawn, taken)
	}
}

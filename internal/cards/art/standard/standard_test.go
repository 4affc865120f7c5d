package standard

import (
	"reflect"
	"testing"

	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

func count(n vec.Node, shape vec.Path) (times int) {
	switch n := n.(type) {
	case vec.Fill:
		if reflect.DeepEqual(n.Path, shape) {
			return 1
		}
	case vec.Placed:
		return count(n.Node, shape)
	case vec.Group:
		for _, child := range n {
			times += count(child, shape)
		}
	}
	return times
}

func TestANumberHasSoManyPipsAndTwoIndexes(t *testing.T) {
	d := Deck{Theme: theme.Standards()[0], Trim: vec.Box{X: -125, Y: -175, W: 250, H: 350}}
	for i, card := range Cards()[:52] {
		face, err := d.Face(card)
		if number := i%13 + 2; err != nil || number <= 10 && count(face, pips[i/13]) != number+2 {
			t.Errorf("%s shows its suit %d times: %v", card, count(face, pips[i/13]), err)
		}
	}
	if _, err := d.Face("1S"); err == nil {
		t.Error("1S was drawn")
	}
}

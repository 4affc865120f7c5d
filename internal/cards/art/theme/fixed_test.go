package theme

import "testing"

func TestStandardSuitsStandOutToEveryVision(t *testing.T) {
	for _, design := range Standards() {
		for _, suit := range design.Suits[:4] {
			if got := worstContrast(suit.Colour, design.Paper); got < 3 {
				t.Errorf("%s in %s has a contrast of %.1f", suit.Name, design.ID, got)
			}
		}
	}
}

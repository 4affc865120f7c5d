package forcemajeure

import "github.com/baize-cards/baize/game"

var measures = []game.Measure{
	{Name: "chords", Label: "Phase Chords", Help: "Phase Chords laid in a game."},
	{Name: "splits", Label: "Splits", Help: "Powers that made a new pile in a game, Double Back included."},
	{Name: "joins", Label: "Joins", Help: "Powers that joined piles in a game, Double Back included."},
	{Name: "most-piles", Label: "Most piles", Subject: "the peak number of piles", Help: "The most piles on the table at one time."},
	{Name: "draws", Label: "Forced draws", Help: "Cards drawn in a game for want of a discard."},
	{Name: "takes", Label: "Cards taken", Help: "Turns on which a player took a card instead of discarding."},
	{Name: "points", Label: "Winner's points", Subject: "the winner’s score", Help: "What the winner scored for the cards left in other hands."},
}

type meter struct {
	moves     [early + 1]int
	mostPiles int
}

func (t *meter) Watch(p game.Position, m game.Move) {
	t.moves[m.Kind()]++
	t.mostPiles = max(t.mostPiles, p.(*position).piles.count)
}

func (t *meter) Read(final game.Position, counts []int) {
	copy(counts, []int{
		t.moves[chord], t.moves[split], t.moves[join], t.mostPiles,
		t.moves[draw], t.moves[take], final.Result().Points,
	})
	*t = meter{}
}

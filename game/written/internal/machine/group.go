package machine

import "github.com/baize-cards/baize/game"

// groupTerms[i][c] is what card c adds to a move as card i of a group that is its only argument.
var groupTerms = func() (terms [13][64]game.Move) {
	for i := range terms {
		group := make([]game.Card, i+1)
		before := game.Move(0).WithGroup(0, group[:i])
		for c := range terms[i] {
			group[i] = game.Card(c)
			terms[i][c] = game.Move(0).WithGroup(0, group) - before
		}
	}
	return terms
}()

// withSet is Move.WithGroup for a list that is held as a set, and so needs no sorting.
func withSet(move game.Move, set int64) game.Move {
	for i := 0; set != 0; i, set = i+1, set&(set-1) {
		move += groupTerms[i][first(set)&63]
	}
	return move
}

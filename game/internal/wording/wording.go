// Package wording holds the messages that package game and the games share.
package wording

import "github.com/baize-cards/baize/internal/say"

// NotYourTurn refuses a move because another seat is due.
func NotYourTurn[S ~uint8](due S) say.Message {
	return say.New("move.not-your-turn", "It is not your turn: {who} is to move.", say.Seat(due))
}

// NotInHand refuses a move with a card that the mover does not hold.
func NotInHand(card string) say.Message {
	return say.New("move.not-in-hand", "{card} is not in your hand.", say.Card(card))
}

// OutOfRange refuses a word that should have been a number.
func OutOfRange(name string, least, most int, word string) error {
	return say.Error("notation.range", "{name} must be a number from {least} to {most}, not {word}", name, least, most, say.Quoted(word, 20))
}

// As returns a refusal as the contract's Check does: as a game.Phrase, or nil.
func As[P interface {
	~string
	error
}](refusal error) error {
	if m, ok := refusal.(say.Message); ok { //nolint:errorlint // A wrapped one has other words.
		return P(m.Text)
	}
	return refusal
}

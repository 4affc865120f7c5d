package terms

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/say"
)

// Show makes cards an argument of a message.
func Show[C game.DeckCard](cards ...C) say.Cards { return game.Names(cards...) }

// Secret logs an event whose cards only the witnesses saw. They are told it with those cards, and in other words.
func Secret(log *game.Log, public game.Event, witnesses game.Seats, cards []string, words say.Message) {
	private := public.Saying(words)
	private.Cards = cards
	log.AddPrivate(witnesses, private, public)
}

// Drew tells a draw to the one who saw the card.
func Drew[C game.DeckCard](seat game.Seat, c C) say.Message {
	return say.New("log.drew", "{who, seat} drew {card}.", seat, c)
}

// DrewUnseen tells it to the others.
func DrewUnseen(seat game.Seat) say.Message {
	return say.New("log.drew-unseen", "{who, seat} drew a card.", seat)
}

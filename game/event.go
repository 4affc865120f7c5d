package game

import (
	"slices"

	"github.com/baize-cards/baize/internal/say"
)

// An Event is something that happened, as one seat saw it.
type Event struct {
	// Kind is the name of the move's Verb, "deal", "over", or another word of the game's.
	Kind string `json:"kind"`
	// Seat is who acted or was dealt to, and Other who else was concerned.
	Seat  Seat `json:"seat,omitempty"`
	Other Seat `json:"other,omitempty"`
	// Cards names the cards concerned, if the seat saw them.
	Cards []string `json:"cards,omitempty"`
	// Count is how many cards moved face down.
	Count int `json:"count,omitempty"`
	// Where holds the places concerned, as the notation of moves writes them.
	Where []string `json:"where,omitempty"`
	// Depths says, for each card that left a pile, how many lay above it. It is
	// left out if each was the top card.
	Depths []int `json:"depths,omitempty"`
	// Text is the line for the log. It is empty for an event not worth one.
	Text Phrase `json:"text,omitempty"`
	// Key and Args say the same as Text, for a reader of any language.
	Key  string   `json:"key,omitempty"`
	Args say.Args `json:"args,omitempty" ts:"Record<string, unknown>"`
	// Told is for the game's own Knowledge, if it needs more than the rest says: all
	// that the seat learnt from a deal or move, on the first of its events. It is never sent.
	Told any `json:"-"`
}

// Saying returns the event with a message as its Text, Key and Args.
func (e Event) Saying(m Message) Event {
	e.Text, e.Key, e.Args = Phrase(m.Text), m.Key, m.Args
	return e
}

// Message returns the event's Text, Key and Args.
func (e Event) Message() Message { return Message{Key: e.Key, Args: e.Args, Text: string(e.Text)} }

// CardsOf returns the cards that one of a game's own events names.
func CardsOf[C DeckCard](d Deck, e Event) []C {
	cards := make([]C, len(e.Cards))
	for i, name := range e.Cards {
		c, _ := d.Parse(name)
		cards[i] = C(c)
	}
	return cards
}

// A Log is the events of one deal or move, with who saw what.
type Log struct {
	tellings []telling
	told     func(Seat) any
}

type telling struct {
	public, private Event
	witnesses       Seats
	// unseen is set if only the witnesses learn that anything happened.
	unseen bool
}

// Add logs an event that everyone saw alike.
func (l *Log) Add(e Event) { l.tellings = append(l.tellings, telling{public: e}) }

// AddSecret logs an event whose cards only the witnesses saw. They are told
// it with those cards, and with text in place of its Text.
func (l *Log) AddSecret(public Event, witnesses Seats, cards []string, text Phrase) {
	private := public
	private.Cards, private.Text, private.Key, private.Args = cards, text, "", ""
	l.tellings = append(l.tellings, telling{public: public, private: private, witnesses: witnesses})
}

// AddPrivate logs an event that only the witnesses saw. Everyone else is told
// public in its place, or nothing at all if that has no Kind.
func (l *Log) AddPrivate(witnesses Seats, private, public Event) {
	l.tellings = append(l.tellings, telling{public, private, witnesses, public.Kind == ""})
}

// SetTold gives each seat's first event its Told. If some seat might have no
// event, as when a game begins with a choice, it logs a bare "deal".
func (l *Log) SetTold(told func(Seat) any) {
	if l.told = told; !slices.ContainsFunc(l.tellings, func(t telling) bool { return !t.unseen }) {
		l.Add(Event{Kind: "deal"})
	}
}

// For returns the events as a seat saw them; Nobody gets the spectators'.
func (l Log) For(seat Seat) []Event {
	events := l.toldTo(SeatsOf(seat))
	if l.told != nil && seat != Nobody {
		events[0].Told = l.told(seat)
	}
	return events
}

// Whole returns the events with every secret told, for a game that is over.
func (l Log) Whole() []Event { return l.toldTo(Everyone) }

// Witnesses returns the seats whose events differ from the spectators'.
func (l Log) Witnesses() Seats {
	var seats Seats
	for i := range l.tellings {
		seats |= l.tellings[i].witnesses
	}
	return seats
}

func (l Log) toldTo(seats Seats) []Event {
	events := make([]Event, 0, len(l.tellings))
	for i := range l.tellings {
		if t := &l.tellings[i]; t.witnesses&seats != 0 {
			events = append(events, t.private)
		} else if !t.unseen {
			events = append(events, t.public)
		}
	}
	return events
}

// AddHands logs one "deal" event for each seat, whose cards only that seat saw.
func (l *Log) AddHands(players int, d Deck, p Position) {
	for seat := range Table(players).All() {
		hand := d.Names(p.Hand(seat))
		public := Event{Kind: "deal", Seat: seat, Count: len(hand)}
		private := public.Saying(dealt(seat, hand))
		private.Cards = hand
		l.AddPrivate(SeatsOf(seat), private, public)
	}
}

func dealt(seat Seat, hand say.Cards) Message {
	if len(hand) == 0 {
		// Translators: a player was dealt no cards.
		return say.New("log.dealt-none", "{who, seat} got.", seat)
	}
	// Translators: the hand that was dealt.
	return say.New("log.dealt", "{who, seat} got {cards}.", seat, hand)
}

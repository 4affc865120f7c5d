package game

import (
	"fmt"
	"strings"

	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// A Phrase is words for people, in which {2} stands for whoever is in seat 2
// and [LN1] for a card. Events are told in the past tense and without
// possessives, so that "You" can stand in as well as a name. A Phrase is also
// the error with which the rules refuse a move.
type Phrase string

// A Message is a Phrase, as its Text, with the Key and Args by which it is translated.
type Message = say.Message

func init() {
	say.Register(func(p Phrase) any { return say.Phrase(p) })
	say.Register(func(s Seat) any { return say.Seat(s) })
	say.Register(func(set Seats) any {
		seats := make(say.Seats, 0, set.Len())
		for s := range set.All() {
			seats = append(seats, int(s))
		}
		return seats
	})
}

// Say formats a Phrase. An argument that is a Phrase keeps its marks.
func Say(format string, args ...any) Phrase {
	for i, arg := range args {
		if p, ok := arg.(Phrase); ok {
			args[i] = string(p)
		}
	}
	return Phrase(fmt.Sprintf(format, args...))
}

// Show writes cards for a Phrase: "[LN1] [LP1]".
func Show[C DeckCard](cards ...C) string {
	if len(cards) == 0 {
		return ""
	}
	return "[" + strings.Join(Names(cards...), "] [") + "]"
}

// Phrase writes the seats for a Phrase: "{1} and {3}".
func (set Seats) Phrase() Phrase {
	var seats []string
	for s := range set.All() {
		seats = append(seats, fmt.Sprintf("{%d}", s))
	}
	return Phrase(text.List(seats, "and"))
}

// BySeat writes a number for each seat: "{1} 7, {2} 5".
func BySeat(numbers []int) Phrase {
	parts := make([]string, len(numbers))
	for i, n := range numbers {
		parts[i] = fmt.Sprintf("{%d} %d", i+1, n)
	}
	return Phrase(strings.Join(parts, ", "))
}

// Render replaces the marks. What seat and card return is not read again.
func (p Phrase) Render(seat func(Seat) string, card func(string) string) string {
	var out strings.Builder
	for s := string(p); s != ""; {
		name, rest, closed := "", "", false
		if s[0] == '[' {
			name, rest, closed = strings.Cut(s[1:], "]")
		}
		switch {
		case closed:
			out.WriteString(card(name))
			s = rest
		case len(s) >= 3 && s[0] == '{' && s[1] >= '1' && s[1] <= '0'+MaxPlayers && s[2] == '}':
			out.WriteString(seat(Seat(s[1] - '0')))
			s = s[3:]
		default:
			out.WriteByte(s[0])
			s = s[1:]
		}
	}
	return out.String()
}

// Error returns the phrase as plain text.
func (p Phrase) Error() string {
	return p.Render(
		func(s Seat) string { return fmt.Sprintf("seat %d", s) },
		func(card string) string { return card },
	)
}

// NotYourTurn refuses a move because another seat is due.
func NotYourTurn(due Seat) error { return Phrase(wording.NotYourTurn(due).Text) }

// NotInHand refuses a move with a card that the mover does not hold.
func NotInHand[C DeckCard](c C) error { return Phrase(wording.NotInHand(c.String()).Text) }

package forcemajeure

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

const (
	play game.Kind = iota
	chord
	split
	join
	finish
	end
	draw
	take
	pass
	give
	announce = game.Interruption
	early    = game.Interruption + 1
)

var verbs = []game.Verb{
	{Kind: play, Name: "play", Args: []game.Arg{cardArg("CARD"), game.NumberArg("PILE")}},
	{Kind: end, Name: "end"},
	{Kind: draw, Name: "draw"},
	{
		Kind: chord, Name: "chord", Tidy: tidyChord,
		Args: []game.Arg{cardArg("A"), cardArg("B"), cardArg("TOP"), game.NumberArg("PILE")},
	},
	{Kind: split, Name: "split", Args: []game.Arg{cardArg("CARD"), cardArg("COVER")}},
	{
		Kind: join, Name: "join",
		Args: []game.Arg{cardArg("CARD"), cardArg("COVER"), optionalPile("KEEP"), optionalPile("UNDER")},
	},
	{Kind: finish, Name: "finish"},
	{Kind: take, Name: "take"},
	{Kind: pass, Name: "pass"},
	{Kind: give, Name: "give", Args: []game.Arg{cardArg("CARD")}},
	{Kind: announce, Name: "announce"},
	{Kind: early, Name: "early"},
}

func cardArg(name string) game.Arg { return game.CardArg(name, cards) }

func optionalPile(name string) game.Arg {
	arg := game.NumberArg(name)
	arg.Optional = true
	return arg
}

// tidyChord puts the two covered cards in deck order.
func tidyChord(m game.Move) game.Move {
	a, b := min(m.Arg(0), m.Arg(1)), max(m.Arg(0), m.Arg(1))
	return game.NewMove(m.Seat(), chord).With(0, a).With(1, b).With(2, m.Arg(2)).With(3, m.Arg(3))
}

// cardAt returns the move's argument i as a card.
func cardAt(m game.Move, i int) nogame.Card { return nogame.Card(m.Arg(i)) }

// pileAt returns the move's argument i as an index into the piles.
func pileAt(m game.Move, i int) int { return m.Arg(i) - 1 }

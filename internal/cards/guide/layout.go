package guide

import (
	"fmt"
	"math"
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/languages"
)

// Laid is a card on a free surface, where cards are 100 wide and 140 high. X
// and Y are its middle, and Angle is in degrees clockwise.
type Laid struct {
	Card     string  `json:"card"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Angle    float64 `json:"angle"`
	FaceDown bool    `json:"faceDown"`
}

// Verdict is how near a layout is to solving its deck's puzzle: Done cards of
// the Goal. Links are the neighbours that count towards it, Pairs those that
// could, and Clashes those that spoil it.
type Verdict struct {
	Puzzle  string      `json:"puzzle"`
	Says    string      `json:"says"`
	Solved  bool        `json:"solved"`
	Done    int         `json:"done"`
	Goal    int         `json:"goal"`
	Links   [][2]string `json:"links,omitempty"`
	Pairs   [][2]string `json:"pairs,omitempty"`
	Clashes [][2]string `json:"clashes,omitempty"`
}

// Judge reads a layout of one deck.
func Judge(l *languages.Language, deckName string, layout []Laid) (Verdict, error) {
	switch deckName {
	case NoGame:
		beside, err := neighbours(layout, nogame.Parse)
		return judgeNoGame(l, beside), err
	case Nockwood:
		beside, err := neighbours(layout, nockwood.Parse)
		return judgeNockwood(l, beside), err
	}
	return Verdict{}, noSuchDeck(deckName)
}

// neighbours returns the face-up cards that lie next to each face-up card.
func neighbours[C card](layout []Laid, parse func(string) (C, error)) (map[C]deck.Set[C], error) {
	var cards []C
	for _, laid := range layout {
		c, err := parse(laid.Card)
		if err != nil {
			return nil, err
		}
		if slices.Contains(cards, c) {
			return nil, fmt.Errorf("%s is laid twice, and a layout has one deck", c)
		}
		cards = append(cards, c)
	}
	beside := map[C]deck.Set[C]{}
	for i, a := range layout {
		for j, b := range layout[:i] {
			between := func(c Laid) bool { return c != a && c != b && (a.X-c.X)*(b.X-c.X)+(a.Y-c.Y)*(b.Y-c.Y) <= 0 }
			// A card between two parts them, or a fan or a heap would join everything.
			if !a.FaceDown && !b.FaceDown && (a.reaches(b) || b.reaches(a)) && !slices.ContainsFunc(layout, between) {
				beside[cards[i]] |= deck.SetOf(cards[j])
				beside[cards[j]] |= deck.SetOf(cards[i])
			}
		}
	}
	return beside, nil
}

// reaches allows a gap of nearly half a card along an edge, and leaves out cards that meet at a corner.
func (a Laid) reaches(b Laid) bool {
	const across, down = 145, 189
	sin, cos := math.Sincos(a.Angle * math.Pi / 180)
	x, y := b.X-a.X, b.Y-a.Y
	return math.Hypot((x*cos+y*sin)/across, (y*cos-x*sin)/down) <= 1
}

func judgeNoGame(l *languages.Language, beside map[nogame.Card]nogame.Set) Verdict {
	scale := longestScale(beside)
	v := Verdict{
		Puzzle: l.Say(say.Prose("Lay all the cards but the Double Back face up in one Scale, each next to the last. Brass studs mark the longest so far.")),
		Done:   len(scale), Goal: nogame.Size - 1,
	}
	for i := 1; i < len(scale); i++ {
		v.Links = append(v.Links, [2]string{scale[i-1].String(), scale[i].String()})
	}
	for a := range nogame.All.All() {
		for b := range (beside[a] & a.InScale()).All() {
			pair := [2]string{a.String(), b.String()}
			if rising := b.Rank() == (a.Rank()+1)%nogame.Ranks; rising && !slices.Contains(v.Links, pair) {
				v.Pairs = append(v.Pairs, pair)
			}
		}
	}
	switch v.Solved = v.Done == v.Goal; {
	case v.Solved:
		v.Says = l.Say(say.Prose("It runs in Scale from end to end."))
	case v.Done == 0:
		v.Says = l.Say(say.Prose("No two neighbours are in Scale yet."))
	default:
		v.Says = l.Say(say.Prose("The longest Scale has {done} of the {goal} cards.", v.Done, v.Goal))
	}
	return v
}

func judgeNockwood(l *languages.Language, beside map[nockwood.Card]nockwood.Set) Verdict {
	v := Verdict{
		Puzzle: l.Say(say.Prose("Lay all the cards face up in one piece, so that every two neighbours connect. A cross marks two that do not.")),
		Goal:   nockwood.Size,
	}
	for a := range nockwood.All.All() {
		for b := range (beside[a] >> a << a).All() {
			if pair := [2]string{a.String(), b.String()}; a.Connecting().Has(b) {
				v.Links = append(v.Links, pair)
			} else {
				v.Clashes = append(v.Clashes, pair)
			}
		}
		piece := deck.SetOf(a)
		for before := nockwood.Set(0); piece != before; {
			before = piece
			for c := range before.All() {
				piece |= beside[c] & c.Connecting()
			}
		}
		v.Done = max(v.Done, (piece &^ deck.SetOf(nockwood.Sigil)).Len())
	}
	switch v.Solved = v.Done == v.Goal && len(v.Clashes) == 0; {
	case v.Solved:
		v.Says = l.Say(say.Prose("It is one piece, and all neighbours connect."))
	case len(v.Clashes) > 0:
		v.Says = l.Say(say.Prose("The largest piece has {done} of the {goal} cards, with {pairs, plural, one {# pair} other {# pairs}} left to part.",
			v.Done, v.Goal, len(v.Clashes)))
	default:
		v.Says = l.Say(say.Prose("The largest piece has {done} of the {goal} cards.", v.Done, v.Goal))
	}
	return v
}

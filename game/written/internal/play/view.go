package play

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// A View is what one seat may see of a written game.
type View struct {
	// Seat is whose view it is, or 0 for a spectator's.
	Seat   game.Seat `json:"seat"`
	Dealer game.Seat `json:"dealer"`
	// Teams is the number of teams, if there are any. Seat n is in team (n-1) mod Teams + 1.
	Teams   int          `json:"teams,omitempty"`
	Places  []PlaceView  `json:"places"`
	Markers []MarkerView `json:"markers"`
	// Hand is the family of places that serves as the players' hands, if one does.
	Hand string `json:"hand,omitempty"`
	// Due lists who must choose.
	Due game.Seats `json:"due"`
	// Prompt is the author's instruction, if this seat must choose.
	Prompt game.Phrase `json:"prompt,omitempty"`
	// Chosen is this seat's move, while others who choose at the same time have yet to.
	Chosen string `json:"chosen,omitempty"`
	// Verbs has the sort of each argument of each verb, if this seat must choose or has Chosen.
	Verbs map[string][]Sort `json:"verbs,omitempty"`
}

// A Sort is what one argument of a move names. "cards" is any number of them.
type Sort string

// Values lists the sorts.
func (Sort) Values() []Sort { return slices.Sorted(maps.Values(sorts)) }

var sorts = map[types.Kind]Sort{
	types.Card: "card", types.List: "cards", types.Place: "place", types.Player: "player", types.Number: "number", types.Word: "word",
}

// A PlaceView is one pile or fan.
type PlaceView struct {
	// Name is as moves and events have it, "river.2". Family is as it was declared, "river".
	Name   string `json:"name"`
	Family string `json:"family"`
	Label  string `json:"label"`
	Fan    bool   `json:"fan,omitempty"`
	Spread bool   `json:"spread,omitempty"`
	// Seat or Team is whose it is.
	Seat int `json:"seat,omitempty"`
	Team int `json:"team,omitempty"`
	// Index counts from 1 in a family with a count. Column and Row do so in a grid.
	Index  int `json:"index,omitempty"`
	Column int `json:"column,omitempty"`
	Row    int `json:"row,omitempty"`
	// Beside names the family that the author wants it drawn next to.
	Beside string `json:"beside,omitempty"`
	Count  int    `json:"count"`
	// Hidden is set if the seat may not see the cards. Otherwise Cards lists them, a pile's from the bottom.
	Hidden bool     `json:"hidden,omitempty"`
	Cards  []string `json:"cards,omitempty"`
	// Turned is set if the top card lies turned half round.
	Turned bool `json:"turned,omitempty"`
}

// A MarkerView is one value on the board.
type MarkerView struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Seat or Team is whose it is.
	Seat int `json:"seat,omitempty"`
	Team int `json:"team,omitempty"`
	// Text is the value for people, and empty for None.
	Text game.Phrase `json:"text"`
	// Key and Args translate it, unless it is a number or the author's own words.
	Key  string   `json:"key,omitempty"`
	Args say.Args `json:"args,omitempty" ts:"Record<string, unknown>"`
}

// View implements game.Position.
func (p *Position) View(seat game.Seat) game.View {
	v := View{
		Seat: seat, Dealer: p.Dealer, Teams: p.Rules.Tree.Teams[p.Players], Due: p.DueSeats(),
		Places: make([]PlaceView, len(p.Places)), Markers: p.markers(),
	}
	var cards []game.Card
	for i := range p.Places {
		place := &p.Places[i]
		v.Places[i] = PlaceView{
			Name: place.Name, Family: place.Family, Label: place.Label, Fan: place.Fan, Spread: place.Spread, Seat: place.Seat, Team: place.Team,
			Index: place.Index, Column: place.Column, Row: place.Row, Beside: place.Beside,
			Count: p.Count(i), Hidden: !place.SeenBy.Has(seat), Turned: p.IsTurned(i),
		}
		if !v.Places[i].Hidden && p.Count(i) > 0 {
			cards = p.AppendCards(cards[:0], i)
			v.Places[i].Cards = p.Deck.Names(cards)
		}
	}
	if choice := p.Open(); v.Due.Has(seat) && p.Register(choice.Prompt) != machine.None {
		v.Prompt = p.Phrase(p.Register(choice.Prompt), types.TextType)
	}
	if pick := p.Pick(seat); pick != 0 && v.Due != 0 {
		v.Chosen = p.Rules.Game.FormatMove(pick)
	}
	if v.Due.Has(seat) || v.Chosen != "" {
		v.Verbs = p.verbSorts()
	}
	if at := p.hand(1); at >= 0 && p.Places[at].Index == 0 && p.Places[at].Column == 0 {
		v.Hand = p.Places[at].Family
	}
	return v
}

func (p *Position) verbSorts() map[string][]Sort {
	verbs := make(map[string][]Sort, len(p.Verbs))
	for _, verb := range p.Verbs {
		args := []Sort{}
		for _, part := range verb.Parts() {
			args = append(args, cmp.Or(sorts[part.Kind], "number"))
		}
		verbs[verb.Name] = args
	}
	return verbs
}

func (p *Position) markers() []MarkerView {
	views := []MarkerView{}
	for _, marker := range p.Markers {
		view, value := MarkerView{Name: marker.Name, Label: marker.Label}, p.Register(marker.Number)
		if marker.Type.Kind != types.Family || value == machine.None {
			views = append(views, view.saying(p.markerWords(value, marker.Type)))
			continue
		}
		owner := map[types.Kind]*int{types.Player: &view.Seat, types.Team: &view.Team}[marker.Type.Key.Kind]
		for i, member := range p.Items(value) {
			*owner = i + 1
			views = append(views, view.saying(p.markerWords(member, marker.Type.Item)))
		}
	}
	return views
}

func (v MarkerView) saying(m say.Message) MarkerView {
	v.Text, v.Key, v.Args = game.Phrase(m.Text), m.Key, m.Args
	return v
}

func (p *Position) markerWords(value int64, t *types.Type) say.Message {
	switch {
	case value == machine.None:
		return say.Message{}
	case t.Kind == types.Bool:
		// Translators: a value on a written game's board.
		return say.New("written.yes-no", "{value, select, yes {yes} other {no}}", value != 0)
	case t.Kind == types.Team:
		// Translators: a value on a written game's board.
		return say.New("written.team", "team {team}", value)
	case t.Kind == types.List && value == 0:
		// Translators: an empty list, as a value on a written game's board.
		return say.New("written.nothing", "nothing")
	}
	return say.Message{Text: string(p.Phrase(value, t))}
}

// Sketch implements game.View.
func (v View) Sketch() (lines []game.Phrase) {
	for _, place := range v.Places {
		// A terminal shows the seat's hand by itself, and an empty grid would fill the screen.
		if place.Count == 0 && place.Column > 0 || place.Family == "hand" && place.Seat == int(v.Seat) && !place.Hidden && place.Seat > 0 {
			continue
		}
		lines = append(lines, game.Say("%s: %s", owned(place.Name, place.Seat, place.Team), place.contents()))
	}
	for run := range chunks(v.Markers) {
		var values []string
		for _, marker := range run {
			if marker.Text != "" {
				values = append(values, strings.TrimSpace(string(owned("", marker.Seat, marker.Team)+" "+marker.Text)))
			}
		}
		if values != nil {
			lines = append(lines, game.Say("%s: %s", machine.Plain(run[0].Label), strings.Join(values, ", ")))
		}
	}
	if v.Prompt != "" {
		lines = append(lines, v.Prompt)
	}
	return lines
}

// chunks yields the members of each marker in turn.
func chunks(markers []MarkerView) func(func([]MarkerView) bool) {
	return func(yield func([]MarkerView) bool) {
		for len(markers) > 0 {
			n := slices.IndexFunc(markers, func(m MarkerView) bool { return m.Name != markers[0].Name })
			if n < 0 {
				n = len(markers)
			}
			if !yield(markers[:n]) {
				return
			}
			markers = markers[n:]
		}
	}
}

func owned(name string, seat, team int) game.Phrase {
	owner := ""
	if seat > 0 {
		owner = fmt.Sprintf("{%d}", seat)
	} else if team > 0 {
		owner = fmt.Sprintf("team %d", team)
	}
	if name == "" || owner == "" {
		return game.Phrase(name + owner)
	}
	return game.Say("%s (%s)", name, owner)
}

func (place PlaceView) contents() string {
	switch n := place.Count; {
	case n == 0:
		return "empty"
	case place.Hidden:
		return text.Count(n, "card")
	case place.Turned:
		return "[" + place.Cards[n-1] + "], turned"
	case place.Fan || place.Spread || n == 1:
		return drawn(place.Cards)
	default:
		return fmt.Sprintf("[%s], on %s", place.Cards[n-1], text.Count(n-1, "card"))
	}
}

// drawn writes cards for a Phrase.
func drawn(names []string) string { return "[" + strings.Join(names, "] [") + "]" }

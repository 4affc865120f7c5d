package machine

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
)

var unmarked = strings.NewReplacer("[", "(", "]", ")", "{", "(", "}", ")", "\n", " ", "\t", " ")

// Plain makes an author's words safe in a Phrase, where brackets would draw cards and players.
func Plain(words string) game.Phrase { return game.Phrase(unmarked.Replace(words)) }

// Phrase puts a value into words for people. It names every card in the value.
func (m *Machine) Phrase(v int64, t *types.Type) game.Phrase {
	w := writer{Machine: m}
	w.write(v, t)
	if w.Len() > maxText {
		return game.Phrase(w.String() + "…")
	}
	return game.Phrase(w.String())
}

// quote is Phrase for a fault's message.
func (m *Machine) quote(v int64, t *types.Type) string {
	if t.Kind == types.Word && v != None {
		return fmt.Sprintf("%.40q", m.Words.Text(v))
	}
	return fmt.Sprintf("%.80s", m.Phrase(v, t).Error())
}

type writer struct {
	*Machine
	strings.Builder
	// values counts those written, since empty ones take no room but do take time.
	values int
}

func (w *writer) words(words string) {
	if room := max(maxText+1-w.Len(), 0); len(words) > room {
		for room < len(words) && !utf8.RuneStart(words[room]) {
			room++
		}
		words = words[:room]
	}
	w.WriteString(string(Plain(words)))
}

func (w *writer) write(v int64, t *types.Type) {
	if w.values++; w.Len() > maxText || w.values > maxText {
		return
	}
	switch {
	case v == None:
		w.WriteString("None")
	case t.Kind == types.Bool:
		w.WriteString([]string{"False", "True"}[v])
	case t.Kind == types.Number:
		w.WriteString(strconv.FormatInt(v, 10))
	case t.Kind == types.Word:
		w.words(w.Words.Text(v))
	case t.Kind == types.Card:
		w.WriteString("[" + w.Deck.Format(game.Card(v)) + "]")
	case t.Kind == types.Player:
		fmt.Fprintf(w, "{%d}", v)
	case t.Kind == types.Team:
		fmt.Fprintf(w, "team %d", v)
	case t.Kind == types.Place:
		w.WriteString(string(w.Places[v].Phrase()))
	case t.Kind == types.Offer:
		w.words(w.Verbs[uint8(v)-1].Name)
	case t.Kind == types.Text:
		w.text(w.Items(v))
	case v == 0:
		w.WriteString("nothing")
	case v < onHeap:
		for ; v != 0; v &= v - 1 {
			if w.write(first(v), types.CardType); v&(v-1) != 0 {
				w.WriteByte(' ')
			}
		}
	default:
		w.items(w.Items(v), t)
	}
}

func (w *writer) text(items []int64) {
	template := w.Templates[items[0]]
	for i, part := range template.Parts {
		if w.words(part); i < len(template.Types) {
			w.write(items[i+1], template.Types[i])
		}
	}
}

func (w *writer) items(items []int64, t *types.Type) {
	for i, item := range items {
		switch {
		case w.Len() > maxText:
			return
		case i == 0:
		case t.Kind == types.Dict && i%2 == 1:
			w.WriteString(": ")
		case t.Kind == types.List && t.Item.Kind == types.Card:
			w.WriteString(" ")
		case t.Kind == types.List && i == len(items)-1:
			w.WriteString(" and ")
		default:
			w.WriteString(", ")
		}
		if t.Kind == types.Family {
			w.write(int64(i+1), t.Key)
			w.WriteString(": ")
		}
		w.write(item, t.At(i))
	}
}

// Title names a place without its owner: "river 2".
func (p *Place) Title() string {
	switch {
	case p.Column > 0:
		return p.Name[strings.LastIndexByte(p.Name, '.')+1:]
	case p.Index > 0:
		return fmt.Sprintf("%s %d", p.Label, p.Index)
	}
	return p.Label
}

// Phrase names a place for people: "river 2", "hand ({3})".
func (p *Place) Phrase() game.Phrase {
	switch title := Plain(p.Title()); {
	case p.Seat > 0:
		return game.Say("%s ({%d})", title, p.Seat)
	case p.Team > 0:
		return game.Say("%s (team %d)", title, p.Team)
	default:
		return title
	}
}

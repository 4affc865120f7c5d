package free

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// A first game: enough to pass the check, and to be changed a line at a time.
const gameText = `"""%s"""
game("My Game", deck=%q, players=%s)

%sstock = pile(seen_by="nobody", holds=%s%s)
%shand = fan(each="player", seen_by="owner")
%s
def play():
    # A start that can be played. Change it to follow your rules.
    shuffle(stock)
    deal(%d, stock, hand)
%s    while True:
        for p in players:
            m = offer(p, play=hand[p], draw=len(stock) > 0)
            if m.draw:
                move(1, stock, hand[p])
            else:
                move(m.play, hand[p], %s)
                if not hand[p]:
                    finish(p)
`

// A place is a named area, or a pile outside any.
type place struct {
	label          string
	count          int
	hidden, spread bool
}

// GameText returns a written game with the table's deck, places and note. It is
// made from a watcher's view, and so tells no secret.
func (t *Table) GameText() string {
	view, cards := t.view(game.Nobody), len(t.Deck.faces())
	stock, places := t.places(view)
	most := max(min(len(view.Players), cards), min(2, cards))
	size := 5
	if held := slices.MaxFunc(append(view.Players, wire.FreePlayer{}), func(a, b wire.FreePlayer) int { return a.Cards - b.Cards }); held.Cards > 0 {
		size = held.Cards
	}
	size = min(size, cards/most)

	var declared, dealt strings.Builder
	names, discard := []string{}, ""
	for _, p := range places {
		name := nameFor(p.label, names)
		names = append(names, name)
		fmt.Fprintf(&declared, "%s = pile(%s)\n", name, strings.Join(p.arguments(), ", "))
		if p.count > 0 {
			fmt.Fprintf(&dealt, "    move(%d, stock, %s)\n", p.opening(), name)
		}
		if discard == "" && !p.hidden {
			discard = name
		}
	}
	if discard == "" {
		discard = nameFor("discard", names)
		fmt.Fprintf(&declared, "%s = pile()\n", discard)
	}
	score, label := "", ""
	if t.Scores != [game.MaxPlayers]int{} {
		score = "score = marker(0, each=\"player\")\n"
	}
	if stock.label != "" {
		label = ", label=" + quoted(stock.label)
	}
	players := fmt.Sprint(most)
	if most > 2 {
		players = fmt.Sprintf("(2, %d)", most)
	}
	chosen, holds := t.Deck.text()
	return fmt.Sprintf(gameText, t.prose(), t.Deck.Name, players, chosen, holds, label, &declared, score, size, &dealt, discard)
}

// places returns the largest face-down pile, and the other places.
func (t *Table) places(view wire.FreeView) (stock place, others []place) {
	for _, a := range view.Areas {
		others = append(others, place{label: a.Name})
	}
	for i, p := range view.Piles {
		area := t.areaOf(&t.Piles[i])
		at := slices.Index(view.Areas, area)
		if at < 0 && len(others) < maxAreas {
			at, others = len(others), append(others, place{})
		}
		if at >= 0 {
			to := &others[at]
			to.spread, to.hidden = to.count > 0 || p.Spread, p.Cards[len(p.Cards)-1] == ""
			to.count += len(p.Cards)
		}
	}
	at := -1
	for i, p := range others {
		if p.hidden && p.count > stock.count {
			at, stock = i, p
		}
	}
	if at >= 0 {
		others = slices.Delete(others, at, at+1)
	}
	return stock, others
}

// opening guesses how many cards a place starts with. A face-up stack has usually grown in play.
func (p place) opening() int {
	if p.hidden || p.spread {
		return p.count
	}
	return 1
}

func (p place) arguments() (arguments []string) {
	if p.hidden {
		arguments = append(arguments, `seen_by="nobody"`)
	}
	if p.spread {
		arguments = append(arguments, "spread=True")
	}
	if p.label != "" {
		arguments = append(arguments, "label="+quoted(p.label))
	}
	return arguments
}

var plainWord = regexp.MustCompile(`[a-z][a-z0-9]*`)

// nameFor makes a name that is not taken. Its ending keeps it clear of the language's own words.
func nameFor(label string, taken []string) string {
	stem := strings.Join(plainWord.FindAllString(strings.ToLower(label), -1), "_")
	if stem == "" {
		stem = "table"
	}
	if stem = strings.TrimSuffix(stem, "_pile"); stem != "discard" {
		stem += "_pile"
	}
	name := stem
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprintf("%s_%d", stem, n)
	}
	return name
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quoted(words string) string { return `"` + escapes.Replace(words) + `"` }

func (t *Table) prose() string {
	if len(t.Note) == 0 {
		return "Play a card or draw one. The first out of cards wins."
	}
	var rules []string
	for _, r := range t.Note {
		rules = append(rules, escapes.Replace(r.Text))
	}
	return strings.Join(rules, "\n\n")
}

// text returns any lines that choose the deck's cards, and what the stock holds.
func (d Deck) text() (chosen, holds string) {
	holds = "deck"
	extra := map[string]struct{ face, text string }{"standard": {"Joker", "[joker] * 2"}, "nockwood": {boxes["nockwood"][len(boxes["nockwood"])-1], "[sigil]"}}[d.Name]
	var left []string
	for _, face := range d.Without {
		if face != extra.face {
			left = append(left, quoted(face))
		}
	}
	if len(left) > 0 {
		chosen = fmt.Sprintf("left_out = [%s]\nchosen = [c for c in deck if c.name not in left_out]\n", strings.Join(left, ", "))
		holds = "chosen"
	}
	if extra.face != "" && !slices.Contains(d.Without, extra.face) {
		holds += " + " + extra.text
	}
	if d.Copies > 1 && strings.Contains(holds, "+") {
		holds = "(" + holds + ")"
	}
	if d.Copies > 1 {
		holds += fmt.Sprintf(" * %d", d.Copies)
	}
	return chosen, holds
}

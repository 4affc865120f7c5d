package guess

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// told is all that one seat learns of the deal, or of one move and what follows it.
type told struct {
	// seat is who chose, or Nobody at the deal.
	seat game.Seat
	// move is the whole move, or its outline if it names cards that were not seen,
	// or no move if it was secret.
	move   game.Move
	unseen int
	// revealed has the choices of a choose_all that was made openly, once all are in.
	revealed []game.Move
	actions  []action

	// The rest is what the seat sees at the next choice.
	markers []int64
	due     game.Seats
	options []game.Move
	prompt  game.Phrase
}

type deed uint8

const (
	moved deed = iota
	buried
	turned
	shuffled
	shown
	said
	// looked is no action of the game's: it is the order of a pile that was shuffled in sight.
	looked
)

type action struct {
	deed deed
	// card is what moved, and cards what was shown or looked at, if they were seen.
	seen  bool
	card  game.Card
	cards []game.Card
	// audience is who may see the cards, or hear the text.
	audience               game.Seats
	from, to, depth, count int
	text                   game.Phrase
}

// A Witness notes the deal or one move, hidden cards and all, to tell each seat its part.
// It takes the calls of a machine.Watcher.
type Witness struct {
	all     told
	outline game.Move
	cards   int
	// knowers is who is told the whole move.
	knowers game.Seats
	options []game.Move
	m       *machine.Machine
}

// NewWitness begins to watch a move that is about to be made or, given no move, the deal.
func NewWitness(m *machine.Machine, move game.Move) *Witness {
	w := &Witness{m: m, all: told{seat: move.Seat(), move: move}, knowers: game.SeatsOf(move.Seat())}
	if move == 0 {
		return w
	}
	switch choice := m.Open(); {
	case choice.All && choice.Openly:
		for seat := range game.Table(m.Players).All() {
			if m.DueSeats().Len() == 1 && m.Pick(seat) != 0 {
				w.all.revealed = append(w.all.revealed, m.Pick(seat))
			}
		}
		if m.DueSeats().Len() == 1 {
			w.knowers = game.Everyone
		}
	case choice.All || choice.Secret:
	case choice.Openly:
		w.knowers = game.Everyone
	default:
		var cards []game.Card
		w.outline, cards = formOf(&m.Verbs[move.Kind()-1]).split(move, nil)
		w.cards = len(cards)
	}
	return w
}

func (w *Witness) note(a action) { w.all.actions = append(w.all.actions, a) }

// Moved notes one card that moved.
func (w *Witness) Moved(c game.Card, from, to, depth int) {
	w.note(action{deed: moved, card: c, from: from, to: to, depth: depth, audience: w.m.Places[from].SeenBy | w.m.Places[to].SeenBy})
}

// Buried notes that a pile's top card went to the bottom.
func (w *Witness) Buried(place int) { w.note(action{deed: buried, from: place}) }

// Turned notes that a top card was turned.
func (w *Witness) Turned(place int) { w.note(action{deed: turned, from: place}) }

// Shuffled notes a shuffle.
func (w *Witness) Shuffled(place int) {
	w.note(action{deed: shuffled, from: place, count: w.m.Count(place)})
}

// Shown notes cards that were shown.
func (w *Witness) Shown(cards []game.Card, place int, to game.Seats) {
	w.note(action{deed: shown, cards: slices.Clone(cards), count: len(cards), from: place, audience: to})
}

// Said notes a line.
func (w *Witness) Said(text game.Phrase, to game.Seats) {
	w.note(action{deed: said, text: text, audience: to})
}

// Finish notes what is to be seen at the next choice. The Witness then needs the machine no more.
func (w *Witness) Finish() {
	m := w.m
	for _, a := range w.all.actions {
		if a.deed == shuffled && m.Places[a.from].SeenBy != 0 {
			w.note(action{deed: looked, cards: m.AppendCards(nil, a.from), from: a.from, audience: m.Places[a.from].SeenBy})
		}
	}
	w.all.markers, w.all.due, w.all.prompt = m.AppendMarkers(nil), m.DueSeats(), promptOf(m)
	w.options, w.m = m.Moves(nil), nil
}

func promptOf(m *machine.Machine) game.Phrase {
	if choice := m.Open(); choice != nil && m.Register(choice.Prompt) != machine.None {
		return m.Phrase(m.Register(choice.Prompt), types.TextType)
	}
	return ""
}

// For returns a seat's part, for Knowledge.Observe. It holds nothing that the seat may not know.
func (w *Witness) For(seat game.Seat) any {
	t := w.all
	if !w.knowers.Has(seat) {
		t.move, t.unseen = w.outline, w.cards
	}
	if t.options = slices.Clone(game.DueOf(w.options, seat)); len(t.options) == 0 {
		t.options, t.prompt = nil, ""
	}
	t.actions = make([]action, 0, len(w.all.actions))
	for _, a := range w.all.actions {
		if a.seen = a.audience.Has(seat); !a.seen {
			a.card, a.cards = 0, nil
		}
		if a.deed == said {
			a.audience = 0 // A hearer does not learn who else heard.
		}
		if a.seen || a.deed != said && a.deed != looked {
			t.actions = append(t.actions, a)
		}
	}
	return &t
}

// A form says where a verb's moves hold their cards.
type form struct {
	// args is the number of arguments before any group, and isCard tells of each.
	args   int
	isCard [4]bool
	group  bool
}

func formOf(verb *machine.Verb) (f form) {
	for _, part := range verb.Parts() {
		if part.Kind == types.List {
			f.group = true
			continue
		}
		f.isCard[f.args] = part.Kind == types.Card
		f.args++
	}
	return f
}

// split returns a move's outline, which is all of it but its cards, and appends those.
func (f form) split(m game.Move, cards []game.Card) (outline game.Move, _ []game.Card) {
	outline = game.NewMove(m.Seat(), m.Kind())
	for i := range f.args {
		if f.isCard[i] {
			cards = append(cards, game.Card(m.Arg(i)))
		} else {
			outline = outline.With(i, m.Arg(i))
		}
	}
	if f.group {
		cards = m.Group(f.args, cards)
	}
	return outline, cards
}

package machine

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

// A Workbench is the machine on which the compiler runs a game's declarations,
// and works out constants and tables, while the Program grows.
type Workbench struct {
	Machine
	// fixed is the length of the heap's constants so far.
	fixed int
}

// NewWorkbench returns a machine with no registers or places.
func NewWorkbench(p *Program) *Workbench {
	p.PlaceOfCode = map[int]int64{}
	return &Workbench{Machine: Machine{Program: p, twins: true}}
}

// AddRegister returns the number of a new register.
func (w *Workbench) AddRegister(value int64) int {
	w.registers = append(w.registers, value)
	return len(w.registers) - 1
}

// Set gives a register a value.
func (w *Workbench) Set(r uint16, value int64) { w.registers[r] = value }

// Run runs from pc to a Halt, taking its steps from a budget.
func (w *Workbench) Run(pc int, budget *int) *syntax.Error {
	w.steps = *budget
	fault := w.rescued(w.attempt(pc))
	*budget = w.steps
	return fault
}

// List puts a list on the heap, where it lasts until the next Fix.
func (w *Workbench) List(items ...int64) int64 { return w.list(items) }

// ListOfCards is List for cards.
func (w *Workbench) ListOfCards(cards []game.Card) int64 { return w.listOfCards(cards) }

// Fix makes what the registers refer to constant, and clears the rest of the heap.
func (w *Workbench) Fix(roots ...Register) (fault *syntax.Error) {
	w.steps = MaxSteps
	fault = syntax.Catch(func() { w.collect(w.fixed, roots) })
	w.fixed = len(w.heap)
	return fault
}

// Clear drops all of the heap that is not constant.
func (w *Workbench) Clear() { w.heap = w.heap[:w.fixed] }

// FixAll makes the whole heap constant.
func (w *Workbench) FixAll() { w.fixed = len(w.heap) }

// AddPlace declares a place, with its cards from the bottom up, and returns it as a value.
func (w *Workbench) AddPlace(p Place, holds []game.Card) int64 {
	n := len(w.places)
	w.Places, w.places = append(w.Places, p), append(w.places, place{fan: p.Fan})
	w.PlaceOfCode[p.Code] = int64(n)
	for _, c := range holds {
		w.cards = append(w.cards, card{face: c})
		w.put(&w.places[n], uint16(len(w.cards)-1))
	}
	return int64(n)
}

// CardsInPlay counts the cards that the places hold.
func (w *Workbench) CardsInPlay() int { return len(w.cards) }

// Seal makes the machine as it stands the start of every game.
func (w *Workbench) Seal() {
	if !hasTwins(&w.state) {
		w.numberCardsByFace()
	}
	w.Clear()
	w.progress = progress{collectAt: len(w.heap) + slack}
	w.start = w.state
	w.start.heap = slices.Clone(w.heap)
}

// numberCardsByFace lets a card be its own number, and a fan be a bare set.
func (w *Workbench) numberCardsByFace() {
	holds := make([][]game.Card, len(w.places))
	for i := range w.places {
		holds[i] = w.AppendCards(nil, i)
	}
	w.twins, w.cards = false, make([]card, w.Deck.Size)
	for i, cards := range holds {
		p := &w.places[i]
		*p = place{fan: p.fan, loose: p.fan}
		for _, c := range cards {
			w.cards[c].face = c
			w.put(p, uint16(c))
		}
	}
}

func hasTwins(s *state) bool {
	var all uint64
	held := 0
	for _, p := range s.places {
		all, held = all|p.set, held+int(p.count)
	}
	return count(int64(all)) < held
}

package free

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// This file is all that decides what a seat is sent.

// Update returns the table as a seat may see it, with what has happened after a
// step. With a step below 0 it is whole. Seat 0 is a watcher.
func (t *Table) Update(n game.Seat, after int) wire.FreeUpdate {
	update := wire.FreeUpdate{Step: t.Step, View: t.view(n), Lines: []wire.FreeLine{}, Whole: after < 0}
	noted := update.Whole
	for _, l := range t.Lines {
		if l.Step > after {
			update.Lines = append(update.Lines, l.seenBy(t.eyesAt(n, l.Step)))
			noted = noted || l.Kind == "note" || l.Kind == "note-gone"
		}
	}
	if noted {
		update.Note = append([]wire.FreeRule{}, t.Note...)
	}
	return update
}

// Frames returns a page of the table's past as whoever sits in a seat now saw it. The first is whole.
func (t *Table) Frames(n game.Seat, page []*Table) []wire.FreeUpdate {
	frames, after := make([]wire.FreeUpdate, len(page)), -1
	for i, then := range page {
		frames[i], after = then.Update(t.eyesAt(n, then.Step), after), then.Step
	}
	return frames
}

// eyesAt returns a seat, or a watcher's for a step before its person came.
func (t *Table) eyesAt(n game.Seat, step int) game.Seat {
	if n == game.Nobody || step < t.Since[n-1] {
		return game.Nobody
	}
	return n
}

func (l line) seenBy(n game.Seat) wire.FreeLine {
	if l.Seers.has(n) {
		l.Cards = slices.Concat(l.Cards, l.Secret)
	}
	return l.FreeLine
}

func (t *Table) view(n game.Seat) wire.FreeView {
	view := wire.FreeView{
		Seat: int(n), Piles: make([]wire.FreePile, len(t.Piles)), Areas: append([]wire.FreeArea{}, t.Areas...),
		Hand: []string{}, Players: []wire.FreePlayer{}, Turn: int(t.Turn),
	}
	for i, p := range t.Piles {
		faces := make([]string, len(p.Cards))
		for j, c := range p.Cards {
			if c.up() {
				faces[j] = c.face()
			}
		}
		view.Piles[i] = wire.FreePile{ID: p.ID, Version: p.Version, X: p.X, Y: p.Y, Angle: p.Angle, Spread: p.Spread, Cards: faces}
	}
	if n != game.Nobody {
		view.Hand = append(view.Hand, t.Hands[n-1]...)
	}
	for i, name := range t.Names {
		if name != "" || len(t.Hands[i]) > 0 {
			view.Players = append(view.Players, wire.FreePlayer{Seat: i + 1, Name: name, Cards: len(t.Hands[i]), Score: t.Scores[i]})
		}
	}
	if len(t.Past) > 0 {
		view.Undo = t.Past[len(t.Past)-1].Step
	}
	return view
}

package table

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math"
	"reflect"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/free"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// How a free table is made, and read back.

// noRules stands where other tables have their game. It is in no library.
var noRules = &game.Game{Name: wire.FreeGame}

func (s *state) isFree() bool { return s.Setup.Game == wire.FreeGame }

// checkFreeSetup is checkSetup for a free table.
func checkFreeSetup(s wire.Setup) (wire.Setup, game.Setup, error) {
	deck, err := free.DeckOf(s.Options)
	s.Players, s.Options = cmp.Or(s.Players, game.MaxPlayers), deck.Options()
	s.Settings.StandInSeconds = cmp.Or(s.Settings.StandInSeconds, defaultStandInSeconds)
	switch {
	case err != nil:
	case s.Players < 1 || s.Players > game.MaxPlayers:
		err = deny(wire.CodeInvalid, say.New("free.players", "A free table has from 1 to {most} seats.", game.MaxPlayers))
	case !reflect.DeepEqual(s.Settings, wire.Settings{StandInSeconds: defaultStandInSeconds, NoSpectators: s.Settings.NoSpectators}):
		err = deny(wire.CodeInvalid, say.New("free.settings", "The only setting of a free table is noSpectators."))
	}
	return s, game.Setup{Game: noRules, Players: s.Players}, freeRefusal(err)
}

// layFree returns the first commit of a free table, given its state with nobody seated.
func (s *state) layFree(maker player.Player, request wire.NewTable) (_ store.Change, err error) {
	if s.Setup, s.rules, err = checkFreeSetup(request.Setup); err != nil {
		return store.Change{}, err
	}
	s.Seats, s.Phase, s.Games, s.Matches, s.AutoStart = make([]seat, s.Setup.Players), wire.PhasePlaying, 1, []int{1}, false
	for i, sitter := range request.Seats {
		if i > 0 || sitter.Bot != "" || sitter.Player != "" {
			return store.Change{}, deny(wire.CodeInvalid, say.New("free.sitters", "A free table seats only its maker at first. Others join by its link."))
		}
		if sitter.Name != "" {
			if err := s.seatPerson(1, s.Host, sitter.Name); err != nil {
				return store.Change{}, err
			}
		}
	}
	s.mark(maker)
	s.noteHands()
	deck, _ := free.DeckOf(s.Setup.Options) // They have been checked.
	cards, first, err := free.New(deck, request.Layout, newDealer())
	if err != nil {
		return store.Change{}, freeRefusal(err)
	}
	_, seated, err := seatAll(cards, s)
	return s.change(append(first, seated...)...), err
}

func (s *state) checkFree() (err error) {
	s.Setup, s.rules, err = checkFreeSetup(s.Setup)
	if err != nil || s.Version != stateVersion || len(s.Seats) != s.Setup.Players || !s.playing() || s.Games != 1 {
		return damaged(errors.New("its state is not that of a free table"))
	}
	return nil
}

// freeMark is in a free table's metadata and no other's, since quotes in people's words are escaped.
var freeMark = []byte(`"setup":{"game":"` + wire.FreeGame + `",`)

// neededLog is what it takes to open a table: its whole log or, at a free table, the last page.
func neededLog(meta []byte, length int) (from, to int) {
	if bytes.Contains(meta, freeMark) {
		return free.Page(math.MaxInt, length)
	}
	return 0, length
}

// readPage returns a free table after each step of the page that leads to one.
func readPage(row store.Table, step int) ([]*free.Table, error) {
	from, to := free.Page(step, row.Length)
	page, err := free.Read(row.Log[from-row.First : to-row.First])
	if err != nil {
		return nil, damaged(err)
	}
	return page, nil
}

// readFree returns a free table's cards as they lie, and nil for any other table.
func (s stored) readFree(row store.Table) (*freePlay, error) {
	if !s.isFree() {
		return nil, nil
	}
	page, err := readPage(row, math.MaxInt)
	if err != nil {
		return nil, err
	}
	return &freePlay{Table: page[len(page)-1]}, nil
}

// openFree returns a free table's cards for someone who may watch it, with their seat.
func (r *Registry) openFree(ctx context.Context, code, token string) (*free.Table, game.Seat, error) {
	row, err := r.Store.ReadPart(ctx, code, neededLog)
	if err != nil {
		return nil, 0, err
	}
	s, err := readStored(row, r.Library)
	if err != nil {
		return nil, 0, err
	}
	c, err := r.callerAt(ctx, code, token)
	if err != nil {
		return nil, 0, err
	}
	who, _ := s.recognize(c)
	if err := r.mayFind(ctx, s.state, who, c); err != nil {
		return nil, 0, err
	}
	v := &Visit{who: who, seats: s.seatsOf(who)}
	switch {
	case !s.isFree():
		return nil, 0, errNotFree
	case s.bars(who) || !s.mayWatch(v):
		return nil, 0, deny(wire.CodeForbidden, say.New("free.closed", "This table is shown only to those who sit at it."))
	}
	cards, err := s.readFree(row)
	if err != nil {
		return nil, 0, err
	}
	return cards.Table, firstOf(v.seats), nil
}

// FreeReplay returns the steps around one of a free table's, as the holder of a
// token saw them or else as a watcher did. The table may still be in play, so
// it never shows more than that.
func (r *Registry) FreeReplay(ctx context.Context, code, token string, step int) (wire.FreeReplay, error) {
	now, n, err := r.openFree(ctx, code, token)
	if err != nil {
		return wire.FreeReplay{}, err
	}
	step = min(step, now.Step)
	row, err := r.Store.ReadPart(ctx, code, func(_ []byte, length int) (int, int) { return free.Page(step, length) })
	if err != nil {
		return wire.FreeReplay{}, err
	}
	page, err := readPage(row, step)
	if err != nil {
		return wire.FreeReplay{}, err
	}
	// The seat may have changed hands in any step since the first read.
	page = page[:min(len(page), now.Step-page[0].Step+1)]
	return wire.FreeReplay{Deck: now.Deck.Name, Steps: now.Step, Frames: now.Frames(n, page)}, nil
}

// FreeText returns a written game that begins from a free table's deck, places and note.
func (r *Registry) FreeText(ctx context.Context, code, token string) (wire.FreeText, error) {
	cards, _, err := r.openFree(ctx, code, token)
	if err != nil {
		return wire.FreeText{}, err
	}
	return wire.FreeText{Text: cards.GameText()}, nil
}

package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// A table is stored as its state, in JSON, and a log. The log's entries, put
// end to end, are one .baize file: a deal is a divider, a header and any shuffles;
// a move is its line and any shuffles, after a comment that holds its ID; and a
// handover is the record's line for it, after a comment that holds it as JSON.
const (
	stateVersion = 1
	divider      = "---\n"
	// handoverMark has a space, which no ID has.
	handoverMark = "# "
)

func dealEntry(r game.Record) []byte { return []byte(divider + r.String()) }

func moveEntry(g *game.Game, e game.Entry, id string) []byte {
	return []byte("#" + id + "\n" + g.FormatEntry(e))
}

func handoverEntries(g *game.Game, handovers []wire.Handover) (entries [][]byte) {
	for _, h := range handovers {
		told, _ := json.Marshal(h) // It always encodes.
		line := g.FormatEntry(game.Entry{Handovers: []game.Handover{{Seat: game.Seat(h.Seat), Name: recordName(h.To)}}})
		entries = append(entries, fmt.Appendf(nil, "%s%s\n%s", handoverMark, told, line))
	}
	return entries
}

func isHandover(entry []byte) bool { return bytes.HasPrefix(entry, []byte(handoverMark)) }

// commentOf returns what follows the "#" on an entry's first line.
func commentOf(entry []byte) []byte {
	comment, _, _ := bytes.Cut(entry, []byte("\n"))
	return bytes.TrimPrefix(comment, []byte("#"))
}

// entriesAlone returns a commit that leaves the state as it is.
func entriesAlone(entries ...[]byte) store.Change { return store.Change{Entries: entries} }

// change returns the commit that stores s, with any further entries.
func (s *state) change(entries ...[]byte) store.Change {
	label := s.relabel()
	meta, _ := json.Marshal(s) // A state always encodes.
	change := store.Change{Meta: meta, Entries: entries, Finished: len(s.Results) > 0, Result: s.ended, Label: label}
	s.ended = nil
	return change
}

// stored is a table as it was read back.
type stored struct {
	*state
	// games holds the entries of each game.
	games   [][][]byte
	library *library.Library
}

func damaged(err error) error { return fmt.Errorf("%w: %s", store.ErrDamaged, err.Error()) }

func readStored(t store.Table, games *library.Library) (s stored, err error) {
	s.library = games
	if s.state, err = readState(t.Meta, games); err != nil || s.isFree() {
		return s, err
	}
	start := 0
	for i := 1; i <= len(t.Log); i++ {
		if i == len(t.Log) || bytes.HasPrefix(t.Log[i], []byte(divider)) {
			s.games, start = append(s.games, t.Log[start:i]), i
		}
	}
	if s.Games != len(s.games) {
		return s, damaged(errors.New("its games do not agree with its log"))
	}
	return s, nil
}

func readState(meta []byte, games *library.Library) (*state, error) {
	s := new(state)
	if err := json.Unmarshal(meta, s); err != nil {
		return s, damaged(err)
	}
	if s.isFree() {
		return s, s.checkFree()
	}
	if _, err := games.Find(s.Setup.Game); errors.Is(err, store.ErrUnavailable) {
		return s, err
	} else if err != nil && s.Setup.Game != "" {
		return s, deny(wire.CodeUnknownGame, say.New("table.unknown-game", "This table plays {game}, a game that this server does not have. Nothing is lost.", say.Quoted(s.Setup.Game, 80)))
	}
	if err := s.check(games); err != nil {
		return s, damaged(err)
	}
	if s.Games > 0 && s.Sitters == nil { // The first release kept none.
		s.noteHands()
	}
	return s, nil
}

func (s *state) check(games *library.Library) (err error) {
	if s.Version != stateVersion {
		return fmt.Errorf("its version is %d, not %d", s.Version, stateVersion)
	}
	if s.Setup, s.rules, err = checkSetup(games, s.Setup); err != nil {
		return err
	}
	strangerWon := func(r game.Result) bool { return r.Winners&^game.Table(s.Setup.Players) != 0 }
	noSuchGame := func(n int) bool { return n < 1 || n > s.Games }
	switch {
	case len(s.Seats) != s.Setup.Players || slices.ContainsFunc(s.Results, strangerWon):
		return errors.New("its seats do not agree with its setup")
	case slices.ContainsFunc(s.Matches, noSuchGame) || !slices.IsSorted(s.Matches):
		return errors.New("its matches do not agree with its games")
	case s.Clocks != nil && len(s.Clocks) != len(s.Seats),
		s.Waiting != nil && s.Waiting.Due&^s.allSeats() != 0,
		s.slow() && s.playing() && (s.Clocks == nil || s.Waiting == nil):
		return errors.New("its clocks do not agree with its seats")
	case !slices.Contains(s.Phase.Values(), s.Phase),
		s.Phase != wire.PhaseLobby && len(s.Matches) == 0,
		s.Phase == wire.PhaseOver && len(s.Results) == 0:
		return errors.New("its phase does not agree with its games")
	}
	return nil
}

// record returns game n, counted from 1.
func (s stored) record(n int) (game.Record, error) {
	records, err := s.library.ParseRecords(string(bytes.Join(s.games[n-1], nil)))
	if err != nil {
		return game.Record{}, damaged(err)
	}
	if moves := slices.DeleteFunc(slices.Clone(s.games[n-1][1:]), isHandover); len(records[0].Moves) != len(moves) {
		return game.Record{}, damaged(errors.New("an entry is not one move"))
	}
	return records[0], nil
}

// play brings the latest game back as it was at the table. In the lobby there is none.
func (s stored) play() (*play, error) {
	if s.Phase == wire.PhaseLobby || s.isFree() {
		return nil, nil
	}
	record, err := s.record(s.Games)
	if err != nil {
		return nil, err
	}
	if record.Setup.Players != len(s.Seats) {
		return nil, damaged(errors.New("its last game does not agree with its seats"))
	}
	var p *play
	entries := s.games[s.Games-1]
	_, err = record.Replay(func(session *game.Session, _ game.Log) error {
		if p == nil {
			p = newPlay(session, s.state)
		} else {
			p.follow(record.Moves[p.ply].Move, string(commentOf(entries[0])))
		}
		for entries = entries[1:]; len(entries) > 0 && isHandover(entries[0]); entries = entries[1:] {
			var h wire.Handover
			if err := json.Unmarshal(commentOf(entries[0]), &h); err != nil || h.Seat < 1 || h.Seat > len(s.Seats) {
				return errors.New("a handover cannot be read")
			}
			p.handOver(h)
		}
		return nil
	})
	if err != nil {
		return nil, damaged(err)
	}
	if p.Result().Over() == s.playing() {
		return nil, damaged(errors.New("its last game does not agree with its state"))
	}
	return p, nil
}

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
)

// A table is stored as its state, in JSON, and a log. The log's entries, put
// end to end, are one .baize file: a deal is a divider, a header and a shuffle,
// and a move is its line and any shuffle, after a comment that holds its ID.
const (
	stateVersion = 1
	divider      = "---\n"
)

func dealEntry(r game.Record) []byte { return []byte(divider + r.String()) }

func moveEntry(g *game.Game, e game.Entry, id string) []byte {
	return []byte("#" + id + "\n" + g.FormatEntry(e))
}

func idOfEntry(entry []byte) string {
	comment, _, _ := bytes.Cut(entry, []byte("\n"))
	return string(bytes.TrimPrefix(comment, []byte("#")))
}

// change returns the commit that stores s, with any further entries.
func (s *state) change(entries ...[]byte) store.Change {
	meta, _ := json.Marshal(s) // A state always encodes.
	return store.Change{Meta: meta, Entries: entries, Finished: len(s.Results) > 0}
}

// stored is a table as it was read back.
type stored struct {
	*state
	// games holds the entries of each game.
	games   [][][]byte
	library *library.Library
}

func damaged(err error) error { return fmt.Errorf("%w: %s", store.ErrDamaged, err.Error()) }

func readStored(t store.Table, games *library.Library) (stored, error) {
	s := stored{state: new(state), library: games}
	if err := json.Unmarshal(t.Meta, s.state); err != nil {
		return s, damaged(err)
	}
	start := 0
	for i := 1; i <= len(t.Log); i++ {
		if i == len(t.Log) || bytes.HasPrefix(t.Log[i], []byte(divider)) {
			s.games, start = append(s.games, t.Log[start:i]), i
		}
	}
	if err := s.check(); err != nil {
		return s, damaged(err)
	}
	return s, nil
}

func (s stored) check() (err error) {
	if s.Version != stateVersion {
		return fmt.Errorf("its version is %d, not %d", s.Version, stateVersion)
	}
	if s.Setup, s.rules, err = checkSetup(s.library, s.Setup); err != nil {
		return err
	}
	strangerWon := func(r game.Result) bool { return r.Winners&^game.Table(s.Setup.Players) != 0 }
	noSuchGame := func(n int) bool { return n < 1 || n > s.Games }
	switch {
	case len(s.Seats) != s.Setup.Players || slices.ContainsFunc(s.Results, strangerWon):
		return errors.New("its seats do not agree with its setup")
	case s.Games != len(s.games) || slices.ContainsFunc(s.Matches, noSuchGame) || !slices.IsSorted(s.Matches):
		return errors.New("its games do not agree with its log")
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
	if len(records[0].Moves) != len(s.games[n-1])-1 {
		return game.Record{}, damaged(errors.New("an entry is not one move"))
	}
	return records[0], nil
}

// session replays the latest game. In the lobby there is none.
func (s stored) session() (*game.Session, error) {
	if s.Phase == wire.PhaseLobby {
		return nil, nil
	}
	record, err := s.record(s.Games)
	if err != nil {
		return nil, err
	}
	session, err := record.Replay(nil)
	if err != nil {
		return nil, damaged(err)
	}
	if record.Setup.Players != len(s.Seats) || session.Result().Over() == (s.Phase == wire.PhasePlaying) {
		return nil, damaged(errors.New("its last game does not agree with its state"))
	}
	return session, nil
}

// latestIDs returns the IDs of the last moves of the latest game, oldest first.
func (s stored) latestIDs() []string {
	moves := s.games[s.Games-1][1:]
	var ids []string
	for _, entry := range moves[max(len(moves)-rememberedMoves, 0):] {
		ids = append(ids, idOfEntry(entry))
	}
	return ids
}

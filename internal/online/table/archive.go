package table

import (
	"context"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/speech"
	"github.com/baize-cards/baize/languages"
)

// What is asked of a table without joining it is read from the store, which is
// never behind what players have seen, whichever process holds the table.

// historyPart is how many games are replayed for one answer.
const historyPart = 20

var errNotOver = deny(wire.CodeConflict, say.New("table.record-secret", "A record shows every hand, so it is given out only once its game is over."))

// finishers names whoever played each seat at the end of a game.
func finishers(record game.Record) (names []string) {
	for seat := range game.Table(record.Setup.Players).All() {
		names = append(names, record.NameAt(seat, len(record.Moves)))
	}
	return names
}

// An Archive is a table's finished games, opened for someone who may see them.
type Archive struct{ table stored }

// Archive opens a table's finished games for the holder of a token, which may be empty.
func (r *Registry) Archive(ctx context.Context, code, token string) (Archive, error) {
	row, err := r.Store.ReadPart(ctx, code, neededLog)
	if err != nil {
		return Archive{}, err
	}
	s, err := readStored(row, r.Library)
	if err != nil {
		return Archive{}, err
	}
	c, err := r.callerAt(ctx, code, token)
	if err != nil {
		return Archive{}, err
	}
	who, _ := s.recognize(c)
	if err := r.mayFind(ctx, s.state, who, c); err != nil {
		return Archive{}, err
	}
	return Archive{s}, s.mayRead(who)
}

// Records returns one game of a table or, if that is 0, the finished games of
// one match; both count from 1. Match 0 is the latest that has any. A game in
// progress is never given out.
func (a Archive) Records(match, one int) ([]game.Record, error) {
	s := a.table
	first, last, err := s.finishedGames(match, one)
	if err != nil {
		return nil, err
	}
	return s.records(first, last)
}

// MatchOf returns the finished games of the match that game n is part of, or
// with 0 of the latest match that has any. Game n must be over.
func (a Archive) MatchOf(n int) (wire.MatchRecord, error) {
	s := a.table
	if _, _, err := s.finishedGames(0, n); err != nil {
		return wire.MatchRecord{}, err
	}
	first, last, err := s.finishedGames(s.matchOf(n), 0)
	if err != nil {
		return wire.MatchRecord{}, err
	}
	records, err := s.records(first, last)
	return wire.MatchRecord{First: first, Record: game.FormatRecords(records)}, err
}

// History tells how some finished games ended: game from, or with 0 the latest, and those before it.
func (a Archive) History(from int, language *languages.Language) (wire.History, error) {
	s := a.table
	if last := s.lastFinished(); from == 0 || from > last {
		from = last
	}
	history := wire.History{Games: []wire.Finished{}, Next: max(from-historyPart, 0)}
	for n := from; n > history.Next; n-- {
		finished, err := s.finished(n, language)
		if err != nil {
			return wire.History{}, err
		}
		history.Games = append(history.Games, finished)
	}
	return history, nil
}

func (s stored) finished(n int, language *languages.Language) (wire.Finished, error) {
	record, err := s.record(n)
	if err != nil {
		return wire.Finished{}, err
	}
	end, err := record.Replay(nil)
	if err != nil {
		return wire.Finished{}, damaged(err)
	}
	setup := record.Setup
	return wire.Finished{
		Number: n, Match: s.matchOf(n), Game: library.Ref(setup.Game), Title: speech.Title(language, setup.Game),
		Names: finishers(record), Result: end.Result(), Outcome: game.Phrase(language.Say(setup.Outcome(end.Result()))),
	}, nil
}

func (s stored) records(first, last int) ([]game.Record, error) {
	var records []game.Record
	for n := first; n <= last; n++ {
		record, err := s.record(n)
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

// lastFinished returns the number of the latest game that is over, or 0.
func (s *state) lastFinished() int {
	if s.Phase == wire.PhasePlaying {
		return s.Games - 1
	}
	return s.Games
}

// matchOf returns the number of the match that game n is part of, and 0 for 0.
func (s *state) matchOf(n int) int {
	match, _ := slices.BinarySearch(s.Matches, n+1)
	return match
}

func (s *state) finishedGames(match, one int) (first, last int, err error) {
	last = s.lastFinished()
	switch {
	case one < 0 || one > s.Games:
		return 0, 0, deny(wire.CodeNotFound, say.New("table.no-such-game", "This table has had no game {n}.", one))
	case one > last:
		return 0, 0, errNotOver
	case one > 0:
		return one, one, nil
	case match == 0:
		match = s.matchOf(last)
	case match < 0 || match > s.matchNumber():
		return 0, 0, deny(wire.CodeNotFound, say.New("table.no-such-match", "This table has had no match {n}.", match))
	}
	if match == 0 || match > len(s.Matches) || s.Matches[match-1] > last {
		return 0, 0, errNotOver
	}
	if match < len(s.Matches) {
		last = s.Matches[match] - 1
	}
	return s.Matches[match-1], last, nil
}

package table

import (
	"context"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// What is asked of a table without joining it is read from the store, which is
// never behind what players have seen, whichever process holds the table.

var errNotOver = refuse(wire.CodeConflict, "A record shows every hand, so it is given out only once its game is over.")

// Summary describes a table to the holder of a token, which may be empty.
func (r *Registry) Summary(ctx context.Context, id, token string) (wire.Summary, error) {
	row, err := r.Store.Read(ctx, id)
	if err != nil {
		return wire.Summary{}, err
	}
	s, err := readStored(row, r.Library)
	if err != nil {
		return wire.Summary{}, err
	}
	who := identify(id, token)
	summary := wire.Summary{
		ID: id, Game: s.Setup.Game, Phase: s.Phase, Match: s.matchNumber(), Score: s.score(),
		You: wire.You{Seats: numbers(s.seatsOf(who)), Host: s.Host == who}, Updated: row.Updated.UnixMilli(),
	}
	for _, place := range s.Seats {
		summary.Names = append(summary.Names, place.Name)
	}
	if s.Phase == wire.PhasePlaying {
		session, err := s.session()
		if err != nil {
			return wire.Summary{}, err
		}
		summary.Turn = int(session.Turn())
	}
	return summary, nil
}

// Records returns one game of a table or, if that is 0, the finished games of
// one match; both count from 1. Match 0 is the latest that has any. A game in
// progress is never given out.
func (r *Registry) Records(ctx context.Context, id string, match, one int) ([]game.Record, error) {
	s, err := r.read(ctx, id)
	if err != nil {
		return nil, err
	}
	first, last, err := s.finishedGames(match, one)
	if err != nil {
		return nil, err
	}
	return s.records(first, last)
}

// MatchOf returns the finished games of the match that game n is part of, or
// with 0 of the latest match that has any. Game n must be over.
func (r *Registry) MatchOf(ctx context.Context, id string, n int) (wire.MatchRecord, error) {
	s, err := r.read(ctx, id)
	if err != nil {
		return wire.MatchRecord{}, err
	}
	if _, _, err := s.finishedGames(0, n); err != nil {
		return wire.MatchRecord{}, err
	}
	match, _ := slices.BinarySearch(s.Matches, n+1)
	first, last, err := s.finishedGames(match, 0)
	if err != nil {
		return wire.MatchRecord{}, err
	}
	records, err := s.records(first, last)
	return wire.MatchRecord{First: first, Record: game.FormatRecords(records)}, err
}

func (r *Registry) read(ctx context.Context, id string) (stored, error) {
	row, err := r.Store.Read(ctx, id)
	if err != nil {
		return stored{}, err
	}
	return readStored(row, r.Library)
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

func (s *state) finishedGames(match, one int) (first, last int, err error) {
	last = s.Games
	if s.Phase == wire.PhasePlaying {
		last--
	}
	switch {
	case one < 0 || one > s.Games:
		return 0, 0, refuse(wire.CodeNotFound, "This table has had no game %d.", one)
	case one > last:
		return 0, 0, errNotOver
	case one > 0:
		return one, one, nil
	case match == 0:
		match, _ = slices.BinarySearch(s.Matches, last+1)
	case match < 0 || match > s.matchNumber():
		return 0, 0, refuse(wire.CodeNotFound, "This table has had no match %d.", match)
	}
	if match == 0 || match > len(s.Matches) || s.Matches[match-1] > last {
		return 0, 0, errNotOver
	}
	if match < len(s.Matches) {
		last = s.Matches[match] - 1
	}
	return s.Matches[match-1], last, nil
}

package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Result is how one game ended. It is stored in the commit of the game's last
// move, and outlives its table.
type Result struct {
	ResultKey `json:"-"`
	// Game is a ref. Club and Tag are what the table was made with.
	Game string `json:"-"`
	Club string `json:"-"`
	Tag  string `json:"-"`
	// Final says that the match ended with this game, as a single game's does.
	Final bool `json:"-"`

	// Match counts the table's matches from 1, and Games this one's games so far.
	Match int    `json:"match"`
	Games int    `json:"games"`
	Title string `json:"title"`
	Teams int    `json:"teams,omitempty"`
	// End names the way in which the game ended.
	End string `json:"end"`
	// Scored says that the game keeps scores, and Private that the table had no spectators.
	Scored  bool `json:"scored,omitempty"`
	Private bool `json:"private,omitempty"`
	Hints   bool `json:"hints,omitempty"`
	// Bots says that a bot had a seat or made a move, and MatchBots that this was so in any game of the match.
	Bots      bool `json:"bots,omitempty"`
	MatchBots bool `json:"matchBots,omitempty"`
	// Shared says that one person had several seats, and Swapped that a seat passed to another person.
	Shared  bool `json:"shared,omitempty"`
	Swapped bool `json:"swapped,omitempty"`
	// Seats has seat n at index n-1.
	Seats []ResultSeat `json:"seats"`
}

// A ResultKey names a result, and gives its place among others.
type ResultKey struct {
	// Ended is in Unix milliseconds.
	Ended int64
	// Code is the table's, and Number counts its games from 1.
	Code   string
	Number int
}

// A ResultSeat is one seat's part in a result.
type ResultSeat struct {
	// Player is the ID of whoever was dealt in. A person who is no player has a Name instead.
	Player string `json:"-"`
	Name   string `json:"-"`
	// Alias is what the table calls such a person's device. It is never read back.
	Alias string `json:"-"`
	// Bot is the level of a bot that had the seat.
	Bot string `json:"bot,omitempty"`
	// StoodIn says that a bot made some of a person's moves.
	StoodIn bool `json:"stoodIn,omitempty"`
	// Absent says that they had a stand-in at an arranged table, and never opened it.
	Absent bool `json:"absent,omitempty"`
	Team   int  `json:"team,omitempty"`
	Won    bool `json:"won,omitempty"`
	Score  int  `json:"score,omitempty"`
	// Rank counts from 1. Partners share it, and so do those who tie.
	Rank int `json:"rank"`
	// These are of the match so far. Nobody has won it until it is over.
	Total     int  `json:"total,omitempty"`
	MatchRank int  `json:"matchRank"`
	WonMatch  bool `json:"wonMatch,omitempty"`
}

// Fair reports whether different players played every seat, unaided, to a proper end.
func (r *Result) Fair() bool {
	guest := slices.ContainsFunc(r.Seats, func(s ResultSeat) bool { return s.Player == "" })
	return !guest && !r.Hints && !r.Bots && !r.Shared && !r.Swapped && r.End != "fault"
}

// packed is a result as the statements that store it read it, or nil for none.
func (r *Result) packed() *string {
	if r == nil {
		return nil
	}
	type person struct {
		Seat                int
		Alias, Player, Name string
		Won                 bool
	}
	people := []person{}
	for i, s := range r.Seats {
		if s.Player != "" {
			people = append(people, person{Seat: i + 1, Won: s.Won, Player: s.Player})
		} else if s.Bot == "" {
			people = append(people, person{Seat: i + 1, Won: s.Won, Alias: s.Alias, Name: s.Name})
		}
	}
	details, _ := json.Marshal(r) // Neither can fail.
	all, _ := json.Marshal(map[string]any{
		"number": r.Number, "game": r.Game, "club": r.Club, "tag": r.Tag, "ended": r.Ended, "final": r.Final,
		"details": string(details), "people": people, "public": r.Club == "" && !r.Private,
	})
	return new(string(all))
}

// A device may have joined a player since its table last saw it.
const playerOfAlias = `coalesce((SELECT d.player FROM device_tables l JOIN devices d ON d.hash = l.device
	WHERE l.code = ended.code AND l.alias = person ->> 'Alias' AND l.alias <> ''), person ->> 'Player')`

// insertResults is part of PostgreSQL's statements. It reads ended (code, result).
const insertResults = `kept AS (
		INSERT INTO results SELECT code, (result ->> 'number')::bigint, result ->> 'game', result ->> 'club', result ->> 'tag',
			(result ->> 'ended')::bigint, (result ->> 'final')::bool, false, result ->> 'details'
		FROM ended ON CONFLICT DO NOTHING
	), seated AS (
		INSERT INTO result_seats SELECT code, (result ->> 'number')::bigint, (person ->> 'Seat')::bigint, person ->> 'Alias',
			player, CASE WHEN player = '' THEN person ->> 'Name' ELSE '' END, (result ->> 'ended')::bigint,
			result ->> 'game', (person ->> 'Won')::bool, (result ->> 'public')::bool
		FROM (SELECT ended.*, person, ` + playerOfAlias + ` AS player FROM ended, jsonb_array_elements(result -> 'people') person) people
		ON CONFLICT DO NOTHING
	)`

// addResult is insertResults for SQLite.
func addResult(tx *sql.Tx, code string, r *Result) error {
	if r == nil {
		return nil
	}
	const ended = `WITH ended AS (SELECT $1 AS code, $2 AS result) `
	_, err := tx.Exec(ended+`INSERT OR IGNORE INTO results SELECT code, result ->> 'number', result ->> 'game', result ->> 'club', result ->> 'tag',
			result ->> 'ended', result ->> 'final', false, result ->> 'details' FROM ended;
		`+ended+`INSERT OR IGNORE INTO result_seats SELECT code, result ->> 'number', person ->> 'Seat', person ->> 'Alias',
			player, CASE WHEN player = '' THEN person ->> 'Name' ELSE '' END, result ->> 'ended',
			result ->> 'game', person ->> 'Won', result ->> 'public'
		FROM (SELECT ended.*, person, `+playerOfAlias+` AS player FROM ended, (SELECT value AS person FROM json_each($2, '$.people')))`,
		code, *r.packed())
	return err
}

// FindResults returns the results that the end of a query picks from "results r", in the order that it gives.
func FindResults(ctx context.Context, db DB, rest string, args ...any) ([]Result, error) {
	type row struct {
		Result
		details string
	}
	rows, err := Rows(ctx, db, func(r *row) []any {
		return []any{&r.Code, &r.Number, &r.Game, &r.Club, &r.Tag, &r.Ended, &r.Final, &r.details}
	}, `SELECT r.code, r.number, r.game, r.club, r.tag, r.ended, r.final, r.details FROM results r `+rest, args...)
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(rows))
	for i, r := range rows {
		results[i] = r.Result
		if err := json.Unmarshal([]byte(r.details), &results[i]); err != nil {
			return nil, err
		}
	}
	for some := range slices.Chunk(results, 200) {
		if err := seatPeople(ctx, db, some); err != nil {
			return nil, err
		}
	}
	return results, nil
}

// seatPeople names the people of some results. A player who has been merged into another is that other.
func seatPeople(ctx context.Context, db DB, results []Result) error {
	type row struct {
		result, seat int
		player, name string
	}
	var args []any
	for _, r := range results {
		args = append(args, r.Code, r.Number)
	}
	rows, err := Rows(ctx, db, func(r *row) []any { return []any{&r.result, &r.seat, &r.player, &r.name} }, `
		WITH wanted (i, code, number) AS (VALUES `+wantedResults(len(results))+`)
		SELECT i, seat, coalesce(heir, player), s.name FROM wanted JOIN result_seats s USING (code, number) LEFT JOIN players ON id = player`, args...)
	for _, row := range rows {
		if r := &results[row.result]; row.seat >= 1 && row.seat <= len(r.Seats) {
			r.Shared = r.Shared || row.player != "" && slices.ContainsFunc(r.Seats, func(s ResultSeat) bool { return s.Player == row.player })
			r.Seats[row.seat-1].Player, r.Seats[row.seat-1].Name = row.player, row.name
		}
	}
	return err
}

func wantedResults(n int) string {
	rows := make([]string, n)
	for i := range rows {
		rows[i] = fmt.Sprintf("(%d, CAST($%d AS text), CAST($%d AS bigint))", i, 2*i+1, 2*i+2)
	}
	return strings.Join(rows, ", ")
}

// ResultsAt returns a table's results, oldest first.
func (s *Store) ResultsAt(ctx context.Context, code string) ([]Result, error) {
	if !storable(code) {
		return nil, nil
	}
	return FindResults(ctx, s, `WHERE r.code = $1 ORDER BY r.number`, code)
}

// seatsOfPlayer matches the seats of the player $1; if $2, only at tables that anyone could watch.
const seatsOfPlayer = ` player IN (SELECT id FROM players WHERE heir = $1) AND player <> '' AND (public OR NOT $2) `

// ResultsOf returns a player's results, the latest first: those before a key, unless
// it is zero. With public, it leaves out those of clubs and of tables without spectators.
func (s *Store) ResultsOf(ctx context.Context, player string, public bool, before ResultKey, most int) ([]Result, error) {
	return FindResults(ctx, s, `JOIN (
			SELECT DISTINCT ended, code, number FROM result_seats
			WHERE`+seatsOfPlayer+`AND (ended, code, number) < ($3, $4, $5)
			ORDER BY ended DESC, code DESC, number DESC LIMIT $6
		) own USING (code, number) ORDER BY r.ended DESC, r.code DESC, r.number DESC`,
		player, public, cmp.Or(before.Ended, math.MaxInt64), before.Code, before.Number, most)
}

// ClaimResults gives a player the results that a device has had without one.
func ClaimResults(ctx context.Context, db DB, device, player string) error {
	_, err := db.Exec(ctx, `UPDATE result_seats SET player = $2, name = ''
		WHERE player = '' AND (code, alias) IN (SELECT code, alias FROM device_tables WHERE device = $1 AND alias <> '')`, device, player)
	return err
}

// A Tally is how a player has done at one game. Only a published game has its Title.
type Tally struct {
	Game, Title string
	Played, Won int
}

// TalliesOf counts a player's games, the most played first. With public, it leaves out those that only the player may see.
func (s *Store) TalliesOf(ctx context.Context, player string, public bool) ([]Tally, error) {
	return Rows(ctx, s, func(t *Tally) []any { return []any{&t.Game, &t.Title, &t.Played, &t.Won} }, `
		SELECT game, coalesce((SELECT title FROM games g WHERE g.ref = game), ''), count(*), count(*) FILTER (WHERE won) FROM (
			SELECT game, count(*) FILTER (WHERE won) > 0 AS won FROM result_seats WHERE`+seatsOfPlayer+`GROUP BY ended, code, number, game
		) own GROUP BY game ORDER BY 3 DESC, game`, player, public)
}

// Kept returns those of some tables that have not been deleted.
func (s *Store) Kept(ctx context.Context, codes []string) ([]string, error) {
	among, args := among(codes)
	return Column[string](ctx, s, `SELECT code FROM tables WHERE code IN `+among, args...)
}

// among returns a list for IN, and its arguments.
func among(codes []string) (list string, args []any) {
	places := []string{"''"}
	for i, code := range codes {
		places, args = append(places, fmt.Sprint("$", i+1)), append(args, code)
	}
	return "(" + strings.Join(places, ", ") + ")", args
}

package store

import (
	"context"
	"fmt"
	"strings"
)

// A Game is one published version of a written game. Only Listed and Verdict ever change.
type Game struct {
	Ref, Title, Summary, Credit, Deck string
	// Players has bit n set if the game takes n players.
	Players, Minutes int
	// Author is a player's ID, the hash of a device's token, or empty.
	Author, Remixes string
	Listed          bool
	// Published is a Unix time.
	Published int64
	// Verdict and Source are left out of lists.
	Verdict, Source []byte
}

const gameColumns = `ref, title, summary, credit, deck, players, minutes, author, remixes, listed, published`

func (g *Game) listed() []any {
	return []any{&g.Ref, &g.Title, &g.Summary, &g.Credit, &g.Deck, &g.Players, &g.Minutes, &g.Author, &g.Remixes, &g.Listed, &g.Published}
}

func (g *Game) whole() []any { return append(g.listed(), &g.Verdict, &g.Source) }

// Words returns what a search looks in.
func (g *Game) Words() string { return strings.ToLower(g.Title + "\n" + g.Summary + "\n" + g.Credit) }

// AddGame keeps a game for good. One with that Ref that is there already stays as it is.
func (s *Store) AddGame(ctx context.Context, g Game) error {
	_, err := addGame(ctx, s.db, g)
	return err
}

func addGame(ctx context.Context, db backend, g Game) (bool, error) {
	return change(ctx, db, `INSERT INTO games (`+gameColumns+`, verdict, source, words)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) ON CONFLICT (ref) DO NOTHING`,
		g.Ref, g.Title, g.Summary, g.Credit, g.Deck, g.Players, g.Minutes, g.Author, g.Remixes, g.Listed, g.Published,
		blob(g.Verdict), blob(g.Source), g.Words())
}

// blob keeps no bytes from being taken for NULL.
func blob(b []byte) []byte { return append([]byte{}, b...) }

// Game returns a game, or nil if there is none. Text that is not UTF-8, or holds a NUL, must not be asked for.
func (s *Store) Game(ctx context.Context, ref string) (*Game, error) { return readGame(ctx, s.db, ref) }

func readGame(ctx context.Context, db backend, ref string) (*Game, error) {
	found, err := rowsOf(ctx, db, (*Game).whole, `SELECT `+gameColumns+`, verdict, source FROM games WHERE ref = $1`, ref)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// ListGame lists a game or takes it off the list, if it is that author's.
func (s *Store) ListGame(ctx context.Context, ref, author string, listed bool) (bool, error) {
	return change(ctx, s.db, `UPDATE games SET listed = $1 WHERE ref = $2 AND author = $3 AND author <> ''`, listed, ref, author)
}

// SetVerdict keeps what a playtest said of a game.
func (s *Store) SetVerdict(ctx context.Context, ref string, verdict []byte) error {
	_, err := change(ctx, s.db, `UPDATE games SET verdict = $1 WHERE ref = $2`, blob(verdict), ref)
	return err
}

// A GameSearch narrows a list of games. Fields that are zero allow all.
type GameSearch struct {
	// Author asks for that author's games, listed or not. Otherwise only listed games are found.
	Author string
	// Words are in small letters, and must all be found.
	Words                []string
	Deck                 string
	Players, MostMinutes int
}

// Finds reports whether a game that is not in the database would be found.
func (q GameSearch) Finds(g *Game) bool {
	for _, word := range q.Words {
		if !strings.Contains(g.Words(), word) {
			return false
		}
	}
	return q.Author == "" && (q.Deck == "" || q.Deck == g.Deck) && (q.Players == 0 || g.Players>>q.Players&1 != 0) &&
		(q.MostMinutes == 0 || g.Minutes <= q.MostMinutes)
}

var literally = strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`)

// Games returns part of what a search finds, the newest first.
func (s *Store) Games(ctx context.Context, q GameSearch, from, most int) ([]Game, error) {
	where, args := "listed", []any{most, from}
	and := func(condition string, arg any) {
		args = append(args, arg)
		where += fmt.Sprintf(" AND "+condition, len(args))
	}
	if q.Author != "" {
		where = "true"
		and("author = $%d", q.Author)
	}
	for _, word := range q.Words {
		and("words LIKE $%d ESCAPE '!'", "%"+literally.Replace(word)+"%")
	}
	if q.Deck != "" {
		and("deck = $%d", q.Deck)
	}
	if q.Players > 0 {
		and("players & $%d <> 0", int64(1)<<q.Players)
	}
	if q.MostMinutes > 0 {
		and("minutes <= $%d", q.MostMinutes)
	}
	return rowsOf(ctx, s.db, (*Game).listed, `SELECT `+gameColumns+` FROM games WHERE `+where+` ORDER BY published DESC, ref LIMIT $1 OFFSET $2`, args...)
}

package store

import (
	"context"
	"crypto/rand"
)

// A Draft is one revision of a game that is being written.
type Draft struct {
	// Author is a player's ID, or else the hash of a device's token.
	Author, ID string
	// Revision counts from 1.
	Revision       int
	Title, Remixes string
	// Saved is a Unix time.
	Saved int64
	// Source is left out of lists.
	Source []byte
}

// A draft keeps its latest revisions, and of the older ones the last of every ten minutes.
const (
	latestRevisions = 20
	mostRevisions   = 100
)

const draftColumns = `author, id, revision, title, remixes, saved`

func (d *Draft) listed() []any {
	return []any{&d.Author, &d.ID, &d.Revision, &d.Title, &d.Remixes, &d.Saved}
}

func (d *Draft) whole() []any { return append(d.listed(), &d.Source) }

const insertDraft = `INSERT INTO drafts (` + draftColumns + `, source) SELECT $1, $2, $3, $4, $5, $6, $7 `

func addDraft(ctx context.Context, db backend, d Draft, condition string) (bool, error) {
	return change(ctx, db, insertDraft+condition+` ON CONFLICT DO NOTHING`, d.Author, d.ID, int64(d.Revision), d.Title, d.Remixes, d.Saved, blob(d.Source))
}

// AddDraft keeps a revision, and reports false, changing nothing, if the draft has one as late.
func (s *Store) AddDraft(ctx context.Context, d Draft) (bool, error) {
	added, err := addDraft(ctx, s.db, d, `WHERE NOT EXISTS (SELECT 1 FROM drafts WHERE author = $1 AND id = $2 AND revision >= $3)`)
	if !added || d.Revision <= latestRevisions {
		return added, err
	}
	// What is not thinned now will be at the next revision.
	_, _ = change(ctx, s.db, `DELETE FROM drafts WHERE author = $1 AND id = $2 AND revision <= $3 AND revision NOT IN (
		SELECT max(revision) FROM drafts WHERE author = $1 AND id = $2 AND revision <= $3 GROUP BY saved / 600 ORDER BY 1 DESC LIMIT $4)`,
		d.Author, d.ID, d.Revision-latestRevisions, mostRevisions-latestRevisions)
	return true, nil
}

// Draft returns a revision, or for 0 the latest, or nil if there is none.
func (s *Store) Draft(ctx context.Context, author, id string, revision int) (*Draft, error) {
	found, err := rowsOf(ctx, s.db, (*Draft).whole, `SELECT `+draftColumns+`, source FROM drafts
		WHERE author = $1 AND id = $2 AND (revision = $3 OR $3 = 0) ORDER BY revision DESC LIMIT 1`, author, id, revision)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// Revisions returns a draft's history, the latest first.
func (s *Store) Revisions(ctx context.Context, author, id string) ([]Draft, error) {
	return rowsOf(ctx, s.db, (*Draft).listed, `SELECT `+draftColumns+` FROM drafts WHERE author = $1 AND id = $2 ORDER BY revision DESC`, author, id)
}

// Drafts returns the latest revision of each of an author's drafts, the latest first.
func (s *Store) Drafts(ctx context.Context, author string) ([]Draft, error) {
	return rowsOf(ctx, s.db, (*Draft).listed, `SELECT `+draftColumns+` FROM drafts
		WHERE author = $1 AND (id, revision) IN (SELECT id, max(revision) FROM drafts WHERE author = $1 GROUP BY id)
		ORDER BY saved DESC, id`, author)
}

// DeleteDraft deletes every revision of a draft.
func (s *Store) DeleteDraft(ctx context.Context, author, id string) error {
	_, err := change(ctx, s.db, `DELETE FROM drafts WHERE author = $1 AND id = $2`, author, id)
	return err
}

// GiveWritings moves one author's drafts and published games to another. Where
// both have a draft of one ID, the giver's gets a new one.
func GiveWritings(ctx context.Context, tx *Tx, from, to string) error {
	clashes, err := Column[string](ctx, tx, `SELECT id FROM drafts WHERE author = $1 INTERSECT SELECT id FROM drafts WHERE author = $2`, from, to)
	if err != nil {
		return err
	}
	for _, id := range clashes {
		if _, err := tx.Exec(ctx, `UPDATE drafts SET id = $3 WHERE author = $1 AND id = $2`, from, id, rand.Text()); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(ctx, `UPDATE drafts SET author = $2 WHERE author = $1`, from, to); err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `UPDATE games SET author = $2 WHERE author = $1`, from, to)
	return err
}

// DeleteWritings deletes an author's drafts. Their published games, which tables
// and records may need, are taken off the list and left without an author.
func DeleteWritings(ctx context.Context, tx *Tx, author string) error {
	if _, err := tx.Exec(ctx, `DELETE FROM drafts WHERE author = $1`, author); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `UPDATE games SET author = '', listed = false WHERE author = $1`, author)
	return err
}

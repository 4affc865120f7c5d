package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// patience is how long PostgreSQL gets to answer while players wait.
const patience = 4 * time.Second

// postgres is a database that many processes share. Every write to a table is one
// statement outside any transaction, so a process that freezes holds no lock on one.
type postgres struct {
	pool *pgxpool.Pool
	// writer is kept for commits and the lease, which no flood of reads may delay.
	writer *pgxpool.Pool
	node   node
	// transacting holds a token while a transaction is under way.
	transacting chan struct{}
}

// readPart needs no transaction: a log only grows, and no chunk straddles a length that it once had.
func (p *postgres) readPart(ctx context.Context, code string, part Part) (Table, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	t := Table{Code: code}
	err := p.pool.QueryRow(ctx, `SELECT meta, length, finished, updated FROM tables WHERE code = $1`, code).
		Scan(&t.Meta, &t.Length, &t.Finished, &t.Updated)
	if err != nil {
		return Table{}, readFailure(err)
	}
	from, to := part(t.Meta, t.Length)
	var first int
	var chunk []byte
	rows, _ := p.pool.Query(ctx, selectChunks, code, from, to) // the rows carry the error
	_, err = pgx.ForEachRow(rows, []any{&first, &chunk}, func() error { return t.gather(from, first, chunk) })
	if err != nil && !errors.Is(err, ErrDamaged) {
		return Table{}, unavailable(err)
	} else if err != nil {
		return Table{}, err
	}
	return t, t.checkPart(from, to)
}

func readFailure(err error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return ErrNotFound
	}
	return unavailable(err)
}

// insertTable takes the code, metadata, length, finished, chunk, node, time
// (null for now), result and label, and counts the rows made: none if the code is taken.
const insertTable = `
	WITH made AS (
		INSERT INTO tables VALUES ($1, $2, $3, $4, coalesce($7, now()), $6, 1) ON CONFLICT DO NOTHING RETURNING code, length
	), logged AS (
		INSERT INTO chunks SELECT code, 0, $5 FROM made WHERE length > 0
	), ended AS (
		SELECT code, $8::jsonb AS result FROM made WHERE $8 IS NOT NULL
	), labelled AS (
		SELECT code, $9::jsonb AS label FROM made WHERE $9 IS NOT NULL
	), ` + putLabels + `, ` + insertResults + ` SELECT count(*) FROM made`

func (p *postgres) create(ctx context.Context, code string, first Change) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var made int
	err := p.pool.QueryRow(ctx, insertTable,
		code, first.Meta, len(first.Entries), first.Finished, pack(first.Entries), p.node.id.Load(), nil, first.Result.packed(), first.Label.packed()).Scan(&made)
	if err != nil {
		return 0, unavailable(err) // if it was made after all, nobody has its code
	}
	if made == 0 {
		return 0, ErrExists
	}
	return 1, nil
}

func (p *postgres) claim(ctx context.Context, code string, part Part) (Table, int64, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		self := p.node.id.Load()
		var fence, holder int64
		var elsewhere ElsewhereError
		err := p.pool.QueryRow(ctx, `
			SELECT fence, coalesce(id, 0), coalesce(address, ''), coalesce(key, '')
			FROM tables LEFT JOIN nodes ON id = node WHERE code = $1`, code).Scan(&fence, &holder, &elsewhere.Address, &elsewhere.Key)
		if err != nil {
			return Table{}, 0, readFailure(err)
		}
		if holder != 0 && elsewhere.Key != p.node.key {
			elsewhere.Alive = p.node.watch(holder)
			return Table{}, 0, &elsewhere
		}
		// Raising the fence waits for any commit under way and bars every later
		// one, so what is read next is the whole table.
		won, err := p.pool.Exec(ctx, `UPDATE tables SET node = $2, fence = fence + 1 WHERE code = $1 AND fence = $3`, code, self, fence)
		if err != nil {
			return Table{}, 0, unavailable(err)
		}
		if won.RowsAffected() == 1 {
			t, err := p.readPart(ctx, code, part)
			return t, fence + 1, err
		}
	}
}

const commitWrites = `
	WITH w AS (
		SELECT * FROM unnest($1::text[], $2::bigint[], $3::int[], $4::int[], $5::bytea[], $6::bytea[], $7::bool[], $8::bool[], $9::text[], $10::text[])
		WITH ORDINALITY AS w (code, fence, first, count, chunk, meta, finished, release, result, label, position)
	), changed AS (
		UPDATE tables t SET
			length = t.length + w.count,
			meta = coalesce(w.meta, t.meta),
			finished = t.finished OR w.finished,
			updated = CASE WHEN w.release THEN t.updated ELSE now() END,
			node = CASE WHEN w.release THEN NULL ELSE t.node END,
			fence = t.fence + w.release::int
		FROM w WHERE t.code = ANY($1) AND t.code = w.code AND t.fence = w.fence AND (w.release OR t.length = w.first)
		RETURNING w.*
	), logged AS (
		INSERT INTO chunks SELECT code, first, chunk FROM changed WHERE count > 0
	), ended AS (
		SELECT code, result::jsonb FROM changed WHERE result IS NOT NULL
	), labelled AS (
		SELECT code, label::jsonb FROM changed WHERE label IS NOT NULL
	), ` + putLabels + `, ` + insertResults + ` SELECT ARRAY(SELECT position FROM changed)`

func (p *postgres) commit(writes []*write) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	conn, err := p.writer.Acquire(ctx)
	if err != nil {
		return unavailable(err)
	}
	defer conn.Release()
	var applied []int
	if err := conn.QueryRow(ctx, commitWrites, columns(writes)...).Scan(&applied); err != nil {
		if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.SeverityUnlocalized == "ERROR" || pgconn.SafeToRetry(err) {
			return unavailable(err)
		}
		return fmt.Errorf("%w: a commit's outcome is unknown: %w", ErrLost, err)
	}
	for _, position := range applied {
		writes[position-1].applied = true
	}
	return nil
}

// columns turns writes into the arguments of [commitWrites].
func columns(writes []*write) []any {
	var (
		codes              []string
		fences             []int64
		firsts, counts     []int32
		chunks, metas      [][]byte
		finished, releases []bool
		results, labels    []*string
	)
	for _, w := range writes {
		codes, fences = append(codes, w.code), append(fences, w.fence)
		firsts, counts = append(firsts, int32(w.first)), append(counts, int32(len(w.Entries)))
		chunks, metas = append(chunks, pack(w.Entries)), append(metas, w.Meta)
		finished, releases = append(finished, w.Finished), append(releases, w.release)
		results, labels = append(results, w.Result.packed()), append(labels, w.Label.packed())
	}
	return []any{codes, fences, firsts, counts, chunks, metas, finished, releases, results, labels}
}

func (p *postgres) expire(ctx context.Context, finished bool, before time.Time) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	rows, _ := p.pool.Query(ctx, `
		DELETE FROM tables WHERE code IN (
			SELECT code FROM tables
			WHERE finished = $1 AND updated < $2 AND NOT EXISTS (SELECT FROM nodes WHERE id = node) AND NOT `+awake+`
			LIMIT $3 FOR UPDATE SKIP LOCKED)
		RETURNING code`, finished, before, expireBatch)
	return pgx.CollectRows(rows, pgx.RowTo[string]) // the rows carry the error
}

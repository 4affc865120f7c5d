package store

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"errors"
	"log/slog"
	"slices"
	"time"
)

// journal makes SQLite's commits cheap. Writing each move beside its table's
// other moves would dirty a page for every table in the commit. So a commit is
// one row at the end of the journal, and each table's tail of recent changes is
// kept in memory until it is folded into the table's own rows.
//
// A row is a chunk whose entries are, for each change: a header (see [header]),
// the code, the metadata if it changed, and the entries.
type journal struct {
	insert *sql.Stmt
	last   int64 // the id of the latest row
	tails  map[string]*tail
	buffer []byte
}

// tail is what the journal holds of a table beyond its folded rows.
type tail struct {
	first, length int    // it holds the entries numbered from first up to length
	fields        []byte // a chunk without its checksum
	meta          []byte
	finished      bool
	updated       int64
}

func (t *tail) chunk() []byte { return seal(slices.Clip(t.fields)) }

// A header is a byte of these flags, and then little-endian numbers: the first
// entry's number and the count of entries in 32 bits, and the Unix time in 64.
const (
	hasMeta byte = 1 << iota
	isFinished

	headerSize = 17
)

func header(w *write, now int64) (h [headerSize]byte) {
	if w.Meta != nil {
		h[0] |= hasMeta
	}
	if w.Finished {
		h[0] |= isFinished
	}
	binary.LittleEndian.PutUint32(h[1:], uint32(w.first))
	binary.LittleEndian.PutUint32(h[5:], uint32(len(w.Entries)))
	binary.LittleEndian.PutUint64(h[9:], uint64(now))
	return h
}

func (j *journal) append(writes []*write, commit func([]*write, *sql.Stmt, ...any) error) error {
	if len(writes) == 0 {
		return nil
	}
	now, row := time.Now().Unix(), j.buffer[:0]
	for _, w := range writes {
		h := header(w, now)
		row = appendField(appendField(row, h[:]), []byte(w.code))
		if w.Meta != nil {
			row = appendField(row, w.Meta)
		}
		for _, entry := range w.Entries {
			row = appendField(row, entry)
		}
	}
	j.buffer = seal(row)
	if err := commit(writes, j.insert, j.last+1, j.buffer); err != nil {
		return err
	}
	j.last++
	for _, w := range writes {
		j.remember(w, now)
	}
	return nil
}

func (j *journal) remember(w *write, now int64) {
	t := j.tails[w.code]
	if t == nil {
		t = &tail{first: w.first}
		j.tails[w.code] = t
	}
	for _, entry := range w.Entries {
		t.fields = appendField(t.fields, entry)
	}
	if w.Meta != nil {
		t.meta = bytes.Clone(w.Meta)
	}
	// After a gap, length disagrees with the entries, and the table reads as damaged.
	t.length, t.finished, t.updated = w.first+len(w.Entries), t.finished || w.Finished, now
}

// open rebuilds the tails from the rows that the last process left. It writes
// nothing, so a server can start on a full disk.
func (j *journal) open(db *sql.DB, log *slog.Logger) (err error) {
	j.tails = map[string]*tail{}
	// A commit that failed to flush may turn out to be there; its successor replaces it.
	if j.insert, err = db.Prepare(`INSERT OR REPLACE INTO journal VALUES (?, ?)`); err != nil {
		return err
	}
	changes, err := j.readRows(db, log)
	if err != nil {
		return err
	}
	folded := map[string]int{}
	for _, c := range changes {
		length, known := folded[c.code]
		if !known {
			err := db.QueryRow(`SELECT length FROM tables WHERE code = ?`, c.code).Scan(&length)
			if errors.Is(err, sql.ErrNoRows) {
				continue
			} else if err != nil {
				return err
			}
			folded[c.code] = length
		}
		// Folded entries are skipped. Replaying metadata is harmless: the last one wins.
		if c.first < length {
			c.first, c.Entries = length, nil
		}
		j.remember(&c.write, c.time)
	}
	return nil
}

type journalled struct {
	write
	time int64
}

func (j *journal) readRows(db *sql.DB, log *slog.Logger) (all []journalled, err error) {
	rows, err := db.Query(`SELECT id, data FROM journal ORDER BY id`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var row []byte
		if err := rows.Scan(&j.last, &row); err != nil {
			return nil, err
		}
		changes, ok := parseRow(row)
		if !ok {
			log.Error("a recent commit is damaged; only the tables that it changed are affected", "row", j.last)
		}
		all = append(all, changes...)
	}
	return all, rows.Err()
}

func parseRow(row []byte) (changes []journalled, ok bool) {
	fields, ok := unpack(row)
	for len(fields) > 0 {
		if len(fields) < 2 || len(fields[0]) != headerSize {
			return nil, false
		}
		h := fields[0]
		c := journalled{time: int64(binary.LittleEndian.Uint64(h[9:]))}
		c.code, c.first, c.Finished = string(fields[1]), int(binary.LittleEndian.Uint32(h[1:])), h[0]&isFinished != 0
		fields = fields[2:]
		count, metas := uint64(binary.LittleEndian.Uint32(h[5:])), uint64(h[0]&hasMeta)
		if uint64(len(fields)) < metas+count {
			return nil, false
		}
		if metas > 0 {
			c.Meta = fields[0]
		}
		c.Entries, fields = fields[metas:metas+count], fields[metas+count:]
		changes = append(changes, c)
	}
	return changes, ok
}

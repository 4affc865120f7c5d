package store

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
)

// A log is stored in chunks, each a run of entries: every entry as a field (its
// length as a varint, then its bytes), and then a CRC-32C of them all. Without
// the checksum, a flipped bit in a shuffle could pass for another deal.

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func appendField(b, field []byte) []byte {
	return append(binary.AppendUvarint(b, uint64(len(field))), field...)
}

func seal(b []byte) []byte {
	return binary.LittleEndian.AppendUint32(b, crc32.Checksum(b, castagnoli))
}

func pack(entries [][]byte) []byte {
	var b []byte
	for _, entry := range entries {
		b = appendField(b, entry)
	}
	return seal(b)
}

// unpack returns a chunk's entries, which share its memory.
func unpack(chunk []byte) (entries [][]byte, ok bool) {
	end := len(chunk) - crc32.Size
	if end < 0 || binary.LittleEndian.Uint32(chunk[end:]) != crc32.Checksum(chunk[:end], castagnoli) {
		return nil, false
	}
	for b := chunk[:end]; len(b) > 0; {
		size, n := binary.Uvarint(b)
		if n <= 0 || size > uint64(len(b)-n) {
			return nil, false
		}
		end := n + int(size)
		entries, b = append(entries, b[n:end:end]), b[end:]
	}
	return entries, true
}

// extend adds the chunk that starts at entry number first to the table's log.
func (t *Table) extend(first int, chunk []byte) error {
	if err := t.checkLength(first); err != nil {
		return err
	}
	entries, ok := unpack(chunk)
	if !ok {
		return fmt.Errorf("%w: the entries from number %d fail their checksum", ErrDamaged, first)
	}
	t.Log = append(t.Log, entries...)
	return nil
}

func (t *Table) checkLength(want int) error {
	if got := t.First + len(t.Log); got != want {
		return fmt.Errorf("%w: its log has %d entries where %d were expected", ErrDamaged, got, want)
	}
	return nil
}

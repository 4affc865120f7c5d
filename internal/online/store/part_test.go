package store

import (
	"bytes"
	"testing"
)

func TestAPartOfALogIsReadWithoutTheRest(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		held := create(t, s, "T", "a b")
		for _, words := range []string{"c d", "e f", "g h"} {
			if db, ok := s.db.(*sqlite); ok {
				must(t, db.foldAll(func() bool { return true }))
			}
			must(t, held.Commit(adding(words)))
		}
		for _, c := range []struct {
			from, to, first int
			want            string
		}{{0, 1, 0, "ab"}, {3, 5, 2, "cdef"}, {5, 8, 4, "efgh"}, {7, 8, 6, "gh"}} {
			got, err := s.ReadPart(t.Context(), "T", func([]byte, int) (int, int) { return c.from, c.to })
			must(t, err)
			if log := string(bytes.Join(got.Log, nil)); log != c.want || got.First != c.first || got.Length != 8 {
				t.Errorf("%d to %d: got %q from %d of %d", c.from, c.to, log, got.First, got.Length)
			}
		}
		held, _, err := s.ClaimPart(t.Context(), "T", func(_ []byte, length int) (int, int) { return length - 1, length })
		must(t, err)
		must(t, held.Commit(adding("i")))
		got, err := s.Read(t.Context(), "T")
		must(t, err)
		if log := string(bytes.Join(got.Log, nil)); log != "abcdefghi" {
			t.Errorf("after a commit on a part, the log is %q", log)
		}
	})
}

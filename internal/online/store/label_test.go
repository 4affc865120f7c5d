package store

import (
	"slices"
	"testing"
	"time"
)

func labelled(t *testing.T, s *Store, code string, label Label) *Claim {
	t.Helper()
	held, err := s.Create(t.Context(), code, Change{Meta: []byte("new"), Label: &label})
	must(t, err)
	return held
}

func wantWaking(t *testing.T, s *Store, now int64, want ...string) {
	t.Helper()
	var got []string
	for after := (Labelled{}); ; {
		found, err := s.Waking(t.Context(), time.UnixMilli(now), after, 1)
		must(t, err)
		if len(found) == 0 {
			break
		}
		after, got = found[0], append(got, found[0].Code)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("at %d, %v wake; want %v", now, got, want)
	}
}

func TestALabelChangesWithItsCommitAndOnlyThen(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		a, b := labelled(t, s, "A", Label{Wake: 30}), labelled(t, s, "B", Label{Wake: 20})
		labelled(t, s, "C", Label{Wake: 20})
		labelled(t, s, "D", Label{OpenTo: "*", Opened: 1})
		wantWaking(t, s, 19)
		wantWaking(t, s, 30, "B", "C", "A")
		must(t, a.Commit(adding("move")))
		must(t, b.Commit(Change{Label: &Label{}}))
		wantWaking(t, s, 30, "C", "A")

		// A write whose fence has been passed changes no label.
		_, _, err := s.Claim(t.Context(), "A")
		must(t, err)
		must(t, s.db.commit([]*write{{code: "A", fence: a.fence, first: 1, Change: Change{Label: &Label{Wake: 99}}}}))
		must(t, s.Close())
		wantWaking(t, open(t, source), 30, "C", "A")
	})
}

func TestATableThatWillWakeIsKeptAndListedFirst(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := openWith(t, source, Options{Lease: time.Hour, KeepAbandoned: time.Hour})
		labelled(t, s, "SLOW", Label{Wake: 1}).Release()
		create(t, s, "OLD", "a").Release()
		must(t, create(t, s, "HELD", "a").Commit(adding("b"))) // by which time the others have been released
		must(t, s.PutListings(t.Context(), []Listing{{Device: "d", Code: "OLD"}, {Device: "d", Code: "SLOW"}}))
		listings, err := s.Listings(t.Context(), "d", 0, 1)
		if must(t, err); listings[0].Code != "SLOW" {
			t.Errorf("the list starts with %v", listings)
		}
		_, err = s.sweep(t.Context(), time.Now().Add(48*time.Hour))
		must(t, err)
		_, err = s.Read(t.Context(), "OLD")
		wantError(t, err, ErrNotFound)
		wantTable(t, s, "SLOW", "new: ")
	})
}

func TestWhatAnotherProcessHoldsIsLeftToIt(t *testing.T) {
	t.Parallel()
	source := newPostgres(t)
	one, other := open(t, source), open(t, source)
	labelled(t, one, "A", Label{Wake: 1})
	must(t, other.OrderCallOff(t.Context(), "A"))
	wantWaking(t, one, 1, "A")
	wantWaking(t, other, 1)
	for s, want := range map[*Store]int{one: 1, other: 0} {
		if codes, err := s.CallOffs(t.Context()); err != nil || len(codes) != want {
			t.Errorf("got %v, %v; want %d to call off", codes, err, want)
		}
	}
	must(t, one.Close())
	wantWaking(t, other, 1, "A")
}

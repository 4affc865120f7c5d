package store

import (
	"fmt"
	"path/filepath"
	"reflect"
	"testing"
)

var someGames = []Game{
	{Ref: "été@1", Title: "Été 100%", Summary: "Take tricks.", Deck: "standard", Players: 1<<3 | 1<<4, Minutes: 20, Author: "ann", Listed: true, Published: 1, Source: []byte("a\x00b")},
	{Ref: "b@2", Title: "Ladder", Credit: "By_Bo", Deck: "nogame", Players: 1 << 1, Minutes: 5, Author: "bo", Remixes: "été@1", Listed: true, Published: 2, Source: []byte("b")},
	{Ref: "c@3", Title: "Unlisted tricks", Deck: "standard", Players: 1 << 4, Minutes: 5, Author: "ann", Published: 3, Source: []byte("c")},
}

func wantFound(t *testing.T, s *Store, q GameSearch, want string) {
	t.Helper()
	games, err := s.Games(t.Context(), q, 0, 10)
	must(t, err)
	got := ""
	for _, g := range games {
		if got += " " + g.Ref; q.Author == "" && !q.Finds(&g) {
			t.Errorf("the database finds %s for %+v, and Finds does not", g.Ref, q)
		}
	}
	if got != want {
		t.Errorf("%+v finds %q, want %q", q, got, want)
	}
}

func TestGamesAreKeptAsFirstPublishedAndFound(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, ctx := open(t, source), t.Context()
		for _, g := range someGames {
			must(t, s.AddGame(ctx, g))
		}
		must(t, s.AddGame(ctx, Game{Ref: "c@3", Author: "bo", Listed: true, Source: []byte("other")}))
		must(t, s.SetVerdict(ctx, "été@1", []byte("{}")))
		want := someGames[0]
		want.Verdict = []byte("{}")
		if got, err := s.Game(ctx, "été@1"); err != nil || !reflect.DeepEqual(*got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
		wantFound(t, s, GameSearch{}, " b@2 été@1")
		wantFound(t, s, GameSearch{Author: "ann"}, " c@3 été@1")
		wantFound(t, s, GameSearch{Words: []string{"été", "tricks"}}, " été@1")
		wantFound(t, s, GameSearch{Words: []string{"%"}}, " été@1")
		wantFound(t, s, GameSearch{Words: []string{"_"}}, " b@2")
		wantFound(t, s, GameSearch{Words: []string{"' or 1=1 --"}}, "")
		wantFound(t, s, GameSearch{Deck: "standard", Players: 4}, " été@1")
		wantFound(t, s, GameSearch{Players: 2}, "")
		wantFound(t, s, GameSearch{MostMinutes: 10}, " b@2")
		for author, want := range map[string]bool{"bo": false, "": false, "ann": true} {
			if got, err := s.ListGame(ctx, "c@3", author, true); err != nil || got != want {
				t.Errorf("%q could list it: %v, %v", author, got, err)
			}
		}
		wantFound(t, s, GameSearch{MostMinutes: 10}, " c@3 b@2")
	})
}

func TestADraftKeepsItsHistoryAndRefusesAStaleRevision(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, ctx := open(t, source), t.Context()
		add := func(author string, revision int, want bool) {
			t.Helper()
			added, err := s.AddDraft(ctx, Draft{Author: author, ID: "d", Revision: revision, Saved: int64(revision) * 100, Source: fmt.Append(nil, revision)})
			if err != nil || added != want {
				t.Fatalf("revision %d was added: %v, %v", revision, added, err)
			}
		}
		for revision := 1; revision <= 34; revision++ {
			add("ann", revision, true)
		}
		add("ann", 34, false)
		add("ann", 2, false)
		add("bo", 1, true)
		history, err := s.Revisions(ctx, "ann", "d")
		must(t, err)
		var older []int
		for _, d := range history[latestRevisions:] {
			older = append(older, d.Revision)
		}
		if fmt.Sprint(older) != "[14 11 5]" {
			t.Errorf("the older revisions are %v", older)
		}
		for revision, want := range map[int]string{0: "34", 11: "11"} {
			if d, err := s.Draft(ctx, "ann", "d", revision); err != nil || string(d.Source) != want {
				t.Errorf("revision %d is %+v, %v", revision, d, err)
			}
		}
		must(t, s.DeleteDraft(ctx, "bo", "d"))
		for author, want := range map[string]string{"ann": "[{ann d 34   3400 []}]", "bo": "[]"} {
			if drafts, err := s.Drafts(ctx, author); err != nil || fmt.Sprint(drafts) != want {
				t.Errorf("%s has %v, %v", author, drafts, err)
			}
		}
	})
}

func TestGamesAndDraftsGoThroughBackupAndMigrate(t *testing.T) {
	ctx, file, url := t.Context(), newFile(t), newPostgres(t)
	s, copied := open(t, file), filepath.Join(t.TempDir(), "copy.db")
	for _, g := range someGames {
		must(t, s.AddGame(ctx, g))
	}
	_, err := s.AddDraft(ctx, Draft{Author: "ann", ID: "d", Revision: 1, Source: []byte("x")})
	must(t, err)
	_, err = Backup(ctx, file, copied)
	must(t, err)
	for _, want := range []int{len(someGames), 0} {
		if m, err := Migrate(ctx, copied, url); err != nil || m.Games != want || m.Drafts != min(want, 1) {
			t.Fatalf("got %+v, %v", m, err)
		}
	}
	s = open(t, url)
	wantFound(t, s, GameSearch{Author: "ann"}, " c@3 été@1")
	if d, err := s.Draft(ctx, "ann", "d", 0); err != nil || string(d.Source) != "x" {
		t.Errorf("the draft is %+v, %v", d, err)
	}
}

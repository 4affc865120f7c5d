package published

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/shelf"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

const pageSize = 50

// A LibraryEntry is one game of a list.
type LibraryEntry struct {
	Ref     string `json:"ref"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Credit  string `json:"credit"`
	Deck    string `json:"deck"`
	Players []int  `json:"players"`
	// Minutes is a guess, from random games.
	Minutes int  `json:"minutes"`
	Shipped bool `json:"shipped,omitempty"`
	Listed  bool `json:"listed,omitempty"`
}

// LibraryEntries is part of a list of games. The shipped ones come first, and then the newest.
type LibraryEntries struct {
	Games []LibraryEntry `json:"games"`
	// Next is the "from" of the next part, if there may be one.
	Next int `json:"next,omitempty"`
	// Publishing says whether this server takes new games.
	Publishing bool `json:"publishing"`
}

var shipped = sync.OnceValue(func() (rows []store.Game) {
	for _, g := range library.Shipped() {
		rows = append(rows, shelf.Describe(g))
	}
	return rows
})

func isShipped(ref string) bool {
	return slices.ContainsFunc(library.Shipped(), func(g *game.Game) bool { return library.Ref(g) == ref })
}

func entryOf(row store.Game, shipped bool) LibraryEntry {
	entry := LibraryEntry{
		Ref: row.Ref, Title: row.Title, Summary: row.Summary, Credit: row.Credit, Deck: row.Deck,
		Minutes: row.Minutes, Shipped: shipped, Listed: row.Listed || shipped,
	}
	for n := range game.Seats(row.Players).All() {
		entry.Players = append(entry.Players, int(n))
	}
	return entry
}

func (rt *routes) list(w http.ResponseWriter, r *http.Request) error {
	search, from, err := rt.readSearch(r)
	if err = cmp.Or(err, rt.lookups.Allow(r)); err != nil {
		return err
	}
	rows, err := rt.env.Store.Games(r.Context(), search, from, pageSize)
	if err != nil {
		return err
	}
	answer := LibraryEntries{Games: []LibraryEntry{}, Publishing: !rt.options.NoPublishing}
	if len(rows) == pageSize {
		answer.Next = from + pageSize
	}
	for _, row := range shipped() {
		if from == 0 && search.Finds(&row) {
			answer.Games = append(answer.Games, entryOf(row, true))
		}
	}
	for _, row := range rows {
		answer.Games = append(answer.Games, entryOf(row, false))
	}
	answer.Games = slices.DeleteFunc(answer.Games, func(e LibraryEntry) bool { return rt.isHidden(e.Ref) })
	return api.WriteJSON(w, http.StatusOK, answer)
}

func (rt *routes) readSearch(r *http.Request) (search store.GameSearch, from int, err error) {
	const mostWords, longest = 8, 200
	query := r.URL.Query()
	clean := func(name string) string { return strings.ToLower(text.Plain(strings.ToValidUTF8(query.Get(name), ""))) }
	search.Words, search.Deck = strings.Fields(clean("q")), clean("deck")
	if len(search.Words) > mostWords || len(query.Get("q")) > longest {
		return search, 0, api.Refuse(http.StatusBadRequest, say.New("library.search-long", "Search for at most {words} words, of {letters} letters in all.", mostWords, longest))
	}
	for _, n := range []struct {
		name string
		into *int
		most int
	}{{"players", &search.Players, game.MaxPlayers}, {"minutes", &search.MostMinutes, 1000}, {"from", &from, 100_000}} {
		if *n.into, err = strconv.Atoi(cmp.Or(query.Get(n.name), "0")); err != nil || *n.into < 0 || *n.into > n.most {
			return search, 0, api.Errorf(http.StatusBadRequest, "Give %q as a number up to %d, not %.20q.", n.name, n.most, query.Get(n.name))
		}
	}
	mine, err := flag(r, "mine")
	if mine {
		search.Author, err = rt.env.Owner(r)
		// No game has this author, so a device without a token has none.
		search.Author = cmp.Or(search.Author, "nobody")
	}
	return search, from, err
}

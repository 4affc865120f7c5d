package table

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/free"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// stock is the pile that a free table starts with.
const stock = 1

func freeTable(settings wire.Settings) wire.NewTable {
	return wire.NewTable{Setup: wire.Setup{Game: wire.FreeGame, Settings: settings}, Seats: []wire.Sitter{{Name: "Ann"}}}
}

func (c *club) freePair(settings wire.Settings) (ann, ben *guest) {
	c.create(freeTable(settings))
	ann, ben = c.join("Ann"), c.join("Ben")
	if ben.do(&wire.Sit{Name: "Ben", Ask: true}); settings.NoSpectators {
		ann.do(&wire.LetIn{Asker: ann.room.Askers[0].Number, Yes: true})
	}
	return ann, ben
}

func (g *guest) cards() wire.FreeView { return last[wire.FreeUpdate](g).View }

func (g *guest) act(action wire.FreeAction) *wire.Act {
	g.moves++
	return &wire.Act{ID: fmt.Sprintf("%p-%d", g, g.moves), Step: last[wire.FreeUpdate](g).Step, FreeAction: action}
}

var drawOne = wire.FreeAction{Do: "draw", Pile: stock, Count: 1}

func TestFreeActionIsStoredBeforeItIsShown(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.freePair(wire.Settings{})
		draw, told := ann.act(drawOne), len(ben.notices)
		c.sabotageCommits(diskFull)
		c.equal("the refusal's ID", ann.try(draw).ID, draw.ID)
		c.equal("messages to Ben", len(ben.notices), told)

		c.sabotageCommits(nil)
		ann.do(draw)
		for range free.PageSteps + 5 {
			ben.do(ben.act(wire.FreeAction{Do: "shuffle", Pile: stock}))
		}
		before := ann.cards()
		c.restart()
		ann = c.join("Ann")
		ann.do(draw)
		c.equal("the table after a restart, and a repeat", ann.cards(), before)
		c.equal("cards drawn", len(before.Hand), 1)

		summary, err := c.registry.Summary(c.Context(), c.code, tokenOf("Ben"))
		c.equal("a summary", []any{err, summary.Game, summary.You.Seats}, []any{nil, "free", []int{2}})
	})
}

func TestFreeCardGoesToOneOfTwoWhoGrabIt(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.freePair(wire.Settings{})
		top := []wire.FreePick{{Pile: stock, Version: ann.cards().Piles[0].Version, Cards: []int{54}}}
		ann.do(&wire.Drag{Picks: top, X: 5, Y: 6})
		c.equal("what Ben sees", last[wire.Dragged](ben), wire.Dragged{Seat: 1, Drag: wire.Drag{Picks: top, X: 5, Y: 6}})
		c.equal("Ben's grab", ben.try(&wire.Drag{Picks: top}).Text, "Ann has hold of those cards.")
		ben.cannot(ben.act(drawOne), wire.CodeConflict)

		c.pass(gripLife)
		c.equal("a silent drag", last[wire.Dragged](ben), wire.Dragged{Seat: 1})
		late := ann.act(wire.FreeAction{Do: "move", Picks: top, Seat: 1})
		ben.do(ben.act(wire.FreeAction{Do: "move", Picks: top, Seat: 2}))
		c.equal("Ann's move", ann.try(late).Text, "Ben got to those cards first.")

		ben.do(&wire.Drag{Count: 1000})
		c.equal("cards that Ben carries", last[wire.Dragged](ann).Count, 1)
		ben.hangUp()
		c.equal("the drag of one who has gone", last[wire.Dragged](ann), wire.Dragged{Seat: 2})
	})
}

func TestFreeTableRefusesWhatItLacks(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := c.freePair(wire.Settings{})
		ann.cannot(&wire.AddBot{Bot: "easy"}, wire.CodeConflict)
		ann.cannot(&wire.Move{ID: "a", Seat: 1, Move: "draw"}, wire.CodeConflict)
		ann.cannot(&wire.Act{FreeAction: drawOne}, wire.CodeInvalid)
		ann.cannot(&wire.Sit{Name: "Second", Seat: 3}, wire.CodeForbidden)
		watcher := c.join("Wes")
		watcher.cannot(watcher.act(drawOne), wire.CodeForbidden)
		watcher.cannot(&wire.Drag{Count: 1}, wire.CodeForbidden)
		c.that("no bot stands in for an empty seat", !watcher.room.Seats[2].StandIn)

		_, err := c.registry.Create(c.Context(), tokenOf("Ann"), freeTable(wire.Settings{TurnSeconds: 30}))
		c.that("a clock is refused", err != nil)
		ann, _ = c.duel("nomino", wire.Settings{})
		ann.cannot(&wire.Act{ID: "a", FreeAction: drawOne}, wire.CodeConflict)
	})
}

func TestFreeTableWithNoSpectatorsShowsThemNothing(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := c.freePair(wire.Settings{NoSpectators: true})
		stranger := c.join("Wes")
		ann.do(&wire.Drag{Picks: []wire.FreePick{{Pile: stock}}})
		ann.do(ann.act(drawOne))
		c.equal("messages of cards", len(all[wire.FreeUpdate](stranger))+len(all[wire.Dragged](stranger)), 0)
		_, replayErr := c.registry.FreeReplay(c.Context(), c.code, tokenOf("Wes"), 1)
		_, textErr := c.registry.FreeText(c.Context(), c.code, tokenOf("Wes"))
		c.that("the replay and the note are refused", replayErr != nil && textErr != nil)
	})
}

func TestFreeNewcomerIsNotHandedALeaversCards(t *testing.T) {
	inClub(t, func(c *club) {
		_, ben := c.freePair(wire.Settings{})
		ben.do(ben.act(drawOne))
		ben.do(&wire.Leave{})
		cy := c.join("Cy")
		cy.do(&wire.Sit{Name: "Cy"})
		c.equal("Cy's seat and hand", []any{cy.cards().Seat, cy.cards().Hand}, []any{3, []string{}})
		ben.do(&wire.Sit{Name: "Ben"})
		c.equal("cards that Ben comes back to", len(ben.cards().Hand), 1)
	})
}

type welcomed chan struct{}

func (w welcomed) Send(message []byte) {
	if notice, _ := decodeNotice(message); wire.Tag(notice) == "free" {
		close(w)
	}
}

func (welcomed) Close() {}

// BenchmarkOpenFree times a table's way from the database to a player's first view.
// Both kinds of length are tried: one just after a snapshot, and one just before the next.
func BenchmarkOpenFree(b *testing.B) {
	for _, actions := range []int{10, 100, 10_000, 10_010} {
		b.Run(fmt.Sprint(actions), func(b *testing.B) {
			db, err := store.Open(b.Context(), filepath.Join(b.TempDir(), "club.db"), store.Options{})
			if err != nil {
				b.Fatal(err)
			}
			defer db.Close()
			config := Config{Store: db, Library: library.With(), Log: slog.Default()}
			code := storeEvening(b, NewRegistry(config), actions)
			for b.Loop() {
				registry, shown := NewRegistry(config), make(welcomed)
				visit, err := registry.Visit(b.Context(), code)
				if err != nil {
					b.Fatal(err)
				}
				visit.Join(shown, &wire.Hello{Token: tokenOf("Ann")})
				<-shown
				b.StopTimer()
				registry.Close(context.Background())
				b.StartTimer()
			}
		})
	}
}

// storeEvening makes a table at which so many actions have been stored, one at a time.
func storeEvening(b *testing.B, r *Registry, actions int) string {
	code, err := r.Create(b.Context(), tokenOf("Ann"), freeTable(wire.Settings{}))
	if err != nil {
		b.Fatal(err)
	}
	held, row, err := r.Store.Claim(b.Context(), code)
	if err != nil {
		b.Fatal(err)
	}
	defer held.Release()
	page, err := free.Read(row.Log)
	if err != nil {
		b.Fatal(err)
	}
	for cards := page[len(page)-1]; cards.Step < actions; {
		action := drawOne
		if hand := cards.Hands[0]; cards.Step%40 == 0 {
			action = wire.FreeAction{Do: "gather", What: "all", Pile: stock}
		} else if len(hand) > 3 {
			action = wire.FreeAction{Do: "move", Hand: hand[:1], Face: "up", X: 1500, Y: 1700}
		}
		var entries [][]byte
		if cards, entries, err = cards.Act(1, wire.Act{ID: fmt.Sprint(cards.Step), Step: cards.Step, FreeAction: action}, game.NewRand()); err != nil {
			b.Fatal(err)
		}
		if err := held.Commit(entriesAlone(entries...)); err != nil {
			b.Fatal(err)
		}
	}
	return code
}

package agent

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/internal/library"
)

// forEachGame runs a test on every built-in and shipped game that has turns, and on Medley.
func forEachGame(t *testing.T, test func(*testing.T, *game.Game)) {
	for _, g := range slices.Concat(library.BuiltIn(), library.Shipped(), []*game.Game{find(t, "medley.game")}) {
		if g.RealTime == nil {
			t.Run(library.ShortName(g), func(t *testing.T) {
				t.Parallel()
				test(t, g)
			})
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func find(t *testing.T, name string) *game.Game {
	t.Helper()
	g, err := library.Standard.WithFiles("testdata").Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (t *Table) observation(seat game.Seat) []byte {
	a := make([]byte, t.draft.Size)
	t.Observe(seat, a)
	return a
}

func (t *Table) legalActions() (legal []int) {
	mask := make([]byte, len(t.draft.Actions))
	t.Mask(mask)
	for action, allowed := range mask {
		if allowed == 1 {
			legal = append(legal, action)
		}
	}
	return legal
}

// part returns the entries of a part that are not 0, by row and label.
func (t *Table) part(seat game.Seat, name string) map[string]int {
	entries, a := map[string]int{}, t.observation(seat)
	for i, p := range t.draft.Parts {
		for at, value := range a[p.Start:t.draft.endOf(i)] {
			if label := p.Labels[at%len(p.Labels)]; p.Name == name && value != 0 {
				if len(p.Shape) > 1 {
					label = fmt.Sprint(at/len(p.Labels), " ", label)
				}
				entries[label] = int(int8(value))
			}
		}
	}
	return entries
}

func (s *Scheme) endOf(part int) int {
	if part+1 < len(s.Parts) {
		return s.Parts[part+1].Start
	}
	return s.Size
}

func sameObservation(a, b *Table, seat game.Seat) error {
	if !bytes.Equal(a.observation(seat), b.observation(seat)) {
		for _, p := range a.draft.Parts {
			if x, y := a.part(seat, p.Name), b.part(seat, p.Name); !maps.Equal(x, y) {
				return fmt.Errorf("%s is %v in one game and %v in the other", p.Name, x, y)
			}
		}
	}
	return nil
}

func TestHiddenCardsChangeNoObservationOrMask(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *game.Game) {
		compared := 0
		gametest.Suite{Game: g}.Twins(t, 24, func(setup game.Setup, seat game.Seat) func(a, b gametest.Twin) error {
			if seat == game.Nobody {
				return func(_, _ gametest.Twin) error { return nil }
			}
			scheme := must(NewScheme(setup))
			x, y := &Follower{Table: scheme.NewTable()}, &Follower{Table: scheme.NewTable()}
			return func(a, b gametest.Twin) error {
				x.Follow(a.Record())
				y.Follow(b.Record())
				if compared++; !a.DueSeats().Has(seat) {
					return sameObservation(x.Table, y.Table, seat)
				}
				x.Offer(game.DueOf(a.Moves(), seat), false)
				y.Offer(game.DueOf(b.Moves(), seat), false)
				for r := game.NewRand(uint64(compared)); ; {
					legal := x.legalActions()
					if other := y.legalActions(); !slices.Equal(legal, other) {
						return fmt.Errorf("the masks allow %v and %v", legal, other)
					}
					action := legal[r.IntN(len(legal))]
					if err := sameObservation(x.Table, y.Table, seat); err != nil || x.Take(action)|y.Take(action) != 0 {
						return err
					}
				}
			}
		})
		if compared < 24 {
			t.Errorf("only %d observations were compared", compared)
		}
	})
}

// playAbout visits some positions of random games, over random options, with the due seat's moves.
func playAbout(g *game.Game, positions int, visit func(*Table, []game.Move)) {
	for r := game.NewRand(1); positions > 0; {
		table := must(NewScheme(gametest.Suite{Game: g}.Setup(r))).NewTable()
		for table.Deal(r); table.position.Turn() != game.Nobody; positions-- {
			all := table.position.Moves(nil)
			visit(table, slices.Clone(game.Due(table.Moves())))
			table.Play(all[r.IntN(len(all))], r)
		}
	}
}

// reach notes every move that some actions lead to, and fails at a dead end or a choice of one.
func reach(t *testing.T, table *Table, reached map[game.Move]bool) {
	start, legal := table.draft.copy(), table.legalActions()
	if len(legal) == 0 || len(legal) == 1 && len(start.chosen) > 0 {
		t.Fatalf("after %v, the mask allows %v", start.chosen, legal)
	}
	for _, action := range legal {
		table.draft = start.copy()
		if m := table.Take(action); m != 0 {
			reached[m] = true
		} else {
			reach(t, table, reached)
		}
	}
}

func TestActionsReachEveryLegalMoveAndNoOther(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *game.Game) {
		playAbout(g, 200, func(table *Table, moves []game.Move) {
			reached := map[game.Move]bool{}
			table.Offer(moves, false)
			reach(t, table, reached)
			if slices.Sort(moves); !slices.Equal(moves, slices.Sorted(maps.Keys(reached))) {
				t.Fatalf("%d moves are legal, such as %q, and actions reach %d", len(moves), g.FormatMove(moves[0]), len(reached))
			}
		})
	})
}

func TestObservationsKeepToTheirDescription(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *game.Game) {
		var described *Scheme
		playAbout(g, 600, func(table *Table, moves []game.Move) {
			s := table.draft.Scheme
			if s != described {
				described = s
				checkDescription(t, s)
			}
			table.Offer(moves, false)
			table.Take(table.legalActions()[0])
			a := table.observation(moves[0].Seat())
			for i, p := range s.Parts {
				for _, value := range a[p.Start:s.endOf(i)] {
					if n := int(int8(value)); n < p.Low || n > p.High {
						t.Fatalf("%s has %d, outside %d to %d, with %s", p.Name, n, p.Low, p.High, s.Setup.Rules())
					}
				}
			}
		})
	})
}

func checkDescription(t *testing.T, s *Scheme) {
	var names []string
	for i, p := range s.Parts {
		size := 1
		for _, n := range p.Shape {
			size *= n
		}
		if names = append(names, p.Name); p.About == "" || p.Start+size != s.endOf(i) || p.High <= p.Low {
			t.Fatalf("a part is described as %+v", p)
		}
	}
	for _, names := range [][]string{names, s.Actions} {
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
			t.Fatalf("a name is used twice in %q", names)
		}
	}
}

func TestASeatObservesItsHand(t *testing.T) {
	for _, name := range []string{"force-majeure", "nockwood", "nomino", "hearts", "medley.game"} {
		g := find(t, name)
		playAbout(g, 300, func(table *Table, moves []game.Move) {
			seat, want := moves[0].Seat(), map[string]int{}
			got, row := table.part(seat, "hand"), ""
			if g.Text != "" {
				got, row = table.part(seat, "hand.cards"), "0 "
				maps.DeleteFunc(got, func(label string, _ int) bool { return label[0] != '0' })
			}
			for _, c := range table.position.Hand(seat) {
				want[row+g.Deck.Format(c)]++
			}
			if !maps.Equal(got, want) {
				t.Fatalf("in %s, seat %d holds %v and observes %v", name, seat, want, got)
			}
		})
	}
}

// What a seat is told that another holds, or lacks, must be so.
func TestWhatIsRememberedIsTrue(t *testing.T) {
	for name, part := range map[string]string{"nockwood": "known", "hearts": "hand.cards"} {
		g, remembered := find(t, name), 0
		playAbout(g, 1500, func(table *Table, moves []game.Move) {
			seat, players := moves[0].Seat(), table.draft.Setup.Players
			held := map[string]int{}
			for left := range players {
				for _, c := range table.position.Hand(game.Seat((int(seat)-1+left)%players + 1)) {
					held[fmt.Sprint(left, " ", g.Deck.Format(c))]++
				}
			}
			for label, copies := range table.part(seat, part) {
				if label[0] != '0' {
					remembered++
				}
				if copies > held[label] {
					t.Fatalf("in %s, seat %d remembers %q, and the hands are %v", name, seat, label, held)
				}
			}
		})
		if remembered == 0 {
			t.Errorf("nothing was remembered in %s", name)
		}
	}
}

func TestASecretChoiceIsNotObserved(t *testing.T) {
	g, secrets := find(t, "medley.game"), 0
	playAbout(g, 300, func(table *Table, moves []game.Move) {
		verb, mover := game.VerbOf(g.Verbs, moves[0]).Name, moves[0].Seat()
		last := game.DueSeats(table.position).Len() == 1
		if verb != "bury" && verb != "wish" && verb != "vote" || len(moves) == 1 {
			return
		}
		a, b := table.Copy(), table.Copy()
		a.Play(moves[0], game.NewRand())
		b.Play(moves[1], game.NewRand())
		secrets++
		// The dealer's vote is the last, and shows them all.
		if err := sameObservation(a, b, mover%4+1); (err != nil) != (verb == "vote" && last) {
			t.Fatalf("after another seat's %s: %v", verb, err)
		}
		if sameObservation(a, b, mover) == nil {
			t.Fatalf("a seat does not observe its own %s", verb)
		}
	})
	if secrets == 0 {
		t.Error("no secret choice was made")
	}
}

func TestAGroupIsTakenACardAtATime(t *testing.T) {
	g := find(t, "hearts")
	scheme := must(NewScheme(must(g.Setup(4, nil))))
	table := scheme.NewTable()
	table.Deal(game.NewRand(1))
	seat := table.position.Turn()
	hand := g.Deck.Names(table.position.Hand(seat))
	table.Offer(table.Moves(), true)
	table.Take(slices.Index(scheme.Actions, "give "+hand[7]))
	table.Take(slices.Index(scheme.Actions, "+card "+hand[2]))
	if got := table.part(seat, "move-card"); !maps.Equal(got, map[string]int{hand[7]: 1, hand[2]: 1}) || len(table.legalActions()) != 11 {
		t.Fatalf("the move so far is observed as %v, and may go on in %d ways", got, len(table.legalActions()))
	}
	m := table.Take(slices.Index(scheme.Actions, "+card "+hand[4]))
	if got, want := g.FormatMove(m), fmt.Sprint("give ", hand[2], " ", hand[4], " ", hand[7]); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// An agent that was trained on one release must mean the same in the next.
func TestArraysChangeOnlyWithTheVersion(t *testing.T) {
	for name, want := range map[string]string{
		"force-majeure": "1:20692ec4", "nockwood": "1:370ed0d8", "nomino": "1:d7e3217e", "medley.game": "1:cf1db2ff",
	} {
		g, sum, r := find(t, name), crc32.NewIEEE(), game.NewRand(1)
		scheme := must(NewScheme(must(g.Setup(4, nil))))
		table := scheme.NewTable()
		table.Deal(r)
		for n := 0; n < 100 && table.position.Turn() != game.Nobody; n++ {
			seat := table.position.Turn()
			m := table.Offer(game.Due(table.Moves()), false)
			for m == 0 {
				legal := table.legalActions()
				fmt.Fprintf(sum, "%v %v", table.observation(seat), legal)
				m = table.Take(legal[r.IntN(len(legal))])
			}
			table.Play(m, r)
		}
		if got := fmt.Sprintf("%d:%08x", Version, sum.Sum32()); got != want {
			t.Errorf("the arrays of %s have the sum %q, not %q: if their meaning has changed, raise Version here and in python/", name, got, want)
		}
	}
}

package free

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// mayLook says, apart from the code under test, whether an action lets a seat look at cards that stay hidden.
func mayLook(n, actor game.Seat, a wire.FreeAction) bool {
	return n == actor && (a.Do == "peek" || a.Do == "search") || a.Do == "show" && (a.Seat == 0 || a.Seat == int(n) || n == actor)
}

func (t *Table) inSight(n game.Seat) (seen []string) {
	for _, p := range t.Piles {
		seen = append(seen, faces(slices.DeleteFunc(slices.Clone(p.Cards), func(c card) bool { return !c.up() }))...)
	}
	if n != game.Nobody {
		seen = append(seen, t.Hands[n-1]...)
	}
	return seen
}

func TestNoByteNamesACardThatWasOutOfSight(t *testing.T) {
	done := map[wire.FreeVerb]bool{}
	for seed := range uint64(8) {
		s, r := sit(t, nil, wire.FreeLayout{}, seed), game.NewRand(seed, 1)
		for range 500 {
			before, actor := s.Table, game.Seat(1+r.IntN(3))
			a := anyAction(r, before, actor)
			if s.try(actor, a) != nil {
				continue
			}
			if done[a.Do] = true; !slices.Equal(s.allFaces(), s.Deck.faces()) {
				t.Fatalf("%+v leaves the cards %v", a, s.allFaces())
			}
			for n := range game.Seat(4) {
				sent, seen := wire.Encode(s.Update(n, before.Step)), append(before.inSight(n), s.inSight(n)...)
				for _, face := range s.Deck.faces() {
					if quoted, _ := json.Marshal(face); bytes.Contains(sent, quoted) && !slices.Contains(seen, face) && !mayLook(n, actor, a) {
						t.Fatalf("%+v by seat %d names %s to seat %d: %s", a, actor, face, n, sent)
					}
				}
			}
		}
	}
	if len(done) != len(verbs) {
		t.Errorf("only %v were done", done)
	}
}

// If nothing is turned up, what a watcher is sent must not depend on the shuffles, nor on which card of a hand is played.
func TestNoCardCanBeFollowed(t *testing.T) {
	one, other, r := sit(t, nil, wire.FreeLayout{}, 1), sit(t, nil, wire.FreeLayout{}, 2), game.NewRand(3)
	for range 1500 {
		actor := game.Seat(1 + r.IntN(3))
		a := anyAction(r, one.Table, actor)
		if a.Face == "up" || slices.Contains([]wire.FreeVerb{"flip", "sort"}, a.Do) || a.Do == "show" && a.Seat == 0 {
			continue
		}
		b := a
		if hand := other.Hands[actor-1]; a.Hand != nil {
			b.Hand = hand[r.IntN(len(hand)):][:1]
		}
		failed, otherFailed := one.try(actor, a), other.try(actor, b)
		sent, otherSent := wire.Encode(one.Update(game.Nobody, one.Step-1)), wire.Encode(other.Update(game.Nobody, one.Step-1))
		if (failed == nil) != (otherFailed == nil) || !bytes.Equal(sent, otherSent) {
			t.Fatalf("%+v gives %v and %s, or else %v and %s", a, failed, sent, otherFailed, otherSent)
		}
	}
	if one.Step < 300 {
		t.Errorf("only %d actions were done", one.Step)
	}
}

func TestUndoOwnsUpToWhatWasSeen(t *testing.T) {
	top := []wire.FreePick{{Pile: 1, Cards: []int{54}}}
	for want, actions := range map[string][]wire.FreeAction{
		"":          {{Do: "shuffle", Pile: 1}},
		"Ann":       {{Do: "draw", Pile: 1, Count: 1}},
		"Bo":        {{Do: "move", Picks: top, Seat: 2}},
		"Ann Bo Cy": {{Do: "deal", Pile: 1, Count: 1}},
		"everyone":  {{Do: "flip", Picks: top}},
		"Ann ":      {{Do: "cut", Pile: 1}, {Do: "peek", Picks: top}},
	} {
		s := sit(t, nil, wire.FreeLayout{}, 1)
		before := encode(s.position)
		for _, a := range actions {
			if line := s.do(1, a); a.Do == "peek" && (line.Kind != "peek" || line.Cards != nil) {
				t.Errorf("another reads a peek as %+v", line)
			}
		}
		line := s.do(2, wire.FreeAction{Do: "undo"})
		if line.AllSaw {
			line.Saw = append(line.Saw, "everyone")
		}
		if got := strings.Join(line.Saw, " "); got != strings.TrimSpace(want) || !bytes.Equal(encode(s.position), before) {
			t.Errorf("undoing %+v says that %q saw, and leaves %s", actions, got, encode(s.position))
		}
	}
}

func TestTwoWhoUndoAtOnceTakeBackOneAction(t *testing.T) {
	s := sit(t, nil, wire.FreeLayout{}, 1)
	for range 2 {
		s.do(1, wire.FreeAction{Do: "draw", Pile: 1, Count: 1})
	}
	undo := wire.Act{ID: "u", Step: s.Step, FreeAction: wire.FreeAction{Do: "undo"}}
	s.take(s.Act(1, undo, s.luck))
	if _, _, err := s.Act(2, undo, s.luck); err == nil || s.Holds(1) != 1 {
		t.Errorf("the second undo gives %v, and Ann holds %d", err, s.Holds(1))
	}
}

func TestANewcomersReplayShowsNoEarlierHand(t *testing.T) {
	s := sit(t, nil, wire.FreeLayout{}, 1)
	s.do(1, wire.FreeAction{Do: "draw", Pile: 1, Count: 1})
	held := encode(s.Hands[0][0])
	s.do(1, wire.FreeAction{Do: "gather", What: "all", Pile: 1})
	replay := func() []byte {
		page, err := Read(s.log)
		if err != nil {
			t.Fatal(err)
		}
		return encode([]any{s.Frames(1, page), s.Update(1, -1)})
	}
	own := replay()
	s.take(s.Reseat(1, ""))
	s.take(s.Reseat(1, "Eve"))
	if !bytes.Contains(own, held) || bytes.Contains(replay(), held) {
		t.Errorf("of %s, Ann is shown %s, and Eve %s", held, own, replay())
	}
}

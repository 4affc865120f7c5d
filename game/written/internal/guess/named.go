package guess

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// Markers and texts may tell of hidden cards. These measure how far a replay's are
// from what the seat saw, and note in the miss which cards each names.

func (k *Knowledge) compareMarkers(replayed, seen []int64) {
	if slices.Equal(replayed, seen) {
		return
	}
	for _, marker := range k.m.Markers {
		ours, theirs := replayed[1:1+replayed[0]], seen[1:1+seen[0]]
		replayed, seen = replayed[1+replayed[0]:], seen[1+seen[0]:]
		for i := range max(len(ours), len(theirs)) {
			if i >= min(len(ours), len(theirs)) {
				k.miss.distance += wrongValue
			} else if x, y := ours[i], theirs[i]; x != y {
				k.miss.distance += wrongValue + int(min(uint64(max(x, y)-min(x, y)), 2*wrongAction))
			}
		}
		switch t := marker.Type; {
		case t.Kind == types.Card:
			k.mistook(facesOf(ours), facesOf(theirs))
		case (t.Kind == types.List || t.Kind == types.Family) && t.Item.Kind == types.Card:
			k.mistook(facesOf(ours[1:]), facesOf(theirs[1:]))
		}
	}
}

func facesOf[C game.Card | int64](cards []C) (faces uint64) {
	for _, c := range cards {
		faces |= 1 << uint64(c)
	}
	return faces
}

// compareTexts counts the words that differ, so that a line which reveals several secrets can be got right by degrees.
func (k *Knowledge) compareTexts(replayed, seen game.Phrase) {
	if k.work += 8 * len(replayed); replayed == seen {
		return
	}
	ours, theirs := strings.Fields(string(replayed)), strings.Fields(string(seen))
	wrong := 1 + max(len(ours), len(theirs))
	for i := range min(len(ours), len(theirs)) {
		if ours[i] == theirs[i] {
			wrong--
		}
	}
	k.miss.distance += wrongValue * wrong
	k.mistook(k.facesIn(replayed), k.facesIn(seen))
}

func (k *Knowledge) facesIn(text game.Phrase) (faces uint64) {
	k.work += 16 * len(text)
	text.Render(func(game.Seat) string { return "" }, func(name string) string {
		if c, err := k.m.Deck.Parse(name); err == nil {
			faces |= 1 << c
		}
		return ""
	})
	return faces
}

// mistook notes that the rules took some faces where the seat saw others, unless the miss has such a pair already.
func (k *Knowledge) mistook(took, seen uint64) {
	if took, seen = took&^seen, seen&^took; k.miss.seen == 0 && took != 0 && seen != 0 {
		k.miss.took, k.miss.seen, k.miss.tookAt = took, seen, k.follower.time()
	}
}

// substitute has each piece that the seat saw come the way of one that the rules took. It reports whether any could.
func (k *Knowledge) substitute(at miss) bool {
	before := len(k.journal)
	for p, face := range k.faces {
		if at.seen>>face&1 == 0 {
			continue
		}
		var best choice
		for other, face := range k.faces {
			if at.took>>face&1 == 0 {
				continue
			}
			// In one fan they are alike by now, so it is how they came there that must change.
			t := at.tookAt
			if a, b := k.paths[p][k.stage(p, t)], k.paths[other][k.stage(other, t)]; k.inOneFan(a, b) {
				if t = max(a, b, len(k.faces)); t == b {
					k.banAt(k.placeOf(p, t), t).faces |= 1 << k.faces[p]
				}
			}
			if e, ok := k.plan(p, other, t); ok {
				best.consider(e, k.harm(&e), k.r)
			}
		}
		if best.found {
			k.make(best.exchange)
			at.seen, at.took = at.seen&^(1<<face), at.took&^(1<<k.faces[best.b.piece])
		}
	}
	return len(k.journal) > before
}

// Package advice answers a player's questions about real cards. It only chooses
// what to ask: every rule is that of the deck's or the game's own package.
package advice

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
)

// Group is some cards of a hand, and the names that the designers give them.
type Group struct {
	Names []string      `json:"names"` // the most telling first
	Cards []nogame.Card `json:"cards"` // a Scale's in order
}

// telling orders the groups from those that win games to those that any hand has.
var telling = []nogame.Group{
	nogame.PhaseChord, nogame.HarmonicQuadrant, nogame.HarmonicChordOfFour, nogame.HarmonicScale,
	nogame.SplitHarmonicScale, nogame.Scale, nogame.KeyGroup, nogame.WideHarmonicChord,
}

// groupsIn returns the Scales, Chords and Key Groups in a hand, each as long as it
// can be. Where several cards could fill one place in a plain Scale, one stands for all.
func groupsIn(hand nogame.Bag) []Group {
	groups := []Group{}
	for _, kind := range telling {
		found := candidates(kind, hand)
		slices.SortStableFunc(found, func(a, b []nogame.Card) int { return cmp.Compare(len(b), len(a)) })
		for _, cards := range found {
			if !kind.Is(cards...) {
				continue
			}
			i := slices.IndexFunc(groups, func(g Group) bool { return deck.BagOf(g.Cards...) == deck.BagOf(cards...) })
			if i < 0 {
				i, groups = len(groups), append(groups, Group{Cards: cards})
			}
			if !slices.Contains(groups[i].Names, kind.String()) {
				groups[i].Names = append(groups[i].Names, kind.String())
			}
		}
	}
	return groups
}

// candidates returns the parts of a hand that might be a group of one kind.
func candidates(kind nogame.Group, hand nogame.Bag) [][]nogame.Card {
	cards, distinct := hand.Append(nil), slices.Collect(hand.Set().All())
	switch kind {
	case nogame.Scale:
		return runs(kind, oneOfEachRank(hand.Set()))
	case nogame.HarmonicScale, nogame.SplitHarmonicScale:
		return runs(kind, hand.Set())
	case nogame.PhaseChord:
		chords := sortedBy(cards, nogame.Card.Rank)
		for i, alike := range chords {
			chords[i] = alike[:min(len(alike), 3)]
		}
		return chords
	case nogame.HarmonicQuadrant:
		phases := slices.Collect((hand.Set() & nogame.Phases).All())
		return sortedBy(phases, func(c nogame.Card) [2]int { return [2]int{int(c.Harmony()), c.Quadrant()} })
	case nogame.HarmonicChordOfFour:
		return sortedBy(distinct, func(c nogame.Card) [2]int { return [2]int{int(c.Harmony()), int(c.Phase())} })
	case nogame.KeyGroup:
		return sortedBy(cards, nogame.Card.Key)
	default:
		var chords [][]nogame.Card
		for h := range nogame.NoHarmony {
			chords = append(chords, among(cards, h.Cards()))
		}
		return chords
	}
}

func among(cards []nogame.Card, set nogame.Set) []nogame.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c nogame.Card) bool { return !set.Has(c) })
}

// sortedBy sorts cards into heaps that have the same key.
func sortedBy[K comparable](cards []nogame.Card, key func(nogame.Card) K) (heaps [][]nogame.Card) {
	for _, c := range cards {
		i := slices.IndexFunc(heaps, func(heap []nogame.Card) bool { return key(heap[0]) == key(c) })
		if i < 0 {
			i, heaps = len(heaps), append(heaps, nil)
		}
		heaps[i] = append(heaps[i], c)
	}
	return heaps
}

func oneOfEachRank(cards nogame.Set) (chosen nogame.Set) {
	for rank := range nogame.NoRank {
		if alike := cards & rank.Cards(); alike != 0 {
			chosen |= deck.SetOf(alike.First())
		}
	}
	return chosen
}

// runs returns the rising runs of one kind that are no part of a longer one.
func runs(kind nogame.Group, cards nogame.Set) [][]nogame.Card {
	var all [][]nogame.Card
	var climb func(run []nogame.Card)
	climb = func(run []nogame.Card) {
		top := true
		above := (run[len(run)-1].Rank() + 1) % nogame.Ranks
		for next := range (cards & above.Cards() &^ deck.SetOf(run...)).All() {
			// A Split Harmonic Scale is a Harmonic Scale until it reaches its Split.
			if longer := append(slices.Clip(run), next); kind.Is(longer...) || nogame.HarmonicScale.Is(longer...) {
				top = false
				climb(longer)
			}
		}
		if top {
			all = append(all, run)
		}
	}
	for first := range (cards &^ deck.SetOf(nogame.DoubleBack)).All() {
		climb([]nogame.Card{first})
	}
	slices.SortStableFunc(all, func(a, b []nogame.Card) int { return cmp.Compare(len(b), len(a)) })
	var longest [][]nogame.Card
	for _, run := range all {
		set := deck.SetOf(run...)
		if !slices.ContainsFunc(longest, func(l []nogame.Card) bool { return set&^deck.SetOf(l...) == 0 }) {
			longest = append(longest, run)
		}
	}
	return longest
}

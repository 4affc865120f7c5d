package guide

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/guide/groups"
	"github.com/baize-cards/baize/internal/say"
)

func (p pages) groups() Topic {
	return Topic{
		ID: "groups", Deck: NoGame, Title: p.Say(say.Prose("Scales, Chords and groups")), Cover: strings.Fields("LN1 MN1 HN1"),
		Summary: p.Say(say.Prose("The names for cards that belong together.")),
		Sections: []Section{
			p.group(nogame.Scale, 5,
				p.passage(say.Prose("Two cards are in Scale when their ranks are neighbours on the ring, whatever their Harmonies. So any F4 is in Scale "+
					"with any Split, and any Split with any Solid. The Double Back never is.")),
				p.passage(say.Prose("A Scale is consecutive ranks in one direction. With enough decks it goes round for ever.")),
				p.ruling(say.Prose("We call nothing a Scale or a group until it has two cards."))),
			p.group(nogame.HarmonicScale, 5,
				p.passage(say.Prose("A Scale that keeps to one Harmony. It may hold the Solid but never a Split, so it has 17 cards at most."))),
			p.group(nogame.SplitHarmonicScale, 5,
				p.passage(say.Prose("Harmonic Scales joined by the Split that carries both their Harmonies. The deck in order, less the Double Back, is one.")),
				p.ruling(say.Prose("It may begin or end with its Split, and may cross a Split from either Harmony to the other."))),
			p.group(nogame.KeyGroup, 4,
				p.passage(say.Prose("Phase cards of one Key. A deck has {n} for each Key. A Transition has two Keys, and is never in a Key Group.",
					nogame.Low.KeyGroup().Len()))),
			p.group(nogame.PhaseChord, 3,
				p.passage(say.Prose("Three Phase cards of one Quadrant and one Phase. From one deck that is a card of each Harmony; with several, twins count."))),
			p.group(nogame.HarmonicQuadrant, 3,
				p.passage(say.Prose("New, Partial and Full of one Quadrant, in one Harmony. It is also a Harmonic Scale."))),
			p.group(nogame.HarmonicChordOfFour, 4,
				p.passage(say.Prose("Four cards of one Harmony and one Phase, one from each Quadrant.")),
				p.passage(say.Prose("The designers say Harmonic Chord for this and for the wider group below. We keep both, and tell them apart."))),
			p.group(nogame.WideHarmonicChord, 4,
				p.passage(say.Prose("Any cards of one Harmony.")),
				p.ruling(say.Prose("A Split counts for both its Harmonies."))),
		},
	}
}

var punctuation = strings.NewReplacer(" ", "-", "(", "", ")", "")

// anchor is the ID of a group's section.
func anchor(kind nogame.Group) string { return punctuation.Replace(strings.ToLower(kind.String())) }

// group adds how many groups of that size a deck holds, their chance, and examples.
func (p pages) group(kind nogame.Group, size int, passages ...Passage) Section {
	count := groups.Deal{DeckSize: nogame.Size, Decks: 1, Hand: size}.Holding(kind, size)
	deal := groups.Deal{DeckSize: nogame.Size, Decks: 1, Hand: nogameHand}
	chance := chanceOf(p.Language, say.Message{}, deal.Holding(kind, size), deal.Hands())
	s := p.section(anchor(kind), say.Name(kind), passages...)
	s.Passages = append(s.Passages, p.passage(say.Prose("One deck holds {n, number} of these with {size} cards. The chance of one in a hand of {hand} is {chance}.",
		count.Int64(), size, deal.Hand, chance.Words)))
	return s.showing(carousel, examplesOf(kind, size, int(min(count.Int64(), 12)))...)
}

// examplesOf finds different groups of one size, always the same ones, in hands of half a deck.
func examplesOf(kind nogame.Group, size, count int) (examples []Example) {
	random := rand.New(rand.NewPCG(uint64(kind), 1))
	var seen []nogame.Set
	for len(examples) < count {
		found := groups.Within(nogame.Bag{nogame.Set(random.Uint64()) & nogame.All})
		for _, i := range random.Perm(len(found)) {
			g := found[i]
			if len(g.Cards) < size || !slices.Contains(g.Names, kind.String()) {
				continue
			}
			cards := g.Cards[random.IntN(len(g.Cards)-size+1):][:size]
			// A group's best example has no name that says more.
			if names := groups.NamesOf(cards); names[0] == kind.String() && !slices.Contains(seen, deck.SetOf(cards...)) {
				seen = append(seen, deck.SetOf(cards...))
				examples = append(examples, Example{written(cards), strings.Join(written(cards), " ")})
				break
			}
		}
	}
	return examples
}

package guide

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/guide/groups"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/languages"
)

// Naming is all that can be said of some cards.
type Naming struct {
	Deck string `json:"deck" ts:"\"nogame\" | \"nockwood\""`
	// Cards are in order if they are a Scale, and otherwise in deck order.
	Cards []string `json:"cards"`
	// Names apply to all the cards together, the most telling first.
	Names []string `json:"names"`
	// Within holds the groups that only some of the cards make.
	Within  []Part `json:"within"`
	OneMore []Part `json:"oneMore"`
	// Chances are those of finding each name, and then these very cards, in a
	// Hand of so many cards dealt from so many Decks.
	Chances []Chance `json:"chances"`
	Hand    int      `json:"hand"`
	Decks   int      `json:"decks"`
	// LeastDecks is how many decks the twins among the cards need.
	LeastDecks int `json:"leastDecks"`
}

// Part is cards that make a group, or would with any one of Add.
type Part struct {
	Names []string `json:"names"`
	Cards []string `json:"cards"`
	Add   []string `json:"add,omitempty"`
}

// The usual hands: Force Majeure's and Nockwood's.
const (
	nogameHand   = 7
	nockwoodHand = 6
)

// Name names the cards. A hand of 0 is the usual one, or as many as the cards if
// they are more. There are always as many decks as the twins among them need.
func (h Hand) Name(l *languages.Language, hand, decks int) (Naming, error) {
	if h.Deck() == Nockwood {
		size := nockwood.Size
		if slices.Contains(h.nockwood, nockwood.Sigil) {
			size++
		}
		return name(l, Nockwood, h.nockwood, groups.Deal{DeckSize: size, Decks: decks, Hand: hand}, nockwoodHand, nameNockwood)
	}
	return name(l, NoGame, h.nogame, groups.Deal{DeckSize: nogame.Size, Decks: decks, Hand: hand}, nogameHand, nameNoGame)
}

func name[C card](l *languages.Language, deckName string, cards []C, deal groups.Deal, usual int, fill func(*languages.Language, *Naming, deck.Bag[C], groups.Deal)) (Naming, error) {
	bag, err := groups.BagOf(cards)
	if err != nil {
		return Naming{}, err
	}
	if deal.Decks < 0 || deal.Decks > deck.MaxTwins {
		return Naming{}, say.Error("guide.decks", "there are 1 to {most} decks, not {n}", deck.MaxTwins, deal.Decks)
	}
	least := 1
	for _, c := range cards {
		least = max(least, bag.Copies(c))
	}
	deal.Decks = max(deal.Decks, least)
	most := min(groups.MaxHand, deal.DeckSize*deal.Decks)
	if deal.Hand = cmp.Or(deal.Hand, min(max(usual, len(cards)), most)); deal.Hand < 1 || deal.Hand > most {
		return Naming{}, say.Error("guide.hand", "a hand has 1 to {most} cards, not {n}", most, deal.Hand)
	}
	n := Naming{
		Deck: deckName, Cards: written(bag.Append(nil)), Names: []string{},
		Within: []Part{}, OneMore: []Part{}, Hand: deal.Hand, Decks: deal.Decks, LeastDecks: least,
	}
	fill(l, &n, bag, deal)
	these := say.Prose("These very cards")
	if len(cards) == 1 {
		these = say.Prose("This card")
	}
	n.Chances = append(n.Chances, chanceOf(l, these, groups.HoldingAll(deal, bag), deal.Hands()))
	return n, nil
}

func nameNoGame(l *languages.Language, n *Naming, bag nogame.Bag, deal groups.Deal) {
	cards := groups.InOrder(bag)
	n.Cards, n.Names = written(cards), append(n.Names, groupNames(l, groups.NamesOf(cards))...)
	for _, g := range groups.Within(bag) {
		if len(g.Cards) < len(cards) {
			n.Within = append(n.Within, Part{Names: groupNames(l, g.Names), Cards: written(g.Cards)})
		}
	}
	for _, c := range groups.OneMore(bag, deal.Decks) {
		n.OneMore = append(n.OneMore, Part{groupNames(l, c.Names), written(c.With), written(c.Add)})
	}
	for _, kind := range groups.Telling {
		if kind.Is(cards...) && len(cards) <= groups.MaxSize {
			n.Chances = append(n.Chances, chanceOf(l, anyGroup(kind, len(cards)), deal.Holding(kind, len(cards)), deal.Hands()))
		}
	}
}

// groupNames translates the names of groups.
func groupNames(l *languages.Language, english []string) (names []string) {
	for _, kind := range groups.Telling {
		if slices.Contains(english, kind.String()) {
			names = append(names, l.Say(say.Name(kind)))
		}
	}
	return names
}

// anyGroup says "Any Scale of 4 or more", or no size where the name fixes it.
func anyGroup(kind nogame.Group, size int) say.Message {
	if kind == nogame.PhaseChord || kind == nogame.HarmonicQuadrant || kind == nogame.HarmonicChordOfFour {
		return say.Prose("Any {group}", kind)
	}
	return say.Prose("Any {group} of {n} or more", kind, size)
}

// Nockwood's makers name only the set. The other two names are descriptions.
var (
	// Translators: all six Nockwood cards of one primary suit.
	fullSet   = say.Prose("Set")
	partOfSet = say.Prose("Part of a set")
	// Translators: every two of some Nockwood cards connect.
	connecting = say.Prose("All connect")
)

func nockwoodNames(l *languages.Language, cards []nockwood.Card) []string {
	names := []string{}
	if len(cards) < 2 {
		return names
	}
	set := deck.SetOf(cards...)
	if suit := cards[0].Primary().Cards(); set.Len() == len(cards) && set == suit {
		names = append(names, l.Say(fullSet))
	} else if set.Len() == len(cards) && set&^suit == 0 {
		names = append(names, l.Say(partOfSet))
	}
	if !slices.ContainsFunc(cards, func(c nockwood.Card) bool { return set&^c.Connecting() != 0 }) {
		names = append(names, l.Say(connecting))
	}
	return names
}

func nameNockwood(l *languages.Language, n *Naming, bag nockwood.Bag, deal groups.Deal) {
	n.Names = nockwoodNames(l, bag.Append(nil))
	for suit := range nockwood.NoSuit {
		held, missing := slices.Collect((bag.Set() & suit.Cards()).All()), suit.Cards()&^bag.Set()
		switch names := nockwoodNames(l, held); {
		case len(names) == 0:
		case len(held) < bag.Len():
			n.Within = append(n.Within, Part{Names: names[:1], Cards: written(held)})
		default:
			what := say.Prose("Any {n} or more of one primary suit", len(held))
			if missing == 0 {
				what = say.Prose("Any set")
			}
			n.Chances = append(n.Chances, chanceOf(l, what, deal.HoldingSuit(len(held)), deal.Hands()))
		}
		if missing.Len() == 1 {
			n.OneMore = append(n.OneMore, Part{[]string{l.Say(fullSet)}, written(held), listed(missing)})
		}
	}
}

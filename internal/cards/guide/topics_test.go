package guide

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/guide/groups"
	"github.com/baize-cards/baize/languages"
)

func TestEveryCardShownExists(t *testing.T) {
	mention := regexp.MustCompile(`\[(\S+?)\]`)
	for _, topic := range Topics(languages.English) {
		cards := slices.Clone(topic.Cover)
		for _, s := range topic.Sections {
			for _, p := range s.Passages {
				for _, match := range mention.FindAllStringSubmatch(p.Text, -1) {
					cards = append(cards, match[1])
				}
			}
			for _, e := range s.Examples {
				cards = append(cards, e.Cards...)
			}
			if s.Grid != nil {
				if cells := slices.Concat(s.Grid.Cards...); len(cells) != len(s.Grid.Rows)*len(s.Grid.Columns) {
					t.Errorf("%s: %d cards do not fill %v by %v", s.ID, len(cells), s.Grid.Rows, s.Grid.Columns)
				}
			}
		}
		for _, card := range cards {
			if h, err := Read(card); err != nil || h.Cards()[0] != card {
				t.Errorf("%s shows %q: %v", topic.ID, card, err)
			}
		}
	}
}

func TestEveryTermLeadsToASection(t *testing.T) {
	var places, words []string
	for _, topic := range Topics(languages.English) {
		for _, s := range topic.Sections {
			places = append(places, "/guide/"+topic.ID+"#"+s.ID)
		}
	}
	for _, term := range Terms(languages.English) {
		if !slices.Contains(places, term.Link) {
			t.Errorf("%s leads to %s", term.Name, term.Link)
		}
		words = append(append(words, term.Name), term.Words...)
	}
	names := []string{fullSet.Text, partOfSet.Text, connecting.Text}
	for _, kind := range groups.Telling {
		names = append(names, kind.String())
	}
	for _, name := range names {
		if !slices.Contains(words, name) {
			t.Errorf("%s is not in the glossary", name)
		}
	}
}

func TestAGroupsExamplesHaveItsName(t *testing.T) {
	sections := (pages{languages.English}).groups().Sections
	if len(sections) != len(groups.Telling) {
		t.Errorf("%d sections for %d groups", len(sections), len(groups.Telling))
	}
	for _, s := range sections {
		if len(s.Examples) < 9 {
			t.Errorf("%s has %d examples", s.Heading, len(s.Examples))
		}
		for _, e := range s.Examples {
			if names := named(t, strings.Join(e.Cards, " "), 0, 0).Names; names[0] != s.Heading {
				t.Errorf("%v is given as a %s, but is %v", e.Cards, s.Heading, names)
			}
		}
	}
}

func TestEveryCardHasItsFacts(t *testing.T) {
	all, _ := Cards(languages.English, NoGame)
	want := []Trait{{"Harmony", "MID"}, {"Note", "Circle and Square"}, {"Key", "LOW and HIGH"}, {"Quadrant", "2"}, {"Phase", "none"}}
	if got := all[slices.Index(deckOrder, "MT2")].Traits; len(all) != nogame.Size || !slices.Equal(got, want) {
		t.Errorf("%d cards, and MT2 has %v", len(all), got)
	}
}

package nockwood

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestEveryOrderedPairOnceInDeckOrder(t *testing.T) {
	suits := strings.Fields("He Co Di Sh Sp Fl")
	var c Card
	for large, primary := range suits {
		for small, secondary := range suits {
			if c.String() != primary+"/"+secondary || c.Primary() != Suit(large) || c.Secondary() != Suit(small) ||
				Of(Suit(large), Suit(small)) != c {
				t.Errorf("card %d is %s, want %s/%s", c, c, primary, secondary)
			}
			c++
		}
	}
	if c != Sigil || All.Len() != 37 || Sigil.Primary() != NoSuit || Sigil.Secondary() != NoSuit {
		t.Error("the Sigil does not follow 36 cards, or has a suit")
	}
}

func TestCardsConnectByAnySymbol(t *testing.T) {
	for a := range All.All() {
		for b := range All.All() {
			shared := func(suit string) bool { return strings.Contains(b.String(), suit) }
			want := a == Sigil || b == Sigil || slices.ContainsFunc(strings.Split(a.String(), "/"), shared)
			if a.Connecting().Has(b) != want {
				t.Errorf("%s and %s: want connecting %t", a, b, want)
			}
		}
	}
}

func TestSuits(t *testing.T) {
	for s := range NoSuit {
		for c := range All.All() {
			short := s.String()[:2]
			if s.Cards().Has(c) != strings.HasPrefix(c.String(), short) || s.Showing().Has(c) != strings.Contains(c.String(), short) {
				t.Errorf("%s is wrongly in or out of %s", c, s)
			}
		}
	}
	if NoSuit.Cards()|NoSuit.Showing() != 0 {
		t.Error("NoSuit has cards")
	}
}

func TestNotation(t *testing.T) {
	all := slices.Collect(All.All())
	data, _ := json.Marshal(all)
	for _, typed := range []string{string(data), strings.ToLower(string(data)), strings.ToUpper(string(data))} {
		var back []Card
		if err := json.Unmarshal([]byte(typed), &back); err != nil || !slices.Equal(back, all) {
			t.Errorf("got %v, %v", back, err)
		}
	}
	for _, typed := range []string{"", "He", "He/", "He/Xx", "LN1"} {
		if _, err := Parse(typed); err == nil || !strings.Contains(err.Error(), "like Di/Co") {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

package games_test

import (
	"testing"

	"github.com/baize-cards/baize/game"
)

func TestWhist(t *testing.T) {
	hands := []string{
		"AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC 2D 2H",
		"KC QC 3D 4D 5D 6D 7D 8D 9D TD JD QD KD",
		"AD 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
		"AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S",
	}
	g := deal(t, "whist", nil, "", hands...)
	g.tells("{4} showed [2S]")
	g.marks("trumps", "spades")
	g.play("1 lead AC")
	g.offers("play", "QC", "KC")
	g.play("2 play QC, 3 play AD, 4 play 2S")
	g.waitsFor(4)
	g.playOn(always)
	g.marks("score", "0 7")
	g.wonBy(2, 4)

	g = deal(t, "whist", game.Options{"goal": "8"}, "", hands...)
	g.playOn(func() bool { return !g.told("scored 7") })
	g.tells("{1} showed [2S]")
	g.waitsFor(2)

	g = scene(t, "whist", 4, put("hand[A]", "9C"), put("hand[B]", "AD"), put("hand[C]", "TC"), put("hand[D]", "2C"), `trumps = "hearts"`, "play_trick(A)")
	g.playOn(always)
	g.tells("{3} took the trick")
}

func TestGoFish(t *testing.T) {
	g := deal(t, "go-fish", nil, "3H 9S", "2C 2D 3C 3D 4C 4D 4H", "2H 2S 5C 5D 5H 5S 6C")
	g.marks("score", "0 1")
	g.offers("ask", "2 twos", "2 threes", "2 fours")
	g.play("1 ask 2 twos")
	g.marks("score", "1 1")
	g.play("1 ask 2 threes")
	g.tells("{1} showed [3H]")
	g.play("1 ask 2 fours")
	g.holds("hand.1", "3C 4C 3D 4D 3H 4H 9S")
	if g.waitsFor(2); g.told("9S") {
		t.Error("a card that was not asked for was shown")
	}

	g = deal(t, "go-fish", nil, "9S 8S", "2C 2D 2H 2S 3C 3D 3H", "3S 5C 5D 5H 5S 4C 4D")
	g.play("1 ask 2 threes")
	g.holds("hand.1", "9S")
	g.waitsFor(1)
}

func TestGinRummyScores(t *testing.T) {
	for _, c := range []struct{ name, knocker, defender, score string }{
		{"a knock", "AC 2C 3C 7D 7H 7S JH QH KH 4S", "2D 3D 4D 9C 9D 9H KC QS 5H 6S", "27 0"},
		{"lay-offs on a set, and in a chain on a run", "AC 2C 3C 7D 7H 7S JH QH KH 4S", "4C 5C 7C TH 2D 3D 4D 9D KC QS", "25 0"},
		{"an undercut", "AC 2C 3C 7D 7H 7S JH QH KH 9S", "2D 3D 4D 5D 8C 9C TC JC TH 2S", "0 32"},
		{"equal deadwood is an undercut", "AC 2C 3C 7D 7H 7S JH QH KH 2H", "2D 3D 4D 5D 8C 9C TC JC QC 2S", "0 25"},
		{"gin bars lay-offs", "AC 2C 3C 4C 7D 7H 7S JH QH KH", "2D 3D 4D 5D 8S 9S TS JS 7C TH", "42 0"},
		{"a card serves one meld, and aces are low", "5C 6C 7C 7D 7H 8D 9D 2S 3S 4S", "QS KS AS AC AD 3H 4H 5H 6H 2H", "13 0"},
		{"the defender breaks a set to lay off more", "AC 2C 3C 7D 7H 7S JH QH KH AS", "4C 4D 4H 4S 5C 6C 9D TD JD 3H", "2 0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			scene(t, "gin-rummy", 2, put("hand[A]", c.knocker), put("hand[B]", c.defender), "settle(A, B)").marks("score", c.score)
		})
	}
}

func TestGinRummyTurns(t *testing.T) {
	start := func() *table {
		return deal(t, "gin-rummy", game.Options{"deals": "1"}, "KH AS", "AC 2C 3C 7D 7H 7S JH QH TS 9D", "2D 3D 4D 9C 8D 9H KC QS 5H 6S")
	}
	g := start()
	g.play("1 take KH")
	g.offers("knock", "9D", "TS")
	g.offers("discard", "AC", "2C", "3C", "7D", "7H", "7S", "JH", "QH", "TS", "9D")
	g.play("1 knock TS")
	g.marks("score", "48 0")
	g.wonBy(1)

	g = start()
	g.play("1 pass, 2 pass")
	g.holds("discard", "KH")
	g.offers("knock")
	g.play("1 discard AS")
	for !g.Result().Over() {
		seat := string('0' + rune(g.Turn()))
		g.play(seat + " draw")
		g.play(seat + " " + g.Legal(g.Turn())[0])
	}
	g.marks("score", "0 0")
	if left := len(g.Snapshot().Places["stock"]); left != 2 {
		t.Errorf("the deal was void with %d cards in the stock", left)
	}
}

func TestCribbageCounts(t *testing.T) {
	for _, c := range []struct{ place, cards, starter, score string }{
		{"played[A]", "5C 5D 5H JS", "5S", "29 0"},
		{"played[A]", "5C 5D 5H 5S", "JS", "28 0"},
		{"played[A]", "4C 4D 5H 6S", "6C", "24 0"},
		{"played[A]", "7C 7D 7H 8S", "9C", "21 0"},
		{"played[A]", "AC 2D 3H 4S", "5C", "7 0"},
		{"played[A]", "QC KD AH 2S", "6C", "0 0"},
		{"played[A]", "2C 4C 8C QC", "KD", "4 0"},
		{"crib", "2C 4C 8C QC", "KD", "0 0"},
		{"crib", "2C 4C 8C QC", "KC", "5 0"},
	} {
		t.Run(c.cards, func(t *testing.T) {
			scene(t, "cribbage", 2, put(c.place, c.cards), put("starter", c.starter), "the_show(A, "+c.place+")").marks("score", c.score)
		})
	}
}

func TestCribbagePegging(t *testing.T) {
	for _, c := range []struct{ name, pone, dealer, moves, score string }{
		{"pairs", "4C 4H", "4D 4S", "1 play 4C, 2 play 4D, 1 play 4H, 2 play 4S", "6 15"},
		{"fifteen, and runs in any order", "4C 5H", "6D 3S", "1 play 4C, 2 play 6D, 1 play 5H, 2 play 3S", "5 5"},
		{"a pair breaks a run", "2C 3H", "3D 4S", "1 play 2C, 2 play 3D, 1 play 3H, 2 play 4S", "2 1"},
		{"31 is 2 and no more", "KC JH", "QD AS", "1 play KC, 2 play QD, 1 play JH, 2 play AS", "3 2"},
		{"after a go, the other leads afresh", "KC 8H 2H AH", "9D 2S", "1 play KC, 2 play 9D, 1 play 8H, 2 play 2S, 1 play AH, 1 play 2H", "2 0"},
		{"one goes on alone", "KC 7H 2H AH", "QD 9S", "1 play KC, 2 play QD, 1 play 7H, 1 play 2H, 1 play AH, 2 play 9S", "1 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := scene(t, "cribbage", 2, put("hand[A]", c.pone), put("hand[B]", c.dealer), "the_play(A)")
			g.play(c.moves)
			g.marks("score", c.score)
			g.wonBy()
		})
	}
}

func TestCribbageIsWonInTheOrderOfCounting(t *testing.T) {
	start := func(starter string) *table {
		g := deal(t, "cribbage", game.Options{"goal": "31"}, starter, "5C 5D 5H JS 2C 3C", "TC TD TH TS 2D 3D")
		g.play("2 give 2D 3D, 1 give 2C 3C")
		return g
	}
	start("JD").marks("score", "0 2")

	// The dealer's hand and crib are worth more than enough, but are never counted.
	g := start("5S")
	g.play("1 play JS, 2 play TC, 1 play 5C, 1 play 5D, 2 play TD, 1 play 5H, 2 play TH, 2 play TS")
	g.marks("score", "33 2")
	g.wonBy(1)
}

package games_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

func keynote(t *testing.T) *table {
	return deal(t, "keynote", nil, "",
		"LN1 LP1 LF1 LN2 LP2 LF2 LN3 LP3 LF3", "MN1 MP1 MF1 MN2 MP2 MF2 MN3 MP3 MF3",
		"HN1 HP1 HF1 HN2 HP2 HF2 HN3 HP3 HF3", "LN4 LP4 LF4 MN4 MP4 MF4 HN4 HP4 HF4")
}

func TestKeynoteAuctionAndPlay(t *testing.T) {
	g := keynote(t)
	g.play("1 pass, 2 pass, 3 pass")
	g.offers("pass")

	g = keynote(t)
	g.play("1 bid 7 harmony, 2 pass, 3 bid 8 key")
	g.offers("bid", "9 harmony", "9 key")
	g.play("4 pass, 3 name low, 1 give LN1, 3 give HF3")
	if g.told("LN1") || g.told("HF3") {
		t.Error("the exchange was seen")
	}
	g.play("3 lead LN1")
	g.offers("play", "MN4", "MP4", "MF4")
	g.play("4 play MF4, 1 play LP1, 2 play MN2")
	g.marks("tricks", "0 1")
	g.play("4 lead LF4, 1 play LN2")
	g.play("2 play MN1, 3 play HN1")
	g.waitsFor(2)
}

func TestKeynoteScores(t *testing.T) {
	for _, c := range []struct {
		bid, taken int
		score      string
	}{{5, 5, "2 2"}, {6, 8, "6 0"}, {9, 9, "10 0"}, {7, 4, "-6 3"}} {
		scene(t, "keynote", 4, fmt.Sprintf("contract, tricks[A.team], tricks[B.team] = %d, %d, %d", c.bid, c.taken, 9-c.taken),
			"settle(A.team, B.team)").marks("score", c.score)
	}
}

func TestKeynotePlaysAFifthDealOnlyWhenLevel(t *testing.T) {
	// With the same cards and choices in each deal, the sides take turns at the same result.
	g := keynote(t)
	g.playOn(always)
	g.tells("Deal 5.")

	g = keynote(t)
	g.play("1 bid 9 harmony")
	if g.playOn(always); g.told("Deal 5.") || !g.told("Deal 4.") {
		t.Errorf("a game that ended %v did not have four deals", g.Result().Scores.List())
	}
}

func TestEnsembleScores(t *testing.T) {
	for _, c := range []struct{ heading, stage, rival, score string }{
		{"scale", `LF4 MH\ HS MT1 LN2 LP2 LF2`, "LN1 LP1", "8 0"},
		{"chords", "LN1 MN1 HN1 LS MS LF4", `LM\ MH\`, "11 3"},
		{"transitions", "LT1 LT2 MT2 LT3 HN1 HF2", "HT1 HT4 LN4", "4 0"},
		{"splits", `LM\ HL\ LN1 LP1 LF1 MN1 MP1 MT1`, `MH\ MF4 HF4`, "2 1"},
		{"keys", "LN1 LP1 MN1", "HS", "9 3"},
		{"keys", "LN1 LT1 LT2", "HS", "0 6"},
	} {
		t.Run(c.heading, func(t *testing.T) {
			scene(t, "ensemble", 2, put("stage[A]", c.stage), put("stage[B]", c.rival),
				fmt.Sprintf("score[A], score[B] = %[1]s(A), %[1]s(B)", c.heading)).marks("score", c.score)
		})
	}
}

func TestEnsemblePassesLeftRightLeft(t *testing.T) {
	g := deal(t, "ensemble", nil, "",
		"LS LT1 LN1 LP1 LF1 LT2 LN2 LP2 LF2 LT3", "MS MT1 MN1 MP1 MF1 MT2 MN2 MP2 MF2 MT3", "HS HT1 HN1 HP1 HF1 HT2 HN2 HP2 HF2 HT3")
	for round, taker := range []string{"hand.2", "hand.3", "hand.2"} {
		g.playOn(func() bool { return !g.told(fmt.Sprintf("Round %d", round+1)) })
		g.play("3 keep HS, 1 keep LS, 2 keep MS")
		g.holds(taker, "LT1 LN1 LP1 LF1 LT2 LN2 LP2 LF2 LT3")
	}
	g.playOn(always)
	g.holds("stage.1", "LS LP1 LN2 MN1 MT2 MF2 HT1 HF1 HP2")
	g.wonBy(1, 2, 3)
}

func TestOvertureVoices(t *testing.T) {
	g := scene(t, "overture", 1, put("voice[0]", "LF2"), put("voice[1]", `MH\`), put("voice[2]", "MF4"),
		put("hand[A]", `MN3 MF1 HN2 HT2 HP2 LN2 HF2 HL\`), "turn(A)")
	var want []string
	for _, c := range strings.Fields(`MN3 MF1 HN2 HT2 HP2 LN2 HF2 HL\`) {
		want = append(want, c+" voice.2")
	}
	// HN2 and HP2 are in the Key of LOW. MF1 is too, but is four ranks lower.
	g.offers("play", append(want, "MN3 voice.1", "HN2 voice.1", "HP2 voice.1", `HL\ voice.1`)...)
}

func TestOvertureTurns(t *testing.T) {
	g := deal(t, "overture", nil, "", "LF4 MF4 HF4 LT1", "LN1 MN1 HN1 MT1")
	g.play("1 name 1, 1 show LT1 2, 1 play LF4 voice.1")
	g.offers("show")
	g.offers("end")
	g.play("1 play MF4 voice.2, 1 play HF4 voice.3, 1 end")
	g.holds("hand.1", "LT1 LP1 LF1 LT2")
	g.offers("play")
	g.play("2 double-back MT1 voice.1")
	g.offers("double-back")
	g.play("2 play LN1 voice.1, 2 end, 1 play LP1 voice.1, 1 play LT2 voice.1")
	g.marks("score", "44")
	g.offers("end", "")
	if g.told("showed [LT1]") {
		t.Error("the card was shown to everyone")
	}

	g = deal(t, "overture", nil, "", "LF4 MF4 HF4 LT1")
	g.play("1 play LF4 voice.1, 1 play MF4 voice.2, 1 double-back HF4 voice.3, 1 end")
	g.wonBy()
	g.marks("score", "48")
}

func TestOvertureCanBeWon(t *testing.T) {
	ranks := strings.Fields("T1 N1 P1 F1 T2 N2 P2 F2 T3 N3 P3 F3 T4 N4 P4 F4")
	var cards, moves []string
	for i, split := range []string{`LM\`, `MH\`, `HL\`} {
		for _, rank := range ranks {
			cards = append(cards, split[:1]+rank)
		}
		cards = append(cards, split)
		for _, c := range cards[len(moves):] {
			moves = append(moves, fmt.Sprintf("1 play %s voice.%d", c, i+1))
		}
	}
	g := deal(t, "overture", nil, strings.Join(cards[4:], " "), strings.Join(cards[:4], " "))
	g.play(strings.Join(moves, ", "))
	g.wonBy(1)
}

func TestCadenceMelds(t *testing.T) {
	g := scene(t, "cadence", 2, put("hand[A]", `LF4 LM\ MS MT1 HS LN1 MP1 LF1 LN2 LN3 LS`), put("row", "HP3"), "turn(A)")
	g.play("1 take HP3")
	g.offers("meld", `LF4 LM\ MS`, `LS LF4 LM\`, `LM\ MS MT1`, "LS MS HS", "LN1 LN2 LN3")
	g.play(`1 meld LS LF4 LM\, 1 meld LN1 LN2 LN3`)
	g.holds("table.1", `LF4 LM\ LS`)
	g.offers("add")
	g.offers("discard", "MS", "MT1", "HS", "MP1", "LF1")
}

func TestCadenceRansom(t *testing.T) {
	g := scene(t, "cadence", 2, put("table[0]", `LF4 LM\ MS`), put("table[1]", "HN1 HN2 HN3"), put("row", "HP3"),
		put("hand[A]", "MF4 HF4 LP4 MP4 MT1 HN4 LN1"), "turn(A)")
	g.play("1 take HP3")
	g.offers("add", "LP4 table.1", "MT1 table.1", "HN4 table.2")
	g.offers("ransom", "MF4 table.1")
	g.play("1 ransom MF4 table.1")
	g.holds("table.1", `MF4 LM\ MS`)
	g.offers("add", "MT1 table.1", "HN4 table.2")
	g.offers("ransom")
	g.holds("hand.1", "LN1 LP4 LF4 MT1 MP4 HP3 HN4 HF4")
}

func TestCadenceRow(t *testing.T) {
	g := scene(t, "cadence", 2, put("table[0]", "HN1 HP1 HF1"), put("row", "MS HT2 LN3 LP3 MF4 HS"),
		put("hand[A]", "LF3 LN1 MN1 HT1"), "turn(A)")
	g.offers("take", "HT2", "LN3", "HS")
	g.play("1 take LN3")
	if legal := g.Legal(1); !slices.Equal(legal, []string{"meld LN3 LP3 LF3"}) {
		t.Errorf("the deepest card must be melded first, but the moves are %q", legal)
	}
	g.play("1 meld LN3 LP3 LF3, 1 add HT1 table.1, 1 discard HS")
	g.holds("table.1", "HT1 HN1 HP1 HF1")
	g.holds("row", "MS HT2 HS")
}

func TestCadenceDeals(t *testing.T) {
	start := func() *table {
		return deal(t, "cadence", nil, "HF4", "LN1 LP1 LF1 LN2 LP2 LF2 LN3 LP3 LF3", `MN1 MP2 MF3 MT1 MS LM\ HN2 HP3 HF1`)
	}
	g := start()
	g.play("1 take HF4, 1 meld LN1 LP1 LF1, 1 meld LN2 LP2 LF2, 1 meld LN3 LP3 LF3, 1 discard HF4")
	g.marks("score", "-5 26")
	g.marks("outs", "1 0")
	g.waitsFor(2)

	g = start()
	g.play("1 take HF4, 1 discard LN1, 2 take LN1, 2 discard MS, 1 take MS, 1 discard HF4, 2 take HF4, 2 discard LN1, 1 take LN1, 1 discard MS")
	g.marks("score", "0 0")
	g.play("2 take MS, 2 discard HF4")
	g.marks("score", "18 26")
}

func TestWindfall(t *testing.T) {
	fruit := func(kind string) (hand string) {
		for ripeness := range 8 {
			hand += fmt.Sprintf(" %s/%d", kind, ripeness+1)
		}
		return hand
	}
	g := deal(t, "windfall", game.Options{"seasons": "1"}, "lime/9 lime/10 lime/2 wasp/4", "wasp/1"+fruit("lemon"), "wasp/2"+fruit("plum"), "wasp/3"+fruit("cherry"))
	g.play("1 drop lemon/3, 2 drop plum/3, 3 drop wasp/3, 2 pick lime/9, 1 pick lime/2, 3 pick wasp/4")
	g.holds("ground", "plum/3 lemon/3 lime/10 wasp/3")
	g.play("1 drop lemon/8, 2 drop wasp/2, 3 drop cherry/1, 1 pick lime/10, 3 pick plum/3, 2 pick lemon/3")
	g.play("1 drop lemon/1, 2 drop plum/1, 3 drop cherry/2, 3 pick cherry/1, 2 pick lemon/8, 1 pick wasp/2")
	g.play("1 drop wasp/1, 2 drop plum/2, 3 drop cherry/3, 3 pick cherry/2, 2 pick lemon/1, 1 pick wasp/3")
	g.holds("compost", "lemon/3 lemon/8")
	g.holds("basket.2", "lemon/1 lime/9")

	scene(t, "windfall", 2, put("basket[A]", "lime/1 lime/2 lime/5 lime/9 plum/3 plum/4 wasp/3"), put("basket[B]", "lemon/7 wasp/1 wasp/4"),
		"score[A], score[B] = harvest(A), harvest(B)").marks("score", "10 -4")
}

func TestEqualTotalsAreToldApart(t *testing.T) {
	for name, marker := range map[string]string{"ensemble": "latest", "cadence": "outs", "windfall": "latest"} {
		p, r, broken := must(shipped(name).Setup(2, nil)).Position(), game.NewRand(1), 0
		for range 400 {
			if playAtRandom(p, r); p.Result().Scores.Of(1) != p.Result().Scores.Of(2) {
				continue
			}
			values := marked(p, marker)
			a, b := must(strconv.Atoi(values[0])), must(strconv.Atoi(values[1]))
			if winners := p.Result().Winners; winners.Has(1) != (a >= b) || winners.Has(2) != (b >= a) {
				t.Errorf("%s: with %s at %v, the winners are %v", name, marker, values, winners)
			}
			if a != b {
				broken++
			}
		}
		if broken == 0 {
			t.Errorf("%s: no game had a tie to break", name)
		}
	}
}

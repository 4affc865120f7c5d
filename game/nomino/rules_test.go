package nomino

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

func TestACardFitsAllThatItTouches(t *testing.T) {
	table(t, "LN1 c3, HF2 d4", `MF1 HN2 LT2 LS`).
		allows("place MF1 b3", "place HN2 e4", "place LT2 d3", "place LT2 c4").
		refuses("place MF1 d3", "MF1 and HF2 are not in Scale and share no Note").
		refuses("place MF1 b2", "touches no card").
		refuses("place MF1 c3", "LN1 already lies on c3").
		refuses("place MF1 a8", "Something stands on a8").
		refuses("place MF1 m8", "belongs to the stock").
		refuses("place MF1 n3", "off the table").
		refuses("place MF1 b3 turned", "Only a Transition").
		refuses("place HP1 b3", "not in your hand").
		refuses("draw", "must lay a card").
		refuses("end", "laid nothing")
}

func TestQuantumCardsFitTheirOwnKindAndTheScale(t *testing.T) {
	table(t, `LS c3, LM\ g3`, `HS MH\ HF4 HN1`).
		allows("place HS d3", `place MH\ d3`, "place HS h3", `place MH\ h3`, "place HF4 h3").
		refuses("place HF4 d3", "not in Scale").
		refuses("place HN1 h3", "not in Scale")
}

func TestTransitionsFaceTheRightWay(t *testing.T) {
	table(t, "LN1 c3, MS g3, HT3 k3", "LT2 LT1").
		allows("place LT2 d3", "place LT2 b3 turned", "place LT2 c2", "place LT2 c2 turned").
		refuses("place LT2 b3", "the Square of LT2 meets the Circle of LN1").
		allows("place LT1 h3", "place LT1 f3 turned", "place LT1 g4 turned").
		refuses("place LT1 f3", "LT1 must show its Cross half to the Solid MS").
		refuses("place LT1 h3 turned", "LT1 must show its Cross half to the Solid MS").
		allows("place LT2 j3").
		refuses("place LT2 l3", "the Hexagon of HT3 meets the Circle of LT2")
}

func TestAHarmonicScaleGoesOneWayAndMayStop(t *testing.T) {
	table(t, "MN1 c3", "LP1 LF1 LT2 LN2 LP1 HP3").
		plays("place LP1 d3").
		refuses("place LF1 b3", "must touch LP1 on d3").
		refuses("place HP3 e3", "neither follows LP1").
		plays("place LF1 e3").allows("end").
		plays("place LT2 f3").
		refuses("place LP1 f4", "Only LN2 carries on").
		refuses("draw", "end your turn").
		plays("place LN2 g3", "end")
}

func TestATrioHasExactlyThreeCards(t *testing.T) {
	table(t, "MN1 c3", "LP1 HF1 MT2 HN1 DB").
		plays("place LP1 d3", "place HF1 e3").
		refuses("end", "began a trio").
		refuses("place DB e4", "began a trio").
		plays("place MT2 f3").
		refuses("place HN1 f4", "exactly three").
		allows("place DB f4", "end")
}

func TestATrioOpensOnlyWhereItCanClose(t *testing.T) {
	table(t, "MN1 c3", "LP1 HF1 HS").plays("place LP1 d3").refuses("place HF1 e3", "could not lay a third")
	table(t, "MN1 c1, HP3 a3", "LP1 HF1 MF1 HS").plays("place LP1 b1").
		refuses("place HF1 a1", "could not lay a third").
		allows("place HF1 b2")
}

func TestARunGoesOnFromADoubleBackOfThisTurn(t *testing.T) {
	table(t, "MN1 c3, DB k3", "LP1 LF1 DB HS").
		plays("place LP1 d3", "place DB b3").
		allows("place LF1 a3", "place LF1 e3").
		refuses("place LF1 l3", "a Double Back that you placed this turn")
}

func TestADoubleBackCannotEndTheGame(t *testing.T) {
	table(t, "MN1 c3", "DB").refuses("place DB d3", "may not be your last card").allows("draw")
	table(t, "MN1 c3", "DB LP1").plays("place DB d3").refuses("place LP1 b3", "must wait").allows("end")
	table(t, "MN1 c3", "DB LP1 HF1 MP1").plays("place DB d3", "place LP1 e3").
		refuses("place HF1 f3", "could not lay a third")
}

func TestTakingADoubleBack(t *testing.T) {
	s := table(t, "MN1 c3, DB d3", "LP1 HP3 HN3 DB").
		refuses("replace HP3 d3", "share no Note").
		refuses("replace DB d3", "cannot take the place").
		refuses("replace LP1 c3", "no Double Back on c3").
		plays("replace LP1 d3").allows("end").
		plays("place DB e3").
		refuses("replace HP3 e3", "only as the first move").
		plays("place HP3 f3", "place HN3 g3")
	if hand := game.Show(s.view().Hand...); hand != "[DB]" {
		t.Errorf("the hand is %s", hand)
	}
}

func TestWhenAllPassTheFewestCardsWin(t *testing.T) {
	s := table(t, "MN1 c3", "HP3 HS").refuses("pass", "only once the stock is empty")
	s.stock = game.Stock{}
	s.refuses("draw", "pass instead").plays("pass", "pass")
	if want := (game.Result{End: "blocked", Winners: game.SeatsOf(2)}); s.Result() != want {
		t.Errorf("got %v, want %v", s.Result(), want)
	}
}

func TestDeadZones(t *testing.T) {
	if dead := fmt.Sprint(table(t, "LN1 c3, HP3 e3", "").view().Dead); dead != "[d3]" {
		t.Errorf("between a Circle and a Hexagon: %s", dead)
	}
	var counts meter
	if new(meter).Read(table(t, "LN1 c3, HP3 e3", "").position, counts[:]); counts[deadZones] != 1 {
		t.Errorf("the lab is told of %d dead zones", counts[deadZones])
	}
	// Only a T2 fits between a Circle and a Square, and two decks have six.
	s := table(t, "LN1 c3, LP2 e3, LT2 a6, LT2 c6, MT2 e6, MT2 g6, HT2 i6", "")
	if slices.Contains(s.view().Dead, must(parseCell("d3"))) {
		t.Error("d3 is dead while a card that fits is still to be laid")
	}
	s.table.lay(laidBy(s.parse("place HT2 k6")))
	if !slices.Contains(s.view().Dead, must(parseCell("d3"))) {
		t.Error("d3 is not dead once every card that fits is laid")
	}
}

func TestLeads(t *testing.T) {
	got := fmt.Sprint(table(t, "MN1 c3", "LS LT1 MP4 HF4 HN2").view().Leads)
	if want := "[{LS [LT1] []} {LT1 [LS] [MP4 HF4]} {MP4 [] [LT1 HF4]} {HF4 [] [LT1 MP4]}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSketch(t *testing.T) {
	var lines []string
	for _, line := range table(t, "LN1 a7, LT2 b7, HT3 b8 turned", "HS").view().Sketch()[:4] {
		lines = append(lines, line.Error())
	}
	want := []string{
		"    a    b    c",
		" 6  .    .    .",
		" 7 LN1  LT2   .",
		" 8 ###  HT3'  .",
	}
	if !slices.Equal(lines, want) {
		t.Errorf("got\n%s", strings.Join(lines, "\n"))
	}
}

func TestMeter(t *testing.T) {
	s, m := table(t, "MN1 c3, DB c4", "LN1 LP1 HF1 MT2 HN2 HP2"), new(meter)
	for _, move := range []string{
		"replace LN1 c4", "place LP1 d3", "place HF1 e3", "place MT2 f3", "place DB b3", "end",
		"draw", "place HN2 g3", "place HP2 h3",
	} {
		m.Watch(s.position, s.parse(move))
		s.plays(move)
	}
	var got meter
	m.Read(s.position, got[:])
	want := meter{cardsLaid: 8, draws: 1, scales: 1, trios: 1, longestRun: 3, doubleBacksPlaced: 1, doubleBacksTaken: 1}
	if got != want || *m != (meter{}) {
		t.Errorf("got %v, want %v; left with %v", got, want, *m)
	}
	heat := make([]int, 13*8)
	if s.Heat(heat); heat[2*13+7] != 1 || heat[2*13+8] != 0 {
		t.Errorf("the heat of row 3 is %v", heat[2*13:3*13])
	}
}

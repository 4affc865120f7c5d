package tournament

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/online/wire"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func entered(t *testing.T, plan Plan, sides int, players string) *Tournament {
	t.Helper()
	event, err := New(plan, sides, 1)
	must(t, err)
	for player := range strings.FieldsSeq(players) {
		must(t, event.Enter(player, ""))
	}
	return event
}

func started(t *testing.T, plan Plan, sides int, players string) *Tournament {
	t.Helper()
	event := entered(t, plan, sides, players)
	must(t, event.Start())
	return event
}

func seats(n int) wire.Setup { return wire.Setup{Players: n} }

// unsettled gives each table that is under way a code, and returns them.
func unsettled(event *Tournament) (tables []*Table) {
	for round, table := range event.Tables() {
		if table.Outcome == nil {
			table.Code = fmt.Sprint(round, table.Entrants)
			tables = append(tables, table)
		}
	}
	return tables
}

// playRound lets whoever is first in the alphabet win each table.
func playRound(event *Tournament) {
	for _, table := range unsettled(event) {
		players := event.Seats(0, table)
		event.Finish(table.Code, []int{slices.Index(players, slices.Min(players)) % event.Sides})
	}
}

func wantStandings(t *testing.T, event *Tournament, want string) {
	t.Helper()
	var lines []string
	for _, s := range event.Standings() {
		lines = append(lines, fmt.Sprintf("%d:%s=%v", s.Place, strings.Join(slices.Sorted(slices.Values(event.Entrants[s.Entrant].Players)), ""), s.Points.Wins()))
	}
	slices.Sort(lines)
	if got := strings.Join(lines, " "); got != want {
		t.Errorf("the standings are %s, want %s", got, want)
	}
}

// award rules that a player has won the table at which they met another.
func award(t *testing.T, event *Tournament, winner, loser string) {
	t.Helper()
	for r, round := range event.Rounds {
		for i := range round.Tables {
			if players := event.Seats(r, &round.Tables[i]); slices.Contains(players, winner) && slices.Contains(players, loser) {
				_, err := event.Rule(r+1, i+1, []int{slices.Index(players, winner) % event.Sides})
				must(t, err)
			}
		}
	}
}

func TestARoundRobinIsPlayedOutAndCorrected(t *testing.T) {
	event := started(t, Plan{Format: RoundRobin, Setup: seats(2)}, 2, "a b c d e")
	for range 5 {
		playRound(event)
	}
	if event.Stage != Finished {
		t.Fatalf("it is %s", event.Stage)
	}
	wantStandings(t, event, "1:a=4 2:b=3 3:c=2 4:d=1 5:e=0")
	// Now a has beaten b, c and d (6 points), and b only c, d and e (4); e has beaten a, and d only e.
	award(t, event, "e", "a")
	wantStandings(t, event, "1:a=3 2:b=3 3:c=2 4:e=1 5:d=1")
}

func TestASwissBreaksTiesByOpponents(t *testing.T) {
	event := entered(t, Plan{Format: Swiss, Setup: seats(2)}, 2, "a b c d e")
	won := func(winner, loser int) Table {
		return Table{Entrants: []int{winner, loser}, Outcome: &Outcome{How: Played, Winners: []int{winner}}}
	}
	event.Rounds, event.Opened = []Round{{[]Table{won(0, 1), won(2, 3)}, []int{4}}, {[]Table{won(0, 2), won(1, 4)}, []int{3}}}, 2
	// b and c met a and an equal; b has beaten as much as c. d and e each had a bye, and lost to an equal.
	wantStandings(t, event, "1:a=2 2:b=1 2:c=1 4:d=1 4:e=1")
}

func TestACorrectionChangesTheNextPairing(t *testing.T) {
	event := started(t, Plan{Format: Swiss, Setup: seats(2), Rounds: 2}, 2, "a b c d")
	first, second := unsettled(event)[0], unsettled(event)[1]
	event.Finish(first.Code, []int{0})
	_, err := event.Rule(1, 1, []int{1})
	must(t, err)
	if event.Finish(first.Code, []int{0}) {
		t.Error("a result overturned the ruling")
	}
	event.Finish(second.Code, []int{0})
	if top := event.Rounds[1].Tables[0].Entrants; !slices.Contains(top, first.Entrants[1]) || !slices.Contains(top, second.Entrants[0]) {
		t.Errorf("the first table has %v after %v", top, event.Rounds[0])
	}
}

func TestANoShowForfeitsAndMayComeBack(t *testing.T) {
	event := started(t, Plan{Format: RoundRobin, Setup: seats(2)}, 2, "a b c d")
	for _, table := range unsettled(event) {
		event.NoShow(table, []string{"a"})
	}
	playRound(event)
	if len(unsettled(event)) != 1 {
		t.Fatal("somebody waits for a player who has gone")
	}
	must(t, event.Enter("a", ""))
	playRound(event)
	playRound(event)
	standings := event.Standings()
	a := standings[slices.IndexFunc(standings, func(s Standing) bool { return s.Entrant == event.EntrantOf("a") })]
	if event.Stage != Finished || a.Played != 1 || a.Points != Win {
		t.Errorf("it is %s, and a has %+v", event.Stage, a)
	}
}

func TestFixedPartnersStayTogether(t *testing.T) {
	event := entered(t, Plan{Format: RoundRobin, Setup: seats(4), FixedPartners: true}, 2, "a b c e")
	must(t, event.Enter("d", "a"))
	must(t, event.Enter("c", "b"))
	if event.Enter("f", "a") == nil || event.Start() == nil {
		t.Fatal("a third partner, or a start with one left over, was allowed")
	}
	must(t, event.Enter("f", ""))
	must(t, event.Start())
	for range 3 {
		for round, table := range event.Tables() {
			if p := event.Seats(round, table); event.EntrantOf(p[0]) != event.EntrantOf(p[2]) || event.EntrantOf(p[1]) != event.EntrantOf(p[3]) {
				t.Errorf("partners are not opposite in %v", p)
			}
		}
		playRound(event)
	}
	wantStandings(t, event, "1:ad=2 2:bc=1 3:ef=0")
}

func TestSlowRoundsOverlap(t *testing.T) {
	slow := wire.Setup{Players: 2, Settings: wire.Settings{TurnHours: 24}}
	event := started(t, Plan{Format: RoundRobin, Setup: slow, AtOnce: 2}, 2, "a b c d")
	for _, table := range unsettled(event)[2:] {
		event.Finish(table.Code, []int{0, 1})
	}
	if event.Opened != 3 || len(unsettled(event)) != 4 {
		t.Errorf("%d rounds have begun", event.Opened)
	}
	wantStandings(t, event, "1:a=0.5 1:b=0.5 1:c=0.5 1:d=0.5")
}

func TestWhateverHappensATournamentEnds(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		shape := [][2]int{{2, 2}, {3, 3}, {4, 2}, {4, 4}, {6, 2}}[seed%5]
		plan := Plan{Format: Swiss.Values()[seed%2], Setup: seats(shape[0]), FixedPartners: seed%4 < 2, AtOnce: 3}
		plan.Setup.Settings.TurnHours = int(seed % 3)
		event := started(t, plan, shape[1], "a b c d e f")
		for step := 0; event.Stage == Running; step++ {
			tables := unsettled(event)
			if len(tables) == 0 || step > 500 {
				t.Fatalf("seed %d: stuck at %+v", seed, event)
			}
			for _, table := range tables {
				if slices.ContainsFunc(table.Entrants, func(e int) bool { return event.Entrants[e].Withdrawn }) {
					t.Fatalf("seed %d: a table waits for someone who has withdrawn", seed)
				}
			}
			table, player := tables[random.IntN(len(tables))], string(rune('a'+random.IntN(7)))
			switch random.IntN(14) {
			case 0:
				event.Withdraw(player)
			case 1:
				event.NoShow(table, []string{player})
			case 2, 3:
				_ = event.Enter(player, "")
			case 4:
				event.GiveUp(table)
			default:
				event.Finish(table.Code, []int{random.IntN(event.Sides)})
			}
			stored, err := json.Marshal(event)
			must(t, err)
			event = new(Tournament)
			must(t, json.Unmarshal(stored, event))
		}
		for _, s := range event.Standings() {
			if s.Played+s.Byes > event.Opened || s.Points > Points(s.Won+s.Byes)*Win || len(unsettled(event)) > 0 {
				t.Errorf("seed %d: %+v after %d rounds", seed, s, event.Opened)
			}
		}
	}
}

package tournament

import (
	"slices"

	"github.com/baize-cards/baize/internal/say"
)

// Players returns everyone who has entered, the withdrawn too.
func (t *Tournament) Players() (players []string) {
	for _, e := range t.Entrants {
		players = append(players, e.Players...)
	}
	return players
}

// EntrantOf returns a player's entrant, or -1.
func (t *Tournament) EntrantOf(player string) int {
	return slices.IndexFunc(t.Entrants, func(e Entrant) bool { return slices.Contains(e.Players, player) })
}

// TakesEntries reports whether someone new may enter. A Swiss takes latecomers, who begin with no points.
func (t *Tournament) TakesEntries() bool {
	return t.Stage == Entering || t.Stage == Running && t.Plan.Format == Swiss && !t.Plan.FixedPartners && t.Opened < t.Plan.Rounds
}

// Enter adds a player, beside a partner if one is named, or brings back one who has withdrawn.
func (t *Tournament) Enter(player, partner string) error {
	own, most := t.EntrantOf(player), MostInSwiss
	if t.Plan.Format == RoundRobin {
		most = MostInRoundRobin
	}
	switch {
	case t.Over():
		return errOver
	case own >= 0 && t.Stage == Running:
		if t.Entrants[own].Withdrawn {
			t.Entrants[own].Withdrawn = false
			t.planRoundRobin()
		}
		return nil
	case own >= 0 && (partner == "" || t.EntrantOf(partner) == own):
		return nil
	case !t.TakesEntries():
		return say.New("tournament.begun", "This tournament has begun, and takes no more players.")
	case own < 0 && len(t.Players()) >= most*t.EntrantSize():
		return say.New("tournament.full", "This tournament is full: it takes {most} players.", most*t.EntrantSize())
	case partner == "":
		t.Entrants = append(t.Entrants, Entrant{Players: []string{player}})
		return nil
	}
	if theirs := t.EntrantOf(partner); theirs < 0 || len(t.Entrants[theirs].Players) == t.EntrantSize() {
		return say.New("tournament.no-partner", "That player is not looking for a partner.")
	}
	t.Withdraw(player)
	team := &t.Entrants[t.EntrantOf(partner)]
	team.Players = append(team.Players, player)
	return nil
}

// Withdraw takes a player out. After the start their fixed partners go too,
// their points stand, and they forfeit the games that are under way.
func (t *Tournament) Withdraw(player string) {
	e := t.EntrantOf(player)
	switch {
	case e < 0 || t.Over() || t.Entrants[e].Withdrawn:
	case t.Stage == Running:
		t.withdraw(e)
	case len(t.Entrants[e].Players) == 1:
		t.Entrants = slices.Delete(t.Entrants, e, e+1)
	default:
		t.Entrants[e].Players = slices.DeleteFunc(t.Entrants[e].Players, func(p string) bool { return p == player })
	}
}

func (t *Tournament) withdraw(entrants ...int) {
	for _, e := range entrants {
		t.Entrants[e].Withdrawn = true
	}
	t.forfeitWithdrawn()
	t.planRoundRobin()
	t.advance()
}

// Merge makes two players one. If both have entered, the first withdraws.
func (t *Tournament) Merge(from, to string) {
	if t.EntrantOf(to) >= 0 {
		t.Withdraw(from)
	} else if e := t.EntrantOf(from); e >= 0 {
		players := t.Entrants[e].Players
		players[slices.Index(players, from)] = to
	}
}

// makeEntrantsWhole fills up the largest teams with players from the smallest.
func (t *Tournament) makeEntrantsWhole() {
	slices.SortStableFunc(t.Entrants, func(a, b Entrant) int { return len(b.Players) - len(a.Players) })
	for i := 0; i < len(t.Entrants); i++ {
		for team := &t.Entrants[i]; len(team.Players) < t.EntrantSize(); {
			spare := t.Entrants[len(t.Entrants)-1].Players[0]
			t.Withdraw(spare)
			team.Players = append(team.Players, spare)
		}
	}
}

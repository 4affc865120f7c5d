package club

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
)

// A Headline is what a list says of a tournament. It is stored.
type Headline struct {
	ID     string            `json:"id"`
	Name   string            `json:"name"`
	Format tournament.Format `json:"format"`
	// Title is the game's.
	Title   string           `json:"title"`
	Slow    bool             `json:"slow,omitempty"`
	Stage   tournament.Stage `json:"stage"`
	Players int              `json:"players"`
	// Round is the latest that has begun. Rounds is 0 while their number is not known.
	Round  int `json:"round"`
	Rounds int `json:"rounds"`
}

func (e *Event) headline() Headline {
	return Headline{e.ID, e.Plan.Name, e.Plan.Format, e.Title, e.Plan.Slow(), e.Stage, len(e.Players()), e.Opened, e.Length()}
}

// Headlines returns part of the list of a club's tournaments: those that are not over, and then the rest, the newest first.
func (c *Clubs) Headlines(ctx context.Context, club string, from int) ([]Headline, error) {
	rows, err := store.Column[string](ctx, c.db, `SELECT headline FROM tournaments WHERE club = $1
		ORDER BY ended, created DESC, id LIMIT $2 OFFSET $3`, club, PageSize, from)
	headlines := make([]Headline, len(rows))
	for i, row := range rows {
		if err := json.Unmarshal([]byte(row), &headlines[i]); err != nil {
			return nil, err
		}
	}
	return headlines, err
}

// A Report is a tournament as one viewer sees it.
type Report struct {
	Headline
	Plan tournament.Plan `json:"plan"`
	// TeamSize is the number of players in a whole entrant.
	TeamSize     int  `json:"teamSize"`
	TakesEntries bool `json:"takesEntries,omitempty"`
	// Standings are in the order of entry until the start.
	Standings []Place `json:"standings"`
	// Shown is the round that was asked for, or else the earliest that is under way.
	Shown Round `json:"shown"`
	// Yours has the viewer's tables that are under way.
	Yours []Pairing `json:"yours"`
}

// A Place is one entrant's line in a tournament's standings.
type Place struct {
	Place     int             `json:"place"`
	Players   []player.Player `json:"players"`
	Withdrawn bool            `json:"withdrawn,omitempty"`
	Points    float64         `json:"points"`
	Opponents float64         `json:"opponents"`
	Beaten    float64         `json:"beaten"`
	Played    int             `json:"played"`
	Won       int             `json:"won"`
	Byes      int             `json:"byes"`
}

// A Round is numbered from 1. Before the start there is only an empty round 0.
type Round struct {
	Number int             `json:"number"`
	Tables []Pairing       `json:"tables"`
	Byes   []player.Player `json:"byes"`
}

// A Pairing is one table of a round.
type Pairing struct {
	Round  int `json:"round"`
	Number int `json:"number"`
	// Code is absent until the live table is there.
	Code  string `json:"code,omitempty"`
	Sides []Side `json:"sides"`
	// How is absent until the table is settled.
	How tournament.How `json:"how,omitempty"`
	// StoodIn says that a bot made some of a player's moves.
	StoodIn bool `json:"stoodIn,omitempty"`
	// ComeBy is when a player who has never opened the table forfeits.
	ComeBy int64 `json:"comeBy,omitempty"`
}

// A Side is a player or partners, and the most that any of them scored.
type Side struct {
	Players []player.Player `json:"players"`
	Points  float64         `json:"points"`
}

// reporter puts a tournament into a report's terms.
type reporter struct {
	*Event
	players map[string]player.Player
}

func (c *Clubs) reporter(ctx context.Context, e *Event) (reporter, error) {
	players, err := player.FindAll(ctx, c.db, e.Players())
	return reporter{e, players}, err
}

// Report describes a tournament, with one of its rounds.
func (c *Clubs) Report(ctx context.Context, club, event, viewer string, round int) (Report, error) {
	e, err := findEvent(ctx, c.db, club, event)
	if err != nil {
		return Report{}, err
	}
	r, err := c.reporter(ctx, e)
	return Report{
		Headline: e.headline(), Plan: e.Plan, TeamSize: e.EntrantSize(), TakesEntries: e.TakesEntries(),
		Standings: r.standings(), Shown: r.round(round), Yours: slices.DeleteFunc(r.tablesOf(viewer), Pairing.settled),
	}, err
}

func (p Pairing) settled() bool { return p.How != "" }

func (r reporter) named(ids ...string) []player.Player {
	players := []player.Player{}
	for _, id := range ids {
		players = append(players, r.players[id])
	}
	return players
}

func (r reporter) standings() []Place {
	places := []Place{}
	for _, s := range r.Standings() {
		entrant := r.Entrants[s.Entrant]
		places = append(places, Place{s.Place, r.named(entrant.Players...), entrant.Withdrawn, s.Points.Wins(), s.Opponents.Wins(), s.Beaten.Wins(), s.Played, s.Won, s.Byes})
	}
	return places
}

func (r reporter) round(number int) Round {
	if number < 1 || number > r.Opened {
		number = r.Opened
		for round, table := range r.Tables() {
			if table.Outcome == nil {
				number = round + 1
				break
			}
		}
	}
	shown := Round{Number: number, Tables: []Pairing{}, Byes: r.named()}
	if number == 0 {
		return shown
	}
	for i := range r.Rounds[number-1].Tables {
		shown.Tables = append(shown.Tables, r.pairing(number-1, i))
	}
	for _, e := range r.Rounds[number-1].Byes {
		shown.Byes = append(shown.Byes, r.named(r.Entrants[e].Players...)...)
	}
	return shown
}

func (r reporter) pairing(round, index int) Pairing {
	table := &r.Rounds[round].Tables[index]
	p := Pairing{Round: round + 1, Number: index + 1, Sides: make([]Side, r.Sides), StoodIn: table.StoodIn}
	if table.Made != 0 || table.Outcome != nil && table.Outcome.How == tournament.Played {
		p.Code = table.Code
	}
	if table.Outcome != nil {
		p.How = table.Outcome.How
	} else if table.Check == table.Made+r.wait().Milliseconds() {
		p.ComeBy = table.Check
	}
	for i, e := range table.Entrants {
		side := &p.Sides[i%r.Sides]
		side.Players, side.Points = append(side.Players, r.named(r.Entrants[e].Players...)...), max(side.Points, r.Worth(table, e).Wins())
	}
	return p
}

func (r reporter) tablesOf(id string) []Pairing {
	tables, own := []Pairing{}, r.EntrantOf(id)
	for round := range r.Opened {
		for i, table := range r.Rounds[round].Tables {
			if slices.Contains(table.Entrants, own) {
				tables = append(tables, r.pairing(round, i))
			}
		}
	}
	return tables
}

// An Entry is a player's part in one tournament.
type Entry struct {
	Tournament Headline  `json:"tournament"`
	Tables     []Pairing `json:"tables"`
}

// Entries returns a player's entries in those of a club's tournaments that are not over, with the tables that are under way.
func (c *Clubs) Entries(ctx context.Context, club, id string) ([]Entry, error) {
	entries, err := c.entries(ctx, id, ` AND club = $2 AND NOT ended`, club)
	for i := range entries {
		entries[i].Tables = slices.DeleteFunc(entries[i].Tables, Pairing.settled)
	}
	return entries, err
}

func (c *Clubs) entries(ctx context.Context, id, condition string, more ...any) ([]Entry, error) {
	events, err := findEvents(ctx, c.db, enteredBy+condition, append([]any{id}, more...)...)
	entries := []Entry{}
	for _, e := range events {
		r, err := c.reporter(ctx, e)
		if err != nil {
			return nil, err
		}
		entries = append(entries, Entry{e.headline(), r.tablesOf(id)})
	}
	return entries, err
}

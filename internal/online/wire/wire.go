// Package wire declares what a client and a table say to each other: the
// bodies of the HTTP routes and the messages of the socket. docs/api.md is the
// manual, and web/src/api/wire.gen.ts is generated from these types.
//
// Seats count from 1; seat 0 is a spectator. Durations are milliseconds unless
// a field's name says otherwise. In text that comes from the rules, {2} stands
// for the name of seat 2 and [LN1] for a card.
package wire

import "github.com/baize-cards/baize/game"

//go:generate go test ../../tools/tsgen -run TestGeneratedFilesAreFresh -update

// Limits on what a client sends.
const (
	MaxMessageBytes = 4096
	MaxNameRunes    = 24
	MaxChatRunes    = 300
	MaxIDBytes      = 40
	MaxSummaries    = 50
)

// Setup is all that a host chooses about a table.
type Setup struct {
	Game    string `json:"game"`
	Players int    `json:"players"`
	// Options are the game's own, by name. Those left out take their defaults.
	Options  map[string]string `json:"options,omitempty"`
	Settings Settings          `json:"settings,omitzero"`
}

// Settings are the choices that are not rules. Every zero value is the default.
type Settings struct {
	// Goal is the points or wins that end the match; 0 plays a single game.
	Goal int `json:"goal,omitempty"`
	// TurnSeconds is the turn clock, from 5 to 600; 0 is none.
	TurnSeconds int `json:"turnSeconds,omitempty"`
	// TurnHours, from 1 to 336, makes a slow game: each turn has that long, and nobody need be connected.
	TurnHours int `json:"turnHours,omitempty"`
	// NoStandIn has the table wait for a player who has gone. A turn clock still runs.
	NoStandIn bool `json:"noStandIn,omitempty"`
	// Listed puts the table among the open ones, of its club or else of the server, while it has a free seat.
	Listed bool `json:"listed,omitempty"`
	// StandInSeconds is how long a player may be gone before a bot stands in:
	// from 1 to 600, and 30 by default.
	StandInSeconds int `json:"standInSeconds,omitempty"`
	// OpenMillis is the least time that a card of a real-time game stays open
	// to calls: from 200 to 5000, and 1000 by default.
	OpenMillis   int  `json:"openMillis,omitempty"`
	Pace         Pace `json:"pace,omitempty"`
	Hints        bool `json:"hints,omitempty"`
	NoSpectators bool `json:"noSpectators,omitempty"`
	// MixedDesigns asks clients to draw the cards in a mix of themes.
	MixedDesigns bool `json:"mixedDesigns,omitempty"`
}

// Pace is how long bots wait before they move, so that people can follow.
type Pace string

// The paces; the empty one is PaceNormal.
const (
	PaceSlow    Pace = "slow"
	PaceNormal  Pace = "normal"
	PaceFast    Pace = "fast"
	PaceInstant Pace = "instant"
)

// Values lists the paces.
func (Pace) Values() []Pace { return []Pace{PaceSlow, PaceNormal, PaceFast, PaceInstant} }

// Phase is where a table is in its evening.
type Phase string

// The phases.
const (
	PhaseLobby   Phase = "lobby"   // seats are being filled
	PhasePlaying Phase = "playing" // a game is on
	PhaseBetween Phase = "between" // a game is over, and its match is not
	PhaseOver    Phase = "over"    // the match is over
)

// Values lists the phases.
func (Phase) Values() []Phase { return []Phase{PhaseLobby, PhasePlaying, PhaseBetween, PhaseOver} }

// Room is everything about a table except the cards.
type Room struct {
	// ID is the table's code, which is also the last part of its link.
	ID string `json:"id"`
	// Setup has every option and setting filled in.
	Setup      Setup  `json:"setup"`
	Phase      Phase  `json:"phase"`
	Seats      []Seat `json:"seats"` // seat n is Seats[n-1]
	Spectators int    `json:"spectators"`
	// Match counts the table's matches from 1; a rematch adds one.
	Match int   `json:"match"`
	Score Score `json:"score"`
	// Games counts the table's finished games, across rematches.
	Games int `json:"games,omitempty"`
	// Teams is the number of teams, if any. Seat n is in team (n-1) mod Teams + 1.
	Teams int `json:"teams,omitempty"`
	// Clock and Due are as in Update. A clock starts again when a person takes over from a bot.
	Clock int   `json:"clock,omitempty"`
	Due   []Due `json:"due,omitempty"`
	// DealIn is how long those who are ready for the next game will wait for the rest.
	DealIn int `json:"dealIn,omitempty"`
	// Askers are waiting for the host to let them sit.
	Askers []Asker `json:"askers,omitempty"`
	// AutoStart reports that the first game is dealt once every seat is taken.
	AutoStart bool `json:"autoStart,omitempty"`
	// Arranged reports that the server made the table for one match. It has no host, and its seats never change hands.
	Arranged bool `json:"arranged,omitempty"`
	// Club is the ID of the table's club, and Home the page of that or of its tournament.
	Club string `json:"club,omitempty"`
	Home Link   `json:"home,omitzero"`
}

// Asker is someone who has asked for a seat in the middle of a game.
type Asker struct {
	Number int    `json:"number"`
	Seat   int    `json:"seat"`
	Name   string `json:"name"`
}

// Seat is one place at a table. With neither Taken nor Bot, it is free.
type Seat struct {
	Seat  int    `json:"seat"`
	Name  string `json:"name"`
	Taken bool   `json:"taken,omitempty"` // by a person
	Bot   string `json:"bot,omitempty"`   // the bot's level
	Host  bool   `json:"host,omitempty"`
	// Player is the ID of the person, if they are a player, and Mark their mark.
	Player string `json:"player,omitempty"`
	Mark   string `json:"mark,omitempty"`
	// HostAway marks the host's seats while another, marked Host, acts for them.
	HostAway bool `json:"hostAway,omitempty"`
	// Connected reports whether the person has a socket open.
	Connected bool `json:"connected,omitempty"`
	// StandIn reports that a bot plays for a person who has gone.
	StandIn bool `json:"standIn,omitempty"`
	// StandInName is what the log and the record call that bot.
	StandInName string `json:"standInName,omitempty"`
	// Was names the person who last had a seat that is free, from the first deal on.
	Was string `json:"was,omitempty"`
	// Ready reports that the person has asked for the next game.
	Ready bool `json:"ready,omitempty"`
	// Lapsed, in a slow game, reports that the person has missed two turns in a row.
	Lapsed bool `json:"lapsed,omitempty"`
	// Reserved is the player for whom a free seat is kept, or was until they declined.
	Reserved *Invitee `json:"reserved,omitempty"`
}

// Score is the score sheet of the current match.
type Score struct {
	Games  []game.Result `json:"games"`  // the finished games
	Totals []int         `json:"totals"` // points or wins; seat n is Totals[n-1]
	// Winners is empty until the match is over.
	Winners []int `json:"winners"`
}

// You is what a connection's token holds at a table.
type You struct {
	Seats []int `json:"seats"` // none for a spectator; several on a shared screen
	Host  bool  `json:"host"`
	// Acting reports that the role is only lent, while the host is away.
	Acting bool `json:"acting,omitempty"`
	// Open, during a game, lists the free seats that the token may take: none
	// that would show it a second hand.
	Open []int `json:"open,omitempty"`
	// MustAsk reports that taking one needs the host's yes, and Asked that the host has been asked.
	MustAsk bool `json:"mustAsk,omitempty"`
	Asked   bool `json:"asked,omitempty"`
	// Lost says that the token's last seat was moved or removed.
	Lost Cause `json:"lost,omitempty"`
	// Reserved is the seat that is kept for the token's player.
	Reserved int `json:"reserved,omitempty"`
}

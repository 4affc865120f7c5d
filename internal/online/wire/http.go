package wire

import "github.com/baize-cards/baize/game"

// Catalog answers GET /api/v1/games.
type Catalog struct {
	Games []GameInfo `json:"games"`
	// Bots lists the levels, weakest first.
	Bots []string `json:"bots"`
}

// GameInfo is all that a set-up form needs of a game. It answers GET /api/v1/games/{ref}.
type GameInfo struct {
	Name string `json:"name"`
	// Ref finds this very game for good: its name, or name@hash for a written one.
	Ref        string `json:"ref"`
	Title      string `json:"title"`
	Summary    string `json:"summary"`
	Credit     string `json:"credit"`
	Deck       string `json:"deck"`
	MinPlayers int    `json:"minPlayers"`
	MaxPlayers int    `json:"maxPlayers"`
	// Players lists the numbers of players that it takes, ascending.
	Players []int `json:"players"`
	// Teams has the number of teams for each of those: 0 if each plays alone.
	Teams []int `json:"teams"`
	// Bots lists the levels that can play it, weakest first.
	Bots     []string      `json:"bots"`
	Options  []game.Option `json:"options"`
	Ends     []game.End    `json:"ends"`
	Brief    []string      `json:"brief,omitempty"`
	RealTime bool          `json:"realTime"`
	// ByPoints reports that a match's goal is in points rather than wins.
	ByPoints bool `json:"byPoints"`
	MaxGoal  int  `json:"maxGoal"`
	// Written is set for a written game, whose view is a written.View and whose Brief is all of its rules.
	Written bool `json:"written,omitempty"`
	// Cards lists a deck that the game declares itself, in deck order.
	Cards []string `json:"cards,omitempty"`
}

// NewTable is the body of POST /api/v1/tables, which answers with Created.
// The caller, named by "Authorization: Bearer TOKEN" or its cookie, becomes the host.
type NewTable struct {
	Setup Setup `json:"setup"`
	// Seats fills the first seats. The rest stay empty.
	Seats []Sitter `json:"seats,omitempty"`
	// Start deals as soon as every seat is filled, which may be at once.
	Start bool `json:"start,omitempty"`
	// Layout is what a free table starts from. Without one, the deck lies shuffled in the middle.
	Layout FreeLayout `json:"layout,omitzero"`
	// Club is the ID of a club of the caller's, whose table it is to be.
	Club string `json:"club,omitempty"`
}

// Sitter is the caller under a name, a bot of some level, a player for whom
// the seat is reserved, or nobody.
type Sitter struct {
	Name   string `json:"name,omitempty"`
	Bot    string `json:"bot,omitempty"`
	Player string `json:"player,omitempty"`
}

// Created answers NewTable.
type Created struct {
	ID string `json:"id"`
	// Token is the caller's own, or a new one if the request had none. One
	// token serves a device at every table, so keep it. It is empty for a
	// caller known by its cookie.
	Token string `json:"token"`
}

// Summary describes a table to someone who is not connected to it.
// GET /api/v1/tables/{id} answers with one, and forgives a typed code its
// letter case, spaces and hyphens.
type Summary struct {
	ID    string   `json:"id"`
	Game  string   `json:"game"`
	Phase Phase    `json:"phase"`
	Names []string `json:"names"` // seat n is Names[n-1]; empty if nobody sits there
	Match int      `json:"match"`
	Score Score    `json:"score"`
	You   You      `json:"you"`
	Turn  int      `json:"turn"` // the seat that is due to move, or 0
	// Due lists every seat that is due, since some games have several at once.
	Due []int `json:"due"`
	// Finishers has whoever played each seat at the end, once the match is over.
	Finishers []string `json:"finishers,omitempty"`
	// Games counts the table's finished games, and Played reports that the caller has had a seat in any game.
	Games   int   `json:"games"`
	Played  bool  `json:"played,omitempty"`
	Updated int64 `json:"updated"` // Unix time in milliseconds
	// Seats are as in Room, but say nothing of who is connected.
	Seats    []Seat   `json:"seats"`
	Settings Settings `json:"settings"`
	// Clock, in a slow game, is the caller's time if they are due, or else the least of those who are.
	Clock int `json:"clock,omitempty"`
	// Home and AutoStart are as in Room.
	Home      Link `json:"home,omitzero"`
	AutoStart bool `json:"autoStart,omitempty"`
	// CalledOff reports that the table has been closed before its match was over.
	CalledOff bool `json:"calledOff,omitempty"`
}

// MatchRecord answers GET /api/v1/tables/{id}/match.
type MatchRecord struct {
	// First is the number, at its table, of the match's first game.
	First int `json:"first"`
	// Record holds the match's finished games, as a .baize file.
	Record string `json:"record"`
}

// Summaries answers GET /api/v1/tables?ids=A,B,C. It leaves out tables that
// are gone, and those where the caller's token is neither seated nor host.
type Summaries struct {
	Tables []Summary `json:"tables"`
}

// History answers GET /api/v1/tables/{id}/history with some finished games, the latest first.
type History struct {
	Games []Finished `json:"games"`
	// Next is the "from" that gives the ones before these, or 0.
	Next int `json:"next,omitempty"`
}

// Finished is one finished game of a table.
type Finished struct {
	// Number and Match count from 1, at the table.
	Number int    `json:"number"`
	Match  int    `json:"match"`
	Game   string `json:"game"`
	Title  string `json:"title"`
	// Names has whoever played each seat at the end.
	Names  []string    `json:"names"`
	Result game.Result `json:"result"`
	// Outcome is the result in words, with {2} for the name in seat 2.
	Outcome game.Phrase `json:"outcome"`
}

// Introduction is the body of POST /api/v1/device, which sets the cookie.
type Introduction struct {
	// Tables lists codes to add to the caller's list, where it is seated or the host.
	Tables []string `json:"tables,omitempty"`
}

// Introduced answers Introduction.
type Introduced struct {
	// Token is the caller's own or a new one. It is left out if the request's
	// cookie held it, which shows that the browser keeps cookies.
	Token string `json:"token,omitempty"`
}

// MyTables answers GET /api/v1/device/tables with part of the caller's list.
type MyTables struct {
	Tables []Listed `json:"tables"`
	// Next is the "from" that gives the next part, or 0.
	Next int `json:"next,omitempty"`
}

// Listed is a table on a device's list.
type Listed struct {
	Summary
	Hidden bool `json:"hidden,omitempty"`
}

// Hiding is the body of PATCH /api/v1/device/tables/{id}.
type Hiding struct {
	Hidden bool `json:"hidden"`
}

package wire

import "github.com/baize-cards/baize/game"

// Catalog answers GET /api/v1/games.
type Catalog struct {
	Games []GameInfo `json:"games"`
	// Bots lists the levels, weakest first.
	Bots []string `json:"bots"`
}

// GameInfo is all that a set-up form needs of a game.
type GameInfo struct {
	Name       string        `json:"name"`
	Title      string        `json:"title"`
	Summary    string        `json:"summary"`
	Credit     string        `json:"credit"`
	Deck       string        `json:"deck"`
	MinPlayers int           `json:"minPlayers"`
	MaxPlayers int           `json:"maxPlayers"`
	Options    []game.Option `json:"options"`
	Ends       []game.End    `json:"ends"`
	Brief      []string      `json:"brief,omitempty"`
	RealTime   bool          `json:"realTime"`
	// ByPoints reports that a match's goal is in points rather than wins.
	ByPoints bool `json:"byPoints"`
	MaxGoal  int  `json:"maxGoal"`
}

// NewTable is the body of POST /api/v1/tables, which answers with Created.
// The caller, named by "Authorization: Bearer TOKEN", becomes the host.
type NewTable struct {
	Setup Setup `json:"setup"`
	// Seats fills the first seats. The rest stay empty.
	Seats []Sitter `json:"seats,omitempty"`
	// Start deals as soon as every seat is filled, which may be at once.
	Start bool `json:"start,omitempty"`
}

// Sitter is the caller under a name, a bot of some level, or, with neither, nobody.
type Sitter struct {
	Name string `json:"name,omitempty"`
	Bot  string `json:"bot,omitempty"`
}

// Created answers NewTable.
type Created struct {
	ID string `json:"id"`
	// Token is the caller's own, or a new one if the request had none. One
	// token serves a device at every table, so keep it.
	Token string `json:"token"`
}

// Summary describes a table to someone who is not connected to it.
// GET /api/v1/tables/{id} answers with one, and forgives a typed code its
// letter case, spaces and hyphens.
type Summary struct {
	ID      string   `json:"id"`
	Game    string   `json:"game"`
	Phase   Phase    `json:"phase"`
	Names   []string `json:"names"` // seat n is Names[n-1]; empty if nobody sits there
	Match   int      `json:"match"`
	Score   Score    `json:"score"`
	You     You      `json:"you"`
	Turn    int      `json:"turn"`    // the seat that is due to move, or 0
	Updated int64    `json:"updated"` // Unix time in milliseconds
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

package clubs

import "github.com/baize-cards/baize/internal/online/club"

//go:generate go test . -run TestThePagesTypesAreFresh -update

// In each list, next is the "from" of the next part, if there may be one.

// ClubList has the caller's clubs, and part of the list of public ones.
type ClubList struct {
	Yours  []club.Club `json:"yours"`
	Public []club.Club `json:"public"`
	Next   int         `json:"next,omitempty"`
}

// Made names a new club or tournament.
type Made struct {
	ID string `json:"id"`
}

// ClubPage is a club, with all of it that is short.
type ClubPage struct {
	club.Club
	// Invitation ends the link by which the club is joined. Only organisers get it.
	Invitation string        `json:"invitation,omitempty"`
	Seasons    []club.Season `json:"seasons"`
	Games      []club.Game   `json:"games"`
	// Entries are the caller's, in tournaments that are not over.
	Entries []club.Entry `json:"entries"`
}

// MemberList is part of a club's members.
type MemberList struct {
	Members []club.Member `json:"members"`
	Next    int           `json:"next,omitempty"`
}

// RatingList is part of a club's ratings for one game.
type RatingList struct {
	Ratings []club.Rated `json:"ratings"`
	Next    int          `json:"next,omitempty"`
}

// SeasonTable is part of a season's standings.
type SeasonTable struct {
	Standings []club.Standing `json:"standings"`
	Next      int             `json:"next,omitempty"`
}

// TournamentList is part of a club's tournaments.
type TournamentList struct {
	Tournaments []club.Headline `json:"tournaments"`
	Next        int             `json:"next,omitempty"`
}

// MembershipList has those of a player's clubs that the caller may see.
type MembershipList struct {
	Clubs []club.Membership `json:"clubs"`
}

// Ruling is an organiser's result for a table.
type Ruling struct {
	// Winners are sides, from 1. With none, nobody scores.
	Winners []int `json:"winners"`
}

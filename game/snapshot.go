package game

import (
	"slices"
)

// A Snapshot is a position in the form that "baize replay --json" prints, in
// which two implementations of the rules can be compared.
type Snapshot struct {
	// Legal is every seat's legal moves as lines of a record, sorted by byte.
	Legal []string `json:"legal"`
	// Hands is each seat's cards in deck order.
	Hands  [][]string `json:"hands"`
	Result *Result    `json:"result,omitempty"`
	// Places is set for a written game, and has each place's cards by its name.
	Places map[string][]string `json:"places,omitempty"`
}

// Snapshot returns the position, hidden hands and all.
func (s *Session) Snapshot() Snapshot {
	setup := s.Setup()
	snapshot := Snapshot{Legal: []string{}}
	for _, m := range s.Moves() {
		snapshot.Legal = append(snapshot.Legal, setup.Game.FormatLine(m))
	}
	slices.Sort(snapshot.Legal)
	for seat := range Table(setup.Players).All() {
		snapshot.Hands = append(snapshot.Hands, setup.Game.Deck.Names(s.position.Hand(seat)))
	}
	if setup.Game.Text != "" {
		snapshot.Places = map[string][]string{}
		for _, zone := range s.position.Zones() {
			snapshot.Places[zone.Name] = setup.Game.Deck.Names(zone.Cards)
		}
	}
	if r := s.Result(); r.Over() {
		snapshot.Result = &r
	}
	return snapshot
}

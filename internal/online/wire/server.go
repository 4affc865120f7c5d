package wire

import (
	"encoding/json"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/say"
)

// Notices lists a value of each kind of message from the server, by its "type".
// A client ignores types and fields that it does not know.
func Notices() map[string]any {
	return map[string]any{
		"welcome": Welcome{}, "room": RoomChanged{}, "update": Update{}, "ack": Ack{}, "refused": Refused{},
		"closing": Closing{}, "ping": Ping{}, "said": Said{}, "hinted": Hinted{}, "offered": Offered{}, "bye": Bye{},
		"handover": Handover{}, "free": FreeUpdate{}, "dragged": Dragged{},
	}
}

// Welcome holds all that a connection needs, and replaces all that it knew. It
// answers Hello, and comes again whenever the connection's seats change.
type Welcome struct {
	Token string `json:"token,omitempty"` // only the first time
	Room  Room   `json:"room"`
	You   You    `json:"you"`
	Chat  []Said `json:"chat"`
	// Update is the current or last game, if any. Its first sight has the game's
	// latest few hundred events, for the log.
	Update *Update `json:"update,omitempty"`
	// Handovers are those that came among these events, oldest first.
	Handovers []Handover `json:"handovers,omitempty"`
	// Players has who played seat n after the last of them, at index n-1.
	Players []Player `json:"players,omitempty"`
	// Missed is for a player who comes back to a slow game that has moved on.
	Missed *Missed `json:"missed,omitempty"`
}

// Handover is a line for the log: who plays a seat has changed during a game.
type Handover struct {
	Seat int    `json:"seat"`
	Why  Cause  `json:"why"`
	From Player `json:"from"`
	To   Player `json:"to"`
	// After, in a Welcome, is how many of the first sight's events came before it.
	After int `json:"after,omitempty"`
}

// Player is who has a seat, and who plays it. Names are plain text, never markup.
type Player struct {
	Name string `json:"name,omitempty"` // empty if the seat is free
	// StandIn is the name of the bot that stands in, if one does.
	StandIn string `json:"standIn,omitempty"`
	// Bot is the level of the bot that plays, seated or standing in.
	Bot string `json:"bot,omitempty"`
}

// Cause is why a seat changed its player.
type Cause string

// The causes.
const (
	CauseSat     Cause = "sat"     // a person or a bot has taken the seat
	CauseRenamed Cause = "renamed" // its person has another name
	CauseMoved   Cause = "moved"   // to another device
	CauseLeft    Cause = "left"
	CauseRemoved Cause = "removed" // by the host
	CauseAway    Cause = "away"    // a bot stands in for someone who kept others waiting
	CauseAsked   Cause = "asked"   // a bot stands in at its person's wish
	CauseClock   Cause = "clock"   // a bot plays a turn whose time ran out
	CauseBack    Cause = "back"    // the stand-in has given the seat back
)

// Values lists the causes.
func (Cause) Values() []Cause {
	return []Cause{CauseSat, CauseRenamed, CauseMoved, CauseLeft, CauseRemoved, CauseAway, CauseAsked, CauseClock, CauseBack}
}

// RoomChanged follows any change of seats, presence, setup, phase or score.
// When a game starts it comes before the Update; when one ends, after.
type RoomChanged struct {
	Room Room `json:"room"`
	You  You  `json:"you"`
}

// Update follows every deal and move, once it is safely stored.
type Update struct {
	// Game counts the table's games from 1, across rematches.
	Game int `json:"game"`
	// Ply counts the game's moves. An Update with Ply 0 is a deal.
	Ply int `json:"ply"`
	// Step counts the game's moves that were not interruptions. A Move names it.
	Step int `json:"step"`
	// Turn is the seat that is due to move; 0 once the game is over.
	Turn int `json:"turn"`
	// Clock is the time left for that seat, if the table has a turn clock.
	Clock int `json:"clock,omitempty"`
	// Due lists every seat that is due, Turn among them, if there are several.
	Due []Due `json:"due,omitempty"`
	// Open, in a real-time game, is how long the card must yet stay open. A
	// flip that is sent sooner waits.
	Open   int          `json:"open,omitempty"`
	Result *game.Result `json:"result,omitempty"`
	// Ack is the ID of the Move that caused this, sent to its seat alone.
	Ack string `json:"ack,omitempty"`
	// Sights has just the connection's seat, or seat 0 for a spectator. On a
	// screen that several share, or have shared in this game, it has seat 0 and then
	// each of its seats. So the first is always safe to show, and to take the log from.
	Sights []Sight `json:"sights"`
}

// Due is one of several seats that are due at once. They choose in any order,
// and Step stays the same until the last has chosen.
type Due struct {
	Seat  int `json:"seat"`
	Clock int `json:"clock,omitempty"`
}

// Sight is a game as one seat may see it.
type Sight struct {
	Seat int `json:"seat"`
	// View has the game's own type: see web/src/boards/GAME/view.gen.ts.
	View json.RawMessage `json:"view"`
	// Legal lists the seat's moves, such as "play LN1 1".
	Legal []string `json:"legal"`
	// Events tells what has just happened.
	Events []game.Event `json:"events"`
}

// Ack answers a Move that had been played already, or a Probe.
type Ack struct {
	ID string `json:"id,omitempty"`
}

// Refused says why a request changed nothing.
type Refused struct {
	ID      string `json:"id,omitempty"` // of the Move, if it was one
	Request string `json:"request"`      // the request's type
	Code    Code   `json:"code"`
	Text    string `json:"text"` // for people; may hold {2} and [LN1]
	// Key and Args say the same as Text, for a reader of any language.
	Key  string   `json:"key,omitempty"`
	Args say.Args `json:"args,omitempty" ts:"Record<string, unknown>"`
}

// Code is the kind of a refusal or a farewell.
type Code string

// The codes.
const (
	CodeInvalid     Code = "invalid"      // the message makes no sense
	CodeForbidden   Code = "forbidden"    // not the sender's seat, or not the host
	CodeIllegal     Code = "illegal"      // against the rules
	CodeStale       Code = "stale"        // the game has moved on
	CodeLate        Code = "late"         // a call on a closed card; it costs nothing
	CodeConflict    Code = "conflict"     // not in this phase, or the seat is taken
	CodeLimit       Code = "limit"        // too large, too many or too fast
	CodeUnavailable Code = "unavailable"  // storage is away or the server is stopping: try again
	CodeNotFound    Code = "not-found"    // no such game or match; over HTTP only, as status 404
	CodeRemoved     Code = "removed"      // the host has barred this token
	CodeSignedOut   Code = "signed-out"   // the token has been signed out of its player
	CodeDamaged     Code = "damaged"      // the stored table cannot be read
	CodeUnknownGame Code = "unknown-game" // this server does not have the table's game
	CodeCalledOff   Code = "called-off"   // the table has been closed by whoever arranged it
)

// Values lists the codes.
func (Code) Values() []Code {
	return []Code{
		CodeInvalid, CodeForbidden, CodeIllegal, CodeStale, CodeLate, CodeConflict,
		CodeLimit, CodeUnavailable, CodeNotFound, CodeRemoved, CodeSignedOut, CodeDamaged, CodeUnknownGame, CodeCalledOff,
	}
}

// Closing says that a real-time game's card is about to be covered. The client
// stops taking calls, shows that it has, and answers Closed. The card is closed
// until an Update brings another Step, or a Closing with Reopened comes.
type Closing struct {
	Step     int  `json:"step"`
	Reopened bool `json:"reopened,omitempty"` // the flip could not be stored
}

// Ping measures the round trip, or asks whether a quiet client is still there. Answer with Pong.
type Ping struct {
	N int `json:"n"`
}

// Said is a line of chat or a reaction. Name and Text are plain text, never markup.
type Said struct {
	Seat     int      `json:"seat"`
	Name     string   `json:"name"`
	Text     string   `json:"text,omitempty"`
	Reaction Reaction `json:"reaction,omitempty"`
	At       int64    `json:"at"` // Unix time in milliseconds
}

// Hinted answers Hint.
type Hinted struct {
	Seat int    `json:"seat"`
	Game int    `json:"game"`
	Step int    `json:"step"`
	Move string `json:"move"`
}

// Offered answers Offer. The key works once, within ten minutes. The link for
// the other device is /t/CODE#claim=KEY.
type Offered struct {
	Seat int    `json:"seat"`
	Key  string `json:"key"`
}

// Bye is the last message before the server closes the socket.
type Bye struct {
	Code Code   `json:"code"`
	Text string `json:"text"`
	// Key and Args say the same as Text, for a reader of any language.
	Key  string   `json:"key,omitempty"`
	Args say.Args `json:"args,omitempty" ts:"Record<string, unknown>"`
	// Retry reports whether connecting again may help.
	Retry bool `json:"retry"`
}

// Saying returns the farewell with a message as its Text, Key and Args.
func (b Bye) Saying(m say.Message) *Bye {
	b.Text, b.Key, b.Args = m.Text, m.Key, m.Args
	return &b
}

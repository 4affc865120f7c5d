package wire

// Request is a message from a client, over GET /api/v1/tables/{id}/socket.
// Each is a JSON object in a text frame, whose "type" is given in Requests.
type Request interface{ request() }

// Requests lists a value of each kind of Request, by its "type".
func Requests() map[string]Request {
	return map[string]Request{
		"hello": &Hello{}, "move": &Move{}, "closed": &Closed{}, "pong": &Pong{}, "probe": &Probe{},
		"sit": &Sit{}, "leave": &Leave{}, "resume": &Resume{}, "ready": &Ready{},
		"offer": &Offer{}, "claim": &Claim{}, "say": &Say{}, "hint": &Hint{},
		"configure": &Configure{}, "addBot": &AddBot{}, "remove": &Remove{},
		"standIn": &StandIn{}, "makeHost": &MakeHost{}, "start": &Start{}, "letIn": &LetIn{},
		"act": &Act{}, "drag": &Drag{},
		"look": &Look{},
	}
}

// Hello must come first. It is answered with Welcome.
type Hello struct {
	// Token is the device's secret. Without one, Welcome brings a new one.
	Token string `json:"token,omitempty"`
	// Brief leaves the game's past events and chat out of Welcome.
	Brief bool `json:"brief,omitempty"`
	// Away is as in Look.
	Away bool `json:"away,omitempty"`
	// FromCookie is set by the server. Such a token is kept from the page's scripts, so Welcome leaves it out.
	FromCookie bool `json:"-"`
}

// Move plays one of a Sight's legal moves. It is answered by an Update whose
// Ack is its ID, or by a Refused. Sending it again is harmless (a move already
// played is answered with Ack), so repeat unanswered moves after reconnecting.
type Move struct {
	ID   string `json:"id"` // chosen by the client, and unique for the seat
	Seat int    `json:"seat"`
	// Game and Step are those of the Update that the player was looking at.
	Game int    `json:"game"`
	Step int    `json:"step"`
	Move string `json:"move"`
	// Reaction, for a call in a real-time game, is the time since the card was painted.
	Reaction float64 `json:"reaction,omitempty"`
}

// Closed answers Closing, after any calls that the client had taken.
type Closed struct {
	Step int `json:"step"`
}

// Pong answers Ping, at once.
type Pong struct {
	N int `json:"n"`
}

// Probe asks for an Ack with no ID, to learn whether the link is alive.
type Probe struct{}

// Sit takes a free seat, or renames one of the sender's own. Sitting again under
// another name puts another person on the same screen. During a game only a
// seat in You.Open can be taken.
type Sit struct {
	// Seat 0 is the free seat that the token or the name last had, or else the
	// first. During a game it is refused where that would be a guess.
	Seat int    `json:"seat,omitempty"`
	Name string `json:"name"`
	// Ask has the host asked, instead of a refusal, where You.MustAsk is set.
	Ask bool `json:"ask,omitempty"`
}

// LetIn answers one of Room.Askers. Host only.
type LetIn struct {
	Asker int  `json:"asker"` // its Number
	Yes   bool `json:"yes"`
}

// Leave gives a seat up. During a game a bot plays it until someone sits. The
// host's role passes on with the host's last seat, if there is anyone to take it.
type Leave struct {
	Seat int `json:"seat,omitempty"` // 0 is all of the sender's
}

// Resume takes a seat back from its stand-in. So does moving for it, and so does
// connecting, unless the stand-in was asked for on a screen that several share.
type Resume struct {
	Seat int `json:"seat,omitempty"` // 0 is all of the sender's
}

// Ready asks for the match's next game, or a rematch. It is dealt when everyone
// without a stand-in is ready, or when Room.DealIn has run out.
type Ready struct{}

// Offer asks for an Offered, with which another device can claim a seat.
type Offer struct {
	Seat int `json:"seat"`
}

// Claim moves an offered seat to the sender, unless that would show it a second hand.
type Claim struct {
	Key string `json:"key"`
}

// Say sends either a line of chat or a reaction.
type Say struct {
	Seat     int      `json:"seat,omitempty"` // 0 is the sender's first seat, if any
	Name     string   `json:"name,omitempty"` // what a spectator is called
	Text     string   `json:"text,omitempty"`
	Reaction Reaction `json:"reaction,omitempty"`
}

// Reaction is a quick remark, which clients draw as they like.
type Reaction string

// Values lists the reactions.
func (Reaction) Values() []Reaction {
	return []Reaction{"hello", "nice", "wow", "oops", "laugh", "thinking", "thanks"}
}

// Hint asks what a bot would play for a seat. It is answered with Hinted.
type Hint struct {
	Seat int `json:"seat"`
}

// Configure changes the setup, in the lobby or after a match. Host only.
type Configure struct {
	Setup Setup `json:"setup"`
}

// AddBot puts a bot in a free seat, or changes a bot's level. Host only.
type AddBot struct {
	Seat int    `json:"seat,omitempty"` // 0 is the first free one
	Bot  string `json:"bot"`
}

// Remove frees a seat of its bot or person. Host only; an acting host cannot remove the host.
type Remove struct {
	Seat int `json:"seat"`
	// Ban also keeps the person's token from coming back to this table.
	Ban bool `json:"ban,omitempty"`
}

// StandIn has a bot play a seat until its person resumes. For the host, or that person.
type StandIn struct {
	Seat int `json:"seat"`
}

// MakeHost hands the host's role to the person in a seat. Host only, and not an acting one.
type MakeHost struct {
	Seat int `json:"seat"`
}

// Start deals the first game. Host only.
type Start struct {
	// Bot fills the empty seats at this level. Without it they are taken away.
	Bot string `json:"bot,omitempty"`
}

func (*Hello) request()     {}
func (*Move) request()      {}
func (*Closed) request()    {}
func (*Pong) request()      {}
func (*Probe) request()     {}
func (*Sit) request()       {}
func (*LetIn) request()     {}
func (*Leave) request()     {}
func (*Resume) request()    {}
func (*Ready) request()     {}
func (*Offer) request()     {}
func (*Claim) request()     {}
func (*Say) request()       {}
func (*Hint) request()      {}
func (*Configure) request() {}
func (*AddBot) request()    {}
func (*Remove) request()    {}
func (*StandIn) request()   {}
func (*MakeHost) request()  {}
func (*Start) request()     {}

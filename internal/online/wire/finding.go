package wire

// Link leads to a page of this server.
type Link struct {
	Path  string `json:"path"`
	Title string `json:"title"` // plain text
}

// Invitee is a player for whom a seat has been reserved.
type Invitee struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Mark string `json:"mark,omitempty"`
	// Declined reports that the seat is open to anyone again.
	Declined bool `json:"declined,omitempty"`
}

// Missed is what has happened at a slow table since a player last looked.
type Missed struct {
	// Games counts those that have ended, and Moves those made in the latest game.
	Games int `json:"games,omitempty"`
	Moves int `json:"moves,omitempty"`
	// Events is how many of the first sight's last events tell of those moves.
	Events int `json:"events,omitempty"`
}

// Look says that a connection's page has gone out of sight, or come back. A
// player who is looking is sent no notification. It has no answer, but a
// player who has missed something at a slow table is welcomed again.
type Look struct {
	Away bool `json:"away,omitempty"`
}

func (*Look) request() {}

// OpenTables answers GET /api/v1/open-tables, the latest first.
type OpenTables struct {
	Tables []Summary `json:"tables"`
	// Next is the "after" that gives the next part, if there is one.
	Next string `json:"next,omitempty"`
}

// Reservation is the body of POST /api/v1/tables/{id}/reservations.
type Reservation struct {
	Seat   int    `json:"seat,omitempty"` // 0 is the first that is free
	Player string `json:"player"`
}

// Declining is the body of POST /api/v1/tables/{id}/decline.
type Declining struct {
	// Block also refuses that player's later challenges.
	Block bool `json:"block,omitempty"`
}

// Push answers GET /api/v1/push.
type Push struct {
	// Key is what a browser subscribes with, in base64url.
	Key        string `json:"key"`
	Subscribed bool   `json:"subscribed"`
}

// Subscription is the body of PUT /api/v1/push, as a browser gives it.
type Subscription struct {
	Endpoint string           `json:"endpoint"`
	Keys     SubscriptionKeys `json:"keys"`
}

// SubscriptionKeys are in base64url.
type SubscriptionKeys struct {
	P256dh string `json:"p256dh"`
	Auth   string `json:"auth"`
}

package table

import (
	"cmp"
	"errors"
	"sync"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/wire"
)

// A Peer is the far end of a visit. Neither method may block.
type Peer interface {
	// Send keeps no reference to the message.
	Send(message []byte)
	Close()
}

// A Visit is one connection's stay at a table. One goroutine calls Join, then
// Deliver for each request, and in any case End.
type Visit struct {
	table *table
	peer  Peer
	// device is the hash of its token, and alias that token's identity.
	device string
	alias  identity
	// lookingUp makes answers to who it is reach the table in the order in which they were read.
	lookingUp sync.Mutex

	// The rest belongs to the table's goroutine.
	who    identity
	player player.Player
	access Access
	// token is kept only until Config.Joined has been given it.
	token   string
	present bool // admitted, and not yet sent away
	brief   bool
	away    bool // its page is out of sight
	seats   game.Seats
	// shared says that several people have played at this screen in the latest game.
	shared     bool
	link       link
	hinting    bool
	turnedDown bool // by the host, when it asked for a seat
}

// A letter is something for a table to deal with.
type letter struct {
	from *Visit
	// body is a wire.Request, an arrival, a recognition, a departure, a thought or an errand.
	body any
	// at is when it came, which may be well before the table reads it.
	at time.Time
}

type (
	arrival struct {
		hello wire.Hello
		recognition
	}
	departure struct{}
)

// Join presents the visitor to the table, which welcomes it or sends it away.
func (v *Visit) Join(peer Peer, hello *wire.Hello) {
	v.peer = peer
	v.lookingUp.Lock()
	came := &arrival{hello: *hello}
	came.hello.Token = cmp.Or(hello.Token, NewToken())
	if came.recognition = v.showToken(came.hello.Token); errors.Is(came.err, player.ErrSignedOut) { // which counts as no token
		came.hello.Token, came.hello.FromCookie = NewToken(), false
		came.recognition = v.showToken(came.hello.Token)
	}
	v.table.post(v, came)
	v.lookingUp.Unlock()
	// A table that has just stopped will not read the letter, nor close this peer.
	select {
	case <-v.table.done:
		peer.Close()
	default:
	}
}

// Deliver passes a request on. It waits while the table is behind, which slows
// a client that sends too much.
func (v *Visit) Deliver(request wire.Request) { v.table.post(v, request) }

// End lets the table go.
func (v *Visit) End() {
	v.table.registry.watched.remove(v)
	v.table.visits.Add(-1)
	v.table.post(v, departure{})
}

// place gives the visitor what a state says that it holds.
func (v *Visit) place(s *state) {
	v.seats, v.shared = s.seatsOf(v.who), s.Sitters.of(v.who).Seen.Len() > 1
}

func (v *Visit) send(notice any) { v.peer.Send(wire.Encode(notice)) }

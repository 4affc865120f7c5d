package tables

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

const (
	helloPatience     = 10 * time.Second
	messagesPerSecond = 20
	messageBurst      = 100
)

var (
	errTooLarge = errors.New("message too large")
	readBuffers = sync.Pool{New: func() any { return new([wire.MaxMessageBytes + 1]byte) }}
)

// socket is a client's connection, as a [table.Peer].
type socket struct {
	ws      *websocket.Conn
	out     *nonblockingConn
	closing sync.Once
}

// accept upgrades a request. If it fails, it has answered.
func accept(w http.ResponseWriter, r *http.Request, room *atomic.Int64) (*socket, error) {
	lean := &leanHijacker{ResponseWriter: w, room: room}
	// The server has checked the origin already, as it does for every route.
	ws, err := websocket.Accept(lean, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	return &socket{ws: ws, out: lean.out}, nil
}

// leanHijacker trades net/http's 8 kB of buffers for small ones over a nonblockingConn.
type leanHijacker struct {
	http.ResponseWriter
	room *atomic.Int64
	out  *nonblockingConn
}

func (h *leanHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, old, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.out = newNonblockingConn(conn, h.room)
	early, _ := old.Peek(old.Reader.Buffered())
	reader := bufio.NewReaderSize(bytes.NewReader(early), max(len(early), 256))
	_, _ = reader.Peek(len(early)) // the library carries over only what is buffered
	return h.out, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.out, 64)), nil
}

// Send writes a message in one system call, and never waits for the client.
func (s *socket) Send(message []byte) {
	s.out.cork()
	defer s.out.uncork()
	// A failed write closes the connection, and the reader then ends the visit.
	_ = s.ws.Write(context.Background(), websocket.MessageText, message)
}

// Close starts the closing handshake, and does not wait for it.
func (s *socket) Close() {
	s.closing.Do(func() { go s.ws.Close(websocket.StatusNormalClosure, "") })
}

// serve passes the client's messages to its table until the connection ends.
// A hello without a token gets the one from the request's cookie, if there is one.
func (s *socket) serve(visit *table.Visit, limitScale int, cookie string) {
	defer func() { _ = s.ws.CloseNow() }()
	defer visit.End()
	if bye := s.relay(visit, limitScale, cookie); bye != nil {
		s.dismiss(*bye)
	}
}

// dismiss says why, and closes. It waits a few seconds at most for the client.
func (s *socket) dismiss(bye wire.Bye) {
	s.Send(wire.Encode(bye))
	_ = s.ws.Close(websocket.StatusPolicyViolation, string(bye.Code))
}

// relay returns why the client must go, or nil if it has gone.
func (s *socket) relay(visit *table.Visit, limitScale int, cookie string) *wire.Bye {
	limiter := rate.NewLimiter(rate.Limit(messagesPerSecond*limitScale), messageBurst*limitScale)
	_ = s.out.SetReadDeadline(time.Now().Add(helloPatience))
	for greeted := false; ; greeted = true {
		request, bad, err := s.read()
		hello, isHello := request.(*wire.Hello)
		switch {
		case errors.Is(err, errTooLarge):
			return &wire.Bye{Code: wire.CodeLimit, Text: fmt.Sprintf("A message may have at most %d bytes.", wire.MaxMessageBytes)}
		case err != nil:
			return nil
		case !limiter.Allow():
			return wire.Bye{Code: wire.CodeLimit, Retry: true}.Saying(
				say.New("bye.flood", "Too many messages: the limit is {n} a second.", messagesPerSecond*limitScale))
		case !greeted && !isHello:
			return &wire.Bye{Code: wire.CodeInvalid, Text: `The first message must be {"type":"hello"}.`}
		case !greeted:
			_ = s.out.SetReadDeadline(time.Time{}) // from here on the table's pings watch the link
			if hello.Token == "" && cookie != "" {
				hello.Token, hello.FromCookie = cookie, true
			}
			visit.Join(s, hello)
		case bad != nil:
			s.Send(wire.Encode(wire.Refused{Code: wire.CodeInvalid, Text: "That message was not understood: " + bad.Error() + "."}))
		default:
			visit.Deliver(request)
		}
	}
}

// read returns the next request; or bad, if the message is none; or err, if
// the connection is of no more use. It holds no buffer while it waits.
func (s *socket) read() (request wire.Request, bad, err error) {
	_, message, err := s.ws.Reader(context.Background())
	if err != nil {
		return nil, nil, err
	}
	buffer := readBuffers.Get().(*[wire.MaxMessageBytes + 1]byte)
	defer readBuffers.Put(buffer)
	for n := 0; n < len(buffer); {
		more, err := message.Read(buffer[n:])
		n += more
		if err == io.EOF { // a wrapped EOF is a broken connection, not the message's end
			request, bad = wire.Decode(buffer[:n])
			return request, bad, nil
		} else if err != nil {
			return nil, nil, err
		}
	}
	return nil, nil, errTooLarge
}

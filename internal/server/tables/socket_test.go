package tables

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

func TestASocketsBadMessages(t *testing.T) {
	s := newSite(t, Options{}, 1)
	id := s.create(againstABot)
	const hello = `{"type":"hello"}`
	for name, c := range map[string]struct {
		messages []string
		answer   string
		code     wire.Code
	}{
		"no hello":     {[]string{`{"type":"probe"}`}, "bye", wire.CodeInvalid},
		"a weak token": {[]string{`{"type":"hello","token":"1234"}`}, "bye", wire.CodeInvalid},
		"not JSON":     {[]string{hello, "\xff{"}, "refused", wire.CodeInvalid},
		"hello twice":  {[]string{hello, hello}, "refused", wire.CodeInvalid},
		"the largest":  {[]string{hello, strings.Repeat("[", wire.MaxMessageBytes)}, "refused", wire.CodeInvalid},
		"too large":    {[]string{hello, strings.Repeat(" ", 1<<16)}, "bye", wire.CodeLimit},
		"too many":     {append([]string{hello}, strings.Fields(strings.Repeat(`{"type":"resume"} `, 10*messageBurst))...), "bye", wire.CodeLimit},
	} {
		client, _ := s.dial(id)
		for _, message := range c.messages {
			_ = client.ws.Write(s.ctx, websocket.MessageText, []byte(message)) // the server may have hung up
		}
		if got := client.await(c.answer); got.Code != c.code || got.Text == "" {
			t.Errorf("%s: got %+v, want %s", name, got, c.code)
		}
		_ = client.ws.CloseNow()
	}
}

func TestANewDeviceIsGivenAToken(t *testing.T) {
	s := newSite(t, Options{}, 1)
	id := s.create(`{"setup":{"game":"nockwood"}}`)
	first, _ := s.dial(id)
	first.send(&wire.Hello{})
	token := first.await("welcome").Token
	first.send(&wire.Sit{Seat: 2, Name: "Ben"})
	first.await("welcome")
	if _, summary := s.call("GET", "/tables/"+id, token, ""); !strings.Contains(summary, `"seats":[2]`) {
		t.Errorf("the token %q does not hold the seat: %s", token, summary)
	}
}

func TestADamagedTableSaysSo(t *testing.T) {
	s := newSite(t, Options{}, 1)
	_, err := s.env.Store.Create(s.ctx, "DAMAGED1", store.Change{Meta: []byte("{")})
	s.must(err)
	c, _ := s.dial("DAMAGED1")
	if bye := c.await("bye"); bye.Code != wire.CodeDamaged || bye.Retry {
		t.Errorf("got %+v", bye)
	}
}

func TestSocketsAreLimited(t *testing.T) {
	s := newSite(t, Options{MaxSockets: 2}, 1)
	id := s.create(againstABot)
	s.join(id, "Ann")
	s.join(id, "Ben")
	if _, status := s.dial(id); status != http.StatusServiceUnavailable {
		t.Errorf("a socket too many: status %d", status)
	}
}

func TestDrainingSaysGoodbye(t *testing.T) {
	s := newSite(t, Options{}, 1)
	id := s.create(againstABot)
	ann := s.join(id, "Ann")
	go s.env.Drain(s.ctx)
	if bye := ann.await("bye"); !bye.Retry {
		t.Errorf("got %+v, want to be asked back", bye)
	}
	if _, _, err := ann.ws.Read(s.ctx); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		t.Errorf("the socket ended with %v", err)
	}
	if _, status := s.dial(id); status != http.StatusServiceUnavailable {
		t.Errorf("a socket while draining: status %d", status)
	}
}

func loopbackPair(t *testing.T, room *atomic.Int64) (*nonblockingConn, net.Conn) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	far, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	near, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = near.Close(), far.Close() })
	return newNonblockingConn(near, room), far
}

func roomFor(bytes int64) *atomic.Int64 {
	room := new(atomic.Int64)
	room.Store(bytes)
	return room
}

func TestSlowReadersAtOneAddressShareTheirRoom(t *testing.T) {
	room := roomFor(maxBacklog / 2)
	first, far := loopbackPair(t, room)
	second, _ := loopbackPair(t, room)
	message := make([]byte, 4<<10)
	for room.Load() > maxBacklog/4 {
		if _, err := first.Write(message); err != nil {
			t.Fatal(err)
		}
	}
	for err := error(nil); err == nil; _, err = second.Write(message) {
		if room.Load() < 0 {
			t.Fatal("two readers took more than their address has")
		}
	}
	_ = first.Close()
	_, _ = io.Copy(io.Discard, far)
	for deadline := time.Now().Add(time.Minute); room.Load() != maxBacklog/2; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("with both gone, the address has room for %d bytes", room.Load())
		}
	}
}

func TestASlowReaderIsDroppedNotBuffered(t *testing.T) {
	out, _ := loopbackPair(t, roomFor(backlogPerAddress))
	message := make([]byte, 4<<10)
	for range 4 << 10 {
		if _, err := out.Write(message); err != nil {
			if _, err := out.Read(message); err == nil {
				t.Error("the connection is still open")
			}
			return
		}
	}
	t.Error("16 MiB were taken for a client that reads nothing")
}

func TestABacklogArrivesWholeAndInOrder(t *testing.T) {
	out, far := loopbackPair(t, roomFor(backlogPerAddress))
	var sent bytes.Buffer
	behind := func() int {
		out.mu.Lock()
		defer out.mu.Unlock()
		return out.behind
	}
	for i := 0; behind() < maxBacklog/4; i++ {
		out.cork()
		for range 2 {
			_, _ = io.MultiWriter(out, &sent).Write(bytes.Repeat([]byte{byte(i)}, 1001))
		}
		out.uncork()
	}
	_ = out.Close()
	if got, err := io.ReadAll(far); err != nil || !bytes.Equal(got, sent.Bytes()) {
		t.Errorf("got %d bytes (%v), want the %d that were sent", len(got), err, sent.Len())
	}
}

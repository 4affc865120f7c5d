package tables

import (
	"net"
	"sync"
	"time"
)

const (
	// maxBacklog is how far a reader may fall behind, beyond what the system
	// buffers, before it is dropped. It is room for the largest Welcome.
	maxBacklog = 512 << 10
	// systemBuffer keeps the system from holding megabytes for such a reader.
	systemBuffer = 64 << 10
	// writePatience is how long a backlog may stand still.
	writePatience = 10 * time.Second
)

var corkBuffers = sync.Pool{New: func() any { return new([]byte) }}

// outlet is a connection whose writes never block, so that a table can write
// to its sockets itself and no socket needs a writing goroutine. What the
// system will not take at once goes to a backlog, with a goroutine for as long
// as it lasts.
type outlet struct {
	net.Conn
	tryWrite func([]byte) int // writes what it can without waiting

	mu      sync.Mutex
	corked  *[]byte
	backlog []byte
	behind  int // bytes in the backlog or being written from it
	closed  bool
}

func newOutlet(conn net.Conn) *outlet {
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(systemBuffer)
	}
	return &outlet{Conn: conn, tryWrite: eagerWriter(conn)}
}

// cork gathers writes until uncork, which makes them one system call.
func (o *outlet) cork() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.corked == nil {
		o.corked = corkBuffers.Get().(*[]byte)
	}
}

func (o *outlet) uncork() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.release()
}

func (o *outlet) release() {
	if buffer := o.corked; buffer != nil {
		o.corked = nil
		o.send(*buffer)
		*buffer = (*buffer)[:0]
		corkBuffers.Put(buffer)
	}
}

func (o *outlet) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.closed:
		return 0, net.ErrClosed
	case o.corked != nil:
		*o.corked = append(*o.corked, p...)
	default:
		o.send(p)
	}
	return len(p), nil
}

func (o *outlet) send(p []byte) {
	if o.behind == 0 && len(p) > 0 {
		p = p[o.tryWrite(p):]
	}
	switch {
	case len(p) == 0:
	case o.behind+len(p) > maxBacklog:
		o.drop()
	default:
		if o.behind == 0 {
			go o.catchUp()
		}
		o.backlog = append(o.backlog, p...)
		o.behind += len(p)
	}
}

func (o *outlet) catchUp() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.backlog) > 0 {
		chunk := o.backlog
		o.backlog = nil
		o.mu.Unlock()
		_ = o.SetWriteDeadline(time.Now().Add(writePatience))
		_, err := o.Conn.Write(chunk)
		_ = o.SetWriteDeadline(time.Time{})
		o.mu.Lock()
		o.behind -= len(chunk)
		if err != nil {
			o.drop()
		}
	}
	if o.closed {
		o.drop()
	}
}

func (o *outlet) drop() {
	o.closed, o.backlog = true, nil
	_ = o.Conn.Close()
}

// Close lets what has been written go out first.
func (o *outlet) Close() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.release()
	o.closed = true
	if o.behind == 0 {
		o.drop()
	}
	return nil
}

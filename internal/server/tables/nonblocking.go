package tables

import (
	"net"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// maxBacklog is how far a reader may fall behind, beyond what the system
	// buffers, before it is dropped. It is room for the largest Welcome.
	maxBacklog = 512 << 10
	// backlogPerAddress is how far the readers at one address may fall behind together.
	backlogPerAddress = 16 << 20
	// systemBuffer keeps the system from holding megabytes for such a reader.
	systemBuffer = 64 << 10
	// writePatience is how long a backlog may stand still.
	writePatience = 10 * time.Second
)

var corkBuffers = sync.Pool{New: func() any { return new([]byte) }}

// nonblockingConn is a connection whose writes never block, so that a table can write
// to its sockets itself and no socket needs a writing goroutine. What the
// system will not take at once goes to a backlog, with a goroutine for as long
// as it lasts.
type nonblockingConn struct {
	net.Conn
	tryWrite func([]byte) int // writes what it can without waiting
	room     *atomic.Int64    // the bytes of backlog that its address has left

	mu      sync.Mutex
	corked  *[]byte
	backlog []byte
	behind  int // bytes in the backlog or being written from it
	closed  bool
}

func newNonblockingConn(conn net.Conn, room *atomic.Int64) *nonblockingConn {
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(systemBuffer)
	}
	return &nonblockingConn{Conn: conn, tryWrite: eagerWriter(conn), room: room}
}

// cork gathers writes until uncork, which makes them one system call.
func (c *nonblockingConn) cork() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.corked == nil {
		c.corked = corkBuffers.Get().(*[]byte)
	}
}

func (c *nonblockingConn) uncork() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.release()
}

func (c *nonblockingConn) release() {
	if buffer := c.corked; buffer != nil {
		c.corked = nil
		c.send(*buffer)
		*buffer = (*buffer)[:0]
		corkBuffers.Put(buffer)
	}
}

func (c *nonblockingConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.closed:
		return 0, net.ErrClosed
	case c.corked != nil:
		*c.corked = append(*c.corked, p...)
	default:
		c.send(p)
	}
	return len(p), nil
}

func (c *nonblockingConn) send(p []byte) {
	if c.behind == 0 && len(p) > 0 {
		p = p[c.tryWrite(p):]
	}
	switch {
	case len(p) == 0:
	case c.behind+len(p) > maxBacklog || int64(len(p)) > c.room.Load():
		c.drop()
	default:
		if c.behind == 0 {
			go c.catchUp()
		}
		c.backlog = append(c.backlog, p...)
		c.fallBehind(len(p))
	}
}

func (c *nonblockingConn) fallBehind(bytes int) {
	c.behind += bytes
	c.room.Add(int64(-bytes))
}

func (c *nonblockingConn) catchUp() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.backlog) > 0 {
		chunk := c.backlog
		c.backlog = nil
		c.mu.Unlock()
		_ = c.SetWriteDeadline(time.Now().Add(writePatience))
		_, err := c.Conn.Write(chunk)
		_ = c.SetWriteDeadline(time.Time{})
		c.mu.Lock()
		c.fallBehind(-len(chunk))
		if err != nil {
			c.drop()
		}
	}
	if c.closed {
		c.drop()
	}
}

func (c *nonblockingConn) drop() {
	c.fallBehind(-len(c.backlog))
	c.closed, c.backlog = true, nil
	_ = c.Conn.Close()
}

// Close lets what has been written go out first.
func (c *nonblockingConn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.release()
	c.closed = true
	if c.behind == 0 {
		c.drop()
	}
	return nil
}

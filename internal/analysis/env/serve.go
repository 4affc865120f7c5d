package env

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/analysis/agent"
)

const (
	headerSize     = 12
	longestRequest = 1 << 20
	// pulse is how often a client hears that its request is still in hand.
	pulse = time.Second
)

// A kind is the four letters that begin a message.
type kind [4]byte

var (
	stepKind = kind([]byte("step"))
	dataKind = kind([]byte("data"))
	jsonKind = kind([]byte("json"))
	failKind = kind([]byte("fail"))
	waitKind = kind([]byte("wait"))
)

type server struct {
	find    func(name string) (*game.Game, error)
	crew    *crew
	batches map[uint32]*batch
	// latest is the number of the last batch that was made.
	latest uint32

	in      *bufio.Reader
	header  [headerSize]byte
	request []byte
	// lender may be nil. lent is set while the last reply is a batch's own memory.
	lender *lender
	lent   bool

	// mutex guards the rest, which the pulse shares.
	mutex   sync.Mutex
	out     *bufio.Writer
	working bool
}

func newServer(in io.Reader, out io.Writer, threads int, find func(string) (*game.Game, error)) *server {
	return &server{
		find: find, crew: newCrew(threads), batches: map[uint32]*batch{},
		in: bufio.NewReaderSize(in, 1<<16), out: bufio.NewWriter(out), lender: lenderOf(out),
	}
}

// Serve answers requests until its input ends, or ctx does.
func Serve(ctx context.Context, in io.Reader, out io.Writer, threads int, find func(name string) (*game.Game, error)) error {
	if _, err := fmt.Fprintf(out, "baize env %d\n", agent.Version); err != nil {
		return err
	}
	s, ended := newServer(in, out, threads, find), make(chan error, 1)
	go func() {
		defer s.crew.dismiss()
		var err error
		for err == nil {
			err = s.answer(ctx)
		}
		ended <- err
	}()
	for ticks := time.Tick(pulse); ; {
		select {
		case err := <-ended:
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		case <-ctx.Done():
			return ctx.Err()
		case <-ticks:
			if err := s.send(waitKind, 0, nil); err != nil {
				return err
			}
		}
	}
}

// answer reads one request and replies. It fails only if no more can be read or written.
func (s *server) answer(ctx context.Context) error {
	if _, err := io.ReadFull(s.in, s.header[:]); err != nil {
		return fmt.Errorf("reading a request: %w", err)
	}
	asked, number, length := kind(s.header[:4]), little.Uint32(s.header[4:]), little.Uint32(s.header[8:])
	if length > longestRequest {
		return fmt.Errorf("a request may have %d bytes, not %d: this command is for programs, as docs/python.md describes", longestRequest, length)
	}
	s.request = slices.Grow(s.request[:0], int(length))[:length]
	if _, err := io.ReadFull(s.in, s.request); err != nil {
		return fmt.Errorf("reading a request: %w", io.ErrUnexpectedEOF)
	}
	if s.lent && !s.lender.allRead() {
		return errors.New("a request came before the last arrays had been read")
	}
	s.mutex.Lock()
	s.working, s.lent = true, false
	s.mutex.Unlock()

	reply, err := s.carryOut(ctx, asked, number)
	replied := jsonKind
	if err != nil {
		replied, reply = failKind, failureOf(err)
	} else if b, ok := reply.(*batch); ok {
		return s.send(dataKind, number, b.data)
	}
	body, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	return s.send(replied, number, body)
}

// send writes a reply, or a pulse if a reply is awaited.
func (s *server) send(k kind, number uint32, body []byte) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.working {
		return nil
	}
	s.working = k == waitKind
	// The writer keeps its first error for Flush.
	_, _ = s.out.Write(little.AppendUint32(little.AppendUint32(append(s.out.AvailableBuffer(), k[:]...), number), uint32(len(body))))
	if k == dataKind && s.lender != nil {
		s.lent = true
		return cmp.Or(s.out.Flush(), s.lender.lend(body))
	}
	_, _ = s.out.Write(body)
	return s.out.Flush()
}

type failure struct {
	Error   string `json:"error"`
	Illegal bool   `json:"illegal,omitempty"`
}

func failureOf(err error) failure {
	if mistake, ok := errors.AsType[*written.Error](err); ok {
		return failure{Error: mistake.Explain()}
	}
	return failure{err.Error(), errors.As(err, new(illegalError))}
}

// decode reads the request's JSON, of which there need be none.
func (s *server) decode(into any) error {
	if len(s.request) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(s.request))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("the request cannot be read: %w", err)
	}
	return nil
}

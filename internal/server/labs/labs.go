// Package labs runs studies for the Lab page.
//
// A study lives as long as its socket, so the server keeps nothing, and any
// process of a cluster can serve it. The client's first message is the study
// file, and any later one stops it. The server answers with frames, of which
// the last is "done" or "failed".
package labs

//go:generate go test -run TestThePagesTypesAreFresh -update

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

const (
	// timeLimit is how long one study may play before it must report.
	timeLimit = 2 * time.Minute
	// mostSimulations bounds one move's search, which cannot give way in the middle.
	mostSimulations = 20_000
	// patience is how long a client has to send its study, or to take a frame.
	patience = 20 * time.Second
	// longestSilence is well within the minute after which proxies close a quiet socket.
	longestSilence = 20 * time.Second
	// A study keeps studyRoom between its turns, and takes studyMemory more in one.
	studyRoom, studyMemory = 4 * api.MiB, 24 * api.MiB
)

type service struct {
	env       *api.Env
	starts    *api.Limiter
	queue     *queue
	timeLimit time.Duration
	silence   time.Duration
	// closing ends when the server stops, and cuts every study short.
	closing context.Context
}

// Mount adds the routes.
func Mount(env *api.Env) { mount(env, timeLimit, longestSilence) }

func mount(env *api.Env, limit, silence time.Duration) {
	closing, stop := context.WithCancel(context.Background())
	s := &service{
		env: env, timeLimit: limit, silence: silence, closing: closing,
		starts: env.NewLimiter("studies", 10*time.Second, 30), queue: newQueue(2 * env.LimitScale),
	}
	env.OnDrain(func(ctx context.Context) {
		stop()
		s.queue.waitUntilEmpty(ctx)
	})
	env.Handle("GET /lab/studies", listStudies)
	env.Handle("POST /lab/read", readFile)
	env.Handle("GET /lab/socket", s.serveSocket)
}

type shippedStudy struct {
	Name     string `json:"name"`
	Question string `json:"question"`
	Variants int    `json:"arms"`
	Source   string `json:"source"`
}

// An offer is what the page can start from: the studies that ship, and each game's measures.
type offer struct {
	Studies  []shippedStudy       `json:"studies"`
	Measures map[string][]measure `json:"measures"`
}

type measure struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Help  string `json:"help"`
}

var shippedStudies = sync.OnceValues(func() (studies []shippedStudy, _ error) {
	for _, name := range lab.ShippedNames() {
		study, err := lab.Shipped(name)
		if err != nil {
			return nil, err
		}
		studies = append(studies, shippedStudy{name, study.Question, len(study.Variants), study.Source})
	}
	return studies, nil
})

func listStudies(w http.ResponseWriter, _ *http.Request) error {
	studies, err := shippedStudies()
	if err != nil {
		return err
	}
	all := offer{Studies: studies, Measures: map[string][]measure{}}
	for _, g := range library.BuiltIn() {
		for _, f := range lab.Measures(g) {
			all.Measures[g.Name] = append(all.Measures[g.Name], measure{f.Name, f.Label, f.Help})
		}
	}
	return api.WriteJSON(w, http.StatusOK, all)
}

// readFile decodes a file as the command would, however it was saved.
func readFile(w http.ResponseWriter, r *http.Request) error {
	source, err := text.Read(r.Body, lab.MaxSource)
	if err != nil {
		return &api.Error{Status: http.StatusBadRequest, Message: text.Sentence("the study cannot be read: " + err.Error())}
	}
	return api.WriteJSON(w, http.StatusOK, map[string]string{"source": source})
}

// serveSocket refuses over the socket, since a page cannot read why a handshake failed.
func (s *service) serveSocket(w http.ResponseWriter, r *http.Request) error {
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // The server has checked the origin.
		CompressionMode:    websocket.CompressionNoContextTakeover,
	})
	if err != nil {
		return nil // Accept has answered.
	}
	defer conn.Close(websocket.StatusNormalClosure, "")
	if err := s.serve(conn, r); err != nil {
		_ = send(r.Context(), conn, frame{State: "failed", Error: err.Error()})
	}
	return nil
}

func (s *service) serve(conn *websocket.Conn, r *http.Request) error {
	if err := s.starts.Allow(r); err != nil {
		return err
	}
	turns, err := s.env.Queue.Join(r, studyRoom)
	if err != nil {
		return err
	}
	defer turns.Leave()
	study, err := readStudy(r.Context(), conn, turns, s.env.Library)
	if err != nil {
		return err
	}
	place, err := s.queue.join(api.Household(r))
	if err != nil {
		return err
	}
	defer place.leave()

	wanted, stop := context.WithCancel(s.closing)
	defer stop()
	connected, hangUp := context.WithCancel(r.Context())
	defer hangUp()
	go func() {
		for {
			_, _, err := conn.Read(r.Context())
			if stop(); err != nil {
				hangUp()
				return
			}
		}
	}()

	j := newJob(turns, study)
	var last frame
	go func() {
		defer close(j.frames)
		last = j.work(connected, wanted, place, s.timeLimit)
	}()
	for f := range repeating(j.frames, s.silence) {
		if send(connected, conn, f) != nil {
			stop()
		}
	}
	_ = send(connected, conn, last) // A client that has gone needs no report.
	return nil
}

// repeating yields the frames until they end, and the latest again after each silence.
func repeating(frames <-chan frame, silence time.Duration) iter.Seq[frame] {
	return func(yield func(frame) bool) {
		latest, open := <-frames
		for open && yield(latest) {
			select {
			case latest, open = <-frames:
			case <-time.After(silence):
			}
		}
	}
}

func send(ctx context.Context, conn *websocket.Conn, f frame) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return wsjson.Write(ctx, conn, f)
}

func readStudy(ctx context.Context, conn *websocket.Conn, turns *api.Job, games *library.Library) (*lab.Study, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn.SetReadLimit(2 * lab.MaxSource)
	_, message, err := conn.Reader(ctx)
	if err != nil {
		return nil, err
	}
	source, err := text.Read(message, lab.MaxSource)
	if err != nil {
		return nil, fmt.Errorf("the study cannot be read: %w", err)
	}
	// Parsing plays a few games of each variant, to size the study.
	if err := turns.Turn(ctx, studyMemory); err != nil {
		return nil, err
	}
	defer turns.Rest()
	study, err := lab.Parse(source, games)
	switch {
	case err != nil:
		return nil, err
	case study.CheckCommands(false) != nil:
		return nil, errors.New("a server never runs exec: bots; use baize lab run on your own machine")
	case study.MostSimulations() > mostSimulations:
		return nil, fmt.Errorf("a server searches at most %d simulations a move; use baize lab run for more", mostSimulations)
	}
	return study, nil
}

package table

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/example/tiny"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/push"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// storePause outlasts the wait between grouped commits, which a test must not
// mistake for a table at rest.
const storePause = 50 * time.Millisecond

// club is a registry on a real database, in virtual time.
type club struct {
	*testing.T
	store    *store.Store
	registry *Registry
	library  *library.Library
	log      bytes.Buffer
	code     string // of the latest table

	// ahead is how far the calendar has been put forward.
	ahead      atomic.Int64
	committing atomic.Int32
	// passes orders a test's looks at its guests before what they are sent as time
	// passes. Virtual time does that too, but not in a way that the race detector sees.
	passes atomic.Int32

	mu sync.Mutex
	// sabotage, if set, stands in for every commit.
	sabotage func(commit func() error) error
	notified []notification
}

type notification struct {
	player string
	push.Message
}

func inClub(t *testing.T, test func(*club)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "club.db"), store.Options{})
		if err != nil {
			t.Fatal(err)
		}
		c := &club{T: t, store: db, library: library.With(tiny.Games...)}
		c.open()
		defer db.Close()
		defer func() { c.registry.Close(context.Background()) }()
		test(c)
	})
}

func (c *club) open() {
	c.registry = NewRegistry(Config{
		Store: c.store, Library: c.library, Log: slog.New(slog.NewTextHandler(&c.log, nil)), MaxSpectators: 3, BotWorkers: 2,
		Now: func() time.Time { return time.Now().Add(time.Duration(c.ahead.Load())) },
		Notify: func(player string, m push.Message) {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.notified = append(c.notified, notification{player, m})
		},
	})
	c.registry.claim = func(ctx context.Context, id string) (claim, store.Table, error) {
		held, row, err := c.store.ClaimPart(ctx, id, neededLog)
		return saboteur{held, c}, row, err
	}
}

func (c *club) restart() {
	c.registry.Close(c.Context())
	c.open()
	c.pass(storePause)
}

type saboteur struct {
	*store.Claim
	club *club
}

func (s saboteur) Commit(change store.Change) error {
	s.club.mu.Lock()
	sabotage := s.club.sabotage
	s.club.mu.Unlock()
	if sabotage == nil {
		s.club.committing.Add(1)
		defer s.club.committing.Add(-1)
		return s.Claim.Commit(change)
	}
	return sabotage(func() error { return s.Claim.Commit(change) })
}

func (c *club) sabotageCommits(f func(commit func() error) error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sabotage = f
}

func diskFull(func() error) error { return store.ErrUnavailable }

// pass lets virtual time go by, and everything settle.
func (c *club) pass(d time.Duration) {
	c.passes.Add(1)
	time.Sleep(d)
	for synctest.Wait(); c.committing.Load() > 0; synctest.Wait() {
		time.Sleep(time.Millisecond)
	}
}

func tokenOf(name string) string { return name + strings.Repeat("-secret", 4) }

// setup reads "nockwood hand=4".
func (c *club) setup(line string, players int, settings wire.Settings) wire.Setup {
	name, rules, _ := strings.Cut(line, " ")
	options, err := game.ParseOptions(rules)
	if err != nil {
		c.Fatal(err)
	}
	return wire.Setup{Game: name, Players: players, Options: options, Settings: settings}
}

// create makes a table whose host is Ann.
func (c *club) create(request wire.NewTable) {
	c.Helper()
	var err error
	if c.code, err = c.registry.Create(c.Context(), tokenOf("Ann"), request); err != nil {
		c.Fatal(err)
	}
	c.pass(storePause)
}

// seat starts a game for people, who have capitals, and bots. It returns the people.
func (c *club) seat(rules string, settings wire.Settings, sitters ...string) []*guest {
	c.Helper()
	request := wire.NewTable{Setup: c.setup(rules, len(sitters), settings), Start: true, Seats: make([]wire.Sitter, len(sitters))}
	for i, name := range sitters {
		if slices.Contains(Levels(), name) {
			request.Seats[i].Bot = name
		}
	}
	c.create(request)
	var people []*guest
	for i, name := range sitters {
		if request.Seats[i].Bot == "" {
			people = append(people, c.join(name))
			people[len(people)-1].do(&wire.Sit{Seat: i + 1, Name: name})
		}
	}
	return people
}

// duel starts Ann, who moves first, against Ben.
func (c *club) duel(rules string, settings wire.Settings) (ann, ben *guest) {
	people := c.seat(rules, settings, "Ann", "Ben")
	return people[0], people[1]
}

// guest is a client. It keeps what a browser would, and answers as one does.
type guest struct {
	club  *club
	name  string
	visit *Visit

	mu      sync.Mutex
	lag     time.Duration // there and back
	mute    bool          // answers nothing
	notices []any
	room    wire.Room
	you     wire.You
	update  wire.Update
	shownAt time.Time
	closed  bool
	moves   int
}

func (c *club) join(name string) *guest { return c.joinOver(name, 0) }

func (c *club) joinOver(name string, lag time.Duration) *guest {
	c.Helper()
	visit, err := c.registry.Visit(c.Context(), c.code)
	if err != nil {
		c.Fatal(err)
	}
	g := &guest{club: c, name: name, visit: visit, lag: lag}
	visit.Join(g, &wire.Hello{Token: tokenOf(name)})
	c.pass(0)
	return g
}

func decodeNotice(message []byte) (any, error) {
	var head struct{ Type string }
	if err := json.Unmarshal(message, &head); err != nil {
		return nil, err
	}
	notice := reflect.New(reflect.TypeOf(wire.Notices()[head.Type]))
	err := json.Unmarshal(message, notice.Interface())
	return notice.Elem().Interface(), err
}

func (g *guest) Send(message []byte) {
	g.club.passes.Load()
	notice, err := decodeNotice(message)
	if err != nil || !bytes.Equal(wire.Encode(notice), message) {
		g.club.Errorf("a message is not as package wire declares it (%v):\n%s", err, message)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	switch n := notice.(type) {
	case wire.Welcome:
		g.room, g.you, g.update = n.Room, n.You, wire.Update{}
		if n.Update != nil {
			g.update = *n.Update
		}
	case wire.RoomChanged:
		g.room, g.you = n.Room, n.You
	case wire.Update:
		g.update, g.shownAt = n, time.Now()
	case wire.Closing:
		g.answer(&wire.Closed{Step: n.Step})
	case wire.Ping:
		g.answer(&wire.Pong{N: n.N})
		return
	}
	g.notices = append(g.notices, notice)
}

func (g *guest) answer(request wire.Request) {
	if !g.mute {
		time.AfterFunc(g.lag, func() { g.visit.Deliver(request) })
	}
}

func (g *guest) Close() {
	g.club.passes.Load()
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.closed {
		g.closed = true
		go g.visit.End()
	}
}

func (g *guest) hangUp() {
	g.Close()
	g.club.pass(0)
}

func (g *guest) fallSilent() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.mute = true
}

// try sends a request, and returns its refusal if it has one by the time all is still.
func (g *guest) try(request wire.Request) wire.Refused {
	before := len(g.notices)
	g.visit.Deliver(request)
	g.club.pass(0)
	for _, notice := range g.notices[before:] {
		if refused, ok := notice.(wire.Refused); ok {
			return refused
		}
	}
	return wire.Refused{}
}

func (g *guest) do(request wire.Request) {
	g.club.Helper()
	if refused := g.try(request); refused.Code != "" {
		g.club.Fatalf("%s: %s was refused: %s", g.name, wire.Encode(request), refused.Text)
	}
}

func (g *guest) cannot(request wire.Request, code wire.Code) {
	g.club.Helper()
	if refused := g.try(request); refused.Code != code || refused.Text == "" {
		g.club.Fatalf("%s: %s got %+v, want a refusal as %s", g.name, wire.Encode(request), refused, code)
	}
}

// move returns a move for the guest's first seat, on what it has been shown.
func (g *guest) move(text string) *wire.Move {
	g.moves++
	id := fmt.Sprintf("%p-%d", g, g.moves)
	return &wire.Move{ID: id, Seat: g.you.Seats[0], Game: g.update.Game, Step: g.update.Step, Move: text}
}

// anyMove returns the first move of the guest's first seat that is due.
func (g *guest) anyMove() *wire.Move {
	g.club.Helper()
	for _, sight := range g.update.Sights {
		if slices.Contains(g.due(), sight.Seat) && len(sight.Legal) > 0 {
			m := g.move(sight.Legal[0])
			m.Seat = sight.Seat
			return m
		}
	}
	g.club.Fatalf("%s has no move: seat %d is due", g.name, g.update.Turn)
	return nil
}

// due returns every seat that is due.
func (g *guest) due() []int {
	if g.update.Due == nil {
		return []int{g.update.Turn}
	}
	var seats []int
	for _, due := range g.update.Due {
		seats = append(seats, due.Seat)
	}
	return seats
}

func (g *guest) isDue() bool {
	return slices.ContainsFunc(g.due(), func(n int) bool { return slices.Contains(g.you.Seats, n) })
}

func (g *guest) takeTurn() {
	g.club.Helper()
	for g.do(g.anyMove()); g.isDue(); {
		g.do(g.anyMove())
	}
}

// playOut has the guests make their first legal moves until the game is over.
func (c *club) playOut(guests ...*guest) {
	c.Helper()
	for waited := 0; guests[0].update.Result == nil; waited++ {
		if due := slices.IndexFunc(guests, (*guest).isDue); due >= 0 {
			guests[due].do(guests[due].anyMove())
		}
		if waited > 10_000 {
			c.Fatal("the game has stalled")
		}
		c.pass(1100 * time.Millisecond)
	}
}

// all returns the guest's notices of one type.
func all[N any](g *guest) []N {
	var found []N
	for _, notice := range g.notices {
		if n, ok := notice.(N); ok {
			found = append(found, n)
		}
	}
	return found
}

func last[N any](g *guest) N {
	g.club.Helper()
	found := all[N](g)
	if len(found) == 0 {
		g.club.Fatalf("%s was sent no %T", g.name, *new(N))
	}
	return found[len(found)-1]
}

func (c *club) equal(what string, got, want any) {
	c.Helper()
	if !reflect.DeepEqual(got, want) {
		c.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func (c *club) that(claim string, holds bool) {
	c.Helper()
	if !holds {
		c.Fatal("it is not so that " + claim)
	}
}

// position is what a guest sees of the game, less the events that led there.
func (g *guest) position() string {
	u := g.update
	return fmt.Sprintf("%d %d %d %d %s %v", u.Game, u.Ply, u.Step, u.Turn, u.Sights[0].View, u.Sights[0].Legal)
}

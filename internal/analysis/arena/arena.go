// Package arena has bots play whole games in virtual time, and puts the calls
// of real-time games in order, for bots and live tables alike.
package arena

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
)

// A Config describes a series of games between bots.
type Config struct {
	Setup game.Setup
	// Bots names a bot for each player, in the order of the seats in game 0.
	Bots []string
	Seed uint64
	// Commands allows "exec:COMMAND" bots, and so lets the names run programs.
	Commands bool
	// Patience is how long such a program may take to answer. Optional.
	Patience time.Duration
	// Watch sees each move just before it is played. offered is the number of moves
	// from which it was chosen, or 0 if it was not chosen in turn. Optional.
	Watch func(p game.Position, m game.Move, offered int)
}

// An Arena plays any game of a series, each the same whenever and wherever it
// is played. Game n has deal n/players, with the bots moved n%players seats to
// the left. It is not safe for concurrent use.
type Arena struct {
	Config
	// One of bots and reflexes is set, in the order of Config.Bots.
	bots     []bot.Bot
	reflexes []*bot.Reflex
	race     *Race
	// seated and racing have the game in progress by seat, n at index n-1.
	seated []bot.Bot
	racing []*bot.Reflex
	// told is set if some bot needs events, which only a Session makes.
	told     bool
	session  *game.Session
	fast     game.Position
	position game.Position
	dealer   game.Rand
	moves    []game.Move
}

// The keys that keep the dealer's generator and the bots' apart.
const (
	dealerKey = iota
	botKey
)

// New checks the bots' names. The caller must Close the arena.
func New(c Config) (*Arena, error) {
	if len(c.Bots) != c.Setup.Players {
		return nil, fmt.Errorf("%d players need %d bots, not %d", c.Setup.Players, c.Setup.Players, len(c.Bots))
	}
	a := &Arena{Config: c, fast: c.Setup.Position(), moves: make([]game.Move, 0, 1024)}
	for _, name := range c.Bots {
		if err := a.add(name); err != nil {
			return nil, err
		}
	}
	a.seated, a.racing = slices.Clone(a.bots), slices.Clone(a.reflexes)
	if g := c.Setup.Game; g.RealTime != nil {
		a.race = NewRace(g, a.racing)
	}
	return a, nil
}

func (a *Arena) add(name string) error {
	if a.Setup.Game.RealTime != nil {
		reflex, err := bot.NewReflex(name, 0)
		a.reflexes = append(a.reflexes, reflex)
		return err
	}
	if IsCommand(name) && !a.Commands {
		return fmt.Errorf("the bot %.40q would run a program, which is not allowed here", name)
	}
	b, err := NewBot(a.Setup.Game, name, a.Patience)
	_, listens := b.(bot.Listener)
	a.bots, a.told = append(a.bots, b), a.told || listens
	return err
}

// NewBot returns a bot for a turn-based game: a level, or "exec:COMMAND". The
// name must come from whoever runs this program. Dismiss ends its use.
func NewBot(g *game.Game, name string, patience time.Duration) (bot.Bot, error) {
	if IsCommand(name) {
		return newProgram(name, patience)
	}
	if strings.ContainsAny(name, `./\`) {
		return nil, fmt.Errorf("there is no bot %.40q: to run a program, write exec: and then its command", name)
	}
	level, err := bot.ParseLevel(g, name)
	return level.New(), err
}

// Dismiss stops a bot's program, if it has one.
func Dismiss(b bot.Bot) {
	if closer, ok := b.(io.Closer); ok {
		_ = closer.Close()
	}
}

// Close stops any programs.
func (a *Arena) Close() {
	for _, b := range a.bots {
		Dismiss(b)
	}
}

// SeatOf returns where one of Config.Bots sits in game n.
func (a *Arena) SeatOf(n, bot int) game.Seat { return game.Seat((n+bot)%len(a.Bots) + 1) }

// Play plays game n, and returns its last position, which is good until the next game.
func (a *Arena) Play(ctx context.Context, n int) (game.Position, error) {
	return a.play(ctx, n, a.told)
}

// Record plays game n, and returns its record.
func (a *Arena) Record(ctx context.Context, n int) (game.Record, error) {
	if _, err := a.play(ctx, n, true); err != nil {
		return game.Record{}, err
	}
	record := a.session.Record()
	record.About.Names = make([]string, len(a.Bots))
	for i, name := range a.Bots {
		record.About.Names[a.SeatOf(n, i)-1] = name
	}
	return record, nil
}

func (a *Arena) play(ctx context.Context, n int, told bool) (game.Position, error) {
	a.seat(n)
	a.dealer.Seed(a.Seed, dealerKey, uint64(n/len(a.Bots)))
	if a.session, a.position = nil, a.fast; told {
		var log game.Log
		a.session, log = game.NewSession(a.Setup, &a.dealer)
		a.position = a.session.Position()
		a.tell(log)
	} else {
		a.position.Deal(&a.dealer)
	}
	if a.race != nil {
		a.race.Play(a.position, a.call)
	} else if err := a.takeTurns(ctx); err != nil {
		return nil, fmt.Errorf("game %d: %w", n+1, err)
	}
	// A search that was cut short has not played the game that it would have.
	return a.position, ctx.Err()
}

func (a *Arena) seat(n int) {
	var seeds game.Rand
	seeds.Seed(a.Seed, botKey, uint64(n))
	for i, b := range a.bots {
		seat := a.SeatOf(n, i)
		a.seated[seat-1] = b
		b.Sit(a.Setup, seat, seeds.Uint64())
	}
	for i, reflex := range a.reflexes {
		a.racing[a.SeatOf(n, i)-1] = reflex
		reflex.Seed(seeds.Uint64())
	}
}

func (a *Arena) takeTurns(ctx context.Context) error {
	p := a.position
	for {
		if a.moves = p.Moves(a.moves[:0]); len(a.moves) == 0 {
			return nil
		}
		// Seats that are due at once choose in the order that the game lists them.
		due := game.Due(a.moves)
		if len(due) < len(a.moves) && a.doDuty() {
			continue
		}
		seat := due[0].Seat()
		m, err := a.seated[seat-1].Choose(ctx, game.SightOf(p, seat), due)
		if err != nil {
			return err
		}
		a.make(m, len(due))
	}
}

// doDuty makes an interruption that a careful player would, if there is one.
func (a *Arena) doDuty() bool {
	duty := Duty(a.position, game.Table(len(a.Bots)))
	if duty != 0 {
		a.make(duty, 0)
	}
	return duty != 0
}

// Duty returns an interruption that one of the seats should make now, or no move.
func Duty(p game.Position, seats game.Seats) game.Move {
	for seat := range seats.All() {
		if duty := game.SightOf(p, seat).Duty(); duty != 0 {
			return duty
		}
	}
	return 0
}

func (a *Arena) call(m game.Move) { a.make(m, 0) }

func (a *Arena) make(m game.Move, offered int) {
	if a.Watch != nil {
		a.Watch(a.position, m, offered)
	}
	if a.session == nil {
		a.position.Play(m, &a.dealer)
		return
	}
	log, err := a.session.Play(m)
	if err != nil {
		panic(fmt.Sprintf("arena: the rules refuse %q, which they listed: %v", a.Setup.Game.FormatLine(m), err))
	}
	a.tell(log)
}

func (a *Arena) tell(log game.Log) { Tell(a.seated, log, a.session) }

// Tell gives each bot that listens its own seat's events, seat n at index n-1,
// and a program the result of a game that is over. A seat may have no bot.
func Tell(seated []bot.Bot, log game.Log, session *game.Session) {
	for i, b := range seated {
		if listener, ok := b.(bot.Listener); ok {
			listener.Observe(log.For(game.Seat(i + 1)))
		}
		if p, ok := b.(*program); ok {
			if p.session = session; session.Result().Over() {
				p.end(session.Result())
			}
		}
	}
}

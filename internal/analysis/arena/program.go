package arena

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/agent"
)

const (
	commandPrefix = "exec:"
	// protocolVersion is the version of the messages in docs/bots.md.
	protocolVersion = 1
	// DefaultPatience is how long a program may take to answer.
	DefaultPatience = 10 * time.Second
)

// IsCommand reports whether a bot's name is "exec:COMMAND".
func IsCommand(name string) bool {
	name = strings.TrimSpace(name)
	return len(name) >= len(commandPrefix) && strings.EqualFold(name[:len(commandPrefix)], commandPrefix)
}

// A program is a bot in another process, which starts when it is first needed
// and plays game after game.
type program struct {
	name     string
	command  []string
	patience time.Duration
	process  *process
	game     *game.Game
	seat     game.Seat
	events   []game.Event
	// unsent is the lines that go out with the next question.
	unsent []byte
	// session is the game, which follower plays again if the program asks for arrays.
	session  *game.Session
	scheme   *agent.Scheme
	follower *agent.Follower
}

type startMessage struct {
	Type    string       `json:"type"`
	Version int          `json:"version"`
	Game    string       `json:"game"`
	Players int          `json:"players"`
	Teams   int          `json:"teams,omitempty"`
	Dealer  game.Seat    `json:"dealer"`
	Options game.Options `json:"options"`
	Seat    game.Seat    `json:"seat"`
	Seed    uint32       `json:"seed"`
	// Arrays is the version of the arrays that the program may ask for.
	Arrays int `json:"arrays"`
}

type turnMessage struct {
	Type   string       `json:"type"`
	Events []game.Event `json:"events"`
	View   game.View    `json:"view"`
	Legal  []string     `json:"legal"`
}

type endMessage struct {
	Type   string       `json:"type"`
	Events []game.Event `json:"events"`
	Result game.Result  `json:"result"`
}

func newProgram(name string, patience time.Duration) (bot.Bot, error) {
	name = strings.TrimSpace(name)
	command, err := splitCommand(name[len(commandPrefix):])
	if err != nil {
		return nil, fmt.Errorf("the bot %q %w", name, err)
	}
	return &program{name: name, command: command, patience: cmp.Or(patience, DefaultPatience)}, nil
}

func (p *program) Sit(setup game.Setup, seat game.Seat, seed uint64) {
	p.game, p.seat, p.events, p.follower = setup.Game, seat, []game.Event{}, nil
	// Half of the seed is too little to work back to the dealer's.
	p.queue(startMessage{"start", protocolVersion, p.game.Name, setup.Players, setup.Teams(), setup.Dealer, setup.Options, seat, uint32(seed), agent.Version})
}

func (p *program) Observe(events []game.Event) { p.events = append(p.events, events...) }

func (p *program) end(result game.Result) { p.queue(endMessage{"end", p.events, result}) }

func (p *program) queue(message any) {
	line, _ := json.Marshal(message) // Views and events are plain data.
	p.unsent, p.events = append(append(p.unsent, line...), '\n'), []game.Event{}
}

func (p *program) Choose(ctx context.Context, sight game.Sight, moves []game.Move) (game.Move, error) {
	legal := make([]string, len(moves))
	for i, m := range moves {
		legal[i] = p.game.FormatMove(m)
	}
	p.queue(turnMessage{"turn", p.events, sight.View(), legal})
	answer, err := p.ask(ctx)
	if err == nil && asksForArrays(answer) {
		var m game.Move
		if m, err = p.chooseByActions(ctx, moves); err == nil {
			return m, nil
		}
	}
	if err != nil {
		return 0, fmt.Errorf("the bot %q in seat %d %w", p.name, p.seat, err)
	}
	m, err := p.read(answer)
	if err == nil && !slices.Contains(moves, m) {
		err = errors.New("that move is not legal now")
	}
	if err != nil {
		return 0, fmt.Errorf("the bot %q in seat %d answered %.80q: %w (it could %s)", p.name, p.seat, answer, err, some(legal))
	}
	return m, nil
}

func (p *program) ask(ctx context.Context) (answer string, err error) {
	if p.process == nil {
		if p.process, err = start(p.command); err != nil {
			return "", err
		}
	}
	question := p.unsent
	p.unsent = nil
	return p.process.ask(ctx, question, p.patience)
}

// read takes a move as {"move": "…"}, as a JSON string, or bare.
func (p *program) read(answer string) (game.Move, error) {
	var object struct{ Move string }
	switch answer[0] {
	case '{':
		if json.Unmarshal([]byte(answer), &object) != nil || object.Move == "" {
			return 0, errors.New(`an answer is one line such as {"move": "draw"}`)
		}
	case '"':
		if json.Unmarshal([]byte(answer), &object.Move) != nil {
			return 0, errors.New("that is not a JSON string")
		}
	default:
		object.Move = answer
	}
	return p.game.ParseMove(p.seat, object.Move)
}

func some(legal []string) string {
	const most = 6
	if len(legal) > most {
		return fmt.Sprintf("%s, or %d more", strings.Join(legal[:most], ", "), len(legal)-most)
	}
	return strings.Join(legal, ", ")
}

// Close tells the program how its last game ended, and stops it.
func (p *program) Close() error {
	if p.process != nil {
		p.process.stop(p.unsent)
		p.process = nil
	}
	return nil
}

package arena

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/agent"
)

// arraysMessage is a choice as the training environment would put it.
type arraysMessage struct {
	Type        string `json:"type"`
	Observation []byte `json:"observation"`
	// Actions is how many there are, and Legal lists those that the mask allows.
	Actions int   `json:"actions"`
	Legal   []int `json:"legal"`
}

// asksForArrays reports whether a program's answer to a turn is {"arrays": true}.
func asksForArrays(answer string) bool {
	var object struct{ Arrays bool }
	return answer[0] == '{' && json.Unmarshal([]byte(answer), &object) == nil && object.Arrays
}

// chooseByActions has the program take its move in numbered actions. It is sent only its seat's observation.
func (p *program) chooseByActions(ctx context.Context, moves []game.Move) (game.Move, error) {
	if err := p.follow(); err != nil {
		return 0, fmt.Errorf("asked for arrays, but %w", err)
	}
	observation, mask := make([]byte, p.scheme.Size), make([]byte, len(p.scheme.Actions))
	// A forced move is put to it too, since it waits to be asked.
	p.follower.Offer(moves, len(moves) > 1)
	for {
		p.follower.Observe(p.seat, observation)
		p.follower.Mask(mask)
		message := arraysMessage{Type: "arrays", Observation: observation, Actions: len(mask)}
		for action, legal := range mask {
			if legal != 0 {
				message.Legal = append(message.Legal, action)
			}
		}
		p.queue(message)
		answer, err := p.ask(ctx)
		if err != nil {
			return 0, err
		}
		var object struct{ Action *int }
		if json.Unmarshal([]byte(answer), &object) != nil || object.Action == nil || !slices.Contains(message.Legal, *object.Action) {
			return 0, fmt.Errorf(`answered %.80q: arrays are answered with a legal action, such as {"action": %d}`, answer, message.Legal[0])
		}
		if m := p.follower.Take(*object.Action); m != 0 {
			return m, nil
		}
	}
}

// follow brings the program's table up to date with the game.
func (p *program) follow() (err error) {
	setup := p.session.Setup()
	if s := p.scheme; s == nil || s.Setup.Game != setup.Game || s.Setup.Players != setup.Players || s.Setup.Dealer != setup.Dealer || !maps.Equal(s.Setup.Options, setup.Options) {
		if p.scheme, err = agent.NewScheme(setup); err != nil {
			return err
		}
	}
	if p.follower == nil {
		p.follower = &agent.Follower{Table: p.scheme.NewTable()}
	}
	p.follower.Follow(p.session.Record())
	return nil
}

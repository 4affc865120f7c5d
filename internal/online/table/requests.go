package table

import (
	"time"

	"github.com/baize-cards/baize/internal/online/wire"
)

// handle carries out a request, or returns why not.
func (t *table) handle(v *Visit, request wire.Request, at time.Time) error {
	if handled, err := t.handleFree(v, request); handled {
		return err
	}
	if err := t.state.mayRequest(request); err != nil {
		return err
	}
	switch r := request.(type) {
	case *wire.Move:
		return t.move(v, r, at)
	case *wire.Closed:
		t.race.closed(v, r.Step)
	case *wire.Pong:
		v.link.pong(r.N, at)
	case *wire.Probe:
		v.send(wire.Ack{})
	case *wire.Look:
		t.look(v, r)
	case *wire.Sit:
		return t.sit(v, r)
	case *wire.Leave:
		return t.leave(v, r)
	case *wire.Offer:
		return t.offer(v, r)
	case *wire.Claim:
		return t.claimSeat(v, r)
	case *wire.StandIn:
		return t.askStandIn(v, r)
	case *wire.Resume:
		return t.resume(v, r)
	case *wire.Ready:
		return t.ready(v)
	case *wire.Say:
		return t.say(v, r)
	case *wire.Hint:
		return t.hint(v, r)
	case *wire.Hello:
		return refuse(wire.CodeInvalid, "This connection has said hello already.")
	default:
		return t.handleHost(v, request)
	}
	return nil
}

func (t *table) handleHost(v *Visit, request wire.Request) error {
	if v.who != t.room.host(t.state) {
		return errNotHost
	}
	switch r := request.(type) {
	case *wire.Configure:
		return t.configure(r)
	case *wire.AddBot:
		return t.addBot(r)
	case *wire.Remove:
		return t.remove(v, r)
	case *wire.MakeHost:
		return t.makeHost(v, r)
	case *wire.LetIn:
		return t.letIn(r)
	case *wire.Start:
		return t.start(r)
	}
	return refuse(wire.CodeInvalid, "This table does not know that request.")
}

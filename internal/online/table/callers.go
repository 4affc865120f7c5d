package table

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/baize-cards/baize/internal/online/device"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/wire"
)

// Whose a device is, is read once, when it comes to a table. It is read again
// only when some process says that it has changed, so a move costs no read.

var (
	byeSignedOut = wire.Bye{Code: wire.CodeSignedOut, Text: "This device has been signed out."}
	byeUnknown   = wire.Bye{Code: wire.CodeUnavailable, Retry: true, Text: "The server cannot use its database just now. Try again in a moment."}
)

// callerAt says who the holder of a token, which may be empty, is to a table. One that is signed out is a stranger.
func (r *Registry) callerAt(ctx context.Context, code, token string) (caller, error) {
	c, err := r.players.Identify(ctx, token)
	if errors.Is(err, player.ErrSignedOut) {
		token = ""
	} else if err != nil {
		return caller{}, err
	}
	return r.identities(ctx, code, c, identify(code, token))
}

// identities finds those that a table may have for a device, given its token's.
func (r *Registry) identities(ctx context.Context, code string, found player.Caller, alias identity) (caller, error) {
	c := caller{player: found.Player, own: []identity{alias}}
	if c.player.ID == "" {
		return c, nil
	}
	for _, id := range found.Former {
		c.own = append(c.own, playerIdentity(id))
	}
	aliases, err := r.Store.Aliases(ctx, c.player.ID, code)
	if err != nil {
		return c, err
	}
	merged, err := r.players.Merged(ctx, c.player.ID)
	for _, id := range merged {
		c.others = append(c.others, playerIdentity(id))
	}
	for _, alias := range aliases {
		c.others = append(c.others, identity(alias))
	}
	return c, err
}

// watchList finds the visits of a device.
type watchList struct {
	mu     sync.Mutex
	visits map[string][]*Visit // by the device's hash
}

func (w *watchList) add(v *Visit) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.visits[v.device] = append(w.visits[v.device], v)
}

func (w *watchList) remove(v *Visit) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.visits[v.device] = slices.DeleteFunc(w.visits[v.device], func(other *Visit) bool { return other == v }); len(w.visits[v.device]) == 0 {
		delete(w.visits, v.device)
	}
}

// of returns a device's visits or, for no hash, everyone's.
func (w *watchList) of(hash string) []*Visit {
	w.mu.Lock()
	defer w.mu.Unlock()
	if hash == "" {
		return slices.Concat(slices.Collect(maps.Values(w.visits))...)
	}
	return slices.Clone(w.visits[hash])
}

// deviceChanged has the tables that a device is at look at it again.
func (r *Registry) deviceChanged(hash string) {
	if visits := r.watched.of(hash); len(visits) > 0 {
		go func() {
			for _, v := range visits {
				v.lookAgain()
			}
		}()
	}
}

// A recognition is the answer to who a visitor is.
type recognition struct {
	caller
	access Access
	err    error
}

// showToken reads who a visitor is. It is watched first, so that no change falls between the two.
func (v *Visit) showToken(token string) recognition {
	r := v.table.registry
	r.watched.remove(v)
	v.device, v.alias = device.Hash(token), identify(v.table.code, token)
	r.watched.add(v)
	return v.recognition(r.players.Identify(context.Background(), token))
}

func (v *Visit) lookAgain() {
	v.lookingUp.Lock()
	defer v.lookingUp.Unlock()
	v.table.post(v, new(v.recognition(v.table.registry.players.Reidentify(context.Background(), v.device))))
}

func (v *Visit) recognition(found player.Caller, err error) (answer recognition) {
	if answer.err = err; err == nil {
		answer.caller, answer.err = v.table.registry.identities(context.Background(), v.table.code, found, v.alias)
	}
	if answer.err == nil {
		answer.access, answer.err = v.table.registry.accessTo(context.Background(), v.table.club, answer.player.ID)
	}
	return answer
}

// identifyVisitor returns nil, or why a visitor must go. One of whom nothing can be learnt may have been signed out.
func (t *table) identifyVisitor(v *Visit, answer recognition) *wire.Bye {
	switch v.access = answer.access; {
	case errors.Is(answer.err, player.ErrSignedOut):
		return &byeSignedOut
	case answer.err != nil || t.recognize(v, answer.caller) != nil:
		return &byeUnknown
	}
	return nil
}

func (t *table) reidentify(v *Visit, answer recognition) {
	if !v.present {
		return
	}
	if bye := t.identifyVisitor(v, answer); bye != nil {
		t.dismiss(v, *bye)
	}
}

package load

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"

	"github.com/baize-cards/baize/internal/online/free"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// At a free table the players take turns by agreement. Its steps count as the moves of one game.

func (p *player) seeFree(message []byte) error {
	var now, before wire.FreeUpdate
	if err := json.Unmarshal(message, &now); err != nil || len(now.View.Players) < seats {
		return err
	}
	_ = json.Unmarshal(p.update, &before) // there is none at first
	switch {
	case now.Step < before.Step:
		return fmt.Errorf("table %s lost moves: it came back at step %d after showing %d", p.party.id, now.Step, before.Step)
	case now.Step == before.Step && !reflect.DeepEqual(now.View, before.View):
		return fmt.Errorf("table %s forked: at step %d it showed %s, and now %s", p.party.id, now.Step, p.update, message)
	}
	p.see(notice{Game: 1, Ply: now.Step, Turn: now.Step%seats + 1}, message)
	if now.Whole {
		return nil
	}
	return p.party.shown(p.at, now.Ack)
}

// anyAct draws from the one pile, shuffles it or, before it is gone, gathers the cards again.
func anyAct(id string, update []byte) *wire.Act {
	var now wire.FreeUpdate
	_ = json.Unmarshal(update, &now) // seeFree has read it
	pile := now.View.Piles[0]
	act := &wire.Act{ID: id, Step: now.Step, FreeAction: wire.FreeAction{Do: "draw", Pile: pile.ID, Count: 1, What: "all"}}
	if len(pile.Cards) < 30 {
		act.Do = "gather"
	} else if rand.N(3) == 0 {
		act.Do = "shuffle"
	}
	return act
}

func (p *party) auditFree(t store.Table) error {
	stored := map[position]string{}
	for i, data := range t.Log {
		var entry struct{ ID string }
		if err := json.Unmarshal(data, &entry); err != nil {
			return err
		} else if entry.ID != "" {
			stored[position{1, free.Steps(i + 1)}] = entry.ID
		}
	}
	if steps := free.Steps(len(t.Log)); steps < p.latest.ply {
		return fmt.Errorf("table %s lost moves: it ends at step %d though %d was shown", p.id, steps, p.latest.ply)
	}
	for at, id := range p.acks {
		if stored[at] != id {
			return fmt.Errorf("table %s forked: %s was acknowledged at step %d, where %q is stored", p.id, id, at.ply, stored[at])
		}
	}
	return nil
}

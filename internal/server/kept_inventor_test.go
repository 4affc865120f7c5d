package server

import (
	"cmp"
	"encoding/json"
	"path/filepath"

	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/drafts"
)

// keptInventor is one person's draft, and a free table at which they have dealt, drawn and made a rule.
type keptInventor struct {
	Table string
	// Seen is the table's first message to them, and Draft the answer for their draft.
	Seen, Draft any
}

const keptDraft = "/drafts/keptdraft"

// nextFree waits for a free table's next update, and returns it as it came too.
func (v *visitor) nextFree() (update wire.FreeUpdate, raw any) {
	for {
		_, message, err := v.conn.Read(v.t.Context())
		var notice struct{ Type string }
		must(v.t, cmp.Or(err, json.Unmarshal(message, &notice)))
		switch notice.Type {
		case "refused", "bye":
			v.t.Fatalf("%s", message)
		case "free":
			must(v.t, cmp.Or(json.Unmarshal(message, &update), json.Unmarshal(message, &raw)))
			return update, raw
		}
	}
}

func (k *keptInventor) sitDown(h host) (*visitor, wire.FreeUpdate, any) {
	v := visit(h.T, h.url, keptTable{ID: k.Table, Token: secretOf("In")})
	update, raw := v.nextFree()
	return v, update, raw
}

func keepInventor(h host, folder string) {
	table := wire.NewTable{Setup: wire.Setup{Game: "free"}, Seats: []wire.Sitter{{Name: "Inventor"}}}
	k := &keptInventor{Table: decoded[wire.Created](h, h.want(201, "In", "POST /tables", table)).ID}
	v, update, _ := k.sitDown(h)
	stock := update.View.Piles[0].ID
	for _, action := range []wire.FreeAction{
		{Do: "shuffle", Pile: stock},
		{Do: "deal", Pile: stock, Count: 5},
		{Do: "note", Rule: &wire.FreeRule{Text: "Solids are wild."}},
		{Do: "draw", Pile: stock, Count: 2},
	} {
		v.send(&wire.Act{ID: string(action.Do), Step: update.Step, FreeAction: action})
		update, _ = v.nextFree()
	}
	_, _, k.Seen = k.sitDown(h)
	h.want(200, "In", "PUT "+keptDraft, drafts.DraftSave{Text: "half an idea", Title: "Idea"})
	h.want(200, "In", "PUT "+keptDraft, drafts.DraftSave{Text: keptGame, Title: "High Card", Base: 1})
	k.Draft = decoded[any](h, h.want(200, "In", "GET "+keptDraft, nil))
	writeKept(h.T, filepath.Join(folder, "inventor.json"), k)
}

// check finds all as it was, and takes the draw back.
func (k *keptInventor) check(h host) {
	if now := h.want(200, "In", "GET "+keptDraft, nil); !stillHolds(decoded[any](h, now), k.Draft) {
		h.Errorf("the draft was %v, and is %s", k.Draft, now)
	}
	v, update, now := k.sitDown(h)
	kept := k.Seen.(map[string]any)
	// The log's wording is not promised.
	if !stillHolds(now, map[string]any{"step": kept["step"], "view": kept["view"], "note": kept["note"]}) {
		h.Errorf("the free table was %v, and is %v", kept, now)
	}
	v.send(&wire.Act{ID: "undo", Step: update.Step, FreeAction: wire.FreeAction{Do: "undo"}})
	if update, _ = v.nextFree(); len(update.View.Hand) != 5 {
		h.Errorf("after an undo, the hand is %v", update.View.Hand)
	}
}

package studio

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

func serveChoices(w http.ResponseWriter, _ *http.Request) error {
	cards := map[string][]string{}
	for _, t := range theme.All() {
		cards[t.Deck] = art.New(t).Cards()
	}
	return api.WriteJSON(w, http.StatusOK, map[string]any{"patterns": theme.Patterns(), "visions": theme.Visions(), "cards": cards})
}

// inTurn runs work when the gate for heavy jobs lets it. The work's error is the client's fault.
func inTurn[T any](ctx context.Context, gate *api.Gate, work func() (T, error)) (T, error) {
	leave, err := gate.Enter(ctx)
	if err != nil {
		return *new(T), err
	}
	defer leave()
	result, err := work()
	if err != nil {
		return result, api.BadRequest(err)
	}
	return result, nil
}

// order is a request to do something with a theme.
type order[Options any] struct {
	Theme   theme.Spec `json:"theme"`
	Options Options    `json:"options"`
}

// fulfil reads an order, compiles its theme, and does the work in its turn.
func fulfil[Options, Result any](w http.ResponseWriter, r *http.Request, l lane,
	work func(*theme.Theme, Options) (Result, error),
) (none Result, err error) {
	if err := l.limit.Allow(r); err != nil {
		return none, err
	}
	var o order[Options]
	if err := api.ReadJSON(w, r, theme.MaxFileSize, &o); err != nil {
		return none, err
	}
	gate := l.plain
	if o.Theme.HasPictures() {
		gate = l.heavy
	}
	return inTurn(r.Context(), gate, func() (Result, error) {
		t, err := theme.Compile(o.Theme, nil)
		if err != nil {
			return none, err
		}
		return work(t, o.Options)
	})
}

// read turns a theme file into JSON. The page then embeds any pictures that were opened with it.
func (s studio) read(w http.ResponseWriter, r *http.Request) error {
	if err := s.edits.limit.Allow(r); err != nil {
		return err
	}
	file, err := api.ReadBody(w, r, theme.MaxFileSize)
	if err != nil {
		return err
	}
	spec, err := inTurn(r.Context(), s.edits.heavy, func() (theme.Spec, error) {
		content, err := text.Decode(file)
		if err != nil {
			return theme.Spec{}, err
		}
		spec, err := theme.Decode(content)
		if err != nil {
			return spec, err
		}
		return spec, spec.CheckLines()
	})
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, spec)
}

type previewOptions struct {
	Printed bool `json:"printed"`
	LowInk  bool `json:"lowInk"`
}

type preview struct {
	summary
	Sprite   string          `json:"sprite"`
	Findings []theme.Finding `json:"findings"`
}

func (s studio) preview(w http.ResponseWriter, r *http.Request) error {
	answer, err := fulfil(w, r, s.edits, func(t *theme.Theme, o previewOptions) (preview, error) {
		// The id follows the drawing, so that a page can hold an old sprite and a new one at once.
		hash := sha256.New()
		if err := json.NewEncoder(hash).Encode([]any{t.Spec, o}); err != nil {
			return preview{}, err
		}
		t.ID = "own" + hex.EncodeToString(hash.Sum(nil)[:5])
		deck := art.Deck{Theme: t, Width: art.PokerWidth, Screen: !o.Printed, LowInk: o.Printed && o.LowInk}
		return preview{summarise(t), string(deck.Sprite(spritePrefix(t))), t.Check()}, nil
	})
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, answer)
}

// save completes a theme, and returns it both as JSON and as the text of its file.
func (s studio) save(w http.ResponseWriter, r *http.Request) error {
	answer, err := fulfil(w, r, s.edits, func(t *theme.Theme, _ struct{}) (map[string]any, error) {
		file, err := t.Spec.Encode()
		return map[string]any{"theme": t.Spec, "file": file}, err
	})
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, answer)
}

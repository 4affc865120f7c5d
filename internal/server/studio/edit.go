package studio

import (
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

// read turns a theme file into JSON. The page then embeds any pictures that were opened with it.
func (s studio) read(w http.ResponseWriter, r *http.Request) error {
	job, file, err := s.receive(w, r, s.edits, theme.MaxFileSize, 0)
	if err != nil {
		return err
	}
	defer job.Leave()
	content, err := text.Decode(file)
	if err != nil {
		return api.BadRequest(err)
	}
	spec, err := theme.Decode(content)
	if err == nil {
		err = spec.CheckLines()
	}
	if err != nil {
		return api.BadRequest(err)
	}
	return job.WriteJSON(w, http.StatusOK, spec)
}

// shape turns an SVG file into the path of its silhouette.
func (s studio) shape(w http.ResponseWriter, r *http.Request) error {
	job, file, err := s.receive(w, r, s.edits, theme.MaxSVGSize, 0)
	if err != nil {
		return err
	}
	defer job.Leave()
	content, err := text.Decode(file)
	if err != nil {
		return api.BadRequest(err)
	}
	path, err := theme.Trace(content)
	if err != nil {
		return api.BadRequest(err)
	}
	return job.WriteJSON(w, http.StatusOK, map[string]string{"path": path})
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

func servePreview(w http.ResponseWriter, _ *http.Request, job *api.Job, t *theme.Theme, o previewOptions) error {
	// The id follows the drawing, so that a page can hold an old sprite and a new one at once.
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode([]any{t.Spec, o}); err != nil {
		return err
	}
	t.ID = "own" + hex.EncodeToString(hash.Sum(nil)[:5])
	deck := art.Deck{Theme: t, Width: art.PokerWidth, Screen: !o.Printed, LowInk: o.Printed && o.LowInk}
	return job.WriteJSON(w, http.StatusOK, preview{summarise(t), string(deck.Sprite(spritePrefix(t))), t.Check()})
}

// save completes a theme, and returns it both as JSON and as the text of its file.
func save(w http.ResponseWriter, _ *http.Request, job *api.Job, t *theme.Theme, _ struct{}) error {
	file, err := t.Spec.Encode()
	if err != nil {
		return api.BadRequest(err)
	}
	return job.WriteJSON(w, http.StatusOK, map[string]any{"theme": t.Spec, "file": file})
}

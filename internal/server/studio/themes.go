package studio

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"sync"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/languages"
)

// summary is what a table needs to know of a theme.
type summary struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Deck string `json:"deck"`
	// Version changes whenever the sprite does.
	Version string   `json:"version,omitempty"`
	Colours []swatch `json:"colours"`
}

// swatch is a Harmony or a suit.
type swatch struct {
	Key    string `json:"key"`
	Name   string `json:"name"`
	Colour string `json:"colour"`
	Ink    string `json:"ink"`
}

func summarise(t *theme.Theme) summary {
	s := summary{ID: t.ID, Name: t.Name, Deck: t.Deck}
	if t.Deck == theme.NoGame {
		for h, look := range t.Harmonies {
			key := strings.ToLower(nogame.Harmony(h).String())
			s.Colours = append(s.Colours, swatch{key, look.Name, look.Tone.String(), t.On(look.Tone).String()})
		}
		return s
	}
	for _, suit := range t.Suits {
		if suit.Name != "" {
			s.Colours = append(s.Colours, swatch{strings.ToLower(suit.Name), suit.Name, suit.Colour.String(), t.On(suit.Colour).String()})
		}
	}
	return s
}

// spritePrefix starts the id of each card in a sprite. The client builds the same ids.
func spritePrefix(t *theme.Theme) string { return "art-" + t.ID + "-" }

type sprite struct {
	svg     []byte
	version string
}

// sprites holds every built-in theme's cards as a screen shows them.
var sprites = sync.OnceValue(func() map[string]sprite {
	drawn := map[string]sprite{}
	for _, t := range append(theme.All(), theme.Standards()...) {
		deck := art.New(t)
		deck.Screen = true
		svg := deck.Sprite(spritePrefix(t))
		sum := sha256.Sum256(svg)
		drawn[t.ID] = sprite{svg, hex.EncodeToString(sum[:6])}
	}
	return drawn
})

// listThemes lists the themes that the Studio can start from, or else those of the standard deck.
func listThemes(w http.ResponseWriter, r *http.Request) error {
	themes := theme.All()
	if r.URL.Query().Get("deck") == theme.Standard {
		themes = theme.Standards()
	}
	var list []summary
	language := api.Language(w, r)
	for _, t := range themes {
		s := summarise(t)
		if s.Name = languages.Prose(language, s.Name); t.Deck == theme.NoGame {
			for i := range s.Colours {
				s.Colours[i].Name = languages.Prose(language, s.Colours[i].Name)
			}
		}
		s.Version = sprites()[t.ID].version
		list = append(list, s)
	}
	return api.WriteJSON(w, http.StatusOK, list)
}

func named(r *http.Request) (*theme.Theme, error) {
	t, err := theme.Named(r.PathValue("theme"))
	if err != nil {
		return nil, api.Errorf(http.StatusNotFound, "%v", err)
	}
	return t, nil
}

// serveSprite sends a whole deck at once, so that no request tells which cards a player holds.
func serveSprite(w http.ResponseWriter, r *http.Request) error {
	t, err := theme.NamedStandard(r.PathValue("theme"))
	if err != nil {
		t, err = named(r)
	}
	if err != nil {
		return err
	}
	s := sprites()[t.ID]
	if r.URL.Query().Get("v") == s.version {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	_, _ = w.Write(s.svg) // a client that has gone needs no answer
	return nil
}

func serveSpec(w http.ResponseWriter, r *http.Request) error {
	t, err := named(r)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, t.Spec)
}

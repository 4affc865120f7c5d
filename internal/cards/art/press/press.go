// Package press turns a deck into things to keep: a PDF to print, and files for shops and simulators.
package press

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/text"
)

const mm = art.PerInch / 25.4

var cardWidths = map[string]float64{"poker": art.PokerWidth, "bridge": art.BridgeWidth}

// Stock is how the cards themselves are made.
type Stock struct {
	// Size is poker, the default, or bridge.
	Size   string `json:"size"`
	LowInk bool   `json:"lowInk"`
}

func (s Stock) deck(t *theme.Theme) (art.Deck, error) {
	width, err := choose("card size", cmp.Or(s.Size, "poker"), cardWidths)
	return art.Deck{Theme: t, Width: width, LowInk: s.LowInk}, err
}

// choose looks a name up in any letter case.
func choose[T any](what, name string, choices map[string]T) (T, error) {
	key := strings.ToLower(name)
	choice, known := choices[key]
	if !known {
		return choice, fmt.Errorf("unknown %s %.40q; %s", what, name, text.Suggest(key, slices.Sorted(maps.Keys(choices))))
	}
	return choice, nil
}

package lab

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/text"
)

//go:embed studies/*.toml
var studies embed.FS

// ShippedNames lists the studies that are in the binary.
func ShippedNames() []string {
	return []string{
		"nockwood-crowd", "nockwood-shuffle", "nockwood-sigil", "force-majeure-crowd",
		"musketeers-take", "nomino-dead-zones", "focus-blind", "rulings",
	}
}

// Shipped returns one of those studies, or suggests one.
func Shipped(name string) (*Study, error) {
	if !slices.Contains(ShippedNames(), strings.ToLower(name)) {
		return nil, fmt.Errorf("no study is called %.60q: %s", name, text.Suggest(name, ShippedNames()))
	}
	source, err := studies.ReadFile("studies/" + strings.ToLower(name) + ".toml")
	if err != nil {
		return nil, err
	}
	return Parse(string(source), library.Standard)
}

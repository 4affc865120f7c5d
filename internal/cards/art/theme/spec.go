package theme

import (
	"slices"

	"github.com/pelletier/go-toml/v2"
)

// Spec is a theme as its file has it: nothing in it has been checked yet.
type Spec struct {
	Name  string              `toml:"name" json:"name"`
	Deck  string              `toml:"deck" json:"deck"`
	Paper string              `toml:"paper,omitempty" json:"paper"`
	Ink   string              `toml:"ink,omitempty" json:"ink"`
	Low   *LookSpec           `toml:"low,omitempty" json:"low,omitempty"`
	Mid   *LookSpec           `toml:"mid,omitempty" json:"mid,omitempty"`
	High  *LookSpec           `toml:"high,omitempty" json:"high,omitempty"`
	Notes map[string]NoteSpec `toml:"notes,omitempty" json:"notes,omitempty"`
	Suits map[string]SuitSpec `toml:"suits,omitempty" json:"suits,omitempty"`
	Back  *LookSpec           `toml:"back,omitempty" json:"back,omitempty"`

	// lines holds where each key stands, such as "back.colour", if the spec came from a file.
	lines map[string]int
}

// LookSpec is the table of one Harmony, or of the back.
type LookSpec struct {
	Name          string `toml:"name,omitempty" json:"name,omitempty"`
	Colour        string `toml:"colour" json:"colour"`
	Pattern       string `toml:"pattern,omitempty" json:"pattern,omitempty"`
	PatternColour string `toml:"pattern_colour,omitempty" json:"pattern_colour,omitempty"`
	Image         string `toml:"image,omitempty" json:"image,omitempty"`
}

// NoteSpec is the table of one Note.
type NoteSpec struct {
	Name string `toml:"name,omitempty" json:"name"`
	Path string `toml:"path,omitempty" json:"path"`
}

// SuitSpec is the table of one Nockwood suit.
type SuitSpec struct {
	Colour string `toml:"colour,omitempty" json:"colour"`
	Path   string `toml:"path,omitempty" json:"path"`
}

// HasPictures reports whether compiling the spec means decoding a picture or tracing a drawing.
func (s Spec) HasPictures() bool {
	for _, note := range s.Notes {
		if isMarkup(note.Path) {
			return true
		}
	}
	for _, suit := range s.Suits {
		if isMarkup(suit.Path) {
			return true
		}
	}
	return slices.ContainsFunc([]*LookSpec{s.Low, s.Mid, s.High, s.Back}, func(l *LookSpec) bool { return l != nil && l.Image != "" })
}

// Encode writes the spec as a theme file.
func (s Spec) Encode() (string, error) {
	file, err := toml.Marshal(s)
	return string(file), err
}

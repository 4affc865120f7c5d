package theme

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/baize-cards/baize/internal/text"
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

var (
	knownKeys = strings.Fields("name deck paper ink low mid high notes suits back colour pattern pattern_colour image path")
	// americanKey finds keys spelt "color", as CSS has taught everyone.
	americanKey = regexp.MustCompile(`(?im)((?:^|[{,.])[ \t]*(?:pattern_)?colo)(r[ \t]*=)`)
)

// Limits on a theme's structure. The TOML reader's time grows faster than the number of keys.
const (
	maxKeys     = 500
	maxBrackets = 200
	maxDots     = 20_000 // enough for the decimals of the longest paths
)

// Decode reads the text of a theme file.
func Decode(file string) (Spec, error) {
	var spec Spec
	if err := checkStructure(file); err != nil {
		return spec, err
	}
	file = americanKey.ReplaceAllString(strings.ReplaceAll(file, "\u00a0", " "), "${1}u${2}")
	err := toml.NewDecoder(strings.NewReader(file)).DisallowUnknownFields().Decode(&spec)
	if unknown, is := errors.AsType[*toml.StrictMissingError](err); is {
		return spec, unknownKey(&unknown.Errors[0])
	}
	if syntax, is := errors.AsType[*toml.DecodeError](err); is {
		return spec, syntaxError(syntax, file)
	}
	return spec, err
}

func checkStructure(file string) error {
	if strings.Count(file, "=") > maxKeys || strings.Count(file, "[")+strings.Count(file, "{") > maxBrackets ||
		strings.Count(file, ".") > maxDots {
		return fmt.Errorf("a theme has at most %d keys, %d tables and %d dots", maxKeys, maxBrackets, maxDots)
	}
	return nil
}

func unknownKey(e *toml.DecodeError) error {
	line, _ := e.Position()
	key := e.Key()
	last := key[len(key)-1]
	if meant, near := text.Nearest(last, knownKeys); near && meant != last {
		return fmt.Errorf("line %d: unknown key %.40q; did you mean %q?", line, last, meant)
	}
	return fmt.Errorf("line %d: a theme has no key %.60q", line, strings.Join(key, "."))
}

func syntaxError(e *toml.DecodeError, file string) error {
	line, _ := e.Position()
	cause := strings.TrimPrefix(e.Error(), "toml: ")
	_, value, isPair := strings.Cut(strings.Split(file+"\n", "\n")[line-1], "=")
	value = strings.TrimSpace(value)
	if isPair && !strings.HasPrefix(value, `"`) && !strings.HasPrefix(value, "'") {
		cause = `a value goes between straight quotes, as in colour = "#0f5a4a"`
	}
	return fmt.Errorf("line %d: %s", line, cause)
}

// HasPictures reports whether compiling the spec means decoding a picture.
func (s Spec) HasPictures() bool {
	return slices.ContainsFunc([]*LookSpec{s.Low, s.Mid, s.High, s.Back}, func(l *LookSpec) bool { return l != nil && l.Image != "" })
}

// Encode writes the spec as a theme file.
func (s Spec) Encode() (string, error) {
	file, err := toml.Marshal(s)
	return string(file), err
}

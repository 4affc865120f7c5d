package game

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// An Option is a rule that a table may choose. Flags, forms, validation and
// the docs are all made from this declaration. Its value is one of its Choices,
// a number from Min to Max, or text that Parse accepts.
type Option struct {
	Name string `json:"name"`
	// Label is the name for a form, and Help one line on what the option does.
	Label   string   `json:"label"`
	Help    string   `json:"help"`
	Default string   `json:"default"`
	Choices []Choice `json:"choices,omitempty"`
	// Max is 0 unless the option takes numbers.
	Min int `json:"min,omitempty"`
	Max int `json:"max,omitempty"`
	// Format describes the text that Parse accepts and returns in its one written form.
	Format string                             `json:"format,omitempty"`
	Parse  func(value string) (string, error) `json:"-"`
	// Ruling marks an option that is ours, not the designers'.
	Ruling bool `json:"ruling,omitempty"`
	// Prominent options are offered whenever a table is set up; the rest on request.
	Prominent bool `json:"prominent,omitempty"`
}

// A Choice is one named value of an Option.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// TurnLimit is the option that every game has against going round in circles.
var TurnLimit = Option{
	Name: "turn-limit", Label: "Turn limit", Default: "1000", Min: 1, Max: 10000, Ruling: true,
	Help: "Stop the game, with no winner, after this many turns.",
}

// Values describes what the option takes: "auto or 3 to 12".
func (o Option) Values() string { return say.English(o.values()) }

func (o Option) values() say.List {
	values := say.Or(o.words()...)
	if o.Max > 0 {
		// Translators: the numbers that an option takes.
		values.Items = append(values.Items, say.New("option.range", "{least} to {most}", o.Min, o.Max))
	}
	if o.Format != "" {
		values.Items = append(values.Items, say.Term(o.Format))
	}
	return values
}

func (o Option) words() []string {
	words := make([]string, len(o.Choices))
	for i, c := range o.Choices {
		words[i] = c.Value
	}
	return words
}

// Check returns a typed value in its one written form, or says what is wrong.
func (o Option) Check(value string) (string, error) {
	value = strings.ToLower(strings.TrimFunc(value, isBlank))
	if slices.Contains(o.words(), value) {
		return value, nil
	}
	if n, err := strconv.Atoi(value); err == nil && o.Max > 0 && n >= o.Min && n <= o.Max {
		return strconv.Itoa(n), nil
	}
	if o.Parse != nil {
		value, err := o.Parse(value)
		if err != nil {
			return "", say.Wrap(say.Error("option.faulty", "{option}: {error}", o.Name, err), err)
		}
		return value, nil
	}
	if near, ok := text.Nearest(value, o.words()); ok && len(value) > 1 {
		return "", say.Error("option.near", "{option} cannot be {value}: did you mean {near}?", o.Name, say.Quoted(value, 20), say.Quoted(near, say.Whole))
	}
	return "", say.Error("option.value", "{option} cannot be {value}: it takes {values}", o.Name, say.Quoted(value, 20), o.values())
}

// Option returns the option of that name, in any letter case, or suggests one.
func (g *Game) Option(name string) (Option, error) {
	names := make([]string, len(g.Options))
	for i, o := range g.Options {
		if strings.EqualFold(o.Name, name) {
			return o, nil
		}
		names[i] = o.Name
	}
	return Option{}, say.Error("option.unknown", "{game} has no option {option}: {advice}", say.Term(g.Title), say.Quoted(name, 30), say.Suggest(name, names))
}

// Options holds values by the names of their options.
type Options map[string]string

// Int returns a numeric option's value, or 0 if it holds a word.
func (o Options) Int(name string) int {
	n, _ := strconv.Atoi(o[name])
	return n
}

var spacedEquals = regexp.MustCompile(`[\s\p{Zs}]*=[\s\p{Zs}]*`)

// ParseOptions reads "name=value name=value". A value may be a list with commas.
func ParseOptions(line string) (Options, error) {
	options := Options{}
	var name string
	var values []string
	for _, word := range words(spacedEquals.ReplaceAllString(line, "=")) {
		key, value, isPair := strings.Cut(strings.ToLower(word), "=")
		if !isPair {
			if name == "" {
				return nil, say.Error("option.no-value", "{word} has no value: write options as name=value", say.Quoted(word, 30))
			}
			values = append(values, key)
			continue
		}
		if name != "" {
			options[name] = strings.Join(values, ",")
		}
		if _, twice := options[key]; twice {
			return nil, say.Error("option.twice", "the option {option} is given twice", say.Quoted(key, 30))
		}
		if key == "" {
			return nil, say.Error("option.no-name", "{word} has no name: write options as name=value", say.Quoted(word, 30))
		}
		name, values = key, []string{value}
	}
	if name != "" {
		options[name] = strings.Join(values, ",")
	}
	return options, nil
}

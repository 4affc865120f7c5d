// Package settings reads the TOML files that people write by hand: studies and themes.
// Every mistake is told with its line, its cause and its remedy.
package settings

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/text"
)

// Kind tells a single value from a list and a table.
type Kind int

// The kinds.
const (
	Single Kind = iota
	List
	Table
)

// A Value is a setting, an item of a list, or a table of settings.
type Value struct {
	Key  string
	Line int
	Kind Kind
	// Text is a Single value, so that 2, 0x2 and "2" mean the same, as do true and "on".
	// It is safe to print.
	Text string
	// Quoted tells text from a number, a date, true and false.
	Quoted   bool
	Children []*Value

	lenient bool
}

// An Error is a mistake on one line of a file.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// Errorf returns an error on the value's line.
func (v *Value) Errorf(format string, args ...any) error {
	return &Error{v.Line, fmt.Errorf(format, args...)}
}

// Blame puts the value's line on an error, if there is one.
func (v *Value) Blame(err error) error {
	if err == nil {
		return nil
	}
	return &Error{v.Line, err}
}

// Twice is the refusal of a setting that was given before, on an earlier or the same line.
func (v *Value) Twice(before *Value) error {
	first, second := min(v.Line, before.Line), max(v.Line, before.Line)
	if first == second {
		return v.Errorf("%.30s is given twice on this line: keep one", v.Name())
	}
	return &Error{second, fmt.Errorf("%.30s is given twice, here and already on line %d: keep one", v.Name(), first)}
}

// Fold spells a key as it is compared: in lower case, with hyphens for underscores.
func Fold(key string) string { return strings.ReplaceAll(strings.ToLower(key), "_", "-") }

// Name is the value's key, folded.
func (v *Value) Name() string { return Fold(v.Key) }

// Get returns a table's value for a key, or nil.
func (v *Value) Get(name string) *Value {
	name = Fold(name)
	for _, child := range v.Children {
		if child.Name() == name {
			return child
		}
	}
	return nil
}

// Only checks that a table has none but the known keys.
func (v *Value) Only(known ...string) error {
	for _, child := range v.Children {
		if !slices.ContainsFunc(known, func(key string) bool { return Fold(key) == child.Name() }) {
			return child.Errorf("%.30q does not belong here: %s", child.Key, text.Suggest(child.Name(), known))
		}
	}
	return nil
}

// Items returns a list's values; any other value is a list of one.
func (v *Value) Items() []*Value {
	if v.Kind == List {
		return v.Children
	}
	return []*Value{v}
}

// Word returns a Single value, and refuses a list or a table.
func (v *Value) Word() (string, error) {
	if v.Kind != Single {
		return "", v.Errorf(`%.30s takes one value, in quotation marks: %.30[1]s = "like this"`, v.Key)
	}
	return v.Text, nil
}

// CheckFileName refuses a file's name in which a backslash was read as a tab or a line end.
func (v *Value) CheckFileName() error {
	if strings.ContainsAny(v.Text, "\t\n") {
		return v.Errorf("%s", backslashAdvice)
	}
	return nil
}

// ReadText sets into, on one line, if the table has the key.
func (v *Value) ReadText(name string, longest int, into *string) error {
	value := v.Get(name)
	if value == nil {
		return nil
	}
	if value.Kind != Single || len([]rune(value.Text)) > longest {
		return value.Errorf("%s must be text in quotation marks, of at most %d characters", name, longest)
	}
	*into = strings.Join(strings.Fields(value.Text), " ")
	return nil
}

// ReadInt sets into, if the table has the key.
func (v *Value) ReadInt(name string, least, most int, into *int) (err error) {
	if value := v.Get(name); value != nil {
		*into, err = value.Int(least, most)
	}
	return err
}

// thousands is how much of the world writes 10000, and how TOML writes 10.
var thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}\.\d{3}$`)

// Int returns a whole number within bounds.
func (v *Value) Int(least, most int) (int, error) {
	if thousands.MatchString(v.Text) && !v.lenient {
		return 0, v.Errorf("in %s = %s, the point could mark thousands or a fraction: write a whole number with no point, such as %s",
			v.Name(), v.Text, strings.ReplaceAll(v.Text, ".", ""))
	}
	f, err := strconv.ParseFloat(v.Text, 64)
	if err != nil || f < float64(least) || f > float64(most) || f != float64(int(f)) {
		return 0, v.Errorf("%s must be a whole number from %d to %d", v.Name(), least, most)
	}
	return int(f), nil
}

package theme

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/settings"
)

var (
	format = settings.Format{Noun: "theme", Spellings: map[string]string{"color": "colour", "pattern-color": "pattern_colour"}}
	// topKeys stand above every section.
	topKeys = []string{"name", "deck", "paper", "ink"}
)

// Decode reads the text of a theme file.
func Decode(file string) (Spec, error) {
	root, err := format.Parse(file)
	if err != nil {
		return Spec{}, err
	}
	var d decoder
	spec := Spec{lines: map[string]int{}}
	d.lines = spec.lines
	d.table(root, "", fields{"name": &spec.Name, "deck": &spec.Deck, "paper": &spec.Paper, "ink": &spec.Ink},
		"low", "mid", "high", "notes", "suits", "back")
	spec.Low, spec.Mid, spec.High, spec.Back = d.look(root, "low"), d.look(root, "mid"), d.look(root, "high"), d.look(root, "back")
	spec.Notes = group(&d, root, "notes", noteKeys, func(n *NoteSpec) fields { return fields{"name": &n.Name, "path": &n.Path} })
	spec.Suits = group(&d, root, "suits", suitKeys, func(s *SuitSpec) fields { return fields{"colour": &s.Colour, "path": &s.Path} })
	return spec, d.err
}

// fields says where each of a table's settings goes.
type fields map[string]*string

// decoder keeps the first fault that it meets.
type decoder struct {
	lines map[string]int
	err   error
}

func (d *decoder) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

// table reads the settings of a table, which may also hold the named sections.
func (d *decoder) table(table *settings.Value, prefix string, into fields, sections ...string) {
	keys := slices.Sorted(maps.Keys(into))
	for _, v := range table.Children {
		if slices.Contains(topKeys, v.Name()) && into[v.Name()] == nil {
			d.fail(v.Errorf("%s is for the whole theme: move it to the top of the file, above every section", v.Name()))
		}
	}
	d.fail(table.Only(slices.Concat(keys, sections)...))
	for _, key := range keys {
		v := table.Get(key)
		if v == nil {
			continue
		}
		if !v.Quoted {
			d.fail(v.Errorf(`%s takes one value, in quotation marks: %[1]s = "like this"`, key))
		}
		if key == "image" && !isEmbedded(v.Text) || key == "path" && isSVGName(v.Text) {
			d.fail(v.CheckFileName())
		}
		*into[key], d.lines[prefix+key] = v.Text, v.Line
	}
}

// section returns the table of a dotted name within its parent, or nil. The example is a line that it might hold.
func (d *decoder) section(parent *settings.Value, name, example string) *settings.Value {
	v := parent.Get(name[strings.LastIndex(name, ".")+1:])
	switch {
	case v == nil:
	case v.Kind == settings.Table:
		d.lines[name] = v.Line
		return v
	case v.Kind == settings.List:
		d.fail(v.Errorf("%s is one section, headed [%[1]s]", name))
	default:
		d.fail(v.Errorf("%s is a section: write [%[1]s], and under it %s", name, example))
	}
	return nil
}

func (d *decoder) look(root *settings.Value, name string) *LookSpec {
	table := d.section(root, name, `colour = "teal"`)
	if table == nil {
		return nil
	}
	var l LookSpec
	d.table(table, name+".", fields{"name": &l.Name, "colour": &l.Colour, "pattern": &l.Pattern, "pattern_colour": &l.PatternColour, "image": &l.Image})
	return &l
}

// group reads the tables of the Notes or the suits.
func group[T any](d *decoder, root *settings.Value, name string, keys []string, fieldsOf func(*T) fields) map[string]T {
	const example = `path = "moon.svg"`
	tables := d.section(root, name, keys[0]+"."+example)
	if tables == nil {
		return nil
	}
	d.fail(tables.Only(keys...))
	found := map[string]T{}
	for _, key := range keys {
		if table := d.section(tables, name+"."+key, example); table != nil {
			var spec T
			d.table(table, name+"."+key+".", fieldsOf(&spec))
			found[key] = spec
		}
	}
	return found
}

// blame names the key of a fault, and its line or else that of its table.
func blame(lines map[string]int, key string, err error) error {
	err = fmt.Errorf("%s: %w", key, err)
	for at := key; at != ""; at = at[:max(strings.LastIndex(at, "."), 0)] {
		if line := lines[at]; line > 0 {
			return &settings.Error{Line: line, Err: err}
		}
	}
	return err
}

// CheckLines returns the first fault that stands on a line of the spec's file, for a caller
// who compiles it only when its lines are forgotten. It looks at no picture and no other file.
func (s Spec) CheckLines() error {
	_, err := compile(s, compiler{withoutFiles: true})
	if _, placed := errors.AsType[*settings.Error](err); placed {
		return err
	}
	return nil
}

package messages

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/say/icu"
	"github.com/baize-cards/baize/internal/say/po"
	"github.com/baize-cards/baize/languages"
)

// Check returns all that is wrong with the file of a language, such as "es.po".
func Check(name string, template, file *po.File) (faults []error) {
	fault := func(line int, err error) {
		faults = append(faults, fmt.Errorf("%s, line %d: %w", name, max(line, 1), err))
	}
	tag, err := language.Parse(strings.TrimSuffix(name, ".po"))
	if err != nil {
		return []error{fmt.Errorf("%s: name the file by its language's tag, as in es.po or pt-BR.po", name)}
	}
	for _, field := range []string{languages.NameField, languages.TranslatorField} {
		if file.Field(field) == "" {
			fault(file.Header.Line, fmt.Errorf("the header's %s is empty", field))
		}
	}
	entries := map[string]po.Entry{}
	for _, e := range file.Entries {
		if !e.Obsolete {
			entries[e.Name()] = e
		}
	}
	forms := map[string][]string{icu.Plural: formsOf(plural.Cardinal, tag), icu.Ordinal: formsOf(plural.Ordinal, tag)}
	for _, wanted := range template.Entries {
		e, found := entries[wanted.Name()]
		delete(entries, wanted.Name())
		switch {
		case !found:
			faults = append(faults, fmt.Errorf("%s lacks %.60q: run go generate ./languages", name, wanted.ID))
		case strings.TrimSpace(e.Text) == "":
			fault(e.Line, fmt.Errorf("%.60q is not translated", e.ID))
		case !e.Ready():
			fault(e.Line, fmt.Errorf("%.60q is marked fuzzy: check it against the English, and remove the mark", e.ID))
		default:
			if err := compare(e.ID, e.Text, forms); err != nil {
				fault(e.Line, err)
			}
		}
	}
	for _, e := range file.Entries {
		if _, left := entries[e.Name()]; left && !e.Obsolete {
			fault(e.Line, fmt.Errorf("%.60q is not in the template: run go generate ./languages", e.ID))
		}
	}
	return faults
}

// formsOf lists the plural forms that whole numbers take in a language.
func formsOf(rules *plural.Rules, tag language.Tag) (forms []string) {
	// The rules of every language repeat within this many.
	for n := range 200 {
		forms = union(forms, []string{say.PluralForms[rules.MatchPlural(tag, n, 0, 0, 0, 0)]})
	}
	return forms
}

// A shape is what a message does with its arguments.
type shape struct {
	// named has every argument, shown those that appear, and marks the tags and cards.
	named, shown, marks []string
	// formats has "{when, date, short}" for each argument that is shown in a format other than a plain number's.
	formats []string
	// selects has the cases of each argument's selects.
	selects map[string][]string
	choices []*icu.Part
}

func shapeOf(source string) (shape, error) {
	m, err := icu.Parse(source)
	s := shape{selects: map[string][]string{}, marks: union(nil, languages.Marks.FindAllString(source, -1))}
	for p := range m.All() {
		// Only English has the past tense of an author's verb; other languages show the verb.
		name := strings.TrimSuffix(p.Arg, "_past")
		s.named = union(s.named, []string{p.Arg})
		switch {
		case p.Cases != nil:
			s.choices = append(s.choices, p)
		case p.Type != icu.Words:
			s.shown = union(s.shown, []string{name})
			if p.Text != "" || !slices.Contains([]string{"", icu.Number, icu.Count}, p.Type) {
				s.formats = append(s.formats, icu.Message{*p}.String())
			}
		}
		if p.Type == icu.Select {
			s.selects[p.Arg] = union(s.selects[p.Arg], keysOf(p))
		}
	}
	return s, err
}

func keysOf(p *icu.Part) (keys []string) {
	for _, c := range p.Cases {
		keys = append(keys, c.Key)
	}
	return keys
}

// compare says how a translation fails to fit its English, given the plural forms of its language.
func compare(english, translation string, forms map[string][]string) error {
	want, err := shapeOf(english)
	if err != nil {
		return fmt.Errorf("the English does not parse: %w", err)
	}
	got, err := shapeOf(translation)
	if err != nil {
		return fmt.Errorf("the translation does not parse: %w", err)
	}
	for _, check := range []struct {
		format   string
		all, but []string
	}{
		{"there is no argument {%s}", got.named, want.named},
		{"the argument {%s} is missing", want.shown, got.shown},
		{"the argument {%s} is for choosing words, not for showing", got.shown, slices.Concat(want.shown, lacking(want.named, slices.Collect(maps.Keys(want.selects))))},
		{"%s is not in the English", slices.Concat(got.marks, got.formats), slices.Concat(want.marks, want.formats)},
		{"%s is missing", slices.Concat(want.marks, want.formats), slices.Concat(got.marks, got.formats)},
		{"the select on {%s} is missing", slices.Sorted(maps.Keys(want.selects)), slices.Collect(maps.Keys(got.selects))},
	} {
		if wrong := lacking(check.all, check.but); wrong != nil {
			return fmt.Errorf(check.format, wrong[0])
		}
	}
	return errors.Join(checkTags(translation), checkChoices(want, got, forms))
}

func checkChoices(want, got shape, forms map[string][]string) error {
	for _, p := range got.choices {
		cases, selected := want.selects[p.Arg]
		if (p.Type == icu.Select) != selected {
			return fmt.Errorf("{%s} cannot have a %s", p.Arg, p.Type)
		}
		if missing := lacking(forms[p.Type], keysOf(p)); missing != nil {
			return fmt.Errorf("the %s of {%s} lacks this language's form %q", p.Type, p.Arg, missing[0])
		}
		if missing := lacking(cases, got.selects[p.Arg]); missing != nil {
			return fmt.Errorf("the select on {%s} lacks the case %q", p.Arg, missing[0])
		}
		if strings.HasSuffix(p.Arg, say.Is) {
			cases = slices.Concat(cases, []string{"youAll", "several"})
		}
		if extra := lacking(keysOf(p), cases); selected && extra != nil {
			return fmt.Errorf("{%s} is never %q", p.Arg, extra[0])
		}
	}
	return nil
}

// checkTags holds each tag to closing in order, and in the case in which it opened.
func checkTags(source string) error {
	m, _ := icu.Parse(source) // compare has parsed it.
	bodies := []icu.Message{m}
	for p := range m.All() {
		for _, c := range p.Cases {
			bodies = append(bodies, c.Message)
		}
	}
	for _, body := range bodies {
		var open []string
		for _, p := range body {
			for _, mark := range languages.Marks.FindAllString(p.Text, -1) {
				switch name, closes := strings.CutPrefix(mark, "</"); {
				case closes && (len(open) == 0 || open[len(open)-1] != "<"+name):
					return fmt.Errorf("%s closes nothing", mark)
				case closes:
					open = open[:len(open)-1]
				case mark[0] == '<' && !strings.HasSuffix(mark, "/>"):
					open = append(open, mark)
				}
			}
		}
		if len(open) > 0 {
			return fmt.Errorf("%s is never closed", open[0])
		}
	}
	return nil
}

// lacking returns those of all that are not in some.
func lacking(all, some []string) (rest []string) {
	for _, s := range all {
		if !slices.Contains(some, s) {
			rest = append(rest, s)
		}
	}
	return rest
}

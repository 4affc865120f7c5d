package silhouette

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"

	"github.com/baize-cards/baize/internal/text"
)

// A rule is a selector with the declarations of its block.
type rule struct {
	selector     []step
	weight       int
	declarations []declaration
}

type declaration struct {
	name, value string
	important   bool
}

// A step of a selector is its tag, "#id" and ".class" names. An empty one stands for ">".
type step []string

const (
	// maxSheets is the most bytes of a drawing's style sheets.
	maxSheets = 128 << 10
	// maxMatching bounds the comparisons of selectors with elements, and the declarations applied.
	maxMatching = 2_000_000
)

// cascade gives every element its props.
func (d *document) cascade() error {
	var rules []rule
	size := 0
	for _, e := range d.all {
		if e.name == "style" {
			if size += len(e.text); size > maxSheets {
				return e.errorf("the style sheet is over %s; save the drawing with presentation attributes and no fonts", text.Size(maxSheets))
			}
			more, err := parseSheet(e, string(e.text), false)
			if err != nil {
				return err
			}
			rules = append(rules, more...)
		}
	}
	slices.SortStableFunc(rules, func(a, b rule) int { return cmp.Compare(a.weight, b.weight) })
	m := matcher{work: maxMatching}
	for _, e := range d.all {
		var declarations []declaration
		for _, r := range rules {
			if m.matches(r.selector, e) {
				declarations, m.work = append(declarations, r.declarations...), m.work-10*len(r.declarations)
			}
			if m.work < 0 {
				return e.errorf("the style sheet is too intricate; save the drawing with presentation attributes")
			}
		}
		own, err := parseSheet(e, e.attrs["style"], true)
		if err != nil {
			return err
		}
		declarations = append(declarations, own[0].declarations...)
		e.props = maps.Clone(e.attrs)
		for _, important := range []bool{false, true} {
			for _, d := range declarations {
				if d.important == important {
					e.props[d.name] = d.value
				}
			}
		}
	}
	return nil
}

var (
	important = regexp.MustCompile(`(?i)\s*!\s*important$`)
	// otherMedia are the conditions that a plain look at a drawing does not meet.
	otherMedia = regexp.MustCompile(`^(print|(screen and ?)?\((prefers-color-scheme: ?dark|forced-colors: ?active|prefers-reduced-motion.*)\))$`)
)

// parseSheet reads a style sheet, or as one rule a style attribute.
func parseSheet(at *element, source string, inline bool) ([]rule, error) {
	var rules []rule
	var block []declaration
	var selectors []string
	p := css.NewParser(parse.NewInputString(source), inline)
	for skipping := 0; ; {
		kind, _, data := p.Next()
		name, value := strings.ToLower(string(data)), joined(p.Values())
		switch {
		case kind == css.ErrorGrammar && !p.HasParseError():
			if inline {
				return []rule{{declarations: block}}, nil
			}
			return rules, nil
		case kind == css.BeginAtRuleGrammar, kind == css.AtRuleGrammar:
			harmless := skipping > 0 || name == "@font-face" || name == "@charset" || name == "@namespace" ||
				strings.HasSuffix(name, "keyframes") || name == "@media" && otherMedia.MatchString(value) ||
				name == "@import" && strings.Contains(value, "font")
			if !harmless {
				return nil, at.errorf("Baize cannot follow the style sheet's %.20s rule; remove it", name)
			}
			if kind == css.BeginAtRuleGrammar {
				skipping++
			}
		case kind == css.EndAtRuleGrammar:
			skipping--
		case skipping > 0:
		case kind == css.BeginRulesetGrammar && selectors != nil:
			return nil, at.errorf("Baize cannot follow a style rule within another; save the drawing with presentation attributes")
		case kind == css.BeginRulesetGrammar:
			selectors = strings.Split(value, ",")
		case kind == css.DeclarationGrammar, kind == css.CustomPropertyGrammar:
			block = append(block, declaration{name, important.ReplaceAllString(value, ""), important.MatchString(value)})
		case kind == css.EndRulesetGrammar:
			for _, selector := range selectors {
				r, ok := parseSelector(selector)
				if !ok {
					return nil, at.errorf("Baize cannot follow the selector %.40q; save the drawing with presentation attributes", selector)
				}
				r.declarations = block
				rules = append(rules, r)
			}
			selectors, block = nil, nil
		}
	}
}

func joined(tokens []css.Token) string {
	var s strings.Builder
	for _, token := range tokens {
		s.Write(token.Data)
	}
	return strings.TrimSpace(s.String())
}

var simpleSelector = regexp.MustCompile(`[.#]?[-\pL\pN_]+|\*|:(root|hover|focus|active)\b`)

func parseSelector(selector string) (r rule, ok bool) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(selector, ">", " > ")) {
		names := simpleSelector.FindAllString(word, -1)
		if word != ">" && strings.Join(names, "") != word {
			return r, false
		}
		for _, name := range names {
			switch name[0] {
			case '#':
				r.weight += 1 << 20
			case '.', ':':
				r.weight += 1 << 10
			case '*':
			default:
				r.weight++
			}
		}
		r.selector = append(r.selector, names)
	}
	return r, len(r.selector) > 0
}

type matcher struct{ work int }

func (m *matcher) matches(selector []step, e *element) bool {
	last := len(selector) - 1
	if m.work--; e == nil || last < 0 || m.work < 0 {
		return false
	}
	for _, name := range selector[last] {
		if m.work -= 1 + len(e.attrs["class"])/16; !e.is(name) {
			return false
		}
	}
	if last == 0 {
		return true
	}
	if len(selector[last-1]) == 0 {
		return m.matches(selector[:last-1], e.parent)
	}
	for e = e.parent; e != nil; e = e.parent {
		if m.matches(selector[:last], e) {
			return true
		}
	}
	return false
}

func (e *element) is(name string) bool {
	switch name[0] {
	case '#':
		return e.attrs["id"] == name[1:]
	case '.':
		for class := range strings.FieldsSeq(e.attrs["class"]) {
			if class == name[1:] {
				return true
			}
		}
		return false
	case ':':
		return name == ":root" && e.parent == nil
	}
	return name == "*" || strings.EqualFold(name, e.name)
}

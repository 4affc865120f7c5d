package settings

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/baize-cards/baize/internal/text"
)

// A Format is one kind of settings file.
type Format struct {
	// Noun names it in messages: "study".
	Noun string
	// Spellings turns other spellings of a key, folded, into the usual one.
	Spellings map[string]string
	// Lenient reads what is doubtful as TOML has it. It is for a file that was accepted
	// once, and is kept with what came of it.
	Lenient bool
}

// The TOML reader's memory follows a file's punctuation and lines, and its time the square of the keys.
const (
	maxPunctuation = 100_000
	maxLines       = 200_000
	maxValues      = 5000
)

// Parse reads a file that package text has decoded, and returns its top table.
// Keys are the same whatever their letter case, and none may be given twice.
func (f Format) Parse(source string) (*Value, error) {
	punctuation := 0
	for _, mark := range []string{",", ".", "=", "[", "{"} {
		punctuation += strings.Count(source, mark)
	}
	if punctuation > maxPunctuation {
		return nil, fmt.Errorf("a %s has at most %d commas, dots, brackets and equals signs", f.Noun, maxPunctuation)
	}
	if strings.Count(source, "\n") > maxLines {
		return nil, fmt.Errorf("a %s has at most %d lines", f.Noun, maxLines)
	}
	// Text that is copied from a web page has these for spaces.
	source = strings.ReplaceAll(source, "\u00a0", " ")
	data := []byte(source)
	b := builder{Format: f, source: source, line: 1, made: map[*Value]making{}, keys: map[place]*Value{}}
	root, err := b.build(data)
	if err != nil {
		return nil, err
	}
	// The parser knows where each value stands; the decoder holds the file to the rest of TOML's rules.
	if err := toml.Unmarshal(data, new(map[string]any)); err != nil {
		return nil, f.explain(source, err)
	}
	return root, nil
}

// making is how a value came to be, which decides what may be added to it.
type making int

const (
	implied  making = iota // by the heading of a table within it
	dotted                 // by a dotted key
	headed                 // by [its heading]
	repeated               // by [[its heading]]
	assigned               // by =
)

type place struct {
	table *Value
	key   string
}

type builder struct {
	Format
	source               string
	offset, line, values int
	made                 map[*Value]making
	keys                 map[place]*Value
}

// build stops without an error at a fault of syntax, which the decoder places better.
func (b *builder) build(data []byte) (root *Value, err error) {
	var parser unstable.Parser
	parser.Reset(data)
	root = &Value{Kind: Table, Line: 1}
	for current := root; err == nil && parser.NextExpression(); {
		switch e := parser.Expression(); e.Kind {
		case unstable.Table:
			current, err = b.define(root, e.Key(), headed)
		case unstable.ArrayTable:
			if current, err = b.define(root, e.Key(), repeated); err == nil {
				current.Kind = List
				current, err = b.add(current, current.Key)
			}
		default:
			err = b.assign(current, e)
		}
	}
	return root, err
}

// reach moves on to a place in the source.
func (b *builder) reach(r unstable.Range) {
	if to := int(r.Offset); to > b.offset {
		b.line += strings.Count(b.source[b.offset:to], "\n")
		b.offset = to
	}
}

func (b *builder) add(parent *Value, key string) (*Value, error) {
	v := &Value{Key: key, Line: b.line, Kind: Table, lenient: b.Lenient}
	if b.values++; b.values > maxValues && !b.Lenient {
		return nil, v.Errorf("a %s has at most %d settings and values", b.Noun, maxValues)
	}
	parent.Children = append(parent.Children, v)
	return v, nil
}

// define follows a dotted key, making tables on the way.
func (b *builder) define(v *Value, keys unstable.Iterator, how making) (_ *Value, err error) {
	for keys.Next() {
		if v.Kind == List {
			v = v.Children[len(v.Children)-1]
		}
		b.reach(keys.Node().Raw)
		key, step := b.spell(string(keys.Node().Data)), how
		switch {
		case keys.IsLast():
		case how == assigned:
			step = dotted
		default:
			step = implied
		}
		at := place{v, Fold(key)}
		if b.Lenient {
			at.key = key
		}
		child := b.keys[at]
		if child == nil {
			if child, err = b.add(v, key); err != nil {
				return nil, err
			}
			b.keys[at] = child
		} else if !b.made[child].allows(step) {
			return nil, (&Value{Key: key, Line: b.line}).Twice(child)
		}
		b.made[child], v = max(b.made[child], step), child
	}
	return v, nil
}

func (m making) allows(again making) bool {
	switch again {
	case implied, dotted:
		return m != assigned
	case headed:
		return m == implied
	}
	return m == repeated && again == repeated
}

func (b *builder) spell(key string) string {
	if usual, other := b.Spellings[Fold(key)]; other {
		return usual
	}
	return text.Plain(key)
}

func (b *builder) assign(table *Value, pair *unstable.Node) error {
	v, err := b.define(table, pair.Key(), assigned)
	if err != nil {
		return err
	}
	return b.fill(v, pair.Value())
}

func (b *builder) fill(v *Value, node *unstable.Node) (err error) {
	switch children := node.Children(); node.Kind {
	case unstable.Array:
		for v.Kind = List; err == nil && children.Next(); {
			b.reach(children.Node().Raw)
			var item *Value
			if item, err = b.add(v, v.Key); err == nil {
				err = b.fill(item, children.Node())
			}
		}
		return err
	case unstable.InlineTable:
		for err == nil && children.Next() {
			err = b.assign(v, children.Node())
		}
		return err
	}
	v.Kind, v.Quoted = Single, node.Kind == unstable.String
	v.Text, err = b.single(node)
	return v.Blame(err)
}

func (b *builder) single(node *unstable.Node) (string, error) {
	s := string(node.Data)
	switch node.Kind {
	case unstable.Bool:
		return map[string]string{"true": "on", "false": "off"}[s], nil
	case unstable.Integer:
		if n, err := strconv.ParseInt(s, 0, 64); err == nil {
			return strconv.FormatInt(n, 10), nil
		}
	case unstable.Float:
		s = strings.ReplaceAll(s, "_", "")
	}
	if i := strings.IndexFunc(s, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }); i >= 0 && !b.Lenient {
		if s[i] == '\b' {
			return "", errors.New(backslashAdvice)
		}
		return "", fmt.Errorf("the text holds the control character %U: remove it", []rune(s[i:])[0])
	}
	return strings.TrimSpace(text.Plain(s)), nil
}

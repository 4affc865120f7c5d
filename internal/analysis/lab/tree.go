package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/text"
)

// A node is a TOML value that remembers its key and line, for messages.
// Scalars are kept as text, so that 2 and "2" mean the same.
type node struct {
	key      string
	line     int
	shape    shape
	text     string
	children []*node
}

type shape int

const (
	scalar shape = iota
	list
	table
)

// A lineError is a mistake in a study file.
type lineError struct {
	line int
	err  error
}

func (e *lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }
func (e *lineError) Unwrap() error { return e.err }

func (n *node) errorf(format string, args ...any) error {
	return &lineError{n.line, fmt.Errorf(format, args...)}
}

// blame puts the node's line on an error, if there is one.
func (n *node) blame(err error) error {
	if err == nil {
		return nil
	}
	return &lineError{n.line, err}
}

func parseTree(source string) (*node, error) {
	// Text that is copied from a web page has these for spaces.
	source = strings.ReplaceAll(source, "\u00a0", " ")
	// The decoder holds the file to TOML's rules, such as no key twice. The
	// parser below it knows where each value stands.
	if err := toml.Unmarshal([]byte(source), new(map[string]any)); err != nil {
		return nil, syntaxError(source, err)
	}
	t := treeBuilder{source: source, line: 1}
	var parser unstable.Parser
	parser.Reset([]byte(source))
	root := &node{shape: table, line: 1}
	for current := root; parser.NextExpression(); {
		switch e := parser.Expression(); e.Kind {
		case unstable.Table:
			current = t.descend(root, e.Key())
		case unstable.ArrayTable:
			tables := t.descend(root, e.Key())
			current = &node{key: tables.key, line: t.line, shape: table}
			tables.shape, tables.children = list, append(tables.children, current)
		default:
			t.fill(t.descend(current, e.Key()), e.Value())
		}
	}
	return root, parser.Error()
}

type treeBuilder struct {
	source       string
	offset, line int
}

// reach moves on to a place in the source, and returns its line.
func (t *treeBuilder) reach(r unstable.Range) int {
	if to := int(r.Offset); to > t.offset {
		t.line += strings.Count(t.source[t.offset:to], "\n")
		t.offset = to
	}
	return t.line
}

// descend follows a dotted key, making tables on the way.
func (t *treeBuilder) descend(n *node, keys unstable.Iterator) *node {
	for keys.Next() {
		if n.shape == list {
			n = n.children[len(n.children)-1]
		}
		key, line := string(keys.Node().Data), t.reach(keys.Node().Raw)
		i := slices.IndexFunc(n.children, func(c *node) bool { return c.key == key })
		if i < 0 {
			i, n.children = len(n.children), append(n.children, &node{key: key, line: line, shape: table})
		}
		n = n.children[i]
	}
	return n
}

func (t *treeBuilder) fill(n *node, value *unstable.Node) {
	switch children := value.Children(); value.Kind {
	case unstable.Array:
		n.shape = list
		for children.Next() {
			item := &node{key: n.key, line: t.reach(children.Node().Raw)}
			t.fill(item, children.Node())
			n.children = append(n.children, item)
		}
	case unstable.InlineTable:
		n.shape = table
		for children.Next() {
			t.fill(t.descend(n, children.Node().Key()), children.Node().Value())
		}
	case unstable.Bool:
		n.shape, n.text = scalar, map[string]string{"true": "on", "false": "off"}[string(value.Data)]
	case unstable.Integer, unstable.Float:
		n.shape, n.text = scalar, strings.ReplaceAll(string(value.Data), "_", "")
	default:
		n.shape, n.text = scalar, strings.TrimSpace(string(value.Data))
	}
}

// name is the key as the format spells it, whatever its case and hyphens.
func (n *node) name() string { return strings.ReplaceAll(strings.ToLower(n.key), "_", "-") }

// get returns a table's value for a key, or nil.
func (n *node) get(name string) *node {
	for _, child := range n.children {
		if child.name() == name {
			return child
		}
	}
	return nil
}

// only checks that a table has none but the known keys.
func (n *node) only(known ...string) error {
	for _, child := range n.children {
		if !slices.Contains(known, child.name()) {
			return child.errorf("%.30q does not belong here: %s", child.key, text.Suggest(child.name(), known))
		}
		if n.get(child.name()) != child {
			return child.errorf("%s is given twice", child.name())
		}
	}
	return nil
}

// items returns a list's values; any other value is a list of one.
func (n *node) items() []*node {
	if n.shape == list {
		return n.children
	}
	return []*node{n}
}

// words returns the values of a list, or of one text with commas.
func (n *node) words() ([]string, error) {
	var words []string
	for _, item := range n.items() {
		if item.shape != scalar {
			return nil, item.errorf(`%s must be a word or a list of words, such as ["a", "b"]`, n.key)
		}
		if n.shape == list || arena.IsCommand(item.text) {
			words = append(words, item.text)
			continue
		}
		for word := range strings.SplitSeq(item.text, ",") {
			words = append(words, strings.TrimSpace(word))
		}
	}
	return words, nil
}

// readText sets into, if the key is there.
func (n *node) readText(name string, longest int, into *string) error {
	value := n.get(name)
	if value == nil {
		return nil
	}
	if value.shape != scalar || len([]rune(value.text)) > longest {
		return value.errorf("%s must be text in quotation marks, of at most %d characters", name, longest)
	}
	*into = strings.Join(strings.Fields(value.text), " ")
	return nil
}

// readInt sets into, if the key is there.
func (n *node) readInt(name string, least, most int, into *int) (err error) {
	if value := n.get(name); value != nil {
		*into, err = value.integer(least, most)
	}
	return err
}

func (n *node) integer(least, most int) (int, error) {
	f, err := strconv.ParseFloat(n.text, 64)
	if err != nil || f < float64(least) || f > float64(most) || f != float64(int(f)) {
		return 0, n.errorf("%s must be a whole number from %d to %d", n.name(), least, most)
	}
	return int(f), nil
}

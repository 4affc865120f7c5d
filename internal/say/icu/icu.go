// Package icu reads and writes messages in ICU MessageFormat, as trees.
package icu

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	messageformat "github.com/kaptinlin/messageformat-go/v1"
)

// A Message is its parts, in order.
type Message []Part

// A Part is words, an argument, or a choice among messages.
type Part struct {
	// Type is Words, Count, a kind of choice, or else the argument's format: "" or such as "number".
	Type string
	// Text is the words, or the style of a format.
	Text string
	// Arg names the argument. For a Count it is that of the plural around it.
	Arg   string
	Cases []Case
}

// The types of part that are not formats.
const (
	Words   = "words"
	Count   = "#"
	Select  = "select"
	Plural  = "plural"
	Ordinal = "selectordinal"
)

// Number is the format that groups a number's digits, even in English.
const Number = "number"

// A Case is one of a choice's messages.
type Case struct {
	Key     string
	Message Message
}

// Other is the key of the case that every choice has.
const Other = "other"

// Case returns the message of the first of some keys that the choice has.
func (p *Part) Case(keys ...string) (Message, bool) {
	for _, key := range keys {
		for i := range p.Cases {
			if p.Cases[i].Key == key {
				return p.Cases[i].Message, true
			}
		}
	}
	return nil, false
}

// Parse reads a message.
func Parse(source string) (Message, error) {
	if err := checkBraces(source); err != nil {
		return nil, err
	}
	tokens, err := messageformat.Parse(source, nil)
	if err != nil {
		return nil, err
	}
	return convert(tokens, "")
}

// checkBraces refuses what the parser would pass over, but the browser's would not.
func checkBraces(source string) error {
	tokens, _ := messageformat.NewLexer(source).Tokenize() // It never fails.
	depth, at := 0, 0
	for _, token := range tokens {
		if token.Offset != at {
			break
		}
		at += len(token.Text)
		switch {
		case token.Type == messageformat.TokenArgument, token.Type == messageformat.TokenCase:
			depth++
		case token.Type == messageformat.TokenEnd && depth == 0:
			return errors.New("a } closes nothing")
		case token.Type == messageformat.TokenEnd:
			depth--
		case token.Text == "{":
			return errors.New("a { has no argument's name after it")
		}
	}
	switch {
	case at < len(source):
		return fmt.Errorf("%.20q makes no sense there", source[at:])
	case depth > 0:
		return errors.New("a { is never closed")
	}
	return nil
}

func convert(tokens []messageformat.Token, counted string) (Message, error) {
	m := make(Message, len(tokens))
	for i, token := range tokens {
		switch t := token.(type) {
		case *messageformat.Content:
			m[i] = Part{Type: Words, Text: t.Value}
		case *messageformat.Octothorpe:
			if counted == "" {
				return nil, errors.New("a # inside a select is not a number: name the argument")
			}
			m[i] = Part{Type: Count, Arg: counted}
		case *messageformat.PlainArg:
			m[i] = Part{Arg: t.Arg}
		case *messageformat.FunctionArg:
			style, err := convert(t.Param, "")
			if err != nil {
				return nil, err
			}
			m[i] = Part{Type: t.Key, Arg: t.Arg, Text: strings.TrimSpace(style.String())}
		case *messageformat.Select:
			var err error
			if m[i], err = convertChoice(t); err != nil {
				return nil, err
			}
		}
	}
	return m, nil
}

func convertChoice(t *messageformat.Select) (Part, error) {
	p, counted := Part{Type: t.Type, Arg: t.Arg}, t.Arg
	if t.Type == Select {
		counted = ""
	}
	if t.PluralOffset != nil {
		return p, fmt.Errorf("the plural of {%s} has an offset, which is not supported", t.Arg)
	}
	for _, c := range t.Cases {
		if _, twice := p.Case(c.Key); twice {
			return p, fmt.Errorf("the %s of {%s} has the case %q twice", t.Type, t.Arg, c.Key)
		}
		m, err := convert(c.Tokens, counted)
		if err != nil {
			return p, err
		}
		p.Cases = append(p.Cases, Case{c.Key, m})
	}
	if _, ok := p.Case(Other); !ok {
		return p, fmt.Errorf("the %s of {%s} lacks the case %q", t.Type, t.Arg, Other)
	}
	return p, nil
}

// All yields every part in reading order, those inside choices too. They may be changed.
func (m Message) All() iter.Seq[*Part] {
	return func(yield func(*Part) bool) { m.walk(yield) }
}

func (m Message) walk(yield func(*Part) bool) bool {
	for i := range m {
		if !yield(&m[i]) || slices.ContainsFunc(m[i].Cases, func(c Case) bool { return !c.Message.walk(yield) }) {
			return false
		}
	}
	return true
}

// String writes the message so that Parse reads it back.
func (m Message) String() string {
	var b strings.Builder
	m.write(&b, false)
	return b.String()
}

func (m Message) write(b *strings.Builder, inPlural bool) {
	for _, p := range m {
		switch {
		case p.Type == Words:
			writeWords(b, p.Text, inPlural)
		case p.Type == Count:
			b.WriteByte('#')
		case p.Cases != nil:
			fmt.Fprintf(b, "{%s, %s,", p.Arg, p.Type)
			for _, c := range p.Cases {
				fmt.Fprintf(b, " %s {", c.Key)
				c.Message.write(b, p.Type != Select)
				b.WriteByte('}')
			}
			b.WriteByte('}')
		default:
			fields := slices.DeleteFunc([]string{p.Arg, p.Type, p.Text}, func(s string) bool { return s == "" })
			fmt.Fprintf(b, "{%s}", strings.Join(fields, ", "))
		}
	}
}

// writeWords quotes what would be syntax, and leaves an apostrophe single where that is safe.
func writeWords(b *strings.Builder, words string, inPlural bool) {
	syntax := "{}"
	if inPlural {
		syntax = "{}#"
	}
	for words != "" {
		n := 1
		switch rest := words[1:]; {
		case strings.Contains(syntax, words[:1]):
			n = len(words) - len(strings.TrimLeft(words, syntax+"'"))
			b.WriteString("'" + strings.ReplaceAll(words[:n], "'", "''") + "'")
		case words[0] == '\'' && (rest == "" || strings.Contains("{}#'<>", rest[:1])):
			b.WriteString("''")
		default:
			b.WriteByte(words[0])
		}
		words = words[n:]
	}
}

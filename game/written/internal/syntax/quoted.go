package syntax

import (
	"strings"
	"unicode"
)

// quoted reads text in quotes, and for an f-string the values in its braces.
func (s *scanner) quoted(at Pos, format bool) {
	quote, width := s.peek(0), 1
	if s.peek(1) == quote && s.peek(2) == quote {
		width = 3
	}
	skip := func(n int) {
		for range n {
			s.next()
		}
	}
	ends := func() bool { return s.peek(0) == quote && (width == 1 || s.peek(1) == quote && s.peek(2) == quote) }
	skip(width)
	var part strings.Builder
	f := &Format{Pos: at}
	for start := s.at; !ends(); {
		switch r := s.peek(0); {
		case s.at == len(s.text) || r == '\n' && width == 1:
			panic(unclosedQuote(s.firstRunOn(at), strings.Repeat(string(quote), width), string(s.text[start:s.at])))
		case r == '\\':
			part.WriteString(s.escape())
		case format && (r == '{' || r == '}') && s.peek(1) == r:
			part.WriteRune(r)
			skip(2)
		case format && r == '{':
			f.Parts, f.Values = append(f.Parts, part.String()), append(f.Values, s.braces(quote))
			part.Reset()
		case format && r == '}':
			panic(Errorf(s.pos, "This } closes nothing.").Try("Put the value between { and }."))
		case unicode.IsControl(r) && !unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r):
			panic(Errorf(s.pos, "There is an invisible character here, %U.", r).Try("Type this text again."))
		default:
			part.WriteRune(s.next())
		}
	}
	skip(width)
	var literal Expr = &Word{at, part.String()}
	if len(f.Values) > 0 {
		f.Parts, literal = append(f.Parts, part.String()), f
	}
	s.tokens = append(s.tokens, token{at, quoted, "text in quotes", literal})
}

// firstRunOn finds the text that lacks its quote. In ("a, b="c") that is the first, which
// seems to end where the second begins.
func (s *scanner) firstRunOn(last Pos) Pos {
	at := last
	for i := len(s.tokens) - 2; i >= 0 && s.tokens[i].Line == last.Line; i-- {
		if s.tokens[i].kind == quoted && s.tokens[i+1].kind == name {
			at = s.tokens[i].Pos
		}
	}
	return at
}

func unclosedQuote(at Pos, quote, text string) *Error {
	if len(quote) == 1 && strings.ContainsAny(text, "“”’") {
		return Errorf(at, "This text begins with a straight quote and ends with a curly one, which word processors put in by themselves.").
			Try("End it with a straight %s.", quote)
	}
	return Errorf(at, "This text has no closing quote.").Try("End it with %s.", quote)
}

var escapes = map[rune]string{'\n': "", '\\': `\`, '\'': "'", '"': `"`, 'n': "\n", 't': "\t"}

// escape keeps a backslash that begins no escape, as Python does.
func (s *scanner) escape() string {
	at := s.pos
	s.next()
	if text, known := escapes[s.peek(0)]; known {
		s.next()
		return text
	}
	if strings.ContainsRune("abfrvxuUN01234567", s.peek(0)) {
		panic(Errorf(at, `\%c is not understood in a game.`, s.peek(0)).Try(`Type the character itself, or \\ for a backslash.`))
	}
	return `\`
}

// braces reads one {value} of an f-string.
func (s *scanner) braces(quote rune) Expr {
	open := s.pos
	s.next()
	inner := scanner{pos: s.pos}
	start := s.at
	for depth := 0; depth > 0 || s.peek(0) != '}'; s.next() {
		switch r := s.peek(0); {
		case s.at == len(s.text) || r == '\n' || r == quote:
			panic(Errorf(open, "This { is never closed.").Try("Add a }. Words between the braces need the other sort of quote."))
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		}
	}
	inner.text = s.text[start:s.at]
	s.next()
	inner.words()
	inner.emit(endOfLine, inner.pos, "")
	if len(inner.tokens) == 1 {
		panic(Errorf(open, "There is nothing between these braces.").Try("Name a value, as in {p}."))
	}
	p := parser{tokens: inner.tokens}
	value := p.expressions()
	if p.peek().kind != endOfLine {
		panic(Errorf(p.peek().Pos, "Only one value can stand between { and }.").Try("Take out the rest."))
	}
	return value
}

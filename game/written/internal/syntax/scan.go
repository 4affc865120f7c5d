package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// MaxNesting is how deep brackets and blocks may each go.
const MaxNesting = 40

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	endOfLine
	indent
	dedent
	name
	number
	quoted
	// symbol is punctuation, or a word that Python reserves.
	symbol
)

type token struct {
	Pos
	kind tokenKind
	text string
	// literal is the value of a number or of quoted text.
	literal Expr
}

var reserved = strings.Fields(`False None True and as assert async await break class continue def del elif else except
	finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)

// symbols has each before those that begin it.
var symbols = strings.Fields(`//= **= === // ** == != <= >= += -= *= /= %= && || := -> => =< <> << >>
	+ - * / % < > = ( ) [ ] { } , : ; . & | ^ ~ ! @`)

// A margin is a line's indentation, measured for two widths of tab. If the two
// disagree about which line is deeper, editors would too.
type margin struct{ wide, narrow int }

type scanner struct {
	text    []rune
	at      int
	pos     Pos
	tokens  []token
	margins []margin
	open    []token
}

func scan(text string) []token {
	s := scanner{text: []rune(text), pos: Pos{1, 1}}
	for s.at < len(s.text) {
		s.line()
	}
	for range max(len(s.margins)-1, 0) {
		s.emit(dedent, s.pos, "")
	}
	s.emit(endOfFile, s.pos, "")
	return s.tokens
}

func (s *scanner) peek(ahead int) rune {
	if s.at+ahead >= len(s.text) {
		return 0
	}
	return s.text[s.at+ahead]
}

func (s *scanner) next() rune {
	r := s.text[s.at]
	s.at++
	if s.pos.Column++; r == '\n' {
		s.pos = Pos{s.pos.Line + 1, 1}
	}
	return r
}

func (s *scanner) emit(kind tokenKind, at Pos, text string) {
	s.tokens = append(s.tokens, token{Pos: at, kind: kind, text: text})
}

// isSpace includes the spaces that web pages and word processors put in.
func isSpace(r rune) bool { return r != '\n' && unicode.IsSpace(r) || r == '\u200b' }

// line reads one line, and those that its brackets join to it.
func (s *scanner) line() {
	var m margin
	for isSpace(s.peek(0)) {
		switch s.next() {
		case '\t':
			m = margin{m.wide/8*8 + 8, m.narrow + 1}
		case '\u200b':
		default:
			m = margin{m.wide + 1, m.narrow + 1}
		}
	}
	if r := s.peek(0); r == '#' || r == '\n' || s.at == len(s.text) {
		for s.at < len(s.text) && s.next() != '\n' { //nolint:revive // The condition does the work.
		}
		return
	}
	s.setMargin(m)
	s.words()
	s.emit(endOfLine, s.pos, "")
	if s.at < len(s.text) {
		s.next()
	}
}

func (s *scanner) setMargin(m margin) {
	if s.margins == nil {
		s.margins = []margin{m}
	}
	last := func() margin { return s.margins[len(s.margins)-1] }
	mixed := func() *Error {
		return Errorf(s.pos, "This line and those above it are indented with a mix of tabs and spaces, so it is not clear what it belongs to.").
			Try("Indent every line with spaces alone, four for each step.")
	}
	if m.wide > last().wide {
		if m.narrow <= last().narrow {
			panic(mixed())
		}
		if s.margins = append(s.margins, m); len(s.margins) > MaxNesting {
			panic(Errorf(s.pos, "Lines may be indented at most %d steps.", MaxNesting).Try("Move the inner lines into a function."))
		}
		s.emit(indent, s.pos, "")
		return
	}
	tabs := m.wide != m.narrow || last().wide != last().narrow
	for len(s.margins) > 1 && m.wide < last().wide {
		s.margins = s.margins[:len(s.margins)-1]
		s.emit(dedent, s.pos, "")
	}
	switch {
	case m == last():
	case tabs:
		panic(mixed())
	default:
		panic(Errorf(s.pos, "This line does not line up with any line above it.").
			Try("Start it directly under the line that it should follow. Each step is usually four spaces."))
	}
}

// words reads up to the end of a line that is outside all brackets.
func (s *scanner) words() {
	for s.at < len(s.text) {
		switch r := s.peek(0); {
		case r == '\n' && len(s.open) == 0:
			return
		case r == '\n' || isSpace(r):
			s.next()
		case r == '#':
			for s.at < len(s.text) && s.peek(0) != '\n' {
				s.next()
			}
		case r == '\\' && s.peek(1) == '\n':
			s.next()
			s.next()
		case r == '"' || r == '\'':
			s.quoted(s.pos, false)
		case r == '_' || unicode.IsLetter(r) || r >= '0' && r <= '9':
			s.word()
		default:
			s.symbol()
		}
	}
	if len(s.open) > 0 {
		panic(unclosed(s.open[len(s.open)-1]))
	}
}

var closers = map[string]string{"(": ")", "[": "]", "{": "}"}

func unclosed(bracket token) *Error {
	return Errorf(bracket.Pos, "This %s is never closed.", bracket.text).Try("Add a %s where it should end.", closers[bracket.text])
}

func (s *scanner) word() {
	at, start := s.pos, s.at
	for r := s.peek(0); r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r); r = s.peek(0) {
		s.next()
	}
	word := string(s.text[start:s.at])
	switch {
	case len(word) > 100:
		panic(Errorf(at, "A name or number may be at most 100 letters long."))
	case unicode.IsDigit(s.text[start]):
		s.number(at, word)
	case strings.EqualFold(word, "f") && (s.peek(0) == '"' || s.peek(0) == '\''):
		s.quoted(at, true)
	case word == "def" && len(s.open) > 0:
		panic(unclosed(s.open[len(s.open)-1]))
	case slices.Contains(reserved, word):
		s.emit(symbol, at, word)
	default:
		s.emit(name, at, word)
	}
}

func (s *scanner) number(at Pos, word string) {
	value, err := strconv.ParseInt(word, 0, 64)
	digits := strings.Trim(word, "0123456789_") == ""
	switch {
	case s.peek(0) == '.' && unicode.IsDigit(s.peek(1)):
		panic(Errorf(at, "Games use whole numbers only.").Try("Count in halves or tenths instead, so that 0.5 becomes 1 or 5."))
	case digits && word[0] == '0' && strings.Trim(word, "0_") != "":
		panic(Errorf(at, "A number cannot begin with 0.").Try("Write %s.", strings.TrimLeft(word, "0_")))
	case err != nil && digits:
		panic(Errorf(at, "This number is too large."))
	case err != nil:
		panic(Errorf(at, "%s is neither a number nor a name, since a name cannot begin with a digit.", word).
			Try(`For a card, compare its name, as in c.name == "%s". To multiply, write *.`, word))
	}
	s.tokens = append(s.tokens, token{at, number, word, &Number{at, value}})
}

func (s *scanner) symbol() {
	at, ahead := s.pos, string(s.text[s.at:min(s.at+3, len(s.text))])
	i := slices.IndexFunc(symbols, func(symbol string) bool { return strings.HasPrefix(ahead, symbol) })
	if i < 0 {
		panic(strayCharacter(at, s.peek(0)))
	}
	t := token{Pos: at, kind: symbol, text: symbols[i]}
	for range t.text {
		s.next()
	}
	s.tokens = append(s.tokens, t)
	switch n := len(s.open); t.text {
	case "(", "[", "{":
		if s.open = append(s.open, t); n >= MaxNesting {
			panic(Errorf(at, "Brackets may go at most %d deep.", MaxNesting).Try("Give the inner part a name on a line of its own."))
		}
	case ")", "]", "}":
		if n == 0 {
			panic(Errorf(at, "This %s closes nothing.", t.text).Try("Take it out, or add the bracket that it should close."))
		}
		if last := s.open[n-1]; closers[last.text] != t.text {
			panic(Errorf(at, "This %s does not match the %s on line %d, column %d.", t.text, last.text, last.Line, last.Column).
				Try("Close that one first, with %s.", closers[last.text]))
		}
		s.open = s.open[:n-1]
	}
}

func strayCharacter(at Pos, r rune) *Error {
	switch {
	case strings.ContainsRune("“”„‘’«»", r):
		return Errorf(at, "%c is a curly quote, which word processors put in by themselves.", r).
			Try(`Type a straight " in its place, and use a plain text editor.`)
	case strings.ContainsRune("–—−", r):
		return Errorf(at, "%c is a dash, which word processors put in by themselves.", r).Try("Type a plain - in its place.")
	case r == '\x1b':
		return Errorf(at, "This is a terminal's colour code, which came with the text.").Try("Copy the game again, from its file.")
	case r == '`':
		return Errorf(at, "The mark ` is no part of a game.").Try("Take out any lines of ``` that came with the text, and put words in \"quotes\".")
	case lookalikes[r] != "":
		return Errorf(at, "%c is not understood here.", r).Try("Write %s.", lookalikes[r])
	}
	return Errorf(at, "The character %q is not understood here.", r).Try("Take it out. A note to yourself begins with #.")
}

var lookalikes = map[rune]string{'×': "*", '÷': "//", '≤': "<=", '≥': ">=", '≠': "!=", '…': "the items out, or range(1, 10)"}

package syntax

import "strings"

// Parse reads a game, or returns its first mistake.
func Parse(text string) (*File, *Error) {
	if strings.HasPrefix(text, `{\rtf`) {
		return nil, Errorf(Pos{1, 1}, "This is a word processor's file, not plain text.").Try("Save it as plain text. In TextEdit, choose Make Plain Text from the Format menu.")
	}
	file := new(File)
	err := Catch(func() {
		p := parser{tokens: scan(text)}
		for p.peek().kind != endOfFile {
			file.Body = append(file.Body, p.statement()...)
		}
	})
	if err != nil {
		return nil, err
	}
	if len(file.Body) > 0 {
		if do, ok := file.Body[0].(*Do); ok {
			if doc, ok := do.X.(*Word); ok {
				file.Doc, file.Body = doc.Value, file.Body[1:]
			}
		}
	}
	return file, nil
}

type parser struct {
	tokens []token
	at     int
	// depth counts the expressions, and the elifs, that are being read one within another.
	depth int
}

func (p *parser) peek() token { return p.ahead(0) }

func (p *parser) ahead(n int) token { return p.tokens[min(p.at+n, len(p.tokens)-1)] }

func (p *parser) next() token {
	t := p.peek()
	p.at++
	return t
}

func (t token) is(text string) bool { return t.kind == symbol && t.text == text }

// take moves past the symbol if it comes next.
func (p *parser) take(text string) bool {
	found := p.peek().is(text)
	if found {
		p.at++
	}
	return found
}

func (p *parser) expect(text string) {
	if !p.take(text) {
		panic(p.unexpected(text))
	}
}

// statement reads one line and its block. A line may hold several, with semicolons.
func (p *parser) statement() []Stmt {
	switch t := p.peek(); {
	case t.kind == indent:
		panic(Errorf(t.Pos, "This line is indented further than the one above it.").
			Try("Line it up with that one. Only a line that ends in a colon is followed by indented lines."))
	case t.is("if"):
		return []Stmt{p.ifStatement()}
	case t.is("while"):
		p.next()
		return []Stmt{&While{t.Pos, p.expression(), p.block(t), p.elseBlock()}}
	case t.is("for"):
		p.next()
		return []Stmt{&For{t.Pos, p.loopTarget(), p.expressions(), p.block(t), p.elseBlock()}}
	case t.is("def"):
		return []Stmt{p.def()}
	}
	return p.simpleStatements()
}

func (p *parser) ifStatement() Stmt {
	t := p.next()
	s := &If{Pos: t.Pos, If: p.expression(), Then: p.block(t)}
	if p.peek().is("elif") {
		defer p.nest()()
		s.Else = []Stmt{p.ifStatement()}
	} else {
		s.Else = p.elseBlock()
	}
	return s
}

func (p *parser) elseBlock() []Stmt {
	t := p.peek()
	if !p.take("else") {
		return nil
	}
	if next := p.peek(); !next.is(":") && next.kind != endOfLine {
		panic(Errorf(t.Pos, `"else" takes no condition.`).Try(`Write "elif" and the condition, or "else:" alone.`))
	}
	return p.block(t)
}

func (p *parser) block(head token) (body []Stmt) {
	if p.peek().is("=") && head.text != "def" {
		panic(Errorf(p.peek().Pos, "One = gives a name its value, and cannot ask a question.").Try("To ask whether two things are equal, write ==."))
	}
	p.expect(":")
	if p.peek().kind != endOfLine {
		return p.simpleStatements()
	}
	if p.next(); p.peek().kind != indent {
		panic(Errorf(head.Pos, "Nothing is indented under this %q.", head.text).
			Try("Put four more spaces before each line that belongs to it."))
	}
	for p.next(); p.peek().kind != dedent; {
		body = append(body, p.statement()...)
	}
	p.next()
	return body
}

func (p *parser) def() Stmt {
	t := p.next()
	def := &Def{Pos: p.peek().Pos, Name: p.name("the function's name")}
	if !p.take("(") {
		panic(Errorf(p.peek().Pos, "A function's name is followed by brackets.").Try("Write def %s():", def.Name))
	}
	def.Params = p.params(")")
	p.expect(")")
	def.Body = p.block(t)
	return def
}

func (p *parser) params(end string) (params []Keyword) {
	for !p.peek().is(end) {
		param := Keyword{Pos: p.peek().Pos, Name: p.name("a name")}
		if end == ")" && p.peek().is(":") {
			panic(Errorf(p.peek().Pos, "Nobody writes types in a game: they are worked out.").Try("Take out the colon and the type."))
		}
		if p.take("=") {
			param.Value = p.expression()
		} else if len(params) > 0 && params[len(params)-1].Value != nil {
			panic(Errorf(param.Pos, "%s has no default, but follows a name that has one.", param.Name).Try("Put those with defaults last."))
		}
		if params = addKeyword(params, param); !p.take(",") {
			break
		}
	}
	return params
}

// maxKeywords keeps the search for a repeat short.
const maxKeywords = 64

func addKeyword(list []Keyword, k Keyword) []Keyword {
	if len(list) == maxKeywords {
		panic(Errorf(k.Pos, "There may be at most %d names between these brackets.", maxKeywords))
	}
	for _, earlier := range list {
		if earlier.Name == k.Name {
			panic(Errorf(k.Pos, "%s is given twice.", k.Name).Try("Take one out."))
		}
	}
	return append(list, k)
}

func (p *parser) name(what string) string {
	if t := p.peek(); t.kind == symbol && isWord(t.text) {
		panic(reservedWord(t))
	} else if t.kind != name {
		panic(p.unexpected(what))
	}
	return p.next().text
}

func (p *parser) simpleStatements() (line []Stmt) {
	for {
		line = append(line, p.simpleStatement())
		if !p.take(";") || p.peek().kind == endOfLine {
			break
		}
	}
	if p.peek().kind != endOfLine {
		panic(p.unexpected("the end of the line"))
	}
	p.next()
	return line
}

func (p *parser) simpleStatement() Stmt {
	t := p.peek()
	if note, ok := t.literal.(*Word); ok && p.ahead(1).kind == endOfLine {
		p.next()
		return &Do{t.Pos, note}
	}
	switch {
	case t.kind == symbol && isWord(t.text) && p.ahead(1).is("="):
		panic(reservedWord(t))
	case p.take("break") || p.take("continue") || p.take("pass"):
		return &Jump{t.Pos, t.text}
	case p.take("return"):
		if p.peek().kind == endOfLine || p.peek().is(";") {
			return &Return{t.Pos, nil}
		}
		return &Return{t.Pos, p.expressions()}
	}
	value := p.expressions()
	if op := p.peek(); op.kind == symbol && strings.Contains(" += -= *= //= %= ", " "+op.text+" ") {
		p.next()
		return &Assign{t.Pos, []Expr{value}, strings.TrimSuffix(op.text, "="), p.expressions()}
	}
	var targets []Expr
	for p.take("=") {
		p.refuseSwappedSigns()
		targets, value = append(targets, value), p.expressions()
	}
	if targets == nil {
		return &Do{t.Pos, value}
	}
	return &Assign{t.Pos, targets, "", value}
}

// loopTarget reads what stands between "for" and "in", and the "in".
func (p *parser) loopTarget() Expr {
	target := p.commaList(p.primary)
	if !p.take("in") {
		panic(Errorf(p.peek().Pos, `"in" is missing here.`).Try("A loop is written like this: for p in players:"))
	}
	return target
}

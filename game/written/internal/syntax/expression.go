package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// maxDepth bounds the tree, which later stages walk by recursion.
	maxDepth = 200
	// maxText is the most letters in quotes, but for a note that stands by itself.
	maxText = 1000
)

// nest goes one level into the tree, and returns the way back.
func (p *parser) nest() (unnest func()) {
	before := p.depth
	p.deepen()
	return func() { p.depth = before }
}

func (p *parser) deepen() {
	if p.depth++; p.depth > maxDepth {
		panic(Errorf(p.peek().Pos, "This goes on too long: at most %d parts may follow or lie within each other.", maxDepth).
			Try("Break it up, giving the parts names."))
	}
}

// expressions reads one expression, or several with commas as a tuple.
func (p *parser) expressions() Expr { return p.commaList(p.expression) }

func (p *parser) commaList(item func() Expr) Expr {
	at := p.peek().Pos
	first := item()
	if !p.peek().is(",") {
		return first
	}
	tuple := &Tuple{at, []Expr{first}}
	for p.take(",") && p.startsExpression() {
		tuple.Items = append(tuple.Items, item())
	}
	return tuple
}

func (p *parser) startsExpression() bool {
	t := p.peek()
	return t.kind == name || t.kind == number || t.kind == quoted ||
		slices.ContainsFunc([]string{"(", "[", "{", "-", "+", "*", "not", "lambda", "None", "True", "False"}, t.is)
}

func (p *parser) expression() Expr {
	defer p.nest()()
	at := p.peek().Pos
	if p.take("lambda") {
		params := p.params(":")
		p.expect(":")
		return &Lambda{at, params, p.expression()}
	}
	x := p.or()
	word := p.peek()
	if !p.take("if") {
		return x
	}
	condition := p.or()
	if !p.take("else") {
		panic(Errorf(word.Pos, `An "if" after a value needs an "else".`).
			Try(`Write A if CONDITION else B. In a list, the "if" comes after the "for": [c for c in hand[p] if CONDITION].`))
	}
	return &Conditional{at, condition, x, p.expression()}
}

func (p *parser) binary(operand func() Expr, ops ...string) Expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	x := operand()
	for slices.ContainsFunc(ops, p.peek().is) {
		p.deepen()
		op := p.next()
		x = &Binary{op.Pos, op.text, x, operand()}
	}
	return x
}

func (p *parser) or() Expr      { return p.binary(p.and, "or") }
func (p *parser) and() Expr     { return p.binary(p.not, "and") }
func (p *parser) sum() Expr     { return p.binary(p.product, "+", "-") }
func (p *parser) product() Expr { return p.binary(p.signed, "*", "//", "%") }

func (p *parser) not() Expr {
	if t := p.peek(); p.take("not") {
		defer p.nest()()
		return &Unary{t.Pos, "not", p.not()}
	}
	return p.comparison()
}

func (p *parser) comparison() Expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	c := &Comparison{Pos: p.peek().Pos, Items: []Expr{p.sum()}}
	for {
		op := p.peek()
		switch {
		case op.is("not") && p.ahead(1).is("in"), op.is("is") && p.ahead(1).is("not"):
			p.next()
			op.text += " " + p.next().text
		case slices.ContainsFunc([]string{"==", "!=", "<", "<=", ">", ">=", "in", "is"}, op.is):
			p.next()
		case c.Ops == nil:
			return c.Items[0]
		default:
			return c
		}
		p.deepen()
		c.Ops, c.Items = append(c.Ops, op.text), append(c.Items, p.sum())
	}
}

func (p *parser) signed() Expr {
	t := p.peek()
	if !p.take("-") && !p.take("+") {
		return p.primary()
	}
	defer p.nest()()
	x := p.signed()
	if n, ok := x.(*Number); ok && t.text == "-" {
		return &Number{t.Pos, -n.Value}
	}
	return &Unary{t.Pos, t.text, x}
}

func (p *parser) primary() Expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	at := p.peek().Pos
	for x := p.atom(); ; p.deepen() {
		switch {
		case p.take("."):
			x = &Attribute{p.peek().Pos, x, p.name("a name")}
		case p.take("("):
			x = p.call(at, x)
		case p.take("["):
			x = p.index(at, x)
		default:
			return x
		}
	}
}

func (p *parser) call(at Pos, function Expr) Expr {
	call := &Call{Pos: at, Func: function}
	for !p.peek().is(")") {
		switch t := p.peek(); {
		case p.ahead(1).is("="):
			name := p.name("a name")
			p.next()
			call.Keywords = addKeyword(call.Keywords, Keyword{t.Pos, name, p.expression()})
		case call.Keywords != nil && p.startsExpression():
			p.expression()
			panic(Errorf(t.Pos, "A value without a name cannot follow one that has a name.").
				Try("Write it as name=value, or move it to the front. A list needs [ ] round it."))
		default:
			call.Args = append(call.Args, p.maybeGenerator(t.Pos, p.expression()))
		}
		if !p.take(",") {
			break
		}
	}
	p.expect(")")
	return call
}

func (p *parser) maybeGenerator(at Pos, x Expr) Expr {
	if p.peek().is("for") {
		return &Comprehension{Pos: at, Value: x, Clauses: p.clauses(), Lazy: true}
	}
	return x
}

func (p *parser) index(at Pos, x Expr) Expr {
	bound := func() Expr {
		if !p.startsExpression() {
			return nil
		}
		return p.expressions()
	}
	var from Expr
	if !p.peek().is(":") {
		if from = p.expressions(); p.take("]") {
			return &Index{at, x, from}
		}
	}
	if !p.take(":") {
		panic(p.unexpected("]"))
	}
	slice := &Slice{Pos: at, X: x, From: from, To: bound()}
	if p.take(":") {
		slice.Step = bound()
	}
	p.expect("]")
	return slice
}

func (p *parser) clauses() (clauses []Clause) {
	defer p.nest()()
	for p.take("for") {
		p.deepen()
		clause := Clause{Target: p.loopTarget(), Source: p.or()}
		for p.take("if") {
			p.deepen()
			clause.Ifs = append(clause.Ifs, p.or())
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

func (p *parser) atom() Expr {
	switch t := p.peek(); {
	case t.kind == name:
		return &Name{t.Pos, p.next().text}
	case t.kind == number:
		return p.next().literal
	case t.kind == quoted:
		return p.text()
	case p.take("True") || p.take("False"):
		return &Bool{t.Pos, t.text == "True"}
	case p.take("None"):
		return &None{t.Pos}
	case p.take("("):
		return p.parentheses(t.Pos)
	case p.take("["):
		return p.list(t.Pos)
	case p.take("{"):
		return p.dict(t.Pos)
	}
	panic(p.unexpected("a value"))
}

// text joins pieces in quotes that stand side by side, as Python does.
func (p *parser) text() Expr {
	defer p.nest()()
	f := &Format{Pos: p.peek().Pos, Parts: []string{""}}
	for ; p.peek().kind == quoted; p.deepen() {
		switch piece := p.next().literal.(type) {
		case *Word:
			f.Parts[len(f.Parts)-1] += piece.Value
		case *Format:
			f.Parts[len(f.Parts)-1] += piece.Parts[0]
			f.Parts, f.Values = append(f.Parts, piece.Parts[1:]...), append(f.Values, piece.Values...)
		}
	}
	if utf8.RuneCountInString(strings.Join(f.Parts, "")) > maxText {
		panic(Errorf(f.Pos, "A text may be at most %d letters long.", maxText).Try("Is a closing quote missing? Long rules belong at the very top, before game(…)."))
	}
	if f.Values == nil {
		return &Word{f.Pos, f.Parts[0]}
	}
	return f
}

func (p *parser) parentheses(at Pos) Expr {
	if p.take(")") {
		return &Tuple{Pos: at}
	}
	x := p.maybeGenerator(at, p.expressions())
	p.expect(")")
	return x
}

func (p *parser) list(at Pos) Expr {
	list := &List{Pos: at}
	for !p.peek().is("]") {
		list.Items = append(list.Items, p.expression())
		if len(list.Items) == 1 && p.peek().is("for") {
			comprehension := &Comprehension{Pos: at, Value: list.Items[0], Clauses: p.clauses()}
			p.expect("]")
			return comprehension
		}
		if !p.take(",") {
			break
		}
	}
	p.expect("]")
	return list
}

func (p *parser) dict(at Pos) Expr {
	dict := &Dict{Pos: at}
	for !p.peek().is("}") {
		dict.Keys = append(dict.Keys, p.expression())
		if t := p.peek(); t.is(",") || t.is("}") || t.is("for") {
			panic(Errorf(at, "Games have lists, but no sets in curly brackets.").Try("Use square brackets: [a, b]."))
		}
		p.expect(":")
		dict.Values = append(dict.Values, p.expression())
		if len(dict.Keys) == 1 && p.peek().is("for") {
			comprehension := &Comprehension{Pos: at, Key: dict.Keys[0], Value: dict.Values[0], Clauses: p.clauses()}
			p.expect("}")
			return comprehension
		}
		if !p.take(",") {
			break
		}
	}
	p.expect("}")
	return dict
}

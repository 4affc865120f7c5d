package syntax

import (
	"slices"
	"strings"
	"unicode"
)

func isWord(text string) bool { return unicode.IsLetter(rune(text[0])) }

func reservedWord(t token) *Error {
	return Errorf(t.Pos, "%q is one of the language's own words, so it cannot be a name.", t.text).Try("Write %s_ instead.", t.text)
}

// instead says what to write for Python that is outside the subset, and for habits from other languages.
var instead = map[string][2]string{
	"/":        {"Games use whole numbers, and / would give a fraction.", "Write // to divide and round down."},
	"/=":       {"Games use whole numbers, and /= would give a fraction.", "Write //= to divide and round down."},
	"**":       {"Games have no ** for powers.", "Multiply instead: n * n."},
	"**=":      {"Games have no ** for powers.", "Multiply instead: n *= n."},
	"^":        {"Games have no ^.", "For a square, multiply: n * n. For one or the other but not both, write !=."},
	"&":        {"Games have no &.", `Write "and".`},
	"&&":       {"Games have no &&.", `Write "and".`},
	"|":        {"Games have no |.", `Write "or".`},
	"||":       {"Games have no ||.", `Write "or".`},
	"!":        {"Games have no ! by itself.", `Write "not".`},
	"~":        {"Games have no ~.", `Write "not".`},
	"<<":       {"Games have no <<.", "Write < to compare, or * to multiply."},
	">>":       {"Games have no >>.", "Write > to compare, or // to divide."},
	"===":      {"That is one = too many.", "Write ==."},
	"=>":       {"These two signs are the wrong way round.", "Write >=."},
	"=<":       {"These two signs are the wrong way round.", "Write <=."},
	"<>":       {"Games have no <>.", `Write != for "is not equal to".`},
	":=":       {"Games have no :=.", "Give the name its value with =, on a line of its own."},
	"->":       {"Games have no ->.", "To move cards, write move(WHAT, FROM, TO). Nobody writes types."},
	"@":        {"Games have no @.", "Take it out."},
	"import":   {"A game cannot import anything: all that it can use is already there.", "Take this line out. For chance, shuffle a pile."},
	"from":     {"A game cannot import anything, and moves name no \"from\".", "Take it out. Cards are moved by move(WHAT, FROM, TO)."},
	"global":   {`Games have no "global".`, "Declare the value at the top as NAME = marker(VALUE). Any function may then change it."},
	"nonlocal": {`Games have no "nonlocal".`, "Declare the value at the top as NAME = marker(VALUE). Any function may then change it."},
	"class":    {"Games have no classes.", "Keep values in markers, lists and dicts. For cards of your own, write deck=cards(…)."},
	"try":      {`Games have no "try".`, `Test first with "if".`},
	"except":   {`Games have no "except".`, `Test first with "if", or leave cards out with [c for c in deck if CONDITION].`},
	"raise":    {`Games have no "raise".`, "To end the game, write finish(WINNERS). For a verb, write raise_."},
	"assert":   {`Games have no "assert".`, `Test with "if", and say(…) what you found.`},
	"del":      {`Games have no "del".`, "Write LIST.remove(ITEM), or move(WHAT, FROM, TO) for cards."},
	"with":     {`Games have no "with".`, "Take it out."},
	"yield":    {`Games have no "yield".`, "Return a list."},
	"elif":     {`This "elif" has no "if" to belong to.`, `Line it up directly under its "if", with only indented lines between them.`},
	"else":     {`This "else" has no "if" to belong to.`, `Line it up directly under its "if", with only indented lines between them.`},
}

// refuseSwappedSigns follows an =. Python would read "n =+ 1" as n = 1.
func (p *parser) refuseSwappedSigns() {
	equals, sign := p.tokens[p.at-1], p.peek()
	if (sign.is("+") || sign.is("-")) && sign.Column == equals.Column+1 && p.ahead(1).Column > sign.Column+1 {
		panic(Errorf(equals.Pos, "These two signs are the wrong way round.").Try("Write %s=.", sign.text))
	}
}

var openers = []string{"if", "elif", "else", "for", "while", "def", "return"}

// unexpected explains the next token, which is not what should come.
func (p *parser) unexpected(wanted string) *Error {
	t, before := p.peek(), p.tokens[max(p.at-1, 0)]
	first := p.lineStart()
	closing := wanted == ")" || wanted == "]" || wanted == "}"
	switch {
	case t.is("else") && closing:
		return Errorf(t.Pos, `The "if" that picks items for a list takes no "else".`).Try("Put the choice first: [A if CONDITION else B for …].")
	case t.kind == symbol && instead[t.text][0] != "":
		return Errorf(t.Pos, "%s", instead[t.text][0]).Try("%s", instead[t.text][1])
	case t.is("*") && wanted == "a value":
		return Errorf(t.Pos, "A * needs a value on each side.").Try("Name each item, or join lists with +.")
	case t.kind == endOfLine && wanted == ":":
		return Errorf(t.Pos, "A colon is missing at the end of this line.").Try("A line that begins with %q ends with a colon.", first.text)
	case t.kind == endOfLine && before.is("+") && p.tokens[max(p.at-2, 0)].is("+"):
		return Errorf(before.Pos, "Games have no ++.").Try("Write += 1.")
	case t.kind == endOfLine || t.kind == endOfFile:
		return Errorf(t.Pos, "The line ends where %s should come.", wanted).Try("Finish it. To go on over several lines, put ( ) round the whole value.")
	case t.is("=") && closing:
		return Errorf(t.Pos, "One = gives a name its value, and cannot ask a question.").Try("To ask whether two things are equal, write ==.")
	case first.kind == name && slices.Contains(openers, strings.ToLower(first.text)):
		return Errorf(first.Pos, "%s must be written in small letters.", first.text).Try("Write %s.", strings.ToLower(first.text))
	case first.kind == name && borrowed[first.text] != "":
		return Errorf(first.Pos, "Games have no %q.", first.text).Try("%s", borrowed[first.text])
	case t.is("//") && t == first:
		return Errorf(t.Pos, "A note to yourself begins with #, not with //.").Try("Write # in its place.")
	case t.text == "then" || t.text == "do" || t.is("{") && wanted == ":":
		return Errorf(t.Pos, "A colon should come here, not %q.", t.text).Try("End the line with a colon, and indent the lines that belong to it.")
	case t.kind == name && (strings.EqualFold(t.text, "and") || strings.EqualFold(t.text, "or")):
		return Errorf(t.Pos, "%s must be written in small letters.", t.text).Try("Write %s.", strings.ToLower(t.text))
	case before.kind == quoted && t.kind == name && !closing:
		return Errorf(t.Pos, "%s stands outside the quotes.", t.text).Try("Move it inside them, or put # before it to make it a note.")
	case closing && (p.startsExpression() || t.Line > before.Line):
		return Errorf(t.Pos, "Something is missing before this.").Try("Add a comma between the two values, or the %s that closes them.", wanted)
	case before == first && first.kind == name && t.kind != symbol:
		return p.sideBySide(first, t)
	case t.is(":") && first.kind == name && before.is(")"):
		return Errorf(first.Pos, `A function begins with "def".`).Try("Write def before %s. If this line is to do something, take out the colon.", first.text)
	case t.is(":") && wanted == ")":
		return Errorf(t.Pos, "A colon cannot stand here.").Try("Close the bracket first, or write name=value.")
	case p.startsExpression() && wanted != "a name":
		return Errorf(t.Pos, "Something is missing before %s.", t.text).Try("Two values need a sign between them, such as == or +, or a word such as \"and\".")
	}
	return Errorf(t.Pos, "%s cannot stand here: %s should come.", quote(t), wanted)
}

// sideBySide explains a line that begins with two words.
func (p *parser) sideBySide(first, second token) *Error {
	switch third := p.ahead(1); {
	case third.is("="):
		return Errorf(first.Pos, "A name cannot have a space in it.").Try("Write %s_%s.", first.text, second.text)
	case third.kind == name || unicode.IsUpper([]rune(first.text)[0]):
		return Errorf(first.Pos, "This line reads like a sentence, which Baize cannot follow.").
			Try(`Put # before a note to yourself. Put the rules for players at the very top, between """ and """.`)
	}
	return Errorf(second.Pos, "Brackets are missing after %s.", first.text).Try("Put them round what it works on: %s(…).", first.text)
}

var borrowed = map[string]string{
	"elseif": `Write "elif".`, "elsif": `Write "elif".`, "otherwise": `Write "else".`, "function": `Write "def".`,
	"var": "Take it out: NAME = VALUE is enough.", "let": "Take it out: NAME = VALUE is enough.", "const": "Take it out: NAME = VALUE is enough.",
	"repeat": "Write: for i in range(3):", "until": `Write "while not".`, "unless": `Write "if not".`, "foreach": `Write "for".`,
	"switch": `Use "if" and "elif".`, "match": `Use "if" and "elif".`,
}

func quote(t token) string {
	if t.kind == quoted {
		return "Text in quotes"
	}
	return `"` + t.text + `"`
}

// lineStart returns the first token of the line that is being read.
func (p *parser) lineStart() token {
	i := min(p.at, len(p.tokens)-1)
	for i > 0 && p.tokens[i-1].kind > dedent {
		i--
	}
	return p.tokens[i]
}

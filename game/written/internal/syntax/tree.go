package syntax

// A File is a whole game.
type File struct {
	// Doc is the docstring: the rules in prose.
	Doc  string
	Body []Stmt
}

// An Expr is a part of a line that has a value.
type Expr interface{ At() Pos }

// The kinds of Expr.
type (
	// A Name is a variable or a function.
	Name struct {
		Pos
		Name string
	}
	// A Number is a whole number.
	Number struct {
		Pos
		Value int64
	}
	// A Bool is True or False.
	Bool struct {
		Pos
		Value bool
	}
	// A None is None.
	None struct{ Pos }
	// A Word is text in quotes.
	Word struct {
		Pos
		Value string
	}
	// A Format is an f-string: each of its Values stands between two of its Parts.
	Format struct {
		Pos
		Parts  []string
		Values []Expr
	}
	// A List is [a, b].
	List struct {
		Pos
		Items []Expr
	}
	// A Tuple is (a, b).
	Tuple struct {
		Pos
		Items []Expr
	}
	// A Dict is {key: value}.
	Dict struct {
		Pos
		Keys, Values []Expr
	}
	// A Comprehension makes a list of Value or, with a Key, a dict.
	Comprehension struct {
		Pos
		Key, Value Expr
		Clauses    []Clause
		// Lazy is set for a generator, which any and all stop early.
		Lazy bool
	}
	// A Unary is -x, +x or not x.
	Unary struct {
		Pos
		Op string
		X  Expr
	}
	// A Binary is arithmetic, "and" or "or". Its Pos is the operator's.
	Binary struct {
		Pos
		Op   string
		X, Y Expr
	}
	// A Comparison is a chain such as a < b <= c: each of its Ops stands between two Items.
	Comparison struct {
		Pos
		Ops   []string
		Items []Expr
	}
	// A Conditional is Then if If else Else.
	Conditional struct {
		Pos
		If, Then, Else Expr
	}
	// An Attribute is X.Name. Its Pos is the name's.
	Attribute struct {
		Pos
		X    Expr
		Name string
	}
	// An Index is X[Key].
	Index struct {
		Pos
		X, Key Expr
	}
	// A Slice is X[From:To:Step], of which any may be nil.
	Slice struct {
		Pos
		X, From, To, Step Expr
	}
	// A Call is Func(Args, Keywords).
	Call struct {
		Pos
		Func     Expr
		Args     []Expr
		Keywords []Keyword
	}
	// A Lambda is a function of one expression.
	Lambda struct {
		Pos
		Params []Keyword
		Body   Expr
	}
)

// A Clause is "for Target in Source" and the conditions that follow it.
type Clause struct {
	Target, Source Expr
	Ifs            []Expr
}

// A Keyword is name=value: an argument, or a parameter, whose Value may be nil.
type Keyword struct {
	Pos
	Name  string
	Value Expr
}

// A Stmt is a line, with the lines indented under it.
type Stmt interface{ At() Pos }

// The kinds of Stmt.
type (
	// A Do is an expression on a line of its own.
	Do struct {
		Pos
		X Expr
	}
	// An Assign gives Value to each of its Targets or, with an Op, is += or its kin.
	Assign struct {
		Pos
		Targets []Expr
		Op      string
		Value   Expr
	}
	// An If has any elif as the one statement of its Else.
	If struct {
		Pos
		If         Expr
		Then, Else []Stmt
	}
	// A For runs its Else unless it is left by break.
	For struct {
		Pos
		Target, Source Expr
		Body, Else     []Stmt
	}
	// A While runs its Else unless it is left by break.
	While struct {
		Pos
		If         Expr
		Body, Else []Stmt
	}
	// A Def declares a function.
	Def struct {
		Pos
		Name   string
		Params []Keyword
		Body   []Stmt
	}
	// A Return may have no Value.
	Return struct {
		Pos
		Value Expr
	}
	// A Jump is break, continue or pass.
	Jump struct {
		Pos
		Word string
	}
)

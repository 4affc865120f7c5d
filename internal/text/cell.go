package text

import "regexp"

var (
	// formula finds where a spreadsheet would start one: at the start of a cell, or
	// after a semicolon, which is the separator in much of the world.
	formula = regexp.MustCompile(`(^|;)([\s"]*[-=+@＝＋－＠])`)
	// value finds what it would take for a number, a time, a date, a truth or an error.
	value = regexp.MustCompile(`(?i)^(\PL*\p{Nd}|#|(true|false|wahr|falsch|vrai|faux|verdadero|falso)$|` +
		`(jan|ene|f[eé][bv]|m[aä][rzyi]|a[pbv]r|ju[nli]|aug|ago|aoû|sep|o[ck]t|nov|d[eéi][cz])\pL*\PL*\p{Nd})`)
)

// Inert keeps a user's text from being run as a formula, by an apostrophe where one would start.
func Inert(cell string) string { return formula.ReplaceAllString(cell, "$1'$2") }

// Cell is [Inert] for a name, which a spreadsheet must not turn into a number or a date either.
func Cell(name string) string {
	if name = Inert(name); value.MatchString(name) && name[0] != '\'' {
		return "'" + name
	}
	return name
}

package written_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// A sort is the type of a generated value: Number, Bool, Word, Card, List of numbers,
// Hand of cards, Rows of numbers, Tuple (number, word), Pairs of those, and Dict from word to number.
type sort = byte

const sorts = "NBWCLHRTPD"

// In a form, $N is any number, and so on. <x:N …> has a variable x of that sort within it,
// <x:N y:W …> has two, and # is a small number written out.
var forms = map[sort][]string{
	'N': {
		"($N + $N)", "($N - $N)", "($N * #)", "($N // ($N or 3))", "($N % ($N or -4))", "(-$N)", "abs($N)", "($B + $B)", "($N * $B)",
		"len($L)", "len($H)", "len($D)", "len($R)", "sum($L)", "sum($L, $N)", "sum(<x:N $N for x in> $L)", "sum(<x:C $N for x in> $H)",
		"sum(<x:C $N for x in> deck[:9] <x:C if $B>)", "min($N, $N)", "max($N, $N, $N)", "max($L, default=$N)", "min($L + [#], key=<x:N lambda x: $N>)",
		"($L + [#])[-1]", "([#] + $L)[0]", "$L.count($N)", "$H.count($C)", "$T[0]", "$C.rank", "$C.rank", "($N if $B else $N)", "($N or $N)", "($N and $N)",
		"sum($D.values())", "($N, $N, $N)[$N % 3]", "choose(dealer, bid=[$N % 50, 40])", "twice(<x:N lambda x: $N>, $N)", "scaled($N)", "scaled(by=$N, n=$N)",
	},
	'B': {
		"($N < $N)", "($N >= $N)", "($N == $N)", "($N <= $N < $N)", "($N != $N > $N)", "($W == $W)", "($C == $C)", "($L == $L)", "($H != $H)", "($L < $L)", "($R >= $R)",
		"($T == $T)", "($D == $D)", "(($N, $N) > ($N, $N))", "($N in $L)", "($C in $H)", "($C not in $H)", "($W in $D)", "($T in $P)", "($L in $R)",
		"(not $N)", "(not $L)", "(not $D)", "(not ($N and $W or $H))", "($B and $B)", "($B or $B)", "any($L)", "all($R)", "any(<x:C $B for x in> $H)",
		"all(<x:C $B for x in> $H)", "all(<x:N $N for x in> $L)", "($C.suit == $C.suit)", "($C.rank > $C.rank)", `($C.suit == "clubs")`, "(($N if $B else None) is None)",
	},
	'W': {"$T[1]", "$T[-1]", "($W if $L else $W)", "($W or $W)", `(list($D) + ["a"])[0]`, "same($W)", "same($C.suit)"},
	'C': {"deck[$N % 52]", "($H + [deck[#]])[0]", "max($H, key=<x:C lambda x: $N>, default=deck[#])", "($C if $B else $C)", "same($C)"},
	'L': {
		"[$N, $N]", "($L + $L)", "($L * ($N % 3))", "$L[$N:]", "$L[:$N]", "$L[$N:$N:$N or -1]", "$L[::-1]", "range($N % 6)", "range(#, $N % 9, $N % 5 - 2 or 1)",
		"sorted($L)", "sorted($L, reverse=$B)", "sorted($L, key=<x:N lambda x: ($N, $N)>, reverse=$B)", "reversed($L)", "list($D.values())",
		"[<x:N $N for x in> $L]", "[<x:N $N for x in> $L <x:N if $B>]", "[<x:C $N for x in> $H <x:C if $B>]", "[<x:L y:N $N for x in> $R <x:L y:N for y in x if $B>]",
		"[<x:N y:W $N for x, y in> $P]", "[<x:N y:N $N for x, y in> enumerate($L, $N)]", "($L or $L)", "($L and $L)", "($L if $D else $L)", "sum($R, [])", "($R + [[]])[0]", "grown($L, $N)",
	},
	'H': {
		"[$C, $C]", "($H + $H)", "deck[$N % 52:][:5]", "$H[$N:$N]", "reversed($H)", "[<x:C x for x in> $H <x:C if $B>]", "[<x:C x for x in> $H <x:C if $B>]",
		"[<x:C x for x in> deck[::5] <x:C if $B if $B>]", "sorted($H, key=<x:C lambda x: $N>)", "($H or $H)", "grown($H, $C)", "[<x:N $C for x in> $L]",
	},
	'R': {"[$L, $L]", "($R + $R)", "sorted($R)", "sorted($R, key=len)", "$R[$N:]", "[<x:N $L for x in> $L[:3]]", "[<x:L x for x in> $R <x:L if $B>]", "grown($R, $L)"},
	'T': {"($N, $W)", "($P + [$T])[0]", "($T if $B else $T)", "max($P, key=<x:T lambda x: $N>, default=$T)"},
	'P': {"[$T]", "zip($L, $D)", "enumerate($D.keys())", "[<x:W y:N (y, x) for x, y in> $D.items()]", "($P + $P)", "sorted($P, key=<x:T lambda x: x[0]>)", "$P[::2]"},
	'D': {"{$W: $N, $W: $N}", "{<x:N y:W y: $N for x, y in> $P}", "{<x:C x.suit: $N for x in> $H <x:C if $B>}", "($D or $D)", "same($D)"},
}

// risky forms may be faults.
var risky = []string{"($N // $N)", "$L[$N]", "$D[$W]", "$L.index($N)", "max($L)", "$H.index($C)", "$R[$N][$N]"}

var leaves = map[sort][]string{
	'N': {"#", "#", "(-#)"}, 'B': {"True", "False"}, 'W': {`"a"`, `"b"`, `"clubs"`, `""`}, 'C': {"deck[#]", "deck[-#]"},
	'L': {"[#, #, -#]", "[#]", "[0][1:]"}, 'H': {"deck[#:20:3]", "[deck[#], deck[#]]", "deck[:0]"}, 'R': {"[[#], [], [#, #]]"},
	'T': {`(#, "a")`}, 'P': {`[(#, "a"), (#, "b")]`}, 'D': {`{"a": #, "b": #}`, `{"clubs": #}`},
}

// In a statement, @N is a number that may be assigned. Python would change a list for all its names,
// so one is copied before it is changed.
var statements = []string{
	"@N = $N % 1000", "@N += $N % 100", "@N //= $N or 2", "@N %= 7", "@B = $B", "@W = $W", "@C = $C", "@L = $L[:8]", "@H = $H[:8]", "@R = $R[:4]", "@T = $T", "@P = $P[:5]", "@D = $D",
	"@N, @W = $T", "@N, @N = $N, $N", "@L, @N = $L[:6], $N", "@N = @N = $N",
	"mine = $L + []\nmine.append($N)\nmine[$N % len(mine)] += $N\n@L = mine[-8:]",
	"cards = $H + [deck[#]]\ncards.remove(cards[-1])\n@H = cards[:8]",
	"counts = {<x:W y:N x: y for x, y in> $D.items()}\ncounts[$W] = $N\n@D = counts",
	"rows = [<x:L x + [0] for x in> $R + [$L]]\nrows[-1][0] -= $N\nrows[0].append($N)\n@R = rows[:4]",
	"choose(dealer, bid=[0])", "choose(dealer, bid=[0])",
}

const helpers = `def same(x):
    return x
def twice(f, x):
    return f(f(x) % 99)
def scaled(n, by=3):
    if n % 2:
        return n + by
    for i in range(3):
        if i == by:
            return i
    return -n
def grown(items, item):
    return items + [item]
`

type variable struct {
	name string
	sort sort
	// fixed is set if it may not be assigned.
	fixed bool
}

type generator struct {
	*rand.Rand
	vars  []variable
	names int
	lines []string
}

func pick[T any](g *generator, items []T) T { return items[g.IntN(len(items))] }

func (g *generator) variable(s sort, assigned bool) (string, bool) {
	fitting := slices.DeleteFunc(slices.Clone(g.vars), func(v variable) bool { return v.sort != s || assigned && v.fixed })
	if len(fitting) == 0 {
		return "", false
	}
	// The innermost is the likeliest.
	return fitting[max(g.IntN(len(fitting)), g.IntN(len(fitting)))].name, true
}

func (g *generator) value(s sort, depth int) string {
	if depth <= 0 || g.IntN(6) == 0 {
		if name, ok := g.variable(s, false); ok && g.IntN(5) > 0 {
			return name
		}
		return g.fill(pick(g, leaves[s]), 0)
	}
	if s == 'N' && g.IntN(150) == 0 {
		return g.fill(pick(g, risky), depth-1)
	}
	return g.fill(pick(g, forms[s]), depth-1)
}

var (
	binder = regexp.MustCompile(`<x:(\w)(?: y:(\w))? ([^>]*)>|[$@][A-Z]|#`)
	bound  = regexp.MustCompile(`\b[xy]\b`)
)

func (g *generator) fill(form string, depth int) string {
	g.names++
	suffix := fmt.Sprint(g.names)
	return binder.ReplaceAllStringFunc(form, func(part string) string {
		switch part[0] {
		case '#':
			return fmt.Sprint(g.IntN(10))
		case '$':
			return g.value(part[1], depth)
		case '@':
			name, _ := g.variable(part[1], true)
			return name
		}
		m := binder.FindStringSubmatch(part)
		defer func(outer []variable) { g.vars = outer }(g.vars)
		if g.vars = append(slices.Clip(g.vars), variable{"x" + suffix, m[1][0], true}); m[2] != "" {
			g.vars = append(g.vars, variable{"y" + suffix, m[2][0], true})
		}
		return g.fill(bound.ReplaceAllString(m[3], "${0}"+suffix), depth)
	})
}

func (g *generator) line(indent int, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		g.lines = append(g.lines, strings.Repeat("    ", indent)+line)
	}
}

func (g *generator) block(indent, length int, looping bool) {
	for range length {
		switch n := g.IntN(14); {
		case n == 0 && indent < 3:
			g.line(indent, g.fill(pick(g, []string{"if $B:", "if $N and $L:", "if not $H or $W:"}), 2))
			g.block(indent+1, 2, looping)
			g.line(indent, g.fill(pick(g, []string{"else:", "elif $B:"}), 2))
			g.block(indent+1, 1, looping)
		case n == 1 && indent < 3:
			s := pick(g, []string{"NL", "CH", "TP", "LR"})
			name := fmt.Sprint("item", len(g.lines))
			g.line(indent, g.fill("for "+name+" in $"+s[1:]+"[:4]:", 2))
			g.vars = append(g.vars, variable{name, s[0], false})
			g.block(indent+1, 3, true)
			if g.vars = g.vars[:len(g.vars)-1]; g.IntN(3) == 0 {
				g.line(indent, "else:")
				g.block(indent+1, 1, looping)
			}
		case n == 2 && indent < 3:
			name := fmt.Sprint("rounds", len(g.lines))
			g.line(indent, g.fill(name+" = 0\nwhile "+name+" < 3 and ($B or $B):\n    "+name+" += 1", 1))
			g.block(indent+1, 3, true)
		case n == 3 && looping:
			g.line(indent, g.fill("if $B: "+pick(g, []string{"break", "continue"}), 1))
		case n < 9:
			g.line(indent, g.fill(pick(g, statements), 2))
		default:
			g.line(indent, "tell("+g.value(pick(g, []sort(sorts)), 3)+")")
		}
	}
}

type generated struct{ game, python string }

var told = regexp.MustCompile(`tell\((.*)\)`)

// generate writes a program whose names are, by the seed, constants of the top level, variables or markers.
func generate(seed uint64) generated {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	var top, markers []string
	for i := range 2 * len(sorts) {
		v := variable{name: fmt.Sprintf("v%c%d", sorts[i/2], i), sort: sorts[i/2]}
		switch value := g.fill(pick(g, leaves[v.sort]), 0); {
		case i%2 == 0 && seed%3 == 0:
			top, v.fixed = append(top, v.name+" = "+value), true
		case seed%3 == 1:
			top, markers = append(top, v.name+" = marker("+value+")"), append(markers, v.name)
		default:
			g.line(1, v.name+" = "+value)
		}
		g.vars = append(g.vars, v)
	}
	all := g.vars
	g.vars = slices.DeleteFunc(slices.Clone(all), func(v variable) bool { return !v.fixed })
	for range 3 {
		g.line(1, "tell("+g.value(pick(g, []sort(sorts)), 3)+")")
	}
	g.vars = all
	g.block(1, 12, false)
	for _, v := range all {
		g.line(1, "tell("+v.name+")")
	}
	head, body := helpers+strings.Join(top, "\n")+"\ndef play():\n", strings.Join(g.lines, "\n")+"\n    finish([])\n"
	global := ""
	if markers != nil {
		global = "    global " + strings.Join(markers, ", ") + "\n"
	}
	return generated{
		game:   `game("Generated", deck="standard", players=2, turn_limit=10000)` + "\n" + head + told.ReplaceAllString(body, shown("", "$1")),
		python: head + global + body,
	}
}

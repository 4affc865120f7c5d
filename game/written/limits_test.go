package written_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/game/written/internal/play"
)

// times repeats a piece of text, with its number for each ¤ and the next for each §.
func times(n int, piece string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.ReplaceAll(strings.ReplaceAll(piece, "¤", fmt.Sprint(i)), "§", fmt.Sprint(i+1)))
	}
	return all.String()
}

func stairs(n int) (text string) {
	for i := range n {
		text += strings.Repeat(" ", i) + "if deck:\n"
	}
	return text + strings.Repeat(" ", n) + "pass"
}

const (
	idle     = "def play():\n    pass\n"
	longName = "a_name_that_is_nearly_as_long_as_names_can_be_so_that_it_takes_a_long_while_to_compare_with_others"
	// everyType calls f with over a thousand different types.
	everyType = "def g(a, b):\n    f((a, b, 1)); f((a, b, \"\")); f((a, b, deck)); f((a, b, dealer)); f((a, b, stock)); f((a, b, [1]))\n" +
		"def h(a):\n    g(a, 1); g(a, \"\"); g(a, deck); g(a, dealer); g(a, stock); g(a, [1])\n" +
		"def i(a):\n    h((a, 1)); h((a, \"\")); h((a, deck)); h((a, dealer)); h((a, stock)); h((a, [1]))\n" +
		"def play():\n    i(1); i(\"\"); i(deck); i(dealer); i(stock); i([1])\n"
)

// hostile lists texts that pass a limit, with words of the refusal and of the line that it must name.
var hostile = []struct{ name, text, refusal, line string }{
	{"size", times(30_000, "pass\n"), "limit of 128", ""},
	{"brackets", "x = " + times(60_000, "(") + times(60_000, ")"), "at most 40 deep", "x = "},
	{"blocks", stairs(60), "at most 40 steps", "if deck"},
	{"signs", "x = " + times(100_000, "-") + "1", "at most 200 parts", "x = "},
	{"sum", "x = 1" + times(60_000, "+1"), "at most 200 parts", "x = "},
	{"attributes", "x = dealer" + times(20_000, ".left"), "at most 200 parts", "x = "},
	{"elifs", "if deck: pass\n" + times(5000, "elif deck: pass\n"), "at most 200 parts", "elif"},
	{"lambdas", "x = " + times(15_000, "lambda:") + "1", "at most 200 parts", "x = "},
	{"name", times(100_000, "x") + " = 1", "at most 100 letters", "xxx"},
	{"word", `choose(dealer, name=["` + times(500, "x") + `"])`, "at most 40 letters", "choose"},
	{"text", `say("` + times(50_000, "x ") + `")`, "at most 1000 letters", "say"},
	{"values in a text", `say(f"` + times(30_000, "{1}") + `")`, "at most 32 values", "say"},
	{"label", `row = pile(label="` + times(100, "x ") + "\")\n" + idle, "at most 60 letters", "row"},
	{"parameters", "def f(" + times(9000, "a¤,") + "): pass\n" + idle, "at most 64 names", "def f"},
	{"variables", times(9000, "a¤=1\n"), "at most 1000 names", "a1000="},
	{"constants", times(9000, "a¤=1\n") + idle, "at most 1000 names", "=1"},
	{"words", "x = [" + times(9000, `"a¤",`) + "]", "4095 different words", "x = "},
	{"verbs", times(100, "choose(dealer, v¤=True)\n"), "at most 63 verbs", "v63"},
	{"endings", times(100, "finish([], why=\"r¤\")\n"), "at most 64 different reasons", "why"},
	{"measures", times(100, "measure(\"m¤\")\n"), "at most 16 measures", "m16"},
	{"game options", times(100, "option(\"o¤\", True)\n") + idle, "at most 32 options", "o32"},
	{"values of an option", "option(\"o\", 0, range(0, 90000, 2))\n" + idle, "at most 100 values", "option"},
	{"markers", times(900, "m¤ = marker(0)\n") + idle, "200 markers", "m200"},
	{"declarations", times(900, "p¤ = pile()\n") + idle, "100 places", "p97"},
	{"places", "row = pile(each=\"player\", count=1000)\n" + idle, "1024 places", "row"},
	{"count", "row = pile(count=1000000000)\n" + idle, "from 0 to 1024", "row"},
	{"grid", "row = grid(9000, 9000)\n" + idle, "from 1 to 26", "row"},
	{"cards", "row = pile(count=1000, holds=deck * 10)\n" + idle, "1024 cards", "row"},
	{"deck", `game("T", deck=cards(a=range(4000), b=range(4000), c=range(4000)), players=2)` + "\n" + idle, "64 different cards", "game"},

	{"types that double", "a0 = 1\n" + times(90, "a§ = (a¤, a¤)\n"), "too deep", "= (a"},
	{"types that double in calls", "def f(a): return (a, a)\ndef play():\n    x = " + times(35, "f(") + "1" + times(35, ")") + "\n", "too deep", "f("},
	{"a list within itself", "a = []\na.append(a)\nwhile a: a = [a]", "too deep", "a"},
	{"types that settle slowly", "def play():\n" + times(400, "    a¤ = None\n") + times(399, "    a¤ = a§\n") + "    a399 = 1\n", "too involved", ""},
	{"deep calls", times(200, "def f¤(): f§()\n") + "def f200(): pass\ndef play():\n    f0()\n", "at most 40 deep", "def f"},
	{"a lambda that calls itself", "def f(g): return g(g)\ndef play():\n    f(lambda g: g(g) + g(g))\n", "at most 40 deep", "lambda"},
	{"types that multiply", times(35, "def f¤(a): f§((a, 1)); f§((a, deck))\n") + "def f35(a): pass\ndef play():\n    f0(1)\n", "too involved", "def f"},
	{"lambdas that multiply", times(35, "def f¤(g): return f§(lambda: g() + g())\n") + "def f35(g): return g()\ndef play():\n    f0(lambda: 1)\n", "too involved", "lambda"},
	{"functions that are spelt out", times(35, "def f¤(g): f§(g); f§(g)\n") + "def f35(g): say(g())\ndef play():\n    f0(lambda: \"\")\n", "too long to compile", ""},
	{"empty functions that are spelt out", times(35, "def f¤(g): f§(g); f§(g)\n") + "def f35(g): pass\ndef play():\n    f0(len)\n", "too long to compile", ""},
	{"calls that multiply", times(35, "def f¤(): return f§() + f§()\n") + "def f35(): return len(stock)\ndef play():\n    x = f0()\n", "round and round", "def f"},
	{"empty lines for every type", "def f(a):\n    " + times(20_000, "pass;") + "\n" + everyType, "too involved", "pass"},
	{"targets for every type", "def f(a):\n    " + times(50_000, "b=") + "1\n" + everyType, "too involved", "b="},
	{"mistakes for every type", "def f(a):\n    " + times(9000, "break;") + "\n" + everyType, "too involved", "break"},
	{"built-in functions for every type", "def f(a):\n" + times(3000, "    deal(1, stock, hand, first=dealer)\n") + everyType, "too involved", "deal"},
	{"defaults", "def f(" + times(60, longName+"¤=1,") + "): pass\ndef play():\n    " + times(25_000, "f();") + "\n", "too involved", "f()"},
	{"misspelt names", times(600, "b¤"+longName[:90]+" = 1\n") + "def play():\n" + times(600, "    x = c¤"+longName[:90]+"\n"), "Nothing is called", "x = c0"},

	{"steps", "while True: pass", "round and round", "while"},
	{"steps at the top", "while True: pass\n" + idle, "round and round", "while"},
	{"a long count", "for i in range(9000000000000): pass", "round and round", "for"},
	{"steps in searches", "xs = range(99999)\nwhile -1 not in xs: pass", "round and round", "while"},
	{"steps in sorting", "xs = range(99999)\nwhile xs: xs = sorted(xs, key=lambda n: n * 7919 % 1009)", "without a choice", "while"},
	{"steps in a dict", "d = {n: n for n in range(40000)}", "round and round", "d = "},
	{"steps in comparing", "a, b = [[[0] * 9999] * 9999] * 9999, [[[0] * 9999] * 9999] * 9999\nx = a == b", "round and round", "x = "},
	{"steps without a loop", "xs = deck * 1900\n" + times(2500, "x = any(c.rank > 99 for c in xs)\n"), "round and round", "x = "},
	{"steps in faults that are taken back", "k = None\nwhile not [c for c in deck if c.rank > 99 and c.rank > k.rank + len(discard)]: pass", "round and round", "while"},
	{"list", "x = [0] * 1000000000000", "at most 100000 items", "x = "},
	{"range", "x = list(range(1000000000000))", "at most 100000 items", "x = "},
	{"a list that doubles", "x = [0]\nwhile x: x += x", "at most 100000 items", "while"},
	{"many lists", "x = [range(n, 99999) for n in range(99999)]", "in all were made", "x = "},
	{"lists that are kept", "x = [[[len(stock)] * 9999] * 9999] * 9999\nchoose(dealer, wait=True)\nsay(f\"{x}\")", "items in all", "choose"},
	{"a text that doubles", "t = \"\"\nfor n in range(200): t = f\"{t}{t}\"\nchoose(dealer, wait=True)\nsay(t)", "items in all", "choose"},
	{"groups", "x = groups(deck, 0, 52)", "at most 100000 items", "x = "},
	{"runs", "x = runs(deck, 13, 13, same=None)", "at most 100000 items", "x = "},
	{"options", "choose(dealer, bid=[(a, b) for a in range(200) for b in range(200)])", "at most 20000", "choose"},
	{"moves", "while True: move(1, stock, stock)", "More than 10000 cards", "while"},
	{"shuffles", "while True: shuffle(stock)", "More than 10000 cards", "while"},
	{"lines", "while True: say(f\"{deck * 20}\")", "500 lines", "while"},
}

// refusalOf compiles a text and deals it, with the log and a view, as a server would.
func refusalOf(text string) error {
	g, err := written.Compile("", []byte(text))
	if err != nil {
		return err
	}
	s, _ := game.NewSession(must(g.Setup(g.PlayerCounts()[0], nil)), unshuffled{})
	s.View(1)
	return s.Position().(game.Faulter).Fault()
}

// allocated returns the megabytes that work asks for in all, which also bounds its time.
func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20
}

func TestPastALimitTheRefusalNamesTheLineAndTakesLittleMemory(t *testing.T) {
	for _, c := range hostile {
		t.Run(c.name, func(t *testing.T) {
			var err error
			text := completed(c.text)
			megabytes := allocated(func() { err = refusalOf(text) })
			got, ok := errors.AsType[*written.Error](err)
			if !ok || !strings.Contains(got.Message, c.refusal) || !strings.Contains(got.Source, c.line) {
				t.Errorf("got %.600s", explained(err))
			}
			if t.Logf("%d MB", megabytes); megabytes > 80 {
				t.Errorf("it took %d MB in all", megabytes)
			}
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, c := range hostile {
		b.Run(c.name, func(b *testing.B) {
			text := completed(c.text)
			for b.ReportAllocs(); b.Loop(); {
				_ = refusalOf(text)
			}
		})
	}
}

func TestALongGameIsWithinTheLimits(t *testing.T) {
	const rule = "def rule¤(p):\n    fitting = [c for c in hand[p] if c.rank > ¤ % 13 or c.suit == \"clubs\"]\n" +
		"    if fitting and len(stock) > 2:\n        move(choose(p, play=fitting), hand[p], discard)\n"
	text := completed(times(500, rule) + "def play():\n" + times(500, "    rule¤(dealer)\n"))
	if err := refusalOf(text); err != nil {
		t.Errorf("%d bytes: %s", len(text), explained(err))
	}
}

func TestWhatASeatIsSentStaysSmall(t *testing.T) {
	long := times(60, "x")
	for name, text := range map[string]string{
		"markers": "t = f\"{deck} {deck} {deck} {deck}\"\n" + times(200, "m¤ = marker(t, each=\"player\")\n") + idle,
		"places":  longName + " = pile(each=\"player\", count=120, label=\"" + long + "\")\n" + idle,
		"lines":   "def play():\n    t = f\"{[deck * 9] * 9}\"\n    for n in range(499): say(t)\n",
		"moves": longName + " = pile(count=2, holds=deck, label=\"" + long + "\")\ndef play():\n    a, b = " + longName +
			"\n    for n in range(4999):\n        move(1, a, b)\n        move(1, b, a)\n",
		"options": "def play():\n    w = \"" + long[:40] + "\"\n    choose(players[0], bid=[(a, b, w, w) for a in range(200) for b in range(100)])\n",
	} {
		text = strings.Replace(completed(text), "players=3", "players=8", 1)
		g, err := written.Compile("", []byte(text))
		if err != nil {
			t.Fatalf("%s: %.300s", name, explained(err))
		}
		s, log := game.NewSession(must(g.Setup(8, nil)), unshuffled{})
		if err := s.Position().(game.Faulter).Fault(); err != nil {
			t.Fatal(name, err)
		}
		size := len(must(json.Marshal([]any{s.View(1), log.For(1), s.Legal(1)})))
		if t.Logf("%s: %d KB", name, size>>10); size > 7<<20 {
			t.Errorf("%s: one step sends %d bytes", name, size)
		}
	}
}

func TestAWholeGameHasLimitsToo(t *testing.T) {
	for refusal, move := range map[string]string{
		"300 million steps": "x = [n for n in range(90) if -n - len(stock) in LONG]",
		"200000 cards":      "for n in range(190): shuffle(stock)",
	} {
		text := "LONG = range(99999)\ndef play():\n    while True:\n        choose(dealer, wait=True)\n        " + move + "\n"
		_, err := valuesOf(must(must(written.Compile("", []byte(completed(text)))).Setup(3, nil)), play.Fast, nil, false)
		if got, ok := errors.AsType[*written.Error](err); !ok || !strings.Contains(got.Message, refusal) || got.Line < 7 {
			t.Errorf("%s gave %s", move, explained(err))
		}
	}
}

func TestARefusedMoveCostsLittleHoweverManyTheOptions(t *testing.T) {
	text := "hand = fan(each=\"player\", holds=deck * 9)\ndef play():\n    choose(dealer, play=[(c, n) for c in deck for n in range(380)])\n"
	g := must(written.Compile("", []byte(completed(`game("T", deck="standard", players=2)`+"\n"+text))))
	s, _ := game.NewSession(must(g.Setup(2, nil)), unshuffled{})
	m := must(g.ParseMove(2, "play 2C 999"))
	if n := testing.AllocsPerRun(1, func() { _ = s.Check(m) }); n > 500 {
		t.Errorf("it took %.0f allocations", n)
	}
	if err := s.Check(m); err == nil || !strings.HasSuffix(err.Error(), "or 19752 others.") {
		t.Errorf("got %v", err)
	}
}

func TestALargeGameKeepsLittleOfItsSetups(t *testing.T) {
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	g, err := written.Compile("", []byte(`game("T", deck="standard", players=2)
shift = option("shift", 0, range(20))
numbers = [n + shift for n in range(99999)]
def play():
    say(f"{numbers[choose(dealer, bid=range(3))]}")
`))
	if err != nil {
		t.Fatal(err)
	}
	before := live()
	for shift := range 20 {
		if _, err := g.Setup(2, game.Options{"shift": fmt.Sprint(shift)}); err != nil {
			t.Fatal(err)
		}
	}
	if grown := live() - before; grown > 4<<20 {
		t.Errorf("twenty setups keep %d bytes", grown)
	}
	runtime.KeepAlive(g)
}

func TestASummaryIsShortHoweverLongTheRules(t *testing.T) {
	g := must(written.Compile("", []byte(`"""`+times(20_000, "on é")+`"""`+"\n"+completed(idle))))
	if len(g.Summary) > 1000 || !utf8.ValidString(g.Summary) {
		t.Errorf("the summary has %d bytes", len(g.Summary))
	}
}

func TestAFaultEndsOnlyItsOwnGame(t *testing.T) {
	g := must(written.Compile("", []byte(completed("x = 1 // choose(dealer, bid=[0, 1])\nfinish(dealer)"))))
	faulty, _ := game.NewSession(must(g.Setup(3, nil)), unshuffled{})
	sound, _ := game.NewSession(must(g.Setup(3, nil)), unshuffled{})
	must(faulty.Play(must(g.ParseMove(3, "bid 0"))))
	must(sound.Play(must(g.ParseMove(3, "bid 1"))))
	if a, b := faulty.Result(), sound.Result(); a.End != game.Faulted.Name || a.Winners != 0 || !b.Winners.Has(3) {
		t.Errorf("the games ended %+v and %+v", a, b)
	}
}

package written_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/game/written/internal/play"
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

var mutants = flag.Int("mutants", 1500, "how many altered games to compile and play")

var notCode = regexp.MustCompile(`(?m)^> .*\n|^.*#! .*\n|  #[=?] .*$`)

// seeds returns the shipped games and the scripts.
func seeds() (texts []string) {
	for _, file := range must(filepath.Glob("../../games/*.game")) {
		texts = append(texts, string(must(os.ReadFile(file))))
	}
	for _, file := range must(filepath.Glob("testdata/language/*.txt")) {
		for _, c := range chunksOf(file) {
			texts = append(texts, completed(notCode.ReplaceAllString(c.text, "")))
		}
	}
	return texts
}

func FuzzParse(f *testing.F) {
	for _, text := range seeds() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := syntax.Parse(text); err != nil && (err.Line < 1 || int(err.Line) > strings.Count(text, "\n")+1 || err.Column < 1) {
			t.Errorf("the mistake is outside the text: %v", err)
		}
	})
}

func FuzzCompile(f *testing.F) {
	for _, text := range seeds() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { refuseOrPlay(t, text) })
}

// refuseOrPlay wants a mistake in words, or a game that plays the same however it is compiled.
func refuseOrPlay(t *testing.T, text string) (compiled bool) {
	defer func() {
		if thrown := recover(); thrown != nil {
			t.Errorf("a panic for:\n%s", text)
			panic(thrown)
		}
	}()
	proper := func(err error) bool {
		mistake, ours := errors.AsType[*written.Error](err)
		if err != nil && (!ours || wentWrong(err) || strings.Contains(mistake.Message+mistake.Mend, "%!") && !strings.Contains(text, "%!")) {
			t.Errorf("%s\n%s", explained(err), text)
		}
		return err == nil
	}
	g, err := written.Compile("", []byte(text))
	if !proper(err) {
		return false
	}
	counts := g.PlayerCounts()
	setup, err := g.Setup(counts[len(counts)-1], nil)
	if !proper(err) {
		return false
	}
	s, _ := game.NewSession(setup, game.NewRand(1))
	plain, err := play.RulesOf(g).New(setup, play.Plain)
	if !proper(err) {
		return false
	}
	shuffler, r := game.NewRand(1), game.NewRand(2)
	plain.Deal(shuffler)
	for n := 0; n < 40 && !s.Result().Over() && !plain.Result().Over(); n++ {
		m := s.Moves()[r.IntN(len(s.Moves()))]
		if back, err := g.ParseMove(m.Seat(), g.FormatMove(m)); back != m || plain.Check(m) != nil {
			t.Errorf("%s is read back wrongly (%v), or is legal only one way:\n%s", g.FormatLine(m), err, text)
			return true
		}
		s.View(m.Seat()).Sketch()
		must(s.Play(m))
		plain.Play(m, shuffler)
	}
	s.View(1).Sketch()
	if records, err := game.ParseRecords(s.Record().String(), []*game.Game{g}); err != nil {
		t.Errorf("the record cannot be read: %v\n%s", err, s.Record())
	} else if again, err := records[0].Replay(nil); err != nil || again.Result() != s.Result() {
		t.Errorf("the record does not replay: %v\n%s", err, s.Record())
	}
	proper(s.Position().(game.Faulter).Fault())
	// The two ways take different numbers of steps, and make different lists.
	if proper(plain.Fault()); s.Result() != plain.Result() && !strings.Contains(explained(plain.Fault()), "Does the loop ever end") {
		t.Errorf("the game ends %+v (%v), but plainly %+v (%v):\n%s", s.Result(), s.Position().(game.Faulter).Fault(), plain.Result(), plain.Fault(), text)
	}
	return true
}

var (
	// A term is a name, number or word, with any attributes and simple brackets that follow it.
	term     = regexp.MustCompile(`(?:"[a-z]*"|\w+)(?:\.\w+|\[[^\[\]\n]*\]|\([^()\n]*\))*|\w+`)
	oddTerms = strings.Fields(`None [] {} () True 0 -1 "" deck dealer players teams stock hand score len [None] (None,None) f"{1}" [[]] {1:[]} stock.top hand[dealer] (stock,[])`)
)

// Changing bytes seldom gets past the parser, so this exchanges whole terms and lines.
func TestAlteredGamesAreRefusedOrPlayed(t *testing.T) {
	texts, compiled := seeds(), 0
	for seed := range uint64(*mutants) {
		r := rand.New(rand.NewPCG(seed, uint64(*mutants)))
		text := texts[r.IntN(len(texts))]
		for range 1 + r.IntN(2) {
			head := max(strings.Index(text, "players="), 0)
			lines := strings.Split(text[head:], "\n")
			i := r.IntN(len(lines))
			own, all := term.FindAllStringIndex(lines[i], -1), term.FindAllString(text[head:], -1)
			if own == nil || r.IntN(8) == 0 {
				lines[i] = lines[r.IntN(len(lines))]
			} else {
				at, other := own[r.IntN(len(own))], [][]string{all, oddTerms}[r.IntN(2)]
				if inner := term.FindAllStringIndex(lines[i][at[0]+1:at[1]], -1); len(inner) > 1 && r.IntN(3) > 0 {
					within := inner[1+r.IntN(len(inner)-1)]
					at = []int{at[0] + 1 + within[0], at[0] + 1 + within[1]}
				}
				old := lines[i][at[0]:at[1]]
				form := []string{"B", "B", "B", "(A or B)", "(B and A)", "(A if deck else B)", "(A if not deck else B)", "[A, B]", "(A, B)", "A + B"}[r.IntN(10)]
				lines[i] = lines[i][:at[0]] + strings.NewReplacer("A", old, "B", other[r.IntN(len(other))]).Replace(form) + lines[i][at[1]:]
			}
			text = text[:head] + strings.Join(lines, "\n")
		}
		if refuseOrPlay(t, text) {
			compiled++
		}
		if t.Failed() {
			t.Fatalf("seed %d", seed)
		}
	}
	if t.Logf("%d of %d compiled", compiled, *mutants); compiled < *mutants/20 {
		t.Error("too few were played")
	}
}

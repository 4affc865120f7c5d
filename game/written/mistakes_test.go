package written_test

import (
	"errors"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game/written"
)

var update = flag.Bool("update", false, "write the answers into testdata/mistakes.txt, to be read through")

// firstGame is what each mistake is made in.
const firstGame = `"""Match the top card's suit or rank, or draw. The first out of cards wins."""
game("Match", deck="standard", players=(2, 4))

size = option("hand", 5, range(3, 8))
stock = pile(seen_by="nobody", holds=deck)
discard = pile()
hand = fan(each="player", seen_by="owner")
score = marker(0, each="player")

def fits(c):
    return c.suit == discard.top.suit or c.rank == discard.top.rank

def play():
    shuffle(stock)
    deal(size, stock, hand)
    move(1, stock, discard)
    p = players[0]
    while stock:
        fitting = [c for c in hand[p] if fits(c)]
        m = offer(p, play=fitting, draw=True)
        if m.draw:
            move(1, stock, hand[p])
        else:
            move(m.play, hand[p], discard)
            score[p] += 1
        if not hand[p]:
            finish(p)
        p = p.left
    finish(highest(score))
`

// answerTo returns all that an author is told of a text.
func answerTo(t *testing.T, text string) string {
	g, err := written.Compile("my.game", []byte(text))
	if mistake, ok := errors.AsType[*written.Error](err); ok {
		return mistake.Explain()
	}
	report := must(written.Check(t.Context(), g))
	if report.Mistake != nil {
		return report.Mistake.Explain()
	}
	answer := ""
	for _, warning := range report.Warnings {
		answer += "Warning: " + warning.Explain()
	}
	return answer
}

// Each mistake in the file replaces the text after "-" with that after "+", and is followed by its answer.
func TestBeginnersMistakesAreExplained(t *testing.T) {
	const file = "testdata/mistakes.txt"
	if answer := answerTo(t, firstGame); answer != "" {
		t.Fatal(answer)
	}
	var all strings.Builder
	for _, c := range chunksOf(file) {
		lines := strings.SplitN(c.text, "\n", 3)
		spelt := strings.NewReplacer(`\n`, "\n", `\t`, "\t")
		right, wrong := spelt.Replace(lines[0][1:]), spelt.Replace(lines[1][1:])
		if !strings.Contains(firstGame, right) {
			t.Fatalf("%s: the game has no %q", c.title, right)
		}
		got := strings.Replace(answerTo(t, strings.Replace(firstGame, right, wrong, 1)), "\n\n", "\n", 1)
		if got != lines[2] && !*update || got == "" {
			t.Errorf("%s:\n%swant:\n%s", c.title, got, lines[2])
		}
		all.WriteString("--- " + c.title + "\n" + lines[0] + "\n" + lines[1] + "\n" + got + "\n")
	}
	if *update {
		if err := os.WriteFile(file, []byte(strings.TrimSuffix(all.String(), "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

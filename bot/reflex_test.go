package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/game/gametest"
)

// lowMatch shows a pair that is a LOW match, with Stagger off or on.
func lowMatch(t *testing.T, stagger string) *gametest.Example {
	cards := map[string]string{"off": "LN1H MN1L", "on": "MN1L LN1H"}[stagger]
	return gametest.Deal(t, focus.Game, "stagger="+stagger, cards, "", "").Plays("1 flip", "2 flip")
}

func newReflex(t *testing.T, name string, seed uint64) *bot.Reflex {
	t.Helper()
	r, err := bot.NewReflex(name, seed)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// A form is how a bot did on many looks at one card.
type form struct {
	wrong, silent int
	median        time.Duration
}

func formOf(t *testing.T, name string, e *gametest.Example) (f form) {
	r, sight := newReflex(t, name, 1), game.SightOf(e.Position(), 1)
	var times []time.Duration
	for range 5000 {
		call, after := r.React(sight)
		if pause := r.Pause(); pause <= after {
			t.Fatalf("%s covers the card at %v, before its own call at %v", name, pause, after)
		}
		if call == 0 {
			f.silent++
			continue
		}
		if err := e.Check(call); err != nil {
			t.Fatalf("%s makes an illegal call: %v", name, err)
		}
		if call != sight.Cue().Right {
			f.wrong++
		}
		times = append(times, after)
	}
	slices.Sort(times)
	f.median = times[len(times)/2]
	return f
}

func (f form) betterThan(g form) bool {
	return f.wrong < g.wrong && f.silent < g.silent && f.median < g.median
}

func TestEveryReflexLevelTakesTimeAndErrsAndMoreUnderStagger(t *testing.T) {
	var below form
	for i, level := range bot.ReflexLevels() {
		plain, staggered := formOf(t, level.Name, lowMatch(t, "off")), formOf(t, level.Name, lowMatch(t, "on"))
		if !(form{}).betterThan(plain) || !plain.betterThan(staggered) || i > 0 && !plain.betterThan(below) {
			t.Errorf("%s: %+v, under Stagger %+v, and the level below %+v", level.Name, plain, staggered, below)
		}
		if (plain.median-level.Typical).Abs() > level.Typical/30 || (staggered.median-level.Tricky).Abs() > level.Tricky/30 {
			t.Errorf("%+v has the medians %v and %v", level, plain.median, staggered.median)
		}
		below = plain
	}
}

func TestAReflexRepeatsFromItsSeed(t *testing.T) {
	sight := game.SightOf(lowMatch(t, "off").Position(), 1)
	reactions := func(r *bot.Reflex) (times [20]time.Duration) {
		for i := range times {
			_, times[i] = r.React(sight)
		}
		return times
	}
	r := newReflex(t, "Medium", 7)
	first := reactions(r)
	if r.Seed(7); reactions(r) != first {
		t.Error("the same seed gave other reactions")
	}
	if r.Seed(8); reactions(r) == first {
		t.Error("another seed gave the same reactions")
	}
}

func TestAReflexThatMayNotCallKeepsQuiet(t *testing.T) {
	sight := game.SightOf(lowMatch(t, "off").Plays("1 call mid").Position(), 1)
	for _, name := range []string{"random", "blind", "chancer"} {
		r := newReflex(t, name, 1)
		for range 200 {
			if call, _ := r.React(sight); call != 0 {
				t.Fatalf("%s called twice on one card", name)
			}
		}
	}
}

func TestAChancerGuessesOnlyWithNothingToLose(t *testing.T) {
	e := lowMatch(t, "off")
	guesses := func(name string) bool { return formOf(t, name, e).median < 200*time.Millisecond }
	if !guesses("chancer") || !guesses("blind") {
		t.Error("a guesser looked at the card while it had no Solid")
	}
	if e.Plays("1 call low", "1 flip"); guesses("chancer") || !guesses("blind") {
		t.Error("with a Solid to lose, blind alone should guess")
	}
}

func TestUnknownReflexesAreExplained(t *testing.T) {
	for name, want := range map[string]string{
		"hrad":      `did you mean "hard"?`,
		"hard:2000": "cannot play a real-time game",
		"exec:./me": "use random, easy, medium, hard, blind or chancer",
	} {
		if _, err := bot.NewReflex(name, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

package lesson

import (
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
)

func begin(t testing.TB, g *game.Game) *Sitting {
	t.Helper()
	s, err := Begin(g, func(*game.Session, game.Log) {})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// wander tries the learner's legal moves in a random order until the lesson takes one.
func wander(t testing.TB, s *Sitting, r *game.Rand) {
	t.Helper()
	moves := slices.DeleteFunc(slices.Clone(s.session.Moves()), func(m game.Move) bool { return m.Seat() != Learner })
	for len(moves) > 0 {
		i, before := r.IntN(len(moves)), len(s.session.Record().Moves)
		if s.Play(moves[i]) == nil {
			return
		}
		if len(s.session.Record().Moves) != before {
			t.Fatalf("a refused move changed the game:\n%s", s.session.Record())
		}
		moves = slices.Delete(moves, i, i+1)
	}
	t.Fatalf("the learner is stuck at step %d:\n%s", s.Step()+1, s.session.Record())
}

func TestWhateverTheLearnerTriesEveryStepIsTaughtAndTheGameWon(t *testing.T) {
	for _, g := range library.BuiltIn() {
		for seed := range uint64(40) {
			s, r := begin(t, g), game.NewRand(seed)
			taught := map[int]bool{}
			for s.Step() < len(g.Lesson.Steps) {
				taught[s.Step()] = true
				wander(t, s, r)
			}
			replayed, err := s.session.Record().Replay(nil)
			if err != nil {
				t.Fatal(err)
			}
			if !replayed.Result().Winners.Has(Learner) || len(taught) != len(g.Lesson.Steps) || s.Hint() != 0 {
				t.Errorf("%s taught steps %v and ended %v", g.Name, taught, replayed.Result())
			}
		}
	}
}

func TestEveryCardThatALessonMentionsExists(t *testing.T) {
	for _, g := range library.BuiltIn() {
		all := g.Lesson.Aim + g.Lesson.Farewell
		for _, step := range g.Lesson.Steps {
			all += step.Text + step.Nudge
		}
		for _, figure := range g.Lesson.Figures {
			all += figure.Caption + game.Say("[%s]", strings.Join(figure.Cards, "]["))
		}
		all.Render(func(game.Seat) string { return "" }, func(name string) string {
			if c, err := g.Deck.Parse(name); err != nil || g.Deck.Format(c) != name {
				t.Errorf("%s mentions %q", g.Name, name)
			}
			return ""
		})
	}
}

func TestTheHintIsACardThatTheStepNames(t *testing.T) {
	g, _ := library.Standard.Find("nockwood")
	s := begin(t, g)
	for _, want := range []string{"play Di/Co", "swap Sh/Di", "play Di/Sh"} {
		if got := g.FormatMove(s.Hint()); got != want {
			t.Fatalf("step %d points at %q, not %q", s.Step()+1, got, want)
		}
		if err := s.Play(s.Hint()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestARefusalSaysWhy(t *testing.T) {
	for _, c := range []struct{ game, before, move, want string }{
		{"force-majeure", "", "play LP3 1", "LP3 is a Hexagon; pile 1 shows a Circle"},
		{"force-majeure", "", "play HT2 1", "That is allowed, but this lesson goes another way. Start with HF1"},
		{"nockwood", "", "play He/He", "they share no symbol"},
		{"nockwood", "play Di/Co", "play He/He", "Keep your Hearts"},
		{"nomino", "", "place HP1 h1", "h1 touches no card"},
		{"focus", "flip", "call mid", "Wrong name: the Harmony below and the Key on top were both LOW. Try again."},
		{"focus", "flip", "flip", "Call the match first"},
		{"focus", "flip,call low,flip", "call mid", "There is nothing to call: just flip."},
	} {
		g, _ := library.Standard.Find(c.game)
		s := begin(t, g)
		play := func(move string) error {
			m, err := g.ParseMove(Learner, move)
			if err != nil {
				t.Fatal(err)
			}
			return s.Play(m)
		}
		for move := range strings.SplitSeq(c.before, ",") {
			if move != "" && play(move) != nil {
				t.Fatalf("%s refused %q", c.game, move)
			}
		}
		if err := play(c.move); err == nil || !strings.Contains(game.Phrase(err.Error()).Error(), c.want) {
			t.Errorf("%s answered %q with %v, not %q", c.game, c.move, err, c.want)
		}
	}
}

func TestALessonThatCannotBePlayedIsAnError(t *testing.T) {
	for want, spoil := range map[string]func(*game.Lesson){
		"cannot be played": func(l *game.Lesson) { l.Steps = l.Steps[1:] },
		"equally long":     func(l *game.Lesson) { l.Tutor = "LS" },
		"deals HF1 twice":  func(l *game.Lesson) { l.Stock = "HF1" },
	} {
		g := *library.BuiltIn()[0]
		spoilt := *g.Lesson
		spoil(&spoilt)
		g.Lesson = &spoilt
		if _, err := Begin(&g, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %q", err, want)
		}
	}
}

func BenchmarkWholeLesson(b *testing.B) {
	for _, g := range library.BuiltIn() {
		b.Run(g.Name, func(b *testing.B) {
			for r := game.NewRand(); b.Loop(); {
				for s := begin(b, g); s.Step() < len(g.Lesson.Steps); {
					wander(b, s, r)
				}
			}
		})
	}
}

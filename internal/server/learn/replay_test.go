package learn

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/review"
	"github.com/baize-cards/baize/internal/example/tiny"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/server/api"
)

func answerOf[T any](t *testing.T, env *api.Env, route, body string) (answer T) {
	t.Helper()
	w := ask(env, route, body)
	if err := json.Unmarshal(w.Body.Bytes(), &answer); err != nil || w.Code != http.StatusOK {
		t.Fatalf("%s: %d %s (%v)", route, w.Code, w.Body, err)
	}
	return answer
}

func TestAReplayTellsEachChangeOfPlayer(t *testing.T) {
	record := strings.Replace(sample(t), "\n2 ", "\n# seat 2 is now played by \"Cy\"\n# seat 1 is now played by \"Cy\"\n# seat 8 is now played by \"Di\"\n2 ", 1)
	played := answerOf[Games](t, mounted(), "POST /replay/games", record).Games[0]
	if got := fmt.Sprint(played.Names, played.Handovers); got != "[Easy bot Medium bot] [{2 2 Cy} {2 1 Cy 1}]" {
		t.Errorf("the players are %s", got)
	}
}

func TestEveryShapeOfGameIsReplayedAndReviewed(t *testing.T) {
	env := api.NewEnv(api.Config{Library: library.With(tiny.Games...)})
	Mount(env)
	for _, g := range tiny.Games {
		t.Run(g.Name, func(t *testing.T) {
			setup, err := g.Setup(g.PlayerCounts()[0], nil)
			if err != nil {
				t.Fatal(err)
			}
			s, _ := game.NewSession(setup, game.NewRand(1))
			dueAtFirst := s.DueSeats()
			for !s.Result().Over() {
				if _, err := s.Play(s.Moves()[0]); err != nil {
					t.Fatal(err)
				}
			}
			record := s.Record().String()
			answerOf[Rulebook](t, env, "GET /games/"+g.Name+"/rules", "")
			played := answerOf[Games](t, env, "POST /replay/games", record).Games[0]
			if played.Outcome != setup.Describe(s.Result()) || *played.Result != s.Result() || len(played.Names) != setup.Players {
				t.Errorf("the game is %+v", played)
			}
			frames := answerOf[struct{ Frames []struct{ Due game.Seats } }](t, env, "POST /replay/frames?seat=1", record).Frames
			if len(frames) != played.Moves+1 || frames[0].Due != dueAtFirst || frames[played.Moves].Due != 0 {
				t.Errorf("the seats that are due are %v", frames)
			}
			if g.Know == nil {
				if w := ask(env, "POST /replay/review", record); w.Code != http.StatusConflict {
					t.Errorf("a review with no search: %d %s", w.Code, w.Body)
				}
				return
			}
			var chances [][]float64
			for next := 0; next > 0 || chances == nil; {
				part := answerOf[review.Part](t, env, fmt.Sprint("POST /replay/review?from=", next), record)
				chances, next = append(chances, part.Chances...), part.Next
			}
			for seat := range game.Table(setup.Players).All() {
				if got, want := chances[played.Moves][seat-1], setup.Payoff(s.Result(), seat); got != want {
					t.Errorf("seat %d ends with a chance of %v, want %v", seat, got, want)
				}
			}
		})
	}
}

// carrying returns a record of so many moves, with the text of a game that has a grid of that side.
func carrying(side, moves int) string {
	text := fmt.Sprintf(`game("Waiting", deck="standard", players=1, turn_limit=5000)
table = grid(%d, %[1]d)
def play():
    while True:
        choose(dealer, wait=range(2))`, side)
	return "game: waiting\nplayers: 1\n| " + strings.ReplaceAll(text, "\n", "\n| ") + "\n" + strings.Repeat("1 wait 0\n", moves)
}

func TestARecordsOwnGameIsDescribedOnce(t *testing.T) {
	list := answerOf[Games](t, mounted(), "POST /replay/games", carrying(2, 1)+"---\n"+carrying(2, 2))
	if len(list.Written) != 1 || list.Written[0].Ref != list.Games[1].Game || !list.Written[0].Written {
		t.Errorf("the games are %+v", list.Written)
	}
}

func TestFramesPastTheirLimitAreRefused(t *testing.T) {
	if w := ask(mounted(), "POST /replay/frames?seat=1", carrying(26, 2)); !strings.Contains(w.Body.String(), `"verbs":{"wait":["number"]}`) {
		t.Errorf("a short game got %d %.200s", w.Code, w.Body)
	}
	if w := ask(mounted(), "POST /replay/frames", carrying(26, 600)); w.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("a long game got %d %.200s", w.Code, w.Body)
	}
}

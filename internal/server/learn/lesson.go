package learn

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lesson"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/speech"
	"github.com/baize-cards/baize/languages"
)

const maxLessonBytes = 2 << 10

// Lesson is a lesson's words, and how it opens.
type Lesson struct {
	Aim      game.Phrase       `json:"aim"`
	Figures  []game.Figure     `json:"figures"`
	Steps    []game.LessonStep `json:"steps"`
	Farewell game.Phrase       `json:"farewell"`
	Options  game.Options      `json:"options"`
	Opening  Progress          `json:"opening"`
}

// Attempt lists all the learner's moves so far, and ends with the one being tried.
type Attempt struct {
	Moves []string `json:"moves"`
}

// Progress answers an Attempt.
type Progress struct {
	// Refusal says why the last move was not made. There are then no Frames.
	Refusal game.Phrase `json:"refusal,omitempty"`
	// Key and Args say the same as Refusal, for a reader of any language.
	Key  string   `json:"key,omitempty"`
	Args say.Args `json:"args,omitempty" ts:"Record<string, unknown>"`
	// Frames shows that move, or the deal, and then each of the tutor's.
	Frames []Frame `json:"frames"`
	// Step is an index of the lesson's Steps, and one past them once the game is won.
	Step  int      `json:"step"`
	Legal []string `json:"legal"`
	Hint  string   `json:"hint,omitempty"`
}

func (rt *routes) lessonOf(r *http.Request) (*game.Game, error) {
	g, err := rt.gameOf(r)
	if err == nil && g.Lesson == nil {
		return nil, api.Refuse(http.StatusNotFound, say.New("lesson.none", "{game} has no lesson.", say.Term(g.Title)))
	}
	return g, err
}

func (rt *routes) describeLesson(w http.ResponseWriter, r *http.Request) error {
	g, err := rt.lessonOf(r)
	if err != nil {
		return err
	}
	language := api.Language(w, r)
	l := speech.In(language, g).Lesson
	setup, setupErr := g.Setup(game.MinPlayers, l.Options)
	opening, openingErr := follow(g, language, nil)
	if err := cmp.Or(setupErr, openingErr); err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, Lesson{l.Aim, l.Figures, l.Steps, l.Farewell, setup.Options, opening})
}

func (rt *routes) playLesson(w http.ResponseWriter, r *http.Request) error {
	g, err := rt.lessonOf(r)
	if err != nil {
		return err
	}
	if err := rt.moves.Allow(r); err != nil {
		return err
	}
	var attempt Attempt
	if err := api.ReadJSON(w, r, maxLessonBytes, &attempt); err != nil {
		return err
	}
	progress, err := follow(g, api.Language(w, r), attempt.Moves)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, progress)
}

// follow plays the lesson from its deal.
func follow(original *game.Game, language *languages.Language, moves []string) (Progress, error) {
	// Only the lesson is translated, since the text of events is English.
	g := *original
	g.Lesson = speech.In(language, original).Lesson
	var progress Progress
	sitting, err := lesson.Begin(&g, func(s *game.Session, log game.Log) {
		progress.Frames = append(progress.Frames, frameOf(s, lesson.Learner, log.For(lesson.Learner)))
	})
	if err != nil {
		return Progress{}, err
	}
	for i, move := range moves {
		m, err := g.ParseMove(lesson.Learner, move)
		if err != nil {
			return Progress{}, refusal(http.StatusBadRequest, err)
		}
		progress.Frames = []Frame{}
		why, refused := errors.AsType[game.Message](sitting.Play(m))
		if refused && i < len(moves)-1 {
			return Progress{}, api.Refuse(http.StatusConflict, say.New("lesson.astray", "Move {n} is not part of this lesson: start it again.", i+1))
		}
		progress.Refusal, progress.Key, progress.Args = game.Phrase(language.Say(why)), why.Key, why.Args
	}
	progress.Step, progress.Legal = sitting.Step(), sitting.Legal()
	if hint := sitting.Hint(); hint != 0 {
		progress.Hint = g.FormatMove(hint)
	}
	return progress, nil
}

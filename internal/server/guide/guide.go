// Package guide serves the guide to the decks.
package guide

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/guide"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

//go:generate go test . -run TestThePagesTypesAreFresh -update

// maxLayout, in bytes, holds a deck several times over.
const maxLayout = 32 << 10

// pictureMemory is the most that drawing the largest picture takes.
const pictureMemory = 64 * api.MiB

// topics keeps the pages of each language, since their chances take a while to work out.
var topics sync.Map

func listTopics(w http.ResponseWriter, r *http.Request) error {
	language := api.Language(w, r)
	pages, _ := topics.LoadOrStore(language, sync.OnceValue(func() []guide.Topic { return guide.Topics(language) }))
	return api.WriteJSON(w, http.StatusOK, map[string]any{"topics": pages.(func() []guide.Topic)()})
}

// Mount adds the routes.
func Mount(env *api.Env) {
	questions := env.NewLimiter("questions about cards", 100*time.Millisecond, 120)
	pictures := env.NewLimiter("pictures of cards", time.Second, 30)
	env.Handle("GET /cards/{deck}", listCards)
	env.Handle("GET /guide/topics", listTopics)
	env.Handle("GET /guide/terms", func(w http.ResponseWriter, r *http.Request) error {
		return api.WriteJSON(w, http.StatusOK, map[string]any{"terms": guide.Terms(api.Language(w, r))})
	})
	env.Handle("GET /guide/drills/{drill}", limited(questions, dealDrill))
	env.Handle("GET /guide/name", limited(questions, nameCards(env.Queue)))
	env.Handle("POST /guide/layout", limited(questions, judgeLayout))
	env.Handle("GET /guide/cards.svg", limited(pictures, drawCards(env.Queue, "image/svg+xml", func(p guide.Picture) ([]byte, error) { return p.SVG(), nil })))
	env.Handle("GET /guide/cards.png", limited(pictures, drawCards(env.Queue, "image/png", guide.Picture.PNG)))
}

func limited(limiter *api.Limiter, serve api.Handler) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := limiter.Allow(r); err != nil {
			return err
		}
		return serve(w, r)
	}
}

// inTurn answers with what work makes in its turn. Its only way to fail is to be wrongly asked for.
func inTurn(w http.ResponseWriter, r *http.Request, queue *api.Queue, contentType string, work func() ([]byte, error)) error {
	job, err := queue.Join(r, 0)
	if err != nil {
		return err
	}
	defer job.Leave()
	if err := job.Turn(r.Context(), pictureMemory); err != nil {
		return err
	}
	answer, err := work()
	if err != nil {
		return refuse(http.StatusBadRequest, err)
	}
	job.Write(w, http.StatusOK, contentType, answer)
	return nil
}

// refuse makes a sentence of an error.
func refuse(status int, err error) error {
	return api.Refuse(status, say.Sentence(err))
}

func listCards(w http.ResponseWriter, r *http.Request) error {
	cards, err := guide.Cards(api.Language(w, r), r.PathValue("deck"))
	if err != nil {
		return refuse(http.StatusNotFound, err)
	}
	return api.WriteJSON(w, http.StatusOK, map[string]any{"cards": cards})
}

func dealDrill(w http.ResponseWriter, r *http.Request) error {
	drill, err := guide.NewDrill(api.Language(w, r), r.PathValue("drill"), rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	if err != nil {
		return refuse(http.StatusNotFound, err)
	}
	w.Header().Set("Cache-Control", "no-store")
	return api.WriteJSON(w, http.StatusOK, drill)
}

func nameCards(queue *api.Queue) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		query := r.URL.Query()
		var numbers [2]int
		for i, name := range []string{"hand", "decks"} {
			var err error
			if numbers[i], err = strconv.Atoi(cmp.Or(query.Get(name), "0")); err != nil {
				return api.Errorf(http.StatusBadRequest, "%q takes a whole number, not %.20q.", name, query.Get(name))
			}
		}
		return inTurn(w, r, queue, "application/json", func() ([]byte, error) {
			cards, err := guide.Read(query.Get("cards"))
			if err != nil {
				return nil, err
			}
			naming, err := cards.Name(api.Language(w, r), numbers[0], numbers[1])
			if err != nil {
				return nil, err
			}
			return json.Marshal(naming)
		})
	}
}

func judgeLayout(w http.ResponseWriter, r *http.Request) error {
	var layout struct {
		Deck  string       `json:"deck"`
		Cards []guide.Laid `json:"cards"`
	}
	if err := api.ReadJSON(w, r, maxLayout, &layout); err != nil {
		return err
	}
	verdict, err := guide.Judge(api.Language(w, r), layout.Deck, layout.Cards)
	if err != nil {
		return refuse(http.StatusBadRequest, err)
	}
	return api.WriteJSON(w, http.StatusOK, verdict)
}

func drawCards(queue *api.Queue, contentType string, render func(guide.Picture) ([]byte, error)) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		query := r.URL.Query()
		return inTurn(w, r, queue, contentType, func() ([]byte, error) {
			cards, err := guide.Read(query.Get("cards"))
			if err != nil {
				return nil, err
			}
			chosen, err := theme.Named(cmp.Or(query.Get("theme"), theme.Default(cards.Deck()).ID))
			if err != nil {
				return nil, err
			}
			picture, err := cards.Draw(chosen, query.Has("printed"))
			if err != nil {
				return nil, err
			}
			return render(picture)
		})
	}
}

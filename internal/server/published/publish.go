package published

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/shelf"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

const (
	checkMemory  = 96 * api.MiB
	longestCheck = time.Minute
)

// Published is the answer to a game that was taken.
type Published struct {
	Ref string `json:"ref"`
}

// Refused is the answer to a game with a mistake in it.
type Refused struct {
	// Cause is the whole refusal in one line, as every route gives it.
	Cause string `json:"error"`
	written.Error
}

func (rt *routes) publish(w http.ResponseWriter, r *http.Request) error {
	asked, err := rt.readTerms(r)
	if err != nil {
		return err
	}
	job, source, err := rt.env.Queue.Receive(w, r, written.MaxSize)
	if err != nil {
		return err
	}
	defer job.Leave()
	if err := job.Turn(r.Context(), checkMemory); err != nil {
		return err
	}
	g, err := check(r.Context(), source)
	if mistake, ok := errors.AsType[*written.Error](err); ok {
		return job.WriteJSON(w, http.StatusUnprocessableEntity, Refused{fmt.Sprintf("Line %d: %s", mistake.Line, mistake.Message), *mistake})
	} else if err != nil {
		return err
	}
	row := shelf.Describe(g)
	row.Author, row.Listed, row.Remixes = asked.Author, asked.Listed, asked.Remixes
	if job.Rest(); row.Remixes == row.Ref {
		row.Remixes = ""
	}
	if err := rt.add(r, row); err != nil {
		return err
	}
	w.Header().Set("Location", api.Prefix+"/library/"+url.PathEscape(row.Ref))
	return job.WriteJSON(w, http.StatusCreated, Published{row.Ref})
}

// readTerms returns who publishes, whether the game is to be listed, and what it remixes.
func (rt *routes) readTerms(r *http.Request) (terms store.Game, err error) {
	if rt.options.NoPublishing {
		return terms, api.Errorf(http.StatusForbidden, "This server does not take new games. Save yours as a file, and play it with \"baize play FILE\".")
	}
	if err := rt.attempts.Allow(r); err != nil {
		return terms, err
	}
	if terms.Author, err = rt.env.Owner(r); err != nil {
		return terms, err
	}
	if terms.Listed, err = flag(r, "listed"); err != nil {
		return terms, err
	}
	if remixed := r.URL.Query().Get("remixes"); remixed != "" {
		g, err := rt.findWritten(remixed)
		if err != nil {
			return terms, refusal(err, api.Errorf(http.StatusBadRequest, "The game that this remixes, %.80q, is not in this library.", remixed))
		}
		terms.Remixes = library.Ref(g)
	}
	return terms, nil
}

// refusal keeps a database's failure from being told as a game that is not there.
func refusal(cause, otherwise error) error {
	if errors.Is(cause, store.ErrUnavailable) {
		return cause
	}
	return otherwise
}

// check returns a game that compiles and that random play finds no fault in.
func check(ctx context.Context, source []byte) (*game.Game, error) {
	g, err := written.Compile("", source)
	if err != nil {
		return nil, err
	}
	if len(g.Text) > written.MaxSize {
		return nil, &written.Error{Line: 1, Column: 1, Message: "The game is larger than the limit of " + text.Size(written.MaxSize) + "."}
	}
	limited, cancel := context.WithTimeout(ctx, longestCheck)
	defer cancel()
	switch report, err := written.Check(limited, g); {
	case report.Mistake != nil:
		return nil, report.Mistake
	case err != nil && ctx.Err() == nil:
		return nil, &written.Error{Line: 1, Column: 1, Message: "The game is too slow to check.", Mend: "Give it fewer options, or less to work out at each move."}
	default:
		return g, err
	}
}

// add keeps a game. One that is there already stays its first publisher's, who may list it now.
func (rt *routes) add(r *http.Request, row store.Game) error {
	db, ctx := rt.env.Store, r.Context()
	if rt.isHidden(row.Ref) {
		return api.Refuse(http.StatusForbidden, say.New("library.not-offered", "This server does not offer that game."))
	}
	there, err := db.Game(ctx, row.Ref)
	switch {
	case err != nil:
		return err
	case there == nil:
		if err := rt.additions.Allow(r); err != nil {
			return err
		}
		// A shipped game is nobody's to claim.
		if isShipped(row.Ref) {
			row.Author, row.Listed, row.Remixes = "", false, ""
		}
		return db.AddGame(ctx, row)
	case string(there.Source) != string(row.Source):
		return api.Errorf(http.StatusConflict, "Another game has the same name and hash. Change any letter of yours, and publish it again.")
	case row.Listed:
		_, err = db.ListGame(ctx, row.Ref, row.Author, true)
	}
	return err
}

// Listing is the body that lists a game, or takes it off the list.
type Listing struct {
	Listed bool `json:"listed"`
}

func (rt *routes) setListed(w http.ResponseWriter, r *http.Request) error {
	var listing Listing
	if err := api.ReadJSON(w, r, 1<<10, &listing); err != nil {
		return err
	}
	row, _, author, err := rt.find(r)
	if err != nil {
		return err
	}
	if listing.Listed && rt.options.NoPublishing {
		return api.Refuse(http.StatusForbidden, say.New("library.no-listing", "This server does not list new games."))
	}
	if changed, err := rt.env.Store.ListGame(r.Context(), row.Ref, author, listing.Listed); err != nil {
		return err
	} else if !changed {
		return api.Refuse(http.StatusForbidden, say.New("library.not-author", "Only a game's author can list it, or take it off the list."))
	}
	return api.WriteJSON(w, http.StatusOK, listing)
}

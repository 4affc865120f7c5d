// Package drafts keeps the games that a player, or a device without one, is writing, with their history.
package drafts

import (
	"cmp"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

const (
	mostDrafts = 200
	// A save counts against its address once for each so many bytes.
	bytesPerSave = 8 << 10
)

// A DraftSummary is one revision of a draft, without its text.
type DraftSummary struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Revision int       `json:"revision"`
	Saved    time.Time `json:"saved"`
}

// A DraftList has a device's drafts, the latest first.
type DraftList struct {
	Drafts []DraftSummary `json:"drafts"`
}

// A Draft is one revision, whole.
type Draft struct {
	DraftSummary
	Text    string `json:"text"`
	Remixes string `json:"remixes,omitempty"`
	// History has every revision that is kept, the latest first.
	History []DraftSummary `json:"history"`
}

// A DraftSave is a new revision.
type DraftSave struct {
	Text    string `json:"text"`
	Title   string `json:"title"`
	Remixes string `json:"remixes,omitempty"`
	// Base is the revision that was edited, or 0 for a new draft.
	Base int `json:"base"`
}

type routes struct {
	env            *api.Env
	store          *store.Store
	saves, lookups *api.Limiter
}

// A handler is given the request's author, and its draft's ID if it names one.
type handler func(w http.ResponseWriter, r *http.Request, author, id string) error

// Mount adds the routes.
func Mount(env *api.Env) {
	rt := &routes{
		env:     env,
		store:   env.Store,
		saves:   env.NewLimiter("saves of drafts", 500*time.Millisecond, 300),
		lookups: env.NewLimiter("requests for drafts", 100*time.Millisecond, 300),
	}
	env.Handle("GET /drafts", rt.own(rt.list))
	env.Handle("GET /drafts/{id}", rt.own(rt.read))
	env.Handle("PUT /drafts/{id}", rt.own(rt.save))
	env.Handle("DELETE /drafts/{id}", rt.own(rt.delete))
}

var soundID = regexp.MustCompile(`^[A-Za-z0-9]{8,32}$`)

func (rt *routes) own(h handler) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		author, err := rt.env.Owner(r)
		switch id := r.PathValue("id"); {
		case err != nil:
			return err
		case author == "":
			return api.Errorf(http.StatusForbidden, "Drafts belong to a device: send its token, or its cookie.")
		case id != "" && !soundID.MatchString(id):
			return api.Errorf(http.StatusBadRequest, "A draft's ID is 8 to 32 letters and digits, not %.40q.", id)
		default:
			if err := rt.lookups.Allow(r); err != nil {
				return err
			}
			return h(w, r, author, id)
		}
	}
}

func summaryOf(d store.Draft) DraftSummary {
	return DraftSummary{ID: d.ID, Title: d.Title, Revision: d.Revision, Saved: time.Unix(d.Saved, 0).UTC()}
}

func summariesOf(drafts []store.Draft) []DraftSummary {
	summaries := []DraftSummary{}
	for _, d := range drafts {
		summaries = append(summaries, summaryOf(d))
	}
	return summaries
}

func (rt *routes) list(w http.ResponseWriter, r *http.Request, author, _ string) error {
	drafts, err := rt.store.Drafts(r.Context(), author)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, DraftList{summariesOf(drafts)})
}

func (rt *routes) read(w http.ResponseWriter, r *http.Request, author, id string) error {
	revision, err := strconv.ParseUint(cmp.Or(r.URL.Query().Get("revision"), "0"), 10, 30)
	if err != nil {
		return api.Errorf(http.StatusBadRequest, `Give "revision" as a number from 1.`)
	}
	d, err := rt.store.Draft(r.Context(), author, id, int(revision))
	if d == nil {
		return cmp.Or(err, api.Errorf(http.StatusNotFound, "This device has no such draft, or no such revision of it."))
	}
	history, err := rt.store.Revisions(r.Context(), author, id)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, Draft{summaryOf(*d), string(d.Source), d.Remixes, summariesOf(history)})
}

func (rt *routes) save(w http.ResponseWriter, r *http.Request, author, id string) error {
	d, err := rt.readSave(w, r)
	if err != nil {
		return err
	}
	d.Author, d.ID = author, id
	latest, err := rt.store.Draft(r.Context(), author, id, 0)
	switch {
	case err != nil:
		return err
	case latest == nil:
		// A draft that was deleted elsewhere, and is still being typed in, begins again.
		if d.Revision, err = 1, rt.needRoom(r, author); err != nil {
			return err
		}
	case string(latest.Source) == string(d.Source):
		// A save that is sent again, since its answer was lost, is no conflict.
		return api.WriteJSON(w, http.StatusOK, summaryOf(*latest))
	case latest.Revision != d.Revision-1:
		return errChanged
	}
	if added, err := rt.store.AddDraft(r.Context(), d); !added {
		return cmp.Or(err, errChanged)
	}
	return api.WriteJSON(w, http.StatusOK, summaryOf(d))
}

var errChanged = api.Errorf(http.StatusConflict, "This draft has been changed elsewhere. Keep your text as a new draft.")

func (rt *routes) readSave(w http.ResponseWriter, r *http.Request) (store.Draft, error) {
	var save DraftSave
	// JSON may spell a character in six bytes.
	if err := api.ReadJSON(w, r, 6*written.MaxSize, &save); err != nil {
		return store.Draft{}, err
	}
	if len(save.Text) > written.MaxSize {
		return store.Draft{}, api.Errorf(http.StatusRequestEntityTooLarge, "A game may be at most %s.", text.Size(written.MaxSize))
	}
	for range 1 + len(save.Text)/bytesPerSave {
		if err := rt.saves.Allow(r); err != nil {
			return store.Draft{}, err
		}
	}
	return store.Draft{Revision: save.Base + 1, Title: short(save.Title), Remixes: short(save.Remixes), Saved: time.Now().Unix(), Source: []byte(save.Text)}, nil
}

// short cuts a label, since a draft's text must be kept whatever it is called.
func short(label string) string {
	const longest = 250
	letters := []rune(text.Plain(label))
	return string(letters[:min(len(letters), longest)])
}

func (rt *routes) needRoom(r *http.Request, author string) error {
	drafts, err := rt.store.Drafts(r.Context(), author)
	if len(drafts) >= mostDrafts {
		return api.Errorf(http.StatusForbidden, "A device may keep %d drafts. Save some as files, and delete them.", mostDrafts)
	}
	return err
}

func (rt *routes) delete(w http.ResponseWriter, r *http.Request, author, id string) error {
	if err := rt.store.DeleteDraft(r.Context(), author, id); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

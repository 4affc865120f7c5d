package invent

import (
	"cmp"
	"embed"
	"net/http"
	"slices"
	"strings"
	"text/template"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

const (
	maxForm = 4 << 10
	// longestTitle is the language's limit.
	longestTitle = 60
)

//go:embed starts
var startFiles embed.FS

var starts = template.Must(template.ParseFS(startFiles, "starts/*.tmpl"))

// A Form is the short form, filled in. Whatever is left out has a default.
type Form struct {
	Family  string            `json:"family"`
	Title   string            `json:"title,omitempty"`
	Answers map[string]string `json:"answers,omitempty"`
}

func listFamilies(w http.ResponseWriter, _ *http.Request) error {
	return api.WriteJSON(w, http.StatusOK, Families{families})
}

func start(w http.ResponseWriter, r *http.Request) error {
	var form Form
	if err := api.ReadJSON(w, r, maxForm, &form); err != nil {
		return err
	}
	source, err := form.write()
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, Source{source})
}

var inQuotes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// write returns the text of the game that the form describes.
func (f Form) write() (string, error) {
	at := slices.IndexFunc(families, func(family Family) bool { return family.Name == f.Family })
	if at < 0 {
		return "", api.Errorf(http.StatusBadRequest, "There is no family of games called %.30q.", f.Family)
	}
	family, answers := families[at], map[string]string{}
	for _, q := range family.Questions {
		answer := cmp.Or(f.Answers[q.Name], q.Choices[0].Value)
		if !slices.ContainsFunc(q.Choices, func(c game.Choice) bool { return c.Value == answer }) {
			return "", api.Errorf(http.StatusBadRequest, "%.30q is not an answer to “%s”", answer, q.Label)
		}
		answers[q.Name] = answer
	}
	title := cmp.Or(text.Plain(strings.Join(strings.Fields(f.Title), " ")), family.Title)
	if len([]rune(title)) > longestTitle {
		return "", api.Errorf(http.StatusBadRequest, "A title may be at most %d letters long.", longestTitle)
	}
	var source strings.Builder
	err := starts.ExecuteTemplate(&source, family.Name+".tmpl", struct {
		pack
		Title, Hand, Match, Win string
	}{packs[answers["cards"]], inQuotes.Replace(title), answers["hand"], answers["match"], answers["win"]})
	return source.String(), err
}

// Package messages gathers all that can be translated into the template, and
// holds each language's file to it.
package messages

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/say/po"
	"github.com/baize-cards/baize/languages"
)

const templateHeader = `Project-Id-Version: Baize
Language: 
MIME-Version: 1.0
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: 8bit
` + languages.NameField + `: 
` + languages.TranslatorField + `: 
`

// Gather makes the template from the sources under root.
func Gather(root string) (*po.File, error) {
	inGo, goErr := fromGo(root)
	inClient, clientErr := fromClient(root)
	if err := errors.Join(goErr, clientErr); err != nil {
		return nil, err
	}
	return templateOf(slices.Concat(glossary(), fromGames(), fromThemes(), inGo, inClient))
}

// templateOf joins the uses of each message, which stays where it was first met.
func templateOf(uses []po.Entry) (*po.File, error) {
	template := &po.File{Header: po.Entry{
		Comments: []string{"Made by go generate ./languages. To translate it, see docs/translating.md."}, Text: templateHeader,
	}}
	var faults []error
	places := map[string]int{}
	for _, use := range uses {
		at, seen := places[identity(use)]
		if !seen {
			at, places[identity(use)] = len(template.Entries), len(template.Entries)
			template.Entries = append(template.Entries, po.Entry{Context: use.Context, ID: use.ID})
		}
		e := &template.Entries[at]
		if e.ID != use.ID {
			faults = append(faults, fmt.Errorf("%s: the %s is %q here, but %q in %s", use.Files[0], use.Context, use.ID, e.ID, e.Files[0]))
		}
		e.Notes, e.Files = union(e.Notes, use.Notes), union(e.Files, use.Files)
	}
	return template, errors.Join(faults...)
}

// identity stays the same when a message with a key is reworded.
func identity(e po.Entry) string {
	if _, keyed := languages.Key(e.Context); keyed {
		return e.Context
	}
	return e.Name()
}

func union(all, more []string) []string {
	for _, s := range more {
		if s != "" && !slices.Contains(all, s) {
			all = append(all, s)
		}
	}
	return all
}

func fromClient(root string) ([]po.Entry, error) {
	extract := exec.Command("npm", "run", "--silent", "messages")
	extract.Dir = filepath.Join(root, "web")
	output, err := extract.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("the client's messages: %s", failed.Stderr)
	}
	var found []struct {
		ID      string   `json:"id"`
		Context string   `json:"context"`
		Note    string   `json:"note"`
		Files   []string `json:"files"`
	}
	if err := cmp.Or(err, json.Unmarshal(output, &found)); err != nil {
		return nil, fmt.Errorf("the client's messages: %w", err)
	}
	entries := make([]po.Entry, len(found))
	for i, m := range found {
		_, keyed := languages.Key(m.Context)
		if keyed || slices.Contains([]string{languages.ProseContext, languages.TermContext, languages.GlossaryContext}, m.Context) {
			return nil, fmt.Errorf("%s: the context %q is the server's", m.Files[0], m.Context)
		}
		entries[i] = po.Entry{Context: m.Context, ID: m.ID, Notes: strings.Split(m.Note, "\n"), Files: m.Files}
	}
	// A translator then meets one screen's messages together.
	slices.SortStableFunc(entries, func(a, b po.Entry) int { return cmp.Compare(a.Files[0], b.Files[0]) })
	return entries, nil
}

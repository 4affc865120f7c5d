package published

import (
	"bytes"
	"cmp"
	"net/http"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/server/api"
)

// A GamePage is all that the library knows of one game.
type GamePage struct {
	LibraryEntry
	// Rules is the author's prose as HTML, of paragraphs, headings, lists and emphasis alone.
	Rules string `json:"rules"`
	// Text is the game itself.
	Text    string        `json:"text"`
	Remixes *LibraryEntry `json:"remixes,omitempty"`
	// Mine is set for the device that published it.
	Mine bool `json:"mine,omitempty"`
}

// prose knows no links, pictures or HTML, so all of those stay text.
var prose = goldmark.New(goldmark.WithParser(parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewListParser(), 300), util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewATXHeadingParser(), 600), util.Prioritized(parser.NewParagraphParser(), 1000),
	),
	parser.WithInlineParsers(util.Prioritized(parser.NewEmphasisParser(), 500)),
)))

// longestProse bounds what is read as Markdown, where lists within lists cost more than their length.
const longestProse = 16 << 10

func rulesOf(g *game.Game) (string, error) {
	var lines []string
	for line := range strings.Lines(written.Prose(g)) {
		lines = append(lines, strings.TrimLeft(line, " \t"))
	}
	words := strings.Join(lines, "")
	if len(words) > longestProse {
		words = strings.ToValidUTF8(words[:longestProse], "") + "…"
	}
	var html bytes.Buffer
	err := prose.Convert([]byte(words), &html)
	return html.String(), err
}

// findWritten takes a built-in game's name for the written game of the same name.
func (rt *routes) findWritten(ref string) (*game.Game, error) {
	g, err := rt.env.Library.Find(ref)
	if err == nil && g.Text == "" {
		return rt.env.Library.Find(g.Name + library.Extension)
	}
	return g, err
}

// find returns the written game that a request names, and who asks.
func (rt *routes) find(r *http.Request) (row *store.Game, g *game.Game, device string, err error) {
	device, err = rt.env.Owner(r)
	if err = cmp.Or(err, rt.lookups.Allow(r)); err != nil {
		return nil, nil, "", err
	}
	if g, err = rt.findWritten(r.PathValue("ref")); err != nil || rt.isHidden(library.Ref(g)) {
		return nil, nil, "", refusal(err, errNoGame)
	}
	if row, err = rt.env.Store.Game(r.Context(), library.Ref(g)); row == nil {
		return nil, nil, "", cmp.Or(err, errNoGame)
	}
	return row, g, device, nil
}

func (rt *routes) page(w http.ResponseWriter, r *http.Request) error {
	row, g, device, err := rt.find(r)
	if err != nil {
		return err
	}
	page := GamePage{LibraryEntry: entryOf(*row, isShipped(row.Ref)), Text: g.Text, Mine: device != "" && device == row.Author}
	if page.Rules, err = rulesOf(g); err != nil {
		return err
	}
	if row.Remixes != "" && !rt.isHidden(row.Remixes) {
		remixed, err := rt.env.Store.Game(r.Context(), row.Remixes)
		if err != nil {
			return err
		}
		if remixed != nil {
			page.Remixes = new(entryOf(*remixed, isShipped(remixed.Ref)))
		}
	}
	return api.WriteJSON(w, http.StatusOK, page)
}

package clubs

import (
	"cmp"
	"encoding/csv"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

// A sheet is an answer that is saved as CSV. Its headings are for programs too, so they are not translated.
type sheet struct {
	name string
	rows [][]string
}

func (s sheet) send(c call) error {
	c.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	api.Attachment(c.w, strings.NewReplacer("/", "-", `\`, "-").Replace(s.name)+".csv")
	// The byte order mark tells Excel that this is UTF-8. A client that has gone needs no answer.
	_, _ = io.WriteString(c.w, "\ufeff")
	out := csv.NewWriter(c.w)
	out.UseCRLF = true
	_ = out.WriteAll(s.rows)
	return nil
}

func newSheet(name, moreHeadings string) sheet {
	return sheet{name, [][]string{strings.Fields("place name tag " + moreHeadings)}}
}

func (s *sheet) add(c call, place int, players []player.Player, figures ...float64) {
	var names, tags []string
	for _, p := range players {
		if p.Deleted {
			p.Name = api.Language(c.w, c.Request).Say(say.Prose("Deleted player"))
		}
		names, tags = append(names, p.Name), append(tags, "#"+p.Tag())
	}
	row := []string{strconv.Itoa(place), text.Cell(strings.Join(names, " & ")), strings.Join(tags, " & ")}
	for _, figure := range figures {
		row = append(row, strconv.FormatFloat(figure, 'f', -1, 64))
	}
	s.rows = append(s.rows, row)
}

func (rt *routes) seasonCSV(c call) (any, error) {
	season, err := rt.findSeason(c)
	if err = cmp.Or(err, rt.heavy.Allow(c.Request)); err != nil {
		return nil, err
	}
	standings, err := rt.clubs.Standings(c.Context(), c.club.ID, season.Number, 0, math.MaxInt32)
	out := newSheet(c.club.Name+" - "+cmp.Or(season.Name, strconv.Itoa(season.Number)), "points played won")
	for _, s := range standings {
		out.add(c, s.Place, []player.Player{s.Player}, s.Points, float64(s.Played), float64(s.Won))
	}
	return out, err
}

func (rt *routes) tournamentCSV(c call) (any, error) {
	report, err := rt.clubs.Report(c.Context(), c.club.ID, c.tournament(), "", 0)
	out := newSheet(report.Name, "points opponents beaten played won byes withdrawn")
	for _, s := range report.Standings {
		withdrawn := 0.0
		if s.Withdrawn {
			withdrawn = 1
		}
		out.add(c, s.Place, s.Players, s.Points, s.Opponents, s.Beaten, float64(s.Played), float64(s.Won), float64(s.Byes), withdrawn)
	}
	return out, err
}

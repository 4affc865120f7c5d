package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/server/clubs"
)

// record is what some games come to for one player.
type record struct {
	Played int
	Points float64
}

func recordOf(id string, games map[string]ending) (r record) {
	for _, g := range games {
		if slices.Contains(g.players, id) {
			r.Played++
		}
		if slices.Contains(g.winners, id) {
			r.Points += 1 / float64(len(g.winners))
		}
	}
	return r
}

func auditTournament(report club.Report, games map[string]ending) error {
	for _, line := range report.Standings {
		want := recordOf(line.Players[0].ID, games)
		if report.Format == tournament.Swiss {
			want.Points += float64(line.Byes)
		} else if want.Played != len(report.Standings)-1 {
			return fmt.Errorf("%s played %d games", line.Players[0].Name, want.Played)
		}
		if got := (record{line.Played, line.Points}); got != want || line.Withdrawn {
			return fmt.Errorf("the standings have %+v, and the player saw %+v", line, want)
		}
	}
	return nil
}

func (s *season) auditSeason(ctx context.Context) error {
	var page clubs.ClubPage
	var table clubs.SeasonTable
	var ratings clubs.RatingList
	organiser := s.members[0]
	if err := organiser.call(ctx, "GET "+s.path, nil, &page); err != nil {
		return err
	} else if len(page.Games) != 1 || page.Games[0].Played != len(s.seen) {
		return fmt.Errorf("the club has counted %+v, and its players saw %d games", page.Games, len(s.seen))
	}
	err := cmp.Or(organiser.call(ctx, "GET "+s.path+"/seasons/1", nil, &table), organiser.call(ctx, "GET "+s.path+"/ratings/"+page.Games[0].Ref, nil, &ratings))
	if err != nil {
		return err
	} else if listed := min(s.Members, club.PageSize); len(table.Standings) != listed || len(ratings.Ratings) != listed {
		return fmt.Errorf("the season has %d players, and %d are rated", len(table.Standings), len(ratings.Ratings))
	}
	for i, line := range table.Standings {
		if want := recordOf(line.Player.ID, s.seen); (record{line.Played, line.Points}) != want {
			return fmt.Errorf("the season has %+v, and the player saw %+v", line, want)
		}
		if rated := ratings.Ratings[i]; rated.Played != recordOf(rated.Player.ID, s.seen).Played {
			return fmt.Errorf("%s is rated for %d games, which is not what they saw", rated.Player.Name, rated.Played)
		}
	}
	return nil
}

package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/store/pgtest"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/clubs"
)

// A Season is a club's members playing a live Swiss, and then a slow round robin, of a short written game.
type Season struct {
	Members int
	// Kills is how often a server is killed in each tournament.
	Kills int
	// Postgres has two servers share a database. Otherwise one runs on SQLite.
	Postgres bool
}

// seasonPatience ends a season in which no game finishes.
const seasonPatience = 3 * time.Minute

// season is a [Season] under way.
type season struct {
	Season
	database string
	servers  []*process
	balancer balancer
	members  []*member
	path     string // the club's

	mu sync.Mutex
	// seen holds, by table, the winners that its players were shown.
	seen map[string]ending
}

// An ending is who played at a table, and who won, by ID.
type ending struct{ players, winners []string }

// PlaySeason plays a season while servers are killed. It fails unless the standings of
// each tournament and of the season, and the ratings, count just the games that the players saw.
func PlaySeason(ctx context.Context, plan Season, report io.Writer) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	folder, err := os.MkdirTemp("", "baize-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	s := &season{Season: plan, database: filepath.Join(folder, "baize.db"), servers: make([]*process, 1), seen: map[string]ending{}}
	if plan.Postgres {
		database, err := pgtest.New()
		if err != nil {
			return err
		}
		defer database.Close()
		if s.database, err = database.NewDatabase(); err != nil {
			return err
		}
		s.servers = make([]*process, 2)
	}
	for i := range s.servers {
		defer s.kill(i)
		if err := s.restart(ctx, i); err != nil {
			return err
		}
	}
	if err := s.gather(ctx); err != nil {
		return err
	}
	for _, plan := range []tournament.Plan{
		{Name: "Live Swiss", Format: tournament.Swiss, Setup: wire.Setup{Game: "leduc", Settings: wire.Settings{NoStandIn: true}}},
		{Name: "Slow round robin", Format: tournament.RoundRobin, AtOnce: 2, Setup: wire.Setup{Game: "leduc", Settings: wire.Settings{TurnHours: 24}}},
	} {
		began := time.Now()
		games, kills, err := s.hold(ctx, plan)
		if err != nil {
			return fmt.Errorf("%s: %w", plan.Name, err)
		}
		fmt.Fprintf(report, "%-17s %d players, %d games, %d kills, %.0f s\n", plan.Name+":", s.Members, games, kills, time.Since(began).Seconds())
	}
	return s.auditSeason(ctx)
}

func (s *season) kill(i int) {
	if p := s.servers[i]; p != nil {
		s.balancer.remove(p)
		p.kill()
	}
}

func (s *season) restart(ctx context.Context, i int) (err error) {
	s.kill(i)
	if s.servers[i], err = startProcess("", s.database, "", "--lease=1.5s"); err == nil {
		s.balancer.add(ctx, s.servers[i])
	}
	return err
}

// gather has the first member start the club, and the rest join by its link.
func (s *season) gather(ctx context.Context) error {
	for i := range s.Members {
		m, err := newMember(ctx, &s.balancer, i)
		if err != nil {
			return err
		}
		s.members = append(s.members, m)
	}
	var made clubs.Made
	var page clubs.ClubPage
	err := s.members[0].call(ctx, "POST /clubs", club.Profile{Name: "The drill"}, &made)
	s.path = "/clubs/" + made.ID
	err = cmp.Or(err, s.members[0].call(ctx, "GET "+s.path, nil, &page))
	for _, m := range s.members {
		err = cmp.Or(err, m.call(ctx, "POST /club-invitations/"+page.Invitation, nil, nil))
	}
	return err
}

// open starts a tournament with every member in it. One comes late to a Swiss, so that another has a bye.
func (s *season) open(ctx context.Context, plan tournament.Plan) (path string, err error) {
	var made clubs.Made
	err = s.members[0].call(ctx, "POST "+s.path+"/tournaments", plan, &made)
	path = s.path + "/tournaments/" + made.ID
	for i, m := range s.members {
		if plan.Format == tournament.Swiss && i == len(s.members)-1 {
			err = cmp.Or(err, s.members[0].call(ctx, "POST "+path+"/start", nil, nil))
		}
		err = cmp.Or(err, m.call(ctx, "PUT "+path+"/players/"+m.id, nil, nil))
	}
	return path, cmp.Or(err, s.members[0].call(ctx, "POST "+path+"/start", nil, nil))
}

func (s *season) hold(ctx context.Context, plan tournament.Plan) (games, kills int, err error) {
	path, err := s.open(ctx, plan)
	if err != nil {
		return 0, 0, err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	stalled := time.AfterFunc(seasonPatience, func() { fail(errors.New("no game finishes")) })
	defer stalled.Stop()
	played := map[string]ending{}
	var playing sync.WaitGroup
	for _, m := range s.members {
		playing.Go(func() {
			err := m.playTournament(ctx, path, func(code string, g ending) {
				s.mu.Lock()
				defer s.mu.Unlock()
				s.seen[code], played[code] = g, g
				stalled.Reset(seasonPatience)
			})
			if err != nil {
				fail(err)
			}
		})
	}
	defer playing.Wait()
	var now club.Report
	for now.Stage != tournament.Finished && pause(ctx, rand.N(20*time.Millisecond)) {
		if err := s.members[0].call(ctx, "GET "+path, nil, &now); err != nil {
			fail(err)
		}
		s.mu.Lock()
		games = len(played)
		s.mu.Unlock()
		// The kills are spread over the games, so each falls while results are being stored and counted.
		if kills < s.Kills && games > kills*now.Rounds*(s.Members/2)/(s.Kills+1) {
			if kills++; ctx.Err() == nil {
				if err := s.restart(context.WithoutCancel(ctx), kills%len(s.servers)); err != nil {
					fail(err)
				}
			}
		}
	}
	if playing.Wait(); ctx.Err() != nil {
		return 0, 0, context.Cause(ctx)
	}
	return len(played), kills, auditTournament(now, played)
}

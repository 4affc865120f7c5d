// Botbench measures the bots of written games: how one level does against another,
// how often a guess is not exact, and how long the first bot thinks. See docs/bots.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/analysis/bench"
	"github.com/baize-cards/baize/internal/library"
)

var (
	levels  = flag.String("bots", "hard,medium", "the `level` of one side, and that of all others")
	deals   = flag.Int("deals", 100, "the most deals, each played once from every side")
	seconds = flag.Float64("seconds", 10, "the CPU time for one game after which no deal is begun")
	players = flag.Int("players", 0, "the number of players, if not the fewest")
	seed    = flag.Uint64("seed", 2026, "the seed of the deals")
	inGo    = flag.Bool("go", false, "have the others be the bots of the Go game of the same name")
	afresh  = flag.Bool("afresh", false, "rebuild the first bot from its events for each choice, as a table does")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	runtime.GOMAXPROCS(1)
	if err := measureAll(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// measureAll reports what it has so far, if it is told to stop.
func measureAll(files []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	for _, file := range files {
		if err := measure(ctx, file); err != nil || ctx.Err() != nil {
			return err
		}
	}
	return nil
}

func measure(ctx context.Context, file string) error {
	source, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	g, err := written.Compile(file, source)
	if err != nil {
		return err
	}
	setup, err := g.Setup(max(*players, g.PlayerCounts()[0]), nil)
	if err != nil {
		return err
	}
	m := &match{first: player{setup: setup}, others: player{setup: setup}}
	if *inGo {
		builtIn, err := game.Find(library.BuiltIn(), g.Name)
		if err != nil {
			return err
		}
		if m.others.setup, err = builtIn.Setup(setup.Players, game.Options{game.TurnLimit.Name: setup.Options[game.TurnLimit.Name]}); err != nil {
			return err
		}
	}
	first, others, _ := strings.Cut(*levels, ",")
	if m.first.level, err = bot.ParseLevel(g, first); err != nil {
		return err
	}
	if m.others.level, err = bot.ParseLevel(m.others.setup.Game, others); err != nil {
		return err
	}
	var wins, scores sample
	for deal, began := 0, bench.CPUTime(); deal == 0 || deal < *deals && (bench.CPUTime()-began).Seconds() < *seconds && ctx.Err() == nil; deal++ {
		won, scored := 0.0, 0.0
		for side := range setup.Sides() {
			seat := game.Seat(side + 1)
			result, err := m.play(uint64(deal), seat)
			if err != nil {
				return err
			}
			if won += setup.Payoff(result, seat); result.Scores.Len() > 0 {
				scored += float64(result.Scores.Of(seat))
			}
		}
		wins, scores = append(wins, 100*won/float64(setup.Sides())), append(scores, scored/float64(setup.Sides()))
	}
	if len(m.times) == 0 {
		return fmt.Errorf("%s: every move was forced", file)
	}
	slices.Sort(m.times)
	fmt.Printf("%-16s %s: %5d games, wins %s%% (fair %.0f), score %s; %d of %d choices on inexact guesses; ms: median %.1f, most %.1f\n",
		g.Name, *levels, len(wins)*setup.Sides(), wins, 100/float64(setup.Sides()), scores, m.inexact, len(m.times),
		1000*m.times[len(m.times)/2].Seconds(), 1000*m.times[len(m.times)-1].Seconds())
	return nil
}

// A sample has one observation for each deal.
type sample []float64

// String gives the mean, and half its 95% interval.
func (s sample) String() string {
	n, sum, squares := float64(len(s)), 0.0, 0.0
	for _, v := range s {
		sum, squares = sum+v, squares+v*v
	}
	return fmt.Sprintf("%.1f ± %.1f", sum/n, 1.96*math.Sqrt(max(squares-sum*sum/n, 0)/(n-1)/n))
}

// Command baize-load measures a Baize server and drills it in faults. It starts
// its own servers on loopback, with databases in a temporary folder.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/baize-cards/baize/internal/tools/load"
)

type commands struct {
	Throughput throughputCmd `cmd:"" help:"Play as fast as possible, and count moves per second of the server's CPU."`
	Crowd      crowdCmd      `cmd:"" help:"Move once a second at many tables, and measure latency, memory and CPU."`
	Kill       killCmd       `cmd:"" help:"Kill a busy server on SQLite again and again, and look for lost moves."`
	Cluster    clusterCmd    `cmd:"" help:"Kill, freeze and drain processes on PostgreSQL, crash it, and look for lost moves and forks."`
	Club       clubCmd       `cmd:"" help:"Have a club play a Swiss and a slow round robin while servers are killed, and check its standings."`
	Export     exportCmd     `cmd:"" help:"Export decks from one address, and count the scans and reviews that are refused meanwhile."`
	Memory     memoryCmd     `cmd:"" help:"Send the costliest requests from one address, and measure the server's peak memory."`
	Bots       botsCmd       `cmd:"" help:"Fill many tables with hard bots, and count the moves that a bot failed to choose."`
	Slow       slowCmd       `cmd:"" help:"Fill tables with the slowest written game that the limits allow, and measure other tables' latency."`
}

func main() {
	load.BecomeServer()
	// Real players do not all pause together for one garbage collector.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(1 << 30)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	command := kong.Parse(&commands{}, kong.BindTo(ctx, (*context.Context)(nil)))
	if text, err := os.ReadFile("/proc/loadavg"); err == nil {
		fmt.Println("Load average before the run:", strings.Fields(string(text))[0])
	}
	command.FatalIfErrorf(command.Run())
}

type measuring struct {
	Game    []string `help:"The turn-based games to play (default: all, at equal numbers of tables)."`
	Profile string   `type:"path" help:"Write the server's CPU profile of the last run to this file."`
}

func (c measuring) measure(ctx context.Context, tables []int, interval, duration time.Duration) error {
	fmt.Println("tables  sockets  moves/s  moves/CPU-s  cores  p50 ms  p99 ms  max ms  RSS MB  moves/commit  sent B/move  disk B/move")
	for _, n := range tables {
		m, err := load.Measure(ctx, load.Crowd{Tables: n, Games: c.Game, Interval: interval}, duration, c.Profile)
		if err != nil {
			return err
		}
		moves := float64(m.Moves)
		ms := func(percentile float64) float64 { return m.Percentile(percentile).Seconds() * 1000 }
		fmt.Printf("%6d %8d %8.0f %12.0f %6.2f %7.1f %7.1f %7.1f %7.0f %13.1f %12.0f %12d\n",
			n, 4*n, moves/m.Elapsed.Seconds(), moves/m.CPU.Seconds(), m.CPU.Seconds()/m.Elapsed.Seconds(),
			ms(50), ms(99), ms(100), m.Memory/1e6, moves/float64(m.Commits), float64(m.Bytes)/moves, m.Stored)
	}
	return nil
}

type throughputCmd struct {
	Tables   []int         `default:"200" help:"Tables of four players."`
	Duration time.Duration `default:"35s" help:"How long to measure."`
	Common   measuring     `embed:""`
}

func (c *throughputCmd) Run(ctx context.Context) error {
	return c.Common.measure(ctx, c.Tables, 0, c.Duration)
}

type crowdCmd struct {
	Tables   []int         `default:"250,1000,2500" help:"Tables of four players; one run for each number."`
	Duration time.Duration `default:"40s" help:"How long to measure each run."`
	Interval time.Duration `default:"1s" help:"Time between a table's moves."`
	Common   measuring     `embed:""`
}

func (c *crowdCmd) Run(ctx context.Context) error {
	return c.Common.measure(ctx, c.Tables, c.Interval, c.Duration)
}

type killCmd struct {
	Tables int `default:"100" help:"Tables of four players, moving as fast as they can."`
	Kills  int `default:"50" help:"How many times to kill the server."`
}

func (c *killCmd) Run(ctx context.Context) error {
	moves, err := load.Kill(ctx, load.Crowd{Tables: c.Tables}, c.Kills)
	if err == nil {
		fmt.Printf("%d kills: all %d tables opened and moved after each, and all %d acknowledged moves are stored.\n", c.Kills, c.Tables, moves)
	}
	return err
}

type clusterCmd struct {
	Tables   int           `default:"150" help:"Tables of four players."`
	Interval time.Duration `default:"250ms" help:"Time between a table's moves."`
	Lease    time.Duration `default:"5s" help:"The servers' --lease."`
}

func (c *clusterCmd) Run(ctx context.Context) error {
	moves, err := load.Cluster(ctx, load.Crowd{Tables: c.Tables, Interval: c.Interval}, c.Lease, os.Stdout)
	if err == nil {
		fmt.Printf("No table forked, and all %d acknowledged moves are stored.\n", moves)
	}
	return err
}

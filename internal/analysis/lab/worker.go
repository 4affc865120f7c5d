package lab

import (
	"context"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A worker plays the deals of one part, for every arm, on one goroutine.
type worker struct {
	study    *Study
	part     part
	settings Settings
	// tables holds each arm's arenas, opened on first use: one, or for skill one a rung.
	tables   [][]*arena.Arena
	counters []*counter
	// seen is what the deal in hand has shown of each figure of each arm.
	seen [][]stats.Observation
	// giveWay calls the Settings' Pause.
	giveWay func()
}

func newWorker(ctx context.Context, s *Study, p part, settings Settings) *worker {
	w := &worker{study: s, part: p, settings: settings, giveWay: func() {}}
	if settings.Pause != nil {
		w.giveWay = func() { settings.Pause(ctx) }
	}
	for _, arm := range s.Arms {
		w.tables = append(w.tables, make([]*arena.Arena, max(len(arm.rungs[p]), 1)))
		w.counters = append(w.counters, newCounter(arm))
		w.seen = append(w.seen, make([]stats.Observation, len(arm.figures[p])))
	}
	return w
}

func (w *worker) close() {
	for _, table := range slices.Concat(w.tables...) {
		if table != nil {
			table.Close()
		}
	}
}

// play returns the totals of the shard's deals in a range. After an error the
// worker is of no more use.
func (w *worker) play(ctx context.Context, shard Shard, from, to int) (tally, error) {
	totals := w.study.newTally(w.part)
	for deal := shard.first(from); deal < to; deal += shard.Of {
		for i, arm := range w.study.Arms {
			clear(w.seen[i])
			w.giveWay()
			var err error
			switch {
			case len(w.seen[i]) == 0:
			case w.part == mainPart:
				err = w.playMain(ctx, arm, deal, &totals[i])
			case w.part == dramaPart:
				err = w.playDrama(ctx, arm, deal)
			default:
				err = w.playSkill(ctx, arm, deal)
			}
			if err != nil {
				return nil, fmt.Errorf("%s, deal %d: %w", arm.Name, deal+1, err)
			}
		}
		totals.add(w.study, w.part, w.seen)
	}
	return totals, nil
}

func (w *worker) playMain(ctx context.Context, arm *Arm, deal int, totals *armTally) error {
	table, err := w.table(arm, 0)
	if err != nil {
		return err
	}
	first := deal * arm.Setup.Players
	for n := first; n < first+arm.gamesPerDeal(mainPart); n++ {
		final, err := table.Play(ctx, n)
		if err != nil {
			return err
		}
		w.counters[arm.index].read(final, table, n, w.seen[arm.index], totals)
	}
	return nil
}

// playSkill plays one game on each rung, with the stronger bot moving round from deal to deal.
func (w *worker) playSkill(ctx context.Context, arm *Arm, deal int) error {
	n := deal*arm.Setup.Players + deal%arm.Setup.Players
	for rung := range arm.rungs[w.part] {
		table, err := w.table(arm, rung)
		if err != nil {
			return err
		}
		final, err := table.Play(ctx, n)
		if err != nil {
			return err
		}
		observeWin(&w.seen[arm.index][rung], final.Result(), table.SeatOf(n, 0))
	}
	return nil
}

// playDrama has a search watch one of the main games, with the bots moving round from deal to deal.
func (w *worker) playDrama(ctx context.Context, arm *Arm, deal int) error {
	record, err := w.record(ctx, arm, deal*arm.Setup.Players+deal%arm.gamesPerDeal(mainPart))
	if err != nil {
		return err
	}
	seed := game.NewRand(w.study.Seed, uint64(deal)).Uint64()
	return narrate(ctx, record, w.study.Drama.Search, seed, w.giveWay, w.seen[arm.index])
}

// record plays one of an arm's main games again.
func (w *worker) record(ctx context.Context, arm *Arm, n int) (game.Record, error) {
	table, err := w.table(arm, 0)
	if err != nil {
		return game.Record{}, err
	}
	return table.Record(ctx, n)
}

func (w *worker) table(arm *Arm, rung int) (table *arena.Arena, err error) {
	if table = w.tables[arm.index][rung]; table == nil {
		table, err = w.open(arm, rung)
		w.tables[arm.index][rung] = table
	}
	return table, err
}

func (w *worker) open(arm *Arm, rung int) (*arena.Arena, error) {
	config := arena.Config{Setup: arm.Setup, Bots: arm.Bots, Seed: w.study.Seed, Commands: w.settings.Commands}
	switch w.part {
	case mainPart:
		config.Watch = w.counters[arm.index].watch
	case ladderPart, searchPart:
		config.Bots = arm.rungs[w.part][rung].bots(arm.Setup.Players)
	}
	// A game between bots that search is too long to play without a pause.
	if count := config.Watch; w.settings.Pause != nil && mostSimulations(arm.Setup.Game, config.Bots) > 0 {
		config.Watch = func(p game.Position, m game.Move, offered int) {
			if w.giveWay(); count != nil {
				count(p, m, offered)
			}
		}
	}
	return arena.New(config)
}

package lab

import (
	"context"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A worker plays the deals of one part, for every variant, on one goroutine.
type worker struct {
	study    *Study
	part     part
	settings Settings
	// tables holds each variant's arenas, opened on first use: one, or for skill one a rung.
	tables   [][]*arena.Arena
	counters []*counter
	// seen is what the deal in hand has shown of each measure of each variant.
	seen [][]stats.Observation
	// giveWay calls the Settings' Pause.
	giveWay func()
}

func newWorker(ctx context.Context, s *Study, p part, settings Settings) *worker {
	w := &worker{study: s, part: p, settings: settings, giveWay: func() {}}
	if settings.Pause != nil {
		w.giveWay = func() { settings.Pause(ctx) }
	}
	for _, variant := range s.Variants {
		w.tables = append(w.tables, make([]*arena.Arena, max(len(variant.rungs[p]), 1)))
		w.counters = append(w.counters, newCounter(variant))
		w.seen = append(w.seen, make([]stats.Observation, len(variant.measures[p])))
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
		for i, variant := range w.study.Variants {
			clear(w.seen[i])
			w.giveWay()
			var err error
			switch {
			case len(w.seen[i]) == 0:
			case w.part == mainPart:
				err = w.playMain(ctx, variant, deal, &totals[i])
			case w.part == dramaPart:
				err = w.playDrama(ctx, variant, deal)
			default:
				err = w.playSkill(ctx, variant, deal)
			}
			if err != nil {
				return nil, fmt.Errorf("%s, deal %d: %w", variant.Name, deal+1, err)
			}
		}
		totals.add(w.study, w.part, w.seen)
	}
	return totals, nil
}

func (w *worker) playMain(ctx context.Context, variant *Variant, deal int, totals *variantTally) error {
	table, err := w.table(variant, 0)
	if err != nil {
		return err
	}
	first := deal * variant.Setup.Players
	for n := first; n < first+variant.gamesPerDeal(mainPart); n++ {
		final, err := table.Play(ctx, n)
		if err != nil {
			return err
		}
		w.counters[variant.index].read(final, table, n, w.seen[variant.index], totals)
	}
	return nil
}

// playSkill plays one game on each rung, with the stronger bot moving round from deal to deal.
func (w *worker) playSkill(ctx context.Context, variant *Variant, deal int) error {
	n := deal*variant.Setup.Players + deal%variant.Setup.Players
	for rung := range variant.rungs[w.part] {
		table, err := w.table(variant, rung)
		if err != nil {
			return err
		}
		final, err := table.Play(ctx, n)
		if err != nil {
			return err
		}
		w.seen[variant.index][rung] = winOf(variant.Setup, final.Result(), table.SeatOf(n, 0))
	}
	return nil
}

// playDrama has a search watch one of the main games, with the bots moving round from deal to deal.
func (w *worker) playDrama(ctx context.Context, variant *Variant, deal int) error {
	record, err := w.record(ctx, variant, deal*variant.Setup.Players+deal%variant.gamesPerDeal(mainPart))
	if err != nil {
		return err
	}
	seed := game.NewRand(w.study.Seed, uint64(deal)).Uint64()
	return narrate(ctx, record, w.study.Drama.Search, seed, w.giveWay, w.seen[variant.index])
}

// record plays one of a variant's main games again.
func (w *worker) record(ctx context.Context, variant *Variant, n int) (game.Record, error) {
	table, err := w.table(variant, 0)
	if err != nil {
		return game.Record{}, err
	}
	return table.Record(ctx, n)
}

func (w *worker) table(variant *Variant, rung int) (table *arena.Arena, err error) {
	if table = w.tables[variant.index][rung]; table == nil {
		table, err = w.open(variant, rung)
		w.tables[variant.index][rung] = table
	}
	return table, err
}

func (w *worker) open(variant *Variant, rung int) (*arena.Arena, error) {
	config := arena.Config{Setup: variant.Setup, Bots: variant.Bots, Seed: w.study.Seed, Commands: w.settings.Commands}
	switch w.part {
	case mainPart:
		config.Watch = w.counters[variant.index].watch
	case ladderPart, searchPart:
		config.Bots = variant.rungs[w.part][rung].bots(variant.Setup)
	}
	// A game between bots that search is too long to play without a pause.
	if count := config.Watch; w.settings.Pause != nil && mostSimulations(variant.Setup.Game, config.Bots) > 0 {
		config.Watch = func(p game.Position, m game.Move, offered int) {
			if w.giveWay(); count != nil {
				count(p, m, offered)
			}
		}
	}
	return arena.New(config)
}

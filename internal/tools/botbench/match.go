package main

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/bench"
)

// A match sets one level against another.
type match struct {
	first, others player
	// times has those of the first level's choices that were not forced, and inexact counts some of them.
	times   []time.Duration
	inexact int
}

// A player is a level at the written game, or at the Go game of the same name.
type player struct {
	setup game.Setup
	level bot.Level
}

// A table is one player's copy of the game in progress.
type table struct {
	player
	*game.Session
	bots map[game.Seat]bot.Bot
	// events has what each seat's bot is yet to be told, and known that bot's Knowledge.
	events map[game.Seat][]game.Event
	known  map[game.Seat]game.Knowledge
}

// alike gives the same order to the same cards, however they lay before.
type alike struct{ *game.Rand }

func (a alike) Shuffle(cards []game.Card) {
	slices.Sort(cards)
	a.Rand.Shuffle(cards)
}

func (p player) sit(deal uint64) *table {
	t := &table{player: p, bots: map[game.Seat]bot.Bot{}, events: map[game.Seat][]game.Event{}, known: map[game.Seat]game.Knowledge{}}
	watched := *p.setup.Game
	watched.Know = func(_ game.Setup, seat game.Seat) game.Knowledge {
		t.known[seat] = p.setup.Game.Know(p.setup, seat)
		return t.known[seat]
	}
	session, told := game.NewSession(p.setup, alike{game.NewRand(*seed, deal)})
	t.Session, t.setup.Game = session, &watched
	t.tell(told)
	return t
}

func (t *table) tell(told game.Log) {
	for seat := range game.Table(t.setup.Players).All() {
		t.events[seat] = append(t.events[seat], told.For(seat)...)
	}
}

func (t *table) choose(seed uint64, afresh bool) (game.Move, error) {
	seat := t.Turn()
	if t.bots[seat] == nil || afresh {
		t.bots[seat] = t.level.New()
		t.bots[seat].Sit(t.setup, seat, seed)
	}
	if listener, ok := t.bots[seat].(bot.Listener); ok {
		listener.Observe(t.events[seat])
	}
	if !afresh {
		t.events[seat] = nil
	}
	return t.bots[seat].Choose(context.Background(), game.SightOf(t.Position(), seat), game.Due(t.Moves()))
}

// goNotation turns a written game's move into that of the Go game.
var goNotation = strings.NewReplacer("discard.", "", "join-all", "join", "table.", "", " upright", "")

// follow makes a move of another table's game.
func (t *table) follow(from *table, move game.Move) error {
	if ours, theirs := t.setup.Game, from.setup.Game; ours.Text != theirs.Text {
		words := goNotation.Replace(theirs.FormatLine(move))
		move = 0
		for _, m := range t.Moves() {
			if goNotation.Replace(ours.FormatLine(m)) == words {
				move = m
			}
		}
	}
	told, err := t.Play(move)
	if err == nil {
		t.tell(told)
	}
	return err
}

// play plays a deal with the first level on a seat's side.
func (m *match) play(deal uint64, first game.Seat) (game.Result, error) {
	ours, theirs := m.first.sit(deal), m.others.sit(deal)
	for !ours.Result().Over() {
		seat, t := ours.Turn(), theirs
		if ours.setup.Side(first).Has(seat) {
			t = ours
		}
		began := bench.CPUTime()
		move, err := t.choose(game.NewRand(*seed, deal, uint64(first), uint64(ours.Step())).Uint64(), t == ours && *afresh)
		if t == ours && len(game.Due(t.Moves())) > 1 {
			m.times = append(m.times, bench.CPUTime()-began)
			if k, ok := t.known[seat].(interface{ Exact() bool }); ok && !k.Exact() {
				m.inexact++
			}
		}
		for _, follower := range []*table{ours, theirs} {
			if err == nil {
				err = follower.follow(t, move)
			}
		}
		if err != nil {
			return game.Result{}, err
		}
	}
	return ours.Result(), nil
}

package invent

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

const (
	longestLook = 10 * time.Second
	// longestThought is when a bot makes do with the best move that it has found.
	longestThought = time.Second
	// maxTold bounds what one game tells a seat, in bytes, with eventSize for each event besides its words.
	maxTold, eventSize = 4 << 20, 200
	// logLines is how much of the log is sent.
	logLines = 100
)

// A Look asks for the live table.
type Look struct {
	Text string `json:"text"`
	Deal Deal   `json:"deal"`
	// Seat is the author's, and bots have the others. With 0 the author plays whoever is due.
	Seat int `json:"seat"`
	// Bot, if it names a level, has a bot that is due make one more move.
	Bot string `json:"bot,omitempty"`
}

// Seen answers a Look with the Table, a Mistake or, after a fault in play, both.
type Seen struct {
	Table   *Position      `json:"table,omitempty"`
	Mistake *written.Error `json:"mistake,omitempty"`
}

// A Position is the live table, with nothing kept from its author.
type Position struct {
	Game    wire.GameInfo `json:"game"`
	Players int           `json:"players"`
	Options game.Options  `json:"options"`
	// Moves are those that were played. If one was not legal, they stop before it, and Refusal says why.
	Moves   []string    `json:"moves"`
	Refusal game.Phrase `json:"refusal,omitempty"`

	// View, Legal, Events (of the last move) and Log are the Seat's.
	Seat   game.Seat     `json:"seat"`
	View   game.View     `json:"view" ts:"unknown"`
	Legal  []string      `json:"legal"`
	Events []game.Event  `json:"events"`
	Log    []game.Phrase `json:"log"`
	// Hidden has the cards that the Seat cannot see, by their place, a pile's from the bottom.
	Hidden map[string][]string `json:"hidden"`

	Due  game.Seats `json:"due" ts:"number[]"`
	Step int        `json:"step"`
	// Line is where the rules wait for a choice.
	Line    int          `json:"line,omitempty"`
	Result  *game.Result `json:"result,omitempty"`
	Outcome game.Phrase  `json:"outcome,omitempty"`
}

func (rt *routes) table(w http.ResponseWriter, r *http.Request) error {
	var asked Look
	work, err := rt.receive(w, r, rt.looks, longestLook, &asked)
	if err != nil {
		return err
	}
	defer work.leave()
	seen, err := look(work, asked)
	if err != nil {
		return err
	}
	return work.job.WriteJSON(w, http.StatusOK, seen)
}

func look(work *work, asked Look) (Seen, error) {
	g, mistake := compile(asked.Text)
	if mistake != nil {
		return Seen{Mistake: mistake}, nil
	}
	setup, err := asked.Deal.setup(g)
	if err != nil {
		return Seen{Mistake: mistakeOf(err)}, nil
	}
	s := &sitting{work: work, own: game.Seat(min(max(asked.Seat, 0), setup.Players)), moves: []string{}}
	if err := s.replay(setup, asked.Deal); err != nil {
		return Seen{}, err
	}
	if asked.Bot != "" {
		if err := s.playBot(asked.Bot, asked.Deal.Seed); err != nil {
			return Seen{}, err
		}
	}
	seen := Seen{Table: s.table()}
	if p, ok := s.Position().(game.Faulter); ok {
		seen.Mistake = mistakeOf(p.Fault())
	}
	return seen, nil
}

// A sitting is a Deal as it is played out for one request.
type sitting struct {
	*game.Session
	work *work
	// own is the author's seat, or Nobody if they have all.
	own     game.Seat
	moves   []string
	logs    []game.Log
	told    int
	refusal game.Phrase
}

func (s *sitting) replay(setup game.Setup, d Deal) error {
	var log game.Log
	s.Session, log = game.NewSession(setup, &dealer{setup.Game.Deck, d.Shuffles, game.NewRand(d.Seed)})
	if err := s.note(log); err != nil {
		return err
	}
	for _, line := range d.Moves {
		m, err := parseLine(setup, line)
		if err == nil {
			err = s.Check(m)
		}
		if err != nil {
			phrase, ok := errors.AsType[game.Phrase](err)
			if s.refusal = phrase; !ok {
				s.refusal = game.Phrase(text.Sentence(err.Error()))
			}
			return nil
		}
		if err := s.play(m); err != nil {
			return err
		}
	}
	return nil
}

func (s *sitting) play(m game.Move) error {
	log, err := s.Play(m)
	if err != nil {
		return err
	}
	s.moves = append(s.moves, s.Setup().Game.FormatLine(m))
	return s.note(log)
}

func (s *sitting) note(log game.Log) error {
	s.logs = append(s.logs, log)
	for _, event := range log.Whole() {
		s.told += eventSize + len(event.Text)
	}
	if s.told > maxTold {
		return api.Errorf(http.StatusUnprocessableEntity, "This game has gone on too long for the live table. Step back, or deal again.")
	}
	return s.work.failure()
}

// playBot makes the move of the first seat that is due and is not the author's.
func (s *sitting) playBot(name string, seed uint64) error {
	setup, due := s.Setup(), s.DueSeats()&^game.SeatsOf(s.own)
	if levels := bot.LevelsFor(setup.Game); !slices.Contains(levels, name) {
		return api.Errorf(http.StatusBadRequest, "This game's bots are %s.", text.List(levels, "and"))
	}
	level, err := bot.ParseLevel(setup.Game, name)
	if err != nil || due == 0 {
		return err
	}
	seat, player := due.After(game.Nobody), level.New()
	player.Sit(setup, seat, game.NewRand(seed, uint64(len(s.moves))).Uint64())
	if listener, ok := player.(bot.Listener); ok {
		for _, log := range s.logs {
			if listener.Observe(log.For(seat)); s.work.Err() != nil {
				return s.work.failure()
			}
		}
	}
	thought, cancel := context.WithTimeout(s.work.Context, longestThought)
	defer cancel()
	m, err := player.Choose(thought, game.SightOf(s.Position(), seat), game.DueOf(s.Moves(), seat))
	if err != nil {
		return err
	}
	return s.play(m)
}

// viewer is the author's seat; or else whoever is due, or moved last.
func (s *sitting) viewer() game.Seat {
	switch moves := s.Record().Moves; {
	case s.own != game.Nobody:
		return s.own
	case s.DueSeats() == 0 && len(moves) > 0:
		return moves[len(moves)-1].Move.Seat()
	}
	return max(s.Turn(), 1)
}

func (s *sitting) table() *Position {
	setup, seat := s.Setup(), s.viewer()
	t := &Position{
		Game: table.InfoOf(setup.Game), Players: setup.Players, Options: setup.Options, Moves: s.moves, Refusal: s.refusal,
		Seat: seat, View: s.View(seat), Legal: s.Legal(seat), Events: append([]game.Event{}, s.logs[len(s.logs)-1].For(seat)...),
		Log: []game.Phrase{}, Hidden: map[string][]string{}, Due: s.DueSeats(), Step: s.Step(), Line: written.Line(s.Position()),
	}
	for _, log := range s.logs {
		for _, event := range log.For(seat) {
			if event.Text != "" {
				t.Log = append(t.Log, event.Text)
			}
		}
	}
	t.Log = t.Log[max(len(t.Log)-logLines, 0):]
	for _, zone := range s.Position().Zones() {
		if !zone.SeenBy.Has(seat) && len(zone.Cards) > 0 {
			t.Hidden[zone.Name] = setup.Game.Deck.Names(zone.Cards)
		}
	}
	if result := s.Result(); result.Over() {
		t.Result, t.Outcome = &result, setup.Describe(result)
	}
	return t
}

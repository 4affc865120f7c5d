package review

import (
	"context"
	"slices"
	"strings"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/say"
)

const (
	// level is the bot that a player is held against.
	level = "hard"
	// leastCost is the smallest loss of chance that is told. Less may be the search's noise.
	leastCost = 0.03
)

// A Slip is a move that did clearly worse than the hard bot's, on what its
// player had seen.
type Slip struct {
	// At is the position in which the move was made.
	At     int       `json:"at"`
	Seat   game.Seat `json:"seat"`
	Played Choice    `json:"played"`
	Better Choice    `json:"better"`
}

// A Choice is a move, and the mover's chance of winning after it.
type Choice struct {
	Move string `json:"move"`
	// Message tells the move, but not the card that it would draw.
	game.Message
	Chance float64 `json:"chance"`
}

// searcher judges a turn-based game. Each seat has a search of its own, which
// is told only that seat's events.
type searcher struct {
	setup    game.Setup
	searches []*bot.Search
	moves    []game.Move
}

func newSearcher(setup game.Setup) (*searcher, error) {
	hard, err := bot.ParseLevel(setup.Game, level)
	if err != nil {
		return nil, err
	}
	s := &searcher{setup: setup, moves: make([]game.Move, 0, 1024)}
	for seat := range game.Table(setup.Players).All() {
		s.searches = append(s.searches, bot.NewSearch(setup, seat, hard.Simulations, uint64(seat)))
	}
	return s, nil
}

func (s *searcher) observe(log game.Log) {
	for i, search := range s.searches {
		search.Observe(log.For(game.Seat(i + 1)))
	}
}

func (s *searcher) playOut(p game.Position, r *game.Rand, shares []float64) {
	bot.Payoffs(s.setup, p, s.moves, r, shares)
}

func (s *searcher) weigh(ctx context.Context, session *game.Session, at int, played game.Move, part *Part) {
	if played.Interrupts() {
		return
	}
	seat, p := played.Seat(), session.Position()
	search := s.searches[seat-1]
	better, err := search.Choose(ctx, game.SightOf(p, seat), game.DueOf(session.Moves(), seat))
	if err != nil || better == played {
		return
	}
	// The best of many estimates is flattered by luck, so the two meet again alone.
	pair := search.Rank(ctx, p.View(seat), []game.Move{played, better})
	if pair[0].Move != better || pair[0].Chance-pair[1].Chance < leastCost {
		return
	}
	choice := func(r bot.Ranking) Choice {
		return Choice{session.Setup().Game.FormatMove(r.Move), tell(s.setup.Game, p, r.Move), rounded(r.Chance)}
	}
	part.Slips = append(part.Slips, Slip{At: at, Seat: seat, Played: choice(pair[1]), Better: choice(pair[0])})
}

// tell puts a legal move into one sentence, which names no card that its mover has yet to see.
func tell(g *game.Game, p game.Position, m game.Move) game.Message {
	if written, ok := p.(interface{ Sentence(game.Move) game.Message }); ok {
		return written.Sentence(m)
	}
	var log game.Log
	p.Copy(nil).Tell(m, game.NewRand(), &log)
	own, public := log.For(m.Seat()), log.For(game.Nobody)
	for i, e := range own {
		if e.Seat != m.Seat() || e.Text == "" {
			continue
		}
		switch alike := len(own) == len(public) && public[i].Kind == e.Kind; {
		// A card that is passed to another seat is secret, but is the mover's own.
		case alike && e.Other != game.Nobody:
			return e.Message()
		case alike && public[i].Text != "":
			return public[i].Message()
		case namesOnly(e.Text, strings.Fields(g.FormatMove(m))):
			return e.Message()
		}
		return say.New("review.chose", "{who, seat} chose “{move}”.", m.Seat(), g.FormatMove(m))
	}
	return say.New("review.ended", "{who, seat} ended the turn.", m.Seat())
}

func namesOnly(p game.Phrase, cards []string) bool {
	only := true
	p.Render(func(game.Seat) string { return "" }, func(card string) string {
		only = only && slices.Contains(cards, card)
		return ""
	})
	return only
}

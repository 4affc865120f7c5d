package gametest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
)

func allCards(p game.Position) (cards []game.Card) {
	for _, zone := range p.Zones() {
		cards = append(cards, zone.Cards...)
	}
	slices.Sort(cards)
	return cards
}

func conservesCards(game.Setup) func(step) error {
	var dealt []game.Card
	return func(s step) error {
		cards := allCards(s.Position())
		if dealt == nil {
			dealt = cards
		}
		if !slices.Equal(cards, dealt) {
			return fmt.Errorf("the cards were %v and are now %v", dealt, cards)
		}
		return nil
	}
}

func listsMoves(setup game.Setup) func(step) error {
	return func(s step) error {
		moves, due := s.Moves(), game.Due(s.Moves())
		if s.Result().Over() {
			if len(moves) > 0 || s.Turn() != game.Nobody {
				return errors.New("the game is over, but someone can move")
			}
			return nil
		}
		if len(due) == 0 {
			return errors.New("the game is not over, but the due seat has no move")
		}
		if slices.ContainsFunc(due, func(m game.Move) bool { return m.Seat() != s.Turn() || m.Interrupts() }) {
			return errors.New("the due seat's moves do not come first")
		}
		if len(slices.Compact(slices.Sorted(slices.Values(moves)))) != len(moves) {
			return errors.New("a move is listed twice")
		}
		for _, m := range moves {
			if back, err := setup.Game.ParseMove(m.Seat(), setup.Game.FormatMove(m)); back != m {
				return errors.Join(fmt.Errorf("%q does not read back", setup.Game.FormatLine(m)), err)
			}
		}
		return adviceIsLegal(s)
	}
}

// adviceIsLegal checks the moves that the game's own policies propose.
func adviceIsLegal(s step) error {
	p, due := s.Position(), game.Due(s.Moves())
	advice := []game.Move{game.SightOf(p, p.Turn()).Easy(due, s.r)}
	if policy, ok := p.(game.PlayoutPolicy); ok {
		advice = append(advice, policy.Playout(nil, s.r))
	}
	if pruner, ok := p.(game.Pruner); ok {
		kept := pruner.Prune(slices.Clone(due))
		if len(kept) == 0 {
			return errors.New("every move was pruned")
		}
		advice = append(advice, kept...)
	}
	for seat := range game.Table(s.Setup().Players).All() {
		if m := game.SightOf(p, seat).Duty(); m != 0 {
			advice = append(advice, m)
		}
	}
	for _, m := range advice {
		if !slices.Contains(s.Moves(), m) {
			return fmt.Errorf("a policy proposes the illegal %q", s.Setup().Game.FormatLine(m))
		}
	}
	return nil
}

func checksMoves(setup game.Setup) func(step) error {
	var words []string
	return func(s step) error {
		for _, m := range s.Moves() {
			if err := s.Check(m); err != nil {
				return fmt.Errorf("the listed move %q is refused: %w", setup.Game.FormatLine(m), err)
			}
		}
		if !s.Result().Over() {
			words = append(words, strings.Fields(setup.Game.FormatMove(pick(s.Moves(), s.r)))[1:]...)
		}
		for range 30 {
			m := nearMiss(s.Session, words, s.r)
			if m == 0 || slices.Contains(s.Moves(), m) {
				continue
			}
			if reason, ok := errors.AsType[game.Phrase](s.Check(m)); !ok || reason == "" || strings.Contains(string(reason), "%!") {
				return fmt.Errorf("the unlisted move %q needs a Phrase that refuses it, not %q", setup.Game.FormatLine(m), string(reason))
			}
		}
		return nil
	}
}

// nearMiss returns a move that parses and is often nearly legal, or no move. Its
// arguments come from a legal move, the mover's hand, and earlier moves' words.
func nearMiss(s *game.Session, earlier []string, r *game.Rand) game.Move {
	g, seat := s.Setup().Game, s.Turn()
	if seat == game.Nobody || r.IntN(4) == 0 {
		seat = game.Seat(1 + r.IntN(s.Setup().Players))
	}
	verb, model := &g.Verbs[r.IntN(len(g.Verbs))], game.Move(0)
	if moves := s.Moves(); len(moves) > 0 && r.IntN(2) == 0 {
		model = moves[r.IntN(len(moves))]
		verb = game.VerbOf(g.Verbs, model)
	}
	sources := [][]string{g.Deck.Names(s.Position().Hand(seat)), earlier, {strconv.Itoa(1 + r.IntN(4))}}
	line := verb.Name
	for i, arg := range verb.Args {
		if model != 0 && r.IntN(len(verb.Args)+1) > 1 {
			line += " " + arg.Format(model.Arg(i))
		} else if !arg.Optional || r.IntN(4) > 0 {
			line += " " + wordFor(arg, sources, r)
		}
	}
	m, _ := g.ParseMove(seat, line)
	return m
}

func wordFor(arg game.Arg, sources [][]string, r *game.Rand) string {
	for range 8 {
		if words := sources[r.IntN(len(sources))]; len(words) > 0 {
			word := words[r.IntN(len(words))]
			if _, err := arg.Parse(word); err == nil {
				return word
			}
		}
	}
	return ""
}

// fixedOrder is a Shuffler that gives a recorded order.
type fixedOrder []game.Card

func (order fixedOrder) Shuffle(cards []game.Card) { copy(cards, order) }

func samePosition(a, b game.Position, players int) error {
	err := errors.Join(
		same("cards", a.Zones(), b.Zones()),
		same("moves", a.Moves([]game.Move{}), b.Moves([]game.Move{})),
		same("results", a.Result(), b.Result()),
		same("turns", a.Turns(), b.Turns()),
	)
	for seat := range game.Seat(players + 1) {
		err = errors.Join(err, same("views", a.View(seat), b.View(seat)))
	}
	return err
}

// playsAsTold follows the session by Play, on used positions that take turns
// as each other's copies.
func playsAsTold(setup game.Setup) func(step) error {
	p, spare := usedPosition(setup), usedPosition(setup)
	return func(s step) error {
		record := s.Record()
		if len(record.Moves) == 0 {
			p.Deal(fixedOrder(record.Deal.Shuffle))
			return samePosition(p, s.Position(), setup.Players)
		}
		last := record.Moves[len(record.Moves)-1]
		p, spare = p.Copy(spare), p
		before := spare.Zones()
		p.Play(last.Move, fixedOrder(last.Shuffle))
		return errors.Join(
			samePosition(p, s.Position(), setup.Players),
			same("a position's cards, before and after play on its copy,", before, spare.Zones()),
		)
	}
}

func usedPosition(setup game.Setup) game.Position {
	p, r := setup.Position(), game.NewRand()
	for p.Deal(r); !p.Result().Over(); {
		p.Play(pick(p.Moves(nil), r), r)
	}
	return p
}

func replays(setup game.Setup) func(step) error {
	return func(s step) error {
		if !s.Result().Over() && s.r.IntN(100) > 0 {
			return nil
		}
		written := s.Record().String()
		records, err := game.ReadRecords(strings.NewReader(written), []*game.Game{setup.Game})
		if err != nil {
			return err
		}
		replayed, err := records[0].Replay(nil)
		if err != nil {
			return err
		}
		return errors.Join(
			samePosition(replayed.Position(), s.Position(), setup.Players),
			same("records", replayed.Record().String(), written),
		)
	}
}

package gametest

import (
	"errors"
	"fmt"
	"slices"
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

func conservesCards(*trial, game.Setup, *game.Rand) func(step) error {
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

func listsMoves(_ *trial, setup game.Setup, _ *game.Rand) func(step) error {
	return func(s step) error {
		moves := s.Moves()
		if s.Result().Over() {
			if len(moves) > 0 || s.Turn() != game.Nobody || s.DueSeats() != 0 {
				return errors.New("the game is over, but someone can move")
			}
			return nil
		}
		if err := listsBySeat(s); err != nil {
			return err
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

// listsBySeat checks the order that Position.Moves promises.
func listsBySeat(s step) error {
	moves, waiting := s.Moves(), s.DueSeats()
	if !waiting.Has(s.Turn()) || waiting&^game.Table(s.Setup().Players) != 0 {
		return fmt.Errorf("it is seat %d's turn, and the seats that are due are %s", s.Turn(), asJSON(waiting))
	}
	for seat := s.Turn(); waiting != 0; seat = moves[0].Seat() {
		n := slices.IndexFunc(moves, func(m game.Move) bool { return m.Seat() != seat || m.Interrupts() })
		if n < 0 {
			n = len(moves)
		}
		if n == 0 || !waiting.Has(seat) {
			return errors.New("the due seats' moves do not come first, seat by seat")
		}
		if moves, waiting = moves[n:], waiting&^game.SeatsOf(seat); len(moves) == 0 {
			break
		}
	}
	if waiting != 0 {
		return fmt.Errorf("the seats %s are due, but have no move", asJSON(waiting))
	}
	if slices.ContainsFunc(moves, func(m game.Move) bool { return !m.Interrupts() }) {
		return errors.New("a move that is no interruption follows the due seats' moves")
	}
	return nil
}

// adviceIsLegal checks the moves that the game's own policies propose.
func adviceIsLegal(s step) error {
	p, due := s.Position(), game.Due(s.Moves())
	var advice []game.Move
	for seat := range s.DueSeats().All() {
		advice = append(advice, game.SightOf(p, seat).Easy(game.DueOf(s.Moves(), seat), s.r))
	}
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

func checksMoves(_ *trial, setup game.Setup, _ *game.Rand) func(step) error {
	var words []string
	return func(s step) error {
		// Check may itself search the list, so a very long one is sampled.
		const mostChecked = 500
		for _, m := range s.Moves() {
			if n := len(s.Moves()); n > mostChecked && s.r.IntN(n) >= mostChecked {
				continue
			}
			if err := s.Check(m); err != nil {
				return fmt.Errorf("the listed move %q is refused: %w", setup.Game.FormatLine(m), err)
			}
		}
		if len(s.Moves()) > 0 {
			words = append(words, strings.Fields(setup.Game.FormatMove(pick(s.Moves(), s.r)))[1:]...)
		}
		sources := wordSources(s.Session, words)
		for range 30 {
			m := nearMiss(s.Session, sources, s.r)
			if m == 0 || slices.Contains(s.Moves(), m) {
				continue
			}
			if reason, ok := errors.AsType[game.Phrase](s.Check(m)); !ok || reason == "" || badFormat.MatchString(string(reason)) {
				return fmt.Errorf("the unlisted move %q needs a Phrase that refuses it, not %q", setup.Game.FormatLine(m), string(reason))
			}
		}
		return nil
	}
}

// wordSources returns lists of words that a move might have.
func wordSources(s *game.Session, earlier []string) [][]string {
	return [][]string{earlier, {"1", "2", "3", "4"}, s.Setup().Game.Deck.Names(allCards(s.Position()))}
}

// nearMiss returns a move that parses and is often nearly legal, or no move. Its
// arguments come from a legal move, the mover's hand, and the sources.
func nearMiss(s *game.Session, sources [][]string, r *game.Rand) game.Move {
	g, seat := s.Setup().Game, s.Turn()
	if len(g.Verbs) == 0 {
		return 0
	}
	if seat == game.Nobody || r.IntN(4) == 0 {
		seat = game.Seat(1 + r.IntN(s.Setup().Players))
	}
	verb, model := &g.Verbs[r.IntN(len(g.Verbs))], game.Move(0)
	if moves := s.Moves(); len(moves) > 0 && r.IntN(2) == 0 {
		model = moves[r.IntN(len(moves))]
		verb = game.VerbOf(g.Verbs, model)
	}
	sources = append([][]string{g.Deck.Names(s.Position().Hand(seat))}, sources...)
	line, i := verb.Name, 0
	for _, arg := range verb.Args {
		switch {
		case arg.Group:
			line += " " + nearGroup(arg, model.Group(len(verb.Args)-1, nil), sources, r)
			continue
		case model != 0 && r.IntN(len(verb.Args)+1) > 1:
			line += " " + arg.Format(model.Arg(i))
		case !arg.Optional || r.IntN(4) > 0:
			line += " " + wordFor(arg, sources, r)
		}
		i++
	}
	m, _ := g.ParseMove(seat, line)
	return m
}

// nearGroup writes a group with a card more or less, or both, or neither.
func nearGroup(arg game.Arg, group []game.Card, sources [][]string, r *game.Rand) string {
	var words []string
	dropped := r.IntN(2*len(group) + 1)
	for i, c := range group {
		if i != dropped {
			words = append(words, arg.Format(int(c)))
		}
	}
	if r.IntN(2) == 0 {
		words = append(words, wordFor(arg, sources, r))
	}
	return strings.Join(words, " ")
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

// fixedOrders is a Shuffler that gives recorded orders, one after another.
type fixedOrders [][]game.Card

func (orders *fixedOrders) Shuffle(cards []game.Card) {
	if len(*orders) > 0 {
		copy(cards, (*orders)[0])
		*orders = (*orders)[1:]
	}
}

func samePosition(a, b game.Position, players int) error {
	err := errors.Join(
		same("cards", a.Zones(), b.Zones()),
		same("moves", a.Moves([]game.Move{}), b.Moves([]game.Move{})),
		same("results", a.Result(), b.Result()),
		same("turns", a.Turns(), b.Turns()),
		same("due seats", game.DueSeats(a), game.DueSeats(b)),
	)
	for seat := range game.Seat(players + 1) {
		err = errors.Join(err, same("views", a.View(seat), b.View(seat)))
	}
	return err
}

// playsAsTold follows the session by Play, on used positions that take turns
// as each other's copies.
func playsAsTold(_ *trial, setup game.Setup, _ *game.Rand) func(step) error {
	p, spare := usedPosition(setup), usedPosition(setup)
	return func(s step) error {
		record := s.Record()
		if len(record.Moves) == 0 {
			p.Deal(new(fixedOrders(record.Deal.Shuffles())))
			return samePosition(p, s.Position(), setup.Players)
		}
		last := record.Moves[len(record.Moves)-1]
		p, spare = p.Copy(spare), p
		before := spare.Zones()
		p.Play(last.Move, new(fixedOrders(last.Shuffles())))
		return errors.Join(
			samePosition(p, s.Position(), setup.Players),
			same("a position's cards, before and after play on its copy,", before, spare.Zones()),
		)
	}
}

func usedPosition(setup game.Setup) game.Position {
	p, r := setup.Position(), game.NewRand()
	const enoughUse = 200
	p.Deal(r)
	for n := 0; n < enoughUse && !p.Result().Over(); n++ {
		p.Play(pick(p.Moves(nil), r), r)
	}
	return p
}

func replays(_ *trial, setup game.Setup, _ *game.Rand) func(step) error {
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

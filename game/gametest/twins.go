package gametest

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

// A Twin is one of two games that a seat cannot tell apart, just after its deal or a move.
type Twin struct {
	*game.Session
	// Events is what the seat was told of that deal or move.
	Events []game.Event
}

// Twins plays pairs of games that differ only in cards that one seat, or a
// spectator, has not seen. watch is called for each pair, and what it returns
// for each step; an error fails the test. So does finding too few such positions.
func (s Suite) Twins(t *testing.T, pairs int, watch func(game.Setup, game.Seat) func(a, b Twin) error) {
	t.Helper()
	err := s.try(t.Context(), check{"twins", func(t *trial) error {
		differed := 0
		for seed := range uint64(pairs) {
			n, err := t.twins(seed, watch)
			if differed += n; err != nil {
				return err
			}
		}
		if t.session = nil; differed < pairs {
			return fmt.Errorf("only %d positions differed in their hidden cards", differed)
		}
		return nil
	}}, math.MaxInt)
	if err != nil {
		t.Fatal(err)
	}
}

var errEnough = errors.New("enough of this game")

// twins watches one pair, and returns the number of its positions that differed.
func (t *trial) twins(seed uint64, watch func(game.Setup, game.Seat) func(a, b Twin) error) (differed int, err error) {
	r := game.NewRand(seed)
	t.session = nil
	setup := t.nthSetup(int(seed), r)
	seat := game.Seat(r.IntN(setup.Players + 1))
	record, renamed, err := t.twinRecords(setup, seat, seed, r)
	if err != nil {
		return 0, err
	}
	a, log := game.NewSession(setup, game.NewRand(seed, 1))
	t.session = a
	visit := watch(setup, seat)
	// The twin ends where the other cards make one of its moves illegal, or show.
	_, _ = renamed.Replay(func(b *game.Session, twinLog game.Log) error {
		if n := len(b.Record().Moves); n > 0 {
			log, _ = a.Play(record.Moves[n-1].Move)
		}
		x, y := Twin{a, log.For(seat)}, Twin{b, twinLog.For(seat)}
		if t.ctx.Err() != nil || !reflect.DeepEqual(t.evidence(x, seat), t.evidence(y, seat)) {
			return errEnough
		}
		if !reflect.DeepEqual(a.Position().Zones(), b.Position().Zones()) {
			differed++
		}
		if err = visit(x, y); err != nil {
			err = fmt.Errorf("for seat %d, %w\nbetween the record below and its twin:\n%s", seat, err, b.Record())
		}
		return err
	})
	return differed, err
}

// twinRecords plays part of a game, and returns it as it was and with the cards
// that the seat never saw changed among themselves.
func (t *trial) twinRecords(setup game.Setup, seat game.Seat, seed uint64, r *game.Rand) (record, renamed game.Record, err error) {
	// The longer the game, the fewer cards are left unseen, so most are cut short.
	w, left := t.newWitness(seat), r.IntN(1+r.IntN(120))
	var seen []Seen
	err = t.play(setup, seed, r, func(s step) error {
		w.note(s.Session, s.log)
		if seen = append(seen, w.seen); len(seen) > left {
			return errEnough
		}
		return nil
	})
	if err != nil && !errors.Is(err, errEnough) {
		return record, renamed, err
	}
	record = t.session.Record()
	if t.session.Result().Over() {
		record.Moves = record.Moves[:r.IntN(len(seen))]
	}
	return record, rename(record, exchanges(record, &seen[len(record.Moves)], r), w.reader), nil
}

// exchanges returns what each card is to be in a twin. Unseen cards change places
// with those that entered play by the same shuffle, in as many copies.
func exchanges(record game.Record, seen *Seen, r *game.Rand) (becomes [256]game.Card) {
	for c := range becomes {
		becomes[c] = game.Card(c)
	}
	settled := *seen
	for _, entry := range slices.Concat([]game.Entry{record.Deal}, record.Moves) {
		for _, order := range entry.Shuffles() {
			var copies [256]int
			for _, c := range order {
				copies[c]++
			}
			alike := make([][]game.Card, len(order)+1)
			for _, c := range order {
				if !settled[c] {
					alike[copies[c]], settled[c] = append(alike[copies[c]], c), true
				}
			}
			for _, cards := range alike {
				others := slices.Clone(cards)
				r.Shuffle(others)
				for i, c := range cards {
					becomes[c] = others[i]
				}
			}
		}
	}
	return becomes
}

func rename(record game.Record, becomes [256]game.Card, r *reader) game.Record {
	g := record.Setup.Game
	shuffles := func(e game.Entry) (renamed game.Entry) {
		orders := e.Shuffles()
		for i := range orders {
			orders[i] = slices.Clone(orders[i])
			for j, c := range orders[i] {
				orders[i][j] = becomes[c]
			}
		}
		if len(orders) > 0 {
			renamed.Shuffle, renamed.MoreShuffles = orders[0], orders[1:]
		}
		return renamed
	}
	renamed := game.Record{Setup: record.Setup, Deal: shuffles(record.Deal)}
	for _, e := range record.Moves {
		words := strings.Fields(g.FormatMove(e.Move))
		for i, word := range words[1:] {
			if c, ok := r.card(word); ok && namesCard(g, e.Move, i, len(words)-1) {
				words[1+i] = g.Deck.Format(becomes[c])
			}
		}
		twin := shuffles(e)
		var err error
		if twin.Move, err = g.ParseMove(e.Move.Seat(), strings.Join(words, " ")); err != nil {
			break
		}
		renamed.Moves = append(renamed.Moves, twin)
	}
	return renamed
}

// namesCard reports whether word i of a move's n stands where a card does, since
// a deck may have a card called 3 and a move the number 3.
func namesCard(g *game.Game, m game.Move, i, n int) bool {
	args := game.VerbOf(g.Verbs, m).Args
	if at := slices.IndexFunc(args, func(a game.Arg) bool { return a.Group }); at >= 0 && i > at {
		i = max(at, i-(n-len(args)))
	}
	if i >= len(args) {
		return true
	}
	word := g.Deck.Format(0)
	value, err := args[i].Parse(word)
	return err == nil && value == 0 || !ordinary.MatchString(word)
}

// inSight is what anyone in the seat could see of the cards, whatever the views say.
func inSight(p game.Position, seat game.Seat) []any {
	sight := []any{p.Result()}
	for _, zone := range p.Zones() {
		sight = append(sight, len(zone.Cards))
		if zone.SeenBy.Has(seat) {
			sight = append(sight, zone.Cards)
		}
	}
	return sight
}

// evidence is all by which a seat may rightly tell twins apart. In a written game
// that includes what happens and who is due, since its rules may turn on hidden cards.
func (s Suite) evidence(twin Twin, seat game.Seat) []any {
	evidence := append(inSight(twin.Position(), seat), s.disclosures(twin.Position(), twin.Events, seat))
	if !s.written() {
		return evidence
	}
	for _, e := range twin.Events {
		e.Cards, e.Text, e.Told = nil, "", nil
		evidence = append(evidence, e)
	}
	announced, _ := s.splitView(twin.View(seat))
	return append(evidence, announced, twin.DueSeats())
}

func hidesCards(t *trial) error {
	watch := func(_ game.Setup, seat game.Seat) func(a, b Twin) error {
		r := game.NewRand()
		return func(a, b Twin) error {
			err := errors.Join(
				same("views", a.View(seat), b.View(seat)),
				same("events", a.Events, b.Events),
				same("moves", a.Legal(seat), b.Legal(seat)),
			)
			if m := nearMiss(a.Session, wordSources(a.Session, nil), r); m != 0 && m.Seat() == seat {
				err = errors.Join(err, same("refusals", fmt.Sprint(a.Check(m)), fmt.Sprint(b.Check(m))))
			}
			if err == nil && a.DueSeats().Has(seat) {
				err = same("policies", advice(a.Session, seat), advice(b.Session, seat))
			}
			return err
		}
	}
	for seed := uint64(0); t.goesOn(); seed++ {
		if _, err := t.twins(seed, watch); err != nil {
			return err
		}
	}
	return nil
}

// advice is what the policies that may read the true position make of it.
func advice(s *game.Session, seat game.Seat) []game.Move {
	sight, due := game.SightOf(s.Position(), seat), slices.Clone(game.DueOf(s.Moves(), seat))
	return []game.Move{sight.Easy(due, game.NewRand()), sight.Duty()}
}

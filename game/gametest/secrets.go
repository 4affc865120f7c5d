package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

// Seen is the cards that a seat has had sight of so far, by the positions' Zones.
type Seen [256]bool

// Note adds the cards that the seat can see now.
func (seen *Seen) Note(p game.Position, seat game.Seat) {
	for _, zone := range p.Zones() {
		for _, c := range zone.Cards {
			seen[c] = seen[c] || zone.SeenBy.Has(seat)
		}
	}
}

// Leak returns a card that JSON text names although it was never seen, or "".
func (seen *Seen) Leak(d game.Deck, text string) string {
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(text, `\\`, `\`), func(r rune) bool {
		return strings.ContainsRune(` "[],:{}`, r)
	}) {
		if len(word) > 5 || word[0] < 'A' || word[0] > 'Z' {
			continue
		}
		if c, err := d.Parse(word); err == nil && d.Format(c) == word && !seen[c] {
			return word
		}
	}
	return ""
}

func namesOnlySeenCards(setup game.Setup) func(step) error {
	seat, seen := game.Seat(int(setup.Dealer+1)%(setup.Players+1)), new(Seen)
	return func(s step) error {
		seen.Note(s.Position(), seat)
		told := asJSON([]any{s.View(seat), s.View(seat).Sketch(), s.log.For(seat), s.Legal(seat)})
		if card := seen.Leak(setup.Game.Deck, told); card != "" {
			return fmt.Errorf("seat %d is told of the hidden %s: %s", seat, card, told)
		}
		if strings.Contains(told, "null") || strings.Contains(told, "%!") {
			return fmt.Errorf("seat %d is sent a nil slice or a bad format: %s", seat, told)
		}
		return nil
	}
}

// A Twin is one of two games that a seat cannot tell apart, just after its deal or a move.
type Twin struct {
	*game.Session
	// Events is what the seat was told of that deal or move.
	Events []game.Event
}

// Twins plays pairs of games that differ only in cards that one seat, or a
// spectator, has not seen. watch is called for each pair, and what it returns
// for each step; an error fails the test.
func (s Suite) Twins(t *testing.T, pairs int, watch func(game.Setup, game.Seat) func(a, b Twin) error) {
	t.Helper()
	differed := 0
	for seed := range uint64(pairs) {
		r := game.NewRand(seed)
		setup := s.Setup(r)
		seat := game.Seat(r.IntN(setup.Players + 1))
		record, renamed := twinRecords(setup, seat, seed, r)
		a, log := game.NewSession(setup, game.NewRand(seed, 1))
		visit := watch(setup, seat)
		// The twin ends where the other cards make one of its moves illegal, or show.
		_, _ = renamed.Replay(func(b *game.Session, twinLog game.Log) error {
			if n := len(b.Record().Moves); n > 0 {
				log, _ = a.Play(record.Moves[n-1].Move)
			}
			if !reflect.DeepEqual(inSight(a, seat), inSight(b, seat)) {
				return errors.New("the games can be told apart")
			}
			if !reflect.DeepEqual(a.Position().Zones(), b.Position().Zones()) {
				differed++
			}
			if err := visit(Twin{a, log.For(seat)}, Twin{b, twinLog.For(seat)}); err != nil {
				t.Fatalf("seed %d, seat %d: %v\nbetween\n%s\nand\n%s", seed, seat, err, a.Record(), b.Record())
			}
			return nil
		})
	}
	if differed < pairs {
		t.Errorf("only %d positions differed in their hidden cards", differed)
	}
}

// twinRecords plays part of a game, and returns it as it was and with the cards
// that the seat never saw changed among themselves.
func twinRecords(setup game.Setup, seat game.Seat, seed uint64, r *game.Rand) (record, renamed game.Record) {
	s, _ := game.NewSession(setup, game.NewRand(seed, 1))
	for n := 0; n < 80 && !s.Result().Over(); n++ {
		_, _ = s.Play(pick(s.Moves(), r))
	}
	// It stops short of the end, which shows every hand.
	record = s.Record()
	record.Moves = record.Moves[:r.IntN(max(len(record.Moves), 1))]
	var seen Seen
	s, _ = record.Replay(func(s *game.Session, _ game.Log) error {
		seen.Note(s.Position(), seat)
		return nil
	})
	unseen := slices.DeleteFunc(slices.Compact(allCards(s.Position())), func(c game.Card) bool { return seen[c] })
	others := slices.Clone(unseen)
	r.Shuffle(others)
	g := setup.Game
	lines := strings.Split(record.String(), "\n")
	for i, line := range lines {
		words := strings.Split(line, " ")
		for j, word := range words {
			if c, err := g.Deck.Parse(word); err == nil && slices.Contains(unseen, c) {
				words[j] = g.Deck.Format(others[slices.Index(unseen, c)])
			}
		}
		lines[i] = strings.Join(words, " ")
	}
	records, err := game.ParseRecords(strings.Join(lines, "\n"), []*game.Game{g})
	if err != nil {
		panic(err)
	}
	return record, records[0]
}

// inSight is what anyone in the seat could see of the cards, whatever the views say.
func inSight(s *game.Session, seat game.Seat) []any {
	sight := []any{s.Result()}
	for _, zone := range s.Position().Zones() {
		sight = append(sight, len(zone.Cards))
		if zone.SeenBy.Has(seat) {
			sight = append(sight, zone.Cards)
		}
	}
	return sight
}

func (s Suite) checkTwins(t *testing.T) {
	s.Twins(t, 2*games, func(_ game.Setup, seat game.Seat) func(a, b Twin) error {
		r := game.NewRand()
		return func(a, b Twin) error {
			err := errors.Join(
				same("views", a.View(seat), b.View(seat)),
				same("events", a.Events, b.Events),
				same("moves", a.Legal(seat), b.Legal(seat)),
			)
			if m := nearMiss(a.Session, nil, r); m.Seat() == seat {
				err = errors.Join(err, same("refusals", a.Check(m), b.Check(m)))
			}
			if seat != game.Nobody && seat == a.Turn() {
				err = errors.Join(err, same("policies", advice(a.Session), advice(b.Session)))
			}
			return err
		}
	})
}

// advice is what the policies that may read the true position make of it.
func advice(s *game.Session) []game.Move {
	sight, due := game.SightOf(s.Position(), s.Turn()), slices.Clone(game.Due(s.Moves()))
	return []game.Move{sight.Easy(due, game.NewRand()), sight.Duty()}
}

func guessesAgree(setup game.Setup) func(step) error {
	if setup.Game.Know == nil {
		return func(step) error { return nil }
	}
	seat := setup.Dealer
	knowledge := setup.Game.Know(setup, seat)
	return func(s step) error {
		for _, e := range s.log.For(seat) {
			knowledge.Observe(e)
		}
		if s.Turn() != seat {
			return nil
		}
		guess := knowledge.Guesser(s.View(seat))(s.r)
		err := errors.Join(
			same("the moves of the game and of a guess", game.Due(s.Moves()), guess.Moves(nil)),
			same("the cards of the game and of a guess", allCards(s.Position()), allCards(guess)),
			same("the turns of the game and of a guess", s.Position().Turns(), guess.Turns()),
		)
		guessed := guess.Zones()
		for i, zone := range s.Position().Zones() {
			if len(zone.Cards) != len(guessed[i].Cards) || zone.SeenBy.Has(seat) && !slices.Equal(zone.Cards, guessed[i].Cards) {
				err = errors.Join(err, fmt.Errorf("the %s is %v, and in a guess %v", zone.Name, zone.Cards, guessed[i].Cards))
			}
		}
		return err
	}
}

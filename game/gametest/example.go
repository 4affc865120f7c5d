package gametest

import (
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

// An Example is a game from a prepared deal, for tests that read like play.
// Its methods take moves as a record writes them, and fail the test at once.
type Example struct {
	*game.Session
	t    *testing.T
	logs []game.Log
}

// Deal starts an example. Each hand is a list of cards, seat 1's first; the
// stock begins with the cards of next, and goes on in deck order. Later shuffles
// change nothing.
func Deal(t *testing.T, g *game.Game, rules, next string, hands ...string) *Example {
	t.Helper()
	setup := setupOf(t, g, len(hands), rules)
	var top []string
	for i := range strings.Fields(hands[0]) {
		for _, hand := range hands {
			top = append(top, strings.Fields(hand)[i])
		}
	}
	s, log := game.NewSession(setup, &stacker{t, g.Deck, append(top, strings.Fields(next)...)})
	return &Example{s, t, []game.Log{log}}
}

func setupOf(t *testing.T, g *game.Game, players int, rules string) game.Setup {
	t.Helper()
	options, err := game.ParseOptions(rules)
	if err != nil {
		t.Fatal(err)
	}
	setup, err := g.Setup(players, options)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// stacker brings the named cards to the top of the first shuffle.
type stacker struct {
	t    *testing.T
	deck game.Deck
	top  []string
}

func (s *stacker) Shuffle(cards []game.Card) {
	for i, name := range s.top {
		c, err := s.deck.Parse(name)
		at := slices.Index(cards[i:], c)
		if err != nil || at < 0 {
			s.t.Fatalf("the deck has no %s left", name)
		}
		copy(cards[i+1:], cards[i:i+at])
		cards[i] = c
	}
	s.top = nil
}

func (e *Example) parse(line string) game.Move {
	e.t.Helper()
	m, err := e.Setup().Game.ParseMove(game.Seat(line[0]-'0'), line[1:])
	if err != nil {
		e.t.Fatal(err)
	}
	return m
}

// Plays makes the moves.
func (e *Example) Plays(lines ...string) *Example {
	e.t.Helper()
	for _, line := range lines {
		log, _ := e.Allows(line).Play(e.parse(line))
		e.logs = append(e.logs, log)
	}
	return e
}

// PlaysUntil makes the move that choose picks from the legal ones, until done.
func (e *Example) PlaysUntil(done func() bool, choose func([]game.Move) game.Move) *Example {
	e.t.Helper()
	for !done() {
		if e.Result().Over() {
			e.t.Fatalf("the game ended too soon:\n%s", e.Record())
		}
		e.Plays(e.Setup().Game.FormatLine(choose(e.Moves())))
	}
	return e
}

// Allows requires each move to be legal now.
func (e *Example) Allows(lines ...string) *Example {
	e.t.Helper()
	for _, line := range lines {
		if m := e.parse(line); e.Check(m) != nil || !slices.Contains(e.Moves(), m) {
			e.t.Fatalf("%q is not allowed (%v); the moves are %q", line, e.Check(m), e.Snapshot().Legal)
		}
	}
	return e
}

// Refuses requires the move to be illegal, for a reason that contains because.
func (e *Example) Refuses(line, because string) *Example {
	e.t.Helper()
	m := e.parse(line)
	if err := e.Check(m); err == nil || slices.Contains(e.Moves(), m) || !strings.Contains(err.Error(), because) {
		e.t.Fatalf("%q should be refused with %q, not with: %v", line, because, err)
	}
	return e
}

// Holds requires a seat's hand to be these cards, in deck order.
func (e *Example) Holds(seat game.Seat, cards string) *Example {
	e.t.Helper()
	if hand := e.Snapshot().Hands[seat-1]; !slices.Equal(hand, strings.Fields(cards)) {
		e.t.Fatalf("seat %d holds %v, not [%s]", seat, hand, cards)
	}
	return e
}

// Offers requires these to be all the legal moves, in any order.
func (e *Example) Offers(lines ...string) *Example {
	e.t.Helper()
	if legal := e.Allows(lines...).Snapshot().Legal; len(legal) != len(lines) {
		e.t.Fatalf("the moves are %q, not just %q", legal, lines)
	}
	return e
}

// Tells requires the last deal or move to have told the spectators these words.
func (e *Example) Tells(words string) *Example {
	e.t.Helper()
	var told []string
	for _, event := range e.logs[len(e.logs)-1].For(game.Nobody) {
		told = append(told, event.Text.Error())
	}
	if !strings.Contains(strings.Join(told, " "), words) {
		e.t.Fatalf("%q is not in %q", words, told)
	}
	return e
}

// Ends requires the game to be over, in that way and with those winners.
func (e *Example) Ends(end string, winners ...game.Seat) *Example {
	e.t.Helper()
	if r := e.Result(); r.End != end || r.Winners != game.SeatsOf(winners...) {
		e.t.Fatalf("the result is %s, not %s for %v", asJSON(r), end, winners)
	}
	return e
}

// Events returns all that a seat has been told.
func (e *Example) Events(seat game.Seat) (events []game.Event) {
	for _, log := range e.logs {
		events = append(events, log.For(seat)...)
	}
	return events
}

// Guesses returns n guesses by the due seat.
func (e *Example) Guesses(n int) (guesses []game.Position) {
	knowledge := e.Setup().Game.Know(e.Setup(), e.Turn())
	for _, event := range e.Events(e.Turn()) {
		knowledge.Observe(event)
	}
	guess, r := knowledge.Guesser(e.View(e.Turn())), game.NewRand()
	for range n {
		guesses = append(guesses, guess(r).Copy(nil))
	}
	return guesses
}

// Knows requires every guess by the due seat to put each card in a seat's hand.
func (e *Example) Knows(seat game.Seat, cards string) *Example {
	e.t.Helper()
	return e.believes(seat, cards, manyGuesses, manyGuesses)
}

// RulesOut requires no guess to put any of the cards there.
func (e *Example) RulesOut(seat game.Seat, cards string) *Example {
	e.t.Helper()
	return e.believes(seat, cards, 0, 0)
}

// Suspects requires some guesses, but not all, to put each card there.
func (e *Example) Suspects(seat game.Seat, cards string) *Example {
	e.t.Helper()
	return e.believes(seat, cards, 1, manyGuesses-1)
}

const manyGuesses = 500

func (e *Example) believes(seat game.Seat, cards string, least, most int) *Example {
	e.t.Helper()
	held := map[string]int{}
	for _, guess := range e.Guesses(manyGuesses) {
		for _, card := range slices.Compact(e.Setup().Game.Deck.Names(guess.Hand(seat))) {
			held[card]++
		}
	}
	for card := range strings.FieldsSeq(cards) {
		if _, err := e.Setup().Game.Deck.Parse(card); err != nil {
			e.t.Fatal(err)
		}
		if n := held[card]; n < least || n > most {
			e.t.Fatalf("seat %d gives seat %d %s in %d of %d guesses", e.Turn(), seat, card, n, manyGuesses)
		}
	}
	return e
}

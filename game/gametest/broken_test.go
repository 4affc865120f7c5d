package gametest

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/example/tiny"
)

// A flaw replaces some methods of a sound game's positions. Each is given the sound position.
type flaw struct {
	moves  func(game.Position, []game.Move) []game.Move
	check  func(game.Position, game.Move) error
	play   func(game.Position, game.Move, game.Shuffler)
	told   func(game.Position, game.Move, *game.Log)
	view   func(*flawed, game.Seat) game.View
	zones  func(game.Position) []game.Zone
	result func(game.Position) game.Result
	fault  func(game.Position) error
	guess  func(game.Position, *game.Rand)
	easy   func(game.Position, []game.Move) game.Move
	game   func(*game.Game)
}

type flawed struct {
	game.Position
	flaw *flaw
	last game.Move
}

func (f flaw) in(sound *game.Game) *game.Game {
	g := *sound
	g.New = func(s game.Setup) (game.Position, error) {
		p, err := sound.New(s)
		return &flawed{Position: p, flaw: &f}, err
	}
	if f.guess != nil {
		g.Know = func(s game.Setup, seat game.Seat) game.Knowledge { return flawedKnowledge{sound.Know(s, seat), &f} }
	} else {
		g.Know = nil
	}
	if f.game != nil {
		f.game(&g)
	}
	return &g
}

func (p *flawed) DueSeats() game.Seats { return game.DueSeats(p.Position) }

func (p *flawed) Deal(s game.Shuffler) {
	p.last = 0
	p.Position.Deal(s)
}

func (p *flawed) Copy(game.Position) game.Position {
	return &flawed{p.Position.Copy(nil), p.flaw, p.last}
}

func (p *flawed) Moves(buf []game.Move) []game.Move {
	if buf = p.Position.Moves(buf); p.flaw.moves != nil && len(buf) > 0 {
		return p.flaw.moves(p.Position, buf)
	}
	return buf
}

func (p *flawed) Check(m game.Move) error {
	if p.flaw.check != nil {
		return p.flaw.check(p.Position, m)
	}
	return p.Position.Check(m)
}

func (p *flawed) Play(m game.Move, s game.Shuffler) {
	if p.last = m; p.flaw.play != nil {
		p.flaw.play(p.Position, m, s)
		return
	}
	p.Position.Play(m, s)
}

func (p *flawed) Tell(m game.Move, s game.Shuffler, log *game.Log) {
	p.last = m
	if p.Position.Tell(m, s, log); p.flaw.told != nil {
		p.flaw.told(p.Position, m, log)
	}
}

func (p *flawed) View(seat game.Seat) game.View {
	if p.flaw.view != nil {
		return p.flaw.view(p, seat)
	}
	return p.Position.View(seat)
}

func (p *flawed) Zones() []game.Zone {
	if p.flaw.zones != nil {
		return p.flaw.zones(p.Position)
	}
	return p.Position.Zones()
}

func (p *flawed) Result() game.Result {
	if p.flaw.result != nil && p.Position.Result().Over() {
		return p.flaw.result(p.Position)
	}
	return p.Position.Result()
}

func (p *flawed) Fault() error {
	if p.flaw.fault != nil && p.Position.Result().Over() {
		return p.flaw.fault(p.Position)
	}
	return nil
}

func (p *flawed) Easy(moves []game.Move, _ *game.Rand) game.Move {
	if p.flaw.easy != nil {
		return p.flaw.easy(p.Position, moves)
	}
	return moves[0]
}

type flawedKnowledge struct {
	game.Knowledge
	flaw *flaw
}

func (k flawedKnowledge) Guesser(v game.View) func(*game.Rand) game.Position {
	guess := k.Knowledge.Guesser(v)
	return func(r *game.Rand) game.Position {
		p := guess(r)
		k.flaw.guess(p, r)
		return p
	}
}

// fields is a view of anything.
type fields map[string]any

func (fields) Sketch() []game.Phrase { return nil }

// stock returns the hidden cards of a tiny game's stock, top first.
func stock(p game.Position) []game.Card { return p.Zones()[1].Cards }

func topName(p game.Position) string { return tiny.Partners.Deck.Format(stock(p)[0]) }

func viewOf(key string, value func(*flawed) any) func(*flawed, game.Seat) game.View {
	return func(p *flawed, _ game.Seat) game.View { return fields{key: value(p)} }
}

func telling(e func(game.Position) game.Event) func(game.Position, game.Move, *game.Log) {
	return func(p game.Position, _ game.Move, log *game.Log) { log.Add(e(p)) }
}

func ending(r game.Result) func(game.Position) game.Result {
	return func(game.Position) game.Result { return r }
}

func asWritten(g *game.Game) { g.Text, g.Summary = "game(\"He/He and 7H\")\n", "" }

const budget = 800

var errFault = errors.New("line 3: there is no such card")

var faulty = flaw{
	game:   func(g *game.Game) { g.Ends = append(slices.Clip(g.Ends), game.Faulted) },
	result: ending(game.Result{End: game.Faulted.Name}),
	fault:  func(game.Position) error { return errFault },
}

var brokenGames = []struct {
	name, check, says string
	sound             *game.Game
	flaw              flaw
}{
	{"no summary", "declaration", "summary", tiny.Bids, flaw{game: func(g *game.Game) { g.Summary = "" }}},
	{"uneven teams", "declaration", "4 players do not make 3 teams", tiny.Partners, flaw{game: func(g *game.Game) { g.Teams = func(int) int { return 3 } }}},
	{"a rule of no option", "declaration", "never in force", tiny.Bids, flaw{game: func(g *game.Game) { g.Rulebook = []game.Passage{{When: "x=y"}} }}},
	{"a fault", "the rules do not fault", "line 3", tiny.Patience, faulty},
	{"a panic", "the rules do not fault", `panic in the move "1 `, tiny.Patience, flaw{told: func(game.Position, game.Move, *game.Log) { panic("oops") }}},
	{"no setup", "the rules do not fault", "never", tiny.Bids, flaw{game: func(g *game.Game) {
		g.New = func(game.Setup) (game.Position, error) { return nil, errors.New("never") }
	}}},
	{"no end", "the rules do not fault", "nobody has a move", tiny.Bids, flaw{result: ending(game.Result{})}},
	{"an unknown end", "results are as declared", "not among", tiny.Bids, flaw{result: ending(game.Result{End: "other"})}},
	{"an absent winner", "results are as declared", "not all at the table", tiny.Bids, flaw{result: ending(game.Result{End: "finished", Winners: 1 << 8})}},
	{"too few scores", "results are as declared", "1 scores", tiny.Bids, flaw{result: ending(game.Result{End: "finished", Scores: game.ScoresOf(1)})}},
	{"a fault that is played past", "results are as declared", "as Faulted", tiny.Bids, flaw{fault: faulty.fault}},
	{"a lost card", "cards are conserved", "are now", tiny.Partners, flaw{zones: func(p game.Position) []game.Zone { return p.Zones()[1:] }}},
	{"a move twice", "the due seat has a move", "twice", tiny.Partners, flaw{moves: func(_ game.Position, m []game.Move) []game.Move { return append(m, m[0]) }}},
	{"a due seat without moves", "the due seat has a move", "have no move", tiny.Bids, flaw{moves: func(_ game.Position, m []game.Move) []game.Move { return game.Due(m) }}},
	{"seats mixed up", "the due seat has a move", "follows the due", tiny.Bids, flaw{moves: func(_ game.Position, m []game.Move) []game.Move { return append(m[1:], m[0])[1:] }}},
	{"an illegal policy", "the due seat has a move", "illegal", tiny.Partners, flaw{easy: func(_ game.Position, m []game.Move) game.Move { return game.NewMove(m[0].Seat(), 0).With(0, 30) }}},
	{"a listed move refused", "listed moves are accepted, others refused", "is refused", tiny.Partners, flaw{check: func(game.Position, game.Move) error { return game.Phrase("No.") }}},
	{"any group accepted", "listed moves are accepted, others refused", "unlisted", tiny.Shed, flaw{check: func(p game.Position, m game.Move) error {
		if len(m.Group(0, nil)) == 7 {
			return nil
		}
		return p.Check(m)
	}}},
	{"another move played", "fast play agrees with told play", "differ", tiny.Partners, flaw{play: func(p game.Position, _ game.Move, s game.Shuffler) { p.Play(p.Moves(nil)[0], s) }}},
	{"luck of its own", "a record replays", "", tiny.Patience, flaw{told: func() func(game.Position, game.Move, *game.Log) {
		r := game.NewRand()
		return func(p game.Position, _ game.Move, _ *game.Log) {
			if moves := p.Moves(nil); len(moves) > 0 {
				p.Play(moves[0], r)
			}
		}
	}()}},
	{"the last to choose matters", "choices made at once take any order", "views differ", tiny.Bids, flaw{view: viewOf("last", func(p *flawed) any { return p.last.Seat() })}},
	{"a choice that takes moves away", "choices made at once take any order", "another has chosen", tiny.Bids, flaw{moves: func(p game.Position, m []game.Move) []game.Move {
		if len(game.Due(m)) > 1 && game.DueSeats(p).Len() == 1 {
			return m[1:]
		}
		return m
	}}},
	{"a choice in a view", "choices made at once are secret", "views differ", tiny.Bids, flaw{view: viewOf("bid", func(p *flawed) any { return p.last.Arg(0) })}},
	{"a choice in an event", "choices made at once are secret", "events differ", tiny.Bids, flaw{told: func(_ game.Position, m game.Move, log *game.Log) {
		log.Add(game.Event{Kind: "hum", Count: m.Arg(0)})
	}}},
	{"a card in a view", "views and events name only seen cards", "told of the hidden", tiny.Partners, flaw{view: viewOf("next", func(p *flawed) any { return topName(p) })}},
	{"a card before a full stop", "views and events name only seen cards", "told of the hidden", tiny.Partners, flaw{told: telling(func(p game.Position) game.Event {
		return game.Event{Kind: "hum", Text: game.Say("Next comes %s.", topName(p))}
	})}},
	{"a card between hidden places", "views and events name only seen cards", "told of the hidden", tiny.Partners, flaw{game: asWritten, told: telling(func(p game.Position) game.Event {
		return game.Event{Kind: "move", Where: []string{"stock", "stock"}, Cards: []string{topName(p)}}
	})}},
	{"a whisper that is not declared", "views and events name only seen cards", "told of the hidden", tiny.Together, flaw{}},
	{"a nil slice", "views and events name only seen cards", "nil slice", tiny.Partners, flaw{view: viewOf("hand", func(*flawed) any { return []int(nil) })}},
	{"a number in a view", "hidden cards change nothing", "views differ", tiny.Partners, flaw{view: viewOf("next", func(p *flawed) any { return stock(p)[0] })}},
	{"a number in a written view", "hidden cards change nothing", "views differ", tiny.Partners, flaw{game: asWritten, view: viewOf("places", func(p *flawed) any { return stock(p)[0] })}},
	{"a number in an event", "hidden cards change nothing", "events differ", tiny.Partners, flaw{told: telling(func(p game.Position) game.Event {
		return game.Event{Kind: "hum", Count: int(stock(p)[0])}
	})}},
	{"options that give a card away", "hidden cards change nothing", "moves differ", tiny.Partners, flaw{game: asWritten, moves: func(p game.Position, m []game.Move) []game.Move {
		return m[int(stock(p)[0])%len(m):]
	}}},
	{"a refusal that knows", "hidden cards change nothing", "refusals differ", tiny.Partners, flaw{check: func(p game.Position, m game.Move) error {
		if slices.Contains(stock(p), game.Card(m.Arg(0))) {
			return game.Phrase("That is in the stock.")
		}
		return p.Check(m)
	}}},
	{"a policy that peeps", "hidden cards change nothing", "policies differ", tiny.Partners, flaw{easy: func(p game.Position, m []game.Move) game.Move {
		return m[int(stock(p)[0])%len(m)]
	}}},
	{"a guess of another deal", "guesses agree with the view", "moves of the game and of a guess", tiny.Partners, flaw{guess: func(p game.Position, r *game.Rand) { p.Deal(r) }}},
	{"a guess a move ahead", "guesses agree with the view", "turn of its guess", tiny.Bids, flaw{guess: func(p game.Position, r *game.Rand) { p.Play(p.Moves(nil)[0], r) }}},
	{"garbage", "play allocates nothing", "allocations", tiny.Bids, flaw{}},
}

func TestEachCheckCatchesABrokenGame(t *testing.T) {
	all := append(slices.Clone(checks), check{"play allocates nothing", allocatesNothing})
	caught := map[string]bool{}
	for _, c := range brokenGames {
		t.Run(c.name, func(t *testing.T) {
			check := all[slices.IndexFunc(all, func(k check) bool { return k.name == c.check })]
			failure, _ := errors.AsType[*Failure](Suite{Game: c.flaw.in(c.sound)}.try(t.Context(), check, budget))
			if failure == nil || !strings.Contains(failure.Err.Error(), c.says) {
				t.Fatalf("want a failure that says %q, got %v", c.says, failure)
			}
			caught[c.check] = true
		})
	}
	for _, check := range all {
		if !caught[check.name] {
			t.Errorf("%q has caught nothing", check.name)
		}
	}
}

func TestWhatTheRulesDiscloseIsNoLeak(t *testing.T) {
	for name, f := range map[string]flaw{
		"nothing": {},
		"shown":   {told: telling(func(p game.Position) game.Event { return game.Event{Kind: "show", Cards: []string{topName(p)}} })},
		"said": {told: telling(func(p game.Position) game.Event {
			return game.Event{Kind: "say", Text: game.Say("[%s] is worth %d, 100%%!", topName(p), stock(p)[1])}
		})},
		"moved through a place in sight": {told: telling(func(p game.Position) game.Event {
			return game.Event{Kind: "move", Where: []string{"laid", "stock"}, Cards: []string{topName(p)}}
		})},
		"a marker": {game: asWritten, view: viewOf("markers", func(p *flawed) any { return []any{topName(p), stock(p)[1], nil} })},
		"a rule that turns on a hidden card": {game: asWritten, told: func(p game.Position, _ game.Move, log *game.Log) {
			if stock(p)[0]%2 == 0 {
				log.Add(game.Event{Kind: "shuffle"})
			}
		}},
	} {
		if err := (Suite{Game: f.in(tiny.Partners)}).Check(t.Context(), budget); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// miscounted is a guess that is inexact, but playable.
type miscounted struct{ game.Position }

func (p miscounted) Turns() int { return p.Position.Turns() + 1 }

type hurried struct {
	game.Knowledge
	oneIn int
}

func (k hurried) Guesser(v game.View) func(*game.Rand) game.Position {
	return func(r *game.Rand) game.Position {
		guess := k.Knowledge.Guesser(v)(r)
		if r.IntN(k.oneIn) == 0 {
			return miscounted{guess}
		}
		return guess
	}
}

func TestOnlyAWrittenGameMayGuessInexactlyAndOnlyAtTimes(t *testing.T) {
	for _, c := range []struct {
		written bool
		oneIn   int
		passes  bool
	}{{true, 5, true}, {true, 1, false}, {false, 5, false}} {
		g := *tiny.Patience
		g.Know = func(s game.Setup, seat game.Seat) game.Knowledge {
			return hurried{tiny.Patience.Know(s, seat), c.oneIn}
		}
		if c.written {
			asWritten(&g)
		}
		if err := (Suite{Game: &g}).try(t.Context(), check{"guesses", guessesAgree}, 4000); (err == nil) != c.passes {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestAFaultComesWithItsRecordAndNothingElseFails(t *testing.T) {
	err := Suite{Game: faulty.in(tiny.Patience)}.Check(t.Context(), budget)
	failure, _ := errors.AsType[*Failure](err)
	if !errors.Is(err, errFault) || err.Error() != failure.Error() {
		t.Fatalf("got %v", err)
	}
	if s, err := failure.Record.Replay(nil); err != nil || s.Result().End != game.Faulted.Name {
		t.Errorf("the record does not lead to the fault: %v", err)
	}
}

// endless ignores its moves, and so its turn limit.
type endless struct{ game.Position }

func (endless) Tell(game.Move, game.Shuffler, *game.Log) {}

func TestWorkIsBounded(t *testing.T) {
	g := *tiny.Patience
	g.New = func(s game.Setup) (game.Position, error) {
		p, err := tiny.Patience.New(s)
		return endless{p}, err
	}
	if err := (Suite{Game: &g}).try(t.Context(), checks[1], 20_000); err == nil || !strings.Contains(err.Error(), "has not stopped") {
		t.Errorf("a game without end: %.200v", err)
	}

	moves := 0
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	counting := flaw{told: func(game.Position, game.Move, *game.Log) { moves++ }}
	if err := (Suite{Game: counting.in(tiny.Partners)}).Check(ctx, 50); err != nil || moves == 0 || moves > 2*50*len(checks) {
		t.Errorf("%d moves on a budget of 50: %v", moves, err)
	}
	moves = 0
	cancelling := flaw{told: func(game.Position, game.Move, *game.Log) { moves++; cancel() }}
	if err := (Suite{Game: cancelling.in(tiny.Partners)}).Check(ctx, 1e9); !errors.Is(err, context.Canceled) || moves != 1 {
		t.Errorf("%d moves after the context ended: %v", moves, err)
	}
}

func TestLeakFindsANameHoweverItStands(t *testing.T) {
	names := []string{"7H", "He/Co", "LN1", `LN1\MP2`, "Double-Back", "A♠", "7", "red"}
	d := game.Deck{
		Format: func(c game.Card) string { return names[c] },
		Parse: func(word string) (game.Card, error) {
			if i := slices.Index(names, word); i >= 0 {
				return game.Card(i), nil
			}
			return 0, errors.New("no card")
		},
	}
	var seen Seen
	for _, name := range names[:6] {
		for _, text := range []string{"%", "It was %.", "[%]", "(%)", "a\n%", `"%"!`, "card=%;", "<%>", "%’s", "top:%"} {
			if got := seen.Leak(d, asJSON(strings.Replace(text, "%", name, 1))); got != name {
				t.Errorf("%s in %q: found %q", name, text, got)
			}
		}
	}
	seen[3] = true
	if got := seen.Leak(d, asJSON(fields{"red": 7, "text": `17H 7Hearts LN1\MP2. He/Cow`})); got != "" {
		t.Errorf("found %q", got)
	}
}

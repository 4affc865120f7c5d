package play

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/guess"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/say"
)

// TellDeal implements game.Position, by dealing the same cards again before a teller.
func (p *Position) TellDeal(log *game.Log) {
	defer p.enterLane()()
	t := &teller{Position: p, log: log, witness: guess.NewWitness(p.Machine, 0)}
	p.Watcher = t
	p.Machine.Deal(&script{cards: p.dealt.cards})
	t.finish()
}

// Tell implements game.Position.
func (p *Position) Tell(m game.Move, shuffler game.Shuffler, log *game.Log) {
	defer p.enterLane()()
	t := &teller{Position: p, log: log, witness: guess.NewWitness(p.Machine, m)}
	t.chose(m)
	p.Watcher = t
	p.Play(m, shuffler)
	t.finish()
}

// A teller turns what the machine does into events, each with who saw it.
type teller struct {
	*Position
	log *game.Log
	// witness notes the same for the seats' Knowledge.
	witness *guess.Witness
	// choice is a move whose sentence waits, in case what follows says it better.
	choice game.Move
	openly bool
	// moves gathers the cards that go from one place, so that a deal is a line for each hand.
	moves []transfer
	// latest is the one that has the last card.
	latest int
}

// A transfer is some cards that went from one place to another, in order.
type transfer struct {
	from, to int
	cards    []game.Card
	depths   []int
	chosen   bool
	// under is set if each went to the bottom.
	under bool
}

func (t *teller) finish() {
	t.flush()
	t.Watcher = nil
	t.witness.Finish()
	t.log.SetTold(t.witness.For)
}

func (t *teller) chose(m game.Move) {
	choice, seat := t.Open(), m.Seat()
	if !choice.All && !choice.Secret {
		t.choice, t.openly = m, choice.Openly
		return
	}
	t.log.AddPrivate(game.SeatsOf(seat), t.toldChoice(m, true),
		game.Event{Kind: "choose", Seat: seat}.Saying(say.New("written.chose-unseen", "{who, seat} made a choice.", seat)))
	if !choice.Openly || t.DueSeats().Len() > 1 {
		return
	}
	for n := range t.Players {
		other := t.Around(t.Dealer, n+1)
		if pick := map[bool]game.Move{true: m, false: t.Pick(other)}[other == seat]; pick != 0 {
			e := t.toldChoice(pick, true)
			e.Kind = "show"
			t.log.Add(e)
		}
	}
}

// toldChoice is choiceEvent with its sentence.
func (t *teller) toldChoice(m game.Move, named bool) game.Event {
	return t.choiceEvent(m, named).Saying(t.choiceSentence(m, t.partsWords(m, named)))
}

// choiceEvent tells a move's verb, all of it that is not a card, and the number of its cards or the cards themselves.
func (t *teller) choiceEvent(m game.Move, named bool) game.Event {
	cards := t.CardsOf(m)
	e := game.Event{Kind: "choose", Seat: m.Seat(), Count: len(cards)}
	verb, args := game.VerbOf(t.Rules.Game.Verbs, m), t.partsOf(m)
	e.Where = []string{verb.Name}
	for i, part := range args {
		if part.kind != types.Card {
			e.Where = append(e.Where, verb.Args[i].Format(part.value))
		}
	}
	if named && len(cards) > 0 {
		e.Cards = t.Deck.Names(cards)
	}
	return e
}

// flush tells what has been waiting.
func (t *teller) flush() {
	if t.choice != 0 {
		t.tellChoice()
	}
	for _, moved := range t.moves {
		t.tellTransfer(moved, func(named bool) say.Message { return t.transferSentence(moved, named) })
	}
	t.choice, t.moves = 0, nil
}

// tellChoice gives one sentence to a choice and the move of cards that it plainly was: "{1} played [LN1]."
func (t *teller) tellChoice() {
	m, witnesses := t.choice, game.SeatsOf(t.choice.Seat())
	private, public := t.choiceEvent(m, true), t.choiceEvent(m, t.openly)
	if t.openly {
		private.Kind, public.Kind = "show", "show"
	}
	var sentence func(named bool) say.Message
	if len(t.moves) > 0 {
		switch moved, cards := t.moves[0], t.CardsOf(m); {
		// Unless the text says so, that the cards moved are those chosen may itself be a secret.
		case (moved.chosen || t.openly && cards != nil) && slices.Equal(slices.Sorted(slices.Values(moved.cards)), slices.Sorted(slices.Values(cards))) && t.sees(moved)&witnesses != 0:
			sentence = func(named bool) say.Message { return t.choiceSentence(m, t.partsWords(m, named || t.openly)) }
		case t.verbWords(m) == "draw" && len(t.partsOf(m)) == 0 && t.Places[moved.to].Seat == int(m.Seat()):
			sentence = func(named bool) say.Message {
				return t.choiceSentence(m, t.cardsWords(moved.cards, named))
			}
		}
	}
	if sentence == nil {
		t.log.AddPrivate(witnesses, private.Saying(t.Sentence(m)), public.Saying(t.choiceSentence(m, t.partsWords(m, t.openly))))
		return
	}
	t.log.AddPrivate(witnesses, private, public)
	t.tellTransfer(t.moves[0], sentence)
	t.moves = t.moves[1:]
}

// sees returns who learns which cards moved: those who may see either end.
func (t *teller) sees(moved transfer) game.Seats {
	return t.Places[moved.from].SeenBy | t.Places[moved.to].SeenBy
}

func (t *teller) tellTransfer(moved transfer, sentence func(named bool) say.Message) {
	from, to := &t.Places[moved.from], &t.Places[moved.to]
	public := game.Event{
		Kind: "move", Seat: game.Seat(to.Seat), Other: game.Seat(from.Seat), Count: len(moved.cards),
		Where: []string{from.Name, to.Name},
	}
	if slices.Max(moved.depths) > 0 {
		public.Depths = moved.depths
	}
	t.addCards(t.sees(moved), public, moved.cards, sentence)
	if moved.under {
		t.log.Add(game.Event{Kind: "under", Count: len(moved.cards), Where: []string{to.Name}})
	}
}

// addCards logs an event whose cards only some seats saw.
func (t *teller) addCards(witnesses game.Seats, e game.Event, cards []game.Card, sentence func(named bool) say.Message) {
	if witnesses == 0 {
		t.log.Add(e.Saying(sentence(false)))
		return
	}
	private := e.Saying(sentence(true))
	if private.Cards = t.Deck.Names(cards); witnesses == game.Everyone {
		t.log.Add(private)
	} else {
		t.log.AddPrivate(witnesses, private, e.Saying(sentence(false)))
	}
}

// Moved implements machine.Watcher.
func (t *teller) Moved(c game.Card, from, to, depth int, chosen bool) {
	t.witness.Moved(c, from, to, depth)
	// Cards that go round the table from one pile's top join their place's line.
	i := len(t.moves) - 1
	for depth == 0 && i >= 0 && t.moves[i].to != to && t.moves[i].from == from && !t.Places[from].Fan && t.Places[from].SeenBy == 0 &&
		t.Places[t.moves[i].to].Family == t.Places[to].Family && slices.Max(t.moves[i].depths) == 0 {
		i--
	}
	if i < 0 || t.moves[i].from != from || t.moves[i].to != to || t.moves[i].chosen != chosen || t.moves[i].under {
		i, t.moves = len(t.moves), append(t.moves, transfer{from: from, to: to, chosen: chosen})
	}
	t.latest = i
	t.moves[i].cards, t.moves[i].depths = append(t.moves[i].cards, c), append(t.moves[i].depths, depth)
}

// Turned implements machine.Watcher. The view shows it, so it is worth no line.
func (t *teller) Turned(place int, _ bool) {
	t.witness.Turned(place)
	t.flush()
	t.log.Add(game.Event{Kind: "turn", Where: []string{t.Places[place].Name}})
}

// Shuffled implements machine.Watcher.
func (t *teller) Shuffled(place int) {
	t.witness.Shuffled(place)
	t.flush()
	t.log.Add(game.Event{Kind: "shuffle", Count: t.Count(place), Where: []string{t.Places[place].Name}}.Saying(t.shuffleSentence(place)))
}

// Shown implements machine.Watcher.
func (t *teller) Shown(cards []game.Card, place int, to game.Seats) {
	t.witness.Shown(cards, place, to)
	t.flush()
	sentence := func(named bool) say.Message { return t.showSentence(t.cardsWords(cards, named), place, to) }
	e := game.Event{Kind: "show", Seat: game.Seat(t.Places[place].Seat), Count: len(cards), Where: []string{t.Places[place].Name}}
	t.addCards(to, e, cards, sentence)
}

// Said implements machine.Watcher.
func (t *teller) Said(words int64, to game.Seats) {
	t.flush()
	// Translators: the author's own words, to be left as they are.
	e := game.Event{Kind: "say"}.Saying(say.New("written.said", "{words}", t.Phrase(words, types.TextType)))
	if t.witness.Said(e.Text, to); to == game.Everyone {
		t.log.Add(e)
	} else {
		t.log.AddPrivate(to, e, game.Event{})
	}
}

// Visited implements machine.Watcher.
func (*teller) Visited(syntax.Pos) {}

var _ machine.Watcher = (*teller)(nil)

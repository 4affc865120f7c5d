package machine

import (
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// The answer to an offer, and each option that Options gives, is a move without its seat.
const seatBits = 8

func (m *Machine) choose(player int64, choice *Choice) {
	if player == None {
		panic(m.none("a player"))
	}
	offered := false
	for i := range choice.Offers {
		options := m.registers[choice.Offers[i].Register]
		if offered = offered || options > 0; options >= onHeap {
			m.hasOptions(&choice.Offers[i], options)
		}
	}
	if !offered {
		panic(m.noOptions(player))
	}
	m.wait(choice, 1<<player, game.Seat(player))
}

func (m *Machine) hasOptions(offer *Offer, options int64) bool {
	if options >= onHeap && offer.OfCards {
		m.work(lengthOf(options))
		if _, whole := m.setOf(options); !whole {
			panic(m.none("a card to choose"))
		}
	}
	return options > 0
}

func (m *Machine) noOptions(player int64) *syntax.Error {
	return m.faultf("Seat %d has to choose here, but has no options.", player).
		Try("Say what happens then. Offer another verb, as in offer(p, play=fitting, pass_=not fitting), or test first.")
}

// chooseAll reports whether there is anyone to wait for.
func (m *Machine) chooseAll(in *Instruction) bool {
	choice, players, options := &m.Choices[in.X], m.Items(m.registers[in.B]), m.Items(m.registers[in.C])
	var due game.Seats
	for i, player := range players {
		if due |= 1 << m.who(player); !m.hasOptions(&choice.Offers[0], options[i]) {
			panic(m.noOptions(player))
		}
	}
	if due == 0 {
		m.registers[in.A] = 0
		return false
	}
	m.wait(choice, due, due.After(m.Dealer))
	return true
}

func (m *Machine) wait(choice *Choice, due game.Seats, turn game.Seat) {
	if m.turns >= m.TurnLimit {
		m.stop(&game.OutOfTurns, 0)
		return
	}
	if len(m.heap) > m.collectAt {
		m.tidy()
	}
	m.choice, m.due, m.turn = choice, due, turn
}

// PutFirst makes one of the seats that are due the Turn.
func (m *Machine) PutFirst(seat game.Seat) {
	if m.due.Has(seat) {
		m.turn = seat
	}
}

// Moves appends every legal move, the Turn's first.
func (m *Machine) Moves(buf []game.Move) []game.Move {
	if m.choice == nil {
		return buf
	}
	if offer := &m.choice.Offers[0]; m.choice.Direct && offer.OfCards && m.registers[offer.Register] < onHeap {
		return game.AppendEach(buf, game.NewMove(m.turn, offer.Kind), 0, deck.Set[game.Card](m.registers[offer.Register]))
	}
	buf = m.MovesOf(buf, m.turn)
	for others := m.due &^ (1 << m.turn); others != 0; others &= others - 1 {
		buf = m.MovesOf(buf, others.After(game.Nobody))
	}
	return buf
}

// MovesOf appends the moves of a seat that is due. Their order tells nothing of how the options were listed.
func (m *Machine) MovesOf(buf []game.Move, seat game.Seat) []game.Move {
	for i := range m.choice.Offers {
		offer := &m.choice.Offers[i]
		options := m.registers[offer.Register]
		if m.choice.All {
			players := m.Items(m.registers[m.Code[m.pc].B])
			options = m.Items(options)[slices.Index(players, int64(seat))]
		}
		switch move := game.NewMove(seat, offer.Kind); {
		case options <= 0:
		case offer.OfCards:
			if options >= onHeap {
				options, _ = m.setOf(options)
			}
			buf = game.AppendEach(buf, move, 0, deck.Set[game.Card](options))
		case offer.Bare:
			buf = append(buf, move)
		case m.Items(options)[0] < 0:
			unlisted := m.Items(options)
			buf = appendGroups(buf, move, unlisted[1], int(-unlisted[0]))
		default:
			for _, option := range m.Items(options) {
				buf = append(buf, game.Move(option)<<seatBits|move)
			}
		}
	}
	return buf
}

// Play makes a move that Moves listed, and plays on to the next choice.
func (m *Machine) Play(move game.Move, shuffler game.Shuffler) {
	m.turns++
	if m.spent, m.acted = m.Spent(), m.acted+MaxActions-m.actions; m.spent > MaxGameSteps || m.acted > MaxGameActions {
		m.survive(m.overlong())
		return
	}
	m.shuffler, m.steps, m.actions = shuffler, MaxSteps, MaxActions
	choice, in := m.choice, &m.Code[m.pc]
	switch {
	case choice.All:
		if !m.pick(move, in) {
			return
		}
	case !choice.Direct:
		m.registers[in.A] = int64(move >> seatBits)
	case choice.Offers[0].OfCards:
		m.registers[in.A] = int64(move.Arg(0))
	default:
		m.registers[in.A] = m.picked(move)
	}
	if fault := m.attempt(m.pc + 1); fault != nil {
		m.survive(fault)
	}
}

// pick takes one choice of a choose_all, and reports whether it was the last.
func (m *Machine) pick(move game.Move, in *Instruction) bool {
	m.picks[move.Seat()] = move
	if m.due &^= 1 << move.Seat(); m.due != 0 {
		if m.turn = m.due.After(m.Dealer); m.turns >= m.TurnLimit {
			m.stop(&game.OutOfTurns, 0)
		}
		return false
	}
	var room [2 * game.MaxPlayers]int64
	dict := room[:0]
	for _, player := range m.Items(m.registers[in.B]) {
		if pick := &m.picks[player]; *pick != 0 {
			dict, *pick = append(dict, player, m.picked(*pick)), 0
		}
	}
	m.registers[in.A] = m.list(dict)
	return true
}

func (m *Machine) answer(v int64) int64 {
	if v == None {
		panic(m.none("the answer to an offer"))
	}
	return v
}

// UnseenMend says how to draw without looking.
const UnseenMend = "To draw from it, offer a verb alone, such as draw=True, and then move(1, …). To draw blind from a hand, shuffle it through a pile."

func (m *Machine) offered(v, player int64) int64 {
	if v == None {
		return 0
	}
	if !m.Places[v].SeenBy.Has(game.Seat(m.who(player))) {
		panic(m.faultf("Seat %d cannot see the cards of %s, so they cannot be the options.", player, m.Places[v].Name).Try(UnseenMend))
	}
	return m.cardsOf(v)
}

// options returns the different moves that a list of options stands for, in order.
func (m *Machine) options(list int64, kind game.Kind) int64 {
	if list <= 0 {
		return 0
	}
	items, t := m.Items(list), m.Verbs[kind-1].Option
	list, room := m.newList(len(items))
	n, rising := len(room), true
	for i, item := range items {
		move := game.NewMove(game.Nobody, kind)
		if t.Kind == types.List && uint64(item) < onHeap && count(item) <= len(groupTerms) {
			move = withSet(move, item)
		} else {
			move = m.encode(move, item, t)
		}
		room[i] = int64(move >> seatBits)
		rising = rising && (i == 0 || room[i] > room[i-1])
	}
	if m.work(8 * n); !rising {
		n = len(sortOptions(room))
	}
	if n > MaxOptions {
		panic(m.faultf("There are %d options here, and there may be at most %d.", n, MaxOptions).Try("Have the player choose in several steps."))
	}
	return listAt(startOf(list), n)
}

func (m *Machine) encode(move game.Move, option int64, t *types.Type) game.Move {
	switch m.needOption(option); t.Kind {
	case types.List:
		return m.withGroup(move, 0, option)
	case types.Tuple:
	default:
		return move.With(0, m.argument(option, t))
	}
	arg, group := 0, None
	for i, part := range m.Items(option) {
		if m.needOption(part); t.Parts[i].Kind == types.List {
			group = part
			continue
		}
		move = move.With(arg, m.argument(part, t.Parts[i]))
		arg++
	}
	if group == None {
		return move
	}
	return m.withGroup(move, arg, group)
}

func (m *Machine) needOption(v int64) {
	if v == None {
		panic(m.none("something to choose"))
	}
}

func (m *Machine) withGroup(move game.Move, arg int, list int64) game.Move {
	cards := m.cardList(list)
	if len(cards) > game.GroupRoom(arg) {
		panic(m.faultf("An option here has %d cards, and may have at most %d.", len(cards), game.GroupRoom(arg)).Try("Have the player choose in several steps."))
	}
	return move.WithGroup(arg, cards)
}

func (m *Machine) argument(v int64, t *types.Type) int {
	switch {
	case t.Kind == types.Place:
		return m.Places[v].Code
	case t.Kind == types.Word && (v == 0 || v >= firstPhrase):
		panic(m.faultf("%s cannot be an option.", m.quote(v, t)).Try(`Write it in small letters, with - for a space, as in "no-trump".`))
	case uint64(v) > game.MaxArg:
		panic(m.faultf("%d cannot be an option: numbers go from 0 to %d.", v, game.MaxArg).Try("Offer a number in that range, and work out the other from it."))
	}
	return int(v)
}

// picked returns the option that a move stands for.
func (m *Machine) picked(move game.Move) int64 {
	t := m.Verbs[move.Kind()-1].Option
	if t == nil {
		return 1
	}
	partTypes := []*types.Type{t}
	if t.Kind == types.Tuple {
		partTypes = t.Parts
	}
	var parts [4]int64
	arg := 0
	for i, part := range partTypes {
		switch part.Kind {
		case types.List:
			m.listed = move.Group(len(partTypes)-1, m.listed[:0])
			parts[i] = m.listOfCards(m.listed)
			continue
		case types.Place:
			parts[i] = m.PlaceOfCode[move.Arg(arg)]
		default:
			parts[i] = int64(move.Arg(arg))
		}
		arg++
	}
	if t.Kind == types.Tuple {
		return m.list(parts[:len(partTypes)])
	}
	return parts[0]
}

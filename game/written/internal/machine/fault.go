package machine

import (
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

// rescued goes on from where a Try sends a fault, and returns any that nothing takes.
func (m *Machine) rescued(fault *syntax.Error) *syntax.Error {
	for fault != nil {
		pc := m.rescue
		if m.rescue = 0; pc == 0 || m.steps < 0 {
			break
		}
		fault = m.attempt(pc)
	}
	return fault
}

// attempt runs until a choice, the end or a Halt, and returns any fault.
func (m *Machine) attempt(pc int) (fault *syntax.Error) {
	halted := false
	defer func() {
		if halted {
			return
		}
		// Even a slip of our own must end only this game.
		thrown := recover()
		if fault, _ = thrown.(*syntax.Error); fault == nil {
			fault = m.faultf("Baize went wrong here, through no fault of the game: %v.", thrown).Try("Please report it, with this game.")
		}
	}()
	m.run(pc)
	halted = true
	return nil
}

func (m *Machine) faultf(format string, args ...any) *syntax.Error {
	var at syntax.Pos
	if m.pc < len(m.Where) {
		at = m.Where[m.pc]
	}
	return syntax.Errorf(at, format, args...)
}

// NoneMend says where None comes from.
const NoneMend = `None is the top of an empty pile, an attribute that a card lacks, or a verb that was not chosen. Test for it first, with "is not None".`

func (m *Machine) none(needed string) *syntax.Error {
	return m.faultf("A value here is None, where %s is needed.", needed).Try(NoneMend)
}

func (m *Machine) noAttribute(attribute uint16) *syntax.Error {
	return m.faultf("A value here is None, which has no .%s.", m.Attributes[attribute].Name).Try(NoneMend)
}

func (m *Machine) number(v int64) int64 {
	if v == None {
		panic(m.none("a number"))
	}
	return v
}

// howMany reads a number of cards or items.
func (m *Machine) howMany(v int64) int {
	if m.number(v) < 0 {
		panic(m.faultf("A count cannot be %d.", v).Try("Write max(0, …) round it."))
	}
	return int(min(v, MaxItems+1))
}

func (m *Machine) overflow() *syntax.Error {
	return m.faultf("This number has grown too large.").Try("Numbers must stay within about nine million million million. Is it multiplied in a loop?")
}

// work counts steps against the move's budget.
func (m *Machine) work(steps int) {
	if m.steps -= steps; m.steps < 0 {
		panic(m.endless())
	}
}

func (m *Machine) endless() *syntax.Error {
	return m.faultf("The game went round and round here, for %d million steps without a choice.", MaxSteps/1_000_000).
		Try("Does the loop ever end? Something in it must change its condition, or ask a player to choose.")
}

func (m *Machine) overlong() *syntax.Error {
	if m.acted > MaxGameActions {
		return m.faultf("More than %d cards have been moved or shuffled in this game.", MaxGameActions).Try("Move fewer at each turn, or end the game sooner.")
	}
	return m.faultf("The game has taken more than %d million steps in all.", MaxGameSteps/1_000_000).Try("Work out less at each turn, or end the game sooner.")
}

// act counts things that players are told of, so that no move's log is endless.
func (m *Machine) act(actions int) {
	if m.actions -= actions; m.actions < 0 {
		panic(m.faultf("More than %d cards were moved, or %d lines said, without a choice.", MaxActions, MaxActions/lineWeight).
			Try("Does the loop ever end? Something in it must change its condition, or ask a player to choose."))
	}
}

package game

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/text"
)

// MaxRecordSize is the most bytes that ReadRecords takes.
const MaxRecordSize = 4 << 20

// A LineError is a fault in a record.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

// ReadRecords reads a .baize file, as people type and save them: one game, or
// the games of a match. Whether the moves are legal is found by Record.Replay.
func ReadRecords(r io.Reader, games []*Game) ([]Record, error) {
	file, err := text.Read(r, MaxRecordSize)
	if err != nil {
		return nil, err
	}
	return ParseRecords(file, games)
}

// ParseRecords is ReadRecords for text that is already decoded, of any length.
func ParseRecords(file string, games []*Game) ([]Record, error) {
	p := recordParser{games: games}
	for line := range strings.Lines(file) {
		p.line++
		if err := p.read(line); err != nil {
			return nil, atLine(p.line, err)
		}
	}
	if err := p.endGame(); err != nil {
		return nil, atLine(p.line, err)
	}
	if len(p.records) == 0 {
		return nil, atLine(1, errors.New(`there is no game here: a record starts with a line such as "game: nockwood"`))
	}
	return p.records, nil
}

func atLine(line int, err error) error {
	if _, placed := errors.AsType[*LineError](err); placed || line == 0 {
		return err
	}
	return &LineError{line, err}
}

type recordParser struct {
	games   []*Game
	line    int
	records []Record
	header  header
	// record is nil until the header has ended.
	record *Record
}

func (p *recordParser) read(line string) error {
	line = unquoteRow(line)
	content, _, _ := strings.Cut(line, "#")
	fields := words(content)
	if len(fields) == 0 {
		return nil
	}
	first := strings.TrimRight(fields[0], ":.")
	seat, notSeat := strconv.Atoi(first)
	switch {
	case len(fields) == 1 && isDivider(first):
		return p.endGame()
	case strings.EqualFold(first, "shuffle"):
		return p.readShuffle(fields[1:])
	case notSeat == nil:
		return p.readMove(seat, fields[1:])
	case !strings.Contains(content, ":"):
		return fmt.Errorf("cannot read %.30q: %s", strings.Join(fields, " "), p.hint(fields))
	case p.record != nil:
		return errors.New(`a header line cannot follow the shuffle: put "---" before the next game's header`)
	}
	return p.header.read(line, p.line)
}

// unquoteRow takes off the quotes that a spreadsheet puts round a line with a comma.
func unquoteRow(line string) string {
	if row := trimCell(line); len(row) >= 2 && row[0] == '"' && row[len(row)-1] == '"' {
		return strings.ReplaceAll(row[1:len(row)-1], `""`, `"`)
	}
	return line
}

// hint guesses what was meant by a line that is none of the four sorts.
func (p *recordParser) hint(fields []string) string {
	if p.record != nil {
		g := p.record.Setup.Game
		if _, err := g.Deck.Parse(fields[0]); err == nil {
			return oneLine
		}
		if _, err := g.parseWords(1, fields); err == nil {
			return "begin it with the seat that made the move, as a number"
		}
	}
	return `a line is "name: value", "shuffle CARDS", "SEAT MOVE" or "---"`
}

const oneLine = "write all of a shuffle's cards on one line"

// isDivider also knows what word processors make of three hyphens.
func isDivider(word string) bool {
	return word != "" && strings.Trim(word, "-–—") == "" && len(word) >= 3
}

func (p *recordParser) readShuffle(names []string) error {
	if p.record == nil {
		record, err := p.header.record(p.games)
		if err != nil {
			return err
		}
		p.record = &record
	}
	entry := &p.record.Deal
	if n := len(p.record.Moves); n > 0 {
		entry = &p.record.Moves[n-1]
	}
	if entry.Shuffle != nil {
		return errors.New("two shuffles in a row: " + oneLine)
	}
	entry.Shuffle, entry.shuffleLine = make([]Card, len(names)), p.line
	for i, name := range names {
		var err error
		if entry.Shuffle[i], err = p.record.Setup.Game.Deck.Parse(name); err != nil {
			return err
		}
	}
	return nil
}

func (p *recordParser) readMove(seat int, move []string) error {
	if p.record == nil {
		return p.missingShuffle()
	}
	if players := p.record.Setup.Players; seat < 1 || seat > players {
		return fmt.Errorf("there is no seat %d: the seats are 1 to %d", seat, players)
	}
	m, err := p.record.Setup.Game.parseWords(Seat(seat), move)
	if err != nil {
		return err
	}
	p.record.Moves = append(p.record.Moves, Entry{Move: m, moveLine: p.line})
	return nil
}

// missingShuffle reports a fault in the header first, since that stands earlier.
func (p *recordParser) missingShuffle() error {
	if _, err := p.header.record(p.games); err != nil {
		return err
	}
	return errors.New(`the opening shuffle is missing: after the header, write "shuffle" and the cards, top first`)
}

func (p *recordParser) endGame() error {
	if p.record != nil {
		p.records = append(p.records, *p.record)
	} else if p.header != nil {
		return p.missingShuffle()
	}
	p.header, p.record = nil, nil
	return nil
}

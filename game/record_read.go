package game

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// MaxRecordSize is the most bytes that ReadRecords takes.
const MaxRecordSize = 4 << 20

// A LineError is a fault in a record.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return e.message().Text }

// As lets errors.As find the fault as a Message.
func (e *LineError) As(target any) bool {
	m, ok := target.(*Message)
	if ok {
		*m = e.message()
	}
	return ok
}

func (e *LineError) message() Message {
	// Translators: {error} is a whole sentence.
	return say.New("record.line", "line {line}: {error}", e.Line, e.Err)
}

func (e *LineError) Unwrap() error { return e.Err }

// A Finder returns the game that a record is of, given the name in its header
// and the text of a written game. The text is empty if the record carries none.
type Finder func(name, text string) (*Game, error)

// Among finds games by name in a list. A record that carries its text is of the
// game with that text. Package written has a Finder that reads any such record.
func Among(games []*Game) Finder {
	return func(name, text string) (*Game, error) {
		if text == "" {
			return Find(games, name)
		}
		if i := slices.IndexFunc(games, func(g *Game) bool { return g.Text == text }); i >= 0 {
			return games[i], nil
		}
		return nil, say.Error("record.unknown-written", "{game} is a written game that this program does not have", say.Quoted(name, 30))
	}
}

// ReadRecords reads a .baize file, as people type and save them: one game, or
// the games of a match. Whether the moves are legal is found by Record.Replay.
func ReadRecords(r io.Reader, games []*Game) ([]Record, error) { return Among(games).ReadRecords(r) }

// ParseRecords is ReadRecords for text that is already decoded, of any length.
func ParseRecords(file string, games []*Game) ([]Record, error) {
	return Among(games).ParseRecords(file)
}

// ReadRecords is the function ReadRecords, for the games that find knows.
func (find Finder) ReadRecords(r io.Reader) ([]Record, error) {
	file, err := text.Read(r, MaxRecordSize)
	if err != nil {
		return nil, err
	}
	return find.ParseRecords(file)
}

// ParseRecords is the function ParseRecords, for the games that find knows.
func (find Finder) ParseRecords(file string) ([]Record, error) {
	p := recordParser{find: find}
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
		return nil, atLine(1, say.Error("record.empty", `there is no game here: a record starts with a line such as "game: nockwood"`))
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
	find    Finder
	line    int
	records []Record
	header  header
	// text is the written game that the header carries.
	text strings.Builder
	// handovers wait for the next move.
	handovers []Handover
	// record is nil until the header has ended.
	record *Record
}

func (p *recordParser) read(line string) error {
	line = unquoteRow(line)
	if rest, marked := strings.CutPrefix(strings.TrimLeftFunc(line, isBlank), textMark); marked && p.record == nil {
		// A web page may have made the one space after the mark a no-break one.
		if r, size := utf8.DecodeRuneInString(rest); r == ' ' || r == '\u00a0' {
			rest = rest[size:]
		}
		p.text.WriteString(strings.TrimSuffix(rest, "\n") + "\n")
		return nil
	}
	if h, ok := parseHandover(line); ok && p.header != nil {
		p.handovers = append(p.handovers, h)
	}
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
		return say.Error("record.unreadable", "cannot read {words}: {advice}", say.Quoted(strings.Join(fields, " "), 30), p.hint(fields))
	case p.record != nil:
		return say.Error("record.late-header", `a header line cannot follow the shuffle: put "---" before the next game's header`)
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
func (p *recordParser) hint(fields []string) Message {
	if p.record != nil {
		g := p.record.Setup.Game
		if _, err := g.Deck.Parse(fields[0]); err == nil {
			return oneLine
		}
		if _, err := g.parseWords(1, fields); err == nil {
			// Translators: {advice} about a line of a record.
			return say.New("record.add-seat", "begin it with the seat that made the move, as a number")
		}
	}
	// Translators: {advice} about a line of a record. Its notation stays as it is.
	return say.New("record.sorts", `a line is "name: value", "shuffle CARDS", "SEAT MOVE" or "---"`)
}

// Translators: {advice} about a line of a record.
var oneLine = say.New("record.one-line", "write all of a shuffle's cards on one line")

// isDivider also knows what word processors make of three hyphens.
func isDivider(word string) bool {
	return word != "" && strings.Trim(word, "-–—") == "" && len(word) >= 3
}

// endHeader begins the record, if the header has not ended yet.
func (p *recordParser) endHeader(atShuffle bool) error {
	if p.record != nil {
		return nil
	}
	if _, given := p.header["game"]; !given {
		return say.Error("record.no-game", `the header has no line such as "game: nockwood"`)
	}
	g, err := p.find(p.header.value("game"), p.text.String())
	if err != nil {
		return p.header.fault("game", err)
	}
	record, err := p.header.record(g)
	if err != nil {
		return err
	}
	if !atShuffle && opensWithShuffle(record.Setup) {
		return say.Error("record.no-shuffle", `the opening shuffle is missing: after the header, write "shuffle" and the cards, top first`)
	}
	p.record = &record
	return nil
}

func opensWithShuffle(setup Setup) bool {
	shuffler := recordingShuffler{Shuffler: NewRand()}
	setup.Position().Deal(&shuffler)
	return shuffler.take().Shuffle != nil
}

func (p *recordParser) readShuffle(names []string) error {
	if err := p.endHeader(true); err != nil {
		return err
	}
	order := make([]Card, len(names))
	for i, name := range names {
		var err error
		if order[i], err = p.record.Setup.Game.Deck.Parse(name); err != nil {
			return err
		}
	}
	entry := &p.record.Deal
	if n := len(p.record.Moves); n > 0 {
		entry = &p.record.Moves[n-1]
	}
	entry.addShuffle(order)
	entry.shuffleLines = append(entry.shuffleLines, p.line)
	return nil
}

func (p *recordParser) readMove(seat int, move []string) error {
	if err := p.endHeader(false); err != nil {
		return err
	}
	players := p.record.Setup.Players
	if seat < 1 || seat > players {
		return say.Error("record.seat", "there is no seat {n}: the seats are 1 to {most}", seat, players)
	}
	m, err := p.record.Setup.Game.parseWords(Seat(seat), move)
	if err != nil {
		return err
	}
	handovers := slices.DeleteFunc(p.handovers, func(h Handover) bool { return int(h.Seat) > players })
	p.record.Moves, p.handovers = append(p.record.Moves, Entry{Handovers: handovers, Move: m, moveLine: p.line}), nil
	return nil
}

func (p *recordParser) endGame() error {
	if p.header == nil && p.text.Len() == 0 {
		return nil
	}
	if err := p.endHeader(false); err != nil {
		return err
	}
	p.records = append(p.records, *p.record)
	p.header, p.record, p.handovers = nil, nil, nil
	p.text.Reset()
	return nil
}

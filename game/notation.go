package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/internal/say"
)

// A Verb is the notation of one Kind of move: its Name, then its Args.
type Verb struct {
	Kind Kind
	Name string
	Args []Arg
	// Tidy gives one form to a move that can be written in several. Optional.
	Tidy func(Move) Move
}

// An Arg is the notation of one argument of a move.
type Arg struct {
	// Name stands for the argument in messages, such as "CARD".
	Name string
	// Parse reads a word in any letter case, to a value from 0 to MaxArg.
	Parse  func(word string) (int, error)
	Format func(value int) string
	// Optional arguments come last. They are 0 when left out, and left out when 0.
	Optional bool
	// Group makes it stand for any number of cards: see GroupArg.
	Group bool
}

// GroupArg is an argument that is some cards, or none, read in any order and
// written in deck order. A verb has at most one, and then no optional argument.
// Its other arguments are numbered as if this were not there, and the move holds
// the group after them: see Move.WithGroup.
func GroupArg(name string, d Deck) Arg {
	a := CardArg(name, d)
	a.Group = true
	return a
}

// CardArg is an argument that is a card of the deck.
func CardArg(name string, d Deck) Arg {
	return Arg{
		Name: name,
		Parse: func(word string) (int, error) {
			c, err := d.Parse(word)
			return int(c), err
		},
		Format: func(v int) string { return d.Format(Card(v)) },
	}
}

// NumberArg is an argument that counts from 1.
func NumberArg(name string) Arg {
	return Arg{
		Name: name,
		Parse: func(word string) (int, error) {
			n, err := strconv.Atoi(word)
			if err != nil || n < 1 || n > MaxArg {
				return 0, wording.OutOfRange(name, 1, MaxArg, word)
			}
			return n, nil
		},
		Format: strconv.Itoa,
	}
}

// WordArg is an argument whose value is its place among the given lower-case
// words. If the first word is empty, the argument is optional.
func WordArg(name string, words ...string) Arg {
	optional := words[0] == ""
	return Arg{
		Name: name,
		Parse: func(word string) (int, error) {
			if i := slices.Index(words, strings.ToLower(word)); i >= 0 {
				return i, nil
			}
			known := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "" })
			return 0, say.Error("notation.word", "{word} does not belong here: {advice}", say.Quoted(word, 20), say.Suggest(word, known))
		},
		Format:   func(v int) string { return words[v] },
		Optional: optional,
	}
}

// Usage shows how the verb is written: "place CARD CELL [turned]".
func (v Verb) Usage() string {
	usage := v.Name
	for _, a := range v.Args {
		switch {
		case a.Optional:
			usage += " [" + a.Name + "]"
		case a.Group:
			usage += " " + a.Name + "…"
		default:
			usage += " " + a.Name
		}
	}
	return usage
}

// VerbOf returns a move's Verb, given those of its game.
func VerbOf(verbs []Verb, m Move) *Verb {
	for i := range verbs {
		if verbs[i].Kind == m.Kind() {
			return &verbs[i]
		}
	}
	panic(fmt.Sprintf("game: no verb has kind %d", m.Kind()))
}

// FormatMove writes a move without its seat: "play LN1 1".
func (g *Game) FormatMove(m Move) string {
	return string(g.appendMove(make([]byte, 0, 32), m))
}

// FormatLine writes a move as a record has it: "2 play LN1 1".
func (g *Game) FormatLine(m Move) string {
	return string(g.appendMove(append(make([]byte, 0, 32), '0'+byte(m.Seat()), ' '), m))
}

func (g *Game) appendMove(line []byte, m Move) []byte {
	verb := VerbOf(g.Verbs, m)
	line = append(line, verb.Name...)
	i := 0
	for _, a := range verb.Args {
		if a.Group {
			for _, c := range m.Group(len(verb.Args)-1, nil) {
				line = append(append(line, ' '), a.Format(int(c))...)
			}
			continue
		}
		if !a.Optional || m.Arg(i) != 0 {
			line = append(append(line, ' '), a.Format(m.Arg(i))...)
		}
		i++
	}
	return line
}

// ParseMove reads a seat's move as people type it. It does not ask whether
// the move is legal.
func (g *Game) ParseMove(seat Seat, move string) (Move, error) {
	return g.parseWords(seat, words(move))
}

func (g *Game) parseWords(seat Seat, words []string) (Move, error) {
	if len(words) == 0 {
		return 0, say.Error("notation.no-move", "the move is missing")
	}
	names := make([]string, 0, 16)
	for _, v := range g.Verbs {
		if strings.EqualFold(v.Name, words[0]) {
			return v.parse(seat, words[1:])
		}
		names = append(names, v.Name)
	}
	return 0, say.Error("notation.verb", "{game} has no move {word}: {advice}", say.Term(g.Title), say.Quoted(words[0], 20), say.Suggest(words[0], names))
}

func (v Verb) parse(seat Seat, words []string) (Move, error) {
	m, args := NewMove(seat, v.Kind), v.Args
	if at := slices.IndexFunc(args, func(a Arg) bool { return a.Group }); at >= 0 {
		args = slices.Concat(args[:at], args[at+1:])
		if end := at + len(words) - len(args); end > at {
			var err error
			if m, err = v.Args[at].parseGroup(m, len(args), words[at:end]); err != nil {
				return 0, err
			}
			words = slices.Concat(words[:at], words[end:])
		}
	}
	if len(words) > len(args) {
		return 0, say.Error("notation.surplus", "{word} is one word too many: write {usage}", say.Quoted(words[len(args)], 20), say.Quoted(v.Usage(), say.Whole))
	}
	if len(words) < len(args) && !args[len(words)].Optional {
		return 0, say.Error("notation.missing", "{part} is missing: write {usage}", args[len(words)].Name, say.Quoted(v.Usage(), say.Whole))
	}
	for i, word := range words {
		value, err := args[i].Parse(word)
		if err != nil {
			return 0, err
		}
		m = m.With(i, value)
	}
	if v.Tidy != nil {
		m = v.Tidy(m)
	}
	return m, nil
}

func (a Arg) parseGroup(m Move, from int, words []string) (Move, error) {
	if len(words) > GroupRoom(from) {
		return 0, say.Error("notation.group", "this move takes at most {most} cards, not {n}", GroupRoom(from), len(words))
	}
	cards := make([]Card, len(words))
	for i, word := range words {
		c, err := a.Parse(word)
		if err != nil {
			return 0, err
		}
		cards[i] = Card(c)
	}
	return m.WithGroup(from, cards), nil
}

// words splits a typed line at spaces of any sort, commas and semicolons.
func words(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == ',' || r == ';' || isBlank(r) })
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

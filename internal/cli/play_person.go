package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
)

var errQuit = errors.New("the player left")

// menuWidth is the width of a terminal that the list of moves assumes.
const menuWidth = 78

// A person is the player at the keyboard. The bot within gives hints.
type person struct {
	bot.Bot
	level  string
	teller *teller
	lines  <-chan string
}

func newPerson(t *teller, in io.Reader) *person {
	lines := make(chan string)
	// Reading cannot be interrupted, so it must not hold up Ctrl+C.
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return &person{teller: t, lines: lines}
}

func (p *person) Sit(setup game.Setup, seat game.Seat, seed uint64) {
	levels := bot.LevelsFor(setup.Game)
	level, _ := bot.ParseLevel(setup.Game, levels[len(levels)-1]) // The game has each of its levels.
	p.Bot, p.level = level.New(), level.Name
	p.Bot.Sit(setup, seat, seed)
}

func (p *person) Observe(events []game.Event) {
	p.teller.tell(events)
	if listener, ok := p.Bot.(bot.Listener); ok {
		listener.Observe(events)
	}
}

// ask shows the position and reads lines until one is a legal move.
func (p *person) ask(ctx context.Context, s *game.Session) (game.Move, error) {
	t, seat, legal := p.teller, s.Turn(), s.Legal(s.Turn())
	t.say("")
	for _, line := range s.View(seat).Sketch() {
		t.say(line)
	}
	p.list(legal)
	for {
		fmt.Fprint(t.out, "> ")
		var line string
		open := true
		select {
		case line, open = <-p.lines:
		case <-ctx.Done():
			return 0, ctx.Err()
		}
		switch line = strings.TrimSpace(line); {
		case !open || slices.Contains([]string{"q", "quit", "exit"}, strings.ToLower(line)):
			t.say("The game was left unfinished.")
			return 0, errQuit
		case strings.EqualFold(line, "hint"):
			p.hint(ctx, s, legal)
		case strings.EqualFold(line, "rules"):
			t.rules(s.Setup())
		default:
			m, err := readMove(s, legal, line)
			if err == nil {
				return m, nil
			}
			p.refuse(err)
		}
	}
}

func (p *person) refuse(err error) {
	if phrase, ok := errors.AsType[game.Phrase](err); ok {
		p.teller.say(phrase)
	} else {
		fmt.Fprintln(p.teller.out, printable(err.Error()))
	}
}

func (p *person) hint(ctx context.Context, s *game.Session, legal []string) {
	sight := game.SightOf(s.Position(), s.Turn())
	m := sight.Duty()
	if m == 0 {
		m, _ = p.Choose(ctx, sight, game.Due(s.Moves())) // A level never fails.
	}
	move := s.Setup().Game.FormatMove(m)
	fmt.Fprintf(p.teller.out, "The %s bot would choose %d: %s.\n", p.level, slices.Index(legal, move)+1, p.teller.move(move))
}

// list numbers the moves, in as many columns as fit.
func (p *person) list(legal []string) {
	widest := len(slices.MaxFunc(legal, func(a, b string) int { return len(a) - len(b) }))
	columns := max(menuWidth/(widest+7), 1)
	for i, move := range legal {
		after := strings.Repeat(" ", widest-len(move)+1)
		if (i+1)%columns == 0 || i+1 == len(legal) {
			after = "\n"
		}
		fmt.Fprintf(p.teller.out, "%4d) %s%s", i+1, p.teller.move(move), after)
	}
}

// readMove takes a move's number or its notation. An empty line is the only move, if there is only one.
func readMove(s *game.Session, legal []string, line string) (game.Move, error) {
	n, err := strconv.Atoi(line)
	switch {
	case line == "" && len(legal) == 1:
		line = legal[0]
	case err == nil && n >= 1 && n <= len(legal):
		line = legal[n-1]
	case err == nil || line == "" || line == "?" || strings.EqualFold(line, "help"):
		return 0, game.Say(`Type a number from 1 to %d, a move, "hint", "rules" or "quit".`, len(legal))
	}
	m, err := s.Setup().Game.ParseMove(s.Turn(), line)
	if err != nil {
		return 0, err
	}
	return m, s.Check(m)
}

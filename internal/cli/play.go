package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
)

type playCmd struct {
	setupFlags
	Bots string  `placeholder:"A,B,…" help:"The other players, in the order of their seats: random, easy, medium, hard, hard:N or exec:COMMAND. The last fills the table (default: medium, or easy in a game without it)."`
	Seat int     `default:"1" help:"Your seat. Seat 1 moves first, and the last seat deals."`
	Seed *uint64 `placeholder:"S" help:"Repeat a deal, and the bots' play (default: a new deal)."`
	Save string  `placeholder:"FILE" help:"Write the record to this new file, even of an unfinished game."`
}

func (playCmd) Help() string {
	return `Type a move's number, or the move itself. "hint" asks the hard bot, "rules" gives the rules in force, and "quit" stops.

Example:

    baize play force-majeure --bots easy,hard --save evening.baize`
}

func (c playCmd) Run(ctx context.Context, streams Streams) error {
	setup, names, err := c.seat()
	switch {
	case err != nil:
		return err
	case setup.Game.RealTime != nil:
		return fmt.Errorf(`%s is a race, which needs a browser: run "baize serve"`, setup.Game.Title)
	case c.Seat < 1 || c.Seat > setup.Players:
		return usagef("--seat must be from 1 to %d, not %d", setup.Players, c.Seat)
	}
	t, about := newTeller(streams.Out, streams.Out), game.About{}
	var seated []bot.Bot
	for i, name := range names {
		b, err := arena.NewBot(setup.Game, name, c.BotTimeout)
		if err != nil {
			return usageError{err}
		}
		defer arena.Dismiss(b)
		if seated, about.Names = append(seated, b), append(about.Names, "Bot"); len(names) > 1 {
			about.Names[i] = fmt.Sprintf("Bot %c", 'A'+i)
		}
	}
	seated = slices.Insert(seated, c.Seat-1, bot.Bot(newPerson(t, streams.In)))
	about.Names = slices.Insert(about.Names, c.Seat-1, "You")
	saved := io.Discard
	if c.Save != "" {
		// Claiming the file first means that no game is played only to be lost.
		file, err := os.OpenFile(c.Save, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return fmt.Errorf("--save: %w", err)
		}
		defer file.Close()
		saved = file
	}
	t.introduce(setup, about)
	if err = c.play(ctx, t, setup, seated, saved); errors.Is(err, errQuit) {
		return nil
	}
	return err
}

// game finds the game, which decides how many play.
// seat returns the setup, and the bot for each seat but the person's.
func (c playCmd) seat() (game.Setup, []string, error) {
	g, err := c.game()
	if err != nil {
		return game.Setup{}, nil, err
	}
	names, filler := arena.SplitNames(c.Bots), "easy"
	if len(names) > 0 {
		filler = names[len(names)-1]
	} else if slices.Contains(bot.LevelsFor(g), "medium") {
		filler = "medium"
	}
	players := arena.PlayersFor(g, len(names)+1)
	setup, err := c.setup(players)
	return setup, append(names, slices.Repeat([]string{filler}, players-1-len(names))...), err
}

// play writes the record move by move, so that it is whole however the program ends.
func (c playCmd) play(ctx context.Context, t *teller, setup game.Setup, seated []bot.Bot, saved io.Writer) error {
	seeds, dealer := game.NewRand(game.Secure{}.Seed()), game.Shuffler(game.Secure{})
	if c.Seed != nil {
		seeds, dealer = game.NewRand(*c.Seed, 1), game.NewRand(*c.Seed)
	}
	for i, b := range seated {
		b.Sit(setup, game.Seat(i+1), seeds.Uint64())
	}
	bots := game.Table(setup.Players) &^ game.SeatsOf(game.Seat(c.Seat))
	session, log := game.NewSession(setup, dealer)
	record := session.Record()
	record.About = t.about
	if _, err := io.WriteString(saved, record.String()); err != nil {
		return err
	}
	for arena.Tell(seated, log, session); !session.Result().Over(); arena.Tell(seated, log, session) {
		var err error
		// Seats that are due at once take turns here, since the rules keep each choice secret.
		m, seat := arena.Duty(session.Position(), bots), session.Turn()
		sight := game.SightOf(session.Position(), seat)
		if p, ok := seated[seat-1].(*person); ok && m == 0 {
			m, err = p.ask(ctx, session)
		} else if m == 0 {
			m, err = seated[seat-1].Choose(ctx, sight, game.Due(session.Moves()))
		}
		if err = errors.Join(err, ctx.Err()); err == nil {
			log, err = session.Play(m)
		}
		if err != nil {
			return err
		}
		moves := session.Record().Moves
		if _, err := io.WriteString(saved, setup.Game.FormatEntry(moves[len(moves)-1])); err != nil {
			return err
		}
	}
	if scores := session.Result().Scores; scores.Len() > 0 {
		t.say(game.Say("Score: %s.", game.BySeat(scores.List())))
	}
	return nil
}

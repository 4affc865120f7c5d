package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/arena"
)

type playCmd struct {
	setupFlags
	Bots string  `default:"medium" placeholder:"A,B,…" help:"Your opponents: random, easy, medium, hard, hard:N or exec:COMMAND (default: ${default})."`
	Seat int     `default:"1" help:"Your seat. Seat 1 moves first, and the last seat deals."`
	Seed *uint64 `placeholder:"S" help:"Repeat a deal, and the bots' play (default: a new deal)."`
	Save string  `placeholder:"FILE" help:"Write the record to this new file, even of an unfinished game."`
}

func (playCmd) Help() string {
	return `Type a move's number, or the move itself. "hint" asks the hard bot, "rules" gives the rules in brief, and "quit" stops.

Example:

    baize play force-majeure --bots easy,hard --save evening.baize`
}

func (c playCmd) Run(ctx context.Context, streams Streams) error {
	names := arena.SplitNames(c.Bots)
	setup, err := c.setup(len(names) + 1)
	switch {
	case err != nil:
		return err
	case setup.Game.RealTime != nil:
		return fmt.Errorf(`%s is a race, which needs a browser: run "baize serve"`, setup.Game.Title)
	case c.Seat < 1 || c.Seat > setup.Players:
		return fmt.Errorf("--seat must be from 1 to %d, not %d", setup.Players, c.Seat)
	}
	t, about := newTeller(streams.Out, streams.Out), game.About{}
	var seated []bot.Bot
	for i, name := range names {
		b, err := arena.NewBot(setup.Game, name, c.BotTimeout)
		if err != nil {
			return err
		}
		defer arena.Dismiss(b)
		if seated, about.Names = append(seated, b), append(about.Names, "Bot"); len(names) > 1 {
			about.Names[i] = fmt.Sprintf("Bot %c", 'A'+i)
		}
	}
	seated = slices.Insert(seated, c.Seat-1, bot.Bot(newPerson(t, streams.In)))
	about.Names = slices.Insert(about.Names, c.Seat-1, "You")
	save, err := c.saver()
	if err != nil {
		return err
	}
	t.introduce(setup, about)
	session, err := c.play(ctx, setup, seated)
	if errors.Is(err, errQuit) {
		err = nil
	}
	record := session.Record()
	record.About = about
	return errors.Join(err, save(record))
}

// saver claims the file before the game, so that no game is played only to be lost.
func (c playCmd) saver() (func(game.Record) error, error) {
	if c.Save == "" {
		return func(game.Record) error { return nil }, nil
	}
	file, err := os.OpenFile(c.Save, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, fmt.Errorf("--save: %w", err)
	}
	return func(record game.Record) error {
		_, err := file.WriteString(record.String())
		return errors.Join(err, file.Close())
	}, nil
}

// play returns the game as far as it got.
func (c playCmd) play(ctx context.Context, setup game.Setup, seated []bot.Bot) (*game.Session, error) {
	seeds, dealer := game.NewRand(game.Secure{}.Seed()), game.Shuffler(game.Secure{})
	if c.Seed != nil {
		seeds, dealer = game.NewRand(*c.Seed, 1), game.NewRand(*c.Seed)
	}
	for i, b := range seated {
		b.Sit(setup, game.Seat(i+1), seeds.Uint64())
	}
	bots := game.Table(setup.Players) &^ game.SeatsOf(game.Seat(c.Seat))
	session, log := game.NewSession(setup, dealer)
	for arena.Tell(seated, log, session.Result()); !session.Result().Over(); arena.Tell(seated, log, session.Result()) {
		var err error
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
			return session, err
		}
	}
	return session, nil
}

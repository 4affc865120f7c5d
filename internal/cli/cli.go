// Package cli is the baize command line, one file for each command. A command
// has a Run method, which may ask for a context.Context and the Streams, and a
// Help method that gives an example.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/alecthomas/kong"
)

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

type commands struct {
	Serve    serveCmd    `cmd:"" group:"Play" help:"Host tables for browsers."`
	Play     playCmd     `cmd:"" group:"Play" help:"Play against bots in this terminal."`
	Games    gamesCmd    `cmd:"" group:"Play" help:"List the games and their options."`
	Replay   replayCmd   `cmd:"" group:"Play" help:"Tell a recorded game."`
	Simulate simulateCmd `cmd:"" group:"Study" help:"Play bots against each other."`
	Lab      labCmd      `cmd:"" group:"Study" help:"Compare variants of a game."`
	Bench    benchCmd    `cmd:"" group:"Study" help:"Measure the speed of the rules and the search."`
	Cards    cardsCmd    `cmd:"" group:"Cards" help:"Name a group of cards, or draw it."`
	Deck     deckCmd     `cmd:"" group:"Cards" help:"Check a theme; print or export a deck."`
	Scan     scanCmd     `cmd:"" group:"Cards" help:"Find the cards in a photo."`
	Backup   backupCmd   `cmd:"" group:"Operate" help:"Copy a live SQLite database."`
	Migrate  migrateCmd  `cmd:"" group:"Operate" help:"Move an SQLite database into PostgreSQL."`
	Version  versionCmd  `cmd:"" group:"Operate" help:"Print the version."`
}

// The exit statuses, as a shell user expects them.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// Run carries out one command line and returns its exit status.
func Run(ctx context.Context, args []string, streams Streams) int {
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("baize"),
		kong.Description("Play, study and print the games of the NoGame and Nockwood decks."),
		kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(streams),
	)
	command, err := parser.Parse(withHabits(args))
	if helped {
		return 0
	}
	if err != nil {
		return refuse(streams.Err, plainUsage(err), commandAt(err))
	}
	switch err := command.Run(); {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(streams.Err, "baize: interrupted")
		return exitInterrupted
	case errors.As(err, new(usageError)):
		return refuse(streams.Err, err.Error(), command.Selected().FullPath())
	default:
		fmt.Fprintf(streams.Err, "baize: %v\n", err)
		return exitFailed
	}
}

// refuse says what is wrong with a command line, and where to learn more.
func refuse(w io.Writer, cause, command string) int {
	fmt.Fprintf(w, "baize: %s\nRun \"%s --help\" for usage.\n", cause, command)
	return exitUsage
}

// withHabits understands the ways of asking that other programs have taught.
func withHabits(args []string) []string {
	switch {
	case len(args) == 0:
		return []string{"--help"}
	case args[0] == "help":
		return append(slices.Clone(args[1:]), "--help")
	case args[0] == "--version":
		return []string{"version"}
	}
	return args
}

// commandAt names the command whose line could not be parsed.
func commandAt(err error) string {
	if failed, ok := errors.AsType[*kong.ParseError](err); ok && failed.Context != nil && failed.Context.Selected() != nil {
		return failed.Context.Selected().FullPath()
	}
	return "baize"
}

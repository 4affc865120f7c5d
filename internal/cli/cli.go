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
	"strings"

	"github.com/alecthomas/kong"

	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/text"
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
	Check    checkCmd    `cmd:"" group:"Invent" help:"Find the mistakes in a written game."`
	Playtest playtestCmd `cmd:"" group:"Invent" help:"Have bots play a game, and say what is wrong with it."`
	Simulate simulateCmd `cmd:"" group:"Study" help:"Play bots against each other."`
	Lab      labCmd      `cmd:"" group:"Study" help:"Compare variants of a game."`
	Bench    benchCmd    `cmd:"" group:"Study" help:"Measure the speed of the rules and the search."`
	Env      envCmd      `cmd:"" group:"Study" help:"Play batches of games for an agent that learns in Python."`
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
		kong.Description("Play, invent, study and print card games."),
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
	case errors.As(err, new(usageError)) && !errors.As(err, new(*written.Error)):
		return refuse(streams.Err, err.Error(), command.Selected().FullPath())
	default:
		fail(streams.Err, err)
		return exitFailed
	}
}

// fail says what went wrong. A mistake in a written game gets its line and its mend.
func fail(w io.Writer, err error) {
	mistake, inGame := errors.AsType[*written.Error](err)
	switch {
	case errors.Is(err, errTold):
	case inGame && err.Error() == mistake.Error():
		fmt.Fprint(w, mistake.Explain())
	case inGame:
		fmt.Fprintf(w, "baize: %s%s", text.Plain(strings.TrimSuffix(err.Error(), mistake.Error())), mistake.Explain())
	default:
		fmt.Fprintf(w, "baize: %s\n", text.Plain(err.Error()))
	}
}

// errTold fails a command whose answer has already said why.
var errTold = errors.New("the answer says why")

// refuse says what is wrong with a command line, and where to learn more.
func refuse(w io.Writer, cause, command string) int {
	fmt.Fprintf(w, "baize: %s\nRun \"%s --help\" for usage.\n", text.Plain(cause), command)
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

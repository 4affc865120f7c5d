// Command baize plays, studies and prints the games of the NoGame and Nockwood decks.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/mattn/go-colorable"

	"github.com/baize-cards/baize/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks the command to finish; a second one ends the process.
	context.AfterFunc(ctx, stop)
	// Windows' classic console obeys escape sequences only when it is asked to.
	restore := colorable.EnableColorsStdout(nil)
	status := cli.Run(ctx, os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	restore()
	os.Exit(status)
}

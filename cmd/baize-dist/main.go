// Command baize-dist builds the release archives. "make dist" runs it.
package main

import (
	"fmt"
	"os"

	"github.com/baize-cards/baize/internal/tools/release"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: baize-dist VERSION FOLDER")
		os.Exit(2)
	}
	r := release.Release{Root: ".", Version: os.Args[1], Targets: release.Targets}
	if err := r.Write(os.Args[2], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "baize-dist:", err)
		os.Exit(1)
	}
}

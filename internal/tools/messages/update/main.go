// Command update renews the template of messages, brings each language's file up
// to date, and lists what is left to translate. Run it as "go generate ./languages".
package main

import (
	"fmt"
	"os"

	"github.com/baize-cards/baize/internal/tools/messages"
)

func main() {
	faults, err := messages.Update("..")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	for _, fault := range faults {
		fmt.Println(fault)
	}
}

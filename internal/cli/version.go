package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by the linker in "make dist".
var version string

type versionCmd struct{}

func (versionCmd) Help() string { return "Example:\n\n    baize version" }

func (versionCmd) Run(streams Streams) error {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	_, err := fmt.Fprintf(streams.Out, "baize %s, built with %s for %s/%s\n", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

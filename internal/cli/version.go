package cli

type versionCmd struct{}

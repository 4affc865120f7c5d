package cli

type playCmd struct{}

package cli

type serveCmd struct{}

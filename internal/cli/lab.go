package cli

type labCmd struct{}

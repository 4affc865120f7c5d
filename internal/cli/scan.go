package cli

type scanCmd struct{}

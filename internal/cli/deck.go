package cli

type deckCmd struct{}

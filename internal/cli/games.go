package cli

type gamesCmd struct{}

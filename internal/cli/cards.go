package cli

type cardsCmd struct{}

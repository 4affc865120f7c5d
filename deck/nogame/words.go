package nogame

import "github.com/baize-cards/baize/internal/say"

func init() {
	say.Register(func(c Card) any { return say.Card(c.String()) })
}

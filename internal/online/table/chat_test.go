package table

import (
	"strconv"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/online/wire"
)

func TestChatStaysText(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		const words = `<b>{2} [LN1]</b> "مرحبا" 👩‍👩‍👧`
		ann.do(&wire.Say{Text: words + "\r\n"})
		c.equal("the line", last[wire.Said](ben).Text, words)
		ann.cannot(&wire.Say{Seat: 2, Text: "I resign"}, wire.CodeForbidden)
		ann.cannot(&wire.Say{Text: strings.Repeat("a", wire.MaxChatRunes+1)}, wire.CodeLimit)
		ann.cannot(&wire.Say{Reaction: "rude"}, wire.CodeInvalid)
		for range chatBurst {
			ben.do(&wire.Say{Reaction: "nice"})
		}
		ben.cannot(&wire.Say{Reaction: "nice"}, wire.CodeLimit)

		eve := c.join("Eve")
		c.equal("the lines that a latecomer reads", len(last[wire.Welcome](eve).Chat), 1)
		eve.do(&wire.Say{Name: "Ann", Text: "hello"})
		c.equal("a spectator's seat", last[wire.Said](ben).Seat, 0)
	})
}

func TestChatSurvivesARestart(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		for i := range chatHistory + 1 {
			ann.do(&wire.Say{Text: strconv.Itoa(i)})
			c.pass(chatEvery)
		}
		c.sabotageCommits(diskFull)
		ben.cannot(&wire.Say{Text: "never stored"}, wire.CodeUnavailable)
		c.sabotageCommits(nil)
		c.restart()
		c.equal("the chat", last[wire.Welcome](c.join("Ben")).Chat, all[wire.Said](ben)[1:])
	})
}

func TestConnectingAgainDoesNotResetTheChatLimit(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		nice := &wire.Say{Reaction: "nice"}
		for range chatBurst {
			ben.do(nice)
		}
		ben.hangUp()
		c.join("Ben").cannot(nice, wire.CodeLimit)

		for i := range galleryVoices * chatBurst {
			stranger := c.join("stranger" + strconv.Itoa(i))
			stranger.do(nice)
			stranger.hangUp()
		}
		c.join("one-more").cannot(nice, wire.CodeLimit)
		ann.do(nice)
	})
}

package table

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/example/tiny"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// Between them the tiny games have one player, teams, scores, no shuffle and
// several, private events, long moves and seats that are due at once.
func TestEveryKindOfGameOutlastsRestartsAndIsRecorded(t *testing.T) {
	for _, g := range tiny.Games {
		t.Run(g.Name, func(t *testing.T) {
			inClub(t, func(c *club) {
				sitters := []string{"Ann"}
				for len(sitters) < slices.Max(g.PlayerCounts()) {
					levels := LevelsOf(g)
					sitters = append(sitters, levels[len(levels)-1-len(sitters)%2])
				}
				ann := c.seat(g.Name, wire.Settings{Pace: wire.PaceInstant, Hints: true}, sitters...)[0]
				for c.pass(time.Second); ann.update.Result == nil; c.pass(time.Second) {
					before := ann.position()
					c.restart()
					ann = c.join("Ann")
					c.equal("the position", ann.position(), before)
					ann.do(&wire.Hint{Seat: 1})
					c.equal("the hints", len(all[wire.Hinted](ann)), 1)
					legal := ann.update.Sights[0].Legal
					ann.do(ann.move(legal[len(legal)-1])) // The last is the odd one: a redeal, a swap, a whisper.
				}
				result := *ann.update.Result
				c.restart()
				ann = c.join("Ann")
				c.equal("the score sheet", ann.room.Score.Games, []game.Result{result})
				c.equal("the winners", ann.room.Score.Winners, numbers(result.Winners))

				records, err := c.library.ParseRecords(game.FormatRecords(c.records(0, 1)))
				c.equal("the error", err, nil)
				session, err := records[0].Replay(nil)
				c.equal("the error", err, nil)
				c.equal("the record's result", session.Result(), result)
				c.equal("the teams", ann.room.Teams, records[0].Setup.Teams())
				c.equal("the log of failures", c.log.String(), "")
				if g == tiny.Patience || g == tiny.Shed {
					c.that("a move shuffled twice", slices.ContainsFunc(records[0].Moves, func(e game.Entry) bool { return len(e.Shuffles()) == 2 }))
				}
				if g == tiny.Partners {
					c.equal("winners and scores", []int{result.Winners.Len(), result.Scores.Len()}, []int{3, 6})
				}
			})
		})
	}
}

func TestATableIsDealtOnlyForANumberThatItsGameTakes(t *testing.T) {
	inClub(t, func(c *club) {
		c.create(wire.NewTable{Setup: wire.Setup{Game: "tiny-patience"}, Seats: []wire.Sitter{{Name: "Ann"}}})
		ann := c.join("Ann")
		ann.do(&wire.Start{})
		c.equal("the seats of a patience", len(ann.room.Seats), 1)

		c.create(wire.NewTable{Setup: wire.Setup{Game: "tiny-partners"}, Seats: []wire.Sitter{{Name: "Ann"}, {Bot: "easy"}, {Bot: "easy"}, {Bot: "easy"}, {Bot: "easy"}}})
		ann = c.join("Ann")
		ann.cannot(&wire.Start{}, wire.CodeConflict)
		c.that("she is told why", strings.Contains(last[wire.Refused](ann).Text, "4 or 6 players"))
		ann.do(&wire.Remove{Seat: 2})
		ann.do(&wire.Start{})
		c.equal("the seats", len(ann.room.Seats), 4)
	})
}

func TestAPrivateEventReachesOnlyItsWitnesses(t *testing.T) {
	inClub(t, func(c *club) {
		people := append(c.seat("tiny-together", wire.Settings{}, "Ann", "Ben", "Cat"), c.join("Eve"))
		legal := people[0].update.Sights[0].Legal
		people[0].do(people[0].move(legal[len(legal)-1]))
		c.restart()
		for i, g := range people {
			live, past := g.update.Sights[0].Events, last[wire.Welcome](c.join(g.name)).Update.Sights[0].Events
			c.equal("the log after a restart", past[len(past)-len(live):], live)
			if i < 2 {
				c.equal("what a witness saw", []string{live[0].Kind, live[1].Kind}, []string{"whisper", "nod"})
			} else {
				c.equal("what "+g.name+" saw", live, []game.Event{{Kind: "wait", Text: "{1} waited."}})
			}
		}
	})
}

func TestChoicesMadeAtOnceAreStoredAndSecretUntilAllAreMade(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.seat("tiny-bids", wire.Settings{}, "Ann", "Ben", "Cat")
		ann, ben, cat := people[0], people[1], people[2]
		c.equal("the seats that are due", ann.due(), []int{1, 2, 3})
		anns, bens := ann.move("bid He/Co"), ben.move("bid Co/Di")
		cat.do(cat.move("bid Di/He"))
		ben.do(bens)
		ben.cannot(ben.move("bid Co/He"), wire.CodeIllegal)

		c.restart()
		for _, g := range []*guest{ann, c.join("Ann"), c.join("Eve")} {
			c.equal("the seats that are still due", g.due(), []int{1})
			for _, notice := range g.notices {
				sent := string(wire.Encode(notice))
				c.that(g.name+" has not been sent a bid: "+sent, !strings.Contains(sent, "bid [") && !strings.Contains(sent, `"kind":"bid"`))
			}
		}
		ann, ben = c.join("Ann"), c.join("Ben")
		ben.do(bens)
		c.equal("the answer to a repeat", last[wire.Ack](ben).ID, bens.ID)
		ann.do(anns)
		events := ben.update.Sights[0].Events
		c.equal("the bids", events[len(events)-1].Cards, []string{"He/Co", "Co/Di", "Di/He"})
		c.equal("the next round", ann.due(), []int{1, 2, 3})
		late := ann.move("bid He/He")
		late.Step = anns.Step
		ann.cannot(late, wire.CodeStale)
	})
}

func TestEachDueSeatHasItsOwnClockAndStandIn(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.seat("tiny-bids", wire.Settings{TurnSeconds: 20, Pace: wire.PaceInstant}, "Ann", "Ben", "Cat", "hard")
		ann, ben := people[0], people[1]
		c.pass(time.Second)
		c.equal("the seats due once the bot has chosen", ann.due(), []int{1, 2, 3})
		ben.do(&wire.Leave{Seat: 2})
		c.pass(time.Second)
		c.equal("and once Ben's stand-in has", ann.due(), []int{1, 3})
		c.pass(8 * time.Second)
		c.that("the others' choices restarted no clock", c.join("Ann").update.Due[1].Clock <= 10_000)
		ann.do(ann.anyMove())
		c.pass(11 * time.Second)
		c.equal("the stand-ins", story(all[wire.Handover](ann))[1:], []string{"3 clock: Cat to Finch (medium bot)", "3 back: Finch (medium bot) to Cat"})
		c.equal("the step", ann.update.Step, 1)
		c.that("both have a new round's time", ann.update.Due[0].Clock > 18_000 && ann.update.Due[1].Clock > 18_000)

		people[2].do(&wire.StandIn{Seat: 3})
		c.pass(21 * time.Second)
		c.equal("the step when every clock has run out", ann.update.Step, 2)
	})
}

func TestDueBotsThinkSideBySide(t *testing.T) {
	inClub(t, func(c *club) {
		c.seat("tiny-bids", wire.Settings{}, "hard", "medium", "easy", "random")
		eve := c.join("Eve")
		c.pass(2*pauses[wire.PaceNormal] + storePause)
		c.equal("moves after one pause", eve.update.Ply, 4)
	})
}

func TestAGameWithoutKnowledgeOffersOnlyTheBotsThatCanPlayIt(t *testing.T) {
	inClub(t, func(c *club) {
		c.create(wire.NewTable{Setup: c.setup(long, 3, wire.Settings{}), Seats: []wire.Sitter{{Name: "Ann"}, {Bot: "hard"}}})
		ann := c.join("Ann")
		ann.do(&wire.Configure{Setup: wire.Setup{Game: "tiny-shed", Players: 3, Settings: wire.Settings{Pace: wire.PaceInstant}}})
		c.equal("the hard bot's level", ann.room.Seats[1].Bot, "easy")
		ann.cannot(&wire.AddBot{Bot: "medium"}, wire.CodeInvalid)
		ann.do(&wire.Start{Bot: "random"})
		ann.do(&wire.StandIn{Seat: 1})
		c.pass(time.Minute)
		c.equal("the stand-in", c.records(0, 1)[0].NameAt(1, 1), "Lark (easy bot)")
		c.equal("the log of failures", c.log.String(), "")
	})
}

func TestATableKeepsItsVeryGameAndSaysWhenThatIsMissing(t *testing.T) {
	inClub(t, func(c *club) {
		first, edited := *tiny.Bids, *tiny.Bids
		first.Text, edited.Text = "the first text\n", "an edited text\n"
		stock := func(games ...*game.Game) {
			c.library = library.With(games...)
			c.restart()
		}
		stock(&first)
		ann, _ := c.duel("tiny-bids", wire.Settings{})
		ann.do(ann.anyMove())
		c.equal("the table's game", ann.room.Setup.Game, library.Ref(&first))

		stock(&edited)
		_, err := c.registry.Visit(c.Context(), c.code)
		refusal, refused := errors.AsType[*Refusal](err)
		c.that("it is not called damaged", refused && !errors.Is(err, store.ErrDamaged))
		c.that("its game is named", refusal.Code == wire.CodeUnknownGame && strings.Contains(refusal.Text, library.Ref(&first)))

		stock(&edited, &first)
		c.equal("the position", c.join("Ann").position(), ann.position())
	})
}

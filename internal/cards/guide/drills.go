package guide

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
	"github.com/baize-cards/baize/languages"
)

// Drill is a round of questions of one sort.
type Drill struct {
	Ask       string     `json:"ask"`
	Tip       string     `json:"tip"`
	Questions []Question `json:"questions"`
	// Bots is given for a drill against the clock.
	Bots []Reaction `json:"bots,omitempty"`
}

// Question shows some cards, the newest last, and offers Choices: cards,
// Harmonies in English capitals, or the words for no match. Answer is one of them.
type Question struct {
	Shown   []string `json:"shown"`
	Choices []string `json:"choices"`
	Answer  string   `json:"answer"`
	Why     string   `json:"why"`
}

// Reaction is a bot level's median time from a card to its call.
type Reaction struct {
	Level  string `json:"level"`
	Millis int64  `json:"millis"`
}

const questions = 30

var harmonyNames = []string{nogame.Low.String(), nogame.Mid.String(), nogame.High.String()}

// NewDrill deals a round of "scale", "key", "match" or "stagger".
func NewDrill(l *languages.Language, name string, random *rand.Rand) (Drill, error) {
	var d Drill
	var next func(last nogame.Card) (Question, nogame.Card)
	switch name {
	case "scale":
		d.Ask = l.Say(say.Prose("Which card comes next in Scale?"))
		d.Tip = l.Say(say.Prose("The ranks run Solid, then Transition, New, Partial and Full for each Note, then Split. " +
			"The Harmony does not matter, and a Scale may run either way."))
		next = func(last nogame.Card) (Question, nogame.Card) { return nextInScale(l, last, random) }
	case "key":
		d.Ask = l.Say(say.Prose("What is this card's Key?"))
		d.Tip = l.Say(say.Prose("Look at what fills the Note. The Key is never the card's own Harmony."))
		next = func(last nogame.Card) (Question, nogame.Card) { return nameTheKey(l, last, random) }
	case "match", "stagger":
		staggered := name == "stagger"
		d.Ask, d.Bots = l.Say(say.Prose("Is the Harmony of the old card the Key of the new one?")), reactions(staggered)
		d.Tip = l.Say(say.Prose("This is how cards match in Focus! Keep the old background in mind, and look for it in the new Note."))
		if staggered {
			d.Ask = l.Say(say.Prose("Is the Key of the old card the Harmony of the new one?"))
			d.Tip = l.Say(say.Prose("Stagger turns the match round. Keep the old Note's fill in mind, and look for it in the new background."))
		}
		next = func(last nogame.Card) (Question, nogame.Card) { return isItAMatch(l, last, staggered, random) }
	default:
		return Drill{}, fmt.Errorf("there is no drill %.30q: %s", name, text.Suggest(name, []string{"scale", "key", "match", "stagger"}))
	}
	last := pick(nogame.Phases, random)
	d.Questions = make([]Question, questions)
	for i := range d.Questions {
		d.Questions[i], last = next(last)
	}
	return d, nil
}

func pick(cards nogame.Set, random *rand.Rand) nogame.Card {
	return cards.Nth(random.IntN(cards.Len()))
}

// nextInScale shows two cards, to set the direction. The wrong choices are near misses.
func nextInScale(l *languages.Language, last nogame.Card, random *rand.Rand) (Question, nogame.Card) {
	from := pick(nogame.All&^last.Rank().Cards()&^(1<<nogame.DoubleBack), random)
	way := 1
	if random.IntN(4) == 0 {
		way = -1
	}
	at := func(steps int) nogame.Card {
		return pick(nogame.Rank((int(from.Rank())+way*steps+nogame.Ranks)%nogame.Ranks).Cards(), random)
	}
	before, answer := at(-1), at(1)
	choices := []nogame.Card{answer}
	misses := []int{2, 3, 4, 5, -2, -3}
	for _, i := range random.Perm(len(misses))[:3] {
		choices = append(choices, at(misses[i]))
	}
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return Question{
		Shown: written([]nogame.Card{before, from}), Choices: written(choices), Answer: answer.String(),
		Why: l.Say(say.Prose("Going {up, select, yes {up} other {down}}, the ranks run {first}, {second}, {third}, in any Harmony.",
			way > 0, rankName(before), rankName(from), rankName(answer))),
	}, from
}

func rankName(c nogame.Card) say.Message {
	if nogame.Quantum.Has(c) {
		return say.Name(c.Type())
	}
	return say.Message{Text: c.Rank().String()}
}

func nameTheKey(l *languages.Language, last nogame.Card, random *rand.Rand) (Question, nogame.Card) {
	c := pick(nogame.Phases&^(1<<last), random)
	note, _ := c.Notes()
	return Question{
		Shown: []string{c.String()}, Choices: harmonyNames, Answer: c.Key().String(),
		Why: l.Say(say.Prose("The {note} is filled with the look of {key}. The background, {harmony}, is the Harmony.", note, c.Key(), c.Harmony())),
	}, c
}

// isItAMatch flips a card onto the last, as Focus! does.
func isItAMatch(l *languages.Language, below nogame.Card, staggered bool, random *rand.Rand) (Question, nogame.Card) {
	top := pick(nogame.Phases&^(1<<below), random)
	asked, shown := focus.Sides(below, top, staggered)
	why := say.Prose("The old card's Harmony is {old}, and the new card's Key is {new}.", asked, shown)
	if staggered {
		why = say.Prose("The old card's Key is {old}, and the new card's Harmony is {new}.", asked, shown)
	}
	// Translators: the answer, in a drill, when two cards do not match.
	noMatch := l.Say(say.Prose("No match"))
	q := Question{Shown: written([]nogame.Card{below, top}), Choices: append(slices.Clip(harmonyNames), noMatch), Answer: noMatch, Why: l.Say(why)}
	if asked == shown {
		q.Answer = asked.String()
	}
	return q, top
}

func reactions(staggered bool) (all []Reaction) {
	for _, level := range bot.ReflexLevels() {
		took := level.Typical
		if staggered {
			took = level.Tricky
		}
		all = append(all, Reaction{level.Name, took.Milliseconds()})
	}
	return all
}

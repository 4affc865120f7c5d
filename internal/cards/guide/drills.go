package guide

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/internal/text"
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
// Harmonies in capitals, or NoMatch. Answer is one of them.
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

// NoMatch is the answer to a pair that does not match.
const NoMatch = "No match"

const questions = 30

var harmonyNames = []string{nogame.Low.String(), nogame.Mid.String(), nogame.High.String()}

// NewDrill deals a round of "scale", "key", "match" or "stagger".
func NewDrill(name string, random *rand.Rand) (Drill, error) {
	var d Drill
	var next func(last nogame.Card) (Question, nogame.Card)
	switch name {
	case "scale":
		d.Ask = "Which card comes next in Scale?"
		d.Tip = "The ranks run Solid, then Transition, New, Partial and Full for each Note, then Split. " +
			"The Harmony does not matter, and a Scale may run either way."
		next = func(last nogame.Card) (Question, nogame.Card) { return nextInScale(last, random) }
	case "key":
		d.Ask = "What is this card's Key?"
		d.Tip = "Look at what fills the Note. The Key is never the card's own Harmony."
		next = func(last nogame.Card) (Question, nogame.Card) { return nameTheKey(last, random) }
	case "match", "stagger":
		staggered := name == "stagger"
		d.Ask, d.Bots = "Is the Harmony of the old card the Key of the new one?", reactions(staggered)
		d.Tip = "This is how cards match in Focus! Keep the old background in mind, and look for it in the new Note."
		if staggered {
			d.Ask = "Is the Key of the old card the Harmony of the new one?"
			d.Tip = "Stagger turns the match round. Keep the old Note's fill in mind, and look for it in the new background."
		}
		next = func(last nogame.Card) (Question, nogame.Card) { return isItAMatch(last, staggered, random) }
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
func nextInScale(last nogame.Card, random *rand.Rand) (Question, nogame.Card) {
	from := pick(nogame.All&^last.Rank().Cards()&^(1<<nogame.DoubleBack), random)
	way, word := 1, "up"
	if random.IntN(4) == 0 {
		way, word = -1, "down"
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
		Why: fmt.Sprintf("Going %s, the ranks run %s, %s, %s, in any Harmony.", word, rankName(before), rankName(from), rankName(answer)),
	}, from
}

func rankName(c nogame.Card) string {
	if nogame.Quantum.Has(c) {
		return c.Type().String()
	}
	return c.Rank().String()
}

func nameTheKey(last nogame.Card, random *rand.Rand) (Question, nogame.Card) {
	c := pick(nogame.Phases&^(1<<last), random)
	note, _ := c.Notes()
	return Question{
		Shown: []string{c.String()}, Choices: harmonyNames, Answer: c.Key().String(),
		Why: fmt.Sprintf("The %s is filled with the look of %s. The background, %s, is the Harmony.", note, c.Key(), c.Harmony()),
	}, c
}

// isItAMatch flips a card onto the last, as Focus! does.
func isItAMatch(below nogame.Card, staggered bool, random *rand.Rand) (Question, nogame.Card) {
	top := pick(nogame.Phases&^(1<<below), random)
	asked, shown := focus.Sides(below, top, staggered)
	parts := []string{"Harmony", "Key"}
	if staggered {
		slices.Reverse(parts)
	}
	q := Question{
		Shown: written([]nogame.Card{below, top}), Choices: append(slices.Clip(harmonyNames), NoMatch), Answer: NoMatch,
		Why: fmt.Sprintf("The old card's %s is %s, and the new card's %s is %s.", parts[0], asked, parts[1], shown),
	}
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

package game

// A Lesson teaches a game by playing one, on a prepared deal and by the real
// rules. The learner has seat 1 and ends by winning; a tutor has seat 2.
type Lesson struct {
	// Aim and Figures are shown before the deal, and Farewell after the win.
	Aim, Farewell Phrase
	Figures       []Figure

	// Options holds those that differ from their defaults.
	Options Options
	// TutorBegins makes the learner the dealer.
	TutorBegins bool
	// Learner, Tutor and Stock list cards as a record does. The two hands are
	// equally long; the cards that none of them names follow in deck order.
	Learner, Tutor, Stock string

	Steps []LessonStep
}

// A Figure is a row of cards that shows what a word means.
type Figure struct {
	Cards   []string `json:"cards"`
	Caption Phrase   `json:"caption"`
}

// A LessonStep teaches one thing.
type LessonStep struct {
	Title string `json:"title"`
	Text  Phrase `json:"text"`
	// Moves are lines of a record, for both seats, of which the last words may be
	// left off: "1 place LP1" is that card on any cell that lets the lesson go on.
	Moves []string `json:"-"`
	// Nudge answers a move that is legal but is not the step's.
	Nudge Phrase `json:"-"`
}

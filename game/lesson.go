package game

// A Lesson teaches a game on prepared deals.
type Lesson struct{}

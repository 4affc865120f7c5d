package nogame

import "github.com/baize-cards/baize/internal/say"

var (
	harmonyNames = []say.Message{
		// Translators: a Harmony.
		say.New("harmony.low", "LOW"),
		// Translators: a Harmony.
		say.New("harmony.mid", "MID"),
		// Translators: a Harmony.
		say.New("harmony.high", "HIGH"),
	}
	noteNames = []say.Message{
		// Translators: a Note.
		say.New("note.circle", "Circle"),
		// Translators: a Note.
		say.New("note.square", "Square"),
		// Translators: a Note.
		say.New("note.hexagon", "Hexagon"),
		// Translators: a Note.
		say.New("note.cross", "Cross"),
	}
	phaseNames = []say.Message{
		// Translators: a Phase.
		say.New("phase.new", "New"),
		// Translators: a Phase.
		say.New("phase.partial", "Partial"),
		// Translators: a Phase.
		say.New("phase.full", "Full"),
	}
	typeNames = []say.Message{
		// Translators: a type of card.
		say.New("type.phase", "Phase"),
		// Translators: a type of card.
		say.New("type.transition", "Transition"),
		// Translators: a type of card.
		say.New("type.solid", "Solid"),
		// Translators: a type of card.
		say.New("type.split", "Split"),
		// Translators: a type of card.
		say.New("type.double-back", "Double Back"),
	}
	groupNames = []say.Message{
		// Translators: a named group of cards.
		say.New("group.scale", "Scale"),
		// Translators: a named group of cards.
		say.New("group.harmonic-scale", "Harmonic Scale"),
		// Translators: a named group of cards.
		say.New("group.split-scale", "Split Harmonic Scale"),
		// Translators: a named group of cards.
		say.New("group.key", "Key Group"),
		// Translators: a named group of cards.
		say.New("group.phase-chord", "Phase Chord"),
		// Translators: a named group of cards.
		say.New("group.quadrant", "Harmonic Quadrant"),
		// Translators: a named group of cards.
		say.New("group.wide-chord", "Harmonic Chord (wide)"),
		// Translators: a named group of cards.
		say.New("group.chord-of-four", "Harmonic Chord (of four)"),
	}
)

func init() {
	say.Register(func(c Card) any { return say.Card(c.String()) })
	say.RegisterName(Card.name)
	say.RegisterName(func(h Harmony) say.Message { return wordFor(h, harmonyNames) })
	say.RegisterName(func(n Note) say.Message { return wordFor(n, noteNames) })
	say.RegisterName(func(p Phase) say.Message { return wordFor(p, phaseNames) })
	say.RegisterName(func(t Type) say.Message { return wordFor(t, typeNames) })
	say.RegisterName(func(g Group) say.Message { return wordFor(g, groupNames) })
}

func wordFor[T ~uint8](value T, names []say.Message) say.Message {
	if int(value) >= len(names) {
		// Translators: the Harmony, Note, Key or Phase of a card that has none.
		return say.New("nogame.none", "none")
	}
	return names[value]
}

func (h Harmony) String() string { return wordFor(h, harmonyNames).Text }

func (n Note) String() string { return wordFor(n, noteNames).Text }

func (p Phase) String() string { return wordFor(p, phaseNames).Text }

func (t Type) String() string { return wordFor(t, typeNames).Text }

func (g Group) String() string { return wordFor(g, groupNames).Text }

// Name says the card in words, such as "LOW New Circle".
func (c Card) Name() string { return c.name().Text }

func (c Card) name() say.Message {
	first, second := c.Harmonies()
	leading, trailing := c.Notes()
	switch c.Type() {
	case PhaseType:
		// Translators: a card's name, such as "LOW New Circle".
		return say.New("card.phase", "{harmony} {phase} {note}", first, c.Phase(), leading)
	case TransitionType:
		return say.New("card.transition", "{harmony} {note}-{nextNote} Transition", first, leading, trailing)
	case SolidType:
		return say.New("card.solid", "{harmony} Solid", first)
	case SplitType:
		return say.New("card.split", "{harmony}-{otherHarmony} Split", first, second)
	}
	return wordFor(c.Type(), typeNames)
}

package nogame

// everyHarmony repeats a set of ranks in all three Harmonies.
const everyHarmony Set = 1 | 1<<Ranks | 1<<(2*Ranks)

// The cards of each type.
const (
	All         Set = 1<<Size - 1
	Solids          = everyHarmony << SolidRank
	Splits          = everyHarmony << SplitRank
	Transitions     = everyHarmony * 0x2222
	Quantum         = Solids | Splits | 1<<DoubleBack
	Phases          = All &^ Quantum &^ Transitions
)

// The tables are as long as a Card can count, which spares bounds checks.
var (
	ofHarmony, ofKey, ofNote        [256]Set
	inScale, harmonicSteps, sharing [256]Set
)

func init() {
	for c := range (All &^ (1 << DoubleBack)).All() {
		first, second := c.Harmonies()
		ofHarmony[first] |= 1 << c
		ofHarmony[second] |= 1 << c
		inScale[c] = ((c.Rank() + 1) % Ranks).Cards() | ((c.Rank() + Ranks - 1) % Ranks).Cards()
	}
	for c := range Phases.All() {
		ofKey[c.Key()] |= 1 << c
	}
	for c := range (All &^ Quantum).All() {
		leading, trailing := c.Notes()
		ofNote[leading] |= 1 << c
		ofNote[trailing] |= 1 << c
	}
	for c := range (All &^ Splits).All() {
		leading, trailing := c.Notes()
		sharing[c] = ofNote[leading] | ofNote[trailing]
		harmonicSteps[c] = inScale[c] & ofHarmony[c.Harmony()] &^ Splits
	}
}

// Cards returns the cards that carry the Harmony, its two Splits among them.
func (h Harmony) Cards() Set { return ofHarmony[h] }

// KeyGroup returns the twelve Phase cards whose Key is h.
func (h Harmony) KeyGroup() Set { return ofKey[h] }

// Cards returns the cards that show the Note, Transitions among them.
func (n Note) Cards() Set { return ofNote[n] }

// Cards returns the three cards of the Rank.
func (r Rank) Cards() Set {
	if r >= NoRank {
		return 0
	}
	return everyHarmony << r
}

// InScale returns the cards whose Rank is next to c's on the ring.
func (c Card) InScale() Set { return inScale[c] }

// HarmonicSteps returns the cards that can lie next to c in a Harmonic Scale:
// at most one above it and one below.
func (c Card) HarmonicSteps() Set { return harmonicSteps[c] }

// SharingNote returns the cards that share a Note with c, c among them.
func (c Card) SharingNote() Set { return sharing[c] }

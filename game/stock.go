package game

// A Stock is a face-down pile of up to 255 cards, drawn from the top and fed
// from below. The zero Stock is empty.
type Stock struct {
	ring        [256]Card
	top, bottom uint8
}

const (
	maxStock      = 255
	stockOverflow = "game: a Stock holds at most 255 cards"
)

// Reset replaces the stock's cards, top first. It panics if they are too many.
func (s *Stock) Reset(cards []Card) {
	if len(cards) > maxStock {
		panic(stockOverflow)
	}
	s.top, s.bottom = 0, uint8(copy(s.ring[:], cards))
}

// Len returns the number of cards.
func (s *Stock) Len() int { return int(s.bottom - s.top) }

// At returns the card that has i cards above it.
func (s *Stock) At(i int) Card { return s.ring[s.top+uint8(i)] }

// Draw takes the top card. The stock must not be empty.
func (s *Stock) Draw() Card {
	s.top++
	return s.Drawn()
}

// Drawn returns the card that Draw last took, until the stock is next changed.
func (s *Stock) Drawn() Card { return s.ring[s.top-1] }

// PutUnder adds a card at the bottom. It panics if the stock is full.
func (s *Stock) PutUnder(c Card) {
	if s.Len() == maxStock {
		panic(stockOverflow)
	}
	s.ring[s.bottom] = c
	s.bottom++
}

// Shuffle has the shuffler reorder the stock.
func (s *Stock) Shuffle(shuffler Shuffler) {
	if s.bottom < s.top {
		wrapped := s.ring
		n := copy(s.ring[:], wrapped[s.top:])
		copy(s.ring[n:], wrapped[:s.bottom])
		s.top, s.bottom = 0, s.bottom-s.top
	}
	shuffler.Shuffle(s.ring[s.top:s.bottom])
}

// Cards returns a copy of the cards, top first.
func (s *Stock) Cards() []Card {
	cards := make([]Card, s.Len())
	for i := range cards {
		cards[i] = s.At(i)
	}
	return cards
}

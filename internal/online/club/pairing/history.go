package pairing

// history counts what each entrant has had so far.
type history struct {
	Shape
	met, partnered [][]int // by the two entrants
	seats          [][]int // by entrant and seat
	byes           []int
}

func historyOf(f Field) *history {
	h := &history{Shape: f.Shape, met: grid(f.Size, f.Size), partnered: grid(f.Size, f.Size), seats: grid(f.Size, f.Entrants), byes: make([]int, f.Size)}
	for _, round := range f.Played {
		h.add(round)
	}
	return h
}

func grid(rows, columns int) [][]int {
	g := make([][]int, rows)
	for i := range g {
		g[i] = make([]int, columns)
	}
	return g
}

func (h *history) add(round Round) {
	for _, e := range round.Byes {
		h.byes[e]++
	}
	for _, table := range round.Tables {
		for i, a := range table {
			h.seats[a][i]++
			for j, b := range table {
				h.met[a][b]++
				if i%h.Sides == j%h.Sides {
					h.partnered[a][b]++
				}
			}
		}
	}
}

// complete reports whether a round robin of these entrants is over.
func (h *history) complete(entrants []int) bool {
	together := h.met
	if h.hasPartners() {
		together = h.partnered
	}
	for i, a := range entrants {
		for _, b := range entrants[:i] {
			if together[a][b] == 0 {
				return false
			}
		}
	}
	return true
}

// seat puts a table's entrants in the seats that they have had least. Partners stay partners.
func (h *history) seat(table []int) {
	had := func() (sum int) {
		for i, e := range table {
			sum += h.seats[e][i]
		}
		return sum
	}
	exchange := func(i, j int) {
		if i%h.Sides == j%h.Sides {
			table[i], table[j] = table[j], table[i]
			return
		}
		for a, b := i%h.Sides, j%h.Sides; a < len(table); a, b = a+h.Sides, b+h.Sides {
			table[a], table[b] = table[b], table[a]
		}
	}
	for least, improved := had(), true; improved; {
		improved = false
		for i := range table {
			for j := range i {
				if exchange(i, j); had() < least {
					least, improved = had(), true
				} else {
					exchange(i, j)
				}
			}
		}
	}
}

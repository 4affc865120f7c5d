package say

// Players says how many players a game takes, given their numbers in ascending order.
func Players(counts []int) Message {
	least, most := counts[0], counts[len(counts)-1]
	switch {
	case len(counts) == 1:
		// Translators: the {players} that a game is for.
		return New("players.exactly", "{n, plural, one {# player} other {# players}}", least)
	case len(counts) > 2 && most-least == len(counts)-1:
		return New("players.range", "{least} to {most} players", least, most)
	}
	// Translators: {numbers} is such as "4 or 6".
	return New("players.either", "{numbers} players", Or(counts...))
}

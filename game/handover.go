package game

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Handover is a change of who plays a seat, in the middle of a game.
type Handover struct {
	Seat Seat
	Name string
}

// line writes a comment, since a handover does not affect play, and a reader
// that knows nothing of them must still read the record.
func (h Handover) line() string {
	return fmt.Sprintf("# seat %d is now played by %q\n", h.Seat, h.Name)
}

var handoverLine = regexp.MustCompile(`(?i)^\s*# seat ([1-8]) is now played by (".*)`)

func parseHandover(line string) (h Handover, ok bool) {
	if !strings.HasPrefix(strings.TrimLeftFunc(line, isBlank), "#") {
		return h, false
	}
	found := handoverLine.FindStringSubmatch(line)
	if found == nil {
		return h, false
	}
	name, _ := cutText(found[2], ",;#")
	seat, _ := strconv.Atoi(found[1])
	return Handover{Seat(seat), name}, true
}

// NameAt returns who was playing a seat when move n was made, counting from 1.
// With 0 it is who was dealt in, and with the number of moves who finished.
func (r Record) NameAt(seat Seat, n int) string {
	for _, e := range slices.Backward(r.Moves[:min(n, len(r.Moves))]) {
		for _, h := range slices.Backward(e.Handovers) {
			if h.Seat == seat {
				return h.Name
			}
		}
	}
	return r.About.Name(seat)
}

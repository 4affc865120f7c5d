package focus

import "github.com/baize-cards/baize/deck/nogame"

// Sides returns what the Phase card below asks for, and what the one on top
// shows. They match when the two are equal, and that Harmony names the match.
func Sides(below, top nogame.Card, staggered bool) (asked, shown nogame.Harmony) {
	if staggered {
		return keys[below], top.Harmony()
	}
	return below.Harmony(), keys[top]
}

package theme

import (
	"fmt"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/text"
)

// checkTypeface fails the names that a card cannot show. They are set in capitals.
func (t *Theme) checkTypeface() Finding {
	const check = "Names can be lettered"
	var names, faults []string
	for _, look := range t.Harmonies {
		names = append(names, look.Name)
	}
	for _, note := range t.Notes {
		names = append(names, note.Name)
	}
	for _, name := range names {
		if i := strings.IndexFunc(name, func(r rune) bool { return !lettering.CanSet(strings.ToUpper(string(r))) }); i >= 0 {
			faults = append(faults, fmt.Sprintf("%q in %q", []rune(name[i:])[0], name))
		}
	}
	if len(faults) > 0 {
		return verdict(check, false, "The typeface lacks "+text.List(faults, "and")+".", "Write each name in the Latin alphabet, or the cards will not show it.")
	}
	return verdict(check, true, "The typeface has every letter.", "")
}

package free

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// The actions on all but cards: seats, scores, the turn marker, areas and the note.

const (
	maxScore     = 999_999
	maxAreas     = 24
	maxRules     = 40
	maxRuleRunes = 500
)

// reseat gives a seat its person's name, or with none frees it. Its cards stay.
func (d *deed) reseat(name string) {
	switch was := d.Names[d.by-1]; {
	case name == "":
		d.line.Kind = "leave"
		// An undo could otherwise hand the leaver's old cards to whoever sits here next.
		d.Past = nil
	case was == "":
		d.line.Kind, d.line.Name, d.Since[d.by-1] = "sit", name, d.Step
	default:
		d.line.Kind, d.line.OtherName = "rename", name
	}
	d.Names[d.by-1], d.line.Count = name, len(d.Hands[d.by-1])
}

// score adds to a score, so that two changes at once both count.
func (d *deed) score() error {
	n, err := d.other()
	if err == nil {
		before := d.Scores[n-1]
		d.Scores[n-1] = within(before+within(d.Count, -2*maxScore, 2*maxScore), -maxScore, maxScore)
		d.line.Count = d.Scores[n-1] - before
	}
	return err
}

func (d *deed) pass() (err error) {
	d.Turn, err = d.other()
	return err
}

// area adds an area, changes one or, given no name, takes it away.
func (d *deed) area() error {
	if d.Area == nil {
		return errUnnamed
	}
	i := slices.IndexFunc(d.Areas, func(a wire.FreeArea) bool { return a.ID == d.Area.ID })
	if d.Area.ID != 0 && i < 0 {
		return refuse(wire.CodeStale, say.New("free.area-gone", "Someone has taken that area away."))
	}
	if i >= 0 {
		d.line.Kind, d.line.Text = "area-gone", d.Areas[i].Name
		d.Areas = slices.Delete(slices.Clone(d.Areas), i, i+1)
		if d.Area.Name == "" {
			return nil
		}
	}
	if err := d.addArea(*d.Area); err != nil {
		return err
	}
	d.line.Kind, d.line.Text = "area", d.Areas[len(d.Areas)-1].Name
	return nil
}

var errUnnamed = refuse(wire.CodeInvalid, say.New("free.area-name", "An area needs a name of 1 to {most} characters.", wire.MaxNameRunes))

func (t *Table) addArea(a wire.FreeArea) error {
	if a.Name = oneLine(a.Name); a.Name == "" || utf8.RuneCountInString(a.Name) > wire.MaxNameRunes {
		return errUnnamed
	}
	if len(t.Areas) >= maxAreas {
		return refuse(wire.CodeLimit, say.New("free.many-areas", "A table has room for {most} areas.", maxAreas))
	}
	if a.ID == 0 {
		a.ID = t.newID()
	}
	a.X, a.Y, a.Width, a.Height = onTable(a.X), onTable(a.Y), within(a.Width, cardWidth, size/2), within(a.Height, cardHeight, size/2)
	t.Areas = append(slices.Clip(t.Areas), a)
	return nil
}

// note adds a rule, rewrites one or, given no text, strikes it out. A rewritten
// rule has a new ID, so that nobody overwrites words that they have not read.
func (d *deed) note() error {
	if d.Rule == nil {
		return errNoRule
	}
	at := len(d.Note)
	if d.Rule.ID != 0 {
		if at = slices.IndexFunc(d.Note, func(r wire.FreeRule) bool { return r.ID == d.Rule.ID }); at < 0 {
			return refuse(wire.CodeStale, say.New("free.rule-changed", "Someone has changed that rule meanwhile."))
		}
		d.line.Kind, d.line.Text = "note-gone", d.Note[at].Text
		d.Note = slices.Delete(slices.Clone(d.Note), at, at+1)
		if d.Rule.Text == "" {
			return nil
		}
	}
	if err := d.addRule(at, d.Rule.Text); err != nil {
		return err
	}
	d.line.Kind, d.line.Text = "note", d.Note[at].Text
	return nil
}

var errNoRule = refuse(wire.CodeInvalid, say.New("free.rule-text", "A rule needs 1 to {most} characters.", maxRuleRunes))

func (t *Table) addRule(at int, text string) error {
	if text = oneLine(text); text == "" || utf8.RuneCountInString(text) > maxRuleRunes {
		return errNoRule
	}
	if len(t.Note) >= maxRules {
		return refuse(wire.CodeLimit, say.New("free.many-rules", "The note has room for {most} rules.", maxRules))
	}
	t.Note = slices.Insert(slices.Clone(t.Note), at, wire.FreeRule{ID: t.newID(), Text: text})
	return nil
}

// oneLine drops the controls that could reorder or hide the text around people's words.
func oneLine(typed string) string {
	return strings.Join(strings.FieldsFunc(typed, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == '\uFEFF' || r == '\u200B'
	}), " ")
}

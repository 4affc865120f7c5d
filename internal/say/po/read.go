package po

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/baize-cards/baize/internal/text"
)

// Read reads a file as any editor saves it. Its error names the line at fault.
func Read(data []byte) (*File, error) {
	content, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	r := reader{lines: map[string]int{}}
	for line := range strings.Lines(content) {
		r.line++
		if err := r.read(strings.TrimSpace(line)); err != nil {
			return nil, fmt.Errorf("line %d: %w", r.line, err)
		}
	}
	if r.stage != between && r.stage != inText {
		return nil, fmt.Errorf("line %d: the file ends before this message's msgstr", r.line)
	}
	r.finish()
	return &r.file, nil
}

// The stages of an entry.
const (
	between = iota
	inContext
	inID
	inText
)

type reader struct {
	file  File
	entry Entry
	line  int
	stage int
	// lines has the line of each entry so far, by its Name.
	lines map[string]int
}

func (r *reader) read(line string) error {
	line, obsolete := strings.CutPrefix(line, "#~")
	switch line = strings.TrimSpace(line); {
	case line == "", obsolete && line[0] == '|':
		return nil
	case line[0] == '#':
		r.finish()
		r.comment(line)
		return nil
	case line[0] == '"':
		return r.add(line)
	}
	rest := strings.TrimLeftFunc(line, func(c rune) bool { return c != '"' && !unicode.IsSpace(c) })
	if err := r.begin(line[:len(line)-len(rest)], obsolete); err != nil {
		return err
	}
	return r.add(strings.TrimSpace(rest))
}

func (r *reader) begin(keyword string, obsolete bool) error {
	switch keyword {
	case "msgctxt", "msgid":
		if r.finish(); r.stage == inID || r.stage == inContext && keyword == "msgctxt" {
			return errors.New("the message before this one has no msgstr")
		}
		r.entry.Line, r.entry.Obsolete, r.stage = r.line, obsolete, inContext
		if keyword == "msgid" {
			r.stage = inID
		}
	case "msgstr":
		if r.stage != inID {
			return errors.New("this msgstr follows no msgid")
		}
		r.stage = inText
		if first, twice := r.lines[r.entry.Name()]; twice && !obsolete {
			return fmt.Errorf("this message is on line %d too", first)
		} else if !obsolete {
			r.lines[r.entry.Name()] = r.entry.Line
		}
	case "msgid_plural":
		return errors.New("write plurals inside the message, as {n, plural, one {…} other {…}}")
	default:
		return fmt.Errorf("expected msgctxt, msgid or msgstr, not %.20q", keyword)
	}
	return nil
}

func (r *reader) add(quoted string) error {
	if r.stage == between {
		return errors.New("this text follows no msgid or msgstr")
	}
	words, err := unquote(quoted)
	*[]*string{inContext: &r.entry.Context, inID: &r.entry.ID, inText: &r.entry.Text}[r.stage] += words
	return err
}

func (r *reader) comment(line string) {
	e, mark := &r.entry, line[:min(len(line), 2)]
	switch rest := strings.TrimSpace(line[len(mark):]); mark {
	case "#.":
		e.Notes = append(e.Notes, rest)
	case "#:":
		e.Files = append(e.Files, strings.Fields(rest)...)
	case "#,":
		e.Flags = append(e.Flags, strings.Fields(strings.ReplaceAll(rest, ",", " "))...)
	case "#|":
	default:
		e.Comments = append(e.Comments, strings.TrimSpace(line[1:]))
	}
}

// finish puts away the entry, if it is whole.
func (r *reader) finish() {
	if r.stage != inText {
		return
	}
	if r.entry.Name() == "" {
		r.file.Header = r.entry
	} else {
		r.file.Entries = append(r.file.Entries, r.entry)
	}
	r.entry, r.stage = Entry{}, between
}

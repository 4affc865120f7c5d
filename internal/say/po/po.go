// Package po reads and writes gettext's PO files. Its messages are in ICU
// MessageFormat, which has plurals of its own, so it refuses gettext's.
package po

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A File is a template or one language's translations.
type File struct {
	// Header is the entry with no ID. Its Text is lines of "Name: value".
	Header  Entry
	Entries []Entry
}

// An Entry is one message.
type Entry struct {
	// Line is where its ID stands.
	Line int
	// Comments are the translator's own, Notes are for the translator, and Files use the message.
	Comments, Notes, Files, Flags []string
	Context, ID, Text             string
	// Obsolete marks a translation that is kept although its message is gone.
	Obsolete bool
}

// Fuzzy flags a translation that must be looked at again.
const Fuzzy = "fuzzy"

// Name tells an entry from all others in its file, as gettext does.
func (e *Entry) Name() string {
	if e.Context == "" {
		return e.ID
	}
	return e.Context + "\x04" + e.ID
}

// Ready reports whether the entry has a translation to use.
func (e *Entry) Ready() bool {
	return strings.TrimSpace(e.Text) != "" && !e.Obsolete && !slices.Contains(e.Flags, Fuzzy)
}

// Field returns the value of one of the header's lines.
func (f *File) Field(name string) string {
	for line := range strings.Lines(f.Header.Text) {
		if key, value, _ := strings.Cut(line, ":"); strings.EqualFold(strings.TrimSpace(key), name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// String writes the file, with each message on one line.
func (f *File) String() string {
	var b strings.Builder
	f.Header.writeComments(&b)
	b.WriteString("msgid \"\"\nmsgstr \"\"\n")
	for line := range strings.Lines(f.Header.Text) {
		fmt.Fprintln(&b, quote(line))
	}
	for _, e := range f.Entries {
		b.WriteByte('\n')
		e.writeComments(&b)
		prefix := ""
		if e.Obsolete {
			prefix = "#~ "
		}
		if e.Context != "" {
			fmt.Fprintf(&b, "%smsgctxt %s\n", prefix, quote(e.Context))
		}
		fmt.Fprintf(&b, "%smsgid %s\n%[1]smsgstr %[3]s\n", prefix, quote(e.ID), quote(e.Text))
	}
	return b.String()
}

func (e *Entry) writeComments(b *strings.Builder) {
	for _, comment := range e.Comments {
		fmt.Fprintln(b, strings.TrimSpace("# "+comment))
	}
	for _, note := range e.Notes {
		fmt.Fprintln(b, "#.", note)
	}
	if len(e.Files) > 0 {
		fmt.Fprintln(b, "#:", strings.Join(e.Files, " "))
	}
	if len(e.Flags) > 0 {
		fmt.Fprintln(b, "#,", strings.Join(e.Flags, ", "))
	}
}

var escaped = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "\r", `\r`)

func quote(s string) string { return `"` + escaped.Replace(s) + `"` }

func unquote(s string) (string, error) {
	if !strings.HasPrefix(s, `"`) {
		return "", fmt.Errorf(`expected text between straight quotes ("), not %.20q`, s)
	}
	words, err := strconv.Unquote(s)
	if err != nil {
		return "", errors.New(`the quotes are wrong: the text must end with ", and have \" for a quote and \\ for a backslash`)
	}
	return words, nil
}

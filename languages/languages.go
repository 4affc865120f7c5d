// Package languages holds the translations: a PO file for each language, and the
// template that they follow. See docs/translating.md.
package languages

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/baize-cards/baize/internal/say/po"
)

//go:generate go run ../internal/tools/messages/update

//go:embed *.po*
var files embed.FS

// Template is the name of the file that lists every message.
const Template = "template.pot"

// The fields of a file's header that introduce its language.
const (
	NameField       = "X-Language-Name"
	TranslatorField = "X-Translated-By"
)

var shipped = NewSet(files)

// English is the language in which the messages are written.
var English = shipped.all[0]

// Match returns the shipped language that best fits an Accept-Language header, or a tag.
func Match(accepted string) *Language { return shipped.Match(accepted) }

// All returns the shipped languages that people may choose, English first.
func All() []*Language { return shipped.all }

// A Set is the languages of one folder. Each file is read when it is first needed.
type Set struct {
	all     []*Language
	pseudo  *Language
	matcher language.Matcher
}

// NewSet finds the languages of a folder. Using one whose file cannot be read
// is a panic: the tests have checked those that are shipped.
func NewSet(folder fs.FS) *Set {
	read := func(name string) func() *po.File {
		return sync.OnceValue(func() *po.File {
			data, _ := fs.ReadFile(folder, name) // It was listed.
			file, err := po.Read(data)
			if err != nil {
				panic(fmt.Sprintf("languages/%s: %v", name, err))
			}
			return file
		})
	}
	template := read(Template)
	english := func() *po.File { return &po.File{Header: po.Entry{Text: NameField + ": English"}} }
	s := &Set{
		all:    []*Language{newLanguage("en", english, english)},
		pseudo: newLanguage(PseudoTag, template, func() *po.File { return pseudoOf(template()) }),
	}
	tags := []language.Tag{language.English}
	names, _ := fs.Glob(folder, "*.po") // The pattern is sound.
	for _, name := range names {
		l := newLanguage(strings.ReplaceAll(strings.TrimSuffix(name, ".po"), "_", "-"), template, read(name))
		s.all, tags = append(s.all, l), append(tags, l.voice.Tag)
	}
	s.matcher = language.NewMatcher(tags)
	return s
}

// longestHeader is more than any browser sends, and bounds the work of matching.
const longestHeader = 256

// Match returns the language that best fits an Accept-Language header, or English.
func (s *Set) Match(accepted string) *Language {
	if len(accepted) > longestHeader {
		accepted = accepted[:max(strings.LastIndexByte(accepted[:longestHeader], ','), 0)]
	}
	if first, _, _ := strings.Cut(accepted, ","); strings.EqualFold(first, PseudoTag) {
		return s.pseudo
	}
	wanted, _, _ := language.ParseAcceptLanguage(accepted) // A faulty header wants nothing.
	// One at a time, since the matcher would put an exact later choice before a near first one.
	for _, tag := range wanted {
		if _, i, confidence := s.matcher.Match(tag); confidence >= language.High {
			return s.all[i]
		}
	}
	return s.all[0]
}

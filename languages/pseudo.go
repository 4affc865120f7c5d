package languages

import (
	"regexp"
	"strings"

	"github.com/baize-cards/baize/internal/say/icu"
	"github.com/baize-cards/baize/internal/say/po"
)

// PseudoTag names a made-up language for tests: English with accents, about 40%
// longer, and with each message between ⟦ and ⟧. It is offered to nobody.
const PseudoTag = "en-XA"

// Marks matches what stays the same in every language: the client's tags, and cards.
var Marks = regexp.MustCompile(`</?[a-zA-Z][\w-]*/?>|\[[\w/\\-]+\]`)

// Two letters in five are vowels, so each is doubled.
var accents = func() *strings.Replacer {
	var pairs []string
	accented := []rune("áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
	for i, letter := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		with := string(accented[i])
		if strings.ContainsRune("aeiouyAEIOUY", letter) {
			with += with
		}
		pairs = append(pairs, string(letter), with)
	}
	return strings.NewReplacer(pairs...)
}()

func pseudoOf(template *po.File) *po.File {
	file := &po.File{Header: po.Entry{Text: NameField + ": " + pseudo("English")}}
	for _, e := range template.Entries {
		e.Text = pseudo(e.ID)
		file.Entries = append(file.Entries, e)
	}
	return file
}

func pseudo(english string) string {
	m, err := icu.Parse(english)
	if err != nil {
		return ""
	}
	for p := range m.All() {
		if p.Type != icu.Words {
			continue
		}
		between, marks := Marks.Split(p.Text, -1), append(Marks.FindAllString(p.Text, -1), "")
		p.Text = ""
		for i, words := range between {
			p.Text += accents.Replace(words) + marks[i]
		}
	}
	return "⟦" + m.String() + "⟧"
}

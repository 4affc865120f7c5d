// Package languages holds the translations.
package languages

import "github.com/baize-cards/baize/internal/say"

// A Language is one that Baize speaks.
type Language struct {
	// Tag is its BCP 47 tag, such as "es".
	Tag string `json:"tag"`
}

// Match returns the language that best fits an Accept-Language header, or a tag.
func Match(string) *Language { return &Language{Tag: "en"} }

// Say returns a message's words in the language.
func (*Language) Say(m say.Message) string { return m.Text }

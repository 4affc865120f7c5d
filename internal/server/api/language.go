package api

import (
	"net/http"

	"github.com/baize-cards/baize/languages"
)

// Language returns the language in which to answer a request, and says so in the answer's headers.
func Language(w http.ResponseWriter, r *http.Request) *languages.Language {
	language := languages.Match(r.Header.Get("Accept-Language"))
	w.Header().Add("Vary", "Accept-Language")
	w.Header().Set("Content-Language", language.Tag)
	return language
}

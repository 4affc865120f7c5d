package server

import (
	"net/http"
	"strings"
	"testing"
)

func TestProseFollowsAcceptLanguageAndIsEnglishWithout(t *testing.T) {
	s := newServer(t, Config{})
	for path, words := range map[string][2]string{
		"/games":                    {"Turn limit", "Límite de turnos"},
		"/games/hearts":             {"Turn limit", "Límite de turnos"},
		"/games/nomino/rules":       {"dead zone", "zona muerta"},
		"/cards/nogame":             {"LOW Solid", "Sólida BAJA"},
		"/guide/name?cards=LN1+LP1": {"Harmonic Scale", "Escala Armónica"},
		"/themes":                   {"Pink", "Rosa"},
	} {
		english, spanish := ask(s, "GET /api/v1"+path), ask(s, "GET /api/v1"+path, "Accept-Language: es-AR,en;q=0.5")
		if !strings.Contains(english.Body.String(), words[0]) || !strings.Contains(spanish.Body.String(), words[1]) ||
			!strings.Contains(strings.Join(spanish.Header().Values("Vary"), " "), "Accept-Language") {
			t.Errorf("%s is %.200s\nand, with %v, %.200s", path, english.Body, spanish.Header(), spanish.Body)
		}
	}
	if hearts := ask(s, "GET /api/v1/games/hearts", "Accept-Language: ja").Body.String(); !strings.Contains(hearts, "Pass three cards to the left") {
		t.Errorf("an author's words are changed: %s", hearts)
	}
}

func TestOnlyOneLanguageIsDownloadedAndOnlyOnce(t *testing.T) {
	s := newServer(t, Config{})
	first := ask(s, "GET /api/v1/languages/fr,ja,es")
	if body := first.Body.String(); !strings.Contains(body, "ハーモニー") || strings.Contains(body, "Armonía") {
		t.Errorf("got %.200s", body)
	}
	if again := ask(s, "GET /api/v1/languages/ja", "If-None-Match: "+first.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("asked again, it answers %d", again.Code)
	}
}

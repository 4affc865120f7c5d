// The head of each page here is written from its game's declaration. What
// follows the marker is written by hand.
package games_test

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
	"github.com/baize-cards/baize/internal/text"
)

//go:generate go test . -update

var update = flag.Bool("update", false, "rewrite the head of each page")

const marker = "<!-- All above is generated from the game's Go declaration: run go generate ./docs/games -->\n"

func TestThePagesAreFresh(t *testing.T) {
	for _, g := range catalog.Games() {
		path := g.Name + ".md"
		page, err := os.ReadFile(path)
		head, rest, marked := strings.Cut(string(page), marker)
		switch {
		case !marked:
			t.Errorf("%s lacks the line %q (%v)", path, marker, err)
		case *update:
			if err := os.WriteFile(path, []byte(headOf(g)+marker+rest), 0o600); err != nil {
				t.Fatal(err)
			}
		case head != headOf(g):
			t.Errorf("%s is stale: run go generate ./docs/games", path)
		}
		for _, field := range viewFields(t, g) {
			if !strings.Contains(rest, "`"+field+"`") {
				t.Errorf("%s does not explain the view's %q", path, field)
			}
		}
		for _, verb := range g.Verbs {
			if !strings.Contains(rest, "`"+verb.Usage()+"`") {
				t.Errorf("%s does not explain the move %q", path, verb.Usage())
			}
		}
	}
}

func viewFields(t *testing.T, g *game.Game) (names []string) {
	setup, err := g.Setup(2, nil)
	if err != nil {
		t.Fatal(err)
	}
	session, _ := game.NewSession(setup, game.NewRand())
	for field := range reflect.Indirect(reflect.ValueOf(session.View(1))).Type().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		names = append(names, name)
	}
	return names
}

func headOf(g *game.Game) string {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n\n%s\n\n%s Baize is not affiliated with them.\n\n", g.Title, g.Summary, g.Credit)
	fmt.Fprintf(&b, "Its name in commands and records is `%s`, and `/learn/%[1]s` teaches it in the browser.\n\n", g.Name)
	b.WriteString("## Rules\n\nThe words are ours. **Our ruling** marks our own reading, where the published rules are silent or unclear.\n")
	heading := ""
	for _, p := range g.Rulebook {
		if p.Heading != heading {
			heading = p.Heading
			fmt.Fprintf(&b, "\n### %s\n\n", heading)
		}
		fmt.Fprintf(&b, "- %s%s%s\n", when(p.When), only(p.Ruling, "**Our ruling:** "), p.Text.Render(nil, code))
	}
	b.WriteString("\n## Options\n\n| Option | Default | Values | Effect |\n|---|---|---|---|\n")
	for _, o := range g.Options {
		fmt.Fprintf(&b, "| %s | %s | %s | %s%s |\n", code(o.Name), code(o.Default), o.Values(), only(o.Ruling, "**Our ruling:** "), o.Help)
	}
	b.WriteString("\n## Ends\n\n| End | Meaning |\n|---|---|\n")
	for _, end := range g.Ends {
		fmt.Fprintf(&b, "| %s | %s |\n", code(end.Name), text.Sentence(end.Text))
	}
	return b.String() + "\n"
}

func when(conditions string) string {
	var all []string
	for condition := range strings.FieldsSeq(conditions) {
		name, values, _ := strings.Cut(condition, "=")
		var either []string
		for value := range strings.SplitSeq(values, "|") {
			either = append(either, code(value))
		}
		all = append(all, code(name)+" is "+text.List(either, "or"))
	}
	return only(all != nil, "*If "+strings.Join(all, " and ")+":* ")
}

func only(applies bool, words string) string {
	if applies {
		return words
	}
	return ""
}

func code(word string) string { return "`" + word + "`" }

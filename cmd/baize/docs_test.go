package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	link     = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	unspoken = regexp.MustCompile(`[^\pL\pN -]`)
)

func hasHeading(page []byte, anchor string) bool {
	for _, match := range heading.FindAllStringSubmatch(strings.ToLower(string(page)), -1) {
		if strings.ReplaceAll(unspoken.ReplaceAllString(match[1], ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Chdir("../..")
	pages, _ := filepath.Glob("docs/*.md")
	games, _ := filepath.Glob("docs/games/*.md")
	unlinked := map[string]bool{}
	for _, path := range append(pages, games...) {
		unlinked[path] = true
	}
	for _, path := range append(append(pages, games...), "README.md") {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range link.FindAllStringSubmatch(string(page), -1) {
			target, anchor := filepath.Join(filepath.Dir(path), match[1]), match[2]
			if match[1] == "" {
				target = path
			}
			_, err := os.Stat(target)
			if text, _ := os.ReadFile(target); err != nil || anchor != "" && !hasHeading(text, anchor) {
				t.Errorf("%s has the dead link %s", path, match[0][1:])
			}
			if path == "README.md" {
				delete(unlinked, target)
			}
		}
	}
	for path := range unlinked {
		t.Errorf("the README does not list %s", path)
	}
}

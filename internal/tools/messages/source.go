package messages

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/say/icu"
	"github.com/baize-cards/baize/internal/say/po"
	"github.com/baize-cards/baize/languages"
)

const (
	errorNote = "An error, shown as a sentence of its own: write it as one, with a capital and a full stop."
	seatsNote = "{%[1]s} is one player or several. Beside “you” and “other” (one other player), {%[1]s_is} may have the cases " +
		"“youAll” (the reader and others) and “several” (others); {%[1]s} then lists them all."
)

// fromGo finds the calls of package say.
func fromGo(root string) (entries []po.Entry, err error) {
	var faults []error
	folder := os.DirFS(root)
	err = fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && name != "." && (d.Name()[0] == '.' || slices.Contains([]string{"web", "testdata", "example"}, d.Name())):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		content, err := fs.ReadFile(folder, name)
		if err == nil && strings.Contains(string(content), "say") {
			found, fault := fromSource(name, content)
			entries, faults = append(entries, found...), append(faults, fault)
		}
		return err
	})
	return entries, errors.Join(append(faults, err)...)
}

func fromSource(name string, content []byte) (entries []po.Entry, err error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, content, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	notes := map[int]string{}
	for _, comment := range file.Comments {
		if note, ok := strings.CutPrefix(comment.Text(), "Translators:"); ok {
			notes[files.Position(comment.End()).Line+1] = strings.Join(strings.Fields(note), " ")
		}
	}
	var faults []error
	for node := range ast.Preorder(file) {
		if list, ok := node.(*ast.CompositeLit); ok {
			// A note above a list is for all that is in it.
			first, last := files.Position(list.Pos()).Line, files.Position(list.End()).Line
			for line := first; line <= last; line++ {
				notes[line] = cmp.Or(notes[line], notes[first])
			}
		}
		call, ok := node.(*ast.CallExpr)
		if !ok || !slices.Contains([]string{"New", "Error", "Prose"}, functionOfSay(file, call)) {
			continue
		}
		line := files.Position(call.Pos()).Line
		e, err := entryOf(functionOfSay(file, call), call)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s:%d: %w", name, line, err))
			continue
		}
		e.Notes, e.Files = union(union(nil, []string{notes[line]}), e.Notes), []string{name}
		entries = append(entries, e)
	}
	return entries, errors.Join(faults...)
}

// functionOfSay names the function of package say that is called, if one is.
func functionOfSay(file *ast.File, call *ast.CallExpr) string {
	switch f := call.Fun.(type) {
	case *ast.Ident:
		if file.Name.Name == "say" {
			return f.Name
		}
	case *ast.SelectorExpr:
		if x, ok := f.X.(*ast.Ident); ok && x.Name == "say" {
			return f.Sel.Name
		}
	}
	return ""
}

func entryOf(function string, call *ast.CallExpr) (e po.Entry, err error) {
	args := call.Args
	if e.Context = languages.ProseContext; function != "Prose" {
		key, ok := literal(args[0])
		if !ok || key == "" || strings.Contains(key, " ") {
			return e, errors.New("the key must be a literal, with no spaces")
		}
		e.Context, args = languages.KeyContext+key, args[1:]
	}
	english, ok := literal(args[0])
	if !ok {
		return e, errors.New("the English must be a literal")
	}
	m, err := icu.Parse(english)
	if err != nil {
		return e, err
	}
	if names := say.Names(m); len(names) != len(args)-1 || call.Ellipsis.IsValid() {
		return e, fmt.Errorf("the message names %q, but the call gives %d", names, len(args)-1)
	}
	if function == "Error" {
		e.Notes = []string{errorNote}
	}
	if e.ID = english; function != "Prose" {
		spellOutSeats(m, true, &e.Notes)
		e.ID = m.String()
	}
	return e, nil
}

func literal(x ast.Expr) (string, bool) {
	switch x := x.(type) {
	case *ast.BasicLit:
		s, err := strconv.Unquote(x.Value)
		return s, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(x.X)
		right, rightOK := literal(x.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

// spellOutSeats makes each {who, seat} the select that it is short for. opens is set at the start of a sentence.
func spellOutSeats(m icu.Message, opens bool, notes *[]string) {
	for i, p := range m {
		for _, c := range p.Cases {
			spellOutSeats(c.Message, opens, notes)
		}
		if p.Type == "seats" {
			*notes = append(*notes, fmt.Sprintf(seatsNote, p.Arg))
		}
		if p.Type == "seat" || p.Type == "seats" {
			you := icu.Part{Type: icu.Words, Text: "you"}
			if opens {
				you.Text = "You"
			}
			m[i] = icu.Part{Type: icu.Select, Arg: p.Arg + say.Is, Cases: []icu.Case{
				{Key: "you", Message: icu.Message{you}}, {Key: icu.Other, Message: icu.Message{{Arg: p.Arg}}},
			}}
		}
		opens = p.Type == icu.Words && slices.ContainsFunc([]string{". ", "! ", "? "}, func(end string) bool { return strings.HasSuffix(p.Text, end) })
	}
}

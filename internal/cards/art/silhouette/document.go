package silhouette

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/baize-cards/baize/internal/text"
)

const (
	svgSpace   = "http://www.w3.org/2000/svg"
	xlinkSpace = "http://www.w3.org/1999/xlink"
)

// An element has its name and those of its attributes in lower case, as HTML would read them.
type element struct {
	name     string
	line     int
	parent   *element
	children []*element
	text     []byte
	attrs    map[string]string
	// props is the attributes with the style sheets and the style attribute laid over them.
	props map[string]string
}

func (e *element) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d of the SVG: %s", e.line, text.Plain(fmt.Sprintf(format, args...)))
}

type document struct {
	root *element
	all  []*element
	ids  map[string]*element
}

var errNotSVG = errors.New("this is not an SVG drawing: it should start with <svg")

func parseDocument(source string) (*document, error) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	decoder.Entity = map[string]string{"nbsp": " "}
	doc := &document{ids: map[string]*element{}}
	var open *element
	for depth := 0; ; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if syntax, is := errors.AsType[*xml.SyntaxError](err); is && doc.root != nil {
			return nil, (&element{line: syntax.Line}).errorf("it is damaged or cut short (%.80s); save or copy it again", syntax.Msg)
		}
		if err != nil && doc.root == nil {
			return nil, errNotSVG
		} else if err != nil {
			return doc, nil
		}
		switch token := token.(type) {
		case xml.Directive:
			if err := declareEntities(decoder.Entity, string(token), source); err != nil {
				return nil, err
			}
		case xml.StartElement:
			open = newElement(token, open, line)
			if depth++; depth > maxDepth {
				return nil, open.errorf("elements are nested over %d deep; ungroup them", maxDepth)
			}
			if err := doc.add(open); err != nil {
				return nil, err
			}
		case xml.EndElement:
			open, depth = open.parent, depth-1
		case xml.CharData:
			if open != nil {
				open.text = append(open.text, token...)
			}
		}
	}
}

var entity = regexp.MustCompile(`ENTITY\s+([\w.-]+)\s+(?:"([^"]*)"|'([^']*)')`)

// declareEntities takes the short texts that Illustrator names in a DOCTYPE. None is expanded within another.
func declareEntities(into map[string]string, doctype, source string) error {
	longest := 0
	for _, m := range entity.FindAllStringSubmatch(doctype, -1) {
		into[m[1]], longest = m[2]+m[3], max(longest, len(m[2]+m[3]))
	}
	if longest > 0 && strings.Count(source, "&") > MaxSize/longest {
		return fmt.Errorf("the SVG's entities could make it over %s; save it as plain SVG", text.Size(MaxSize))
	}
	return nil
}

func newElement(tag xml.StartElement, parent *element, line int) *element {
	e := &element{name: strings.ToLower(tag.Name.Local), line: line, parent: parent, attrs: map[string]string{}}
	if tag.Name.Space != "" && tag.Name.Space != svgSpace {
		e.name = "an editor's own"
	}
	for _, a := range tag.Attr {
		name := strings.ToLower(a.Name.Local)
		linked := name == "href" && (a.Name.Space == xlinkSpace || a.Name.Space == "xlink") && e.attrs[name] == ""
		if a.Name.Space == "" || linked {
			e.attrs[name] = strings.TrimSpace(a.Value)
		}
	}
	return e
}

func (d *document) add(e *element) error {
	switch {
	case len(d.all) == maxElements:
		return errTooMany
	case e.parent != nil:
		e.parent.children = append(e.parent.children, e)
	case d.root != nil:
		return e.errorf("a second drawing starts here; give one at a time")
	case e.name != "svg":
		return errNotSVG
	default:
		d.root = e
	}
	d.all = append(d.all, e)
	if id := e.attrs["id"]; id != "" && d.ids[id] == nil {
		d.ids[id] = e
	}
	return nil
}

// find returns the element that "#id" or "url(#id)" names, or nil.
func (d *document) find(reference string) *element {
	if inner, is := strings.CutPrefix(reference, "url("); is {
		reference, _, _ = strings.Cut(inner, ")")
	}
	if id, local := strings.CutPrefix(strings.Trim(reference, `"' `), "#"); local {
		return d.ids[id]
	}
	return nil
}

// hasWords reports whether an element holds any text. Editors leave empty text boxes behind.
func (e *element) hasWords() bool {
	for _, child := range e.children {
		if child.hasWords() {
			return true
		}
	}
	return strings.TrimSpace(string(e.text)) != ""
}

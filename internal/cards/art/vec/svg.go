package vec

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"
)

const svgOpen = `<svg xmlns="http://www.w3.org/2000/svg"`

// SVG renders the part of a drawing inside view as a document, taking perInch units for an inch.
func SVG(n Node, view Box, perInch float64, title string) []byte {
	w := newSVGWriter("")
	w.write(n)
	return fmt.Appendf(nil, `%s width="%sin" height="%sin" viewBox="%s"><title>%s</title><defs>%s</defs>%s</svg>`+"\n",
		svgOpen, numbers(3, view.W/perInch), numbers(3, view.H/perInch), numbers(2, view.X, view.Y, view.W, view.H),
		html.EscapeString(title), &w.defs, &w.body)
}

// Symbol is one named drawing of a sprite.
type Symbol struct {
	Name string
	Node Node
}

// Sprite renders drawings as groups for use elements to refer to, sharing what they have in
// common. Every id starts with prefix, so that one page can hold several sprites.
func Sprite(prefix string, symbols []Symbol) []byte {
	w := newSVGWriter(html.EscapeString(prefix))
	for _, s := range symbols {
		fmt.Fprintf(&w.body, `<g id="%s%s">`, w.prefix, html.EscapeString(s.Name))
		w.write(s.Node)
		w.body.WriteString("</g>")
	}
	return fmt.Appendf(nil, "%s><defs>%s%s</defs></svg>\n", svgOpen, &w.defs, &w.body)
}

type svgWriter struct {
	prefix     string
	defs, body bytes.Buffer
	ids        map[any]string
}

func newSVGWriter(prefix string) *svgWriter { return &svgWriter{prefix: prefix, ids: map[any]string{}} }

func (w *svgWriter) write(n Node) {
	switch n := n.(type) {
	case Fill:
		fmt.Fprintf(&w.body, `%s fill="%s"/>`, w.shape(n.Path), n.Colour)
	case Stroke:
		fmt.Fprintf(&w.body, `%s fill="none" stroke-linejoin="round" stroke-linecap="round" stroke="%s" stroke-width="%s"/>`,
			w.shape(n.Path), n.Colour, numbers(2, n.Width))
	case Picture:
		id := w.define(n.Bitmap, func(id string) string {
			return fmt.Sprintf(`<image id="%s" width="1" height="1" preserveAspectRatio="none" href="data:image/jpeg;base64,%s"/>`,
				id, base64.StdEncoding.EncodeToString(n.Bitmap.JPEG))
		})
		fmt.Fprintf(&w.body, `<use href="#%s" transform="matrix(%s)"/>`, id, numbers(2, n.Box.W, 0, 0, n.Box.H, n.Box.X, n.Box.Y))
	case Group:
		for _, child := range n {
			w.write(child)
		}
	case Placed:
		w.group(`transform="matrix(`+numbers(4, n.Transform[:]...)+`)"`, n.Node)
	case Clipped:
		shape := w.shape(n.Path)
		id := w.define(shape, func(id string) string { return `<clipPath id="` + id + `">` + shape + `/></clipPath>` })
		w.group(`clip-path="url(#`+id+`)"`, n.Node)
	}
}

func (w *svgWriter) group(attribute string, n Node) {
	w.body.WriteString("<g " + attribute + ">")
	w.write(n)
	w.body.WriteString("</g>")
}

// shape opens an element for the path. All but the shortest paths are defined once and reused.
func (w *svgWriter) shape(p Path) string {
	data := p.String()
	if len(data) < 200 {
		return `<path d="` + data + `"`
	}
	return `<use href="#` + w.define(data, func(id string) string { return `<path id="` + id + `" d="` + data + `"/>` }) + `"`
}

func (w *svgWriter) define(key any, element func(id string) string) string {
	id, known := w.ids[key]
	if !known {
		id = w.prefix + "_" + strconv.FormatInt(int64(len(w.ids)), 36)
		w.ids[key] = id
		w.defs.WriteString(element(id))
	}
	return id
}

// String writes the path as SVG path data, to two decimals. Its coordinates are relative, so that
// repeated shapes compress well.
func (p Path) String() string {
	var data strings.Builder
	var pen, start Point
	for _, s := range p {
		data.WriteByte("mlqcz"[s.verb])
		steps := make([]float64, 0, 6)
		end := start
		for _, to := range s.to[:s.verb.points()] {
			end = Point{math.Round(to.X*100) / 100, math.Round(to.Y*100) / 100}
			steps = append(steps, end.X-pen.X, end.Y-pen.Y)
		}
		data.WriteString(strings.ReplaceAll(numbers(2, steps...), " -", "-"))
		if pen = end; s.verb == move {
			start = end
		}
	}
	return data.String()
}

// numbers writes values with spaces between them and no needless zeros.
func numbers(decimals int, values ...float64) string {
	unit := math.Pow10(decimals)
	var out []byte
	for i, v := range values {
		if i > 0 {
			out = append(out, ' ')
		}
		if v = math.Round(v*unit) / unit; v == 0 {
			v = 0 // never "-0"
		}
		out = strconv.AppendFloat(out, v, 'f', -1, 64)
	}
	return string(out)
}

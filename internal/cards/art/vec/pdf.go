package vec

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
)

// Page is one side of a sheet, whose top left corner is the drawing's origin.
type Page struct {
	Node Node
	// Trim holds all that is kept after cutting, and Bleed all the ground round it.
	Trim, Bleed Box
}

// Document is pages of one size, to be printed at that size.
type Document struct {
	Title         string
	Width, Height float64
	PerInch       float64
	// TwoSided asks the printer to turn each sheet about its upright edge, like a page of a book.
	TwoSided bool
	Pages    []Page
}

// PDF renders the document.
func (d Document) PDF() []byte {
	var file bytes.Buffer
	_ = d.WritePDF(&file) // a Buffer takes everything
	return file.Bytes()
}

// WritePDF renders the document page by page. It writes the file itself because fpdf, the usual
// library, cannot set the viewer preferences that keep a reader from shrinking the page.
func (d Document) WritePDF(out io.Writer) error {
	const catalog, pageTree, info = 1, 2, 3
	w := pdfWriter{out: out, offsets: make([]int, info), pictures: map[*Bitmap]int{}}
	w.printf("%%PDF-1.7\n%%\xe2\xe3\xcf\xd3\n")
	points := 72 / d.PerInch
	box := func(b Box) string {
		return "[" + numbers(3, b.X*points, (d.Height-b.Y-b.H)*points, (b.X+b.W)*points, (d.Height-b.Y)*points) + "]"
	}
	var pages []string
	for _, page := range d.Pages {
		if w.err != nil {
			return w.err
		}
		c := pdfContent{file: &w, uses: map[int]bool{}}
		c.WriteString("1 J 1 j\n")
		c.write(Placed{Transform{points, 0, 0, -points, 0, d.Height * points}, page.Node})
		pages = append(pages, fmt.Sprintf("%d 0 R", w.add(fmt.Sprintf(
			"<< /Type /Page /Parent %d 0 R /MediaBox %s /BleedBox %s /TrimBox %s /Resources << /XObject <<%s >> >> /Contents %d 0 R >>",
			pageTree, box(Box{W: d.Width, H: d.Height}), box(page.Bleed), box(page.Trim), c.resources.String(),
			w.add(stream("/Filter /FlateDecode", deflate(c.Bytes())))))))
	}
	w.put(catalog, fmt.Sprintf("<< /Type /Catalog /Pages %d 0 R /ViewerPreferences << /PrintScaling /None /Duplex /%s >> >>", pageTree, d.duplex()))
	w.put(pageTree, fmt.Sprintf("<< /Type /Pages /Kids [%s] /Count %d >>", strings.Join(pages, " "), len(pages)))
	w.put(info, "<< /Producer (Baize) /Title "+pdfText(d.Title)+" >>")
	return w.finish(catalog, info)
}

func (d Document) duplex() string {
	switch {
	case !d.TwoSided:
		return "Simplex"
	case d.Width > d.Height:
		return "DuplexFlipShortEdge"
	}
	return "DuplexFlipLongEdge"
}

// pdfText writes text in hexadecimal, in which no character needs escaping.
func pdfText(text string) string {
	out := []byte("<FEFF")
	for _, unit := range utf16.Encode([]rune(text)) {
		out = fmt.Appendf(out, "%04X", unit)
	}
	return string(out) + ">"
}

type pdfWriter struct {
	out      io.Writer
	written  int
	err      error           // the first, after which nothing is written
	offsets  []int           // that of object n is at n-1
	pictures map[*Bitmap]int // the object of each picture
}

func (w *pdfWriter) printf(format string, args ...any) {
	if w.err == nil {
		var n int
		n, w.err = fmt.Fprintf(w.out, format, args...)
		w.written += n
	}
}

func (w *pdfWriter) put(number int, object string) {
	w.offsets[number-1] = w.written
	w.printf("%d 0 obj\n%s\nendobj\n", number, object)
}

func (w *pdfWriter) add(object string) int {
	w.offsets = append(w.offsets, 0)
	w.put(len(w.offsets), object)
	return len(w.offsets)
}

func (w *pdfWriter) picture(b *Bitmap) int {
	if w.pictures[b] == 0 {
		size := b.Image.Bounds().Size()
		w.pictures[b] = w.add(stream(fmt.Sprintf(
			"/Type /XObject /Subtype /Image /Width %d /Height %d /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode",
			size.X, size.Y), b.JPEG))
	}
	return w.pictures[b]
}

func (w *pdfWriter) finish(catalog, info int) error {
	index, size := w.written, len(w.offsets)+1
	w.printf("xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range w.offsets {
		w.printf("%010d 00000 n \n", offset)
	}
	w.printf("trailer\n<< /Size %d /Root %d 0 R /Info %d 0 R >>\nstartxref\n%d\n%%%%EOF\n", size, catalog, info, index)
	return w.err
}

func stream(dictionary string, data []byte) string {
	return fmt.Sprintf("<< %s /Length %d >>\nstream\n%s\nendstream", dictionary, len(data), data)
}

func deflate(data []byte) []byte {
	var out bytes.Buffer
	z := zlib.NewWriter(&out)
	_, _ = z.Write(data) // a Buffer takes everything
	_ = z.Close()
	return out.Bytes()
}

// pdfContent is one page's drawing operators.
type pdfContent struct {
	bytes.Buffer
	file      *pdfWriter
	uses      map[int]bool
	resources strings.Builder
}

func (c *pdfContent) write(n Node) {
	switch n := n.(type) {
	case Fill:
		c.colour(n.Colour, "g", "rg")
		c.path(n.Path, "f")
	case Stroke:
		c.colour(n.Colour, "G", "RG")
		c.operate("w", 2, n.Width)
		c.path(n.Path, "S")
	case Picture:
		object := c.file.picture(n.Bitmap)
		if !c.uses[object] {
			c.uses[object] = true
			fmt.Fprintf(&c.resources, " /P%d %[1]d 0 R", object)
		}
		fmt.Fprintf(c, "q %s cm /P%d Do Q\n", numbers(2, n.Box.W, 0, 0, -n.Box.H, n.Box.X, n.Box.Y+n.Box.H), object)
	case Group:
		for _, child := range n {
			c.write(child)
		}
	case Placed:
		c.WriteString("q ")
		c.operate("cm", 5, n.Transform[:]...)
		c.write(n.Node)
		c.WriteString("Q\n")
	case Clipped:
		c.WriteString("q ")
		c.path(n.Path, "W n")
		c.write(n.Node)
		c.WriteString("Q\n")
	}
}

// colour sets a grey as such, so that a printer makes it of black ink alone and keeps its edges sharp.
func (c *pdfContent) colour(colour Colour, grey, rgb string) {
	if colour.R == colour.G && colour.G == colour.B {
		c.operate(grey, 3, float64(colour.R)/255)
		return
	}
	c.operate(rgb, 3, float64(colour.R)/255, float64(colour.G)/255, float64(colour.B)/255)
}

func (c *pdfContent) operate(operator string, decimals int, operands ...float64) {
	c.WriteString(numbers(decimals, operands...) + " " + operator + "\n")
}

func (c *pdfContent) path(p Path, paint string) {
	if len(p) == 0 {
		p = Box{}.Path() // an operator needs a path, and an empty clip must hide everything
	}
	var pen Point
	for _, s := range p {
		switch s.verb {
		case move:
			c.operate("m", 2, s.to[0].X, s.to[0].Y)
		case line:
			c.operate("l", 2, s.to[0].X, s.to[0].Y)
		case quad, cubic:
			to := s.asCubic(pen)
			c.operate("c", 2, to[0].X, to[0].Y, to[1].X, to[1].Y, to[2].X, to[2].Y)
		case closed:
			c.WriteString("h\n")
			continue
		}
		pen = s.to[s.verb.points()-1]
	}
	c.WriteString(paint + "\n")
}

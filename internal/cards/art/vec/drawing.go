package vec

import (
	"fmt"
	"image"
	"math"
)

// Colour is an opaque sRGB colour. Drawings have no transparency, which print shops dislike.
type Colour struct{ R, G, B uint8 }

// The ends of the grey scale.
var (
	Black = Colour{}
	White = Colour{255, 255, 255}
)

// String writes the colour as #rrggbb.
func (c Colour) String() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Mix moves the colour a share of the way to another.
func (c Colour) Mix(other Colour, share float64) Colour {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*share)) }
	return Colour{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B)}
}

// Node is a part of a drawing: a Fill, Stroke, Picture, Group, Clipped or Placed.
type Node interface{ node() }

// Fill paints the inside of a path.
type Fill struct {
	Path   Path
	Colour Colour
}

// Stroke draws along a path with a round pen.
type Stroke struct {
	Path   Path
	Width  float64
	Colour Colour
}

// Picture stretches a bitmap over a box.
type Picture struct {
	Bitmap *Bitmap
	Box    Box
}

// Bitmap is an opaque image, with the JPEG of it that SVG and PDF embed.
type Bitmap struct {
	Image image.Image
	JPEG  []byte
}

// Group paints its nodes in order. A nil node paints nothing.
type Group []Node

// Clipped paints a node only inside a path.
type Clipped struct {
	Path Path
	Node Node
}

// Placed paints a node under a transform.
type Placed struct {
	Transform Transform
	Node      Node
}

func (Fill) node()    {}
func (Stroke) node()  {}
func (Picture) node() {}
func (Group) node()   {}
func (Clipped) node() {}
func (Placed) node()  {}

// Fill paints the inside of the path.
func (p Path) Fill(c Colour) Node { return Fill{p, c} }

// Stroke draws along the path.
func (p Path) Stroke(width float64, c Colour) Node { return Stroke{p, width, c} }

// Clip paints nodes only inside the path.
func (p Path) Clip(nodes ...Node) Node { return Clipped{p, Group(nodes)} }

// Draw paints nodes under the transform.
func (t Transform) Draw(nodes ...Node) Node { return Placed{t, Group(nodes)} }

// Hex is the colour that CSS writes #rrggbb, given as 0xrrggbb.
func Hex(rgb uint32) Colour { return Colour{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb)} }

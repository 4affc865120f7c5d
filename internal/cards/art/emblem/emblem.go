// Package emblem holds the shapes of the standard suits, and of the suits of declared decks.
// Each fits a square of 100 about the origin.
package emblem

import "github.com/baize-cards/baize/internal/cards/art/vec"

// The standard suits. Small, a club still shows three separate leaves and a spade one point.
var (
	Club = vec.MustParsePath("M-5-2C-14-9-22-17-22-28A22 22 0 0 1 22-28C22-17 14-9 5-2C12-5 19-9 28-9A22 22 0 0 1 28 35C16 35 8 28 4 18" +
		"C4 33 9 43 18 50H-18C-9 43-4 33-4 18C-8 28-16 35-28 35A22 22 0 0 1-28-9C-19-9-12-5-5-2z")
	Diamond = vec.MustParsePath("M0-52Q18-23 41 0Q18 23 0 52Q-18 23-41 0Q-18-23 0-52z")
	Heart   = vec.MustParsePath("M0 49C-12 27-47 6-47-22C-47-37-37-47-24-47C-12-47-3-39 0-27C3-39 12-47 24-47C37-47 47-37 47-22C47 6 12 27 0 49z")
	Spade   = vec.MustParsePath("M0-52C12-30 44-13 44 12C44 25 35 33 24 33C15 33 8 29 4 21C4 34 9 44 18 50H-18C-9 44-4 34-4 21" +
		"C-8 29-15 33-24 33C-35 33-44 25-44 12C-44-13-12-30 0-52z")
)

// Shapes that differ in outline.
var (
	Circle   = vec.Circle(0, 0, 45)
	Square   = vec.Box{X: -40, Y: -40, W: 80, H: 80}.Rounded(6)
	Triangle = vec.MustParsePath("M0-46L50 42H-50z")
	Cross    = vec.MustParsePath("M-16-47H16V-16H47V16H16V47H-16V16H-47V-16H-16z")
	Moon     = vec.MustParsePath("M12-47A48 48 0 1 0 46 22A39 39 0 0 1 12-47z")
	Drop     = vec.MustParsePath("M0-52C12-30 35-10 35 15A35 35 0 0 1-35 15C-35-10-12-30 0-52z")
	Bolt     = vec.MustParsePath("M-8-50H30L10-12H38L-20 52L-6 10H-34z")
	Leaf     = vec.MustParsePath("M44-44C48 16 20 46-28 36L-39 47L-47 39L-36 28C-46-20-16-48 44-44z")
	Crown    = vec.MustParsePath("M-50-30L-23-2L0-42L23-2L50-30L39 38H-39z")
	Ring     = vec.MustParsePath("M-47 0A47 47 0 0 1 47 0A47 47 0 0 1-47 0zM-25 0A25 25 0 0 0 25 0A25 25 0 0 0-25 0z")
	Glass    = vec.MustParsePath("M-38-46H38L7 0L38 46H-38L-7 0z")
	Star     = Burst(5, 53, 23).Map(vec.Place(0, 5, 1))
	Sun      = Burst(12, 50, 34)
)

// Burst is a star with a point upwards, and its corners on two circles.
func Burst(points int, outer, inner float64) vec.Path {
	var corners []vec.Point
	for i := range 2 * points {
		corners = append(corners, vec.Rotate(180*float64(i)/float64(points)).Apply(vec.Point{Y: -[]float64{outer, inner}[i%2]}))
	}
	return vec.Polygon(corners...)
}

// At draws a shape so large, about (x, y).
func At(shape vec.Path, x, y, size float64, colour vec.Colour) vec.Node {
	return vec.Place(x, y, size/100).Draw(shape.Fill(colour))
}

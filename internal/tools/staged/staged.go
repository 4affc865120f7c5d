// Package staged generates photographs of cards on a table, with the truth about
// each, for testing and measuring the scanner. The product does not link it.
package staged

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"

	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

// Card is something card-shaped on the table. Lengths on the table are the deck's:
// a card is matrix.CardWidth wide.
type Card struct {
	Name   string
	Face   *image.RGBA // fills the card; may be transparent at the corners
	Centre geom.Point  // from the middle of the table
	Angle  float64     // degrees clockwise
}

func (c Card) pose(p geom.Point) geom.Point {
	return p.Sub(geom.Point{matrix.CardWidth / 2, matrix.CardHeight / 2}).Turn(radians(c.Angle)).Add(c.Centre)
}

// Scene is a table, a camera and the light. Any flaw left at zero is absent.
type Scene struct {
	Cards []Card // later ones lie on top
	Cloth Cloth
	Seed  uint64

	Width, Height int
	Tilt, Roll    float64 // degrees from straight down, and about the line of sight
	Slack         float64 // share of the frame left empty round the cards

	Shadow  float64 // share of the light that a shadow takes
	Glare   float64 // share of the contrast lost at the heart of each highlight
	Sleeves bool    // a haze on every card, and a streak of glare across each Matrix
	Blur    float64 // standard deviation, in pixels
	Shake   float64 // length of motion blur, in pixels
	Noise   float64 // standard deviation, in grey levels
	Quality int     // of the JPEG; 90 if zero
}

// Spread lays cards in rows of four, each turned any way, so that none hides a Matrix.
func Spread(random *rand.Rand, cards []Card) {
	const columns, pitch, jitter = 4, 410, 8
	rows := (len(cards) + columns - 1) / columns
	for i := range cards {
		cell := geom.Point{float64(i%columns) - (columns-1)/2.0, float64(i/columns) - float64(rows-1)/2}
		cards[i].Centre = cell.Mul(pitch).Add(geom.Point{between(random, -jitter, jitter), between(random, -jitter, jitter)})
		cards[i].Angle = between(random, 0, 360)
	}
}

// Random spreads the cards and draws every flaw, up to the limits that docs/scanner.md lists.
func Random(random *rand.Rand, cards []Card, width, height int) Scene {
	Spread(random, cards)
	size := math.Sqrt(float64(width) / 1600) // a larger sensor resolves less per pixel
	return Scene{
		Cards: cards, Cloth: Cloth(random.IntN(int(cloths))), Seed: random.Uint64(),
		Width: width, Height: height,
		Tilt: between(random, 0, 45), Roll: between(random, -12, 12), Slack: between(random, 0.02, 0.2),
		Shadow:  between(random, 0, 0.7),
		Glare:   between(random, 0, 0.85),
		Sleeves: random.IntN(3) == 0,
		Blur:    between(random, 0.4, 1.8) * size,
		Shake:   max(between(random, -4, 4), 0) * size,
		Noise:   between(random, 1, 9),
		Quality: 45 + random.IntN(51),
	}
}

// Outline returns where a part of card i, given from the card's top left, is in the photo.
func (s Scene) Outline(i int, part geom.Quad) geom.Quad {
	return part.Map(s.Cards[i].pose).Map(s.camera().Apply)
}

var cardShape = geom.Rect(0, 0, matrix.CardWidth, matrix.CardHeight)

// camera maps the table to the photo, framing all the cards.
func (s Scene) camera() geom.Homography {
	reach := 500.0
	for _, c := range s.Cards {
		reach = max(reach, c.Centre.Len()+matrix.CardHeight/2)
	}
	distance := 2 * reach // about a phone's main lens
	tiltSin, tiltCos := math.Sincos(radians(s.Tilt))
	sin, cos := math.Sincos(radians(s.Roll))
	view := geom.Homography{1, 0, 0, 0, tiltCos, 0, 0, -tiltSin / distance, 1}.
		Then(geom.Homography{cos, -sin, 0, sin, cos, 0, 0, 0, 1})

	corners := []geom.Point{{-200, -200}, {200, 200}}
	for _, c := range s.Cards {
		seen := cardShape.Map(c.pose).Map(view.Apply)
		corners = append(corners, seen[:]...)
	}
	low, high := bounds(corners)
	size, middle := high.Sub(low), high.Add(low).Mul(0.5)
	w, h := float64(s.Width), float64(s.Height)
	zoom := (1 - s.Slack) * min(w/size[0], h/size[1])
	return view.Then(geom.Homography{zoom, 0, w/2 - zoom*middle[0], 0, zoom, h/2 - zoom*middle[1], 0, 0, 1})
}

// Photo takes the picture, before compression.
func (s Scene) Photo() *image.RGBA {
	random := rand.New(rand.NewPCG(s.Seed, 0))
	f := newFilm(s.Width, s.Height)
	camera := s.camera()
	f.spread(s.Cloth, camera.Inverse())
	for _, card := range s.Cards {
		f.lay(card, camera, s.sleeve(random))
	}
	f.light(random, s.Shadow, s.Glare)
	f.blur(s.Blur)
	f.shake(geom.Point{s.Shake, 0}.Turn(between(random, 0, math.Pi)))
	return f.develop(random, s.Noise)
}

// JPEG takes the picture as a camera would save it.
func (s Scene) JPEG() []byte {
	options := jpeg.Options{Quality: 90}
	if s.Quality != 0 {
		options.Quality = s.Quality
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, s.Photo(), &options); err != nil {
		panic(err) // only a picture over 65,535 pixels wide can fail
	}
	return file.Bytes()
}

// sleeve returns how much of the contrast is lost at each point of one card.
func (s Scene) sleeve(random *rand.Rand) func(geom.Point) float64 {
	if !s.Sleeves {
		return func(geom.Point) float64 { return 0 }
	}
	const middle = matrix.Inset + matrix.Size/2
	across := geom.Point{1, 0}.Turn(between(random, 0, math.Pi))
	through := geom.Point{matrix.CardWidth - middle, middle}.Add(across.Mul(between(random, -0.5, 0.5) * matrix.Size))
	width, strength := between(random, 0.3, 0.9)*matrix.Size, between(random, 0.2, 0.6)
	return func(p geom.Point) float64 { return 0.12 + strength*bell(p.Sub(through).Dot(across)/width) }
}

func bounds(points []geom.Point) (low, high geom.Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = geom.Point{min(low[0], p[0]), min(low[1], p[1])}, geom.Point{max(high[0], p[0]), max(high[1], p[1])}
	}
	return low, high
}

// bell falls smoothly from 1 at 0 to nothing at ±1.
func bell(x float64) float64 {
	v := max(1-x*x, 0)
	return v * v
}

func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }

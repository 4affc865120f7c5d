// Package scan finds the cards of Baize's printed decks in a picture, by their Matrix.
package scan

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/scan/aruco"
	"github.com/baize-cards/baize/internal/cards/scan/geom"
	"github.com/baize-cards/baize/internal/cards/scan/photo"
)

// Result is what a picture shows. Places are in pixels from its top left.
type Result struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cards  []Card `json:"cards"` // in deck order, NoGame first; twins from the top down
}

// CardName says which card is meant.
type CardName struct {
	Card string `json:"card"` // its notation; every NoGame back reads as DB
	Deck string `json:"deck" ts:"\"nogame\" | \"nockwood\""`
	Name string `json:"name"` // in words
}

// Cards lists all that can be read, in order of their codes.
func Cards() []CardName {
	var names []CardName
	for c := range nogame.All.All() {
		names = append(names, CardName{c.String(), "nogame", c.Name()})
	}
	for c := range nockwood.All.All() {
		names = append(names, CardName{c.String(), "nockwood", c.Name()})
	}
	return names
}

// Card is a card in a picture.
type Card struct {
	CardName
	// Corners run clockwise from the card's own top left. They are worked out from
	// the Matrix for a poker-size card, so they may be hidden or outside the picture.
	Corners geom.Quad `json:"corners" ts:"[number, number][]"`
	// Matrix is the corners of the black square, in the same order.
	Matrix geom.Quad `json:"matrix" ts:"[number, number][]"`
	// Rotation is in degrees clockwise from upright, from 0 up to 360.
	Rotation float64 `json:"rotation"`
}

// The outlines of a card and of its Matrix, from the card's top left corner.
var (
	CardShape   = geom.Rect(0, 0, matrix.CardWidth, matrix.CardHeight)
	MatrixShape = geom.Rect(matrix.CardWidth-matrix.Inset-matrix.Size, matrix.Inset, matrix.Size, matrix.Size)
)

var (
	names      = Cards()
	dictionary = newDictionary()
)

func newDictionary() *aruco.Dictionary {
	cells := make([]aruco.Code, matrix.Count)
	for id, code := range matrix.Codes() {
		for i := range matrix.Side * matrix.Side {
			row, column := i/matrix.Side, i%matrix.Side
			cells[id][row][column] = code.White(row, column)
		}
	}
	return aruco.NewDictionary(cells)
}

// Find reads every card whose Matrix is in view.
func Find(picture image.Image) Result {
	grey := photo.Grey(picture)
	markers := dictionary.Find(grey)
	result := Result{Width: grey.Rect.Dx(), Height: grey.Rect.Dy(), Cards: make([]Card, len(markers))}
	if len(markers) == 0 {
		return result
	}
	slices.SortFunc(markers, func(a, b aruco.Marker) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Corners[0][1], b.Corners[0][1]))
	})
	squares := make([]geom.Quad, len(markers))
	for i, m := range markers {
		squares[i] = m.Corners
	}
	span := float64(max(result.Width, result.Height))
	toTable := geom.Flatten(MatrixShape, squares, span)
	for i, m := range markers {
		corners, onTable := cardAround(m.Corners, toTable)
		if !onTable {
			corners, _ = cardAround(m.Corners, geom.Flatten(MatrixShape, squares[i:i+1], span))
		}
		result.Cards[i] = newCard(names[m.ID], corners, m.Corners)
	}
	return result
}

// cardAround returns the corners of the card that bears a Matrix, supposing that it
// lies on the table, and whether the Matrix looks as it then would.
func cardAround(square geom.Quad, toTable geom.Homography) (corners geom.Quad, onTable bool) {
	flat := square.Map(toTable.Apply)
	pose := geom.PoseOf(MatrixShape, flat)
	corners = CardShape.Map(pose.Apply).Map(toTable.Inverse().Apply)
	onTable = corners.Convex()
	for i, corner := range MatrixShape {
		onTable = onTable && pose.Apply(corner).Sub(flat[i]).Len() < 0.06*matrix.Size*pose.Scale
	}
	return corners, onTable
}

func newCard(name CardName, corners, square geom.Quad) Card {
	up := corners.Side(3).Sub(corners.Side(1))
	return Card{
		CardName: name,
		Corners:  corners.Map(rounded),
		Matrix:   square.Map(rounded),
		Rotation: math.Mod(math.Round(math.Atan2(up[0], -up[1])*1800/math.Pi)+3600, 3600) / 10,
	}
}

func rounded(p geom.Point) geom.Point {
	return geom.Point{math.Round(p[0]*10) / 10, math.Round(p[1]*10) / 10}
}

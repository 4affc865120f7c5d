package aruco

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

func matrixCodes() []Code {
	codes := make([]Code, matrix.Count)
	for id, code := range matrix.Codes() {
		for i := range codeSide * codeSide {
			codes[id][i/codeSide][i%codeSide] = code.White(i/codeSide, i%codeSide)
		}
	}
	return codes
}

// drawn returns a marker, with the least margin allowed, on a dark ground.
func drawn(code Code, size int, corners geom.Quad) *image.Gray {
	toCells := geom.Between(corners, geom.Rect(0, 0, side, side))
	shade := func(p geom.Point) uint8 {
		col, row := int(math.Floor(p[0])), int(math.Floor(p[1]))
		switch inset := min(col, row, side-1-col, side-1-row); {
		case inset < -1:
			return 10
		case inset == 0, inset > 0 && !code[row-1][col-1]:
			return 5
		}
		return 60
	}
	picture := image.NewGray(image.Rect(0, 0, size, size))
	for i := range picture.Pix {
		for _, off := range geom.Rect(0.25, 0.25, 0.5, 0.5) {
			picture.Pix[i] += shade(toCells.Apply(geom.Point{float64(i % size), float64(i / size)}.Add(off)))
		}
	}
	return picture
}

func square(size int, width, angle float64) geom.Quad {
	pose := geom.Pose{At: geom.Point{float64(size) / 2, float64(size) / 2}, Angle: angle, Scale: width}
	return geom.Rect(-0.5, -0.5, 1, 1).Map(pose.Apply)
}

func TestEveryCodeIsReadAtAnySizeAndAngle(t *testing.T) {
	codes := matrixCodes()
	dictionary, random := NewDictionary(codes), rand.New(rand.NewPCG(1, 1))
	for id, code := range codes {
		width := 16 * math.Pow(16, random.Float64())
		size := int(2 * width)
		corners := square(size, width, 2*math.Pi*random.Float64())
		found := dictionary.Find(drawn(code, size, corners))
		if len(found) != 1 || found[0].ID != id {
			t.Errorf("code %d, %.0f pixels wide: found %v", id, width, found)
			continue
		}
		for i, want := range corners {
			if miss := found[0].Corners[i].Sub(want).Len(); miss > max(0.6, width/100) {
				t.Errorf("code %d, %.0f pixels wide: corner %d is %.2f pixels out", id, width, i, miss)
			}
		}
	}
}

func TestAMirroredCodeIsNotTakenForAnother(t *testing.T) {
	codes := matrixCodes()
	dictionary := NewDictionary(codes)
	for id, code := range codes {
		for _, m := range dictionary.Find(drawn(code.mirrored(), 80, square(80, 42, 0))) {
			if m.ID != id {
				t.Errorf("code %d in a mirror was read as %d", id, m.ID)
			}
		}
	}
}

func TestOneSpoiltCellIsForgivenAndThreeAreNotGuessedAt(t *testing.T) {
	codes := matrixCodes()
	dictionary := NewDictionary(codes)
	forgiven := 0
	for id, code := range codes {
		spoil := func(i int) []Marker {
			cell := &code[i%25/codeSide][i%codeSide]
			*cell = !*cell
			return dictionary.Find(drawn(code, 80, square(80, 42, 0.3)))
		}
		// Codes that are two cells from another's mirror image may rightly be left unread.
		if found := spoil(id); len(found) == 1 && found[0].ID == id {
			forgiven++
		} else if len(found) > 0 {
			t.Errorf("code %d with one spoilt cell: found %v", id, found)
		}
		spoil(id + 7)
		if found := spoil(id + 13); len(found) != 0 {
			t.Errorf("code %d with three spoilt cells: found %v", id, found)
		}
	}
	if forgiven < len(codes)-2 {
		t.Errorf("only %d codes were read with one spoilt cell", forgiven)
	}
}

func TestNoiseOfAnyShapeHoldsNoMarker(t *testing.T) {
	dictionary, random := NewDictionary(matrixCodes()), rand.New(rand.NewPCG(2, 2))
	for _, size := range []image.Point{{0, 0}, {1, 1}, {13, 13}, {3000, 1}, {14, 3000}, {641, 479}} {
		for _, grain := range []int{1, 3, 8} {
			picture := image.NewGray(image.Rectangle{Max: size})
			for i := range picture.Pix {
				x, y := i%size.X, i/size.X
				picture.Pix[i] = uint8(random.IntN(2) * 255)
				picture.Pix[i] = picture.GrayAt(x-x%grain, y-y%grain).Y
			}
			if found := dictionary.Find(picture); len(found) != 0 {
				t.Errorf("%v noise of grain %d: found %v", size, grain, found)
			}
		}
	}
}

// A drawing can have the right shade at the centre of every cell, and yet no cells.
func TestCellsOffTheGridAreNotRead(t *testing.T) {
	codes := matrixCodes()
	dictionary := NewDictionary(codes)
	for id, code := range codes {
		whole := drawn(code, 160, square(160, 112, 0))
		shifted := drawn(code, 160, square(160, 112, 0))
		for y := 40; y < 120; y++ {
			for x := 40; x < 120; x++ {
				shifted.SetGray(x, y, whole.GrayAt(x+5, y+5))
			}
		}
		if found := dictionary.Find(shifted); len(found) != 0 {
			t.Errorf("code %d, a third of a cell off its grid: found %v", id, found)
		}
	}
}

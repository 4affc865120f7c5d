package aruco

import (
	"math"

	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

const (
	codeSide = 5            // cells across the code
	side     = codeSide + 2 // and with its border
	// minContrast is the least difference, in grey levels, between margin and border.
	minContrast = 8
	// maxOffGrid lies between what real codes measure (about 0.1) and look-alikes (0.4 or more).
	maxOffGrid = 0.25
)

// shades holds the cells of a code by rows, from about -1 for black to 1 for white.
type shades [codeSide * codeSide]float64

// rimCell is a cell of the border, and the cell of the margin outside it. Both are
// given by their centres, in cells from the border's top left corner.
type rimCell struct{ border, margin geom.Point }

var rim = func() (rim [4 * codeSide]rimCell) {
	for i := range codeSide {
		at := float64(i) + 1.5
		rim[4*i] = rimCell{geom.Point{at, 0.5}, geom.Point{at, -0.5}}
		rim[4*i+1] = rimCell{geom.Point{at, side - 0.5}, geom.Point{at, side + 0.5}}
		rim[4*i+2] = rimCell{geom.Point{0.5, at}, geom.Point{-0.5, at}}
		rim[4*i+3] = rimCell{geom.Point{side - 0.5, at}, geom.Point{side + 0.5, at}}
	}
	return rim
}()

// nearness says how much each rim cell tells of the light on each cell of the code.
var nearness = func() (nearness [len(shades{})][len(rim)]float64) {
	for i := range nearness {
		var sum float64
		for j, r := range rim {
			d := codeCell(i).Sub(r.border).Len()
			nearness[i][j] = 1 / (d * d * d)
			sum += nearness[i][j]
		}
		for j := range rim {
			nearness[i][j] /= sum
		}
	}
	return nearness
}()

func codeCell(i int) geom.Point {
	return geom.Point{float64(i%codeSide) + 1.5, float64(i/codeSide) + 1.5}
}

// framed is a quick test, which most blobs fail, for a light margin round a dark
// border round something that is not all as dark.
func (l level) framed(q geom.Quad) bool {
	toPicture := geom.FromSquare(q)
	shade := func(cell geom.Point) float64 { return l.shade(toPicture.Apply(cell.Mul(1.0 / side))) }
	var black, white float64
	faults := 0
	for _, r := range rim {
		border, margin := shade(r.border), shade(r.margin)
		black, white = black+border/float64(len(rim)), white+margin/float64(len(rim))
		if margin-border < minContrast {
			faults++
		}
	}
	if faults > len(rim)/3 {
		return false
	}
	for i := range codeSide * codeSide {
		if shade(codeCell(i)) > black+(white-black)/4 {
			return true
		}
	}
	return false
}

// cellShade averages the middle of a cell.
func (l level) cellShade(toPicture geom.Homography, centre geom.Point) float64 {
	const d = 0.15
	var sum float64
	for _, off := range [...]geom.Point{{-d, -d}, {d, -d}, {d, d}, {-d, d}} {
		sum += l.shade(toPicture.Apply(centre.Add(off).Mul(1.0 / side)))
	}
	return sum / 4
}

// read measures the cells within an outline, each against the black and white nearest to it.
func (l level) read(q geom.Quad) (shades, bool) {
	toPicture := geom.FromSquare(q)
	var blacks, whites [len(rim)]float64
	faults := 0
	for j, r := range rim {
		blacks[j], whites[j] = l.cellShade(toPicture, r.border), l.cellShade(toPicture, r.margin)
		if whites[j]-blacks[j] < minContrast {
			faults++
		}
	}
	if faults > len(rim)/5 {
		return shades{}, false
	}
	var cells, middles, ranges shades
	for i := range cells {
		var black, white float64
		for j, near := range nearness[i] {
			black += near * blacks[j]
			white += near * whites[j]
		}
		middles[i], ranges[i] = (white+black)/2, max(white-black, minContrast)/2
		cells[i] = (l.cellShade(toPicture, codeCell(i)) - middles[i]) / ranges[i]
	}
	off := offGrid(cells, func(i, j int) float64 {
		seam := l.cellShade(toPicture, codeCell(i).Add(codeCell(j)).Mul(0.5))
		return (2*seam - middles[i] - middles[j]) / (ranges[i] + ranges[j])
	})
	return cells.unblurred(), off <= maxOffGrid
}

// offGrid tells a code from a drawing or a grid of another pitch that happens to have the
// same shades at the cells' centres. In a code, the seam between two cells is halfway
// between their shades; this is the root mean square of its distance from that.
func offGrid(cells shades, seam func(i, j int) float64) float64 {
	var sum, seams float64
	for i := range cells {
		for _, j := range [...]int{i + 1, i + codeSide} {
			if j >= len(cells) || j == i+1 && j%codeSide == 0 {
				continue
			}
			miss := seam(i, j) - (cells[i]+cells[j])/2
			sum, seams = sum+miss*miss, seams+1
		}
	}
	return math.Sqrt(sum / seams)
}

// unblurred takes from each cell some of what its neighbours have bled into it.
func (s shades) unblurred() shades {
	const bleed = 0.08
	at := func(row, col int) float64 {
		if min(row, col) < 0 || max(row, col) >= codeSide {
			return -1
		}
		return s[row*codeSide+col]
	}
	var sharp shades
	for i, v := range s {
		row, col := i/codeSide, i%codeSide
		sharp[i] = v + bleed*(4*v-at(row-1, col)-at(row+1, col)-at(row, col-1)-at(row, col+1))
	}
	return sharp
}

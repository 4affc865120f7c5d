package vec

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func parse(t *testing.T, data string) Path {
	t.Helper()
	path, err := ParsePath(data)
	if err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	return path
}

func paintedArea(n Node, view Box) float64 {
	pixels, sum := Raster(n, view, int(view.W), int(view.H)).Pix, 0.0
	for i := 3; i < len(pixels); i += 4 {
		sum += float64(pixels[i]) / 255
	}
	return sum
}

func near(got, want float64) bool { return math.Abs(got-want) <= 0.01*want }

func TestEveryPathCommand(t *testing.T) {
	for data, area := range map[string]float64{
		"M0 0 L10 0 L10 10 L0 10 Z":                 100,
		"m5,5 10,0 0,10 -10,0z":                     100,
		"M0 0H1e1V10h-10v-10":                       100,
		"M.5.5h10v10H.5z m20 0h10v10h-10z":          200,
		"M0 0h10v10z v10h-10z":                      100,
		"M0 0Q15 30 30 0":                           300,
		"M0 0q15 30 30 0t30 0V-30H0z":               1800,
		"M0 0C0 10 10 10 10 0s10-10 10 0V-20H0z":    400,
		"M0 50a50 50 0 1 1 100 0a50 50 0 1 1-100 0": 2500 * math.Pi,
		"M0 0a50 50 0 0150 50H0z":                   625 * math.Pi,
		"M0 0A50 50 0 1 0 50 50H0z":                 1875 * math.Pi,
		"M0 0A1 1 0 0 0 100 0":                      1250 * math.Pi,
		"M0 0a40 20 90 0 1 0 80a40 20 90 0 1 0-80":  800 * math.Pi,
		"M0 0h10A0 5 0 0 0 10 10H0":                 100,
	} {
		path := parse(t, data)
		if got := path.Area(); !near(got, area) {
			t.Errorf("%s encloses %.1f, not %.1f", data, got, area)
		}
		if again := parse(t, path.String()); !near(again.Area(), area) {
			t.Errorf("%s is written as %s", data, path)
		}
	}
}

func TestBadPathsNameTheCause(t *testing.T) {
	for data, want := range map[string]string{
		" ":            "empty",
		"L1 1":         "starts with M",
		"M0 0L1":       "character 5: L needs 2 numbers",
		"M0 0 X":       `found 'X'`,
		"M0 0z 1 1":    "expected a command",
		"M1e999 0L1 1": "none above a million",
	} {
		if _, err := ParsePath(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func FuzzParsePath(f *testing.F) {
	f.Add("M0 50a50 50 0 1 1 100 0q5 5 9 0t3 3c1 2 3 4 5 6s1 1 2 2zh3v3")
	f.Fuzz(func(t *testing.T, data string) {
		path, err := ParsePath(data)
		if err != nil {
			return
		}
		if written := path.Closed().Outline(3).String(); strings.ContainsAny(written, "NI") {
			t.Errorf("%q has an outline that is not finite", data)
		}
	})
}

func TestStrokeCoversAllWithinReachOfThePen(t *testing.T) {
	view := Box{}.Grow(150)
	for name, c := range map[string]struct {
		path        Path
		width, area float64
	}{
		"line":                 {Line(-50, 0, 50, 0), 20, 2000 + 100*math.Pi},
		"ring":                 {Circle(0, 0, 50), 20, 2000 * math.Pi},
		"square":               {Box{}.Grow(50).Path(), 20, 7600 + 100*math.Pi},
		"pen wider than a gap": {Box{}.Grow(20).Path(), 60, 6400 + 900*math.Pi},
	} {
		for _, n := range []Node{c.path.Stroke(c.width, Black), c.path.Outline(c.width).Fill(Black)} {
			if got := paintedArea(n, view); !near(got, c.area) {
				t.Errorf("%s as a %T covers %.0f, not %.0f", name, n, got, c.area)
			}
		}
	}
}

func TestCellsLeaveNoSeams(t *testing.T) {
	const side = 7
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		bits := random.Uint64()
		filled := func(row, column int) bool { return bits>>(row*side+column)&1 == 1 }
		path := Cells(Box{W: side, H: side}, side, filled)
		picture, edges := Raster(path.Fill(Black), Box{W: side, H: side}, side, side), 0.0
		for i := range side * side {
			row, column := i/side, i%side
			if (picture.RGBAAt(column, row).A == 255) != filled(row, column) {
				t.Fatalf("grid %x is wrong at row %d, column %d", bits, row, column)
			}
			for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				r, c := row+step[0], column+step[1]
				if filled(row, column) && (min(r, c) < 0 || max(r, c) == side || !filled(r, c)) {
					edges++
				}
			}
		}
		// Any line between two filled cells would make the outline longer than their border.
		if math.Abs(path.Length()-edges) > 1e-6 {
			t.Fatalf("grid %x has a border of %v and an outline of %v", bits, edges, path.Length())
		}
	}
}

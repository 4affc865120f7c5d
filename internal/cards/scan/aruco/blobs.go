package aruco

import (
	"iter"
	"slices"

	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

const (
	reach    = 7 // a pixel is compared with the mean of those this near, across and down
	window   = 2*reach + 1
	darkness = 5 // grey levels below that mean, at which it is dark
)

// run is a stretch of dark pixels in one row, from left up to but not including right.
type run struct {
	left, right int32
	blob        *blob
}

// extent is how far a blob reaches in one row.
type extent struct{ left, right int32 }

// blob is a set of dark pixels joined by their sides.
type blob struct {
	into        *blob // the blob that this one has been merged into
	top, bottom int32 // rows, inclusive
	extent
	rows []extent // from top; no longer kept once the blob is too big
}

func (b *blob) root() *blob {
	for b.into != nil {
		if b.into.into != nil {
			b.into = b.into.into
		}
		b = b.into
	}
	return b
}

func (b *blob) tooBig() bool { return b.right-b.left > maxSpan || b.bottom-b.top >= maxSpan }

func (b *blob) couldBeMarker() bool {
	width, height := b.right-b.left, b.bottom-b.top+1
	return !b.tooBig() && max(width, height) >= minSpan && min(width, height) >= minSpan*2/3
}

func (e *extent) widen(by extent) { e.left, e.right = min(e.left, by.left), max(e.right, by.right) }

// add takes in a stretch of row y, which is at most one below the blob's bottom.
func (b *blob) add(y int32, e extent) {
	b.bottom = max(b.bottom, y)
	b.widen(e)
	switch i := int(y - b.top); {
	case b.tooBig():
	case i == len(b.rows):
		b.rows = append(b.rows, e)
	default:
		b.rows[i].widen(e)
	}
}

// blobFinder goes down a picture once, holding only the blobs that reach the
// current row, so that its memory does not grow with the picture's height or noise.
type blobFinder struct {
	above, here   []run
	merged, spare []*blob
	hull          []geom.Point
}

// hulls yields the convex hull of every blob of a marker's size. Each is valid until the next.
func (f *blobFinder) hulls(l level) iter.Seq[[]geom.Point] {
	return func(yield func([]geom.Point) bool) {
		dark := newThreshold(l)
		f.above = f.above[:0]
		for y := range l.height + 1 {
			f.here = f.here[:0]
			if y < l.height {
				f.here = dark.runs(y, f.here)
			}
			f.join(int32(y))
			if !f.finish(int32(y), yield) {
				return
			}
			f.above, f.here = f.here, f.above
		}
	}
}

// join gives each run of row y to the blob that it touches above, merging blobs that it bridges.
func (f *blobFinder) join(y int32) {
	above := f.above
	for i := range f.here {
		r := &f.here[i]
		for len(above) > 0 && above[0].right <= r.left {
			above = above[1:]
		}
		for _, a := range above {
			if a.left >= r.right {
				break
			}
			r.blob = f.merge(r.blob, a.blob.root())
		}
		if r.blob == nil {
			r.blob = f.begin(y, extent{r.left, r.right})
		}
		r.blob.add(y, extent{r.left, r.right})
	}
	for i := range f.here {
		f.here[i].blob = f.here[i].blob.root()
	}
}

func (f *blobFinder) begin(y int32, e extent) *blob {
	if len(f.spare) == 0 {
		f.spare = append(f.spare, new(blob))
	}
	b := f.spare[len(f.spare)-1]
	f.spare = f.spare[:len(f.spare)-1]
	*b = blob{top: y, bottom: y, extent: e, rows: b.rows[:0]}
	return b
}

func (f *blobFinder) merge(a, b *blob) *blob {
	if a == nil || a == b {
		return b
	}
	if b.top < a.top {
		a, b = b, a
	}
	a.widen(b.extent)
	a.bottom = max(a.bottom, b.bottom)
	if !a.tooBig() {
		for i, e := range b.rows {
			a.add(b.top+int32(i), e)
		}
	}
	b.into = a
	f.merged = append(f.merged, b)
	return a
}

// finish yields the blobs that did not reach row y, and recycles them.
func (f *blobFinder) finish(y int32, yield func([]geom.Point) bool) bool {
	for _, r := range f.above {
		b := r.blob
		if b.into != nil || b.bottom == y {
			continue
		}
		if b.couldBeMarker() {
			f.hull = b.appendHull(f.hull[:0])
			if !yield(f.hull) {
				return false
			}
		}
		b.bottom = y // so that its other runs pass it over
		f.spare = append(f.spare, b)
	}
	f.spare, f.merged = append(f.spare, f.merged...), f.merged[:0]
	return true
}

// appendHull goes clockwise: down the right ends of the rows and up the left.
func (b *blob) appendHull(hull []geom.Point) []geom.Point {
	floor := 0
	push := func(x int32, y float64) {
		p := geom.Point{float64(x), float64(b.top) + y}
		for n := len(hull); n >= floor+2 && hull[n-1].Sub(hull[n-2]).Cross(p.Sub(hull[n-1])) <= 0; n-- {
			hull = hull[:n-1]
		}
		hull = append(hull, p)
	}
	// Rows count at their middles, but the first and last at their outer edges.
	height := func(i int) float64 { return float64(i*len(b.rows)) / float64(len(b.rows)-1) }
	for i, e := range b.rows {
		push(e.right, height(i))
	}
	floor = len(hull)
	for i, e := range slices.Backward(b.rows) {
		push(e.left, height(i))
	}
	return hull
}

// threshold finds the dark runs of each row in turn, from a sliding sum.
type threshold struct {
	level
	columns []int32 // each column's sum over the window's rows, with reach spare on either side
	changes []int32
}

func newThreshold(l level) threshold {
	t := threshold{l, make([]int32, l.width+window), make([]int32, l.width+2)}
	for y := -reach - 1; y < reach; y++ {
		for x, v := range t.clampedRow(y) {
			t.columns[reach+x] += int32(v)
		}
	}
	return t
}

func (t threshold) clampedRow(y int) []uint8 { return t.row(min(max(y, 0), t.height-1)) }

// slide moves the window down to row y.
func (t threshold) slide(y int) {
	columns := t.columns[reach:][:t.width]
	entering, leaving := t.clampedRow(y + reach)[:len(columns)], t.clampedRow(y - reach - 1)[:len(columns)]
	for x := range columns {
		columns[x] += int32(entering[x]) - int32(leaving[x])
	}
	for i := range reach {
		t.columns[i], t.columns[reach+t.width+i] = columns[0], columns[t.width-1]
	}
}

func (t threshold) runs(y int, runs []run) []run {
	t.slide(y)
	var sum int32
	for _, c := range t.columns[:window-1] {
		sum += c
	}
	row, changes := t.row(y), t.changes
	entering, leaving := t.columns[window-1:][:len(row)], t.columns[:len(row)]
	// Noise makes a branch on darkness unpredictable, so every x is written down
	// and only kept where the darkness changes.
	var n, wasDark uint32
	for x, v := range row {
		sum += entering[x]
		dark := uint32((int32(v)+darkness)*window*window-sum) >> 31
		changes[n] = int32(x)
		n += dark ^ wasDark
		wasDark = dark
		sum -= leaving[x]
	}
	changes[n] = int32(len(row))
	for i := uint32(0); i < n; i += 2 {
		if changes[i+1]-changes[i] > 1 { // a lone pixel is noise
			runs = append(runs, run{left: changes[i], right: changes[i+1]})
		}
	}
	return runs
}

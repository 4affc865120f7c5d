//go:build unix

// Command benchmark compares the scanner with OpenCV's detector on generated photos.
//
//	go run ./internal/tools/scanbench DIR
//
// It makes in DIR whichever photos are not there yet.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"text/tabwriter"
)

func main() {
	python := flag.String("python", "python3", "a Python that has OpenCV; empty to leave OpenCV out")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: benchmark [-python PATH] DIR")
	}
	runtime.GOMAXPROCS(1)
	readers := []reader{{"Baize", readWithBaize}}
	if *python != "" {
		readers = append(readers, reader{"OpenCV", openCV(*python)})
	}
	if err := compare(flag.Arg(0), readers); err != nil {
		log.Fatal(err)
	}
}

func compare(dir string, readers []reader) error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "photos\treader\tcards\tread\twrong\tdecode ms\tdetect ms\tcorner error, median and 95%")
	for _, album := range albums {
		shots, err := album.shoot(dir)
		if err != nil {
			return err
		}
		for _, r := range readers {
			readings, err := r.read(shots)
			if err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
			var t tally
			for i, shot := range shots {
				t.add(shot, readings[i])
			}
			perPhoto := 1000 / float64(len(shots))
			fmt.Fprintf(out, "%d %s\t%s\t%d\t%d\t%d\t%.0f\t%.0f\t%s\n", len(shots), album.name, r.name,
				t.cards, t.read, t.wrong, t.decode*perPhoto, t.detect*perPhoto, t.cornerErrors())
		}
	}
	return out.Flush()
}

type tally struct {
	cards, read, wrong int
	decode, detect     float64
	misses             []float64 // of each card's worst corner, in card widths
}

// add counts as wrong a marker that is not that card's, in its place, or that is given twice.
func (t *tally) add(s shot, r reading) {
	t.cards += len(s.truth)
	t.decode += r.Decode
	t.detect += r.Detect
	unread := slices.Clone(s.truth)
	for _, m := range r.Markers {
		i := slices.IndexFunc(unread, func(u marker) bool { return u.ID == m.ID && u.Corners.Contains(m.Corners.Centre()) })
		if i < 0 {
			t.wrong++
			continue
		}
		t.read++
		if m.Card.Area() > 0 {
			t.misses = append(t.misses, worstCorner(unread[i], m))
		}
		unread = slices.Delete(unread, i, i+1)
	}
}

func worstCorner(truth, found marker) (worst float64) {
	for i, corner := range truth.Card {
		worst = max(worst, corner.Sub(found.Card[i]).Len())
	}
	return worst / truth.Card.Side(0).Len()
}

func (t *tally) cornerErrors() string {
	const cardWidth = 63.5 // mm
	if len(t.misses) == 0 {
		return ""
	}
	slices.Sort(t.misses)
	return fmt.Sprintf("%.1f, %.1f mm", cardWidth*t.misses[len(t.misses)/2], cardWidth*t.misses[len(t.misses)*95/100])
}

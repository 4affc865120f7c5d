// Command shapebench traces SVG files as a theme does, and compares each shape with what
// rsvg-convert draws. Every argument is a folder of icons.
//
//	go run ./internal/tools/shapebench -sample 300 node_modules/lucide-static/icons node_modules/@mdi/svg/svg
package main

import (
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/tools/shapebench/compare"
)

func main() {
	sample := flag.Int("sample", 0, "how many files of each folder to try, evenly spaced; 0 for all")
	flag.Parse()
	var total tally
	for _, folder := range flag.Args() {
		names, err := drawingsIn(folder)
		if err != nil {
			log.Fatal(err)
		}
		count := len(names)
		if *sample > 0 {
			count = min(count, *sample)
		}
		var t tally
		for i := range count {
			outcome, err := try(names[i*len(names)/count])
			if err != nil {
				log.Fatal(err)
			}
			t[outcome]++
			total[outcome]++
		}
		fmt.Printf("%s: %s\n", folder, t)
	}
	fmt.Printf("In all: %s\n", total)
	if total[misdrawn] > 0 {
		os.Exit(1)
	}
}

const (
	right = iota
	refused
	misdrawn
)

type tally [3]int

func (t tally) String() string {
	all := t[right] + t[refused] + t[misdrawn]
	return fmt.Sprintf("%d files, %d right (%.1f%%), %d refused, %d misdrawn", all, t[right], 100*float64(t[right])/float64(all), t[refused], t[misdrawn])
}

func drawingsIn(folder string) (names []string, err error) {
	err = filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
		if filepath.Ext(name) == ".svg" {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

func try(name string) (outcome int, err error) {
	drawing, err := os.ReadFile(name)
	if err != nil {
		return 0, err
	}
	data, err := theme.Trace(string(drawing))
	if err != nil {
		fmt.Printf("  refused  %s: %v\n", name, err)
		return refused, nil
	}
	difference, err := compare.Shape(string(drawing), data)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", name, err)
	}
	if difference > compare.Allowed {
		fmt.Printf("  misdrawn %s: %d pixels differ\n", name, difference)
		return misdrawn, nil
	}
	return right, nil
}

//go:build unix

package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/scan"
	"github.com/baize-cards/baize/internal/cards/scan/geom"
	"github.com/baize-cards/baize/internal/cards/scan/photo"
)

type marker struct {
	ID      int
	Corners geom.Quad
	Card    geom.Quad // which OpenCV does not give
}

// reading is what was found in one photo, and the seconds of CPU time that it took.
type reading struct {
	Markers        []marker
	Decode, Detect float64
}

type reader struct {
	name string
	read func([]shot) ([]reading, error)
}

func readWithBaize(shots []shot) ([]reading, error) {
	readings := make([]reading, len(shots))
	for i, s := range shots {
		start := cpuTime()
		data, err := os.ReadFile(s.path)
		if err != nil {
			return nil, err
		}
		file, err := photo.Read(bytes.NewReader(data), photo.Limits{Megabytes: 64, Megapixels: 64})
		if err != nil {
			return nil, err
		}
		picture, err := file.Decode()
		if err != nil {
			return nil, err
		}
		decoded := cpuTime()
		cards := scan.Find(picture).Cards
		readings[i] = reading{Decode: decoded - start, Detect: cpuTime() - decoded}
		for _, card := range cards {
			code, _ := matrix.Of(card.Card)
			readings[i].Markers = append(readings[i].Markers, marker{code.ID, card.Matrix, card.Corners})
		}
	}
	return readings, nil
}

func cpuTime() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

//go:embed opencv.py
var script string

func openCV(python string) func([]shot) ([]reading, error) {
	return func(shots []shot) ([]reading, error) {
		command := exec.Command(python, "-c", script)
		for _, s := range shots {
			command.Args = append(command.Args, s.path)
		}
		command.Stderr = os.Stderr
		lines, err := command.Output()
		if err != nil {
			return nil, err
		}
		readings := make([]reading, len(shots))
		decoder := json.NewDecoder(bytes.NewReader(lines))
		for i := range readings {
			if err := decoder.Decode(&readings[i]); err != nil {
				return nil, err
			}
		}
		return readings, nil
	}
}

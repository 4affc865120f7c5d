//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/scan"
	"github.com/baize-cards/baize/internal/tools/staged"
)

// album is a seeded series of photos.
type album struct {
	name                 string
	seed                 uint64
	count, width, height int
	deal                 func(random *rand.Rand, count int) []staged.Card
}

var albums = []album{
	{"ordinary", 11, 200, 1600, 1200, staged.Deal},
	{"empty", 12, 50, 1600, 1200, staged.Decoys},
	{"large", 13, 6, 4000, 3000, staged.Deal},
}

type shot struct {
	path  string
	truth []marker
}

func (a album) shoot(dir string) ([]shot, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, err
	}
	shots := make([]shot, a.count)
	for n := range shots {
		name := filepath.Join(dir, fmt.Sprintf("%s-%03d", a.name, n))
		shots[n].path = name + ".jpg"
		truth, err := os.ReadFile(name + ".json")
		if errors.Is(err, fs.ErrNotExist) {
			truth, err = a.take(n, name)
		}
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(truth, &shots[n].truth); err != nil {
			return nil, fmt.Errorf("%s.json: %w", name, err)
		}
	}
	return shots, nil
}

// take saves photo n, and beside it the truth, which it returns.
func (a album) take(n int, name string) ([]byte, error) {
	random := rand.New(rand.NewPCG(a.seed, uint64(n)))
	scene := staged.Random(random, a.deal(random, 12), a.width, a.height)
	if err := os.WriteFile(name+".jpg", scene.JPEG(), 0o600); err != nil {
		return nil, err
	}
	truth, err := json.Marshal(truthOf(scene))
	if err != nil {
		return nil, err
	}
	return truth, os.WriteFile(name+".json", truth, 0o600)
}

func truthOf(scene staged.Scene) (truth []marker) {
	for i, card := range scene.Cards {
		if code, ok := matrix.Of(card.Name); ok {
			truth = append(truth, marker{code.ID, scene.Outline(i, scan.MatrixShape), scene.Outline(i, scan.CardShape)})
		}
	}
	return truth
}

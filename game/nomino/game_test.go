package nomino_test

import (
	"testing"

	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/nomino"
)

var suite = gametest.Suite{Game: nomino.Game, Samples: map[string][]string{
	"table":     {"3x3", "5x4", "7x5", "3x26", "26x3", "26x26"},
	"obstacles": {"a2,b1", "b2,c3,d1,d4", "a1,c2,z3"},
}}

func TestSuite(t *testing.T) { suite.Run(t) }

func TestConformance(t *testing.T) { suite.Conform(t, "testdata/conformance.jsonl.gz") }

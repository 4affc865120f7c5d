package nockwood_test

import (
	"testing"

	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/nockwood"
)

var suite = gametest.Suite{Game: nockwood.Game}

func TestSuite(t *testing.T) { suite.Run(t) }

func TestConformance(t *testing.T) { suite.Conform(t, "testdata/conformance.jsonl.gz") }

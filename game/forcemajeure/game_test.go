package forcemajeure_test

import (
	"testing"

	"github.com/baize-cards/baize/game/forcemajeure"
	"github.com/baize-cards/baize/game/gametest"
)

var suite = gametest.Suite{Game: forcemajeure.Game}

func TestSuite(t *testing.T) { suite.Run(t) }

func TestConformance(t *testing.T) { suite.Conform(t, "testdata/conformance.jsonl.gz") }

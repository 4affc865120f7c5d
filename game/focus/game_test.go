package focus_test

import (
	"testing"

	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/game/gametest"
)

var suite = gametest.Suite{Game: focus.Game}

func TestSuite(t *testing.T) { suite.Run(t) }

func TestConformance(t *testing.T) { suite.Conform(t, "testdata/conformance.jsonl.gz") }

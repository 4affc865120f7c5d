package env

import (
	"io"
	"os"
	"strings"
	"testing"
)

func TestArraysNeverChangeInThePipe(t *testing.T) {
	from, to, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer from.Close()
	deal := message("deal", 1, `{"seed":1}`)
	requests := message("make", 0, `{"game":"nockwood"}`) + deal
	var copied strings.Builder
	if err := Serve(t.Context(), strings.NewReader(requests), &copied, 1, find); err != nil {
		t.Fatal(err)
	}
	err = Serve(t.Context(), strings.NewReader(requests+message("deal", 1, `{"seed":2}`)), to, 1, find)
	_ = to.Close()
	if lent, _ := io.ReadAll(from); string(lent) != copied.String() || err == nil || !strings.Contains(err.Error(), "had been read") {
		t.Errorf("a hasty client reads %d bytes for %d, and the server ends with %v", len(lent), copied.Len(), err)
	}
}

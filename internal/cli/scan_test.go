package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/tools/staged"
)

func runScan(t *testing.T, picture []byte, args ...string) (status int, output string) {
	t.Helper()
	var out bytes.Buffer
	status = Run(t.Context(), append([]string{"scan"}, args...), Streams{In: bytes.NewReader(picture), Out: &out, Err: &out})
	return status, out.String()
}

func TestScanPrintsJSON(t *testing.T) {
	scene := staged.Scene{Cards: staged.NoGame(`LM\`), Width: 500, Height: 500}
	scene.Cards[0].Angle = 90
	path := filepath.Join(t.TempDir(), "misnamed.png")
	if err := os.WriteFile(path, scene.JPEG(), 0o600); err != nil {
		t.Fatal(err)
	}
	_, output := runScan(t, nil, path, "--json")
	var got struct {
		Cards []struct {
			Card     string
			Corners  [][2]float64
			Rotation float64
		}
	}
	if err := json.Unmarshal([]byte(output), &got); err != nil || len(got.Cards) != 1 {
		t.Fatalf("%v: %s", err, output)
	}
	if c := got.Cards[0]; c.Card != `LM\` || len(c.Corners) != 4 || c.Rotation < 89 || c.Rotation > 91 {
		t.Errorf("got %+v", c)
	}
}

func TestScanExplainsItself(t *testing.T) {
	for _, c := range []struct {
		picture []byte
		status  int
		words   string
	}{
		{staged.Scene{Cards: staged.NoGame("back"), Width: 400, Height: 400}.JPEG(), 0, "lying face down"},
		{staged.Scene{Width: 100, Height: 100}.JPEG(), 0, "not the designers' own edition"},
		{[]byte("\x00\x00\x00\x18ftypheic"), 1, "standard input: this is a HEIC photo"},
	} {
		if status, output := runScan(t, c.picture, "-"); status != c.status || !strings.Contains(output, c.words) {
			t.Errorf("got %d %q, want %d and %q", status, output, c.status, c.words)
		}
	}
}

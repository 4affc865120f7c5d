package theme

import (
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func withCross(path string) string { return plain + "[notes.cross]\npath = '" + path + "'" }

func TestAPathMayNameOrHoldAnSVG(t *testing.T) {
	const ring = `<svg viewBox="0 0 24 24"><circle cx="12" cy="12" r="8" fill="none" stroke="#000" stroke-width="4"/></svg>`
	folder := t.TempDir()
	write(t, filepath.Join(folder, "Ring.SVG"), []byte("\ufeff"+ring+"\r\n"))
	write(t, filepath.Join(folder, "word.svg"), []byte("<svg>\n<text>A</text></svg>"))
	named, err := loadIn(t, folder, withCross("./Ring.SVG"))
	if err != nil {
		t.Fatal(err)
	}
	if area, want := named.Notes[3].Path.Area(), math.Pi*(50*50-30*30); math.Abs(area-want) > 10 {
		t.Errorf("the ring's area is %.0f, want %.0f", area, want)
	}
	if held := load(t, withCross(ring)); !reflect.DeepEqual(held, named) {
		t.Errorf("held, it is %s", held.Spec.Notes["cross"].Path)
	}
	if again, err := Compile(named.Spec, nil); err != nil || !reflect.DeepEqual(again, named) {
		t.Errorf("the theme does not stand without its file: %v", err)
	}
	for name, want := range map[string]string{
		"word.svg":    `line 12: notes.cross.path: "word.svg": line 2 of the SVG: text has no silhouette`,
		"none.svg":    `cannot read "none.svg"`,
		"../Ring.svg": "outside the theme's folder",
	} {
		if _, err := loadIn(t, folder, withCross(name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAPathIsOnlyTheEdgeOfItsFill(t *testing.T) {
	want := load(t, withCross("M0 0h90v30H0z")).Notes[3].Path
	for _, path := range []string{
		"M0 0h60v30H0zM30 0h60v30H30z", "M0 0h45v30H0zM45 0v30h45V0z", "M0 0h90v30H0zM9 9h9v9H9z",
		"M0 0h90v30H0zM200 200", "M-50 0zM0 0h90v30H0zM0 99h9",
	} {
		got := load(t, withCross(path)).Notes[3].Path
		if math.Abs(got.Length()-want.Length()) > 1 || math.Abs(got.Bounds().X-want.Bounds().X) > 0.1 {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestAPathWithNoOverlapIsNotRedrawn(t *testing.T) {
	for _, builtin := range All() {
		shapes := builtin.Notes[:]
		for _, suit := range builtin.Suits {
			shapes = append(shapes, suit.Shape)
		}
		for _, shape := range shapes {
			if buried := shape.Path.Buried(1); buried > 0 {
				t.Errorf("%s: %s has %v buried", builtin.ID, shape.Name, buried)
			}
		}
	}
	if got := load(t, withCross("M0 0h100v30H0zM10 10v10h10V10z")).Notes[3].Path.String(); got != "m-50-15l100 0l0 30l-100 0zm10 10l0 10l10 0l0-10z" {
		t.Errorf("got %s", got)
	}
}

func TestAHeapOfNotesIsRefusedUnread(t *testing.T) {
	spec := Default(NoGame).Spec
	spec.Notes = map[string]NoteSpec{}
	for _, key := range "abcdefghi" {
		spec.Notes[string(key)] = NoteSpec{}
	}
	if _, err := Compile(spec, nil); err == nil || !strings.Contains(err.Error(), "only circle, square, hexagon and cross") {
		t.Errorf("got %v", err)
	}
}

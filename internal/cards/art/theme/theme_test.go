package theme

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

const plain = `
[low]
name = "Blue"
colour = "#102040"
[mid]
name = "Red"
colour = "#e05040"
[high]
name = "Cream"
colour = "#fff8e0"
`

func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plain) }

func write(t *testing.T, name string, content []byte) {
	t.Helper()
	if err := os.WriteFile(name, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

func loadIn(t *testing.T, folder, file string) (*Theme, error) {
	t.Helper()
	name := filepath.Join(folder, "theme.toml")
	write(t, name, []byte(file))
	return Load(name)
}

func load(t *testing.T, file string) *Theme {
	t.Helper()
	loaded, err := loadIn(t, t.TempDir(), file)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestBuiltinThemesSurviveSaving(t *testing.T) {
	for _, builtin := range All() {
		file, err := builtin.Spec.Encode()
		if err != nil {
			t.Fatal(err)
		}
		again := load(t, file)
		if again.ID = builtin.ID; !reflect.DeepEqual(again, builtin) {
			t.Errorf("%s changes when it is saved as:\n%s", builtin.ID, file)
		}
	}
}

func TestFilesAsPeopleWriteThem(t *testing.T) {
	want := load(t, plain)
	for name, file := range map[string]string{
		"Windows":            "\ufeff" + changed("\n", "\r\n"),
		"color":              changed("colour", "color"),
		"capitals":           changed("[low]", "[LOW]", "name", "Name", "e05040", "E05040"),
		"direction override": changed("Blue", "\u202eBlue"),
		"no hash":            changed("#", ""),
		"no-break spaces":    changed(" = ", "\u00a0=\u00a0"),
		"stated defaults":    "deck = 'NoGame'" + plain + "pattern = 'None'\n[notes.Circle]",
	} {
		if got := load(t, file); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got.Spec)
		}
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	for want, file := range map[string]string{
		"the table [low] is missing":                                            "",
		`line 4: "colur" does not belong here: did you mean "colour"`:           changed(`colour = "#10`, `colur = "#10`),
		`line 11: "script" does not belong here`:                                plain + `script = "x"`,
		"line 4: # starts a comment":                                            changed(`"#102040"`, `#102040`),
		"line 3: these quotation marks are curly":                               changed(`"Blue"`, `“Blue”`),
		"line 7: colour takes one value, in quotation marks":                    changed(`"#e05040"`, `123456`),
		`line 7: mid.colour: "url(x)" is not a colour`:                          changed("#e05040", "url(x)"),
		"line 3: low.name: name the colour":                                     changed("Blue", " "),
		"line 11: low is given twice, here and already on line 2":               plain + "[Low]",
		"line 11: colour is given twice, here and already on line 10":           plain + "color = 'red'",
		`line 1: back is a section: write [back], and under it colour = "teal"`: "back = 'teal'" + plain,
		"line 11: back is one section":                                          plain + "[[back]]",
		"line 11: back.colour: the colour is missing":                           plain + "[back]\npattern = 'dots'",
		"line 11: paper is for the whole theme":                                 plain + "paper = 'white'",
		"line 11: a backslash needs":                                            plain + `image = "art\new.png"`,
		"line 1: ``` marks code":                                                "```toml" + plain,
		"a name has at most 24":                                                 changed("Blue", strings.Repeat("x", 25)),
		`high.pattern: unknown pattern "wave"`:                                  plain + `pattern = "wave"`,
		"a pattern or an image, not both":                                       plain + "pattern = 'dots'\nimage = 'a.png'",
		`line 11: "sqare" does not belong here: did you mean "square"`:          plain + "[notes.sqare]",
		"notes.cross.path: this is not an SVG":                                  plain + "[notes.cross]\npath = '<script/>'",
		"notes.cross.path: the path encloses no area":                           plain + "[notes.cross]\npath = 'M0 0h9'",
		"at most 300 segments":                                                  plain + "[notes.cross]\npath = 'M0 0" + strings.Repeat("h1v1", 200) + "'",
		"over 20 times as long":                                                 plain + "[notes.cross]\npath = 'M0 0" + strings.Repeat("l50 1-50 1", 20) + "'",
		"a Nockwood theme has suits":                                            "deck = 'nockwood'" + plain,
		`deck: unknown deck "poker"`:                                            "deck = 'poker'",
		"at most 100000 commas":                                                 "a = " + strings.Repeat("[", 1e5),
		"at most 5000 settings":                                                 strings.Repeat("a.", 1e4) + "a = 1",
		"high.image: an embedded picture is written":                            plain + "image = 'data:image/svg+xml,<svg/>'",
		"high.image: this is not a JPEG, PNG or WebP":                           plain + "image = 'theme.toml'",
		`high.image: cannot read "none.png"`:                                    plain + "image = 'none.png'",
	} {
		if _, err := loadIn(t, t.TempDir(), file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func blackPNG(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestPicturesComeOnlyFromTheThemesFolder(t *testing.T) {
	outside := t.TempDir()
	inside := filepath.Join(outside, "theme")
	if err := os.Mkdir(inside, 0o700); err != nil {
		t.Fatal(err)
	}
	secret := filepath.Join(outside, "secret.png")
	write(t, secret, blackPNG(t, 4, 4))
	write(t, filepath.Join(inside, "own.png"), blackPNG(t, 4, 4))
	write(t, filepath.Join(inside, "huge.png"), blackPNG(t, 4001, 4000))
	refused := map[string]string{"../secret.png": "outside", `..\secret.png`: "outside", secret: "outside", "huge.png": "16 megapixels", ".": "not a file"}
	if os.Symlink(secret, filepath.Join(inside, "link.png")) == nil {
		refused["link.png"] = "escapes"
	}
	for source, want := range refused {
		if _, err := loadIn(t, inside, plain+"image = '"+source+"'"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}

	own, err := loadIn(t, inside, plain+"image = './own.png'")
	if err != nil {
		t.Fatal(err)
	}
	if tone := own.Harmonies[2].Tone; light(tone) > 0.01 {
		t.Errorf("a black picture has the tone %v", tone)
	}
	if again, err := Compile(own.Spec, nil); err != nil || !reflect.DeepEqual(again.Spec, own.Spec) {
		t.Errorf("the embedded picture does not load again unchanged: %v", err)
	}
}

package theme

import (
	"image/color/palette"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

func failures(t *Theme) []Finding {
	return slices.DeleteFunc(t.Check(), func(f Finding) bool { return f.OK })
}

func TestBuiltinThemesPassEveryCheck(t *testing.T) {
	for _, builtin := range All() {
		if failed := failures(builtin); len(failed) > 0 {
			t.Errorf("%s fails %+v", builtin.ID, failed)
		}
	}
}

func TestColourBlindThemeReachesThreeToOne(t *testing.T) {
	looks := must(Named("colour-blind")).Harmonies
	for h := range looks {
		if worst := worstContrast(looks[h].Tone, looks[(h+1)%3].Tone); worst < 3 {
			t.Errorf("%s has a contrast of %.2f with the next Harmony", looks[h].Name, worst)
		}
	}
}

func TestEachFaultFailsItsOwnCheck(t *testing.T) {
	for _, c := range []struct{ file, check, advice string }{
		{changed("[low]", "[high]", "[high]", "[low]"), "Dark to light", "Give LOW the Blue, MID the Red and HIGH the Cream"},
		{plain + "pattern = 'dots'", "A lone pattern is on MID", "Move it to MID"},
		{changed("Red", "Pink", "#e05040", "#ffc0b0"), "Keys of MID and HIGH", "mid.colour ="},
		{"paper = 'gray'\nink = 'dimgray'" + plain, "Lettering", "towards white"},
		{changed("Blue", "red"), "Names for Focus!", "a name of its own"},
		{changed("Blue", "High"), "Names for Focus!", "a name of its own"},
		{plain + "[notes.cross]\npath = 'M0 0h5v5h-5z'", "Notes differ", "Redraw one"},
		{plain + "[notes.cross]\npath = 'M0 0h50v9h-50z'", "Phases differ", "fatter"},
		{changed("#102040", "#500808"), "Names for Focus!", `low.name = "Brown"`},
		{changed("Blue", "Dark green"), "Names for Focus!", `low.name = "Navy"`},
		{"[suits.coins]\ncolour = '#c83040'", "Suits' colours differ", "Give Coins"},
		{"[suits.coins]\ncolour = 'yellow'", "Coins on the paper", "suits.coins.colour ="},
	} {
		failed := failures(load(t, c.file))
		if len(failed) != 1 || failed[0].Check != c.check || !strings.Contains(failed[0].Advice, c.advice) {
			t.Errorf("want only %q to fail, with %q; got %+v", c.check, c.advice, failed)
		}
	}
}

func TestRedOnGreenFailsForProtanopiaAlone(t *testing.T) {
	loaded := load(t, changed("Blue", "Green", "#102040", "#004800", "#e05040", "#ff0000"))
	if usual := contrast(light(loaded.Harmonies[0].Tone), light(loaded.Harmonies[1].Tone)); usual < minKeyContrast {
		t.Fatalf("the colours should pass in full colour, and have %.2f", usual)
	}
	if failed := failures(loaded); len(failed) != 1 || failed[0].Check != "Keys of LOW and MID" {
		t.Errorf("got %+v", failed)
	}
}

func TestOfferedColoursMendTheTheme(t *testing.T) {
	for _, file := range []string{
		changed("Blue", "Clay", "#102040", "#906060"),
		changed("#fff8e0", "#d0a060"),
		changed("Red", "Shell", `"#e05040"`, "'#ffc0b0'\npattern = 'waves'"),
	} {
		loaded := load(t, file)
		mend := failures(loaded)[0].Mend
		if mend == nil {
			t.Fatalf("no colour is offered for %s", file)
		}
		map[string]*LookSpec{"low": loaded.Spec.Low, "mid": loaded.Spec.Mid, "high": loaded.Spec.High}[mend.Table].Colour = mend.Colour
		if failed := failures(must(Compile(loaded.Spec, nil))); len(failed) > 0 {
			t.Errorf("after %+v, it still fails %+v", mend, failed)
		}
	}
}

func TestAColourMayHaveItsCSSNameAndEveryColourHasOne(t *testing.T) {
	for _, word := range colourWords {
		if !fitsName(must(parseColour(word.name)), word.name) {
			t.Errorf("%s is not %s", word.name, word.name)
		}
	}
	for _, c := range palette.WebSafe {
		r, g, b, _ := c.RGBA()
		colour := vec.Colour{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8)}
		if name := nameFor(colour, nil); name == "" || !fitsName(colour, name) {
			t.Errorf("%s is called %q", colour, name)
		}
	}
}

func TestContrastIsWCAGs(t *testing.T) {
	// Every vision leaves greys alone, and #767676 is known as the palest grey with 4.5:1 on white.
	for _, v := range Visions() {
		if got := contrast(v.light(vec.Colour{R: 0x76, G: 0x76, B: 0x76}), v.light(vec.White)); math.Abs(got-4.54) > 0.01 {
			t.Errorf("%s: %.3f", v.Name, got)
		}
	}
}

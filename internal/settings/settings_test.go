package settings_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/settings"
	"github.com/baize-cards/baize/internal/text"
)

var recipe = settings.Format{Noun: "recipe", Spellings: map[string]string{"flavor": "flavour"}}

func told(v *settings.Value) string {
	if v.Kind == settings.Single {
		return fmt.Sprintf("%s@%d", v.Text, v.Line)
	}
	var parts []string
	for _, child := range v.Children {
		if v.Kind == settings.Table {
			parts = append(parts, child.Name()+"="+told(child))
		} else {
			parts = append(parts, told(child))
		}
	}
	return fmt.Sprint(parts)
}

func TestValuesKeepTheirLines(t *testing.T) {
	for source, want := range map[string]string{
		"a = 0xFF\nb = 0o17\nc = 0b11\nd = +1_000\ne = 1_0.5": "[a=255@1 b=15@2 c=3@3 d=1000@4 e=10.5@5]",
		"A_b\u00a0= true\nFlavor = ' x '":                     "[a-b=on@1 flavour=x@2]",
		"a = [\n1,\n{b = 2}]":                                 "[a=[1@2 [b=2@3]]]",
		"[[a]]\nb = 1\n[[A]]\nb = 2\n[a.c]\nd = 3":            "[a=[[b=1@2] [b=2@4 c=[d=3@6]]]]",
		"[a.b]\n[A.c]\n[a]\nd.e = 1\nD.f = 2":                 "[a=[b=[] c=[] d=[e=1@4 f=2@5]]]",
		`a = "up\u202edown"`:                                  "[a=updown@1]",
	} {
		root, err := recipe.Parse(source)
		if err != nil {
			t.Errorf("%q: %v", source, err)
		} else if got := told(root); got != want {
			t.Errorf("%q: got %s, want %s", source, got, want)
		}
	}
}

func TestASettingGivenTwiceNamesBothLines(t *testing.T) {
	for _, source := range []string{
		"a = 1\n\na = 2", "a-b = 1\n\nA_B = 2", "flavor = 1\n\nflavour = 2", "[a]\n\n[a]", "[a]\n\n[A]", "[a]\n\n[[a]]", "[[a]]\n\n[a]",
		"a.b = 1\n\n[a]", "a = 1\n\na.b = 1", "a = []\n\n[a.b]", "a = [{}]\n\n[[a]]", "a = {b = 1}\n\na.c = 2", "a.b = 1\n\nA.B = 1",
	} {
		_, err := recipe.Parse(source)
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "line 3: ") || !strings.Contains(got, "twice, here and already on line 1") {
			t.Errorf("%q: got %v", source, err)
		}
	}
}

func TestSlipsGetTheirLineAndRemedy(t *testing.T) {
	for line, want := range map[string]string{
		"```toml":                 "remove this line",
		`{"a": 1}`:                "not a TOML file",
		"// about":                "starts with #",
		`a = "b" // about`:        "starts with #",
		"a = “b”":                 "curly",
		`a = "b”`:                 "curly",
		"a\u200b = 1":             "special space",
		"\x1b[2J":                 "unseen character",
		"[a":                      "not closed",
		"[[a]":                    "not closed",
		"[a] b = 1":               "stands alone",
		"[a b]":                   "no spaces",
		"a: 1":                    "not a colon",
		"a b = 1":                 "no spaces",
		"a == 1":                  "one equals sign",
		"a =":                     "no value",
		"a = #fff":                `"#0f5a4a"`,
		"a = 10,000":              "no commas",
		"a = 10 000":              "thousands",
		"a = 1.000.000":           "thousands",
		"a = 007":                 "no 0 before",
		"a = .5":                  "both sides",
		"a = 5%":                  "no %",
		"a = 9223372036854775808": "too large",
		`a = "art\sea.png"`:       "backslash",
		`a = "art\back.png"`:      "backslash",
		`a = "\u001b[2J"`:         "U+001B",
		`a = "b`:                  "not closed",
		`a = "b",`:                "remove the comma",
		`a = "b", "c"`:            "square brackets",
		`a = 'Ann's'`:             "apostrophe",
		`a = "the "best" one"`:    "single ones",
		"a = b":                   "words go in quotation marks",
		"a = True":                "words go in quotation marks",
		"a = [1, 2":               "end it with ]",
		"a = [1 2]":               "commas between",
		"My first try":            "start a comment with #",
		"a = {b = 1, B = 2}":      "twice on this line",
		"a = @":                   "not how a recipe is written",
	} {
		for _, after := range []string{"", "\nz = 1\n"} {
			_, err := recipe.Parse("y = 1\n" + line + after)
			if got := fmt.Sprint(err); !strings.HasPrefix(got, "line 2: ") || !strings.Contains(got, want) || got != text.Plain(got) {
				t.Errorf("%q: got %q, want %q", line+after, got, want)
			}
		}
	}
}

func TestWholeNumbers(t *testing.T) {
	for typed, want := range map[string]string{
		"10": "10", "'10'": "10", "1e3": "1000", "10.0": "10", "0x10": "16",
		"10.000": "such as 10000", "'1.500'": "such as 1500", "1.5": "from 1 to 20000", "0": "from 1 to 20000", "[1]": "whole number",
	} {
		root, err := recipe.Parse("a = " + typed)
		if err != nil {
			t.Fatal(err)
		}
		n, err := root.Get("a").Int(1, 20_000)
		if err == nil && fmt.Sprint(n) != want || err != nil && !strings.Contains(err.Error(), " "+want) {
			t.Errorf("%s: got %d, %v, want %s", typed, n, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for want, source := range map[string]string{
		"100000 commas": "a = [" + strings.Repeat("1,", 1e6) + "]",
		"5000 settings": strings.Repeat("a.", 1e4) + "a = 1",
		"200000 lines":  strings.Repeat("\n", 1e6),
		"nested":        "a = " + strings.Repeat("[", 5e4),
	} {
		if _, err := recipe.Parse(source); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %.200v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("a.b = [1, {c = 'd'}]\n[[e]]\n[e.f]\ng = \"\\u202e\"")
	f.Fuzz(func(t *testing.T, source string) {
		root, err := recipe.Parse(source)
		said := fmt.Sprint(err)
		if err == nil {
			said = told(root)
		}
		if said != text.Plain(said) {
			t.Errorf("%q is not safe to print", said)
		}
	})
}

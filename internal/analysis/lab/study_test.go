package lab

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/library"
)

func parse(t testing.TB, source string) *Study {
	t.Helper()
	s, err := Parse(source, library.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestVariants(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		want   []string
	}{
		"the least study": {"game\u00a0= 'nockwood'", []string{"Standard rules"}},
		"a grid": {"game = 'nomino'\n[sweep]\nplayers = [2, 3]\ndecks = [1, '2']", []string{
			"2 players, decks=1", "2 players, decks=2 < 2 players, decks=1",
			"3 players, decks=1 < 2 players, decks=1", "3 players, decks=2 < 2 players, decks=1",
		}},
		"variants at each point": {"game = 'nockwood'\nsweep.players = [3, 4]\narm = [{name = 'A'}, {Shuffle_On_Out = true}]", []string{
			"A, 3 players", "shuffle-on-out=on, 3 players < A, 3 players",
			"A, 4 players", "shuffle-on-out=on, 4 players < A, 4 players",
		}},
		"several games": {"variant = [{game = 'nomino'}, {game = 'focus'}, {game = 'focus', rules = 'lockout=2'}]", []string{
			"Nomino", "Focus!", "Focus!, lockout=2 < Focus!",
		}},
		"named baselines": {"game = 'nomino'\n[[variant]]\nname = 'A'\nagainst = 'b'\n[variant.rules]\nobstacles = ['a1', 'b2']\n[[variant]]\nname = 'B'\nagainst = 'B'", []string{
			"A < B", "B",
		}},
		"bots": {"game = 'nockwood'\nplayers = 3\nsweep.bots = ['easy', ['Easy', 'random'], 'random, easy']", []string{
			"easy", "easy v random < easy", "random v easy < easy",
		}},
	} {
		var got []string
		for _, variant := range parse(t, c.source).Variants {
			if got = append(got, variant.Name); variant.Against != nil {
				got[variant.index] += " < " + variant.Against.Name
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAnVariantAddsToTheTopOfTheFile(t *testing.T) {
	variant := parse(t, "game = 'nockwood'\nbots = ['random', 'easy']\ndecks = 2\nhand = 5\n[[variant]]\nhand = 4\nplayers = 3").Variants[0]
	if got := fmt.Sprint(variant.Bots, variant.Setup.Options.Int("decks"), variant.Setup.Options.Int("hand")); got != "[random easy easy] 2 4" {
		t.Error(got)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	const head = "# A study.\ngame = \"nockwood\"\n"
	for source, want := range map[string][]string{
		"":                                     {"line 1", "the game is missing"},
		"\ngmae = 'nockwood'":                  {"line 2", `did you mean "game"`},
		"\ngame = 'nokwood'":                   {"line 2", `did you mean "nockwood"`},
		"\ngame = nockwood":                    {"line 2", "quotation marks"},
		"\ngame = “nockwood”":                  {"line 2", "curly"},
		head + "game = 'focus'":                {"line 3", "already"},
		head + "Game = 'focus'":                {"line 3", "twice"},
		head + "games = 10,000":                {"line 3", "no commas"},
		"```toml\n" + head:                     {"line 1", "remove this line"},
		"game: nockwood":                       {"line 1", "not a colon"},
		head + "precision = { turns = 0,5 }":   {"line 3", "0.5"},
		head + `note = "C:\Users"`:             {"line 3", "backslash"},
		head + "players = [2, 3]":              {"line 3", "[sweep]"},
		head + "variant = 3":                   {"line 3", "[[variant]]"},
		head + "skill = false":                 {"line 3", "skill.games = 0"},
		head + "games = 0":                     {"line 3", "from 2 to"},
		head + "games = nan":                   {"line 3", "whole number"},
		head + "seed = -1":                     {"line 3", "seed must be"},
		head + "qestion = 'Why?'":              {"line 3", `did you mean "question"`},
		head + "[[variant]]\n\nsigl = 'wild'":  {"line 5", `did you mean "sigil"`},
		head + "[[variant]]\nsigil = 'wlid'":   {"line 4", `did you mean "wild"`},
		head + "[[variant]]\nrules = 'deks=2'": {"line 4", `did you mean "decks"`},
		head + "[[variant]]\ngames = 5":        {"line 4", "top of the file"},
		head + "[[variants]]\nhand = 4":        {"line 3", `did you mean "variant"`},
		head + "[[variant]]\n[[variant]]":      {"line 4", "two variants are called"},
		head + "[[variant]]\nplayers = 8":      {"line 4", "8 players"},
		head + "[[variant]]\nagainst = 'x'":    {"line 4", "no variant is called"},
		head + "decks = [1, 2]":                {"line 3", "[sweep]"},
		head + "[sweep]\nhand = [\n4,\n9]":     {"line 6", "hand cannot be"},
		head + "[sweep]\nhand = 4":             {"line 4", "lists values"},
		head + "bots = ['eazy']":               {"line 3", `did you mean "easy"`},
		head + "bots = []":                     {"line 3", "from 1 to 8"},
		head + "measures = ['trns']":           {"line 3", `did you mean "turns"`},
		head + "precision = 0.1":               {"line 3", "turns = 0.2"},
		head + "precision.turns = 0":           {"line 3", "above 0"},
		head + "[skill]\nladdr = ['easy']":     {"line 4", `did you mean "ladder"`},
		head + "drama = 3":                     {"line 3", "[drama]"},
		head + strings.Repeat("#", 1<<16):      {"64 KiB"},
		head + "x = " + deep("[", "]", 2e4):    {"line 3", "nested"},

		head + "games = 10.000":                                      {"line 3", "such as 10000"},
		head + "note = \"\\u001b[2J\"":                               {"line 3", "control character"},
		head + `bots = "exec:bots\new.exe"`:                          {"line 3", "backslash"},
		head + "[[variant]]\n[[variant]]\nhand = 4\nagainst = ['x']": {"line 6", "one value"},
		head + "hand = 4\nrules = 'hand=5'":                          {"line 4", "twice", "line 3"},
		head + "[rules]\nhand = 4\nHand = 5":                         {"line 5", "twice", "line 4"},
		head + "[[variant]]\nhand = 4\n[sweep]\nhand = [5]":          {"line 6", "twice", "line 4"},
		head + "sweep.players = [3]\n[[variant]]\nplayers = 4":       {"line 5", "twice", "line 3"},
		head + "[sweep]\nhand = [4]\nrules = ['hand=5']":             {"line 5", "twice", "line 4"},

		head + "players = 2\nbots = 'easy, easy, easy'":                                  {"line 4", "too many"},
		head + "[sweep]\nplayers = [2,3,4,5,6,7,8]\nturn-limit = [1,2,3,4,5,6,7,8,9,10]": {"line 5", "70 variants"},
	} {
		_, err := Parse(source, library.Standard)
		for _, words := range want {
			if err == nil || !strings.Contains(err.Error(), words) {
				t.Errorf("%.80q: got %v, want %q", source, err, words)
			}
		}
	}
}

func TestWholeNumbersInAnyBase(t *testing.T) {
	if s := parse(t, "game = 'nomino'\nseed = 0xBEEF\ngames = 0b1100\nhand = +4"); s.Seed != 48879 || s.Games != 12 {
		t.Errorf("seed %d, %d games", s.Seed, s.Games)
	}
}

func TestTheStudyOfSavedResultsMeansWhatItMeant(t *testing.T) {
	s, err := parseKept("game = 'nockwood'\ngames = 10.000\nquestion = \"\\u001b[2J\"\n[[variant]]\nhand = 4\n[sweep]\nhand = [5]", library.Standard)
	if err != nil {
		t.Fatal(err)
	}
	if hand := s.Variants[0].Setup.Options.Int("hand"); s.Games != 10 || hand != 5 || s.Question != "�[2J" {
		t.Errorf("%d games, a hand of %d, and %q", s.Games, hand, s.Question)
	}
}

func deep(open, shut string, n int) string { return strings.Repeat(open, n) + strings.Repeat(shut, n) }

func TestEveryShippedStudyIsListedAndPlays(t *testing.T) {
	if files, _ := studies.ReadDir("studies"); len(files) != len(ShippedNames()) {
		t.Errorf("%d files, but %d names", len(files), len(ShippedNames()))
	}
	for _, name := range ShippedNames() {
		s, err := Shipped(name)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		s.Games, s.Skill.Games, s.Drama.Games = 4, 0, 0
		for _, variant := range play(t, NewRun(s, Whole), 1).Results().Variants {
			if variant.Games < 4 {
				t.Errorf("%s: %s played %d games", name, variant.Name, variant.Games)
			}
		}
	}
}

func TestSamplesAreSizedByTheirCost(t *testing.T) {
	sizes := func(more string) [parts]int { return parse(t, "game = 'nockwood'\n"+more).sizes() }
	few, many := sizes(""), sizes("sweep.players = [2, 3, 4, 5]")
	if many[searchPart] == 0 || many[searchPart] >= few[searchPart] || many[dramaPart] >= few[dramaPart] {
		t.Errorf("one variant has %v deals, and four have %v", few, many)
	}
	if got := sizes("bots = 'random'\ndrama.games = 7"); got != [parts]int{mainPart: 10_000, dramaPart: 7} {
		t.Errorf("random bots play only the samples that are asked for, not %v", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range ShippedNames() {
		s, _ := Shipped(name)
		f.Add(s.Source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if s, err := Parse(source, library.Standard); err == nil && len(NewRun(s, Whole).Results().Variants) == 0 {
			t.Error("a study has no variants")
		}
	})
}

func TestArmIsAnotherNameForVariant(t *testing.T) {
	const study = "game = 'nockwood'\n[[%s]]\n[[%s]]\nname = 'B'\n[%[2]s.rules]\nhand = 5"
	want := parse(t, fmt.Sprintf(study, "variant", "variant")).fingerprint()
	for _, first := range []string{"arm", "variant"} {
		if s := parse(t, fmt.Sprintf(study, first, "arm")); len(s.Variants) != 2 || s.fingerprint() != want {
			t.Errorf("[[%s]] and [[arm]] make another study", first)
		}
	}
}

package cli

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func refusalOf(t *testing.T, line string) string {
	t.Helper()
	_, err := kong.Must(&commands{}, kong.Name("baize")).Parse(strings.Fields(line))
	if err == nil {
		t.Fatalf("%q was parsed", line)
	}
	return plainUsage(err)
}

func TestTheParsersRefusalsAreInPlainWords(t *testing.T) {
	for line, want := range map[string]string{
		"simulat nomino":                    `there is no command "simulat"; did you mean "simulate"?`,
		"deck prnt":                         `there is no command "prnt"; did you mean "print"?`,
		"deck":                              `"baize deck" needs a command after it: themes, check, print or export`,
		"simulate":                          `"baize simulate" needs <game> after it. The game,`,
		"cards":                             `"baize cards" needs <cards> after it.`,
		"deck export nogame":                `--out is needed. The folder`,
		"simulate nomino --rules a=1 b=2":   `"b=2" is one word too many`,
		"simulate nomino --gams 3":          `"baize simulate" has no flag "--gams"; did you mean --games?`,
		"simulate nomino -games 3":          `write --games, with two dashes`,
		"simulate nomino -x":                `"baize simulate" has no flag "-x"`,
		"simulate nomino --games many":      `--games takes a whole number, not "many"`,
		"simulate nomino --games":           `--games needs a value. How many games`,
		"simulate nomino --rules":           `--rules needs a value.`,
		"simulate nomino --json=maybe":      `--json takes true or false, not "maybe"`,
		"play nomino --seed=-1":             `--seed takes a whole number from 0 up, of at most 19 digits, not "-1"`,
		"deck print nogame --offset-x -1.5": `--offset-x needs a value; if that is "-1.5", write --offset-x=-1.5`,
		"deck print nogame --offset-x 1,5":  `--offset-x takes a number, such as 1.5, not "1,5"`,
		"bench --time 5":                    `--time takes a time with its unit, such as 500ms, 10s or 2m, not "5"`,
		"serve --keep-finished 70000":       `--keep-finished takes a whole number from 0 to 65535, not "70000"`,
		"serve --log-level loud":            `--log-level takes debug, info, warn or error, not "loud"`,
		"serve --log-format xml":            `--log-format takes text or json, not "xml"`,
		"lab run rulings --games 1":         `--games must be from 2 to`,
		"lab run rulings --shard 3/2":       `--shard: `,
	} {
		if got := refusalOf(t, line); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s\nwant %s", line, got, want)
		}
	}
}

func TestABadVariableIsNamed(t *testing.T) {
	t.Setenv("BAIZE_LIMIT_SCALE", "lots")
	if got := refusalOf(t, "serve"); got != `BAIZE_LIMIT_SCALE takes a whole number, not "lots"` {
		t.Error(got)
	}
}

func TestEveryFlagThatCanBeMistypedSaysWhatItTakes(t *testing.T) {
	for _, command := range kong.Must(&commands{}).Model.Leaves(true) {
		for _, flag := range command.Flags {
			if kind := flag.Target.Type().String(); !strings.HasSuffix(kind, "string") && strings.HasPrefix(valuesOf(flag), "another") {
				t.Errorf("%s --%s is a %s, which has no words", command.Path(), flag.Name, kind)
			}
		}
	}
}

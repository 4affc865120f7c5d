package written_test

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game/written"
)

var programs = flag.Int("programs", 240, "how many generated programs to hold to Python")

// pythonRunner reads programs as JSON, and gives back what each showed. Python's lists
// are shared where a game's are copied, so the programs never change one that has two names.
const pythonRunner = `
import builtins, json, sys
class Overflow(Exception): pass
def write(v):
    if v is None: return "None"
    if isinstance(v, int):
        if abs(v) > 2**40: raise Overflow
        return str(int(v))
    if isinstance(v, str): return json.dumps(v)
    if isinstance(v, Card): return v.name
    if isinstance(v, dict): return "{" + ", ".join(write(k) + ": " + write(x) for k, x in v.items()) + "}"
    return "[" + ", ".join(map(write, v)) + "]"
class Card:
    def __init__(self, suit, rank):
        self.suit, self.rank, self.name = suit, rank, "23456789TJQKA"[rank-2] + suit[0].upper()
deck = [Card(s, r) for s in ["clubs", "diamonds", "hearts", "spades"] for r in range(2, 15)]
def listing(f): return lambda *a, **k: list(f(*a, **k))
answers = []
for program in json.load(sys.stdin):
    values = []
    names = {f: listing(getattr(builtins, f)) for f in ["range", "reversed", "enumerate", "zip"]}
    names.update(deck=deck, dealer=0, marker=lambda v: v, finish=lambda _: 0, tell=lambda v: values.append(write(v)), choose=lambda p, bid: min(bid))
    try:
        exec(program + "play()", names)
        answers.append({"values": values})
    except Overflow:
        answers.append({"values": values, "skip": True})
    except (ArithmeticError, LookupError, ValueError, UnboundLocalError) as e:
        answers.append({"values": values, "fault": repr(e)})
json.dump(answers, sys.stdout)
`

func TestGeneratedProgramsMeanWhatTheyMeanInPython(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is not installed")
	}
	var ours, theirs []string
	for seed := range uint64(*programs) {
		text := generate(seed)
		ours, theirs = append(ours, text.game), append(theirs, text.python)
	}
	var complaint strings.Builder
	python := exec.CommandContext(t.Context(), "python3", "-W", "ignore", "-c", pythonRunner)
	python.Stdin, python.Stderr = strings.NewReader(string(must(json.Marshal(theirs)))), &complaint
	out, err := python.Output()
	if err != nil {
		t.Fatal(err, complaint.String())
	}
	var answers []struct {
		Values []string
		Fault  string
		Skip   bool
	}
	if err := json.Unmarshal(out, &answers); err != nil {
		t.Fatal(err)
	}
	values, faults, failures := 0, 0, 0
	for seed, want := range answers {
		g, err := written.Compile("", []byte(ours[seed]))
		if err != nil {
			t.Errorf("seed %d: %s\n%s", seed, explained(err), ours[seed])
			failures++
		}
		for _, way := range bothWays {
			if err != nil || want.Skip {
				break
			}
			shown, fault := valuesOf(must(g.Setup(2, nil)), way, nil, true)
			if got := shown[""]; !slices.Equal(got, want.Values) || (fault == nil) != (want.Fault == "") || wentWrong(fault) {
				t.Errorf("seed %d, way %d:\n%s\n got %q, %s\nwant %q, %s", seed, way, ours[seed], got, explained(fault), want.Values, want.Fault)
				failures++
				break
			}
			values += len(want.Values)
		}
		if failures == 3 {
			t.FailNow()
		}
		if want.Fault != "" {
			faults++
		}
	}
	if t.Logf("%d values compared; %d programs end in a fault", values, faults); values < 10*len(answers) || faults == 0 {
		t.Error("the programs show too little")
	}
}

// wentWrong reports a slip of the machine's own.
func wentWrong(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "Baize went wrong") || strings.Contains(err.Error(), "Baize has no"))
}

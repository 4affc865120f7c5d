package env

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/observe"
)

func everyGame() (names []string) {
	for _, g := range slices.Concat(library.BuiltIn(), library.Shipped()) {
		if g.RealTime == nil {
			names = append(names, library.ShortName(g))
		}
	}
	return append(names, "medley.game")
}

var short = game.Options{"turn-limit": "60"}

func floatAt(array []byte, i int) float64 {
	return float64(math.Float32frombits(little.Uint32(array[4*i:])))
}

func TestAFinishedGameIsSavedAsItWasRewarded(t *testing.T) {
	for _, name := range everyGame() {
		for _, opponents := range [][]string{nil, {"random"}} {
			r, saved := newRig(t, Config{Game: name, Games: 1, Options: short, Opponents: opponents, SkipForced: opponents == nil}, 1, 1), 0
			for n := 0; saved < 2; n++ {
				actor := game.Seat(r.seat[0])
				if r.wander(n); r.end[0] == 0 {
					continue
				}
				record, err := r.slots[0].record(true)
				if saved++; err != nil {
					t.Fatal(name, err)
				}
				records, err := library.Standard.ParseRecords(record.String())
				if err != nil {
					t.Fatal(name, err)
				}
				s, err := records[0].Replay(nil)
				if err != nil || s.Result().End != r.ends[r.end[0]] || float32(r.Setup.Payoff(s.Result(), actor)) != float32(floatAt(r.reward, 0)) {
					t.Fatalf("%s ended by %q with %v for seat %d, and its record does not (%v):\n%s", name, r.ends[r.end[0]], floatAt(r.reward, 0), actor, err, record)
				}
				if cut := s.Result().End == game.OutOfTurns.Name; (r.truncated[0] == 1) != cut || (r.terminated[0] == 1) == cut {
					t.Errorf("%s ended by %q, and truncated is %d", name, s.Result().End, r.truncated[0])
				}
			}
		}
	}
}

func TestASeedRepeatsWhateverTheThreadsAndTheBatch(t *testing.T) {
	for _, c := range []Config{
		{Game: "hearts"}, {Game: "force-majeure", Opponents: []string{"easy"}}, {Game: "force-majeure", Opponents: []string{"hard:8"}},
	} {
		c.Games, c.SkipForced = 2*quickShare+1, true
		a := newRig(t, c, 3, 7)
		c.Games = 4
		b, other := newRig(t, c, 1, 8), newRig(t, c, 1, 8)
		b.wander(0)
		if err := b.reset(t.Context(), b.crew, new(uint64(7))); err != nil {
			t.Fatal(err)
		}
		if bytes.Equal(a.rows(3), other.rows(3)) || bytes.Equal(a.rows(3), a.rows(2)) {
			t.Errorf("%+v: two seeds, or two games of a batch, have one deal", c)
		}
		for n := range 70 {
			if !bytes.Equal(a.rows(3), b.rows(3)) {
				t.Fatalf("%+v: the games differ at step %d", c, n)
			}
			a.wander(n)
			b.wander(n)
		}
	}
}

func TestACloneGoesOnAsItsGameDoes(t *testing.T) {
	for _, name := range everyGame() {
		r := newRig(t, Config{Game: name, Games: 2, Options: short, Autoreset: never}, 1, 1)
		r.wander(0)
		before := slices.Clone(r.data)
		clones, err := r.clone([]int{1})
		if err != nil {
			t.Fatal(name, err)
		}
		clone := r.with(clones)
		var want [][]byte
		for n := 1; clone.end[0] == 0; n++ {
			clone.wander(n)
			want = append(want, clone.rows(0))
		}
		if r.show(1); r.end[1] == 0 && !bytes.Equal(r.data, before) {
			t.Fatalf("%s: the clone's moves changed the game", name)
		}
		for n, rows := range want {
			if r.wander(n + 1); !bytes.Equal(r.rows(1), rows) {
				t.Fatalf("%s: the clone differs at step %d", name, n)
			}
		}
	}
}

func TestAGuessLooksTheSameToItsSeat(t *testing.T) {
	for _, name := range everyGame() {
		r, differed := newRig(t, Config{Game: name, Games: 1, Options: short, SkipForced: true}, 1, 1), false
		for n := range 12 {
			if r.wander(n); n%4 != 0 {
				continue
			}
			guesses, exact, err := r.guess([]int{0, 0}, uint64(n))
			if err != nil {
				t.Fatal(name, err)
			}
			for i, s := range guesses.slots {
				differed = differed || !reflect.DeepEqual(s.table.Position().Zones(), r.slots[0].table.Position().Zones())
				if !bytes.Equal(row(guesses.mask, i, len(r.Actions)), r.mask) || exact[i] && !bytes.Equal(row(guesses.observation, i, r.Size), r.observation) {
					t.Fatalf("%s: at step %d, a guess does not look like the game", name, n)
				}
			}
			for played := r.with(guesses); slices.Contains(guesses.end, 0); n++ {
				played.wander(n)
			}
		}
		if !differed {
			t.Errorf("%s: every guess was the game itself", name)
		}
	}
}

// Any seat's observation of a guess is open to the agent, so none may hold a secret of the real game.
func TestAGuessForgetsWhatOthersPassed(t *testing.T) {
	r := newRig(t, Config{Game: "hearts", Games: 1}, 1, 1)
	for n := range 12 {
		r.wander(n)
	}
	guesses, _, err := r.guess([]int{0}, 1)
	if err != nil {
		t.Fatal(err)
	}
	hands := r.Parts[slices.IndexFunc(r.Parts, func(p observe.Part) bool { return p.Name == "hand.cards" })]
	remembered := func(s *slot) int {
		a := make([]byte, r.Size)
		s.table.Observe(s.seat%4+1, a)
		return bytes.Count(a[hands.Start+len(hands.Labels):][:3*len(hands.Labels)], []byte{1})
	}
	if inGame, inGuess := remembered(r.slots[0]), remembered(guesses.slots[0]); inGame != 3 || inGuess != 0 {
		t.Errorf("the next seat remembers passing %d cards, and %d in a guess", inGame, inGuess)
	}
}

func TestAnIllegalActionMovesNoGame(t *testing.T) {
	r := newRig(t, Config{Game: "force-majeure", Games: 3}, 1, 1)
	before := slices.Clone(r.data)
	for _, bad := range []int{bytes.IndexByte(row(r.mask, 2, len(r.Actions)), 0), len(r.Actions), -1} {
		for i := range 2 {
			little.PutUint32(r.actions[4*i:], uint32(bytes.IndexByte(row(r.mask, i, len(r.Actions)), 1)))
		}
		little.PutUint32(r.actions[8:], uint32(bad))
		err := r.step(t.Context(), r.crew, r.actions)
		if r.show(0); !errors.As(err, new(illegalError)) || !strings.HasPrefix(err.Error(), "game 2: ") || !bytes.Equal(r.data, before) {
			t.Errorf("action %d: %v", bad, err)
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	for _, c := range []Config{{Game: "force-majeure", Opponents: []string{"easy"}}, {Game: "hearts"}, {Game: "nomino"}, {Game: "nockwood"}} {
		c.Games, c.Options = 2, short
		r, n := newRig(t, c, 1, 1), 0
		if allocations := testing.AllocsPerRun(2000, func() { r.wander(n); n++ }); allocations > 0 {
			t.Errorf("%s: %v allocations in a step", c.Game, allocations)
		}
	}
}

func message(kind string, batch uint32, body string) string {
	return string(little.AppendUint32(little.AppendUint32([]byte(kind), batch), uint32(len(body)))) + body
}

// replies returns each of a server's messages as its kind and its body.
func replies(t *testing.T, output []byte) (all []string) {
	output, greeted := bytes.CutPrefix(output, []byte("baize env 1\n"))
	if !greeted {
		t.Fatalf("it began with %.20q", output)
	}
	for len(output) > 0 {
		end := headerSize + little.Uint32(output[8:])
		all, output = append(all, string(output[:4])+" "+string(output[headerSize:end])), output[end:]
	}
	return all
}

func TestABadRequestIsRefusedAndTheNextIsServed(t *testing.T) {
	requests := [][2]string{
		{message("make", 0, `{"game": "herts"}`), "hearts"},
		{message("make", 0, `{"game": "focus"}`), "no turns"},
		{message("make", 0, `{"game": "hearts", "colour": 1}`), "colour"},
		{message("make", 0, `{"game": "hearts", "players": 3}`), "4"},
		{message("make", 0, `{"game": "hearts", "num_envs": 1000000}`), "from 1 to 65536 games"},
		{message("make", 0, `{"game": "hearts", "opponents": ["easy", "easy"], "players": 4}`), "3 other seats"},
		{message("make", 0, `{"game": "hearts", "opponents": ["exec:true"]}`), "exec:true"},
		{message("make", 0, `{"game": "hearts", "seat": 1}`), "needs opponents"},
		{message("make", 0, `{"game": "hearts", "autoreset": "nevre"}`), "never"},
		{message("make", 0, `{`), "cannot be read"},
		{message("make", 0, `{"game": "hearts"}`), ""},
		{message("step", 1, "\x00\x00\x00\x00"), "reset them first"},
		{message("deal", 2, ""), "no batch 2"},
		{message("deal", 1, `{"seed": -1}`), "cannot be read"},
		{message("deal", 1, ""), ""},
		{message("step", 1, "\x00"), "4 bytes for each"},
		{message("save", 1, `{"finished": true}`), "no game has finished"},
		{message("show", 1, `{"index": 1}`), "no game 1"},
		{message("copy", 1, `{"indices": []}`), "from 1 to"},
		{message("fork", 1, `{"indices": [0]}`), ""},
		{message("save", 2, ""), "a guess has no record"},
		{message("fork", 2, `{"indices": [0]}`), "a guess already"},
		{message("jump", 1, ""), "no request"},
		{message("drop", 1, ""), ""},
		{message("look", 1, ""), "no batch 1"},
	}
	var in, out bytes.Buffer
	for _, r := range requests {
		in.WriteString(r[0])
	}
	if err := Serve(t.Context(), &in, &out, 2, find); err != nil {
		t.Fatal(err)
	}
	got := slices.DeleteFunc(replies(t, out.Bytes()), func(reply string) bool { return reply == "wait " })
	for i, r := range requests {
		var refusal failure
		if body, failed := strings.CutPrefix(got[i], "fail "); failed != (r[1] != "") ||
			failed && (json.Unmarshal([]byte(body), &refusal) != nil || !strings.Contains(refusal.Error, r[1])) {
			t.Errorf("%q got %.200q, want %q", r[0], got[i], r[1])
		}
	}
}

func TestInputThatIsNoRequestEndsIt(t *testing.T) {
	for input, want := range map[string]string{"hello, is anybody there?\n": "for programs", "make": "unexpected EOF", message("make", 0, "{}")[:13]: "unexpected EOF"} {
		if err := Serve(t.Context(), strings.NewReader(input), io.Discard, 1, find); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}

func TestASlowRequestHasAPulse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		err := Serve(t.Context(), strings.NewReader(message("make", 0, "")), &out, 1, func(string) (*game.Game, error) {
			time.Sleep(5 * pulse / 2)
			return nil, errors.New("no")
		})
		if got := replies(t, out.Bytes()); err != nil || !slices.Equal(got, []string{"wait ", "wait ", `fail {"error":"no"}`}) {
			t.Errorf("got %q, %v", got, err)
		}
	})
}

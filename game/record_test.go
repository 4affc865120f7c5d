package game_test

import (
	"errors"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
	"github.com/baize-cards/baize/game/gametest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func setupOf(name string, players int, rules string) game.Setup {
	return must(must(game.Find(catalog.Games(), name)).Setup(players, must(game.ParseOptions(rules))))
}

// randomRecord plays up to 150 moves at random, with random options.
func randomRecord(g *game.Game, seed uint64) game.Record {
	r := game.NewRand(seed)
	suite := gametest.Suite{Game: g, Samples: map[string][]string{"obstacles": {"b2,c3,d1"}}}
	s, _ := game.NewSession(suite.Setup(r), r)
	for n := 0; n < 150 && !s.Result().Over(); n++ {
		must(s.Play(s.Moves()[r.IntN(len(s.Moves()))]))
	}
	return s.Record()
}

// replay reads a file, plays its games, and writes them again.
func replay(file string) (string, error) {
	records, err := game.ReadRecords(strings.NewReader(file), catalog.Games())
	if err != nil {
		return "", err
	}
	for i, record := range records {
		s, err := record.Replay(nil)
		if err != nil {
			return "", err
		}
		records[i] = s.Record()
	}
	return game.FormatRecords(records), nil
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func rewriting(pattern, with string) func(string) string {
	return func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, with) }
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy) func(string) string {
	return func(s string) string { return must(unicode.UTF16(order, mark).NewEncoder().String(s)) }
}

var waysOfSaving = map[string]func(string) string{
	"upper case":         strings.ToUpper,
	"lower case":         strings.ToLower,
	"tabs":               replacing(" ", "\t"),
	"commas":             replacing(" ", ","),
	"commas and spaces":  replacing(" ", ", "),
	"semicolons":         replacing(" ", ";"),
	"no-break spaces":    replacing(" ", "\u00a0"),
	"thin spaces":        replacing(" ", "\u202f\u200b"),
	"loose spacing":      replacing(" ", "   ", "\n", " \n\t", "=", " = ", ":", " :"),
	"tight colons":       replacing(": ", ":"),
	"blank rows":         replacing("\n", "\n\n \n"),
	"padded rows":        replacing("\n", ",,,\n,,,\n"),
	"quoted rows":        rewriting(`(?m)^.+$`, `"$0",`),
	"comments":           replacing("\n", " # a note: 1 draw\n#\n"),
	"numbered with dots": rewriting(`(?m)^(\d) `, "$1. "),
	"seats with colons":  rewriting(`(?m)^(\d|shuffle) `, "$1: "),
	"headers reordered":  rewriting(`(version: 1\n)(game: .*\n)(players: .*\n)(dealer: .*\n)(rules: .*\n)`, "$5$4$3$2$1"),
	"no version":         replacing("version: 1\n", ""),
	"no last line end":   strings.TrimSpace,
	"a dash as divider":  replacing("---", "—"),
	"dividers all round": func(s string) string { return "---\n" + s + "-----\n" },
	"forward slashes":    replacing(`\`, "/"),
	"CRLF":               replacing("\n", "\r\n"),
	"CR":                 replacing("\n", "\r"),
	"a byte order mark":  func(s string) string { return "\ufeff" + s },
	"UTF-16LE":           utf16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE":           utf16(unicode.BigEndian, unicode.UseBOM),
}

func TestARecordIsTheSameGameHoweverItIsSaved(t *testing.T) {
	for _, g := range catalog.Games() {
		var match []game.Record
		for seed := range uint64(4) {
			match = append(match, randomRecord(g, seed))
		}
		clean := game.FormatRecords(match)
		for way, save := range waysOfSaving {
			if got, err := replay(save(clean)); got != clean {
				t.Errorf("%s with %s reads as another game: %v", g.Name, way, err)
			}
		}
	}
}

// typed is a game of Nockwood, with its shuffle on line 4 and its last move on line 6.
const typed = `game: nockwood
players: 2

shuffle He/Co Sp/Sp He/Di Sp/Fl He/Sh Fl/Sp Co/He Fl/Fl Di/He Sh/Sp Sh/He Sh/Fl He/He He/Sp He/Fl Co/Co Co/Di Co/Sh` +
	` Co/Sp Co/Fl Di/Co Di/Di Di/Sh Di/Sp Di/Fl Sh/Co Sh/Di Sh/Sh Sp/He Sp/Co Sp/Di Sp/Sh Fl/He Fl/Co Fl/Di Fl/Sh
1 play Sh/He
2 play Sh/Sp
`

func TestEachFaultIsReportedWithItsLineAndCause(t *testing.T) {
	shuffle := strings.Split(typed, "\n")[3]
	for _, c := range []struct {
		old, new string
		line     int
		cause    string
	}{
		{typed, "# nothing\n", 1, "there is no game here"},
		{"game: nockwood", "game: nokwood", 1, `did you mean "nockwood"?`},
		{"game: nockwood", "game nockwood", 1, `a line is "name: value"`},
		{"game: nockwood", "", 4, `no line such as "game: nockwood"`},
		{"players: 2", "", 4, `no line such as "players: 2"`},
		{"players: 2", "player: 2", 2, `unknown header "player": did you mean "players"?`},
		{"players: 2", "players: nine", 2, `from 2 to 8, not "nine"`},
		{"players: 2", "players: 6", 2, "use two decks"},
		{"\n\n", "\nPlayers: 3\n", 3, "already given on line 2"},
		{"\n\n", "\nversion: 3\nwind: north\n", 3, `version 1 or 2, not "3"`},
		{"\n\n", "\nnames: North, Jr, South\n", 3, "more names than the 2 players"},
		{" Fl/Sh", "\nshuffle Fl/Sh", 5, "all of a shuffle's cards on one line"},
		{"\n\n", "\ndealer: 3\n", 3, "from 1 to 2"},
		{"\n\n", "\ngoal: -1\n", 3, "goal must be a number"},
		{"\n\n", "\nrules: sigl=wild\n", 3, `did you mean "sigil"?`},
		{"\n\n", "\nrules: hand=7\n", 3, "it takes 4 to 6"},
		{"\n\n", "\nrules: wild\n", 3, "name=value"},
		{"\n\n", "\nrules: sigil=wild\n", 4, "exactly the 37 cards shuffled here; missing Sigil"},
		{shuffle, "", 5, "the opening shuffle is missing"},
		{shuffle, "shuffle", 4, "and 28 more"},
		{shuffle, shuffle + "\n" + shuffle, 5, "two shuffles in a row"},
		{" Fl/Sh", "\nFl/Sh", 5, "all of a shuffle's cards on one line"},
		{"Fl/Sh", "Fl/Di", 4, "missing Fl/Sh; too many of Fl/Di"},
		{"Fl/Sh", "Fl/Cl", 4, `"Fl/Cl" is not a Nockwood card`},
		{"2 play Sh/Sp", "3 play Sh/Sp", 6, "there is no seat 3"},
		{"2 play Sh/Sp", "play Sh/Sp", 6, "begin it with the seat"},
		{"2 play Sh/Sp", "2", 6, "the move is missing"},
		{"2 play Sh/Sp", "2 paly Sh/Sp", 6, `did you mean "play"?`},
		{"2 play Sh/Sp", "2 play", 6, `CARD is missing: write "play CARD"`},
		{"2 play Sh/Sp", "2 play Sh/Sp 1", 6, "one word too many"},
		{"2 play Sh/Sp", "2 play Fl/Fl", 6, `"2 play Fl/Fl" is not allowed: Fl/Fl does not connect`},
		{"2 play Sh/Sp", "1 play He/Co", 6, "not your turn"},
		{"2 play Sh/Sp", "shuffle He/He", 6, "shuffles nothing"},
		{"2 play Sh/Sp", "note: late", 6, `put "---" before`},
		{"2 play Sh/Sp", "---\ngame: focus\nplayers: 2", 8, "the opening shuffle is missing"},
		{"\n\n", "\nrules: turn-limit=1\n", 6, "The game is over"},
	} {
		// Line numbers are an editor's, whatever the line ends.
		_, err := replay(strings.ReplaceAll(strings.Replace(typed, c.old, c.new, 1), "\n", "\r\n"))
		if fault, ok := errors.AsType[*game.LineError](err); !ok || fault.Line != c.line || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("with %.30q: got %v, want line %d and %q", c.new, err, c.line, c.cause)
		}
	}
}

func TestAMoveThatShufflesNeedsItsShuffle(t *testing.T) {
	s, _ := game.NewSession(setupOf("focus", 2, ""), game.NewRand())
	for range 37 {
		must(s.Play(s.Moves()[0]))
	}
	file := s.Record().String()
	_, err := replay(file[:strings.LastIndex(file, "shuffle")])
	if err == nil || !strings.Contains(err.Error(), `line 44: this move shuffles 36 cards, so a "shuffle" line must follow`) {
		t.Errorf("got %v", err)
	}
}

func TestARecordPastTheLimitIsRefusedUnread(t *testing.T) {
	full := typed + strings.Repeat("#", game.MaxRecordSize-len(typed))
	if _, err := replay(full); err != nil {
		t.Errorf("a file of just the limit: %v", err)
	}
	longer := io.MultiReader(strings.NewReader(full+"#"), iotest.ErrReader(io.ErrNoProgress))
	if _, err := game.ReadRecords(longer, catalog.Games()); err == nil || !strings.Contains(err.Error(), "limit of 4 MiB") {
		t.Errorf("a longer file: %v", err)
	}
}

var oddTexts = []string{
	"Zoë", "李 🃏", "a, b", "a;b", "#1", `"quoted"`, `6" tall`, "`raw`", `back\slash`, " padded ", "no\u00a0break", ",", "x,",
	"two\nlines", "\n---\ngame: focus", "\r", "\x00\x1a\ufeff", "\xff", "{1} [LN1]", "<b>", "=1+1", "shuffle", "a: b", "“curly”",
}

func FuzzPeoplesTextStaysText(f *testing.F) {
	for _, text := range append(oddTexts, "") {
		f.Add(text)
	}
	record := must(game.ParseRecords(typed, catalog.Games()))[0]
	f.Fuzz(func(t *testing.T, text string) {
		record.About = game.About{Title: text, Date: text, Note: text, Names: []string{text, text}, Goal: 3}
		back, err := game.ReadRecords(strings.NewReader(record.String()), catalog.Games())
		if err != nil || len(back) != 1 || !reflect.DeepEqual(back[0].About, record.About) {
			t.Errorf("%q came back as %+v, %v", text, back, err)
		}
	})
}

func TestNamesAsTheyAreTyped(t *testing.T) {
	for line, want := range map[string][]string{
		"North, South":           {"North", "South"},
		"North;South;;;":         {"North", "South"},
		"North\tSouth":           {"North", "South"},
		",North,South":           {"North", "South"},
		`"", South # the host`:   {"Seat 1", "South"},
		`"North, Jr" , Far End`:  {"North, Jr", "Far End"},
		"“North, Jr”, „Far End“": {"North, Jr", "Far End"},
		"Bo “Ace” North, South":  {"Bo “Ace” North", "South"},
		"North":                  {"North", "Seat 2"},
	} {
		about := must(game.ParseRecords("names:"+line+"\n"+typed, catalog.Games()))[0].About
		if got := []string{about.Name(1), about.Name(2)}; !slices.Equal(got, want) {
			t.Errorf("%q names %q, want %q", line, got, want)
		}
	}
}

// Whatever a file holds, it is refused at a line, or replays and is written in a
// form that reads back the same.
func FuzzRecords(f *testing.F) {
	f.Add(typed)
	f.Add("names: \"a\\tb\", c\ntitle: #\ngoal: 2\n" + typed + "---\n" + typed)
	for _, g := range catalog.Games() {
		record := randomRecord(g, 1)
		record.Moves = record.Moves[:min(len(record.Moves), 12)]
		f.Add(record.String())
	}
	f.Fuzz(func(t *testing.T, file string) {
		written, err := replay(file)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") || len(err.Error()) > 1000 {
				t.Errorf("the error needs a line and few words: %v", err)
			}
			return
		}
		if again, err := replay(written); again != written {
			t.Errorf("%q came back as %q, %v", written, again, err)
		}
	})
}

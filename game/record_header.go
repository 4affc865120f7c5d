package game

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/internal/say"
)

var headerNames = []string{"version", "game", "players", "dealer", "rules", "goal", "names", "title", "date", "note"}

// header holds the "name: value" lines of one game, which may come in any order.
type header map[string]headerLine

type headerLine struct {
	// raw is all that follows the colon, with any comment.
	raw  string
	line int
}

func (h *header) read(line string, number int) error {
	name, raw, _ := strings.Cut(line, ":")
	name = strings.ToLower(trimCell(name))
	if !slices.Contains(headerNames, name) {
		return say.Error("record.header", "unknown header {word}: {advice}", say.Quoted(name, 30), say.Suggest(name, headerNames))
	}
	if earlier, twice := (*h)[name]; twice {
		return say.Error("record.header-twice", "{word} was already given on line {line}", say.Quoted(name, say.Whole), earlier.line)
	}
	if *h == nil {
		*h = header{}
	}
	(*h)[name] = headerLine{raw, number}
	// A later version may have headers that this one would misreport as slips.
	if version := h.value("version"); name == "version" && version != strconv.Itoa(plainVersion) && version != strconv.Itoa(writtenVersion) {
		return say.Error("record.version", "this Baize reads records of version {old} or {new}, not {word}", plainVersion, writtenVersion, say.Quoted(version, 20))
	}
	return nil
}

// trimCell also drops the separators that a spreadsheet pads its rows with.
func trimCell(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return r == ',' || r == ';' || isBlank(r) })
}

// cutText reads quoted text, or plain text up to any of the stops.
func cutText(s, stops string) (value, rest string) {
	s = strings.TrimLeftFunc(s, isBlank)
	if quoted, err := strconv.QuotedPrefix(s); err == nil && s[0] == '"' {
		rest = strings.TrimLeftFunc(s[len(quoted):], isBlank)
		if value, err = strconv.Unquote(quoted); err == nil && (rest == "" || strings.Contains(stops, rest[:1])) {
			return value, rest
		}
	}
	end := strings.IndexAny(s, stops)
	if end < 0 {
		end = len(s)
	}
	return trimCell(strings.ReplaceAll(s[:end], "\u00a0", " ")), s[end:]
}

func (h header) value(name string) string {
	value, _ := cutText(h[name].raw, "#")
	return value
}

func (h header) fault(name string, err error) error { return atLine(h[name].line, err) }

// number returns absent if the header was left out.
func (h header) number(name string, least, most, absent int) (int, error) {
	if _, given := h[name]; !given {
		return absent, nil
	}
	n, err := strconv.Atoi(h.value(name))
	if err != nil || n < least || n > most {
		return 0, h.fault(name, wording.OutOfRange(name, least, most, h.value(name)))
	}
	return n, nil
}

func (h header) record(g *Game) (Record, error) {
	setup, err := h.setup(g)
	if err != nil {
		return Record{}, err
	}
	about := About{Title: h.value("title"), Date: h.value("date"), Note: h.value("note"), Names: h.names()}
	if len(about.Names) > setup.Players {
		return Record{}, h.fault("names", say.Error("record.names", `there are more names than the {n, plural, one {# player} other {# players}}: put a name that has a comma in quotes, as in "North, Jr"`,
			setup.Players))
	}
	about.Goal, err = h.number("goal", 0, 1_000_000, 0)
	return Record{Setup: setup, About: about}, err
}

// curlyQuotes are what word processors make of straight ones.
const curlyQuotes = "“”„"

var (
	tabs      = regexp.MustCompile(`\t+`)
	curlyName = regexp.MustCompile(`^[\s\p{Zs}]*[` + curlyQuotes + `]([^"` + curlyQuotes + `]*)["` + curlyQuotes + `][\s\p{Zs}]*([,;#]|$)`)
)

func (h header) names() (names []string) {
	// In a spreadsheet, the label and each name may have a cell to themselves.
	rest := strings.TrimLeft(h["names"].raw, ",;")
	if !strings.ContainsAny(trimCell(rest), ",;") {
		rest = tabs.ReplaceAllString(trimCell(rest), ",")
	}
	for trimmed := trimCell(rest); trimmed != "" && trimmed[0] != '#' && len(names) <= MaxPlayers; trimmed = trimCell(rest) {
		if found := curlyName.FindStringSubmatch(rest); found != nil {
			rest = strconv.Quote(found[1]) + rest[len(found[0])-len(found[2]):]
		}
		var name string
		name, rest = cutText(rest, "#,;")
		names = append(names, name)
		if rest != "" && rest[0] != '#' {
			rest = rest[1:]
		}
	}
	return names
}

func (h header) setup(g *Game) (Setup, error) {
	counts := g.PlayerCounts()
	players, err := h.number("players", counts[0], MaxPlayers, 0)
	if err != nil {
		return Setup{}, err
	}
	if players == 0 {
		return Setup{}, say.Error("record.no-players", `the header has no line such as "players: {n}"`, counts[0])
	}
	dealer, err := h.number("dealer", 1, players, players)
	if err != nil {
		return Setup{}, err
	}
	options, err := ParseOptions(h.value("rules"))
	if err != nil {
		return Setup{}, h.fault("rules", err)
	}
	setup, err := g.Setup(players, options)
	if err != nil && len(options) > 0 && slices.Contains(counts, players) {
		return Setup{}, h.fault("rules", err)
	}
	if err != nil {
		return Setup{}, h.fault("players", err)
	}
	setup.Dealer = Seat(dealer)
	return setup, nil
}

// Find returns the game with that name or title, in any letter case, or suggests one.
func Find(games []*Game, name string) (*Game, error) {
	names := make([]string, len(games))
	for i, g := range games {
		if strings.EqualFold(name, g.Name) || strings.EqualFold(name, g.Title) {
			return g, nil
		}
		names[i] = g.Name
	}
	for _, g := range games {
		// A variant such as Musketeers has a name of its own, but is an option.
		if o, err := g.Option(name); err == nil && slices.Contains(o.words(), "on") {
			return nil, say.Error("record.variant", "{variant} is a variant: choose the game {game}, with the rules {option}=on", o.Label, g.Name, o.Name)
		}
	}
	return nil, say.Error("game.unknown", "there is no game {word}: {advice}", say.Quoted(name, 30), say.Suggest(name, names))
}

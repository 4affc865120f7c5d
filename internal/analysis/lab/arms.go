package lab

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/text"
)

var (
	tableKeys = []string{"game", "players", "bots", "rules"}
	armKeys   = []string{"name", "against"}
)

// readArms makes an arm of each [[arm]] at each point of the [sweep]. An arm's
// settings are those at the top of the file, then its own, then the point's.
func (s *Study) readArms(root *node, games *library.Library) error {
	listed := []*node{{shape: table, line: 1}}
	if arms := root.get("arm"); arms != nil {
		listed = arms.items()
		if len(listed) == 0 || slices.ContainsFunc(listed, func(n *node) bool { return n.shape != table }) {
			return arms.errorf("each arm is a section, headed [[arm]]")
		}
	}
	points, err := sweepPoints(root.get("sweep"), len(listed))
	if err != nil {
		return err
	}
	if len(listed) > MaxArms {
		return listed[MaxArms].errorf("a study has at most %d arms", MaxArms)
	}
	for _, point := range points {
		first := len(s.Arms)
		for _, own := range listed {
			if err := s.addArm(root, own, point, games); err != nil {
				return err
			}
		}
		if err := pairArms(s.Arms[first:], listed); err != nil {
			return err
		}
	}
	if len(listed) == 1 {
		for _, arm := range s.Arms[1:] {
			arm.Against = s.Arms[0]
		}
	}
	return nil
}

// sweepPoints returns a table of settings for each combination; the last key varies fastest.
func sweepPoints(sweep *node, arms int) ([]*node, error) {
	points := []*node{{shape: table}}
	if sweep == nil {
		return points, nil
	}
	if sweep.shape != table {
		return nil, sweep.errorf("sweep must be one section, headed [sweep]")
	}
	for _, axis := range sweep.children {
		if axis.shape != list || len(axis.children) == 0 || axis.name() == "game" {
			return nil, axis.errorf("a sweep lists values of players, bots or an option, such as decks = [1, 2]")
		}
		if size := len(points) * len(axis.children) * arms; size > MaxArms {
			return nil, axis.errorf("this makes %d arms, and a study has at most %d", size, MaxArms)
		}
		var wider []*node
		for _, point := range points {
			for _, value := range axis.children {
				wider = append(wider, &node{shape: table, line: sweep.line, children: append(slices.Clone(point.children), value)})
			}
		}
		points = wider
	}
	return points, nil
}

func (s *Study) addArm(root, own, point *node, games *library.Library) error {
	g, err := readGame(root, own, games)
	if err != nil {
		return err
	}
	d := draft{game: g, bots: []string{"easy"}, options: game.Options{}}
	if _, err := d.read(root, studyKeys); err != nil {
		return err
	}
	changes, err := d.read(own, armKeys)
	if err != nil {
		return err
	}
	swept, err := d.read(point, nil)
	if err != nil {
		return err
	}
	arm := &Arm{Name: strings.Join(changes, ", "), index: len(s.Arms)}
	if err := own.readText("name", 60, &arm.Name); err != nil {
		return err
	}
	if arm.Name == "" && (len(swept) == 0 || root.get("arm") != nil) {
		arm.Name = "Standard rules"
	}
	arm.Variant, arm.Point = arm.Name, strings.Join(swept, ", ")
	arm.Name = strings.Join(slices.DeleteFunc([]string{arm.Variant, arm.Point}, func(w string) bool { return w == "" }), ", ")
	blamed := &node{line: max(own.line, d.lastLine)}
	if arm.Setup, arm.Bots, err = d.seat(); err != nil {
		return blamed.errorf("%s: %w", arm.Name, err)
	}
	if slices.ContainsFunc(s.Arms, func(other *Arm) bool { return other.Name == arm.Name }) {
		return blamed.errorf("two arms are called %q: drop one, or give it another name", arm.Name)
	}
	s.Arms = append(s.Arms, arm)
	return nil
}

func readGame(root, own *node, games *library.Library) (*game.Game, error) {
	if name := cmp.Or(own.get("game"), root.get("game")); name != nil {
		g, err := games.Find(name.text)
		return g, name.blame(err)
	}
	for _, n := range slices.Concat(own.children, root.children) {
		if _, near := text.Nearest(n.name(), []string{"game"}); near && n.name() != "games" && n.name() != "name" {
			return nil, n.errorf("%.30q does not belong here: did you mean \"game\"?", n.key)
		}
	}
	return nil, own.errorf("the game is missing: add a line such as game = %q", library.BuiltIn()[0].Name)
}

// pairArms sets what each arm of one sweep point is compared with: the arm that
// it names, or else the first of its game.
func pairArms(arms []*Arm, listed []*node) error {
	names := make([]string, len(listed))
	for i, own := range listed {
		_ = own.readText("name", 60, &names[i]) // addArm has checked it.
	}
	for i, arm := range arms {
		j := slices.IndexFunc(arms, func(a *Arm) bool { return a.Setup.Game == arm.Setup.Game })
		if against := listed[i].get("against"); against != nil {
			j = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, against.text) })
			if j < 0 {
				return against.errorf("no arm is called %.60q: %s", against.text, text.Suggest(against.text, names))
			}
		}
		if j != i {
			arm.Against = arms[j]
		}
	}
	return nil
}

// A draft is an arm's settings as they are read.
type draft struct {
	game     *game.Game
	players  int
	bots     []string
	options  game.Options
	lastLine int
}

// read takes the settings of one table, which may also have the other keys, and
// returns words for each.
func (d *draft) read(settings *node, others []string) (changes []string, err error) {
	known := slices.Concat(others, tableKeys, optionNames(d.game))
	for _, n := range settings.children {
		if slices.Contains(studyKeys, n.name()) && !slices.Contains(known, n.name()) {
			return nil, n.errorf("%s is for the whole study: move it to the top of the file, above every section", n.name())
		}
		if n.name() == "variant" || n.name() == "variants" {
			return nil, n.errorf("each variant is a section, headed [[arm]]")
		}
	}
	if err := settings.only(known...); err != nil {
		return nil, err
	}
	for _, n := range settings.children {
		var change string
		switch name := n.name(); {
		case slices.Contains(others, name):
			continue
		case name == "game":
			change = d.game.Title
		case name == "players" && n.shape == list:
			err = n.oneValue()
		case name == "players":
			d.players, err = n.integer(game.MinPlayers, game.MaxPlayers)
			change = fmt.Sprintf("%d players", d.players)
		case name == "bots":
			d.bots, err = readBots(n, d.game)
			change = strings.Join(d.bots, " v ")
		case name == "rules":
			change, err = d.readRules(n)
		default:
			change, err = d.readOption(n)
		}
		if err != nil {
			return nil, err
		}
		changes, d.lastLine = append(changes, change), n.line
	}
	return changes, nil
}

func optionNames(g *game.Game) []string {
	names := make([]string, len(g.Options))
	for i, o := range g.Options {
		names[i] = o.Name
	}
	return names
}

// readRules takes options as a table, or as the text that --rules takes.
func (d *draft) readRules(rules *node) (string, error) {
	if rules.shape == list {
		return "", rules.errorf(`rules must be text, such as "decks=2 hand=5", or a section`)
	}
	options := rules.children
	typed, err := game.ParseOptions(rules.text)
	if err != nil {
		return "", rules.blame(err)
	}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		options = append(options, &node{key: name, text: typed[name], line: rules.line})
	}
	changes := make([]string, len(options))
	for i, option := range options {
		if changes[i], err = d.readOption(option); err != nil {
			return "", err
		}
	}
	return strings.Join(changes, ", "), nil
}

func (d *draft) readOption(n *node) (string, error) {
	option, err := d.game.Option(n.name())
	if err != nil {
		return "", n.blame(err)
	}
	if n.shape == table || n.shape == list && option.Parse == nil {
		return "", n.oneValue()
	}
	words, err := n.words()
	if err != nil {
		return "", err
	}
	value, err := option.Check(strings.Join(words, ","))
	d.options[option.Name] = value
	return option.Name + "=" + value, n.blame(err)
}

func (n *node) oneValue() error {
	return n.errorf("%s takes one value here: to try several, list them under [sweep]", n.name())
}

// seat returns the setup and a bot for each player; the last bot named fills the table.
func (d *draft) seat() (game.Setup, []string, error) {
	players := cmp.Or(d.players, max(len(d.bots), game.MinPlayers))
	if len(d.bots) > players {
		return game.Setup{}, nil, fmt.Errorf("%d bots are too many for %d players", len(d.bots), players)
	}
	bots := slices.Concat(d.bots, slices.Repeat(d.bots[len(d.bots)-1:], players-len(d.bots)))
	setup, err := d.game.Setup(players, d.options)
	return setup, bots, err
}

func readBots(n *node, g *game.Game) ([]string, error) {
	names, err := n.words()
	if err != nil {
		return nil, err
	}
	if len(names) == 0 || len(names) > game.MaxPlayers {
		return nil, n.errorf("%s must name from 1 to %d bots", n.name(), game.MaxPlayers)
	}
	for i := range names {
		if names[i], err = checkBot(names[i], g); err != nil {
			return nil, n.blame(err)
		}
	}
	return names, nil
}

// mixed reports whether the bots differ, so that they take turns in the seats.
func (a *Arm) mixed() bool {
	return slices.ContainsFunc(a.Bots, func(name string) bool { return name != a.Bots[0] })
}

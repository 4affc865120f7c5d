package lab

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/settings"
	"github.com/baize-cards/baize/internal/text"
)

var (
	tableKeys   = []string{"game", "players", "bots", "rules"}
	variantKeys = []string{"name", "against"}
)

// readVariants makes a variant of each [[variant]] at each point of the [sweep]. A variant's
// settings are those at the top of the file, then its own, then the point's.
func (s *Study) readVariants(root *settings.Value, games *library.Library) error {
	listed := []*settings.Value{{Kind: settings.Table, Line: 1}}
	if variants := root.Get("variant"); variants != nil {
		listed = variants.Items()
		if len(listed) == 0 || slices.ContainsFunc(listed, func(n *settings.Value) bool { return n.Kind != settings.Table }) {
			return variants.Errorf("each variant is a section, headed [[variant]]")
		}
	}
	points, err := sweepPoints(root.Get("sweep"), len(listed))
	if err != nil {
		return err
	}
	if len(listed) > MaxVariants {
		return listed[MaxVariants].Errorf("a study has at most %d variants", MaxVariants)
	}
	for _, point := range points {
		first := len(s.Variants)
		for _, own := range listed {
			if err := s.addVariant(root, own, point, games); err != nil {
				return err
			}
		}
		if err := pairVariants(s.Variants[first:], listed); err != nil {
			return err
		}
	}
	if len(listed) == 1 {
		for _, variant := range s.Variants[1:] {
			variant.Against = s.Variants[0]
		}
	}
	return nil
}

// sweepPoints returns a table of settings for each combination; the last key varies fastest.
func sweepPoints(sweep *settings.Value, variants int) ([]*settings.Value, error) {
	points := []*settings.Value{{Kind: settings.Table}}
	if sweep == nil {
		return points, nil
	}
	if sweep.Kind != settings.Table {
		return nil, sweep.Errorf("sweep must be one section, headed [sweep]")
	}
	for _, axis := range sweep.Children {
		if axis.Kind != settings.List || len(axis.Children) == 0 || axis.Name() == "game" {
			return nil, axis.Errorf("a sweep lists values of players, bots or an option, such as decks = [1, 2]")
		}
		if size := len(points) * len(axis.Children) * variants; size > MaxVariants {
			return nil, axis.Errorf("this makes %d variants, and a study has at most %d", size, MaxVariants)
		}
		var wider []*settings.Value
		for _, point := range points {
			for _, value := range axis.Children {
				wider = append(wider, &settings.Value{Kind: settings.Table, Line: sweep.Line, Children: append(slices.Clone(point.Children), value)})
			}
		}
		points = wider
	}
	return points, nil
}

func (s *Study) addVariant(root, own, point *settings.Value, games *library.Library) error {
	g, err := readGame(root, own, games)
	if err != nil {
		return err
	}
	d := draft{game: g, bots: []string{"easy"}, options: game.Options{}}
	if !s.lenient {
		d.given = map[string]*settings.Value{}
	}
	if _, err := d.read(root, studyKeys); err != nil {
		return err
	}
	clear(d.given) // The top of the file is what a variant or a sweep departs from.
	changes, err := d.read(own, variantKeys)
	if err != nil {
		return err
	}
	swept, err := d.read(point, nil)
	if err != nil {
		return err
	}
	variant := &Variant{Name: strings.Join(changes, ", "), index: len(s.Variants)}
	if err := own.ReadText("name", 60, &variant.Name); err != nil {
		return err
	}
	if variant.Name == "" && (len(swept) == 0 || root.Get("variant") != nil) {
		variant.Name = "Standard rules"
	}
	variant.Section, variant.Point = variant.Name, strings.Join(swept, ", ")
	variant.Name = strings.Join(slices.DeleteFunc([]string{variant.Section, variant.Point}, func(w string) bool { return w == "" }), ", ")
	blamed := &settings.Value{Line: max(own.Line, d.lastLine)}
	if variant.Setup, variant.Bots, err = d.seat(); err != nil {
		return blamed.Errorf("%s: %w", variant.Name, err)
	}
	if slices.ContainsFunc(s.Variants, func(other *Variant) bool { return other.Name == variant.Name }) {
		return blamed.Errorf("two variants are called %q: drop one, or give it another name", variant.Name)
	}
	s.Variants = append(s.Variants, variant)
	return nil
}

func readGame(root, own *settings.Value, games *library.Library) (*game.Game, error) {
	if name := cmp.Or(own.Get("game"), root.Get("game")); name != nil {
		if _, err := name.Word(); err != nil {
			return nil, err
		}
		g, err := games.Find(name.Text)
		return g, name.Blame(err)
	}
	for _, n := range slices.Concat(own.Children, root.Children) {
		if _, near := text.Nearest(n.Name(), []string{"game"}); near && n.Name() != "games" && n.Name() != "name" {
			return nil, n.Errorf("%.30q does not belong here: did you mean \"game\"?", n.Key)
		}
	}
	return nil, own.Errorf("the game is missing: add a line such as game = %q", library.BuiltIn()[0].Name)
}

// pairVariants sets what each variant of one sweep point is compared with: the variant that
// it names, or else the first of its game.
func pairVariants(variants []*Variant, listed []*settings.Value) error {
	names := make([]string, len(listed))
	for i, own := range listed {
		_ = own.ReadText("name", 60, &names[i]) // addVariant has checked it.
	}
	for i, variant := range variants {
		j := slices.IndexFunc(variants, func(a *Variant) bool { return a.Setup.Game == variant.Setup.Game })
		if against := listed[i].Get("against"); against != nil {
			if _, err := against.Word(); err != nil {
				return err
			}
			j = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, against.Text) })
			if j < 0 {
				return against.Errorf("no variant is called %.60q: %s", against.Text, text.Suggest(against.Text, names))
			}
		}
		if j != i {
			variant.Against = variants[j]
		}
	}
	return nil
}

// A draft is a variant's settings as they are read.
type draft struct {
	game     *game.Game
	players  int
	bots     []string
	options  game.Options
	lastLine int
	// given holds the settings that may not be given again. If it is nil, any may.
	given map[string]*settings.Value
}

// once refuses a setting that would override another unseen.
func (d *draft) once(n *settings.Value) error {
	if before := d.given[n.Name()]; before != nil {
		return n.Twice(before)
	}
	if d.given != nil {
		d.given[n.Name()] = n
	}
	return nil
}

// read takes the settings of one table, which may also have the other keys, and
// returns words for each.
func (d *draft) read(table *settings.Value, others []string) (changes []string, err error) {
	known := slices.Concat(others, tableKeys, optionNames(d.game))
	for _, n := range table.Children {
		if slices.Contains(studyKeys, n.Name()) && !slices.Contains(known, n.Name()) {
			return nil, n.Errorf("%s is for the whole study: move it to the top of the file, above every section", n.Name())
		}
	}
	if err := table.Only(known...); err != nil {
		return nil, err
	}
	for _, n := range table.Children {
		var change string
		switch name := n.Name(); {
		case slices.Contains(others, name):
			continue
		case name == "game":
			change = d.game.Title
		case name == "players" && n.Kind == settings.List:
			err = oneValue(n)
		case name == "players":
			d.players, err = n.Int(1, game.MaxPlayers)
			err = cmp.Or(err, d.once(n))
			change = text.Count(d.players, "player")
		case name == "bots":
			d.bots, err = readBots(n, d.game)
			err = cmp.Or(err, d.once(n))
			change = strings.Join(d.bots, " v ")
		case name == "rules":
			change, err = d.readRules(n)
		default:
			change, err = d.readOption(n)
		}
		if err != nil {
			return nil, err
		}
		changes, d.lastLine = append(changes, change), n.Line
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
func (d *draft) readRules(rules *settings.Value) (string, error) {
	if rules.Kind == settings.List {
		return "", rules.Errorf(`rules must be text, such as "decks=2 hand=5", or a section`)
	}
	options := rules.Children
	typed, err := game.ParseOptions(rules.Text)
	if err != nil {
		return "", rules.Blame(err)
	}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		options = append(options, &settings.Value{Key: name, Text: typed[name], Line: rules.Line})
	}
	changes := make([]string, len(options))
	for i, option := range options {
		if changes[i], err = d.readOption(option); err != nil {
			return "", err
		}
	}
	return strings.Join(changes, ", "), nil
}

func (d *draft) readOption(n *settings.Value) (string, error) {
	option, err := d.game.Option(n.Name())
	if err != nil {
		return "", n.Blame(err)
	}
	if n.Kind == settings.Table || n.Kind == settings.List && option.Parse == nil {
		return "", oneValue(n)
	}
	words, err := wordsOf(n)
	if err != nil {
		return "", err
	}
	value, err := option.Check(strings.Join(words, ","))
	d.options[option.Name] = value
	return option.Name + "=" + value, cmp.Or(n.Blame(err), d.once(n))
}

// wordsOf returns the values of a list, or of one text with commas.
func wordsOf(n *settings.Value) ([]string, error) {
	var words []string
	for _, item := range n.Items() {
		if item.Kind != settings.Single {
			return nil, item.Errorf(`%s must be a word or a list of words, such as ["a", "b"]`, n.Key)
		}
		if arena.IsCommand(item.Text) {
			if err := item.CheckFileName(); err != nil {
				return nil, err
			}
		} else if n.Kind != settings.List {
			for word := range strings.SplitSeq(item.Text, ",") {
				words = append(words, strings.TrimSpace(word))
			}
			continue
		}
		words = append(words, item.Text)
	}
	return words, nil
}

func oneValue(n *settings.Value) error {
	return n.Errorf("%s takes one value here: to try several, list them under [sweep]", n.Name())
}

// seat returns the setup and a bot for each player.
func (d *draft) seat() (game.Setup, []string, error) {
	players := cmp.Or(d.players, arena.PlayersFor(d.game, len(d.bots)))
	if len(d.bots) > players {
		return game.Setup{}, nil, fmt.Errorf("%d bots are too many for %s", len(d.bots), text.Count(players, "player"))
	}
	setup, err := d.game.Setup(players, d.options)
	if err != nil {
		return setup, nil, err
	}
	return setup, arena.Seating(setup, d.bots), nil
}

func readBots(n *settings.Value, g *game.Game) ([]string, error) {
	names, err := wordsOf(n)
	if err != nil {
		return nil, err
	}
	if len(names) == 0 || len(names) > game.MaxPlayers {
		return nil, n.Errorf("%s must name from 1 to %d bots", n.Name(), game.MaxPlayers)
	}
	for i := range names {
		if names[i], err = checkBot(names[i], g); err != nil {
			return nil, n.Blame(err)
		}
	}
	return names, nil
}

// mixed reports whether the bots differ, so that they take turns in the seats.
func (a *Variant) mixed() bool {
	return slices.ContainsFunc(a.Bots, func(name string) bool { return name != a.Bots[0] })
}

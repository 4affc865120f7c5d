package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
)

type gamesCmd struct {
	Game string `arg:"" optional:"" help:"One game, or a .game file, with its rules in brief and its moves."`
	JSON bool   `help:"Print the list as JSON."`
}

func (gamesCmd) Help() string { return "Example:\n\n    baize games nockwood" }

type listedGame struct {
	Name     string        `json:"name"`
	Title    string        `json:"title"`
	Summary  string        `json:"summary"`
	Credit   string        `json:"credit"`
	Deck     string        `json:"deck"`
	RealTime bool          `json:"real_time"`
	Moves    []string      `json:"moves"`
	Options  []game.Option `json:"options"`
	Players  []int         `json:"players"`
	// Ref names this very version of a written game.
	Ref string `json:"ref,omitempty"`
}

func (c gamesCmd) Run(streams Streams) error {
	games, err := oneOrAll(c.Game, true)
	if err != nil {
		return err
	}
	list := make([]listedGame, len(games))
	for i, g := range games {
		list[i] = listedGame{g.Name, g.Title, g.Summary, g.Credit, g.Deck.Name, g.RealTime != nil, nil, g.Options, g.PlayerCounts(), ""}
		if g.Text != "" {
			list[i].Name, list[i].Ref = library.ShortName(g), library.Ref(g)
		}
		for _, verb := range g.Verbs {
			list[i].Moves = append(list[i].Moves, verb.Usage())
		}
	}
	if c.JSON {
		return printJSON(streams.Out, list)
	}
	w := tabwriter.NewWriter(streams.Out, 0, 0, 2, ' ', 0)
	for i, g := range list {
		if c.Game != "" || g.Ref == "" {
			describeGame(w, games[i], g, c.Game != "")
			continue
		}
		if list[i-1].Ref == "" {
			fmt.Fprintln(w, `Written games, of which "baize games GAME" tells more`)
		}
		fmt.Fprintf(w, "  %s\t%s\t%s\n", g.Name, g.Title, games[i].DescribePlayers())
	}
	if c.Game == "" {
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w, "Options show their defaults; * marks a ruling of ours.")
	return w.Flush()
}

func describeGame(w io.Writer, g *game.Game, listed listedGame, fully bool) {
	for _, line := range []string{fmt.Sprintf("%s (%s), for %s", g.Title, listed.Name, g.DescribePlayers()), g.Summary, g.Credit} {
		if line != "" {
			fmt.Fprintln(w, printable(line))
		}
	}
	if fmt.Fprintln(w); fully {
		var brief []string
		for _, line := range g.Brief {
			brief = append(brief, printable(game.Phrase(line).Error()))
		}
		printList(w, "Rules, with the default options", brief)
		printList(w, "Moves", listed.Moves)
	}
	for _, o := range g.Options {
		fmt.Fprintf(w, "  %s=%s\t%s%s\n", o.Name, o.Default, o.Values(), map[bool]string{true: " *"}[o.Ruling])
		if fully && o.Help != "" {
			fmt.Fprintf(w, "  \t%s\n", printable(o.Help))
		}
	}
	fmt.Fprintln(w)
}

func printList(w io.Writer, heading string, lines []string) {
	fmt.Fprintln(w, heading)
	for _, line := range lines {
		fmt.Fprintln(w, " ", line)
	}
	fmt.Fprintln(w)
}

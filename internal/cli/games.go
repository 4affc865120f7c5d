package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/baize-cards/baize/game"
)

type gamesCmd struct {
	Game string `arg:"" optional:"" help:"One game, with its rules in brief and its moves."`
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
}

func (c gamesCmd) Run(streams Streams) error {
	games, err := oneOrAll(c.Game)
	if err != nil {
		return err
	}
	list := make([]listedGame, len(games))
	for i, g := range games {
		list[i] = listedGame{g.Name, g.Title, g.Summary, g.Credit, g.Deck.Name, g.RealTime != nil, nil, g.Options}
		for _, verb := range g.Verbs {
			list[i].Moves = append(list[i].Moves, verb.Usage())
		}
	}
	if c.JSON {
		return printJSON(streams.Out, list)
	}
	w := tabwriter.NewWriter(streams.Out, 0, 0, 2, ' ', 0)
	for _, g := range list {
		fmt.Fprintf(w, "%s (%s)\n%s\n%s\n\n", g.Title, g.Name, g.Summary, g.Credit)
		if c.Game != "" {
			var brief []string
			for _, line := range games[0].Brief {
				brief = append(brief, game.Phrase(line).Error())
			}
			printList(w, "Rules, with the default options", brief)
			printList(w, "Moves", g.Moves)
		}
		for _, o := range g.Options {
			fmt.Fprintf(w, "  %s=%s\t%s%s\n", o.Name, o.Default, o.Values(), map[bool]string{true: " *"}[o.Ruling])
			if c.Game != "" {
				fmt.Fprintf(w, "  \t%s\n", o.Help)
			}
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "Each game is for %d to %d players. Options show their defaults; * marks a ruling of ours.\n",
		game.MinPlayers, game.MaxPlayers)
	return w.Flush()
}

func printList(w *tabwriter.Writer, heading string, lines []string) {
	fmt.Fprintln(w, heading)
	for _, line := range lines {
		fmt.Fprintln(w, " ", line)
	}
	fmt.Fprintln(w)
}

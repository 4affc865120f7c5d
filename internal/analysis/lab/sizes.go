package lab

import (
	"context"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/settings"
)

// auto stands for a number of games that the study leaves to the lab.
const auto = -1

// A search's work grows with the square of a game's length, so no one number of
// games suits every study. Each part has a budget of simulated moves instead:
// unlike a time limit, that gives the same games on every machine.
var allowances = [parts]struct {
	moves        float64
	fewest, most int
}{
	mainPart:   {200e6, 100, 10_000},
	ladderPart: {20e6, 100, 4000},
	searchPart: {200e6, 40, 1000},
	dramaPart:  {80e6, 20, 400},
}

// size works out how many games each part has if the study does not say. Unless
// the study mentions it, a sample is left out if it would be too small to tell
// anything, or if the bots are all random, which are chosen for their speed.
func (s *Study) size(root *settings.Value) error {
	var moves [parts]float64
	for _, variant := range s.Variants {
		pilot, err := pilotOf(variant.Setup)
		if err != nil {
			return err
		}
		moves[mainPart] += pilot.playing(variant.Bots)
		for p, rungs := range variant.rungs {
			for _, r := range rungs {
				moves[p] += pilot.playing(r.bots(variant.Setup))
			}
		}
		if len(variant.measures[dramaPart]) > 0 {
			moves[dramaPart] += pilot.playing(variant.Bots) + min(pilot.turns, mostLooks)*float64(s.Drama.Search)*pilot.playout
		}
	}
	random := !slices.ContainsFunc(s.Variants, func(a *Variant) bool { return a.mixed() || a.Bots[0] != "random" })
	for p := range parts {
		allowed := allowances[p]
		games := int(min(allowed.moves/max(moves[p], 1), float64(allowed.most)))
		if p == mainPart || root.Get(p.String()) != nil || s.answersFrom(p) || games >= allowed.fewest && !random {
			s.affordable[p] = max(games, allowed.fewest) / 10 * 10
		}
	}
	if s.Games == auto {
		s.Games = s.affordable[mainPart]
	}
	return nil
}

func (s *Study) answersFrom(p part) bool {
	return s.hasMeasure(p, func(f Measure) bool { return slices.Contains(s.Measures, f.Name) })
}

func (s *Study) hasMeasure(p part, like func(Measure) bool) bool {
	return slices.ContainsFunc(s.Variants, func(a *Variant) bool { return slices.ContainsFunc(a.measures[p], like) })
}

// leftOut reports whether a part has measures, and no games for them.
func (s *Study) leftOut(p part) bool {
	return s.deals(p) == 0 && s.hasMeasure(p, func(Measure) bool { return true })
}

// A pilot is the shape of an average game between easy bots.
type pilot struct {
	game *game.Game
	// choices counts the moves that were not forced, and playout those of one simulation.
	turns, moves, choices, playout float64
}

func pilotOf(setup game.Setup) (pilot, error) {
	const enoughMoves, mostGames = 3000, 200
	p, games := pilot{game: setup.Game}, 0
	table, err := arena.New(arena.Config{
		Setup: setup, Bots: slices.Repeat([]string{"easy"}, setup.Players),
		Watch: func(_ game.Position, _ game.Move, offered int) {
			p.moves++
			p.choices += float64(oneIf(offered > 1))
		},
	})
	if err != nil {
		return p, err
	}
	defer table.Close()
	for ; p.moves < enoughMoves && games < mostGames; games++ {
		final, err := table.Play(context.Background(), games*setup.Players)
		if err != nil {
			return p, err
		}
		p.turns += float64(final.Turns())
	}
	n := float64(games)
	p.turns, p.moves, p.choices = p.turns/n, p.moves/n, p.choices/n
	// A simulation plays the rest of the game, after dealing a guess.
	const guess = 10
	rest := 0.7
	if evaluator, ok := setup.Position().(game.Evaluator); ok {
		rest = min(rest, float64(evaluator.Horizon())/max(p.turns, 1))
	}
	p.playout = guess + rest*p.moves
	return p, nil
}

// playing returns the moves that these bots make and simulate in one game.
func (p pilot) playing(bots []string) float64 {
	moves := p.moves
	for _, name := range bots {
		moves += p.choices / float64(len(bots)) * float64(levelOf(name, p.game).Simulations) * p.playout
	}
	return moves
}

// gamesPerDeal is how many games a variant plays on each deal of a part. In the main
// games, bots that differ take every seat; bots that are alike would only repeat it.
func (a *Variant) gamesPerDeal(p part) int {
	if p == mainPart && a.mixed() {
		return a.Setup.Players
	}
	return 1
}

// deals is how many deals give every variant at least the games asked for.
func (s *Study) deals(p part) (deals int) {
	games := [parts]int{s.Games, s.Skill.Games, s.Skill.Games, s.Drama.Games}[p]
	if games == auto {
		games = min(s.affordable[p], s.Games)
	}
	for _, variant := range s.Variants {
		if each := variant.gamesPerDeal(p); games > 0 && len(variant.measures[p]) > 0 {
			deals = max(deals, (games+each-1)/each, 2)
		}
	}
	return deals
}

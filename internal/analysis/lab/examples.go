package lab

import (
	"context"
	"fmt"

	"github.com/baize-cards/baize/game"
)

// An Example is one of a variant's games, to be replayed.
type Example struct {
	// Kind is "typical", "shortest" or "longest".
	Kind   string `json:"kind"`
	Turns  int    `json:"turns"`
	Record string `json:"record"`
}

// AddExamples plays each variant's typical, shortest and longest game again, for
// their records. Whatever it returns, the results keep those that were played.
func (r *Run) AddExamples(ctx context.Context, results *Results, settings Settings) error {
	// Like the sample for drama, these are main games that are not counted.
	w := newWorker(ctx, r.Study, dramaPart, settings)
	defer w.close()
	for _, variant := range results.Variants {
		if len(variant.Lengths) == 0 {
			continue
		}
		lengths := r.parts[mainPart].Tallies[0][variant.Variant.index].Lengths
		for _, example := range []Example{
			{Kind: "typical", Turns: lengths.At(0.5)}, {Kind: "shortest", Turns: lengths.At(0)}, {Kind: "longest", Turns: lengths.At(1)},
		} {
			record, err := w.example(ctx, variant.Variant, lengths[example.Turns].First, example.Turns)
			if err != nil {
				return err
			}
			record.About.Title = fmt.Sprintf("%s: the %s game", variant.Name, example.Kind)
			example.Record = record.String()
			variant.Examples = append(variant.Examples, example)
		}
	}
	return nil
}

// example returns game n, unless it no longer takes as many turns as were counted.
func (w *worker) example(ctx context.Context, variant *Variant, n, turns int) (game.Record, error) {
	if err := w.study.CheckCommands(w.settings.Commands); err != nil {
		return game.Record{}, err
	}
	w.giveWay()
	record, err := w.record(ctx, variant, n)
	if err != nil {
		return record, err
	}
	session, err := record.Replay(nil)
	if err == nil && session.Position().Turns() != turns {
		err = fmt.Errorf("the bots of %q do not play a game the same way twice", variant.Name)
	}
	return record, err
}

package lab

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// A Run is what has been played of a study: always the first so many deals of
// its shard, so that stopping early does not favour short games.
type Run struct {
	Study *Study
	Shard Shard
	parts [parts]progress
}

type progress struct {
	// Next is the first deal that the Tallies do not cover.
	Next int `json:"next"`
	// Tallies has one entry, unless a shard must leave it to the merge to find
	// where the precision was reached: then there is one for each look.
	Tallies []tally `json:"tallies"`
	// Precise is set once the study's precision has been reached.
	Precise bool `json:"precise,omitempty"`
}

// NewRun returns a run of a shard, or with Whole of all the study, with nothing played.
func NewRun(s *Study, shard Shard) *Run {
	r := &Run{Study: s, Shard: shard}
	for p := range parts {
		r.parts[p].Tallies = []tally{s.newTally(p)}
	}
	return r
}

// A Status says how far a run has got in the first part that is not finished.
type Status struct {
	Part string `json:"part" ts:"\"games\" | \"skill\" | \"drama\""`
	// Done and Total count the deals of all shards.
	Done  int `json:"done"`
	Total int `json:"total"`
}

// Status returns the zero Status once the run is finished.
func (r *Run) Status() Status {
	for p := range parts {
		if !r.finished(p) {
			return Status{p.String(), r.parts[p].Next, r.Study.deals(p)}
		}
	}
	return Status{}
}

// Finished reports whether there is nothing left to play.
func (r *Run) Finished() bool { return r.Status() == Status{} }

func (r *Run) finished(p part) bool { return r.parts[p].Precise || r.parts[p].Next >= r.Study.deals(p) }

// Settings say how to play. None of them changes the results.
type Settings struct {
	// Workers is the number of cores to use; 0 means all.
	Workers int
	// Commands allows exec: bots, and so lets the study run programs.
	Commands bool
	// Progress is called as deals are counted, on the goroutine that called Play,
	// and may read the Run. Optional.
	Progress func() error
	// Pause is called by each worker every few milliseconds, and may block to
	// give way to other work until the context ends. Optional.
	Pause func(context.Context)
}

// Play goes on until the run is finished or ctx ends. Whatever it returns, the
// run keeps what was counted, and can go on.
func (r *Run) Play(ctx context.Context, settings Settings) error {
	if err := r.Study.CheckCommands(settings.Commands); err != nil {
		return err
	}
	if settings.Workers <= 0 {
		settings.Workers = runtime.GOMAXPROCS(0)
	}
	for p := range parts {
		if r.finished(p) {
			continue
		}
		if err := r.playPart(ctx, p, settings); err != nil {
			return err
		}
	}
	return nil
}

// A batch is a range of deals, of which one worker plays those of the shard.
type batch struct {
	from, to int
	tally    tally
	err      error
	done     chan struct{}
}

// batchTime is long enough to hide the cost of merging, and short enough for a
// lively progress bar.
const batchTime = 40 * time.Millisecond

func (r *Run) playPart(ctx context.Context, p part, settings Settings) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var size atomic.Int64
	size.Store(1)
	// The room in ordered bounds how far the workers get ahead of the counting.
	work, ordered := make(chan *batch), make(chan *batch, 4*settings.Workers)
	from := r.parts[p].Next
	workers.Go(func() { r.cut(ctx, p, from, &size, ordered, work) })
	for range settings.Workers {
		workers.Go(func() {
			w := newWorker(ctx, r.Study, p, settings)
			defer w.close()
			for b := range work {
				began := time.Now()
				b.tally, b.err = w.play(ctx, r.Shard, b.from, b.to)
				size.Store(resize((b.to-b.from+r.Shard.Of-1)/r.Shard.Of, time.Since(began)))
				close(b.done)
			}
		})
	}
	for b := range ordered {
		if err := r.count(ctx, p, b, settings); err != nil || r.finished(p) {
			return err
		}
	}
	return ctx.Err()
}

// resize returns the number of deals that would take about batchTime.
func resize(deals int, took time.Duration) int64 {
	return int64(max(1, float64(deals)*min(4, float64(batchTime)/float64(took+1))))
}

// cut divides the remaining deals into batches, none of which spans a look.
func (r *Run) cut(ctx context.Context, p part, from int, size *atomic.Int64, queues ...chan *batch) {
	for _, queue := range queues {
		defer close(queue)
	}
	for end := r.Study.deals(p); from < end; {
		look, _ := nextLook(from)
		b := &batch{from: from, to: min(from+int(size.Load())*r.Shard.Of, look, end), done: make(chan struct{})}
		for _, queue := range queues {
			select {
			case queue <- b:
			case <-ctx.Done():
				return
			}
		}
		from = b.to
	}
}

// count waits for the next batch and adds it to the run.
func (r *Run) count(ctx context.Context, p part, b *batch, settings Settings) error {
	select {
	case <-b.done:
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if b.err != nil {
		return b.err
	}
	state := &r.parts[p]
	look, earlier := nextLook(b.from)
	if r.keepsLooks(p) && earlier == len(state.Tallies) {
		state.Tallies = append(state.Tallies, r.Study.newTally(p))
	}
	total := state.Tallies[len(state.Tallies)-1]
	total.merge(b.tally)
	state.Next = b.to
	state.Precise = p == mainPart && r.Shard == Whole && b.to == look && total.precise(r.Study)
	if settings.Progress == nil {
		return nil
	}
	return settings.Progress()
}

func (r *Run) keepsLooks(p part) bool {
	return p == mainPart && r.Shard != Whole && len(r.Study.Precision) > 0
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/report"
)

type labRunCmd struct {
	Study   string    `arg:"" help:"A study file, or a name from \"baize lab list\"."`
	Games   *int      `placeholder:"N" help:"Games for each variant, in place of the study's."`
	Seed    *uint64   `placeholder:"S" help:"The seed, in place of the study's."`
	Workers int       `placeholder:"N" help:"Cores to use; all by default. The results do not depend on it."`
	Shard   lab.Shard `default:"1/1" placeholder:"I/N" help:"Play only the I-th of N parts, for \"baize lab merge\"."`
	Fresh   bool      `help:"Start again, rather than go on from an earlier run."`
	labOutput
}

func (labRunCmd) Help() string {
	return "Interrupt it at any time for a report of the games so far; the same command goes on from there.\n\n" +
		"Example:\n\n\tbaize lab run nockwood-sigil --games 50000"
}

func (c labRunCmd) Validate() error {
	const mostWorkers = 1024
	if c.Games != nil && (*c.Games < 2 || *c.Games > lab.MaxGames) {
		return fmt.Errorf("--games must be from 2 to %d", lab.MaxGames)
	}
	if c.Workers < 0 || c.Workers > mostWorkers {
		return fmt.Errorf("--workers must be from 1 to %d", mostWorkers)
	}
	return nil
}

func (c labRunCmd) Run(ctx context.Context, s Streams) error {
	study, err := findStudy(c.Study)
	if err != nil {
		return err
	}
	if c.Games != nil {
		study.Games = *c.Games
	}
	if c.Seed != nil {
		study.Seed = *c.Seed
	}
	if err := study.CheckCommands(c.AllowExec); err != nil {
		return explainCommands(err)
	}
	if c.Out == "" {
		c.Out = strings.TrimSuffix(filepath.Base(c.Study), filepath.Ext(c.Study)) + "-report"
	}
	if info, err := os.Stat(c.Out); err == nil && !info.IsDir() {
		return usagef("%s is a file, and --out takes a folder", c.Out)
	}
	run := lab.NewRun(study, c.Shard)
	if err := c.resume(run, s); err != nil {
		return err
	}
	played := c.play(ctx, run, s)
	if played != nil && ctx.Err() == nil {
		return played
	}
	if c.Shard == lab.Whole {
		err = c.publish(ctx, run, s)
	} else {
		fmt.Fprintf(s.Err, "Shard %s: %s\n", c.Shard, c.savePath())
	}
	if played != nil {
		fmt.Fprintln(s.Err, "Interrupted. Run the same command to go on from here.")
	}
	return errors.Join(err, played)
}

func (c labRunCmd) savePath() string {
	if c.Shard == lab.Whole {
		return filepath.Join(c.Out, "run.json")
	}
	return filepath.Join(c.Out, fmt.Sprintf("shard-%d-of-%d.json", c.Shard.Index, c.Shard.Of))
}

// resume takes up a saved run. One that is of no use is set aside, not overwritten.
func (c labRunCmd) resume(run *lab.Run, s Streams) error {
	path := c.savePath()
	earlier, err := parseFile(path, lab.MaxSaved, lab.Load)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case c.Fresh:
	case err != nil:
		fmt.Fprintf(s.Err, "Starting afresh: %v.\n", err)
	case run.Resume(earlier):
		fmt.Fprintf(s.Err, "Going on from %s.\n", path)
		return nil
	default:
		fmt.Fprintln(s.Err, "Starting afresh: the earlier run has other variants, another seed or more games.")
	}
	kept := path + ".old"
	for n := 2; ; n++ {
		if _, err := os.Lstat(kept); err != nil {
			break
		}
		kept = fmt.Sprintf("%s.old%d", path, n)
	}
	fmt.Fprintf(s.Err, "The earlier run is kept as %s.\n", kept)
	return os.Rename(path, kept)
}

// play saves the run before it starts, which tries the folder, then every few
// seconds, and at the end however that comes.
func (c labRunCmd) play(ctx context.Context, run *lab.Run, s Streams) error {
	const saveEvery = 5 * time.Second
	var saved time.Time
	save := func() error {
		saved = time.Now()
		return replaceFile(c.savePath(), run.Save())
	}
	if err := save(); err != nil {
		return err
	}
	bars := labBars{streams: s, run: run}
	defer bars.clear()
	err := run.Play(ctx, lab.Settings{Workers: c.Workers, Commands: c.AllowExec, Progress: func() error {
		if bars.update(); time.Since(saved) < saveEvery {
			return nil
		}
		return save()
	}})
	if failed := save(); failed != nil {
		return failed
	}
	return err
}

// labBars shows a bar for each part of a study in turn.
type labBars struct {
	streams Streams
	run     *lab.Run
	first   lab.Status
	bar     *progressbar.ProgressBar
}

func (b *labBars) update() {
	status := b.run.Status()
	if status.Part != b.first.Part {
		b.clear()
		// The samples for skill and drama may take a while, and the answer is ready.
		if b.first.Part == "games" && status.Part != "" && b.run.Shard == lab.Whole {
			fmt.Fprintf(b.streams.Err, "So far: %s\n\n", report.AnswerOf(b.run.Results()).Headline)
		}
		if b.first = status; status.Total > 0 {
			b.bar = newProgress(b.streams.Err, status.Total-status.Done, "deals")
			b.bar.Describe(status.Part)
		}
	}
	if b.bar != nil {
		_ = b.bar.Set(status.Done - b.first.Done)
	}
}

func (b *labBars) clear() {
	if b.bar != nil {
		_ = b.bar.Clear()
		b.bar = nil
	}
}

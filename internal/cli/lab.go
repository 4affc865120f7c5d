package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/report"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/text"
)

type labCmd struct {
	Run   labRunCmd   `cmd:"" help:"Play a study and write its report."`
	Merge labMergeCmd `cmd:"" help:"Write the report of a study that was played in shards."`
	List  labListCmd  `cmd:"" help:"List the studies that ship with Baize."`
	Show  labShowCmd  `cmd:"" help:"Print a study that ships, to start your own from."`
}

func (labCmd) Help() string {
	return "Examples:\n\n\tbaize lab run nockwood-sigil\n\tbaize lab show nockwood-sigil > mine.toml\n\tbaize lab run mine.toml"
}

type labListCmd struct{}

func (labListCmd) Help() string { return "Example:\n\n    baize lab list" }

func (labListCmd) Run(s Streams) error {
	table := tabwriter.NewWriter(s.Out, 0, 0, 2, ' ', 0)
	for _, name := range lab.ShippedNames() {
		study, err := lab.Shipped(name)
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%s\n", name, study.Question)
	}
	return table.Flush()
}

type labShowCmd struct {
	Name string `arg:"" help:"A name from \"baize lab list\"."`
}

func (labShowCmd) Help() string { return "Example:\n\n    baize lab show nockwood-sigil > mine.toml" }

func (c labShowCmd) Run(s Streams) error {
	study, err := lab.Shipped(c.Name)
	if err != nil {
		return err
	}
	_, err = io.WriteString(s.Out, study.Source)
	return err
}

// labOutput holds the flags that run and merge share.
type labOutput struct {
	Out       string `short:"o" placeholder:"FOLDER" help:"Where to write. The default is STUDY-report, or for a merge the shards' folder."`
	JSON      bool   `help:"Print the results as JSON in place of the answer."`
	AllowExec bool   `help:"Let the study's exec: bots run their commands."`
}

// publish writes a run's report, and prints its answer.
func (o labOutput) publish(ctx context.Context, run *lab.Run, s Streams) error {
	if ctx.Err() != nil {
		// Whoever interrupted will wait a moment for the example games, but not long.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
		defer cancel()
	}
	results := run.Results()
	if err := run.AddExamples(ctx, results, lab.Settings{Commands: o.AllowExec}); err != nil {
		fmt.Fprintf(s.Err, "Some example games are left out: %v.\n", explainCommands(err))
	}
	files := report.Files(results)
	for _, file := range files {
		if err := replaceFile(filepath.Join(o.Out, file.Name), []byte(file.Contents)); err != nil {
			return err
		}
	}
	answer := report.Text(results)
	if o.JSON {
		answer = report.JSON(results)
	}
	_, err := io.WriteString(s.Out, answer)
	fmt.Fprintf(s.Err, "Report: %s\n", filepath.Join(o.Out, files[0].Name))
	return err
}

func explainCommands(err error) error {
	if errors.Is(err, lab.ErrCommands) {
		return fmt.Errorf("%w: if you trust it, add --allow-exec", err)
	}
	return err
}

// replaceFile leaves either the old contents or the new, whenever it is cut short.
func replaceFile(path string, contents []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.Create(fmt.Sprintf("%s.%d.tmp", path, os.Getpid()))
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(contents)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// parseFile reads a typed or saved file of the lab's, and names it in any error.
func parseFile[T any](path string, limit int, parse func(string, *library.Library) (*T, error)) (*T, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source, err := text.Read(file, limit)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	parsed, err := parse(source, library.Standard.WithFiles(filepath.Dir(path)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return parsed, nil
}

// findStudy reads a file or, if there is none of that name, a study that ships.
func findStudy(name string) (*lab.Study, error) {
	info, err := os.Stat(name)
	if (errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir()) && !strings.ContainsAny(name, `./\`) {
		return lab.Shipped(name)
	}
	return parseFile(name, lab.MaxSource, lab.Parse)
}

type labMergeCmd struct {
	Shards []string `arg:"" help:"The shards' files, or folders of them."`
	labOutput
}

func (labMergeCmd) Help() string {
	return "Example:\n\n\tparallel baize lab run nockwood-sigil --workers 1 --shard {}/4 ::: 1 2 3 4\n\tbaize lab merge nockwood-sigil-report"
}

func (c labMergeCmd) Run(ctx context.Context, s Streams) error {
	var merger lab.Merger
	for _, named := range c.Shards {
		paths, err := shardsIn(named)
		if err != nil {
			return err
		}
		for _, path := range paths {
			shard, err := parseFile(path, lab.MaxSaved, lab.Load)
			if err != nil {
				return err
			}
			if err := merger.Add(path, shard); err != nil {
				return err
			}
			if c.Out == "" {
				c.Out = filepath.Dir(path)
			}
		}
	}
	run, err := merger.Run()
	if err != nil {
		return err
	}
	return c.publish(ctx, run, s)
}

func shardsIn(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, err
	}
	paths, _ := fs.Glob(os.DirFS(path), "shard-*.json") // The pattern is sound.
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s holds no shards", path)
	}
	for i, name := range paths {
		paths[i] = filepath.Join(path, name)
	}
	return paths, nil
}

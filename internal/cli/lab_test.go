package cli

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const smallStudy = `question = "Déjà vu?"
game = "nockwood"
games = 50
skill.games = 0
drama = { games = 2, search = 10 }

[sweep]
sigil = ["none", "winning"]
`

// inLabFolder moves to an empty folder, and writes study.toml there.
func inLabFolder(t *testing.T, study string) {
	t.Chdir(t.TempDir())
	if err := replaceFile("study.toml", []byte(study)); err != nil {
		t.Fatal(err)
	}
}

func expectLab(ctx context.Context, t *testing.T, line string, status int, words string) {
	t.Helper()
	var out strings.Builder
	got := Run(ctx, strings.Fields("lab "+line), Streams{Out: &out, Err: &out})
	if got != status || !strings.Contains(out.String(), words) {
		t.Fatalf("lab %s: want status %d and %q, got %d and\n%s", line, status, words, got, &out)
	}
}

func expectSameReport(t *testing.T, a, b string) {
	t.Helper()
	for _, name := range []string{"report.html", "figures.csv", "results.json"} {
		first, err := os.ReadFile(a + "/" + name)
		if second, _ := os.ReadFile(b + "/" + name); err != nil || string(first) != string(second) {
			t.Errorf("%s differs between %s and %s (%v)", name, a, b, err)
		}
	}
}

func TestLabShardsMergeToOneRun(t *testing.T) {
	inLabFolder(t, smallStudy)
	expectLab(t.Context(), t, "run study.toml", 0, "These are bots")
	for i := 1; i <= 3; i++ {
		expectLab(t.Context(), t, "merge parts", exitFailed, "")
		expectLab(t.Context(), t, fmt.Sprintf("run study.toml -o parts --shard %d/3", i), 0, "")
	}
	expectLab(t.Context(), t, "merge parts parts/shard-2-of-3.json", exitFailed, "2/3 is repeated")
	expectLab(t.Context(), t, "merge parts --json", 0, `"headline"`)
	expectSameReport(t, "study-report", "parts")
}

func TestLabResumes(t *testing.T) {
	inLabFolder(t, smallStudy)
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	expectLab(interrupted, t, "run study.toml", exitInterrupted, "same command")
	expectLab(t.Context(), t, "run study.toml --games 20", 0, "Going on")
	expectLab(t.Context(), t, "run study.toml", 0, "Going on")
	expectLab(t.Context(), t, "run study.toml -o once", 0, "")
	expectSameReport(t, "study-report", "once")
	expectLab(t.Context(), t, "run study.toml --seed 2", 0, "run.json.old.")
	expectLab(t.Context(), t, "run study.toml --seed 2 --games 20", 0, "run.json.old2.")
}

func TestLabSaysWhenNothingIsCompared(t *testing.T) {
	const top = "game = 'nockwood'\ngames = 20\nskill.games = 0\ndrama.games = 0\n"
	inLabFolder(t, top+"[[variant]]\nhand = 5")
	expectLab(t.Context(), t, "run study.toml", 0, "“hand=5”, so nothing was compared")
	inLabFolder(t, top+"[[variant]]\nname = 'Usual'\n[[variant]]\nhand = 6")
	expectLab(t.Context(), t, "run study.toml", 0, "has the same rules and bots as “Usual”")
}

func TestLabReadsWindowsFiles(t *testing.T) {
	inLabFolder(t, smallStudy)
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(smallStudy, "\n", "\r\n"))
	if err := replaceFile("windows.toml", []byte(saved)); err != nil {
		t.Fatal(err)
	}
	expectLab(t.Context(), t, "run study.toml", 0, "")
	expectLab(t.Context(), t, "run windows.toml", 0, "Déjà vu?")
	expectSameReport(t, "study-report", "windows-report")
}

func TestLabExplainsMistakes(t *testing.T) {
	inLabFolder(t, "game = 'nockwood'\nbots = 'exec:true'")
	expectLab(t.Context(), t, "run study.toml", exitFailed, "--allow-exec")
	expectLab(t.Context(), t, "run nockwood-sigl", exitFailed, `did you mean "nockwood-sigil"`)
	expectLab(t.Context(), t, "run rulings --shard 0/4", exitUsage, "I from 1 to N")
	expectLab(t.Context(), t, "run rulings --games 1", exitUsage, "from 2 to")
	expectLab(t.Context(), t, "merge study.toml", exitFailed, "study.toml: it is not a whole saved run")
	expectLab(t.Context(), t, "list", 0, "focus-blind")
	expectLab(t.Context(), t, "show focus-blind", 0, "[[variant]]")
}

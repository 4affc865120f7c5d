package release

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestAnArchiveUnpacksAndWorksOutsideTheCheckout(t *testing.T) {
	if _, err := os.Stat("../../../web/node_modules"); err != nil && os.Getenv("CI") == "" || runtime.GOOS != "linux" {
		t.Skip(`this needs Linux, and "make client" for the client's licences`)
	}
	folder := t.TempDir()
	r := Release{Root: "../../..", Version: "v0.0.1", Targets: []Target{{runtime.GOOS, runtime.GOARCH}}}
	if err := r.Write(folder, t.Output()); err != nil {
		t.Fatal(err)
	}
	run := func(words ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
		cmd.Dir = folder
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", words, err, out)
		}
		return string(out)
	}
	name := "baize-v0.0.1-linux-" + runtime.GOARCH
	run("sha256sum", "--check", "SHA256SUMS")
	run("tar", "-xzf", name+".tar.gz")
	baize := filepath.Join(folder, name, "baize")
	if got := run(baize, "version"); !strings.HasPrefix(got, "baize v0.0.1,") {
		t.Errorf("version: %s", got)
	}
	run(baize, "replay", name+"/docs/examples/force-majeure.baize")
	licences := run("cat", name+"/THIRD-PARTY-LICENSES.txt")
	for _, part := range []string{"Go: LICENSE", "modernc.org/sqlite v", "preact 11", "fraunces-OFL.txt", "cards' fonts"} {
		if !strings.Contains(licences, part) {
			t.Errorf("the licences lack %q", part)
		}
	}
	if strings.Contains(licences, "pgregory.net/rapid") || strings.Contains(licences, "playwright") {
		t.Error("the licences include a tool that is not linked")
	}
}

func TestAZipKeepsItsFilesInOneFolder(t *testing.T) {
	data, err := zipped("baize-1", []file{{"docs/lab.md", 0o644, []byte("words")}})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(archive, "baize-1/docs/lab.md"); string(got) != "words" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAPartWithoutALicenceStopsTheRelease(t *testing.T) {
	if err := appendLicences(new(bytes.Buffer), "stray", t.TempDir()); err == nil || !strings.Contains(err.Error(), "stray has no licence") {
		t.Errorf("got %v", err)
	}
}

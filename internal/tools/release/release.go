// Package release builds an archive of Baize for each system, with its manual
// and the licences of all that is linked.
package release

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A Target is a GOOS and a GOARCH.
type Target struct{ OS, Arch string }

// Targets lists what a release is built for.
var Targets = []Target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

const (
	mainPackage = "./cmd/baize"
	versionName = "github.com/baize-cards/baize/internal/cli.version"
)

// A Release is one version, built from the checkout at Root.
type Release struct {
	Root, Version string
	Targets       []Target
}

// Write puts the archives and their SHA256SUMS into a folder, and names each on progress.
func (r Release) Write(folder string, progress io.Writer) error {
	if r.Version == "" || strings.ContainsAny(r.Version, `/\ '"`) {
		return fmt.Errorf("the version %q cannot be part of a file's name", r.Version)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range r.Targets {
		name, data, err := r.archive(target)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", target.OS, target.Arch, err)
		}
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Fprintln(progress, path)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums.Bytes(), 0o666)
}

func (r Release) archive(target Target) (name string, data []byte, err error) {
	program, pack, extension := "baize", tarball, ".tar.gz"
	if target.OS == "windows" {
		program, pack, extension = "baize.exe", zipped, ".zip"
	}
	binary, err := r.build(target)
	if err != nil {
		return "", nil, err
	}
	licences, err := r.licences(target)
	if err != nil {
		return "", nil, err
	}
	files, err := r.manual()
	if err != nil {
		return "", nil, err
	}
	files = append(files, file{program, 0o755, binary}, file{"THIRD-PARTY-LICENSES.txt", 0o644, licences})
	name = fmt.Sprintf("baize-%s-%s-%s", r.Version, target.OS, target.Arch)
	data, err = pack(name, files)
	return name + extension, data, err
}

func (r Release) build(target Target) ([]byte, error) {
	folder, err := os.MkdirTemp("", "baize-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	binary := filepath.Join(folder, "baize")
	_, err = r.goTool(target, "build", "-trimpath", "-ldflags=-s -w -X "+versionName+"="+r.Version, "-o", binary, mainPackage)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

func (r Release) manual() (files []file, err error) {
	root := os.DirFS(r.Root)
	for _, top := range []string{"README.md", "LICENSE", "docs"} {
		err := fs.WalkDir(root, top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(path, ".go") {
				return err
			}
			data, err := fs.ReadFile(root, path)
			files = append(files, file{path, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (r Release) goTool(target Target, args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = r.Root, &complaint
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target.OS, "GOARCH="+target.Arch)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaint)
	}
	return strings.TrimSpace(string(out)), nil
}

package release

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)(^(licen[cs]e|copying|notice|patents)|(ofl|licen[cs]es?)(\.txt|\.md)?$)`)

// licences gathers the licence of each Go module, npm package and font in the binary.
func (r Release) licences(target Target) ([]byte, error) {
	folders, err := r.goModules(target)
	if err != nil {
		return nil, err
	}
	packages, err := r.npmPackages()
	if err != nil {
		return nil, err
	}
	maps.Copy(folders, packages)
	folders["The cards' fonts"] = filepath.Join(r.Root, "internal/cards/art/lettering")
	folders["The client's fonts"] = filepath.Join(r.Root, "web/src/assets")
	var out bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		if err := appendLicences(&out, name, folders[name]); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

func appendLicences(out *bytes.Buffer, name, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool {
		return e.IsDir() || !licenceName.MatchString(e.Name()) || strings.HasSuffix(e.Name(), ".go")
	})
	if len(entries) == 0 {
		return fmt.Errorf("%s has no licence in %s", name, folder)
	}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "======== %s: %s\n\n%s\n\n", name, entry.Name(), bytes.TrimSpace(text))
	}
	return nil
}

// goModules maps Go itself, and each module that the target links, to its folder.
func (r Release) goModules(target Target) (map[string]string, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}={{.Dir}}{{end}}{{end}}`
	list, err := r.goTool(target, "list", "-deps", "-f", format, mainPackage)
	if err != nil {
		return nil, err
	}
	root, err := r.goTool(target, "env", "GOROOT")
	folders := map[string]string{"Go": root}
	for line := range strings.Lines(list) {
		if name, folder, found := strings.Cut(strings.TrimSpace(line), "="); found {
			folders[name] = folder
		}
	}
	return folders, err
}

// npmPackages maps each package that the client bundles to its folder.
func (r Release) npmPackages() (map[string]string, error) {
	data, err := os.ReadFile(filepath.Join(r.Root, "web/package-lock.json"))
	if err != nil {
		return nil, err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	err = json.Unmarshal(data, &lock)
	folders := map[string]string{}
	for path, p := range lock.Packages {
		if name, found := strings.CutPrefix(path, "node_modules/"); found && !p.Dev {
			folders[name+" "+p.Version] = filepath.Join(r.Root, "web", path)
		}
	}
	return folders, err
}

package main

import (
	"os/exec"
	"strings"
	"testing"
)

// SQLite is translated from C against one version of libc, and may corrupt data
// with any other. An upgrade of either module alone compiles without complaint.
func TestLibcIsTheVersionThatSQLiteNames(t *testing.T) {
	const libc, sqlite = "modernc.org/libc", "modernc.org/sqlite"
	goTool := func(args ...string) string {
		t.Helper()
		out, err := exec.CommandContext(t.Context(), "go", args...).Output()
		if err != nil {
			t.Fatalf("go %s: %v", args, err)
		}
		return strings.TrimSpace(string(out))
	}
	linked := goTool("list", "-m", "-f", "{{.Version}}", libc)
	requirements := goTool("mod", "edit", "-print", goTool("list", "-m", "-f", "{{.GoMod}}", sqlite))
	_, after, _ := strings.Cut(requirements, libc+" ")
	if named := strings.Fields(after); len(named) == 0 {
		t.Errorf("%s names no version of %s", sqlite, libc)
	} else if named[0] != linked {
		t.Errorf("%s is at %s: run \"go get %[1]s@%[3]s\"", libc, linked, named[0])
	}
}

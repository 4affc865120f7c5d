package cli

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func operate(t *testing.T, args ...string) (status int, output string) {
	var out strings.Builder
	return Run(t.Context(), args, Streams{Out: &out, Err: &out}), out.String()
}

func TestServeFromTheEnvironmentAndBackUp(t *testing.T) {
	data, backups := t.TempDir(), t.TempDir()
	t.Setenv("XDG_DATA_HOME", data)
	t.Setenv("BAIZE_ADDR", "127.0.0.1:0")
	t.Setenv("BAIZE_PUBLIC_URL", "https://cards.example.org:443/")
	t.Setenv("BAIZE_LAB", "false")
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- Run(ctx, []string{"serve"}, Streams{Out: out, Err: io.Discard})
	}()
	defer func() {
		if stop(); <-status != 0 {
			t.Error("the server did not stop cleanly")
		}
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	response, err := http.Get(strings.TrimSpace(strings.TrimPrefix(line, "Baize is ready at ")) + "/api/v1/server")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != `{"inviteOrigin":"https://cards.example.org","lab":false}`+"\n" {
		t.Errorf("got %s", body)
	}
	if _, err := os.Stat(filepath.Join(data, "baize", "baize.db")); err != nil {
		t.Error(err)
	}
	if status, output := operate(t, "backup", backups); status != 0 || !strings.Contains(output, "0 tables to "+filepath.Join(backups, "baize-2")) {
		t.Errorf("backup gave %d: %s", status, output)
	}
}

func TestOperatorsMistakesAreNamed(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("BAIZE_ADDR", "127.0.0.1:0")
	for command, words := range map[string]string{
		"serve --addr 8080":                                "must be HOST:PORT",
		"serve --public-url cards.example.org":             "must be a scheme and a host",
		"serve --public-url https://example.org/cards":     "with no path",
		"serve --trusted-proxy proxy.example.org":          "must be an address or a range",
		"serve --limit-scale 0":                            "--limit-scale must be",
		"serve --lease 5ms":                                "at least 1s",
		"serve --db postgres://%zz --advertise 10.0.0.5":   "--advertise",
		"backup --db postgres://localhost/baize copy.db":   "use pg_dump",
		"backup copy.db":                                   "no such file",
		"migrate --from postgres://localhost/baize --to x": "--from must be an SQLite file",
	} {
		if status, output := operate(t, strings.Fields(command)...); status == 0 || !strings.Contains(output, words) {
			t.Errorf("%s gave %d: %s", command, status, output)
		}
	}
}

package load

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// alone runs a drill against one server that has its usual limits.
func alone(program string, flags []string, drill func(*process) error) error {
	folder, err := os.MkdirTemp("", "baize-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	server, err := startProcess(program, filepath.Join(folder, "baize.db"), "", append(flags, "--limit-scale=1")...)
	if err != nil {
		return err
	}
	defer server.kill()
	return drill(server)
}

// Tally counts the answers to one kind of request.
type Tally struct {
	Name     string
	Statuses map[int]int
	Slowest  time.Duration
	mu       sync.Mutex
}

func newTally(name string) *Tally { return &Tally{Name: name, Statuses: map[int]int{}} }

func (t *Tally) add(status int, took time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.Statuses[status]++
	t.Slowest = max(t.Slowest, took)
}

// A visitor sends requests, and tallies those that are answered.
type visitor struct {
	server *process
	tally  *Tally
	// address, if set, is the one that a trusted proxy would forward.
	address string
	// deaf visitors take the head of an answer, and leave the rest waiting.
	deaf bool
}

func (v visitor) post(ctx context.Context, path string, body []byte) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, v.server.url+"/api/v1"+path, bytes.NewReader(body))
	if err != nil {
		return
	}
	if v.address != "" {
		request.Header.Set("X-Forwarded-For", v.address)
	}
	began := time.Now()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return
	}
	defer response.Body.Close()
	if v.deaf && response.StatusCode == http.StatusOK {
		<-ctx.Done()
	} else if _, err := io.Copy(io.Discard, response.Body); err != nil {
		return
	}
	v.tally.add(response.StatusCode, time.Since(began))
}

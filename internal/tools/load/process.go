// Package load plays real games over real sockets against servers that it starts
// on loopback, to measure them and to check that faults lose nothing.
package load

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"runtime/pprof"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/baize-cards/baize/internal/cli"
)

const (
	childVariable   = "BAIZE_LOAD_CHILD"
	profileVariable = "BAIZE_LOAD_PROFILE"
)

// BecomeServer turns this process into baize, and never returns, if this package
// started it. Call it first in main: a run then needs no second program.
func BecomeServer() {
	if os.Getenv(childVariable) == "" {
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	go func() { // No server outlives its run.
		_, _ = io.Copy(io.Discard, os.Stdin)
		stop()
	}()
	if file, err := os.Create(os.Getenv(profileVariable)); err == nil {
		_ = pprof.StartCPUProfile(file)
	}
	status := cli.Run(ctx, os.Args[1:], cli.Streams{Out: os.Stdout, Err: os.Stderr})
	pprof.StopCPUProfile()
	os.Exit(status)
}

// process is one "baize serve".
type process struct {
	url  string
	cmd  *exec.Cmd
	log  strings.Builder // read it only after wait
	wait func() error
}

// startProcess returns once the server listens. Every client comes from one
// address, so the per-address limits are raised unless the flags say otherwise.
// With no program, the server is this one.
func startProcess(program, database, profile string, flags ...string) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &process{cmd: exec.Command(cmp.Or(program, self), append([]string{"serve", "--addr=127.0.0.1:0", "--limit-scale=10000", "--db", database}, flags...)...)}
	p.cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "BAIZE_") })
	p.cmd.Env = append(p.cmd.Env, childVariable+"=1", profileVariable+"="+profile)
	p.cmd.Stderr, p.wait = &p.log, sync.OnceValue(p.cmd.Wait)
	_, inErr := p.cmd.StdinPipe()
	out, outErr := p.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, p.cmd.Start()); err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	_, address, ready := strings.Cut(strings.TrimSpace(line), "http://")
	if !ready {
		p.kill()
		return nil, fmt.Errorf("the server did not start: %s", &p.log)
	}
	p.url = "http://" + address
	return p, nil
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.wait()
}

// stop asks for a drain, and fails unless it is clean.
func (p *process) stop() error {
	if p.cmd.Process.Signal(syscall.SIGTERM) != nil { // Windows has no such signal
		p.kill()
		return nil
	}
	if err := p.wait(); err != nil {
		return fmt.Errorf("the server stopped badly: %w: %s", err, &p.log)
	}
	return nil
}

func (p *process) get(path string, patience time.Duration) (string, error) {
	response, err := (&http.Client{Timeout: patience}).Get(p.url + path)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, body)
	}
	return string(body), err
}

// metrics returns the server's Prometheus metrics by name.
func (p *process) metrics() (map[string]float64, error) {
	text, err := p.get("/metrics", time.Minute)
	values := map[string]float64{}
	for line := range strings.Lines(text) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		values[name], _ = strconv.ParseFloat(value, 64)
	}
	return values, err
}

// peakMemory returns the most bytes that the process has had resident.
func (p *process) peakMemory() (bytes int64, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	if err != nil {
		return 0, fmt.Errorf("peak memory is read on Linux only: %w", err)
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &bytes)
	return bytes << 10, err
}

// Package pgtest runs a real PostgreSQL in a temporary folder, for tests and
// for the load generator's drills.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// ErrMissing means that PostgreSQL is not installed.
var ErrMissing = errors.New("PostgreSQL is not installed: get it with \"apt install postgresql\" or \"brew install postgresql\", or put its initdb on the PATH")

// Require skips a test where PostgreSQL is missing, except under CI, where it fails.
func Require(t testing.TB) {
	t.Helper()
	if _, err := programs(); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

func programs() (folder string, err error) {
	// Debian keeps them off the PATH.
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if path, err := exec.LookPath("initdb"); err == nil {
		found = append(found, path)
	}
	if len(found) == 0 {
		return "", ErrMissing
	}
	path, err := filepath.EvalSymlinks(found[len(found)-1])
	return filepath.Dir(path), err
}

// Server is one PostgreSQL, listening on loopback.
type Server struct {
	programs, folder string
	port             int
	account          *syscall.SysProcAttr
	exited           chan struct{}
	databases        atomic.Int32
}

// New makes a server and starts it.
func New() (s *Server, err error) {
	s = &Server{}
	if s.programs, err = programs(); err != nil {
		return nil, err
	}
	if s.port, err = freePort(); err != nil {
		return nil, err
	}
	if s.folder, err = os.MkdirTemp("", "baize-postgres-"); err != nil {
		return nil, err
	}
	if s.account, err = unprivileged(s.folder); err == nil {
		err = s.run("initdb", "--no-sync", "--auth=trust", "--username=baize", "--encoding=UTF8", "--locale=C")
	}
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func freePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port, nil
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.programs, program), append([]string{"-D", filepath.Join(s.folder, "data")}, args...)...)
	cmd.Dir, cmd.SysProcAttr = s.folder, s.account
	return cmd
}

func (s *Server) run(program string, args ...string) error {
	if output, err := s.command(program, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, output)
	}
	return nil
}

// Start starts a stopped server, on the same port, and waits until it answers.
func (s *Server) Start() error {
	log, err := os.Create(filepath.Join(s.folder, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := s.command("postgres", "-h", "127.0.0.1", "-p", strconv.Itoa(s.port), "-k", "", "-c", "shared_buffers=32MB")
	cmd.Stderr = log
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	s.exited = exited
	go func() { _ = cmd.Wait(); close(exited) }()
	for deadline := time.After(2 * time.Minute); Exec(s.url("postgres"), "SELECT") != nil; {
		select {
		case <-time.After(25 * time.Millisecond):
			continue
		case <-exited:
		case <-deadline:
		}
		output, _ := os.ReadFile(log.Name())
		return fmt.Errorf("PostgreSQL did not start: %s", output)
	}
	return nil
}

// Crash stops the server with no checkpoint, so that it must recover when it starts.
func (s *Server) Crash() error {
	if s.exited == nil {
		return nil
	}
	if err := s.run("pg_ctl", "stop", "--mode=immediate"); err != nil {
		return err
	}
	<-s.exited
	s.exited = nil
	return nil
}

// Close stops the server and deletes its data.
func (s *Server) Close() error { return errors.Join(s.Crash(), os.RemoveAll(s.folder)) }

// NewDatabase makes an empty database and returns its URL.
func (s *Server) NewDatabase() (string, error) {
	name := fmt.Sprintf("baize%d", s.databases.Add(1))
	return s.url(name), Exec(s.url("postgres"), "CREATE DATABASE "+name)
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://baize@127.0.0.1:%d/%s?sslmode=disable", s.port, database)
}

// Exec runs SQL on a connection of its own.
func Exec(url, sql string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}

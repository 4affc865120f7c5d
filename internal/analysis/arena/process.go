package arena

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
	"unicode"
)

const (
	// longestAnswer bounds a line of a program's output.
	longestAnswer = 64 << 10
	// lastWords is how long a program has to end by itself once its input is closed.
	lastWords = time.Second
)

// A process is a running program that answers lines with lines. Its errors
// read as the rest of a sentence about it.
type process struct {
	cmd   *exec.Cmd
	input io.WriteCloser
	// lines closes when the output ends, after which failure says why.
	lines   chan string
	failure error
	stopped chan struct{}
}

func start(command []string) (*process, error) {
	p := &process{cmd: exec.Command(command[0], command[1:]...), lines: make(chan string), stopped: make(chan struct{})}
	p.cmd.Stderr = os.Stderr
	var inputErr error
	p.input, inputErr = p.cmd.StdinPipe()
	output, err := p.cmd.StdoutPipe()
	if err = errors.Join(inputErr, err); err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("could not be started: %w", err)
	}
	go p.listen(output)
	return p, nil
}

func (p *process) listen(output io.Reader) {
	defer close(p.lines)
	scanner := bufio.NewScanner(output)
	scanner.Buffer(nil, longestAnswer)
	for scanner.Scan() {
		if line := strings.TrimSpace(strings.TrimPrefix(scanner.Text(), "\ufeff")); line != "" {
			select {
			case p.lines <- line:
			case <-p.stopped:
			}
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		p.failure = fmt.Errorf("wrote a line of over %d bytes", longestAnswer)
	}
}

func (p *process) ask(ctx context.Context, question []byte, patience time.Duration) (string, error) {
	// A program that does not read must not hold up the wait; its silence is reported below.
	go func() { _, _ = p.input.Write(question) }()
	select {
	case line, ok := <-p.lines:
		switch {
		case ok:
			return line, nil
		case ctx.Err() != nil:
			return "", ctx.Err()
		case p.failure != nil:
			return "", p.failure
		}
		p.stop(nil)
		return "", fmt.Errorf("ended without answering (%s)", p.cmd.ProcessState)
	case <-time.After(patience):
		return "", fmt.Errorf("did not answer within %s: is its output flushed after each line?", patience)
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// stop sends the last lines and waits for the program to end, or ends it.
func (p *process) stop(last []byte) {
	select {
	case <-p.stopped:
		return
	default:
		close(p.stopped)
	}
	go func() {
		_, _ = p.input.Write(last)
		_ = p.input.Close()
	}()
	defer time.AfterFunc(lastWords, func() { _ = p.cmd.Process.Kill() }).Stop()
	_ = p.cmd.Wait()
}

// splitCommand cuts a command into words, which quotes keep whole. No shell reads it.
func splitCommand(command string) ([]string, error) {
	words, closed := splitOutsideQuotes(command, unicode.IsSpace, false)
	switch {
	case !closed:
		return nil, errors.New("has a quote that is not closed")
	case len(words) == 0:
		return nil, errors.New(`names no command: write it as "exec:python3 bot.py"`)
	}
	return words, nil
}

// SplitNames cuts a list of bots at its commas, except within a command's quotes.
func SplitNames(list string) []string {
	names, _ := splitOutsideQuotes(list, func(r rune) bool { return r == ',' }, true)
	for i := range names {
		names[i] = strings.TrimSpace(names[i])
	}
	return names
}

func splitOutsideQuotes(s string, cuts func(rune) bool, keepQuotes bool) (parts []string, closed bool) {
	var part []rune
	var quote rune
	for _, r := range s {
		switch {
		case quote == 0 && cuts(r):
			if part != nil {
				parts, part = append(parts, string(part)), nil
			}
			continue
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		case r == quote:
			quote = 0
		default:
			part = append(part, r)
			continue
		}
		if keepQuotes {
			part = append(part, r)
		} else if part == nil {
			part = []rune{}
		}
	}
	if part != nil {
		parts = append(parts, string(part))
	}
	return parts, quote == 0
}

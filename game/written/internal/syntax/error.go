// Package syntax reads the text of a written game, a subset of Python, into a
// tree. What is Python but outside the subset is refused with what to write instead.
package syntax

import "fmt"

// A Pos is a place in the text. Both count from 1, and columns count characters.
type Pos struct{ Line, Column int32 }

// At returns the position, so that every node that embeds one tells where it begins.
func (p Pos) At() Pos { return p }

// An Error is a mistake in a game's text, in words for someone who does not program.
type Error struct {
	Pos
	Message string
	// Mend is what to try, if there is a likely cure.
	Mend string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

// Errorf returns an Error without a mend.
func Errorf(at Pos, format string, args ...any) *Error {
	return &Error{Pos: at, Message: fmt.Sprintf(format, args...)}
}

// Try adds the mend.
func (e *Error) Try(format string, args ...any) *Error {
	e.Mend = fmt.Sprintf(format, args...)
	return e
}

// Catch runs work, which gives up by panicking with an *Error, and returns that.
func Catch(work func()) (err *Error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			var ours bool
			if err, ours = thrown.(*Error); !ours {
				panic(thrown)
			}
		}
	}()
	work()
	return nil
}

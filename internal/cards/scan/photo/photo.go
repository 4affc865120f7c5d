// Package photo reads a JPEG, PNG or WebP as an upright grey picture, within limits.
package photo

import (
	"image"
	"io"
	"runtime"

	"github.com/baize-cards/baize/internal/cards/art/picture"
)

// A photo has the limits and the refusals of any picture.
type (
	// Limits bound the work and memory that one photo may take.
	Limits = picture.Limits
	// Refusal says what is wrong with a photo and what to do instead.
	Refusal = picture.Refusal
	// Cause is the kind of a Refusal.
	Cause = picture.Cause
)

// The causes.
const (
	TooLarge    = picture.TooLarge
	Unsupported = picture.Unsupported
	Damaged     = picture.Damaged
)

// File is a photo that is within its limits, and not yet decoded.
type File struct{ stored picture.File }

// Read takes in a file and checks all that can be checked cheaply. Its error is a
// *Refusal unless r itself fails.
func Read(r io.Reader, limits Limits) (File, error) {
	stored, err := picture.Read(r, limits)
	return File{stored}, err
}

// Memory is the most bytes that Decode takes: the stored picture, and a grey one.
func (f File) Memory() int64 { return f.stored.Memory() + f.stored.Pixels() }

// Decode returns the picture as a viewer shows it: turned as its EXIF data says,
// and with white behind whatever is transparent. Its error is a *Refusal.
func (f File) Decode() (*image.Gray, error) {
	stored, err := f.stored.Decode()
	if err != nil {
		return nil, err
	}
	grey := Grey(stored)
	// Free the colours, for the turned picture and the search for cards to use their memory.
	if f.stored.Memory() > 32<<20 {
		runtime.GC()
	}
	return upright(grey, f.stored.Turn()), nil
}

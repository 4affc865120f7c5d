// Package text reads what people type and save.
package text

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read decodes at most limit bytes of r, and refuses a longer input without
// reading the rest.
func Read(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("it is larger than the limit of %s", Size(limit))
	}
	return Decode(data)
}

// Size writes a limit in bytes as people read it: "64 KiB", "4 MiB".
func Size(n int) string {
	switch {
	case n%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", n>>20)
	case n%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", n>>10)
	}
	return Count(n, "byte")
}

var tidy = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// Decode returns a saved file as UTF-8 with \n line ends. It reads UTF-8, UTF-16 with a byte
// order mark, and otherwise Windows-1252.
func Decode(data []byte) (string, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// Packages that sniff a charset read one kilobyte, and would misread an accent further on.
	unmarked := encoding.Nop
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	if err != nil {
		return "", err
	}
	s := tidy.Replace(string(data))
	if i := strings.IndexByte(s, 0); i >= 0 {
		return "", fmt.Errorf("line %d: this is not a text file, or is UTF-16 with no byte order mark: save it as plain text, in UTF-8",
			1+strings.Count(s[:i], "\n"))
	}
	return s, nil
}

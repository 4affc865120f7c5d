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

// Decode returns a saved file as UTF-8 with \n line ends. It reads UTF-8 and
// UTF-16, with or without a byte order mark, and otherwise Windows-1252.
func Decode(data []byte) (string, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if enc := encodingOf(data); enc != nil {
		var err error
		if data, err = enc.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	s := tidy.Replace(string(data))
	if i := strings.IndexByte(s, 0); i >= 0 {
		return "", fmt.Errorf("line %d: this is not a text file: save it as plain text", 1+strings.Count(s[:i], "\n"))
	}
	return s, nil
}

// encodingOf returns nil for UTF-8. UTF-16 without a mark is known by the zero
// half of its first character, which in our formats is ASCII.
func encodingOf(data []byte) encoding.Encoding {
	wide := len(data) >= 2 && len(data)%2 == 0
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), wide && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), wide && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

package settings

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/baize-cards/baize/internal/text"
)

const (
	backslashAdvice = `a backslash needs single quotation marks, 'like\this'`
	// quoted matches one whole text in quotation marks.
	quoted = `("[^"]*"|'[^']*')`
)

// slips are what people type who do not know TOML. The first that the faulty line shows explains it.
var slips = []struct{ line, advice string }{
	{"^\\s*(```|~~~)", "``` marks code in a message, and is not part of the file: remove this line"},
	{`^\s*[<{]|^\s*\\rtf`, "this is not a TOML file, whose lines read name = \"value\": check the file, and save it as plain text"},
	{`^\s*(//|;|--|/\*)|` + quoted + `\s*//`, "a comment starts with #"},
	{`^[^"]*[“”‘’„«»]|^[^"]*"[^"]*[“”]\s*$`, `these quotation marks are curly: write straight ones, "like this"`},
	{`[\x{2000}-\x{200f}\x{202a}-\x{202f}\x{2060}-\x{2069}\x{3000}\x{ad}\x00-\x08\x0b-\x1f\x7f]`, "the line holds a special space or an unseen character: type it again"},
	{`^\s*(\[[^]]*|\[\[[^]]*\]\s*)$`, "the heading's brackets are not closed: write [name] or [[name]]"},
	{`^\s*\[+[\w.-]+\]+\s*[^\s#\]]`, "a heading stands alone on its line: move the rest to the next"},
	{`^\s*\[+\s*[\w.-]+ +\w`, "a heading has no spaces: join its words with a dot, as in [one.two]"},
	{`^\s*[\w.-]+\s*:`, `a setting takes = and not a colon: name = "value"`},
	{`^\s*[\w.-]+( +[\w-]+)+\s*=`, "a setting's name has no spaces: join its words with - or _"},
	{`^\s*[\w.-]+\s*==`, `a setting takes one equals sign: name = "value"`},
	{`^\s*[\w.-]+\s*=\s*$`, "the setting has no value: give it one on this line, or remove the line"},
	{`^[^"']*=\s*#`, `# starts a comment unless it is in quotation marks: write "#0f5a4a"`},
	{`^[^"'[]*\d,\d`, "numbers have no commas: write 10000, or 0.5, or a list as [2, 3]"},
	{`^[^"'[]*=\s*\d+([ .'’]\d{3})+\s*(#.*)?$`, "numbers have no spaces or points between thousands: write 10000"},
	{`^[^"']*=\s*(0\d+|\.\d+|\d+\.|[\d.]+\s*%)\s*([,}#].*)?$`, "write a number as 7 or 0.5: no 0 before it, digits on both sides of a point, and no %"},
	{`^[^"']*=\s*\d{19,}\s*$`, "the number is too large to stand bare: put it in quotation marks"},
	{`=\s*\[?\s*".*\\`, backslashAdvice},
	{`^[^"']*=\s*("[^"]*|'[^']*)$`, "the quotation marks are not closed: end the text on this line, or write \"\"\" before and after text of several lines"},
	{`^[^"'[{]*=\s*(` + quoted + `|[\w.]+)\s*[,;]\s*(#.*)?$`, "a setting ends with its line: remove the comma or semicolon after it"},
	{`^[^"'[{]*=\s*` + quoted + `\s*,\s*["']`, `a list goes in square brackets, ["like", "this"]`},
	{`^[^"'[{]*=\s*'.*'.*'`, `text that holds an apostrophe goes in double quotation marks, "like Ann's"`},
	{`^[^"'[{]*=\s*".*".*"`, `text that holds quotation marks goes in single ones, 'like "this"'`},
	{`^[^"'{]*=[^"'{]*\pL[^"'{]*$|=\s*\{[^"']*=\s*\pL`, `words go in quotation marks, "like this"`},
	{`=\s*\[[^]]*$`, "the list is not closed: end it with ]"},
	{`=\s*\[.*["'\d]\s+["'\d]`, "a list has commas between its values: [2, 3]"},
	{`^\s*\pL[^=]*$`, `a line is a setting, name = "value", or a [heading]; start a comment with #`},
}

// explain puts the decoder's error in the words of someone who sees the line.
func (f Format) explain(source string, err error) error {
	decoding, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	lines := strings.Split(strings.TrimRight(source, "\n"), "\n")
	line, _ := decoding.Position()
	line = min(max(line, 1), len(lines))
	message := text.Plain(strings.TrimPrefix(err.Error(), "toml: "))
	if strings.Contains(message, "array") {
		// A list may run over several lines, so one that is left open is noticed further down.
		if open := unclosedList(lines[:line-1]); open > 0 && !strings.Contains(strings.Join(lines[open:line], ""), "]") {
			line = open
		}
	}
	if typed := shortened(lines[line-1]); !strings.Contains(message, "nested") {
		for _, slip := range slips {
			if regexp.MustCompile(slip.line).MatchString(typed) {
				return &Error{line, errors.New(slip.advice)}
			}
		}
	}
	return &Error{line, fmt.Errorf(`this is not how a %s is written (%.120s): a setting reads name = "value"`, f.Noun, message)}
}

// unclosedList returns the number of the last line that opens a list and does not close it, or 0.
func unclosedList(lines []string) int {
	opens := regexp.MustCompile(`^\s*[\w.-]+\s*=\s*\[[^]]*$`)
	for i := len(lines); i > 0; i-- {
		if opens.MatchString(shortened(lines[i-1])) {
			return i
		}
	}
	return 0
}

// shortened leaves out the middle of a line as long as an embedded picture.
func shortened(line string) string {
	const ends = 1000
	if len(line) <= 2*ends {
		return line
	}
	return line[:ends] + line[len(line)-ends:]
}

package lab

import (
	"errors"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// slips are what people type who do not know TOML. The first that the faulty line shows explains it.
var slips = []struct {
	line   *regexp.Regexp
	advice string
}{
	{regexp.MustCompile("^\\s*```"), "``` is not part of a study: remove this line"},
	{regexp.MustCompile(`^[^"]*[“”‘’„]`), `these quotation marks are curly: write straight ones, "like this"`},
	{regexp.MustCompile(`[\x{200b}\x{3000}]`), "the line holds a special space: type it again"},
	{regexp.MustCompile(`^\s*[\w-]+\s*:`), `a setting takes = and not a colon: name = "value"`},
	{regexp.MustCompile(`^[^"'[]*\d,\d`), "numbers have no commas: write 10000, or 0.5, or a list as [2, 3]"},
	{regexp.MustCompile(`=\s*".*\\`), "a backslash needs single quotation marks, 'like\\this'"},
	{regexp.MustCompile(`^[^"'{]*=[^"'{]*\pL[^"'{]*$`), `words go in quotation marks, "like this"`},
}

func syntaxError(source string, err error) error {
	decoding, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	line, _ := decoding.Position()
	lines := strings.Split(source, "\n")
	typed := lines[min(max(line, 1), len(lines))-1]
	message := strings.TrimPrefix(err.Error(), "toml: ")
	for _, slip := range slips {
		if slip.line.MatchString(typed) && !strings.Contains(message, "already") {
			return &lineError{line, errors.New(slip.advice)}
		}
	}
	return &lineError{line, errors.New(message)}
}

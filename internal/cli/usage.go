package cli

import (
	"encoding"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/baize-cards/baize/internal/text"
)

// usageError is a fault in the command line that a command finds for itself.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// usagef is [fmt.Errorf] for a fault in the command line.
func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// The parser has no types for its errors, so they are known by their words.
var (
	unknownFlag = regexp.MustCompile(`^unknown flag (-[^,]*)`)
	extraWord   = regexp.MustCompile(`(?s)^unexpected (?:flag )?argument (.*?)(?:, did you mean .*)?$`)
	aboutFlag   = regexp.MustCompile(`(?s)^--([a-z-]+)(?::| must be one of) (.*?)(?: \(from envar (\w+)=.*)?$`)
	dashedValue = regexp.MustCompile(`perhaps try --[a-z-]+="(.*)"\?$`)
	givenValue  = regexp.MustCompile(`(?:got|string) ("(?:[^"\\]|\\.)*")`)
	missingFlag = regexp.MustCompile(`^missing flags: --([a-z-]+)`)
	missingWord = regexp.MustCompile(`^(?:expected|missing positional arguments) `)
)

// plainUsage says in plain words why the parser refused a command line.
func plainUsage(err error) string {
	const otherwise = "this command line cannot be understood"
	failed, ok := errors.AsType[*kong.ParseError](err)
	if !ok || failed.Context == nil {
		return otherwise
	}
	words, line := err.Error(), commandLine{failed.Context}
	if own, validated := strings.CutPrefix(words, line.command().Path()+": "); validated {
		return own // from the command's Validate
	}
	if m := unknownFlag.FindStringSubmatch(words); m != nil {
		return line.unknownFlag(m[1])
	}
	if m := extraWord.FindStringSubmatch(words); m != nil {
		return line.extraWord(m[1])
	}
	if m := aboutFlag.FindStringSubmatch(words); m != nil && line.flag(m[1]) != nil {
		return badValue(line.flag(m[1]), m[2], m[3])
	}
	if m := missingFlag.FindStringSubmatch(words); m != nil && line.flag(m[1]) != nil {
		return fmt.Sprintf("%s is needed. %s", line.flag(m[1]).ShortSummary(), line.flag(m[1]).Help)
	}
	if missingWord.MatchString(words) {
		return line.missingWord()
	}
	return otherwise
}

// commandLine is as much of one as could be parsed.
type commandLine struct{ *kong.Context }

func (l commandLine) command() *kong.Node {
	if l.Selected() == nil {
		return l.Model.Node
	}
	return l.Selected()
}

func (l commandLine) flag(name string) *kong.Flag {
	for _, flag := range l.Flags() {
		if flag.Name == name {
			return flag
		}
	}
	return nil
}

func (l commandLine) subcommands() (names []string) {
	for _, child := range l.command().Children {
		names = append(names, child.Name)
	}
	return names
}

func (l commandLine) unknownFlag(typed string) string {
	var names []string
	for _, flag := range l.Flags() {
		names = append(names, flag.Name)
	}
	unknown := fmt.Sprintf("%q has no flag %.40q", l.command().FullPath(), typed)
	if meant, near := text.Nearest(strings.TrimLeft(typed, "-"), names); near && strings.HasPrefix(typed, "--") {
		return fmt.Sprintf("%s; did you mean --%s?", unknown, meant)
	}
	for _, arg := range l.Args {
		if name, _, _ := strings.Cut(arg, "="); strings.HasPrefix(name, "-") && slices.Contains(names, name[1:]) {
			return fmt.Sprintf("write -%s, with two dashes", name)
		}
	}
	return unknown
}

func (l commandLine) extraWord(typed string) string {
	if names := l.subcommands(); len(names) > 0 {
		return fmt.Sprintf("there is no command %.40q; %s", typed, text.Suggest(typed, names))
	}
	return fmt.Sprintf("%.40q is one word too many; a value with spaces goes between quotes", strings.Trim(typed, `"`))
}

func (l commandLine) missingWord() string {
	command := l.command()
	if len(command.Positional) == 0 {
		return fmt.Sprintf("%q needs a command after it: %s", command.FullPath(), text.List(l.subcommands(), "or"))
	}
	missing := command.Positional[0]
	for _, word := range slices.Backward(command.Positional) {
		if !word.Set {
			missing = word
		}
	}
	return fmt.Sprintf("%q needs <%s> after it. %s", command.FullPath(), missing.Name, missing.Help)
}

// badValue explains the parser's cause. Variable names where the value came from, if not the flag.
func badValue(flag *kong.Flag, cause, variable string) string {
	name := flag.ShortSummary()
	if variable != "" {
		name = variable
	}
	if m := dashedValue.FindStringSubmatch(cause); m != nil {
		return fmt.Sprintf("%s needs a value; if that is %.40q, write %[1]s=%.40[2]s", name, m[1])
	}
	if strings.Contains(cause, `"EOL"`) || strings.HasPrefix(cause, "missing value") {
		return fmt.Sprintf("%s needs a value. %s", name, flag.Help)
	}
	wanted := valuesOf(flag)
	if wanted == "" { // the flag's own type has said what is wrong
		return name + ": " + cause
	}
	if m := givenValue.FindStringSubmatch(cause); m != nil {
		return fmt.Sprintf("%s takes %s, not %s", name, wanted, m[1])
	}
	return fmt.Sprintf("%s takes %s", name, wanted)
}

func valuesOf(flag *kong.Flag) string {
	kind := flag.Target.Type()
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
	}
	value := reflect.New(kind)
	switch value.Interface().(type) {
	case *time.Duration:
		return "a time with its unit, such as 500ms, 10s or 2m"
	case *slog.Level:
		return "debug, info, warn or error"
	case encoding.TextUnmarshaler:
		return ""
	case *bool:
		return "true or false"
	case *[]int:
		return "whole numbers with commas between them, such as 2,4"
	case *int:
		return "a whole number"
	case *uint16:
		return fmt.Sprint("a whole number from 0 to ", math.MaxUint16)
	case *uint64:
		return "a whole number from 0 up, of at most 19 digits"
	case *float64:
		return "a number, such as 1.5"
	}
	if flag.Enum != "" {
		return text.List(flag.EnumSlice(), "or")
	}
	return "another kind of value"
}

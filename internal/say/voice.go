package say

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/baize-cards/baize/internal/say/icu"
)

// A Voice says messages in one language, to a reader who has no seat.
type Voice struct {
	Tag language.Tag
	// Find returns the message with a key, or with some English as its key.
	Find func(key string) (icu.Message, bool)
}

// inEnglish needs no Find, since every message that it meets has its Text.
var inEnglish = &Voice{Tag: language.English}

// Say returns a message's words, with marks as in its Text.
func (v *Voice) Say(m Message) string { return string(v.arg(nil, m)) }

// English returns an argument as the Text of a message has it.
func English(arg any) string { return string(inEnglish.arg(nil, typed(arg))) }

func (v *Voice) message(b []byte, m icu.Message, names []string, values []any) []byte {
	for i := range m {
		p := &m[i]
		if p.Type == icu.Words {
			b = append(b, p.Text...)
			continue
		}
		switch at := slices.Index(names, strings.TrimSuffix(p.Arg, Is)); {
		case at < 0:
			// In prose, {2} is a mark to be passed on.
			b = append(append(append(b, '{'), p.Arg...), '}')
		case p.Cases != nil:
			b = v.message(b, v.choose(p, values[at]), names, values)
		case p.Type == icu.Number:
			b = append(b, message.NewPrinter(v.Tag).Sprint(values[at])...)
		default:
			b = v.arg(b, values[at])
		}
	}
	return b
}

// PluralForms names the forms of package plural, as ICU does.
var PluralForms = [...]string{plural.Other: icu.Other, plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

func (v *Voice) choose(p *icu.Part, value any) icu.Message {
	var exact, form string
	switch value := value.(type) {
	case string:
		exact = value
	case Seats:
		if len(value) > 1 {
			exact = "several"
		}
	case int:
		if exact = strconv.Itoa(value); p.Type == icu.Select {
			break
		}
		rules := plural.Cardinal
		if p.Type == icu.Ordinal {
			rules = plural.Ordinal
		}
		exact, form = "="+exact, PluralForms[rules.MatchPlural(v.Tag, max(value, -value), 0, 0, 0, 0)]
	}
	m, _ := p.Case(exact, form, icu.Other)
	return m
}

func (v *Voice) arg(b []byte, arg any) []byte {
	switch arg := arg.(type) {
	case string:
		return append(b, arg...)
	case Phrase:
		return append(b, arg...)
	case int:
		if v.Find == nil {
			return appendInt(b, arg)
		}
		return append(b, message.NewPrinter(v.Tag).Sprint(arg)...)
	case Seat:
		return append(appendInt(append(b, '{'), int(arg)), '}')
	case Seats:
		seats := List{make([]any, len(arg)), JoinAnd}
		for i, s := range arg {
			seats.Items[i] = Seat(s)
		}
		return v.list(b, seats)
	case Card:
		return append(append(append(b, '['), arg...), ']')
	case Cards:
		for i, card := range arg {
			if i > 0 {
				b = append(b, ' ')
			}
			b = append(append(append(b, '['), card...), ']')
		}
	case Term:
		return v.nested(b, Message{Key: string(arg), Text: string(arg)})
	case Message:
		return v.nested(b, arg)
	case List:
		return v.list(b, arg)
	}
	return b
}

func (v *Voice) nested(b []byte, m Message) []byte {
	if v.Find != nil {
		if translated, ok := v.Find(m.Key); ok {
			names, values := m.Args.decode()
			return v.message(b, translated, names, values)
		}
	}
	return append(b, m.Text...)
}

func (v *Voice) list(b []byte, l List) []byte {
	if len(l.Items) == 0 {
		return b
	}
	start := len(b)
	b = v.arg(b, l.Items[0])
	for i, item := range l.Items[1:] {
		if l.Join == JoinSpace {
			b = v.arg(append(b, ' '), item)
			continue
		}
		first, next, join := string(b[start:]), string(v.arg(nil, item)), l.Join
		if i < len(l.Items)-2 {
			join = JoinComma
		}
		b = v.nested(b[:start], joined(join, first, next))
	}
	return b
}

func joined(join Join, first, next string) Message {
	switch join {
	case JoinAnd:
		// Translators: joins the last item of a list to those before it.
		return Prose("{first} and {last}", first, next)
	case JoinOr:
		// Translators: joins the last of some alternatives to those before it.
		return Prose("{first} or {last}", first, next)
	default:
		// Translators: joins an item of a list, not the last, to those before it.
		return Prose("{first}, {next}", first, next)
	}
}

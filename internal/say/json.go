package say

import (
	"encoding/json"
	"strconv"
)

// appendArgs writes arguments as docs/api.md describes them. It is by hand because every move has some.
func appendArgs(b []byte, names []string, values []any) []byte {
	if len(names) == 0 {
		return b
	}
	b = append(b, '{')
	for i, name := range names {
		if i > 0 {
			b = append(b, ',')
		}
		b = appendArg(append(appendString(b, name), ':'), values[i])
	}
	return append(b, '}')
}

func appendArg(b []byte, arg any) []byte {
	switch arg := arg.(type) {
	case string:
		return appendString(b, arg)
	case int:
		return appendInt(b, arg)
	case Seat:
		b = appendInt(append(b, `{"seat":`...), int(arg))
	case Seats:
		b = appendArray(append(b, `{"seats":`...), arg, appendInt)
	case Card:
		b = append(appendString(append(b, `{"cards":[`...), string(arg)), ']')
	case Cards:
		b = appendArray(append(b, `{"cards":`...), arg, appendString)
	case Term:
		b = appendString(append(b, `{"term":`...), string(arg))
	case Phrase:
		b = appendString(append(b, `{"phrase":`...), string(arg))
	case List:
		b = appendArray(append(b, `{"list":`...), arg.Items, appendArg)
		b = appendString(append(b, `,"join":`...), string(arg.Join))
	case Message:
		if b = appendString(append(b, `{"key":`...), arg.Key); arg.Args != "" {
			b = append(append(b, `,"args":`...), arg.Args...)
		}
	}
	return append(b, '}')
}

func appendArray[T any](b []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	b = append(b, '[')
	for i, item := range items {
		if i > 0 {
			b = append(b, ',')
		}
		b = appendItem(b, item)
	}
	return append(b, ']')
}

func appendInt(b []byte, n int) []byte { return strconv.AppendInt(b, int64(n), 10) }

func appendString(b []byte, s string) []byte {
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			quoted, _ := json.Marshal(s) // A string always encodes.
			return append(b, quoted...)
		}
	}
	return append(append(append(b, '"'), s...), '"')
}

// decode returns the arguments by their names.
func (a Args) decode() (names []string, values []any) {
	var byName map[string]json.RawMessage
	_ = json.Unmarshal([]byte(a), &byName) // Empty Args have none.
	for name, raw := range byName {
		names, values = append(names, name), append(values, decodeArg(raw))
	}
	return names, values
}

func decodeArg(raw json.RawMessage) any {
	var words string
	if json.Unmarshal(raw, &words) == nil {
		return words
	}
	if n, err := strconv.Atoi(string(raw)); err == nil {
		return n
	}
	var arg struct {
		Seat   *Seat             `json:"seat"`
		Seats  Seats             `json:"seats"`
		Cards  Cards             `json:"cards"`
		Term   Term              `json:"term"`
		Phrase Phrase            `json:"phrase"`
		List   []json.RawMessage `json:"list"`
		Join   Join              `json:"join"`
		Message
	}
	_ = json.Unmarshal(raw, &arg) // What is of no known type is an empty phrase.
	switch {
	case arg.Seat != nil:
		return *arg.Seat
	case arg.Seats != nil:
		return arg.Seats
	case arg.Cards != nil:
		return arg.Cards
	case arg.Term != "":
		return arg.Term
	case arg.Key != "":
		return arg.Message
	case arg.Join != "":
		list := List{Join: arg.Join}
		for _, item := range arg.List {
			list.Items = append(list.Items, decodeArg(item))
		}
		return list
	}
	return arg.Phrase
}

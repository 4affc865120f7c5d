package say

import (
	"fmt"
	"reflect"
)

// The types of argument, besides string, int, bool and Message.
type (
	// A Seat is shown as the name of whoever sits there.
	Seat int
	// Seats are shown as a list of names.
	Seats []int
	// A Card is drawn, given its notation.
	Card string
	// Cards are drawn in a row.
	Cards []string
	// A Term is English that is translated if the language has it, as it has a built-in game's title.
	Term string
	// A Phrase is an author's own words, with marks for seats and cards.
	Phrase string
)

// A List is several arguments as one.
type List struct {
	Items []any
	Join  Join
}

// Join is what stands between the items of a List.
type Join string

// The ways to join a list.
const (
	JoinAnd   Join = "and"
	JoinOr    Join = "or"
	JoinComma Join = "comma"
	JoinSpace Join = "space"
)

// And lists items: "a, b and c".
func And[T any](items ...T) List { return listOf(JoinAnd, items) }

// Or lists alternatives: "a, b or c".
func Or[T any](items ...T) List { return listOf(JoinOr, items) }

// Commas lists items with no conjunction: "a, b, c".
func Commas[T any](items ...T) List { return listOf(JoinComma, items) }

// Spaced puts items in a row: "a b c".
func Spaced[T any](items ...T) List { return listOf(JoinSpace, items) }

func listOf[T any](join Join, items []T) List {
	list := List{make([]any, len(items)), join}
	for i, item := range items {
		list.Items[i] = typed(item)
	}
	return list
}

var registered = map[reflect.Type]func(any) any{}

// Register lets a T be an argument, as the argument that convert returns. It is
// for the init of a package whose exported types should not mention this one.
func Register[T any](convert func(T) any) {
	registered[reflect.TypeFor[T]()] = func(v any) any { return convert(v.(T)) }
}

var namers = map[reflect.Type]func(any) Message{}

// RegisterName says what a T is called. Unless it is registered as something else, that is also what it is as an argument.
func RegisterName[T any](name func(T) Message) {
	namers[reflect.TypeFor[T]()] = func(v any) Message { return name(v.(T)) }
}

// Name returns what something is called, such as a card or a suit. Its type must have a registered name.
func Name(of any) Message { return namers[reflect.TypeOf(of)](of) }

// typed returns an argument as one of this package's types, a string or an int.
func typed(arg any) any {
	switch arg := arg.(type) {
	case string, int, Seat, Seats, Card, Cards, Term, Phrase, List:
	case Message:
		if arg.Key == "" {
			return Phrase(arg.Text)
		}
	case bool:
		if arg {
			return "yes"
		}
		return "no"
	default:
		return converted(arg)
	}
	return arg
}

func converted(arg any) any {
	if convert, ok := registered[reflect.TypeOf(arg)]; ok {
		return convert(arg)
	}
	if name, ok := namers[reflect.TypeOf(arg)]; ok {
		return typed(name(arg))
	}
	switch arg := arg.(type) {
	case error:
		return typed(Of(arg))
	case fmt.Stringer:
		return arg.String()
	}
	switch v := reflect.ValueOf(arg); {
	case v.CanInt():
		return int(v.Int())
	case v.CanUint():
		return int(v.Uint())
	}
	return fmt.Sprint(arg)
}

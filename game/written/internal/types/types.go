// Package types has the types of a written game's values. Nobody writes one:
// the checker works them out, and the machine reads a value by its type.
package types

import (
	"fmt"
	"strings"
)

// A Kind is a sort of value.
type Kind uint8

// The kinds. Those from Text on are held on the machine's heap.
const (
	// Unknown is the type of None, and of the items of []. It joins any other.
	Unknown Kind = iota
	Bool
	Number
	Word
	Card
	Player
	Team
	Place
	// Offer is what offer() returns.
	Offer
	// Func is a function that is passed as an argument. It has no value in play.
	Func
	// Text is an f-string: its template's number, then its values.
	Text
	List
	Tuple
	// Dict is held as a list of keys and values by turns, oldest first.
	Dict
	// Family has one Item for each player or each team, whichever its Key is.
	Family
)

// A Type is immutable.
type Type struct {
	Kind Kind
	// Key belongs to a Dict or Family, and Item also to a List.
	Key, Item *Type
	// Parts belongs to a Tuple.
	Parts []*Type
	// Of is the checker's own note: which place or function it is, if only one.
	Of any
	// Size counts the types within this one, to bound the work of comparing them.
	Size int
}

// The types without parts.
var (
	UnknownType = &Type{Kind: Unknown}
	BoolType    = &Type{Kind: Bool}
	NumberType  = &Type{Kind: Number}
	WordType    = &Type{Kind: Word}
	CardType    = &Type{Kind: Card}
	PlayerType  = &Type{Kind: Player}
	TeamType    = &Type{Kind: Team}
	PlaceType   = &Type{Kind: Place}
	OfferType   = &Type{Kind: Offer}
	TextType    = &Type{Kind: Text}
	Cards       = ListOf(CardType)
	Players     = ListOf(PlayerType)
	Numbers     = ListOf(NumberType)
)

// ListOf returns the type of a list.
func ListOf(item *Type) *Type { return &Type{Kind: List, Item: item, Size: item.Size + 1} }

// DictOf returns the type of a dict.
func DictOf(key, item *Type) *Type {
	return &Type{Kind: Dict, Key: key, Item: item, Size: key.Size + item.Size + 1}
}

// FamilyOf returns the type of something that each player or team has.
func FamilyOf(owner, item *Type) *Type {
	return &Type{Kind: Family, Key: owner, Item: item, Size: item.Size + 1}
}

// TupleOf returns the type of a tuple.
func TupleOf(parts ...*Type) *Type {
	t := &Type{Kind: Tuple, Parts: parts, Size: 1}
	for _, part := range parts {
		t.Size += part.Size + 1
	}
	return t
}

// OnHeap reports whether a value of the type may refer to the heap.
func (t *Type) OnHeap() bool { return t.Kind >= Text }

// IsNumber counts True as 1, and None as whatever is needed.
func (t *Type) IsNumber() bool { return t.Kind <= Number }

// At returns the type of item i as the heap holds them.
func (t *Type) At(i int) *Type {
	switch {
	case t.Kind == Tuple:
		return t.Parts[i]
	case t.Kind == Dict && i%2 == 0:
		return t.Key
	}
	return t.Item
}

// AsList returns the list that a value serves as, or nil.
func (t *Type) AsList() *Type {
	switch t.Kind {
	case Unknown:
		return ListOf(UnknownType)
	case List:
		return t
	case Place:
		return Cards
	case Tuple:
		item := UnknownType
		for _, part := range t.Parts {
			if item = Join(item, part); item == nil {
				return nil
			}
		}
		return ListOf(item)
	}
	return nil
}

// Join returns the type that can hold values of both, or nil if none can. It
// returns a itself if that will do.
func Join(a, b *Type) *Type {
	switch {
	case a == b || b.Kind == Unknown:
		return a
	case a.Kind == Unknown:
		return b
	case a.Kind == Tuple && b.Kind == Tuple && len(a.Parts) == len(b.Parts):
		return joinTuples(a, b)
	case a.Kind == b.Kind && a.Kind != Tuple:
		return joinAlike(a, b)
	case a.Kind == Number && b.Kind == Bool, a.Kind == Text && b.Kind == Word:
		return a
	case a.Kind == Bool && b.Kind == Number, a.Kind == Word && b.Kind == Text:
		return b
	}
	if a, b := a.AsList(), b.AsList(); a != nil && b != nil {
		return Join(a, b)
	}
	return nil
}

func joinTuples(a, b *Type) *Type {
	parts, same := make([]*Type, len(a.Parts)), true
	for i := range parts {
		if parts[i] = Join(a.Parts[i], b.Parts[i]); parts[i] == nil {
			return nil
		}
		same = same && parts[i] == a.Parts[i]
	}
	if same {
		return a
	}
	return TupleOf(parts...)
}

func joinAlike(a, b *Type) *Type {
	switch {
	case a.Kind == Func && a.Of != b.Of:
		return nil
	case a.Kind == Place && a.Of != nil && a.Of != b.Of:
		return PlaceType
	case a.Item == nil:
		return a
	}
	key, item := a.Key, Join(a.Item, b.Item)
	if key != nil {
		key = Join(a.Key, b.Key)
	}
	switch {
	case item == nil || key == nil && a.Key != nil:
		return nil
	case key == a.Key && item == a.Item:
		return a
	case a.Kind == List:
		return ListOf(item)
	case a.Kind == Dict:
		return DictOf(key, item)
	}
	return FamilyOf(key, item)
}

// Differs reports whether a value must be converted to go from one type to a
// wider: a place to its cards or a word to a text, however deep.
func Differs(from, to *Type) bool {
	switch from.Kind {
	case Place, Word:
		return to.Kind != from.Kind
	case Tuple:
		for i, part := range from.Parts {
			if Differs(part, to.At(i)) {
				return true
			}
		}
	case List, Dict, Family:
		return Differs(from.Item, to.Item) || from.Kind == Dict && Differs(from.Key, to.Key)
	}
	return false
}

// Ordered reports whether values of the type have <.
func (t *Type) Ordered() bool {
	for _, part := range t.Parts {
		if !part.Ordered() {
			return false
		}
	}
	return t.IsNumber() || t.Kind == Tuple || t.Kind == List && t.Item.Ordered()
}

// Holds reports whether the type is of that kind, or has one within it.
func (t *Type) Holds(kind Kind) bool {
	for _, part := range t.Parts {
		if part.Holds(kind) {
			return true
		}
	}
	return t.Kind == kind || t.Item != nil && t.Item.Holds(kind) || t.Key != nil && t.Key.Holds(kind)
}

var nouns = [...][2]string{
	Unknown: {"None", "anything"}, Bool: {"True or False", "Trues and Falses"}, Number: {"a number", "numbers"}, Word: {"a word", "words"},
	Card: {"a card", "cards"}, Player: {"a player", "players"}, Team: {"a team", "teams"}, Place: {"a place", "places"},
	Offer: {"the answer to an offer", "answers to offers"}, Func: {"a function", "functions"}, Text: {"a text", "texts"},
	List: {"a list", "lists"}, Tuple: {"a tuple", "tuples"}, Dict: {"a dict", "dicts"}, Family: {"a family", "families"},
}

// String names the type for people: "a list of cards".
func (t *Type) String() string {
	switch {
	case t.Kind == Family:
		return fmt.Sprintf("%s for each %s", t.Item, strings.TrimPrefix(t.Key.String(), "a "))
	case t.Kind == Tuple && len(t.Parts) > 0 && len(t.Parts) <= 4:
		parts := make([]string, len(t.Parts))
		for i, part := range t.Parts {
			parts[i] = nouns[part.Kind][0]
		}
		return "a tuple (" + strings.Join(parts, ", ") + ")"
	case t.Item != nil && t.Item.Kind != Unknown:
		return nouns[t.Kind][0] + " of " + nouns[t.Item.Kind][1]
	}
	return nouns[t.Kind][0]
}

// Signature is the same for two types only if they are the same.
func (t *Type) Signature(b []byte) []byte {
	b = append(b, 'a'+byte(t.Kind))
	if t.Of != nil {
		b = fmt.Appendf(b, "%p", t.Of)
	}
	for _, part := range t.Parts {
		b = part.Signature(b)
	}
	for _, part := range []*Type{t.Key, t.Item} {
		if part != nil {
			b = part.Signature(b)
		}
	}
	return append(b, ';')
}

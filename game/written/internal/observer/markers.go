package observer

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/observe"
)

const (
	// firstItems is how much is observed of a list whose items cannot be counted by their values.
	firstItems = 8
	// widest bounds the entries of one list, dict or tuple. Past it, only its length is observed.
	widest = 4096
)

type marker struct {
	field
	register uint16
	start    int
}

// A field is the entries that stand for a value of some type.
type field struct {
	labels []string
	// low and high bound them.
	low, high int
	// index is set if each value has an entry of its own, and returns that.
	index func(v int64, seat int) int
	// put writes a value that is not None at the start of a.
	put func(m *machine.Machine, v int64, seat int, a observe.Array)
}

func (f *field) write(m *machine.Machine, v int64, seat int, a observe.Array) {
	if v != machine.None && f.put != nil {
		f.put(m, v, seat, a)
	}
}

// add appends another field's entries, and returns where they start.
func (f *field) add(prefix string, other field) int {
	start := len(f.labels)
	for _, label := range other.labels {
		f.labels = append(f.labels, strings.TrimSpace(prefix+" "+label))
	}
	f.low, f.high = min(f.low, other.low), max(f.high, other.high)
	return start
}

func (p *plan) declareMarkers(l *observe.Layout) {
	for _, m := range p.Markers {
		f := p.fieldOf(m.Type)
		part := observe.Part{Name: m.Name + ".value", About: fmt.Sprintf("A marker: %s.", m.Type), Low: f.low, High: f.high, Labels: f.labels}
		if m.Type.Kind == types.Family {
			owners, member := p.fieldOf(m.Type.Key).labels, p.fieldOf(m.Type.Item).labels
			if len(owners)*len(member) == len(f.labels) {
				part.Shape, part.Labels = []int{len(owners)}, member
			}
		}
		p.markers = append(p.markers, marker{f, m.Number, l.AddPart(part)})
	}
}

func (p *plan) fieldOf(t *types.Type) field {
	bySort := func(sort *observe.Sort) field {
		return oneOf(sort.Labels, func(v int64, seat int) int { return sort.Index(seat, int(v)) })
	}
	switch t.Kind {
	case types.Bool:
		return oneOf([]string{"no", "yes"}, func(v int64, _ int) int { return int(v) })
	case types.Number:
		return field{labels: []string{"units", "hundreds", "set"}, low: -observe.Most, high: observe.Most, put: putNumber}
	case types.Card:
		return bySort(p.card)
	case types.Player:
		return bySort(p.player)
	case types.Team:
		return bySort(p.team)
	case types.Word:
		return oneOf(p.Words.All(), func(v int64, _ int) int { return p.Words.Index(v) })
	case types.Place:
		return oneOf(p.place.Labels, func(v int64, seat int) int { return p.seenAs[seat][v] })
	case types.Offer:
		return oneOf(p.verbNames(), func(v int64, _ int) int { return int(uint8(v)) - 1 })
	case types.List:
		return listOf(p.fieldOf(t.Item))
	case types.Tuple:
		return p.tupleOf(t)
	case types.Dict, types.Family:
		return dictOf(p.fieldOf(t.Key), p.fieldOf(t.Item), t.Kind == types.Family)
	}
	// A text is for people.
	return field{}
}

func (p *plan) verbNames() (names []string) {
	for _, verb := range p.Verbs {
		names = append(names, verb.Name)
	}
	return names
}

func oneOf(labels []string, index func(int64, int) int) field {
	return field{labels: labels, high: 1, index: index, put: func(_ *machine.Machine, v int64, seat int, a observe.Array) {
		a.Count(index(v, seat))
	}}
}

func putNumber(_ *machine.Machine, v int64, _ int, a observe.Array) {
	const most = 100*observe.Most + 99
	n := int(min(max(v, -most), most))
	a.Set(0, n%100)
	a.Set(1, n/100)
	a.Set(2, 1)
}

// lengthOf counts the items of a value that takes so many words for each.
func lengthOf(words int) field {
	return field{labels: []string{"length"}, high: observe.Most, put: func(_ *machine.Machine, v int64, _ int, a observe.Array) {
		a.Set(0, machine.Len(v)/words)
	}}
}

func listOf(item field) field {
	if item.index == nil {
		return firstOf(item)
	}
	return field{labels: item.labels, high: observe.Most, put: func(m *machine.Machine, v int64, seat int, a observe.Array) {
		for i := range machine.Len(v) {
			item.write(m, m.Peek(v, i), seat, a)
		}
	}}
}

// firstOf is the length and first items of a list or, given a key and a value, of a dict.
func firstOf(words ...field) field {
	f, width := lengthOf(len(words)), 0
	for _, word := range words {
		width += len(word.labels)
	}
	if firstItems*width > widest {
		return f
	}
	var starts []int
	for i := range firstItems * len(words) {
		prefix := strconv.Itoa(i / len(words))
		if len(words) == 2 {
			prefix += []string{" key", " value"}[i%2]
		}
		starts = append(starts, f.add(prefix, words[i%len(words)]))
	}
	putLength := f.put
	f.put = func(m *machine.Machine, v int64, seat int, a observe.Array) {
		putLength(m, v, seat, a)
		for i := range min(machine.Len(v), len(starts)) {
			words[i%len(words)].write(m, m.Peek(v, i), seat, a[starts[i]:])
		}
	}
	return f
}

func (p *plan) tupleOf(t *types.Type) (f field) {
	parts, starts := make([]field, len(t.Parts)), make([]int, len(t.Parts))
	for i, part := range t.Parts {
		parts[i] = p.fieldOf(part)
		if starts[i] = f.add(strconv.Itoa(i), parts[i]); len(f.labels) > widest {
			return lengthOf(1)
		}
	}
	f.put = func(m *machine.Machine, v int64, seat int, a observe.Array) {
		for i := range parts {
			parts[i].write(m, m.Peek(v, i), seat, a[starts[i]:])
		}
	}
	return f
}

// dictOf has an item for every key that there could be. A family holds no keys: they count from 1.
func dictOf(key, item field, family bool) (f field) {
	if !family && (key.index == nil || len(key.labels)*len(item.labels) > widest) {
		return firstOf(key, item)
	}
	for _, label := range key.labels {
		f.add(label, item)
	}
	f.put = func(m *machine.Machine, v int64, seat int, a observe.Array) {
		for i := 0; i < machine.Len(v); i++ {
			k := int64(i + 1)
			if !family {
				k, i = m.Peek(v, i), i+1
			}
			if k != machine.None {
				item.write(m, m.Peek(v, i), seat, a[key.index(k, seat)*len(item.labels):])
			}
		}
	}
	return f
}

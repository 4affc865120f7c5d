package lab

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/text"
)

// A Shard is every Of-th deal of a study, starting with the Index-th, from 1.
type Shard struct{ Index, Of int }

// Whole is the one shard that is all of a study.
var Whole = Shard{1, 1}

const maxShards = 10_000

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Of) }

// MarshalText implements encoding.TextMarshaler.
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "I/N".
func (s *Shard) UnmarshalText(typed []byte) error {
	before, after, _ := strings.Cut(string(typed), "/")
	index, indexErr := strconv.Atoi(strings.TrimSpace(before))
	of, ofErr := strconv.Atoi(strings.TrimSpace(after))
	if indexErr != nil || ofErr != nil || index < 1 || index > of || of > maxShards {
		return fmt.Errorf("%.20q is no shard: write I/N, with I from 1 to N and N at most %d", typed, maxShards)
	}
	*s = Shard{index, of}
	return nil
}

// first returns the shard's first deal from the given one on.
func (s Shard) first(from int) int { return from + (s.Index-1-from%s.Of+s.Of)%s.Of }

// A Merger adds up the shards of a study, one at a time. The zero Merger is empty.
type Merger struct {
	sum   *Run
	first string
	// files holds where each shard came from, for messages.
	files map[int]string
}

// Add takes over a finished shard, read from the named file.
func (m *Merger) Add(file string, shard *Run) error {
	if !shard.Finished() {
		return fmt.Errorf("%s is not finished: run shard %s again, and it will go on from where it stopped", file, shard.Shard)
	}
	if m.sum == nil {
		*m = Merger{shard, file, map[int]string{shard.Shard.Index: file}}
		return nil
	}
	switch ours, theirs := m.sum.Study, shard.Study; {
	case ours.Seed != theirs.Seed:
		return fmt.Errorf("%s is from another study than %s: its seed is %d, not %d", file, m.first, theirs.Seed, ours.Seed)
	case ours.fingerprint() != theirs.fingerprint():
		return fmt.Errorf("%s is from another study than %s: their variants, bots or precision differ", file, m.first)
	case ours.sizes() != theirs.sizes():
		return fmt.Errorf("%s is from another study than %s: they play different numbers of games", file, m.first)
	case shard.Shard.Of != m.sum.Shard.Of:
		return fmt.Errorf("%s is one of %d shards, but %s is one of %d", file, shard.Shard.Of, m.first, m.sum.Shard.Of)
	case m.files[shard.Shard.Index] != "":
		return fmt.Errorf("shard %s is repeated: %s and %s", shard.Shard, m.files[shard.Shard.Index], file)
	}
	m.files[shard.Shard.Index] = file
	for p := range parts {
		for i, t := range shard.parts[p].Tallies {
			m.sum.parts[p].Tallies[i].merge(t)
		}
	}
	return nil
}

// Run returns exactly the run that would have been played on one machine.
func (m *Merger) Run() (*Run, error) {
	if m.sum == nil {
		return nil, errors.New("there are no shards to merge")
	}
	if err := m.missing(); err != nil {
		return nil, err
	}
	whole := &Run{Study: m.sum.Study, Shard: Whole, parts: m.sum.parts}
	if m.sum.keepsLooks(mainPart) {
		whole.parts[mainPart] = untilPrecise(whole.Study, m.sum.parts[mainPart])
	}
	return whole, nil
}

func (m *Merger) missing() error {
	const mostNamed = 10
	var missing []string
	for i := 1; i <= m.sum.Shard.Of; i++ {
		if m.files[i] == "" {
			missing = append(missing, Shard{i, m.sum.Shard.Of}.String())
		}
	}
	n := len(missing)
	if n == 0 {
		return nil
	}
	if n > mostNamed {
		missing = append(missing[:mostNamed], fmt.Sprintf("%d more", n-mostNamed))
	}
	return fmt.Errorf("%s missing: %s", text.Count(n, "shard"), text.List(missing, "and"))
}

// untilPrecise adds up the looks as far as the one at which a single run stops.
func untilPrecise(s *Study, looks progress) progress {
	total := s.newTally(mainPart)
	state := progress{Tallies: []tally{total}}
	for _, t := range looks.Tallies {
		total.merge(t)
		look, _ := nextLook(state.Next)
		state.Next = min(look, looks.Next)
		if state.Precise = state.Next == look && total.precise(s); state.Precise {
			break
		}
	}
	return state
}

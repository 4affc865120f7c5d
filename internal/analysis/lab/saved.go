package lab

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/baize-cards/baize/internal/library"
)

// MaxSaved is the size in bytes of the largest saved run that is read.
const MaxSaved = 256 << 20

const savedFormat = "baize-lab-run-1"

// saved is a Run as a file. It carries its study, so that a merge needs nothing else.
type saved struct {
	Format string          `json:"format"`
	Build  string          `json:"build"`
	Source string          `json:"study"`
	Seed   uint64          `json:"seed,string"`
	Games  int             `json:"games"`
	Shard  Shard           `json:"shard"`
	Parts  [parts]progress `json:"parts"`
	// Checksum covers all the rest, however the JSON is laid out.
	Checksum string `json:"checksum"`
}

func digest(v any) string {
	data, _ := json.Marshal(v) // Our own types always encode.
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// Build names this program's version. Another may play other moves from the same seed.
var Build = sync.OnceValue(func() string {
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(info.Main.Version, version)
	}
	if version == "(devel)" || strings.HasSuffix(version, "+dirty") {
		// Whoever edits a rule and runs a study again must not be given the old games.
		return version + programSum()
	}
	return version
})

// programSum tells builds apart that have no version of their own, if the program can be read.
func programSum() string {
	path, _ := os.Executable()
	program, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer program.Close()
	sum := crc32.NewIEEE()
	_, _ = io.Copy(sum, program) // A short read only refuses a resume.
	return fmt.Sprintf(" %08x", sum.Sum32())
}

// Save returns the run as a file for Load.
func (r *Run) Save() []byte {
	file := saved{
		Format: savedFormat, Build: Build(), Shard: r.Shard, Parts: r.parts,
		Source: r.Study.Source, Seed: r.Study.Seed, Games: r.Study.Games,
	}
	file.Checksum = digest(file)
	data, _ := json.Marshal(file) // Our own types always encode.
	return append(data, '\n')
}

// Load reads what Save wrote of a study of some of the given games.
func Load(data string, games *library.Library) (*Run, error) {
	var file saved
	if err := json.Unmarshal([]byte(data), &file); err != nil || file.Format != savedFormat {
		return nil, errors.New("it is not a whole saved run or shard, as baize lab run writes them")
	}
	if file.Build != Build() {
		return nil, fmt.Errorf("it was played by baize %.60s and this is %s, whose bots may play otherwise", file.Build, Build())
	}
	damaged := errors.New("it is damaged: its contents are not what was saved")
	checksum := file.Checksum
	if file.Checksum = ""; checksum != digest(file) || file.Shard.Of == 0 {
		return nil, damaged
	}
	s, err := parseKept(file.Source, games)
	if err != nil {
		return nil, fmt.Errorf("its study cannot be read: %w", err)
	}
	s.Seed, s.Games = file.Seed, file.Games
	r := &Run{Study: s, Shard: file.Shard, parts: file.Parts}
	for p := range parts {
		if !r.sound(p) {
			return nil, damaged
		}
	}
	return r, nil
}

// sound reports whether a part has the shape that its study gives it.
func (r *Run) sound(p part) bool {
	state, looks := r.parts[p], 0
	if state.Next < 0 || state.Next > min(r.Study.deals(p), MaxGames) {
		return false
	}
	if r.keepsLooks(p) {
		_, looks = nextLook(state.Next - 1)
	}
	empty := r.Study.newTally(p)
	return len(state.Tallies) == looks+1 && !slices.ContainsFunc(state.Tallies, func(t tally) bool { return !t.fits(empty) })
}

// fingerprint covers all that decides what a deal adds to a tally, and when to
// stop. Wording, names and the numbers of games may change without it.
func (s *Study) fingerprint() string {
	facts := []any{s.Seed, s.Precision, s.Drama.Search}
	for _, variant := range s.Variants {
		against := -1
		if variant.Against != nil {
			against = variant.Against.index
		}
		facts = append(facts, library.Ref(variant.Setup.Game), variant.Setup.Rules(), variant.Bots, variant.measures, against)
	}
	return digest(facts)
}

func (s *Study) sizes() (deals [parts]int) {
	for p := range parts {
		deals[p] = s.deals(p)
	}
	return deals
}

// Resume takes over what an earlier run has played, and reports whether it
// could: it must be of the same study and shard, and not have gone further.
func (r *Run) Resume(earlier *Run) bool {
	if r.Shard != earlier.Shard || r.Study.fingerprint() != earlier.Study.fingerprint() {
		return false
	}
	for p, deals := range r.Study.sizes() {
		if earlier.parts[p].Next > deals {
			return false
		}
	}
	r.parts = earlier.parts
	return true
}

package learn

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/review"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/speech"
	"github.com/baize-cards/baize/internal/text"
	"github.com/baize-cards/baize/languages"
)

const (
	maxRecordBytes = 1 << 20
	// recordMemory is the most that the frames or the review of one record take.
	recordMemory = 96 * api.MiB
	// maxMoves bounds the frames of one game, which are sent all at once.
	maxMoves = 5000
	// maxFrameBytes does so for a written game, whose every view may be large.
	maxFrameBytes = 24 << 20
	// movesPerRequest makes a long game, whose frames take megabytes, count as several requests.
	movesPerRequest = 100
	// A review is asked for part by part, so that it takes short turns in the queue.
	// A part ends with the position that passes partTime, and fails at longestPart.
	partTime    = 300 * time.Millisecond
	longestPart = 15 * time.Second
)

// Games lists the games of a record.
type Games struct {
	Games []Played `json:"games"`
	// Scores has each seat's points or wins, if the games are several and make one match.
	Scores []int `json:"scores,omitempty"`
	// Written describes the written games among them, which this server need not have.
	Written []wire.GameInfo `json:"written,omitempty"`
}

// Played is one game of a record.
type Played struct {
	Game  string `json:"game"`
	Title string `json:"title,omitempty"`
	Date  string `json:"date,omitempty"`
	Note  string `json:"note,omitempty"`
	// Names has whoever was dealt in, and Handovers each later change of player.
	Names     []string     `json:"names"`
	Handovers []Handover   `json:"handovers,omitempty"`
	Options   game.Options `json:"options"`
	Moves     int          `json:"moves"`
	// Result is left out if the record stops before the game's end.
	Result *game.Result `json:"result,omitempty"`
	// Outcome is the result in words, with {2} for whoever finished in seat 2.
	Outcome game.Phrase `json:"outcome,omitempty"`
	// Record is this game alone, as the product writes it.
	Record string `json:"record"`
}

// Handover names who plays a seat from one move on, counting from 1.
type Handover struct {
	Move int       `json:"move"`
	Seat game.Seat `json:"seat"`
	Name string    `json:"name"`
}

// Frames holds every position of one game, from the deal on.
type Frames struct {
	Frames []Frame `json:"frames"`
}

// encodedFrames is Frames, whose size can be watched as it grows.
type encodedFrames struct {
	Frames []json.RawMessage `json:"frames"`
}

func (rt *routes) listGames(w http.ResponseWriter, r *http.Request) error {
	language := api.Language(w, r)
	return rt.withRecords(w, r, rt.records, func(records []game.Record, turns *turns) (any, error) {
		var list Games
		match := game.Match{Setup: records[0].Setup}
		for _, record := range records {
			s, err := record.Replay(func(*game.Session, game.Log) error { return turns.share() })
			if err != nil {
				return nil, err
			}
			played := playedOf(record, s, language)
			list.Games = append(list.Games, played)
			if g := record.Setup.Game; g.Text != "" && !slices.ContainsFunc(list.Written, func(info wire.GameInfo) bool { return info.Ref == played.Game }) {
				list.Written = append(list.Written, table.InfoOf(speech.In(language, g)))
			}
			if record.Setup.Game == match.Setup.Game && record.Setup.Players == match.Setup.Players {
				match.Results = append(match.Results, s.Result())
			}
		}
		if len(records) > 1 && len(match.Results) == len(records) {
			list.Scores = match.Scores()
		}
		return list, nil
	})
}

func playedOf(record game.Record, end *game.Session, language *languages.Language) Played {
	about := record.About
	played := Played{
		Game: library.Ref(record.Setup.Game), Title: about.Title, Date: about.Date, Note: about.Note, Names: dealtNames(record),
		Options: record.Setup.Options, Moves: len(record.Moves), Result: resultOf(end), Record: record.String(),
	}
	if played.Result != nil {
		played.Outcome = game.Phrase(language.Say(record.Setup.Outcome(*played.Result)))
	}
	names := slices.Clone(played.Names)
	for i, entry := range record.Moves {
		for _, h := range entry.Handovers {
			if int(h.Seat) > len(names) {
				continue
			}
			names[h.Seat-1] = h.Name
			names[h.Seat-1] = distinct(names, h.Seat)
			played.Handovers = append(played.Handovers, Handover{i + 1, h.Seat, names[h.Seat-1]})
		}
	}
	return played
}

func dealtNames(record game.Record) (names []string) {
	seats := game.Table(record.Setup.Players)
	var written []string
	for seat := range seats.All() {
		written = append(written, record.About.Name(seat))
	}
	for seat := range seats.All() {
		names = append(names, distinct(written, seat))
	}
	return names
}

// distinct adds the seat's number to a name that several have, as bots of one level do.
func distinct(names []string, seat game.Seat) string {
	name := names[seat-1]
	if slices.Contains(names[:seat-1], name) || slices.Contains(names[seat:], name) {
		return fmt.Sprintf("%s %d", name, seat)
	}
	return name
}

func (rt *routes) frames(w http.ResponseWriter, r *http.Request) error {
	return rt.withRecords(w, r, rt.records, oneGame(func(record game.Record, turns *turns) (any, error) {
		seat, err := number(r, "seat", record.Setup.Players)
		if err != nil {
			return nil, err
		}
		for range len(record.Moves) / movesPerRequest {
			if err := rt.records.Allow(r); err != nil {
				return nil, err
			}
		}
		var all encodedFrames
		size := 0
		_, err = record.Replay(func(s *game.Session, log game.Log) error {
			frame := frameOf(s, game.Seat(seat), log.Whole())
			for holder := range game.Table(record.Setup.Players).All() {
				frame.Hands = append(frame.Hands, record.Setup.Game.Deck.Names(s.Position().Hand(holder)))
			}
			encoded, err := json.Marshal(frame)
			if size += len(encoded); size > maxFrameBytes {
				return api.Refuse(http.StatusRequestEntityTooLarge, say.New("replay.large", "This game is too large to be shown here. The command “baize replay” takes it."))
			}
			all.Frames = append(all.Frames, encoded)
			return cmp.Or(err, turns.share())
		})
		return all, err
	}))
}

func (rt *routes) review(w http.ResponseWriter, r *http.Request) error {
	language := api.Language(w, r)
	return rt.withRecords(w, r, rt.reviews, oneGame(func(record game.Record, _ *turns) (any, error) {
		from, err := number(r, "from", len(record.Moves))
		if err != nil {
			return nil, err
		}
		ctx, cancel := context.WithTimeout(r.Context(), longestPart)
		defer cancel()
		began := time.Now()
		part, err := review.From(ctx, record, from, func() bool { return time.Since(began) >= partTime })
		if errors.Is(err, context.DeadlineExceeded) {
			return nil, api.Refuse(http.StatusUnprocessableEntity, say.New("review.slow", "A move of this game takes this server too long to review."))
		}
		if errors.Is(err, review.ErrNoSearch) {
			return nil, refusal(http.StatusConflict, err)
		}
		for i := range part.Slips {
			for _, choice := range []*review.Choice{&part.Slips[i].Played, &part.Slips[i].Better} {
				choice.Text = language.Say(choice.Message)
			}
		}
		return part, err
	}))
}

// withRecords answers with what work makes of the record that is the request's body.
func (rt *routes) withRecords(w http.ResponseWriter, r *http.Request, limiter *api.Limiter, work func([]game.Record, *turns) (any, error)) error {
	if err := limiter.Allow(r); err != nil {
		return err
	}
	job, body, err := rt.queue.Receive(w, r, maxRecordBytes)
	if err != nil {
		return err
	}
	defer job.Leave()
	if err := job.Turn(r.Context(), recordMemory); err != nil {
		return err
	}
	turns := &turns{ctx: r.Context(), job: job}
	file, err := text.Decode(body)
	if err != nil {
		return refusal(http.StatusUnprocessableEntity, err)
	}
	var answer any
	// Each written game of a file is compiled, which may take long.
	var stopped error
	find := rt.library.Finder()
	records, err := game.Finder(func(name, text string) (*game.Game, error) {
		if stopped = turns.share(); stopped != nil {
			return nil, stopped
		}
		return find(name, text)
	}).ParseRecords(file)
	if stopped != nil {
		return stopped
	}
	if err == nil {
		answer, err = work(records, turns)
	}
	if fault, ok := errors.AsType[*game.LineError](err); ok {
		m := say.Sentence(fault)
		return job.WriteJSON(w, http.StatusUnprocessableEntity, Fault{m.Text, fault.Line, file, m.Key, m.Args})
	} else if err != nil {
		return err
	}
	return job.WriteJSON(w, http.StatusOK, answer)
}

// Fault is the refusal of a record, with the line to blame.
type Fault struct {
	Error string `json:"error"`
	Line  int    `json:"line"`
	// File is the record as it was decoded, so that it can be shown and mended.
	File string `json:"file"`
	// Key and Args say the same as Error, for a reader of any language.
	Key  string   `json:"key,omitempty"`
	Args say.Args `json:"args,omitempty" ts:"Record<string, unknown>"`
}

func oneGame(work func(game.Record, *turns) (any, error)) func([]game.Record, *turns) (any, error) {
	return func(records []game.Record, turns *turns) (any, error) {
		if len(records) > 1 {
			return nil, api.Refuse(http.StatusBadRequest, say.New("replay.several", "Send one game at a time, not {n}.", len(records)))
		}
		if moves := len(records[0].Moves); moves > maxMoves {
			return nil, api.Refuse(http.StatusRequestEntityTooLarge,
				say.New("replay.long", "This game has {n} moves, and at most {most} can be shown here. The command “baize replay” takes longer ones.", moves, maxMoves))
		}
		return work(records[0], turns)
	}
}

// number reads a query parameter that is 0 when left out.
func number(r *http.Request, name string, most int) (int, error) {
	typed := r.URL.Query().Get(name)
	if typed == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(typed)
	if err != nil || n < 0 || n > most {
		return 0, api.Refuse(http.StatusBadRequest, say.New("replay.number", "For this game, {name} is a number from 0 to {most}, not {word}.", say.Quoted(name, say.Whole), most, say.Quoted(typed, 20)))
	}
	return n, nil
}

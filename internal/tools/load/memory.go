package load

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/internal/online/wire"
)

// MostMemory is the most bytes to which one address may take a server.
const MostMemory = 512_000_000

// A flood is many costly requests, sent at once from one address.
type flood struct {
	name string
	send func(context.Context, visitor)
}

// Memory sends each flood whose name has the word to a server of its own, and
// reports the server's peak of resident bytes.
func Memory(ctx context.Context, program, word string, duration time.Duration, report func(t *Tally, peak int64)) error {
	record, err := randomRecord("nomino", 8)
	if err != nil {
		return err
	}
	chosen := slices.DeleteFunc(floods(record), func(f flood) bool { return !strings.Contains(f.name, word) })
	if len(chosen) == 0 {
		return fmt.Errorf("no flood has %q in its name", word)
	}
	for _, f := range chosen {
		if err := alone(program, nil, func(server *process) error {
			going, stop := context.WithTimeout(ctx, duration)
			defer stop()
			tally := newTally(f.name)
			f.send(going, visitor{server: server, tally: tally})
			peak, err := server.peakMemory()
			if err != nil {
				return err
			}
			report(tally, peak)
			return ctx.Err()
		}); err != nil {
			return fmt.Errorf("%s: %w", f.name, err)
		}
	}
	return nil
}

func floods(record []byte) []flood {
	each := []flood{
		posts("previews of a 6.7 MB theme", 60, "/studio/preview", func() []byte { return themeWith(noisyPicture(), "") }),
		posts("previews with four 16-megapixel PNGs", 3, "/studio/preview", func() []byte { return themeWith(pngOf(4000, 4000, plainPixels, 0), "") }),
		posts("previews with 700,000 notes", 20, "/studio/preview", themeOfManyNotes),
		posts("theme files of one long list", 10, "/studio/read", func() []byte { return []byte("name = [" + strings.Repeat("1,", 4_000_000) + "]") }),
		posts("scans of a 25,000,000 x 1 PNG", 3, "/scan", func() []byte { return pngOf(25_000_000, 1, deepPixels, 0) }),
		posts("scans of 25 megapixels in 15 MB", 10, "/scan", func() []byte { return pngOf(5000, 5000, plainPixels, 1000) }),
		posts("scans of 16 megapixels in 16 bits", 10, "/scan", func() []byte { return pngOf(4000, 4000, deepPixels, 100) }),
		posts("exports with pictures", 6, "/studio/export", func() []byte { return themeWith(noisyPicture(), `"format":"tts"`) }),
		posts("prints of intricate shapes", 3, "/studio/print", intricateTheme),
		posts("exports of intricate shapes", 3, "/studio/export", intricateTheme),
		unread(posts("exports", 6, "/studio/export", func() []byte { return themeWith(noisyPicture(), `"format":"svg"`) })),
		unread(posts("replays", 100, "/replay/frames", func() []byte { return record })),
		{"2000 connections with endless headers", sendHeaders},
		{"300 sockets that are never read", watchDeafly},
	}
	return append(each, flood{"all at once", func(ctx context.Context, v visitor) {
		var all sync.WaitGroup
		for _, f := range each {
			all.Go(func() { f.send(ctx, v) })
		}
		all.Wait()
	}})
}

func posts(what string, count int, path string, makeBody func() []byte) flood {
	body := sync.OnceValue(makeBody)
	return flood{fmt.Sprint(count, " ", what), func(ctx context.Context, v visitor) {
		var all sync.WaitGroup
		for range count {
			all.Go(func() { v.post(ctx, path, body()) })
		}
		all.Wait()
	}}
}

func unread(f flood) flood {
	return flood{f.name + " that are never read", func(ctx context.Context, v visitor) {
		v.deaf = true
		f.send(ctx, v)
	}}
}

// sendHeaders begins requests whose headers are as costly as their size allows, and never ends them.
func sendHeaders(ctx context.Context, v visitor) {
	head := []byte("GET / HTTP/1.1\r\n")
	for i := 0; len(head) < 36_000; i++ {
		head = fmt.Appendf(head, "%x:\n", i)
	}
	for range 2000 {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(v.server.url, "http://"))
		if err != nil {
			break
		}
		defer conn.Close()
		_, _ = conn.Write(head)
		pause(ctx, time.Millisecond)
	}
	pause(ctx, 2*time.Second)
}

// watchDeafly fills the galleries of tables of quick bots with spectators who read nothing.
func watchDeafly(ctx context.Context, v visitor) {
	const tables, gallery, bots = 3, 100, 8
	s := newSwarm(ctx, Crowd{}, 0)
	defer s.fail(errOver)
	s.balancer.add(s.ctx, v.server)
	setup := wire.Setup{Game: "nomino", Players: bots, Settings: wire.Settings{Pace: wire.PaceInstant, Goal: 20}}
	for range tables {
		id, err := s.create(ctx, wire.NewTable{Setup: setup, Seats: slices.Repeat([]wire.Sitter{{Bot: "random"}}, bots), Start: true})
		if err != nil {
			return
		}
		for range gallery {
			conn, _, err := websocket.Dial(ctx, v.server.url+"/api/v1/tables/"+id+"/socket", nil)
			if err != nil {
				break
			}
			defer func() { _ = conn.CloseNow() }()
			send(conn, &wire.Hello{})
			v.tally.add(http.StatusSwitchingProtocols, 0)
		}
	}
	<-ctx.Done()
}

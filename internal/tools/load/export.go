package load

import (
	"context"
	"sync"
	"time"
)

// Export has one address export decks, three at a time, while it and another
// scan a photo and review a game once a second. It tallies every kind of request.
// Like the other drills of fair shares, it starts program if that is not empty.
func Export(ctx context.Context, program string, duration time.Duration) (tallies []*Tally, err error) {
	const exporter, bystander = "192.0.2.1", "192.0.2.2"
	record, err := randomRecord("force-majeure", 2)
	if err != nil {
		return nil, err
	}
	picture, photo := noisyPicture(), pngOf(1600, 1200, plainPixels, 400)
	err = alone(program, []string{"--trusted-proxy=127.0.0.1"}, func(server *process) error {
		from := func(address, name string) visitor {
			tallies = append(tallies, newTally(name))
			return visitor{server: server, tally: tallies[len(tallies)-1], address: address}
		}
		going, stop := context.WithTimeout(ctx, duration)
		defer stop()
		// A scan or review under way at the end is waited for, so that a refusal counts.
		answered, giveUp := context.WithTimeout(ctx, duration+longestWait)
		defer giveUp()
		var visitors sync.WaitGroup
		repeat := func(until context.Context, v visitor, path string, body []byte) {
			visitors.Go(func() {
				for v.post(until, path, body); pause(going, time.Second); {
					v.post(until, path, body)
				}
			})
		}
		exports := from(exporter, "exports")
		for _, format := range []string{"png", "png", "tts"} {
			repeat(going, exports, "/studio/export", themeWith(picture, `"format":"`+format+`"`))
		}
		pause(going, min(time.Second, duration/2))
		repeat(answered, from(bystander, "scans from another address"), "/scan", photo)
		repeat(answered, from(bystander, "reviews from another address"), "/replay/review", record)
		repeat(answered, from(exporter, "scans from the same address"), "/scan", photo)
		repeat(answered, from(exporter, "reviews from the same address"), "/replay/review", record)
		visitors.Wait()
		return ctx.Err()
	})
	return tallies, err
}

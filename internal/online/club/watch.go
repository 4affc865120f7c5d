package club

import (
	"context"
	"sync"
)

const changeTopic = "club"

// watches holds, by club, those who wait for it to change.
type watches struct {
	mu      sync.Mutex
	waiting map[string]map[chan struct{}]bool
}

func (w *watches) add(club string) (news chan struct{}, remove func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.waiting == nil {
		w.waiting = map[string]map[chan struct{}]bool{}
	}
	if w.waiting[club] == nil {
		w.waiting[club] = map[chan struct{}]bool{}
	}
	news = make(chan struct{}, 1)
	w.waiting[club][news] = true
	return news, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if delete(w.waiting[club], news); len(w.waiting[club]) == 0 {
			delete(w.waiting, club)
		}
	}
}

// tell wakes one club's watchers or, if notices may have been missed, all.
func (w *watches) tell(club string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	wake := func(watchers map[chan struct{}]bool) {
		for news := range watchers {
			signal(news)
		}
	}
	if wake(w.waiting[club]); club == "" {
		for _, watchers := range w.waiting {
			wake(watchers)
		}
	}
}

func signal(news chan struct{}) {
	select {
	case news <- struct{}{}:
	default:
	}
}

// Await returns a club as soon as its revision is not the one given, or as it is when enough is closed.
func (c *Clubs) Await(ctx context.Context, id, viewer string, revision int64, enough <-chan struct{}) (Club, error) {
	news, remove := c.watches.add(id)
	defer remove()
	for {
		club, err := c.Find(ctx, id, viewer)
		if err != nil || club.Revision != revision {
			return club, err
		}
		select {
		case <-news:
		case <-enough:
			return club, nil
		case <-ctx.Done():
			return club, nil
		}
	}
}

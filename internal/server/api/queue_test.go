package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const ann, bob, cy = "192.0.2.1", "192.0.2.2", "192.0.2.3"

func join(t *testing.T, q *Queue, address string, room int64) *Job {
	t.Helper()
	job, err := q.Join(from(address), room)
	if err != nil {
		t.Fatal(err)
	}
	return job
}

// working returns a job in its turn, and how long it waited for that.
func working(t *testing.T, q *Queue, address string, memory int64) (*Job, time.Duration) {
	t.Helper()
	began, job := time.Now(), join(t, q, address, 0)
	if err := job.Turn(t.Context(), memory); err != nil {
		t.Fatal(err)
	}
	return job, time.Since(began)
}

// toil works in turns of one length until ctx ends, and adds up their time.
func toil(ctx context.Context, job *Job, turn time.Duration, total *atomic.Int64) {
	defer job.Leave()
	for job.Turn(ctx, MiB) == nil {
		time.Sleep(turn)
		total.Add(int64(turn))
	}
}

func TestAddressesGetEqualTimeHoweverTheyAsk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1, 1)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		var many, one, late atomic.Int64
		var jobs sync.WaitGroup
		for range 10 {
			jobs.Go(func() { toil(ctx, join(t, q, ann, 0), 200*time.Millisecond, &many) })
		}
		jobs.Go(func() { toil(ctx, join(t, q, bob, 0), 25*time.Millisecond, &one) })
		idle := join(t, q, cy, 0)
		time.Sleep(30 * time.Second)
		toil(ctx, idle, 100*time.Millisecond, &late)
		jobs.Wait()
		for got, want := range map[*atomic.Int64]time.Duration{&many: 25 * time.Second, &one: 25 * time.Second, &late: 10 * time.Second} {
			if time.Duration(got.Load()-int64(want)).Abs() > time.Second {
				t.Errorf("an address had %v, want %v", time.Duration(got.Load()), want)
			}
		}
	})
}

func TestALongTurnHoldsUpOnlyItsOwnAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1, 1)
		long, _ := working(t, q, ann, MiB)
		defer long.Leave()
		second := join(t, q, ann, 0)
		defer second.Leave()
		if err := second.Turn(t.Context(), MiB); !errors.Is(err, errGreedy) {
			t.Errorf("one address's second turn got %v", err)
		}
		beside, waited := working(t, q, bob, MiB)
		defer beside.Leave()
		third := join(t, q, cy, 0)
		defer third.Leave()
		if err := third.Turn(t.Context(), MiB); waited > 0 || !errors.Is(err, errBusy) {
			t.Errorf("another address waited %v, and a third turn on one core got %v", waited, err)
		}
	})
}

func TestALargeTurnIsNotOvertakenForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(4, 1)
		ctx, cancel := context.WithCancel(t.Context())
		var jobs sync.WaitGroup
		for _, turn := range []time.Duration{101 * time.Millisecond, 103 * time.Millisecond} {
			jobs.Go(func() { toil(ctx, join(t, q, ann, 0), turn, new(atomic.Int64)) })
		}
		synctest.Wait()
		large, waited := working(t, q, bob, turnMemory)
		if waited > longestPassed+time.Second {
			t.Errorf("it waited %v", waited)
		}
		cancel()
		large.Leave()
		jobs.Wait()
	})
}

// watched notes whether it has been read.
type watched struct {
	io.Reader
	read atomic.Bool
}

func (w *watched) Read(p []byte) (int, error) {
	w.read.Store(true)
	return w.Reader.Read(p)
}

func TestABodyIsNotReadBeforeThereIsRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1, 1)
		full := join(t, q, ann, addressRoom)
		body, received := &watched{Reader: strings.NewReader("theme")}, make(chan string)
		go func() {
			job, data, _ := q.Receive(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/", body), MiB)
			job.Leave()
			received <- string(data)
		}()
		join(t, q, bob, addressRoom).Leave()
		if synctest.Wait(); body.read.Load() {
			t.Error("it was read with no room")
		}
		full.Leave()
		full.Leave() // harmless
		if got := <-received; got != "theme" {
			t.Errorf("got %q", got)
		}
	})
}

func TestLargeJobsLeaveTheirAddressRoomForSmallOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1, 1)
		for {
			if _, err := q.Join(from(ann), addressRoom/4); err != nil {
				break
			}
		}
		join(t, q, ann, smallRoom)
	})
}

func TestTooManyJobsAreRefusedAtOnce(t *testing.T) {
	q := newQueue(1, 1)
	for range addressJobs {
		join(t, q, ann, 0)
	}
	if _, err := q.Join(from(ann), 0); !errors.Is(err, errGreedy) {
		t.Errorf("one address got %v", err)
	}
	for i := range allJobs - addressJobs {
		join(t, q, fmt.Sprintf("2001:db8:%x::", i), 0)
	}
	if _, err := q.Join(from(bob), 0); !errors.Is(err, errBusy) {
		t.Errorf("a full queue gave %v", err)
	}
}

func TestAnswersThatAreNotTakenStopTheirAddressOnly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1, 1)
		unread, _ := working(t, q, ann, MiB)
		next := join(t, q, ann, 0)
		unread.Write(httptest.NewRecorder(), http.StatusOK, "text/plain", make([]byte, 0, addressRoom+1))
		other, _ := working(t, q, bob, MiB)
		other.Leave()
		if err := next.Turn(t.Context(), MiB); err == nil {
			t.Error("more work began for an address that is over its room")
		}
	})
}

func TestNoMixOfJobsPassesTheBudgetsOrLeavesAnythingBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const cores = 3
		q := newQueue(cores, 1)
		var room, memory, turns, done atomic.Int64
		hold := func(sum *atomic.Int64, n, most int64) (release func()) {
			if now := sum.Add(n); now > most {
				t.Errorf("%d is in use, of %d", now, most)
			}
			return func() { sum.Add(-n) }
		}
		var jobs sync.WaitGroup
		for seed := range uint64(400) {
			jobs.Go(func() {
				dice := rand.New(rand.NewPCG(seed, 0))
				time.Sleep(time.Duration(dice.Int64N(int64(time.Minute))))
				ctx, cancel := context.WithTimeout(t.Context(), time.Duration(dice.Int64N(int64(30*time.Second))))
				defer cancel()
				kept := dice.Int64N(40 * MiB)
				job, err := q.Join(from(fmt.Sprint("192.0.2.", dice.IntN(6))), kept)
				if err != nil {
					return
				}
				defer job.Leave()
				defer hold(&room, kept, allRoom)()
				for range 3 {
					needs := dice.Int64N(turnMemory) >> dice.IntN(5)
					if job.Turn(ctx, needs) != nil {
						return
					}
					freeMemory, freeCore := hold(&memory, needs, turnMemory), hold(&turns, 1, 2*cores)
					time.Sleep(time.Duration(dice.Int64N(int64(2 * longTurn))))
					freeMemory()
					freeCore()
				}
				done.Add(1)
			})
		}
		jobs.Wait()
		if q.all.used = 0; q.all != (share{}) || q.memory != 0 || q.longTurns != 0 || len(q.shares) > 0 || done.Load() < 50 {
			t.Errorf("after %d jobs were done: %+v", done.Load(), q)
		}
	})
}

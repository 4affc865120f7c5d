package table

import "time"

// An agenda is a table's sense of time. Its parts ask it whether a moment has
// come, and so one timer serves them all.
type agenda struct {
	now time.Time
	// date is now by the calendar, on which processes agree and which slow games go by.
	date time.Time
	// wake is the earliest moment for which due has said "not yet".
	wake time.Time
}

// due reports whether a moment has come, and otherwise has the table wake for it.
func (a *agenda) due(moment time.Time) bool {
	if moment.After(a.now) && moment.Before(a.wake) {
		a.wake = moment
	}
	return !moment.After(a.now)
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

func millis(d time.Duration) int { return int(max(d, 0) / time.Millisecond) }

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

package learn

import (
	"context"
	"net/http"
	"time"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

// longestReplay is the work that one request may take. A record's own rules can make each move slow.
const longestReplay = 30 * time.Second

// turns keeps a long replay from holding a core while others wait for one.
type turns struct {
	ctx context.Context
	job *api.Job
}

// share ends a turn that has run its time, and waits for the next.
func (t *turns) share() error {
	if t.job.Worked() > longestReplay {
		return api.Refuse(http.StatusUnprocessableEntity, say.New("replay.slow", "This record takes the server too long to replay. The command “baize replay” takes it."))
	}
	return t.job.GiveWay(t.ctx, recordMemory)
}

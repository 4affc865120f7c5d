package server

import (
	"github.com/baize-cards/baize/internal/server/clubs"
	"github.com/baize-cards/baize/internal/server/drafts"
	"github.com/baize-cards/baize/internal/server/guide"
	"github.com/baize-cards/baize/internal/server/invent"
	"github.com/baize-cards/baize/internal/server/labs"
	"github.com/baize-cards/baize/internal/server/learn"
	"github.com/baize-cards/baize/internal/server/notifying"
	"github.com/baize-cards/baize/internal/server/players"
	"github.com/baize-cards/baize/internal/server/published"
	"github.com/baize-cards/baize/internal/server/scanning"
	"github.com/baize-cards/baize/internal/server/speak"
	"github.com/baize-cards/baize/internal/server/studio"
	"github.com/baize-cards/baize/internal/server/tables"
)

// mount adds every feature's routes.
func (s *Server) mount() {
	s.env.Handle("GET /server", s.describe)
	s.env.Handle("GET /qr.svg", s.qrRoute())
	tables.Mount(s.env, s.config.Tables)
	published.Mount(s.env, s.config.Games, !s.config.NoLab)
	players.Mount(s.env)
	notifying.Mount(s.env)
	clubs.Mount(s.env)
	drafts.Mount(s.env)
	invent.Mount(s.env)
	studio.Mount(s.env)
	scanning.Mount(s.env)
	speak.Mount(s.env)
	learn.Mount(s.env)
	guide.Mount(s.env)
	if !s.config.NoLab {
		labs.Mount(s.env)
	}
}

package club

import (
	"context"

	"github.com/baize-cards/baize/internal/online/crockford"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
)

// A Role is what a player is to a club. A stranger has none.
type Role string

// The roles.
const (
	Organiser Role = "organiser"
	Ordinary  Role = "member"
	// Barred is for someone whom an organiser has removed, and whom no link lets back in.
	Barred Role = "barred"
)

// Values lists the roles.
func (Role) Values() []Role { return []Role{Organiser, Ordinary, Barred} }

// Belongs reports whether the role is a member's. Organisers are members too.
func (r Role) Belongs() bool { return r == Organiser || r == Ordinary }

// A Member is a player with a role.
type Member struct {
	Player player.Player `json:"player"`
	Role   Role          `json:"role"`
}

var (
	errNoInvitation error = Missing{say.New("club.no-invitation", "This link no longer works. Ask an organiser of the club for a new one.")}
	errNoMember     error = Missing{say.New("club.no-member", "That player is not in this club.")}
)

// Members returns part of a club's list: organisers, members and, if asked for, the barred, each by name.
func (c *Clubs) Members(ctx context.Context, club string, barredToo bool, from int) ([]Member, error) {
	return store.Rows(ctx, c.db, func(m *Member) []any { return append(playerFields(&m.Player), &m.Role) }, `
		SELECT id, name, mark, role FROM club_members JOIN players ON id = player
		WHERE club = $1 AND (role <> 'barred' OR $2) ORDER BY role DESC, lower(name), id LIMIT $3 OFFSET $4`, club, barredToo, PageSize, from)
}

func playerFields(p *player.Player) []any { return []any{&p.ID, &p.Name, &p.Mark} }

// Invitation returns the secret end of the link by which a club is joined.
func (c *Clubs) Invitation(ctx context.Context, club string) (string, error) {
	found, err := store.Column[string](ctx, c.db, `SELECT invitation FROM clubs WHERE id = $1`, club)
	return first(found, err, ErrNoClub)
}

// RenewInvitation gives a club a new link. The old one stops working.
func (c *Clubs) RenewInvitation(ctx context.Context, club string) error {
	return c.change(ctx, club, func(tx *store.Tx) error {
		return exec(ctx, tx, `UPDATE clubs SET invitation = $2 WHERE id = $1`, club, crockford.New(invitationLength))
	})
}

// Invited returns the club that an invitation is to, private or not.
func (c *Clubs) Invited(ctx context.Context, typed, viewer string) (Club, error) {
	invitation, _ := crockford.Parse(typed, invitationLength)
	found, err := store.Rows(ctx, c.db, (*Club).fields, selectClubs+`WHERE invitation = $2`, viewer, invitation)
	return first(found, err, errNoInvitation)
}

// Join makes a stranger a member. A member stays as they are.
func (c *Clubs) Join(ctx context.Context, club, id string) error {
	return c.change(ctx, club, func(tx *store.Tx) error {
		role, err := roleOf(ctx, tx, club, id)
		switch {
		case err != nil || role.Belongs():
			return err
		case role == Barred:
			return say.New("club.barred", "An organiser has removed you from this club. Only an organiser can let you join again.")
		}
		return c.admit(ctx, tx, club, id, Ordinary)
	})
}

func (c *Clubs) admit(ctx context.Context, tx *store.Tx, club, id string, role Role) error {
	if p, err := player.Find(ctx, tx, id); err != nil {
		return err
	} else if p.Deleted || p.ID != id {
		return player.ErrUnknown
	}
	if size, err := number(ctx, tx, `SELECT size FROM clubs WHERE id = $1`, club); err != nil {
		return err
	} else if size >= MostMembers {
		return say.New("club.full", "This club is full: it has {most, number} members.", MostMembers)
	}
	if clubs, err := number(ctx, tx, `SELECT count(*) FROM club_members WHERE player = $1 AND role <> 'barred'`, id); err != nil {
		return err
	} else if clubs >= MostClubs {
		return say.New("club.too-many", "A player can be in at most {most} clubs. Leave one first.", MostClubs)
	}
	if err := exec(ctx, tx, `INSERT INTO club_members VALUES ($1, $2, $3, $4)`, club, id, string(role), c.now().UnixMilli()); err != nil {
		return err
	}
	return exec(ctx, tx, `UPDATE clubs SET size = size + 1 WHERE id = $1`, club)
}

func roleOf(ctx context.Context, db store.DB, club, id string) (Role, error) {
	found, err := store.Column[Role](ctx, db, `SELECT role FROM club_members WHERE club = $1 AND player = $2`, club, storable(id))
	return first(found, err, nil)
}

// SetRole changes a member's role. With none, they leave, or a barred player may join again.
// Whoever goes is withdrawn from the club's tournaments. The last organiser cannot go.
func (c *Clubs) SetRole(ctx context.Context, club, id string, role Role) error {
	return c.change(ctx, club, func(tx *store.Tx) error {
		was, err := roleOf(ctx, tx, club, id)
		switch {
		case err != nil || was == role:
			return err
		case role != "" && !was.Belongs():
			return errNoMember
		}
		if err := c.setRole(ctx, tx, club, id, role); err != nil {
			return err
		}
		if organisers, err := countOrganisers(ctx, tx, club); err != nil || organisers > 0 {
			return err
		}
		return say.New("club.last-organiser", "A club needs an organiser. First make another member one, or delete the club.")
	})
}

func countOrganisers(ctx context.Context, tx *store.Tx, club string) (int, error) {
	return number(ctx, tx, `SELECT count(*) FROM club_members WHERE club = $1 AND role = 'organiser'`, club)
}

func (c *Clubs) setRole(ctx context.Context, tx *store.Tx, club, id string, role Role) (err error) {
	if role == "" {
		err = exec(ctx, tx, `DELETE FROM club_members WHERE club = $1 AND player = $2`, club, id)
	} else {
		err = exec(ctx, tx, `UPDATE club_members SET role = $3 WHERE club = $1 AND player = $2`, club, id, string(role))
	}
	if err != nil || role.Belongs() {
		return err
	}
	if err := recount(ctx, tx, club); err != nil {
		return err
	}
	open, err := findEvents(ctx, tx, enteredBy+` AND club = $2 AND NOT ended`, id, club)
	if err != nil {
		return err
	}
	return c.editAll(ctx, tx, open, func(e *Event) { e.Withdraw(id) })
}

func recount(ctx context.Context, tx *store.Tx, club string) error {
	return exec(ctx, tx, `UPDATE clubs SET size = (SELECT count(*) FROM club_members WHERE club = $1 AND role <> 'barred') WHERE id = $1`, club)
}

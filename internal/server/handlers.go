package server

import (
	"context"
	"fmt"
	"net/url"
	"strconv"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/node"
)

const cookieName = "tabletope_guest"

func errNoSession() error {
	return game.Refuse("no_session", `this needs a session: POST {"name":...} to %s/session and keep its cookie`, api.Prefix)
}

func (s *Server) getSession(c *call) (_ any, err error) {
	if c.guest.ID != "" {
		if c.guest, err = s.node.Renew(c.ctx, c.guest); err != nil {
			return nil, err
		}
		s.setGuestCookie(c)
	}
	return s.node.Session(c.ctx, c.guest)
}

func (s *Server) postSession(c *call) (_ any, err error) {
	var request api.SessionRequest
	if err := decode(c.body, &request); err != nil {
		return nil, err
	}
	if c.guest.ID != "" {
		c.guest, err = s.node.Rename(c.ctx, c.guest, request.Name)
	} else if err = s.limits.sessions.admit(c.address, s.now()); err == nil {
		c.guest, c.token, err = s.node.Register(c.ctx, request.Name)
	}
	if err != nil {
		return nil, err
	}
	s.setGuestCookie(c)
	return s.node.Session(c.ctx, c.guest)
}

func (s *Server) setGuestCookie(c *call) {
	s.setCookie(c, cookieName, c.token, "/", int((c.guest.ExpiresAt-s.node.Now().Wall+999)/1000))
}

// admitCreation reads a request that may open tables, in which a misspelt field
// must not pass: one for "visibility" would make a private table public.
func (s *Server) admitCreation(c *call, request any) error {
	if c.guest.ID == "" {
		return errNoSession()
	}
	if err := decodeExactly(c.body, request); err != nil {
		return err
	}
	return s.limits.tables.admit(c.guest.ID, s.now())
}

func (s *Server) createMatch(c *call) (any, error) {
	var request api.CreateRequest
	if err := s.admitCreation(c, &request); err != nil {
		return nil, err
	}
	snapshot, err := s.node.Create(c.ctx, c.guest, request)
	if err == nil && snapshot.Season != nil {
		s.prolongCookie(c)
	}
	return snapshot, err
}

func (s *Server) postCommand(c *call) (any, error) {
	if c.guest.ID == "" {
		return nil, errNoSession()
	}
	var command api.Command
	if err := decode(c.body, &command); err != nil {
		return nil, err
	}
	snapshot, err := s.command(c.ctx, c.guest, c.r.PathValue("id"), command)
	if err == nil && snapshot.Season != nil && command.Type != api.Act {
		s.prolongCookie(c)
	}
	return snapshot, err
}

// command counts a season's sequel among the guest's new tables.
func (s *Server) command(ctx context.Context, guest node.Guest, id string, command api.Command) (api.Snapshot, error) {
	if command.Type == api.Continue {
		if err := s.limits.tables.admit(guest.ID, s.now()); err != nil {
			return api.Snapshot{}, err
		}
	}
	return s.node.Command(ctx, guest, id, command)
}

// prolongCookie tells the browser of the session that a seat in a season has lengthened.
// If it cannot, the next GET /session does.
func (s *Server) prolongCookie(c *call) {
	if guest, err := s.node.Identify(c.ctx, c.token); err == nil && guest.ExpiresAt > c.guest.ExpiresAt {
		c.guest = guest
		s.setGuestCookie(c)
	}
}

func (s *Server) getSeasons(c *call) (any, error) { return s.node.Seasons(c.ctx, c.guest.ID) }

func (s *Server) getMatch(c *call) (any, error) {
	table, err := s.node.Table(c.ctx, c.r.PathValue("id"), c.guest.ID)
	if err != nil {
		return nil, err
	}
	return table.Snapshot(c.guest.ID, s.node.Now())
}

func (s *Server) getRecord(c *call) (any, error) {
	round, err := positiveParameter(c.r.URL.Query(), "round")
	if err != nil {
		return nil, err
	}
	id := c.r.PathValue("id")
	record, err := s.node.Record(c.ctx, id, c.guest.ID, round)
	if err != nil {
		return nil, err
	}
	// The whole id of a private match is its invitation, and files get passed on.
	name := record.Game + "-" + id[:8]
	if round > 0 {
		name += "-" + strconv.Itoa(round)
	}
	c.w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s.json"`, name))
	return record, nil
}

func (s *Server) getLobby(c *call) (any, error) {
	query, err := parseQuery(c.r.URL.Query(), api.LobbyPageSize)
	if err != nil {
		return nil, err
	}
	return s.node.Lobby(c.ctx, query)
}

func (s *Server) getHistory(c *call) (any, error) {
	query, err := parseQuery(c.r.URL.Query(), api.HistoryPageSize)
	if err != nil {
		return nil, err
	}
	return s.node.History(c.ctx, c.guest.ID, query)
}

func parseQuery(values url.Values, pageSize int) (q api.Query, err error) {
	q = api.Query{Game: values.Get("game"), Surface: values.Get("surface"), Topology: values.Get("topology")}
	if q.Page, err = positiveParameter(values, "page"); err != nil {
		return q, err
	}
	if q.PageSize, err = positiveParameter(values, "pageSize"); err != nil {
		return q, err
	}
	return node.CompleteQuery(q, pageSize)
}

// positiveParameter returns 0 for one that is absent or empty.
func positiveParameter(values url.Values, name string) (int, error) {
	text := values.Get(name)
	if text == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, game.Refuse("bad_query", "%s is a whole number from 1, not %.40q", name, text)
	}
	return n, nil
}

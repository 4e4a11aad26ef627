package server

import (
	"context"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/classroom"
)

func (s *Server) getClasses(c *call) (any, error) {
	own, err := s.node.Classes(c.ctx, c.guest.ID)
	return api.Classes{Own: own, Origins: s.originsFor(c)}, err
}

func (s *Server) openClass(c *call) (any, error) {
	var request api.ClassRequest
	if err := s.admitCreation(c, &request); err != nil {
		return nil, err
	}
	return s.node.OpenClass(c.ctx, c.guest, request)
}

func (s *Server) getClass(c *call) (any, error) {
	class, err := s.findClass(c.ctx, c.caller, c.r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	return class.View(c.guest.ID), nil
}

func (s *Server) postClassCommand(c *call) (any, error) {
	var command api.ClassCommand
	if err := s.admitCreation(c, &command); err != nil {
		return nil, err
	}
	class, err := s.findClass(c.ctx, c.caller, c.r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	return s.node.CommandClass(c.ctx, c.guest, class.Code, command)
}

// findClass looks up a code as it was typed. An address that has tried too many
// wrong ones learns nothing of a right one either, but those in the class go on.
func (s *Server) findClass(ctx context.Context, c caller, typed string) (*classroom.Class, error) {
	code, err := classroom.ParseCode(typed)
	if err != nil {
		return nil, err
	}
	class, err := s.node.Class(ctx, code)
	cost := 0
	switch {
	case isRefusal(err):
		cost = 1
	case err != nil || class.Role(c.guest.ID) != api.RoleVisitor:
		return class, err
	}
	if limited := s.limits.codes.charge(c.address, s.now(), cost); limited != nil {
		return nil, limited
	}
	return class, err
}

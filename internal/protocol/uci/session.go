package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/internal/ai/alphabeta"
)

// session is the state of one conversation with a board.
type session struct {
	Engine
	voice    *voice
	settings settings
	player   *alphabeta.Player // nil until it is needed
	position position
	search   *search // the last one, if any
}

func newSession(e Engine, v *voice) *session {
	s := &session{Engine: e, voice: v, settings: defaultSettings(e.Level)}
	s.startAfresh()
	return s
}

// obey carries out a line. As both protocols ask, it skips words before the command.
func (s *session) obey(ctx context.Context, line string) error {
	if len(line) > maxLine {
		s.position = position{} // the line may have been meant to replace it
		return fmt.Errorf("a line may be at most %d bytes", maxLine)
	}
	words := strings.Fields(line)
	for i, word := range words {
		switch rest := words[i+1:]; strings.ToLower(word) {
		case s.Dialect.Name:
			s.greet()
		case "isready":
			s.voice.say("readyok")
		case s.Dialect.Name + "newgame":
			s.search.finish()
			s.Seed++
			s.player = nil
		case "setoption":
			s.search.finish()
			return s.setOption(rest)
		case "position":
			s.search.finish()
			return s.setPosition(rest)
		case "go":
			s.search.finish()
			s.think(ctx, rest)
		case "stop", "gameover":
			s.search.stop()
		case "ponderhit":
			s.search.hit()
		case "debug", "register":
		default:
			continue
		}
		return nil
	}
	return fmt.Errorf("%.40q is not a command of %s", words[0], strings.ToUpper(s.Dialect.Name))
}

func (s *session) greet() {
	s.voice.say("id name Tabletope %s", s.Version)
	s.voice.say("id author the Tabletope developers")
	defaults := defaultSettings(s.Level)
	for _, o := range defaults.options(s.Dialect) {
		s.voice.say("option name %s type %s", o.name, o.kind)
	}
	s.voice.say("%sok", s.Dialect.Name)
}

func (s *session) setOption(words []string) error {
	if len(words) < 2 || !strings.EqualFold(words[0], "name") {
		return errors.New("expected setoption name NAME value VALUE")
	}
	name, value := cutAt(words[1:], "value")
	before := s.settings
	if err := s.settings.set(s.Dialect, strings.Join(name, " "), strings.Join(value, " ")); err != nil {
		return err
	}
	switch {
	case s.settings.surface != before.surface:
		s.startAfresh()
	case s.settings.level != before.level:
		s.player = nil
	}
	return nil
}

func (s *session) startAfresh() {
	s.player = nil
	s.position, _ = s.Dialect.setUp(s.settings.surface, "", nil) // every board's own start is valid
}

// setPosition leaves no position if it fails, since a move for the one before would be wrong.
func (s *session) setPosition(words []string) (err error) {
	s.position = position{}
	start, actions := cutAt(words, "moves")
	switch {
	case len(start) == 1 && strings.EqualFold(start[0], "startpos"):
	case len(start) > 1 && strings.EqualFold(start[0], s.Dialect.notation):
	default:
		return fmt.Errorf("expected position startpos or position %s TEXT, and then any moves", s.Dialect.notation)
	}
	s.position, err = s.Dialect.setUp(s.settings.surface, strings.Join(start[1:], " "), actions)
	return err
}

// think starts a search. Every go gets an answer, since a board waits for one.
func (s *session) think(ctx context.Context, words []string) {
	o, err := parseOrder(words)
	if err != nil {
		s.voice.say("info string %v", err)
	}
	switch {
	case s.Dialect == USI && o.seeksMate:
		s.voice.say("checkmate notimplemented")
		return
	case s.player == nil:
		s.player = s.Dialect.newPlayer(s.settings.level, s.Seed)
	}
	s.player.SetHash(s.settings.hash)
	s.search = s.begin(ctx, o)
}

// cutAt returns the words before and after the first that is the keyword.
func cutAt(words []string, keyword string) (before, after []string) {
	i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, keyword) })
	if i < 0 {
		return words, nil
	}
	return words[:i], words[i+1:]
}

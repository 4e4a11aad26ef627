package arcade

import (
	"context"
	"slices"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/ai/lineup"
	minpentaiai "github.com/tabletope/tabletope/internal/ai/minpentai"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/internal/share"
)

// MatchRequest is the argument of the Minpentai methods that take a record.
type MatchRequest struct {
	Record game.Record `json:"record"`
	// Seat is the person's. "film" takes NoSeat for the whole board.
	Seat game.Seat `json:"seat"`
	// Level is that of the computer in every other seat.
	Level int `json:"level,omitempty"`
	// Actions are the turn that "turn" is to play, one for each seat.
	Actions []string `json:"actions,omitempty"`
}

// PreviewRequest is a draft on a view. It needs no record, which an online player lacks.
type PreviewRequest struct {
	View   minpentai.View `json:"view"`
	Action string         `json:"action"`
}

// Match is a replayed record as one seat sees it.
type Match struct {
	Record game.Record    `json:"record"`
	View   minpentai.View `json:"view"`
}

// Film is all of a record as one seat saw it.
type Film struct {
	Record game.Record    `json:"record"`
	Start  minpentai.View `json:"start"`
	// Runs has the frames that followed each turn.
	Runs [][]minpentai.Frame `json:"runs"`
	// Result includes an ending outside the rules. It is nil for an unfinished match.
	Result *game.Result `json:"result"`
}

// callMinpentai runs the methods that follow "minpentai.":
//
//	preview  a PreviewRequest, to its minpentai.Preview
//	sandbox  a SandboxRequest, to its Sandbox
//	unlink   a link's text, to the record in it
//	link     a record, to its text in a link
//	film     a record and a seat, to its Film
//	answers  a record, a seat and a level, to the computer's action for each other seat
//	turn     a record, a seat and any actions, to the Match after them
func (a *Arcade) callMinpentai(ctx context.Context, method string, argument []byte) (any, error) {
	switch method {
	case "preview":
		return worker.With(argument, func(r PreviewRequest) (minpentai.Preview, error) { return r.View.Preview(r.Action) })
	case "sandbox":
		return worker.With(argument, playSandbox)
	case "unlink":
		return worker.With(argument, share.Decode)
	case "link":
		return worker.With(argument, share.Encode)
	case "film":
		return worker.With(argument, film)
	case "answers":
		return worker.With(argument, func(r MatchRequest) ([]string, error) { return a.answers(ctx, r) })
	case "turn":
		return worker.With(argument, playTurn)
	}
	return nil, worker.NoMethod(method)
}

func (r MatchRequest) replay() (*game.Playthrough, error) {
	p, err := game.Catalogue{minpentai.Definition()}.Replay(r.Record)
	if err == nil && (r.Seat < game.NoSeat || int(r.Seat) >= len(p.Seats())) {
		return nil, game.Refuse("bad_option", "the match has no seat %d", r.Seat)
	}
	return p, err
}

func playTurn(r MatchRequest) (Match, error) {
	p, err := r.replay()
	if err != nil {
		return Match{}, err
	}
	for i, action := range r.Actions {
		if i > 0 && p.Turn().Result != nil {
			break // an earlier seat has resigned
		}
		if err := p.Apply(action); err != nil {
			return Match{}, err
		}
	}
	return Match{Record: p.Record(), View: p.View(r.Seat).(minpentai.View)}, nil
}

// answerTime cuts short the computers' thought on a slow device, so that a turn takes about a second at most.
const answerTime = 700 * time.Millisecond

// answers leaves Pass in the person's seat. Each player is new, and seeded by
// the place of its action in the record, so that a reload changes nothing.
func (a *Arcade) answers(ctx context.Context, r MatchRequest) ([]string, error) {
	p, err := r.replay()
	if err != nil {
		return nil, err
	}
	if err := p.Turn().Allows(0); err != nil {
		return nil, err
	}
	actions := slices.Repeat([]string{minpentai.Pass}, len(p.Seats()))
	limits := game.Limits{Time: answerTime / time.Duration(len(actions)-1)}
	for _, seat := range p.Turn().Seats {
		if seat == r.Seat {
			continue
		}
		random := game.SplitMix64(r.Record.Seed<<8 + uint64(len(r.Record.Actions)) + uint64(seat))
		player, err := lineup.Lineup{minpentaiai.Engine}.New(minpentai.Name, r.Level, random.Uint64())
		if err != nil {
			return nil, err
		}
		if actions[seat], err = player.Act(ctx, p.BriefView(seat), limits); err != nil {
			return nil, err
		}
	}
	return actions, nil
}

func film(r MatchRequest) (Film, error) {
	p, err := r.replay()
	if err != nil {
		return Film{}, err
	}
	record := p.Record()
	start, err := minpentai.NewPosition(record.Options, record.Seed)
	if err != nil {
		return Film{}, err
	}
	runs, err := minpentai.Replay(record, r.Seat)
	return Film{Record: record, Start: start.View(r.Seat), Runs: runs, Result: p.Turn().Result}, err
}

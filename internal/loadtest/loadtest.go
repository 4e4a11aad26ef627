// Package loadtest measures a server on this machine by playing real matches on
// it. Every part does a fixed amount of work, and checks that it was all done.
package loadtest

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
)

// Part is one measurement, made on a server of its own.
type Part struct {
	Name string
	// Steps says how far a run will count.
	Steps   func(Plan) int
	measure func(context.Context, *run) (fmt.Stringer, error)
}

// Parts returns every part.
func Parts() []Part {
	return []Part{
		{"moves", movesSteps, measureMoves},
		{"sockets", socketsSteps, measureSockets},
		{"lobby", lobbySteps, measureLobby},
	}
}

// Run makes the measurement, counting its steps in done. However it ends, it
// leaves no process, folder or schema behind. The report also marshals to JSON.
func (part Part) Run(ctx context.Context, plan Plan, done *atomic.Int64) (_ fmt.Stringer, err error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	overdue := fmt.Errorf("not done within --timeout %v", plan.Timeout)
	ctx, cancel := context.WithTimeoutCause(ctx, plan.Timeout, overdue)
	defer cancel()
	r := &run{Plan: plan, done: done, http: loopbackClient()}
	defer func() { err = errors.Join(err, r.cleanUp()) }()
	if err := r.startServer(ctx); err != nil {
		return nil, err
	}
	report, err := part.measure(ctx, r)
	switch {
	case err == nil:
		return report, nil
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case r.child != nil:
		err = fmt.Errorf("%w\nThe end of the server's log:\n%s", err, r.child.Log())
	}
	return nil, fmt.Errorf("%s: %w", part.Name, err)
}

// Heading begins every report.
type Heading struct {
	Part string `json:"part"`
	// Database is "sqlite" or "postgres", and absent for a server that was already running.
	Database string `json:"database,omitempty"`
}

func (h Heading) String() string {
	if h.Database == "" {
		return h.Part
	}
	return h.Part + " on " + h.Database
}

func (r *run) heading(part string) Heading {
	switch {
	case r.Server != "":
		return Heading{Part: part}
	case r.Database != "":
		return Heading{part, "postgres"}
	}
	return Heading{part, "sqlite"}
}

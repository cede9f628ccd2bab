package layout

import (
	"context"
	"errors"
	"fmt"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
)

// MaxSide is the longest side, in cells, of a map that a planner may be asked for.
const MaxSide = 2000

// A Planner makes the bare geometry of one map.
type Planner interface {
	// Plan returns a map whose floor is one connected region. It must draw
	// only from r, give up when ctx is done, and be safe to call concurrently.
	// It returns a [Rejection] when other random numbers might succeed.
	Plan(ctx context.Context, req Request, r *rng.Rand) (*Plan, error)
}

// PlannerFunc lets a function serve as a [Planner].
type PlannerFunc func(ctx context.Context, req Request, r *rng.Rand) (*Plan, error)

// Plan calls f.
func (f PlannerFunc) Plan(ctx context.Context, req Request, r *rng.Rand) (*Plan, error) {
	return f(ctx, req, r)
}

// Request is what a [Planner] is asked for.
type Request struct {
	// Size is the wanted width and height after [Plan.Scale] is applied.
	// Planners that grow a map from a number of rooms ignore it.
	Size Point
	// Settings holds the values of the keys that plugins declare.
	Settings key.Values
}

// A Rejection says why one random attempt is unusable, in a few words that
// are the same each time, so that callers can count reasons and try again.
type Rejection string

// Error returns the reason.
func (r Rejection) Error() string { return string(r) }

// Retry calls attempt until it returns anything but a [Rejection], and at most
// n times. It returns what the last call did.
func Retry[T any](n int, attempt func() (T, error)) (T, error) {
	for ; ; n-- {
		result, err := attempt()
		if _, rejected := errors.AsType[Rejection](err); !rejected || n <= 1 {
			return result, err
		}
	}
}

// ParseError is a fault in a planner's file, such as blocks.txt or a mission.
type ParseError struct {
	// Line and Column count from 1. A column is a character.
	Line, Column int
	// Message says what is wrong and what to change.
	Message string
}

// Error returns the position and the message.
func (e *ParseError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

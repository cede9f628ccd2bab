// Package partial asks a series for part of a campaign, such as what a seed search needs.
package partial

import (
	"context"

	"github.com/hwgen/hwgen/params"
)

// Request says how much of a campaign to build. What comes back has no report,
// and only the slots that were wanted.
type Request struct {
	// Wants reports whether to build a level.
	Wants func(level params.LevelRef) bool
	// Fights also leaves out the levels that have no boss by their settings.
	Fights bool
	// Rough stops a level once it has its plan, rooms, barriers and bosses. It
	// differs from the finished one if the playtest would roll that again.
	Rough bool
}

type key struct{}

// With returns a context under which a series builds only what r asks for.
func With(ctx context.Context, r *Request) context.Context { return context.WithValue(ctx, key{}, r) }

// From returns the request in ctx, or nil.
func From(ctx context.Context) *Request {
	r, _ := ctx.Value(key{}).(*Request)
	return r
}

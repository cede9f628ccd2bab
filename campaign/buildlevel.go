package campaign

import (
	"context"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/campaign/internal/partial"
	"github.com/hwgen/hwgen/params"
)

// BuildLevel makes one level of the campaign that [Series.Build] does, for an
// editor to show while it waits for the rest. It is playtested by itself, so the
// whole campaign may still fail. It is safe to call concurrently.
func (s *Series) BuildLevel(ctx context.Context, seed int64, level params.LevelRef) (*Slot, error) {
	p := s.shared.Params
	if !slices.Contains(p.Order, level) {
		return nil, fmt.Errorf("the campaign has no level %v", level)
	}
	// Under the original generator each floor depends on those before it.
	wants := func(other params.LevelRef) bool {
		return other == level || p.Generator == params.Original && other.Kind == level.Kind
	}
	c, err := s.Build(partial.With(ctx, &partial.Request{Wants: wants}), seed)
	if err != nil {
		return nil, err
	}
	return c.Slots[slices.IndexFunc(c.Slots, func(s *Slot) bool { return s.Kind == level.Kind && s.Index == level.Index })], nil
}

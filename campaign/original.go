package campaign

import (
	"context"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/rooms"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/original"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
)

// originalAttempts is part of what the original generator's seeds mean.
const originalAttempts = 60

// checkOriginal refuses the plugins that the original generator has no step for.
func (b *builder) checkOriginal(notes *key.Problems) {
	if b.Generator != params.Original {
		return
	}
	if b.planners.index(string(params.RoomsLayout)) >= 0 {
		notes.Errorf("generator", "use standard", "the original generator cannot use another rooms planner")
	}
	if b.fitter != nil || b.casters != nil || b.renderer != nil {
		notes.Errorf("generator", "use standard", "the original generator cannot use a fitter, caster or renderer")
	}
}

// buildOriginal makes the floors one after another, from one stream.
func (b *builder) buildOriginal(ctx context.Context, floors []*level) error {
	var java original.Generator
	g := generator{plannerName: params.RoomsLayout, planner: rooms.Original{Config: b.Rooms}, stream: rng.New(int64(b.seed)), populator: b.populator}
	if each, ok := b.populator.(objects.EachRoom); ok {
		// Each room is filled as it is cast.
		g.populator, java.Populator = nil, objects.PopulatorFunc(func(ctx context.Context, f *objects.Floor, room *objects.Room, r *rng.Rand) error {
			return onlyAppends(f, func() error { return each.Populate(ctx, f, room, r) })
		})
	} else if b.populator != nil {
		java.Populator = objects.PopulatorFunc(func(context.Context, *objects.Floor, *objects.Room, *rng.Rand) error { return nil })
	}
	for _, l := range floors {
		l.briefDungeon()
		g.furnish = func(plan *layout.Plan) error {
			return l.start(ctx, l.stockSteps, func() (*objects.Floor, error) {
				f, err := java.Furnish(ctx, l.brief, plan, g.stream)
				if err != nil {
					return nil, err
				}
				walls.Pave(f.Level, f.Plan, f.Theme.Ground(), l.seed.Derive("tiles"))
				return f, l.guard(ctx, f)
			})
		}
		g.prove = func() error {
			err := l.prove(ctx, originalFlaw)
			if report := l.slot.Report; report != nil && report.Findings.Has("locked-in") && java.FetchKey(l.floor) {
				return l.prove(ctx, originalFlaw)
			}
			return err
		}
		if err := l.roll(originalAttempts, func() error { return l.attempt(ctx, &g) }); err != nil {
			return err
		}
	}
	return nil
}

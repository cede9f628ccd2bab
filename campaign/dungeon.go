package campaign

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/mystery"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/piece"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/rng"
)

// A standard floor gets as many attempts as plan about attemptBudget cells, so
// that hopeless settings fail quickly on any map.
const attemptBudget, fewestAttempts, mostAttempts = 4 << 20, 12, 400

// A plan made for the game's walls keeps its shape for this many attempts,
// before annexes may be dug to save it.
const attemptsAsPlanned = 8

// A generator is the steps in which the two ways to make a floor differ.
type generator struct {
	plannerName params.LayoutID
	planner     layout.Planner
	// stream is the dungeon's own. Only the planner and the casting of roles see it.
	stream *rng.Rand
	// furnish takes a plan as far as a drawn floor.
	furnish func(*layout.Plan) error
	// populator is nil if furnish populates too.
	populator objects.FloorPopulator
	prove     func() error
}

func (l *level) buildStandard(ctx context.Context) error {
	floor := l.briefDungeon()
	stock, _ := l.b.Planner(floor.Layout)
	if planner, ok := stock.(mission.Planner); ok {
		var err error
		if planner.Config, err = planner.Config.With(floor.Mission); err != nil {
			return l.fail(l.stockSteps, err)
		}
		if planner.Config.Assign == nil {
			planner.Config.Assign = l.pieces().Assign(l.brief)
		}
		stock = planner
	}
	g := generator{
		plannerName: floor.Layout,
		planner:     l.b.planners.or(string(floor.Layout), stock),
		stream:      l.seed.Stream("layout"),
		populator:   l.b.populator,
		prove:       func() error { return l.prove(ctx, l.b.standardFlaw) },
	}
	if g.populator == nil {
		g.populator = l.stockPopulator()
	}
	g.furnish = func(plan *layout.Plan) error { return l.furnish(ctx, plan, g.stream) }
	attempts := min(max(attemptBudget/(l.b.MapWidth*l.b.MapHeight), fewestAttempts), mostAttempts)
	return l.roll(attempts, func() error { return l.attempt(ctx, &g) })
}

func (l *level) pieces() *piece.Caster {
	return &piece.Caster{Config: l.b.Pieces, Required: l.b.Floors[l.brief.Index].Pieces, Seed: l.b.seed.Derive("pieces")}
}

// briefDungeon completes a dungeon floor's brief and returns its settings.
func (l *level) briefDungeon() *params.Floor {
	floor := &l.b.Floors[l.brief.Index]
	l.seed = l.seed.Derive("roll", floor.Reroll)
	l.brief.Theme, l.brief.Config, l.brief.Pool = l.b.theme(floor.Theme), l.b.Objects, floor.Monsters
	l.stockSteps = fmt.Sprintf("layout %s in theme %s", floor.Layout, floor.Theme)
	l.brief.Lock, l.brief.Guarded = floor.Lock, floor.Boss.Enabled
	return floor
}

// attempt is the whole way of one floor from random numbers to a proved level.
func (l *level) attempt(ctx context.Context, g *generator) error {
	floor := &l.b.Floors[l.brief.Index]
	var plan *layout.Plan
	if err := l.run(ctx, "planner "+string(g.plannerName), func() (err error) {
		req := layout.Request{Size: layout.Pt(l.b.MapWidth, l.b.MapHeight), Settings: l.b.Plugins}
		if plan, err = g.planner.Plan(ctx, req, g.stream); err != nil {
			return err
		}
		return checkPlan(plan)
	}); err != nil {
		return err
	}
	if err := g.furnish(plan); err != nil || l.b.rough() {
		return err
	}
	if err := l.populate(ctx, g.populator); err != nil {
		return err
	}
	if err := l.decorate(ctx, registry[objects.Decorator]{
		{"buffs", floor.Buffs}, {"timer", &floor.Timer}, {"music", floor.Music}, {"traps", floor.Traps},
		{"mystery", &mystery.Plates{Pool: l.b.Mystery, Config: floor.Mystery}},
		{"dressing", l.b.Dressing.Scenery}, {"light", l.b.Dressing.Light}, {"signs", floor.Signs},
	}); err != nil {
		return err
	}
	for _, gate := range l.b.gates {
		accept := func() error { return gate.stage.Accept(ctx, l.floor) }
		if err := l.run(ctx, "gate "+gate.name, func() error { return onlyLooks(l.floor, accept) }); err != nil {
			return err
		}
	}
	if err := g.prove(); err != nil {
		return err
	}
	return l.checkBurns()
}

// furnish fits, casts, solves and draws a floor.
func (l *level) furnish(ctx context.Context, plan *layout.Plan, dungeon *rng.Rand) error {
	fit, render := objects.Fit, objects.Render
	fitter, renderer := l.stockSteps, l.stockSteps
	if l.b.fitter != nil {
		fitter, fit = "fitter", l.b.fitter.Fit
	}
	if l.b.renderer != nil {
		renderer, render = "renderer", l.b.renderer.Render
	}
	var b *objects.Blueprint
	if err := l.run(ctx, fitter, func() (err error) {
		if b, err = fit(ctx, l.brief, plan); err != nil {
			return err
		}
		if b == nil || b.Plan == nil || b.Plan.Grid == nil || b.Kind != l.brief.Kind || b.Index != l.brief.Index {
			return errors.New("it returned no blueprint with its brief and plan; make one with objects.Fit")
		}
		b.Digging = objects.Digging(!plan.Headroom || l.slot.Attempts > attemptsAsPlanned)
		return nil
	}); err != nil {
		return err
	}
	if err := l.cast(ctx, b, dungeon); err != nil {
		return err
	}
	if l.b.rough() && !l.brief.Guarded {
		l.floor = &objects.Floor{Blueprint: *b}
		return nil
	}
	return l.start(ctx, renderer, func() (*objects.Floor, error) {
		f, err := render(ctx, b, l.seed)
		if err := cmp.Or(err, checkFloor(f, &l.brief)); err != nil {
			return nil, err
		}
		return f, cmp.Or(piece.Draw(ctx, f), l.guard(ctx, f))
	})
}

// cast runs the casters, and solves the blueprint after each.
func (l *level) cast(ctx context.Context, b *objects.Blueprint, dungeon *rng.Rand) error {
	const roles = "roles"
	casters := registry[objects.Caster]{{roles, nil}}
	if b.Config.RouteLocks > 0 {
		casters.put("locks", objects.CasterFunc(objects.CastLocks))
	}
	if pieces := l.pieces(); piece.Settle(b) || pieces.Active() {
		casters.put("pieces", pieces)
	}
	if b.Config.Secrets > 0 {
		casters.put("secrets", objects.CasterFunc(objects.CastSecrets))
	}
	for _, plugin := range l.b.casters {
		casters.put(plugin.name, plugin.stage)
	}
	for _, c := range casters {
		stage := "caster " + c.name
		cast := func() error {
			if err := c.stage.Cast(ctx, b, l.seed.Stream(stage, l.slot.Attempts)); err != nil {
				return err
			}
			return b.Solve()
		}
		if c.stage == nil { // the stock roles caster vouches for its own work
			stage, cast = l.stockSteps, func() error { return objects.CastRoles(ctx, b, dungeon) }
		}
		if err := l.run(ctx, stage, cast); err != nil {
			return err
		}
	}
	return nil
}

// guard posts the floor's bosses, if it has any, and wires the seal of the way out.
func (l *level) guard(ctx context.Context, f *objects.Floor) error {
	if config := &l.b.Floors[l.brief.Index].Boss; config.Enabled {
		return config.Post(ctx, f, l.seed.Derive("boss"))
	}
	f.WireSeal(nil, "")
	return nil
}

func (l *level) populate(ctx context.Context, populator objects.FloorPopulator) error {
	if populator == nil {
		return nil
	}
	if err := l.extend(ctx, "set pieces", false, func() error { return piece.Populate(ctx, l.floor) }); err != nil {
		return err
	}
	return l.extend(ctx, "populator", l.b.populator != nil, func() error {
		return populator.PopulateFloor(ctx, l.floor, l.seed.Stream("population", l.slot.Attempts))
	})
}

// checkPlan refuses what no planner may return.
func checkPlan(plan *layout.Plan) error {
	if plan == nil || plan.Grid == nil {
		return errors.New("it returned no grid")
	}
	area := plan.Grid.Rect
	if longest := max(area.Dx(), area.Dy()) * max(plan.Scale, 1); longest > layout.MaxSide {
		return fmt.Errorf("its map is %d tiles long; the limit is %d", longest, layout.MaxSide)
	}
	for i, room := range plan.Rooms {
		if room.Bounds.Empty() || !room.Bounds.Overlaps(area) || !room.Bounds.In(area.Inset(-1)) {
			return fmt.Errorf("room %d, %v, is empty or outside the grid %v", i, room.Bounds, area)
		}
		for _, m := range room.Markers {
			if !m.At.In(area) {
				return fmt.Errorf("room %d has its marker %q at %v, outside the grid %v", i, m.Tag, m.At, area)
			}
		}
	}
	named := slices.Clone(plan.CriticalPath)
	for _, p := range plan.Passages {
		named = append(append(named, p.From, p.To), p.Lock.Openers...)
	}
	for _, room := range named {
		if room < 0 || room >= len(plan.Rooms) {
			return fmt.Errorf("a passage or the critical path names room %d, but the plan has %d rooms", room, len(plan.Rooms))
		}
	}
	return nil
}

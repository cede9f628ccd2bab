package campaign_test

import (
	"context"
	"errors"
	"io/fs"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/rooms"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

func failure(t *testing.T, opts ...campaign.Option) *campaign.LevelError {
	t.Helper()
	c, err := campaign.Build(t.Context(), params.Default(), 9, opts...)
	require.Nil(t, c)
	var failed *campaign.LevelError
	require.ErrorAs(t, err, &failed)
	return failed
}

func onFloor(index int, do func(*objects.Floor)) objects.Decorator {
	return objects.DecoratorFunc(func(_ context.Context, f *objects.Floor, _ *rng.Rand) error {
		if f.Kind == objects.Dungeon && f.Index == index {
			do(f)
		}
		return nil
	})
}

func TestBadSettingsNameTheKey(t *testing.T) {
	p := params.Default()
	p.Rooms.MaxPassageWidth = 9
	_, err := campaign.Build(t.Context(), p, 1)
	var problems key.Problems
	require.ErrorAs(t, err, &problems)
	assert.Equal(t, "maxPassageWidth", problems[0].Key)
}

func TestAGateThatNeverAcceptsIsNamedWithItsCommonestReason(t *testing.T) {
	const often, seldom = layout.Rejection("it is dull"), layout.Rejection("it is small")
	err := failure(t, campaign.WithGate("critic", objects.GateFunc(func(_ context.Context, f *objects.Floor) error {
		switch {
		case f.Index != 2:
			return nil
		case len(f.Rooms) == 15:
			return seldom
		}
		return often
	})))
	assert.ErrorIs(t, err, often)
	assert.EqualError(t, err, "floor 3 of seed 9: gate critic: all 400 attempts were rejected, most often because it is dull; try another seed, or settings that avoid it")
}

func TestAGateGetsTheFloorItAsksFor(t *testing.T) {
	c := build(t, params.Default(), 9, campaign.WithGate("large", objects.GateFunc(func(_ context.Context, f *objects.Floor) error {
		if len(f.Rooms) < 14 {
			return layout.Rejection("too few rooms")
		}
		return nil
	})))
	for _, f := range dungeons(c) {
		assert.GreaterOrEqual(t, len(f.Rooms), 14)
	}
}

func TestAPanickingStageIsNamed(t *testing.T) {
	err := failure(t, campaign.WithDecorator("clumsy", onFloor(4, func(*objects.Floor) { panic("oops") })))
	assert.EqualError(t, err, "floor 5 of seed 9: decorator clumsy: panic: oops")
	panicked, ok := errors.AsType[*campaign.PanicError](err)
	require.True(t, ok)
	assert.Contains(t, string(panicked.Stack), "errors_test.go")
}

func TestTheStageThatBreaksALevelIsNamed(t *testing.T) {
	harmless := onFloor(1, func(f *objects.Floor) { f.Level.AddItem("items/health_1.xml", f.Start) })
	bricklayer := onFloor(1, func(f *objects.Floor) {
		goal := objects.TileOf(f.Goal)
		for tile := range layout.Points(layout.Box(goal.X-2, goal.Y-1, 4, 2)) {
			f.Theme.Prop(walls.Horizontal).Place(f.Level, tile)
		}
	})
	err := failure(t, campaign.WithDecorator("before", harmless), campaign.WithDecorator("bricklayer", bricklayer), campaign.WithDecorator("after", harmless))
	assert.Equal(t, "decorator bricklayer", err.Stage)
	failed, ok := errors.AsType[*campaign.PlaytestError](err)
	require.True(t, ok)
	assert.True(t, failed.Findings.Has("no-way-out"))
}

func TestADecoratorMayNotRemove(t *testing.T) {
	err := failure(t, campaign.WithDecorator("thief", onFloor(0, func(f *objects.Floor) { f.Level.Items = nil })))
	assert.ErrorContains(t, err, "decorator thief: it moved, changed or removed items/")
}

func TestAThemeWithAMissingPieceNeverShips(t *testing.T) {
	stock, _ := walls.Stock("a")
	holed := walls.Copy(stock)
	holed.Props[walls.FaceWest] = walls.Prop{}
	_, err := campaign.Build(t.Context(), params.Default(), 9, campaign.WithTheme("a_mixed", holed))
	assert.EqualError(t, err, "theme a_mixed: it has no doodad for the piece FaceWest")

	holed.Props[walls.FaceWest] = stock.Prop(walls.Cover1) // which does not collide
	assert.ErrorContains(t, failure(t, campaign.WithTheme("a_mixed", holed)), "the playtest finds leak")
}

type keyed struct {
	objects.Gate
	section key.Section
}

func (k keyed) Section() key.Section { return k.section }

type supplying struct {
	objects.Gate
	files fstest.MapFS
}

func (s supplying) Assets() fs.FS { return s.files }

// spoiled returns the rooms planner, with a change to each of its plans.
func spoiled(change func(*layout.Plan)) layout.Planner {
	return layout.PlannerFunc(func(ctx context.Context, req layout.Request, r *rng.Rand) (*layout.Plan, error) {
		plan, err := rooms.Planner{Config: rooms.DefaultConfig()}.Plan(ctx, req, r)
		if err == nil {
			change(plan)
		}
		return plan, err
	})
}

type emptyFitter struct{}

func (emptyFitter) Fit(context.Context, objects.Brief, *layout.Plan) (*objects.Blueprint, error) {
	return new(objects.Blueprint), nil
}

func TestFaultyPluginsGiveErrorsThatNameThem(t *testing.T) {
	iterations := key.Options[int]{Name: "cave", Keys: key.Set[int]{key.New("iterations", "", "", key.Int(0, 9), func(n *int) *int { return n })}}
	bats := objects.SpeciesList{{ID: "bat", CapKey: "Monsters3", Tiers: []objects.Tier{{Actor: "actors/bat_1.xml"}}}}
	theme, _ := walls.Stock("a")
	for want, opt := range map[string]campaign.Option{
		"gate vandal: it moved, changed or removed doodads/": campaign.WithGate("vandal", objects.GateFunc(func(_ context.Context, f *objects.Floor) error {
			f.Level.Doodads = nil
			return nil
		})),
		"gate giver: it added to the level": campaign.WithGate("giver", objects.GateFunc(func(_ context.Context, f *objects.Floor) error {
			f.Level.AddItem("items/health_1.xml", f.Start)
			return nil
		})),
		"arena 1 of seed 1: decorator d: it moved, changed or removed actors/": campaign.WithDecorator("d", objects.DecoratorFunc(
			func(_ context.Context, f *objects.Floor, _ *rng.Rand) error {
				if f.Kind == objects.Arena {
					f.Level.Actors[0].Type = "actors/bat_1.xml"
				}
				return nil
			})),
		"decorator d: it added a node without": campaign.WithDecorator("d", onFloor(0, func(f *objects.Floor) { f.Level.Nodes = append(f.Level.Nodes, nil) })),
		"decorator d: the floor lacks":         campaign.WithDecorator("d", onFloor(0, func(f *objects.Floor) { f.Plan = nil })),
		"decorator d: the playtest fails": campaign.WithDecorator("d", onFloor(0, func(f *objects.Floor) {
			f.Level.Lighting.Lights = []xmlhw.Light{{ID: 3}}
		})),
		"populator: all 400 attempts were rejected, most often because no": campaign.WithPopulator(objects.PopulatorFunc(
			func(context.Context, *objects.Floor, *objects.Room, *rng.Rand) error { return layout.Rejection("no") })),
		"decorator d: it changed the floor's brief": campaign.WithDecorator("d", onFloor(0, func(f *objects.Floor) {
			f.Teleporters = append(f.Teleporters, objects.Teleporter{})
		})),
		"planner rooms: a passage or the critical path names room 99": campaign.WithPlanner("rooms", spoiled(func(p *layout.Plan) { p.Passages[0].To = 99 })),
		`planner rooms: room 0 has its marker "throne" at (-9,0)`: campaign.WithPlanner("rooms", spoiled(func(p *layout.Plan) {
			p.Rooms[0].Markers = []layout.Marker{{At: layout.Pt(-9, 0), Tag: "throne"}}
		})),
		"fitter: it returned no blueprint":            campaign.WithFitter(emptyFitter{}),
		"caster c: it is nil":                         campaign.WithCaster("c", nil),
		"gate g: panic":                               campaign.WithGate("g", keyed{}),
		"gate g: the key cave.iterations is taken":    campaign.WithGate("g", keyed{section: iterations}),
		"gate g: its file levels would take":          campaign.WithGate("g", supplying{files: fstest.MapFS{"levels": {}}}),
		"roster: the key Monsters3 is taken":          campaign.WithRoster(bats),
		"theme A_MIXED: an id has lower-case letters": campaign.WithTheme("A_MIXED", theme),
	} {
		_, err := campaign.Build(t.Context(), params.Default(), 1, nil, opt)
		assert.ErrorContains(t, err, want)
	}
}

func TestCancellingStopsTheBuild(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var levels atomic.Int64
	_, err := campaign.Build(ctx, settings(t, "levels=500"), 1, campaign.WithDecorator("impatient",
		objects.DecoratorFunc(func(context.Context, *objects.Floor, *rng.Rand) error {
			levels.Add(1)
			cancel()
			return nil
		})))
	assert.Equal(t, context.Canceled, err)
	assert.Less(t, levels.Load(), int64(400))
}

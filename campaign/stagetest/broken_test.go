package stagetest_test

import (
	"context"
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/campaign/stagetest"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/lobby"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// fails checks that each broken stage is told what its key says.
func fails[Stage any](t *testing.T, check func(Stage) error, broken map[string]Stage) {
	t.Helper()
	for want, stage := range broken {
		assert.ErrorContains(t, check(stage), want)
	}
}

func stockPlanner() layout.Planner {
	p := params.Default()
	planner, _ := p.Planner(params.RoomsLayout)
	return planner
}

func TestBrokenPlansFail(t *testing.T) {
	fails(t, func(spoil func(*layout.Plan)) error {
		return stagetest.Planner(t.Context(), layout.PlannerFunc(func(ctx context.Context, req layout.Request, r *rng.Rand) (*layout.Plan, error) {
			plan, err := stockPlanner().Plan(ctx, req, r)
			if err == nil {
				spoil(plan)
			}
			return plan, err
		}))
	}, map[string]func(*layout.Plan){
		"start from layout.NewGrid":   func(p *layout.Plan) { p.Grid = nil },
		"2 regions; join them":        func(p *layout.Plan) { p.Grid.Set(p.Grid.Rect.Min, layout.Floor) },
		"keep it within 2000 tiles":   func(p *layout.Plan) { p.Scale = 100 },
		"room 0":                      func(p *layout.Plan) { p.Rooms[0].Bounds.Max.X = 5000 },
		"difficulty 7":                func(p *layout.Plan) { p.Rooms[0].Difficulty = 7 },
		"use indexes into Plan.Rooms": func(p *layout.Plan) { p.Passages[0].To = 99 },
		"broken_test.go":              func(p *layout.Plan) { p.Rooms[99].Hint = layout.Goal },
		"leave Plan.Headroom false": func(p *layout.Plan) {
			*p = layout.Plan{Headroom: true, Grid: layout.Draw("..#..", "..#..", ".....", "..#..")}
		},
		"attempts were rejected": func(p *layout.Plan) { *p = layout.Plan{Grid: layout.Draw(".")} },
	})
}

func TestPlannersThatOutstayCancellationFail(t *testing.T) {
	plan, endless := stockPlanner().Plan, context.WithoutCancel
	fails(t, func(p layout.PlannerFunc) error { return stagetest.Planner(t.Context(), p) }, map[string]layout.PlannerFunc{
		"it ignores a cancelled context": func(ctx context.Context, req layout.Request, r *rng.Rand) (*layout.Plan, error) {
			return plan(endless(ctx), req, r)
		},
		`returned "gave up"; return ctx.Err()`: func(ctx context.Context, req layout.Request, r *rng.Rand) (*layout.Plan, error) {
			if ctx.Err() != nil {
				return nil, errors.New("gave up")
			}
			return plan(ctx, req, r)
		},
		"check ctx.Err() in its long loops": func(ctx context.Context, req layout.Request, r *rng.Rand) (*layout.Plan, error) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for range 200_000 {
				r.IntN(2)
			}
			return plan(ctx, req, r)
		},
	})
}

func TestPlannerWithStateFails(t *testing.T) {
	var calls int64
	err := stagetest.Planner(t.Context(), layout.PlannerFunc(func(ctx context.Context, req layout.Request, _ *rng.Rand) (*layout.Plan, error) {
		calls++
		return stockPlanner().Plan(ctx, req, rng.New(calls))
	}))
	assert.ErrorContains(t, err, "gives another levels/01_floor1.xml; keep no state between calls")
}

// supplied is a theme with files of its own.
type supplied struct {
	*walls.Kit
	files fstest.MapFS
}

func (s supplied) Assets() fs.FS { return s.files }

func prison() supplied {
	stock, _ := walls.Stock("a")
	return supplied{walls.Copy(stock), fstest.MapFS{}}
}

func (s supplied) bring(piece walls.Piece, xml string) {
	s.Props[piece].Path = "doodads/own.xml"
	s.files["doodads/own.xml"] = &fstest.MapFile{Data: []byte(xml)}
}

const pebble = `<doodad><collision><circle offset="8 8" radius="2"/></collision></doodad>`

func TestThemeWithItsOwnColliderPasses(t *testing.T) {
	theme := prison()
	theme.bring(walls.Pillar, pebble)
	assert.NoError(t, stagetest.Theme(t.Context(), theme))
}

func TestBrokenThemesFail(t *testing.T) {
	fails(t, func(spoil func(supplied)) error {
		theme := prison()
		spoil(theme)
		return stagetest.Theme(t.Context(), theme)
	}, map[string]func(supplied){
		"it has no walls.CapWest":                func(s supplied) { s.Props[walls.CapWest] = walls.Prop{} },
		"it has no walls.StairsDown":             func(s supplied) { s.Props[walls.StairsDown] = walls.Prop{} },
		"use walls.Tall":                         func(s supplied) { s.Walls = 9 },
		`not known to have "doodads/x.xml"`:      func(s supplied) { s.Props[walls.Cover4].Path = "doodads/x.xml" },
		"is not a doodad":                        func(s supplied) { s.Props[walls.Pillar].Path = "actors/bat_1.xml" },
		"the party would walk through it":        func(s supplied) { s.bring(walls.Cross, "<doodad/>") },
		"walls.Pillar: doodads/own.xml":          func(s supplied) { s.bring(walls.Pillar, "<doodad") },
		"its ground has no layer":                func(s supplied) { s.Tiles = walls.Ground{} },
		"is given 9 variants; use 1 to 2":        func(s supplied) { s.Tiles.Patches = []walls.Tileset{{Path: "tilemaps/a_dirt.xml", Variants: 9}} },
		"seal-bypassed":                          func(s supplied) { s.bring(walls.Vertical, pebble) },
		"it brings info.xml, which the campaign": func(s supplied) { s.files["info.xml"] = &fstest.MapFile{Data: []byte("<info/>")} },
	})
}

// rosterFunc lets a function serve as a roster.
type rosterFunc func() []objects.Species

func (f rosterFunc) Species() []objects.Species { return f() }

func TestBrokenRostersFail(t *testing.T) {
	only := func(actor xmlhw.Path) objects.SpeciesList {
		return objects.SpeciesList{{ID: "it", Cap: 5, Tiers: []objects.Tier{{Actor: actor}}}}
	}
	var calls int
	fails(t, func(r objects.Roster) error { return stagetest.Roster(t.Context(), r) }, map[string]objects.Roster{
		"it has no species":                      objects.SpeciesList{},
		"it#0: the game is not known to have":    only("actors/unicorn.xml"),
		"is not an actor":                        only("items/health_1.xml"),
		"crashes the game":                       only(crashingActor(t)),
		"is a boss":                              only(boss.Knight.Actor()),
		"set Tier.SolidWreck":                    only("actors/spawners/bats.xml"),
		"needs either tiers or members":          objects.SpeciesList{{ID: "it"}},
		"the key levels is taken":                objects.SpeciesList{{ID: "it", CapKey: "levels", Tiers: []objects.Tier{{Actor: "actors/bat_1.xml"}}}},
		"use a chance from 0 to 1":               objects.SpeciesList{{ID: "it", Upgrade: 30}},
		"a second call of Species gives another": rosterFunc(func() []objects.Species { calls++; return []objects.Species{{Cap: calls}} }),
	})
}

func crashingActor(t *testing.T) xmlhw.Path {
	for a := range assets.Stock().All() {
		if a.Kind == assets.Actor && a.Crashes && !a.Unconfirmed {
			return a.Path
		}
	}
	require.FailNow(t, "no actor is known to crash the game")
	return ""
}

// spoiltPreset is the house with something done to it.
type spoiltPreset func(*objects.Floor, *lobby.Spots)

func (spoil spoiltPreset) Stage(brief objects.Brief) (*objects.Floor, lobby.Spots, error) {
	house, _ := lobby.Stock("house")
	f, spots, err := house.Stage(brief)
	spoil(f, &spots)
	return f, spots, err
}

func TestBrokenLobbyPresetsFail(t *testing.T) {
	fails(t, func(p spoiltPreset) error { return stagetest.LobbyPreset(t.Context(), p) }, map[string]spoiltPreset{
		"start from objects.NewFloor": func(f *objects.Floor, _ *lobby.Spots) { f.Level = nil },
		"its floor has another brief": func(f *objects.Floor, _ *lobby.Spots) { f.Brief = objects.Brief{Theme: f.Theme} },
		"set the brief's Theme":       func(f *objects.Floor, _ *lobby.Spots) { f.Theme = nil },
		"Spots.Upgrades has -9,-9":    func(_ *objects.Floor, s *lobby.Spots) { s.Upgrades[7] = xmlhw.At(-9, -9) },
		"no spot for gold":            func(_ *objects.Floor, s *lobby.Spots) { s.Gold = nil },
		"the playtest fails":          func(f *objects.Floor, _ *lobby.Spots) { f.Level.Doodads = f.Level.Doodads[60:] },
	})
}

// spoiltArena is the stock arena with something done to it.
type spoiltArena func(*objects.Floor, *boss.Config)

func (spoil spoiltArena) Build(ctx context.Context, brief objects.Brief, c *boss.Config, seed rng.Seed) (*objects.Floor, error) {
	f, err := boss.Arenas{}.Build(context.WithoutCancel(ctx), brief, c, seed)
	spoil(f, c)
	return f, err
}

func TestBrokenArenaBuildersFail(t *testing.T) {
	fails(t, func(b spoiltArena) error { return stagetest.ArenaBuilder(t.Context(), b) }, map[string]spoiltArena{
		"it ignores a cancelled context": func(*objects.Floor, *boss.Config) {},
		"it changed the settings":        func(_ *objects.Floor, c *boss.Config) { c.Count++ },
		"see Floor.PlaceGoal":            func(f *objects.Floor, _ *boss.Config) { f.Goal = xmlhw.At(-50, 0) },
		"sealed-in": func(f *objects.Floor, _ *boss.Config) {
			for _, n := range f.Level.Nodes {
				if _, opens := n.Action.(*script.DestroyObject); opens {
					n.Off()
				}
			}
		},
	})
}

// Package floortest makes finished floors for the tests of decorators, and
// checks what every decorator promises.
package floortest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/cave"
	"github.com/hwgen/hwgen/layout/rooms"
	"github.com/hwgen/hwgen/layout/scatter"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Planners that make rectangles, caves, and ellipses among other shapes.
var (
	Rooms   layout.Planner = rooms.Planner{Config: rooms.DefaultConfig()}
	Cave    layout.Planner = cave.Planner{Config: cave.DefaultConfig()}
	Scatter layout.Planner = scatter.Planner{Config: scatter.FloorConfig()}
)

// Recipe says which floor to make. Equal recipes make equal floors.
type Recipe struct {
	Planner layout.Planner
	Theme   walls.ThemeID
	Buttons int
	Seed    int64
}

// Draw returns a recipe of any shape of room and style of wall.
func Draw(t *rapid.T) Recipe {
	return Recipe{
		Planner: rapid.SampledFrom([]layout.Planner{Rooms, Cave, Scatter}).Draw(t, "planner"),
		Theme:   rapid.SampledFrom([]walls.ThemeID{"a", "bonus1", "h"}).Draw(t, "theme"),
		Buttons: rapid.IntRange(0, 3).Draw(t, "buttons"),
		Seed:    rapid.Int64().Draw(t, "seed"),
	}
}

// Build returns the floor, furnished, paved and populated.
func (rc Recipe) Build() *objects.Floor {
	theme, _ := walls.Stock(rc.Theme)
	brief := objects.Brief{
		Kind: objects.Dungeon, Theme: theme, Out: objects.WayOut{Way: objects.BluePortal, Next: "next"},
		Bestiary: objects.StockBestiary(), Config: objects.DefaultConfig(), Pool: []objects.MonsterID{"skeleton1"},
		Lock: objects.Lock{Buttons: rc.Buttons},
	}
	r := rng.New(rc.Seed)
	f, err := layout.Retry(100, func() (*objects.Floor, error) { return rc.attempt(brief, r) })
	if err != nil {
		panic(err)
	}
	return f
}

func (rc Recipe) attempt(brief objects.Brief, r *rng.Rand) (*objects.Floor, error) {
	ctx := context.Background()
	plan, err := rc.Planner.Plan(ctx, layout.Request{Size: layout.Pt(80, 60)}, r)
	if err != nil {
		return nil, err
	}
	f, err := objects.Furnish(ctx, brief, plan, objects.DigAnnexes, r)
	if err != nil {
		return nil, err
	}
	walls.Pave(f.Level, f.Plan, f.Theme.Ground(), 0)
	f.WireSeal(nil, "")
	for i := range f.Rooms {
		err = errors.Join(err, objects.Hordes{}.Populate(ctx, f, &f.Rooms[i], r))
	}
	return f, err
}

// Decorate returns the floor with d applied, and the nodes that d added. It
// fails the test unless all that was there before is unchanged.
func (rc Recipe) Decorate(t require.TestingT, d objects.Decorator) (*objects.Floor, []*xmlhw.Node) {
	f := rc.Build()
	before, xml := *f.Level, f.Level.AppendXML(nil)
	require.NoError(t, d.Decorate(context.Background(), f, rng.New(rc.Seed)))

	old := *f.Level
	old.Doodads, old.Nodes = old.Doodads[:len(before.Doodads)], old.Nodes[:len(before.Nodes)]
	require.True(t, bytes.Equal(xml, old.AppendXML(nil)), "the decorator did more than append doodads and nodes")
	return f, f.Level.Nodes[len(before.Nodes):]
}

// RequireNoTrace fails the test if d writes anything or draws a number.
func RequireNoTrace(t require.TestingT, d objects.Decorator) {
	f, r := Recipe{Planner: Rooms, Theme: "a", Buttons: 1}.Build(), rng.New(1)
	xml, next := f.Level.AppendXML(nil), f.Level.NextID
	require.NoError(t, d.Decorate(context.Background(), f, r))
	require.True(t, bytes.Equal(xml, f.Level.AppendXML(nil)), "the level changed")
	require.Equal(t, next, f.Level.NextID)
	require.Zero(t, r.Steps())
}

// Play writes the level's script, reads it back and starts it with the party arrived.
func Play(t require.TestingT, l *xmlhw.Level, order engine.Order) *engine.Engine {
	bare := xmlhw.Level{Nodes: l.Nodes}
	read, err := xmlhw.ReadLevel(bytes.NewReader(bare.AppendXML(nil)))
	require.NoError(t, err)
	e, err := engine.Load(read, engine.Options{Order: order})
	require.NoError(t, err)
	require.True(t, e.Arrive(0))
	return e
}

// Nodes returns the nodes whose action is an A, and those actions.
func Nodes[A xmlhw.Action](among []*xmlhw.Node) (nodes []*xmlhw.Node, actions []A) {
	for _, n := range among {
		if a, ok := n.Action.(A); ok {
			nodes, actions = append(nodes, n), append(actions, a)
		}
	}
	return nodes, actions
}

// RequireRoundTrip fails the test if codec accepts text but then cannot read
// what it writes.
func RequireRoundTrip[T any](t require.TestingT, codec key.Codec[T], text string, ids key.Catalogs) {
	var first, second T
	if codec.Parse(text, &first, ids) == nil && codec.Check(&first, ids) == nil {
		require.NoError(t, codec.Parse(codec.Format(first), &second, ids))
		require.Equal(t, first, second)
	}
}

// Summary returns "severity key" for each problem, which must have a remedy.
func Summary(t require.TestingT, problems key.Problems) (lines []string) {
	for _, p := range problems {
		require.NotEmpty(t, p.Remedy, p.Message)
		lines = append(lines, strings.TrimSpace(string(p.Severity)+" "+p.Key))
	}
	return lines
}

// Covers reports whether a rectangle shape holds all of f's floor.
func Covers(shape *xmlhw.Node, f *objects.Floor) bool {
	box := shape.Action.(*script.RectangleShape)
	lo, hi := shape.Pos.Plus(-box.W/2, -box.H/2), shape.Pos.Plus(box.W/2, box.H/2)
	for p := range layout.Points(f.Plan.Grid.Rect) {
		x, y := float32(p.X), float32(p.Y)
		if f.Plan.Grid.Passable(p) && (x < lo.X || y < lo.Y || x+1 > hi.X || y+1 > hi.Y) {
			return false
		}
	}
	return true
}

// ClearOfShots returns a test of whether the party can walk from the start to
// a position without coming where any spewer's shots fly.
func ClearOfShots(f *objects.Floor) func(xmlhw.Vec) bool {
	ground := walls.Standable(f.Plan.Grid)
	nodes, spewers := Nodes[*script.ProjectileSpewer](f.Level.Nodes)
	for i, s := range spewers {
		radius := 0.6 // tiles, the player's own included
		if strings.Contains(string(s.Projectile), "stone_ball") {
			radius = 1.03
		}
		aim := [...]float64{script.Up: -0.5, script.Down: 0.5, script.Left: 1, script.Right: 0}[s.Aim] * math.Pi
		for angle := aim - float64(s.Spread); angle <= aim+float64(s.Spread); angle += 0.05 {
			step := xmlhw.Vec{X: float32(math.Cos(angle)), Y: float32(math.Sin(angle))}
			for at := nodes[i].Pos; f.Plan.Grid.Passable(objects.TileOf(at)); at = at.Plus(step.X/2, step.Y/2) {
				here := objects.TileOf(at)
				for tile := range layout.Points(layout.Box(here.X-1, here.Y-1, 3, 3)) {
					if mid := objects.Middle(tile); math.Hypot(float64(mid.X-at.X), float64(mid.Y-at.Y)) < radius {
						ground.Set(tile, layout.Wall)
					}
				}
			}
		}
	}
	walk := reach.Distances(ground, objects.TileOf(f.Start))
	return func(at xmlhw.Vec) bool {
		return walk.At(objects.TileOf(at)) != reach.Unreached || walk.At(objects.TileOf(at.Plus(-0.5, -0.5))) != reach.Unreached
	}
}

// Table reads one of the game's reference tables, or skips the test.
func Table[T any](tb testing.TB, name string) (table T) {
	require.NoError(tb, json.Unmarshal(reference.Read(tb, "game/"+name), &table))
	return table
}

package boss_test

import (
	"bytes"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// tester is a test or a property.
type tester interface {
	require.TestingT
	Helper()
	Context() context.Context
}

var orders = []engine.Order{engine.DepthFirst, engine.Queued}

func catalogs() key.Catalogs {
	ids := objects.StockBestiary().Catalogs()
	ids[catalog.Themes] = walls.Catalog()
	return ids
}

// set applies settings, written "key=value" with spaces between, to c.
func set[C any](t tester, keys key.Set[C], c C, settings string) *C {
	t.Helper()
	for setting := range strings.FieldsSeq(settings) {
		name, text, _ := strings.Cut(setting, "=")
		k, ok := keys.Lookup(name)
		require.True(t, ok, name)
		require.NoError(t, k.Parse(text, &c, catalogs()), setting)
	}
	return &c
}

// stock returns the stock fight with some settings changed.
func stock(t tester, settings string) *boss.Config {
	t.Helper()
	return set(t, arenaKeys, boss.DefaultConfig(), settings)
}

// bare returns a fight with nothing but a boss, in a room of 30 by 32 tiles,
// with some settings changed.
func bare(t tester, settings string) *boss.Config {
	t.Helper()
	c := stock(t, "Width=30,30 Height=32,32 Pool=boss_knight Invuln=off Checkpoints=never,never")
	c.Tiers = boss.DefaultFloorConfig().Tiers
	return set(t, arenaKeys, *c, settings)
}

func briefFor(kind objects.Kind, id walls.ThemeID) objects.Brief {
	theme, _ := walls.Stock(id)
	return objects.Brief{
		Kind: kind, Theme: theme, Bestiary: objects.StockBestiary(),
		Out: objects.WayOut{Way: objects.RedPortal, Next: "next"},
	}
}

func build(t tester, c *boss.Config, seed rng.Seed) *objects.Floor {
	t.Helper()
	f, err := boss.Arenas{}.Build(t.Context(), briefFor(objects.Arena, c.Theme), c, seed)
	require.NoError(t, err)
	return f
}

// written returns a level as the game would read it from its file.
func written(t tester, f *objects.Floor) *xmlhw.Level {
	t.Helper()
	l, err := xmlhw.ReadLevel(bytes.NewReader(f.Level.AppendXML(nil)))
	require.NoError(t, err)
	for _, n := range l.Nodes {
		n.Action, err = script.Decode(n.Action)
		require.NoError(t, err)
	}
	return l
}

func findings(t tester, l *xmlhw.Level) playtest.Findings {
	t.Helper()
	report, err := playtest.Level(t.Context(), l, playtest.Options{})
	require.NoError(t, err)
	require.True(t, report.Walked, report.Findings)
	return report.Findings
}

// reachedWithGatesShut returns a test of whether the party can walk to a point
// without opening a door or the seal.
func reachedWithGatesShut(t tester, l *xmlhw.Level) func(xmlhw.Vec) bool {
	t.Helper()
	survey, err := playtest.Survey(t.Context(), l, playtest.Options{})
	require.NoError(t, err)
	return func(p xmlhw.Vec) bool {
		return slices.ContainsFunc(survey.Areas, func(a playtest.Area) bool {
			return a.Access == playtest.Open && a.Min.X <= p.X && p.X <= a.Max.X && a.Min.Y <= p.Y && p.Y <= a.Max.Y
		})
	}
}

// nodes returns those of a level whose action is an A.
func nodes[A xmlhw.Action](l *xmlhw.Level) []*xmlhw.Node {
	return slices.DeleteFunc(slices.Clone(l.Nodes), func(n *xmlhw.Node) bool {
		_, ok := n.Action.(A)
		return !ok
	})
}

func spawnsOf(l *xmlhw.Level, folder string) []*xmlhw.Node {
	return slices.DeleteFunc(nodes[*script.SpawnObject](l), func(n *xmlhw.Node) bool {
		return !strings.HasPrefix(string(script.Asset(n.Action)), folder)
	})
}

func bossesOf(l *xmlhw.Level) []xmlhw.Object {
	return slices.DeleteFunc(slices.Clone(l.Actors), func(o xmlhw.Object) bool { return assets.Stock().Lookup(o.Type).Role != assets.Boss })
}

// tilesUnder returns the tiles that an object's colliders may touch.
func tilesUnder(o xmlhw.Object) (tiles layout.Rect) {
	edge := func(round func(float64) float64, p assets.Point) layout.Point {
		return layout.Pt(int(round(float64(o.Pos.X+p.X/16))), int(round(float64(o.Pos.Y+p.Y/16))))
	}
	for _, shape := range assets.Stock().Lookup(o.Type).Shapes {
		lo, hi := shape.Bounds()
		tiles = tiles.Union(layout.Rect{Min: edge(math.Floor, lo), Max: edge(math.Ceil, hi)})
	}
	return tiles
}

// covers reports whether a point is in the box round one of an object's colliders.
func covers(o xmlhw.Object, p xmlhw.Vec) bool {
	x, y := (p.X-o.Pos.X)*16, (p.Y-o.Pos.Y)*16
	return slices.ContainsFunc(assets.Stock().Lookup(o.Type).Shapes, func(shape assets.Shape) bool {
		lo, hi := shape.Bounds()
		return lo.X <= x && x <= hi.X && lo.Y <= y && y <= hi.Y
	})
}

// game is a level being played.
type game struct {
	*engine.Engine
	t     tester
	level *xmlhw.Level
}

func play(t tester, l *xmlhw.Level, order engine.Order) game {
	t.Helper()
	e, err := engine.Load(l, engine.Options{Order: order})
	require.NoError(t, err)
	require.True(t, e.Arrive(0))
	return game{e, t, l}
}

// open reports whether the seal has fallen.
func (g game) open() bool {
	require.NoError(g.t, g.Err())
	destroy := nodes[*script.DestroyObject](g.level)
	require.Len(g.t, destroy, 1)
	require.LessOrEqual(g.t, g.Runs(destroy[0].ID), 1)
	return g.Destroyed(destroy[0].Action.(*script.DestroyObject).Objects.Static[0])
}

// spawned counts what the script has made so far.
func (g game) spawned() map[xmlhw.Path]int {
	counts := map[xmlhw.Path]int{}
	for _, o := range g.Spawned() {
		counts[o.Type]++
	}
	return counts
}

// live lists the buff or projectile of each field and spewer that is on.
func (g game) live() (paths []xmlhw.Path) {
	for _, n := range slices.Concat(nodes[*script.DangerArea](g.level), nodes[*script.ProjectileSpewer](g.level)) {
		if g.Enabled(n.ID) {
			paths = append(paths, script.Asset(n.Action))
		}
	}
	return paths
}

// shown returns the texts so far in one style, by the second at which they appeared.
func (g game) shown(style script.TextStyle) map[int]string {
	texts := map[int]string{}
	for _, run := range g.Log() {
		if text, ok := run.Node.Action.(*script.AnnounceText); ok && text.Style == style {
			texts[int(run.At/xmlhw.Second)] = text.Text
		}
	}
	return texts
}

var arenaKeys, floorKeys = new(boss.Config).Keys(), new(boss.FloorConfig).Keys()

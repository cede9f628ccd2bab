package reach_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/flood"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/rng"
)

// noise returns a grid in which each cell is wall with the given chance.
func noise(r *rng.Rand, bounds layout.Rect, walls float32) *layout.Grid {
	g := layout.NewGrid(bounds)
	for p := range layout.Points(bounds) {
		if !r.Chance(walls) {
			g.Set(p, layout.Floor)
		}
	}
	return g
}

// plainMap hides a grid's type, and with it the fast path.
type plainMap struct{ *layout.Grid }

// anyMap draws a view of a random grid, off the origin and perhaps empty.
var anyMap = rapid.Custom(func(t *rapid.T) reach.Map {
	r := rng.New(rapid.Int64().Draw(t, "seed"))
	g := noise(r, layout.Box(-4, -4, 16, 16), r.Between(0, 0.6)).Sub(layout.Box(-3, -2, r.IntN(12), r.IntN(12)))
	if rapid.Bool().Draw(t, "plain") {
		return plainMap{g}
	}
	return g
})

// relax finds distances the slow way: it improves them until nothing changes.
func relax(m reach.Map, from ...layout.Point) map[layout.Point]int {
	distances := map[layout.Point]int{}
	for _, p := range from {
		if m.Passable(p) {
			distances[p] = 0
		}
	}
	for changed := true; changed; {
		changed = false
		for p, d := range distances {
			for way := range layout.West + 1 {
				next := p.Add(way.Step())
				if old, ok := distances[next]; m.Passable(next) && (!ok || d+1 < old) {
					distances[next], changed = d+1, true
				}
			}
		}
	}
	return distances
}

func TestDistancesMatchRelaxation(t *testing.T) {
	var reused reach.Field
	property.Check(t, func(t *rapid.T) {
		m := anyMap.Draw(t, "map")
		from := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) layout.Point {
			return layout.Pt(rapid.IntRange(-4, 8).Draw(t, "x"), rapid.IntRange(-4, 8).Draw(t, "y"))
		}), 0, 4).Draw(t, "from")
		want := relax(m, from...)

		reused.Compute(m, from...)
		require.Equal(t, want, maps.Collect(reused.All()))
		require.Equal(t, len(want), reused.Reached())
		_, farthest := reused.Farthest()
		require.Equal(t, slices.Max(append(slices.Collect(maps.Values(want)), reach.Unreached)), farthest)

		for p := range layout.Points(m.Bounds().Inset(-2)) {
			path := reused.PathTo(p)
			distance, ok := want[p]
			if !ok {
				require.Equal(t, reach.Unreached, reused.At(p))
				require.Nil(t, path)
				continue
			}
			require.Equal(t, distance, reused.At(p))
			require.Contains(t, from, path[0])
			require.Equal(t, []layout.Point{p}, path[distance:])
			for i, q := range path[1:] {
				step := q.Sub(path[i])
				require.True(t, m.Passable(q) && step.X*step.X+step.Y*step.Y == 1, "%v", path)
			}
		}
	})
}

func TestRegionsMatchRelaxation(t *testing.T) {
	var reused reach.Labels
	property.Check(t, func(t *rapid.T) {
		m := anyMap.Draw(t, "map")
		reused.Compute(m)
		count := 0
		for p := range layout.Points(m.Bounds().Inset(-2)) {
			region := reused.At(p)
			require.Equal(t, m.Passable(p), region != reach.Unreached)
			require.LessOrEqual(t, region, count, "numbered in reading order")
			require.LessOrEqual(t, reused.Size(region), reused.Size(reused.Largest()))
			if region == count {
				cells := relax(m, p)
				require.Len(t, cells, reused.Size(region))
				for q := range cells {
					require.Equal(t, region, reused.At(q))
				}
				count++
			}
		}
		require.Equal(t, count, reused.Count())
	})
}

func TestZeroValuesAreEmpty(t *testing.T) {
	assert.Equal(t, reach.Unreached, new(reach.Field).At(layout.Point{}))
	assert.Equal(t, reach.Unreached, new(reach.Labels).At(layout.Point{}))
	assert.Equal(t, reach.Unreached, new(reach.Labels).Largest())
}

func TestComputeReusesMemory(t *testing.T) {
	field, labels := reach.Distances(keep), reach.Regions(keep)
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		field.Compute(hall, layout.Pt(1, 1))
		labels.Compute(hall)
	}))
}

// plain is open ground of any size.
type plain layout.Rect

func (p plain) Bounds() layout.Rect      { return layout.Rect(p) }
func (plain) Passable(layout.Point) bool { return true }

func TestOversizedMapsAreEmpty(t *testing.T) {
	assert.Equal(t, flood.MaxSide, reach.Measure(plain{Max: layout.Pt(flood.MaxSide, 1)}).Area)
	assert.Zero(t, reach.Measure(plain{Max: layout.Pt(flood.MaxSide+1, 1)}))
	assert.Zero(t, reach.Regions(plain{Min: layout.Pt(math.MinInt, 0), Max: layout.Pt(math.MaxInt, 9)}).Count())
}

func TestMeasure(t *testing.T) {
	for _, c := range []struct {
		grid  *layout.Grid
		shape reach.Shape
		index float64
	}{
		{layout.Draw("...#...", "...#...", "...#..."), reach.Shape{Area: 18, Perimeter: 24}, 1.414},
		{layout.Draw("......", "......", "......"), reach.Shape{Area: 18, Perimeter: 18}, 1.061},
		{doorway, reach.Shape{Area: 41, Perimeter: 36}, 1.406},
		{keep, reach.Shape{Area: 35, Perimeter: 60}, 2.535},
		{hall, reach.Shape{Area: 35, Perimeter: 24}, 1.014},
		{layout.Draw("##"), reach.Shape{}, 0},
	} {
		shape := reach.Measure(c.grid)
		assert.Equal(t, c.shape, shape)
		assert.InDelta(t, c.index, shape.MazeIndex(), 0.0005)
	}
}

// benchmarkFlood times flood on maps whose floor is mostly one region, which
// holds the given cell.
func benchmarkFlood(b *testing.B, flood func(g *layout.Grid, from layout.Point)) {
	for _, size := range []layout.Point{{X: 80, Y: 60}, {X: 1000, Y: 1000}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			g := noise(rng.New(1), layout.Rect{Max: size}, 0.2)
			g.Fill(layout.Box(0, 0, 10, 10), layout.Floor)
			for b.Loop() {
				flood(g, layout.Point{})
			}
		})
	}
}

func BenchmarkDistances(b *testing.B) {
	var f reach.Field
	benchmarkFlood(b, func(g *layout.Grid, from layout.Point) { f.Compute(g, from) })
}

func BenchmarkRegions(b *testing.B) {
	var l reach.Labels
	benchmarkFlood(b, func(g *layout.Grid, _ layout.Point) { l.Compute(g) })
}

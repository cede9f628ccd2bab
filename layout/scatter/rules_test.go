package scatter_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/scatter"
	"github.com/hwgen/hwgen/rng"
)

// TestRules holds dungeons of any settings to the rules that Check leaves out.
func TestRules(t *testing.T) {
	property.Check(t, func(rt *rapid.T) {
		p := scatter.DefaultParams(rng.Seed(rapid.Int64().Draw(rt, "seed")))
		p.Config = scatter.Config{
			RoomCount:     rapid.IntRange(6, 60).Draw(rt, "rooms"),
			LoopChance:    rapid.SampledFrom([]float32{0, 0.15, 0.5, 1}).Draw(rt, "loopChance"),
			RoomSize:      rapid.SampledFrom([]int{100, 125, 200}).Draw(rt, "roomSize"),
			Padding:       rapid.IntRange(2, 12).Draw(rt, "padding"),
			CorridorWidth: rapid.IntRange(2, 4).Draw(rt, "corridorWidth"),
		}
		d, err := scatter.Generate(t.Context(), p)
		require.NoError(rt, err)
		for _, rule := range []func(*rapid.T, *scatter.Dungeon){roomRules, roleRules, edgeRules, tileRules, propRules, spawnRules} {
			rule(rt, d)
		}
	})
}

func roomRules(t *rapid.T, d *scatter.Dungeon) {
	require.Len(t, d.Rooms, d.Params.RoomCount)
	large := 0
	for i, room := range d.Rooms {
		require.Len(t, slices.Collect(room.Cells()), room.Area)
		require.Equal(t, room.Shape == "rectangle", room.Area == room.Bounds.Dx()*room.Bounds.Dy())
		for _, other := range d.Rooms[:i] {
			require.False(t, room.Bounds.Inset(-d.Params.Padding).Overlaps(other.Bounds))
		}
		if room.Size == "large" {
			large++
		}
	}
	require.GreaterOrEqual(t, large, 2)
}

func roleRules(t *rapid.T, d *scatter.Dungeon) {
	boss := d.Rooms[d.CriticalPath[len(d.CriticalPath)-1]]
	deepest := slices.MaxFunc(d.Rooms, func(a, b scatter.Room) int { return a.Depth - b.Depth }).Depth
	count := map[scatter.Role]int{}
	for i, room := range d.Rooms {
		count[room.Role]++
		require.LessOrEqual(t, room.Area, boss.Area)
		difficulty := 0.15 + 0.85*float64(room.Depth)/float64(deepest)
		switch room.Role {
		case "boss":
			difficulty = 1
		case "treasure":
			require.Equal(t, 1, room.Degree)
		case "shrine":
			require.NotContains(t, d.CriticalPath, i)
		case "elite":
			require.Contains(t, d.CriticalPath, i)
			require.InDelta(t, 0.7, float64(room.Depth)/float64(boss.Depth), 0.1501)
		}
		require.InDelta(t, difficulty, room.Difficulty, 1e-6)
	}
	require.Equal(t, scatter.Role("boss"), boss.Role)
	require.Equal(t, scatter.Role("entrance"), d.Rooms[d.CriticalPath[0]].Role)
	require.Contains(t, []int{1, 2}, count["elite"])
	require.LessOrEqual(t, count["shrine"], 2)
	require.LessOrEqual(t, count["treasure"], 4)
}

func edgeRules(t *rapid.T, d *scatter.Dungeon) {
	var critical int
	var tree, longestLoop float64
	for _, edge := range d.Edges {
		from, to := d.Rooms[edge.From], d.Rooms[edge.To]
		require.InDelta(t, from.Depth, to.Depth, 1)
		offset := from.Centre().Sub(to.Centre())
		if length := math.Hypot(float64(offset.X), float64(offset.Y)); edge.Loop {
			longestLoop = max(longestLoop, length)
		} else {
			tree += length
		}
		width := d.Params.CorridorWidth
		if edge.Critical {
			critical++
			width++
		} else if from.Role == "treasure" || to.Role == "treasure" {
			width--
		}
		require.Contains(t, []int{1, 2}, len(edge.Legs))
		for _, leg := range edge.Legs {
			require.Equal(t, width, min(leg.Floor.Dx(), leg.Floor.Dy()))
			require.True(t, d.Grid.All(leg.Floor, layout.Floor))
		}
	}
	require.Equal(t, d.Stats.CriticalLength, critical)
	require.LessOrEqual(t, longestLoop, 2.2*tree/float64(len(d.Rooms)-1)+1e-9)
	require.Equal(t, d.Params.LoopChance == 0, d.Stats.Loops == 0)
}

func tileRules(t *rapid.T, d *scatter.Dungeon) {
	inRoom := layout.NewGrid(d.Grid.Rect)
	for _, room := range d.Rooms {
		for p := range room.Cells() {
			inRoom.Set(p, layout.Floor)
		}
	}
	start := d.Rooms[d.CriticalPath[0]].Centre()
	for p := range layout.Points(d.Grid.Rect) {
		tile, distance := scatter.Void, int32(-1)
		if d.Grid.Passable(p) {
			tile, distance = scatter.Corridor, math.MaxInt32
			for side := range layout.Direction(4) {
				q := p.Add(side.Step())
				if inRoom.Passable(q) {
					tile = scatter.Doorway
				}
				if d.Grid.Passable(q) {
					distance = min(distance, d.Distance[d.Grid.Index(q)]+1)
				}
			}
		} else if !d.Grid.All(layout.Box(p.X-1, p.Y-1, 3, 3), layout.Wall) {
			tile = scatter.Wall
		}
		if inRoom.Passable(p) {
			tile = scatter.RoomFloor
		}
		if p == start {
			distance = 0
		}
		if d.TileAt(p) != tile || d.Distance[d.Grid.Index(p)] != distance {
			t.Fatalf("%v is tile %d at distance %d, want %d at %d", p, d.TileAt(p), d.Distance[d.Grid.Index(p)], tile, distance)
		}
	}
}

func propRules(t *rapid.T, d *scatter.Dungeon) {
	count := map[scatter.PropKind]int{}
	nearTorch := layout.NewGrid(d.Grid.Rect)
	for _, prop := range d.Props {
		count[prop.Kind]++
		if prop.Kind == "torch" {
			require.Equal(t, scatter.Wall, d.TileAt(prop.At.Sub(prop.Facing.Step())))
			require.False(t, nearTorch.Passable(prop.At))
			nearTorch.Fill(layout.Box(prop.At.X-3, prop.At.Y-3, 7, 7), layout.Floor)
		}
	}
	roles := map[scatter.Role]int{}
	for _, room := range d.Rooms {
		roles[room.Role]++
	}
	require.Equal(t, 1, count["portal"])
	require.Equal(t, 8, count["brazier"])
	require.Equal(t, roles["treasure"], count["chest"])
	require.Equal(t, roles["shrine"], count["crystal"])
	require.Positive(t, count["pillar"])
	require.Len(t, d.Lights, 12)
}

func spawnRules(t *rapid.T, d *scatter.Dungeon) {
	count := make([]int, len(d.Rooms))
	for _, spawn := range d.Spawns {
		count[spawn.Room]++
		require.True(t, spawn.At.In(d.Rooms[spawn.Room].Bounds))
	}
	for i, room := range d.Rooms {
		var want float64
		switch room.Role {
		case "boss":
			want = 1
		case "combat", "elite":
			want = float64(room.Area) / 18 * float64(0.5+room.Difficulty)
		}
		require.InDelta(t, want, count[i], 0.5001)
	}
}

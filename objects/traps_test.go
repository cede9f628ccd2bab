package objects_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/rooms"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func ExampleTraps() {
	var traps objects.Traps
	codec := codecs.Traps(limit.FloorSpewers)
	if err := codec.Parse("shooter_arrow:left | shooter_spike:down:0.5:800:4", &traps, nil); err != nil {
		panic(err)
	}
	fmt.Println(codec.Format(traps))
	fmt.Println(traps.Validate(nil))
	// Output:
	// shooter_arrow:left:0:1000:1|shooter_spike:down:0.5:800:4
	// shooter_spike every 800 ms kills and cannot be dodged, so the spewers that would close the way are left out; use a weaker projectile, or a small one with spread 0 and 1000 ms or more
}

func everyWay(count int) (traps objects.Traps) {
	for aim := script.Up; aim <= script.Right; aim++ {
		traps = append(traps, objects.Trap{Projectile: "shooter_fireball", Aim: aim, Every: 1000, Count: count})
	}
	return traps
}

// flight is the step of a shot, by the game's number for its direction.
var flight = []layout.Point{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}}

func TestSpewersStandOnWallsOfHostileRooms(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		traps := everyWay(rapid.SampledFrom([]int{3, limit.FloorSpewers}).Draw(t, "count"))
		recipe := floortest.Draw(t)
		// The second pass must keep off the places of the first.
		f, added := recipe.Decorate(t, objects.DecoratorFunc(func(ctx context.Context, f *objects.Floor, r *rng.Rand) error {
			return errors.Join(traps.Decorate(ctx, f, r), traps.Decorate(ctx, f, r))
		}))
		nodes, spewers := floortest.Nodes[*script.ProjectileSpewer](added)
		require.Len(t, nodes, len(added))
		g, overhang := f.Plan.Grid, f.Theme.Style().Overhang()
		used, perAim := map[layout.Point]bool{}, [4]int{}
		for i, n := range nodes {
			tile, ahead := objects.TileOf(n.Pos), flight[spewers[i].Aim]
			perAim[spewers[i].Aim]++
			require.True(t, n.Enabled)
			require.Equal(t, objects.Middle(tile), n.Pos)
			require.True(t, g.All(layout.Box(tile.X, tile.Y-overhang, 1, overhang+1), layout.Floor), "%v is in a wall", tile)
			wall := tile.Sub(ahead)
			if ahead.Y > 0 {
				wall.Y -= overhang
			}
			require.False(t, g.Passable(wall), "%v has no wall behind it", tile)
			for k := -2; k <= 2; k++ {
				beside := wall.Add(layout.Pt(ahead.Y, ahead.X).Mul(k))
				require.False(t, g.Passable(beside) && g.Passable(beside.Sub(ahead)), "%v is by a doorway", tile)
			}
			require.True(t, slices.ContainsFunc(f.Rooms, func(room objects.Room) bool {
				return tile.Add(layout.Pt(0, -overhang*max(ahead.Y, 0))).In(room.Bounds) && !room.Sealed && room.Role != objects.Entrance && room.Role != objects.Shop
			}), "%v is in a safe room", tile)
			for shot := tile; g.Passable(shot); shot = shot.Add(ahead) {
				require.NotEqual(t, objects.TileOf(f.Start), shot, "%v fires at the arrival", tile)
			}
			for _, step := range append(flight, layout.Point{}) {
				require.False(t, used[tile.Add(step)], "%v is beside another spewer", tile)
			}
			used[tile] = true
		}
		for aim, n := range perAim {
			require.GreaterOrEqual(t, n, 6, "spewers with aim %d", aim)
			require.LessOrEqual(t, n, 2*traps[0].Count)
		}
	})
}

func TestAWallHoldsSpewersClearOfCornersAndDoorways(t *testing.T) {
	grid := layout.Draw(
		"################",
		"#..............#",
		"#..............#",
		"#..............#",
		"#..............#",
		"#..............#",
		"#######..#######",
		"#######..#######",
	)
	theme, _ := walls.Stock("a")
	seen := map[layout.Point]bool{}
	for seed := range int64(50) {
		f := objects.NewFloor(objects.Brief{Theme: theme}, &layout.Plan{Grid: grid, Rooms: []layout.Room{{Bounds: layout.Box(1, 1, 14, 5)}}})
		f.SetStart(xmlhw.At(7, 7))
		require.NoError(t, everyWay(9)[:1].Decorate(t.Context(), f, rng.Seed(seed).Stream("traps")))
		require.Len(t, f.Level.Nodes, 2)
		for _, n := range f.Level.Nodes {
			seen[objects.TileOf(n.Pos)] = true
		}
	}
	assert.Equal(t, map[layout.Point]bool{{X: 3, Y: 5}: true, {X: 4, Y: 5}: true, {X: 11, Y: 5}: true, {X: 12, Y: 5}: true}, seen)
}

func TestValidateTraps(t *testing.T) {
	sizes := rooms.DefaultConfig()
	for text, want := range map[string][]string{
		"":                            nil,
		"shooter_spike:UP:0:1000:24":  nil,
		"shooter_spike:up:0:999":      {"warning"},
		"shooter_arrow:up:0:200":      {"warning"},
		"shooter_stone_ball":          {"warning"},
		"shooter_arrow:left:2:900:36": nil,
		"shooter_arrow:up:2.1":        {"error"},
		"shooter_arrow:up:0:0":        {"error"},
		"shooter_arrow:up:0:100:0":    {"error"},
		"shooter_arrow:up:0:49":       {"warning"},
		"shooter_fireball_2:up:0.1":   {"warning"},
		"enemy_axe:left:0:1000:37":    {"warning"},

		"enemy_axe:up:0:1000:20|enemy_axe:up:0:1000:5": {"warning"},
	} {
		var traps objects.Traps
		require.NoError(t, codecs.Traps(limit.FloorSpewers).Parse(text, &traps, nil))
		assert.Equal(t, want, floortest.Summary(t, traps.Validate(&sizes)), text)
	}
	assert.Error(t, codecs.Traps(limit.RoomSpewers).Check(new(everyWay(25)), nil))
	assert.ErrorContains(t, codecs.Traps(1).Parse("sorcerer_ice_orb", new(objects.Traps), nil), "unknown")
	assert.ErrorContains(t, objects.Traps{{Projectile: "enemy_axe", Aim: 4}}.Decorate(t.Context(), nil, nil), "direction")
}

func TestNoTrapsLeaveNoTrace(t *testing.T) { floortest.RequireNoTrace(t, objects.Traps(nil)) }

func TestProjectilesMatchTheGame(t *testing.T) {
	game := floortest.Table[struct {
		Usable []struct {
			ID       objects.ProjectileID
			Path     xmlhw.Path
			Damage   int
			Speed    float64
			Behavior string
		}
	}](t, "projectiles.json").Usable
	choices := catalog.Projectiles()
	require.Len(t, choices, len(game))
	for i, p := range game {
		assert.EqualValues(t, p.ID, choices[i].ID)
		assert.Equal(t, p.Path, p.ID.Path())
		assert.Regexp(t, fmt.Sprintf("^%d damage, speed %g(,|$)", p.Damage, p.Speed), choices[i].Help)
		assert.Equal(t, p.Behavior == "penetrating", strings.Contains(choices[i].Help, "passes through"), p.ID)
	}
}

func TestTilePoolTakesNoNeighbours(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		area := layout.Box(-2, -2, rapid.IntRange(0, 6).Draw(t, "w"), rapid.IntRange(0, 6).Draw(t, "h"))
		pool, r := objects.NewTilePool(slices.Collect(layout.Points(area))), rng.New(rapid.Int64().Draw(t, "seed"))
		gone := map[layout.Point]bool{}
		for tile, ok := pool.Take(r); ok; tile, ok = pool.Take(r) {
			require.True(t, tile.In(area) && !gone[tile])
			for _, step := range append(flight, layout.Point{}) {
				gone[tile.Add(step)] = true
			}
		}
		for tile := range layout.Points(area) {
			require.True(t, gone[tile], "the pool ran dry with %v left", tile)
		}
	})
}

func FuzzTrapsCodec(f *testing.F) {
	f.Add("shooter_arrow:left:0,5:100:3|enemy_axe")
	codec := codecs.Traps(limit.RoomSpewers)
	f.Fuzz(func(t *testing.T, text string) { floortest.RequireRoundTrip(t, codec, text, nil) })
}

func BenchmarkTraps(b *testing.B) {
	f, r, traps := floortest.Recipe{Planner: floortest.Rooms, Theme: "f"}.Build(), rng.New(1), everyWay(8)
	nodes := f.Level.Nodes
	for b.Loop() {
		f.Level.Nodes = nodes
		require.NoError(b, traps.Decorate(b.Context(), f, r))
	}
}

func TestLethalLanesLeaveAWayThrough(t *testing.T) {
	armed := 0
	property.Check(t, func(t *rapid.T) {
		var traps objects.Traps
		for aim := script.Up; aim <= script.Right; aim++ {
			trap := rapid.SampledFrom([]objects.Trap{
				{Projectile: "shooter_stone_ball", Every: 100},
				{Projectile: "shooter_spike", Every: 2000, Spread: 0.3},
				{Projectile: "shooter_arrow", Every: 60},
			}).Draw(t, "trap")
			trap.Aim, trap.Count = aim, 20
			traps = append(traps, trap)
		}
		f, added := floortest.Draw(t).Decorate(t, traps)
		armed += len(added)
		safe := floortest.ClearOfShots(f)
		require.True(t, safe(f.Goal))
		for _, button := range f.Buttons {
			require.True(t, safe(button.Shape.Pos))
		}
		for _, item := range f.Level.Items {
			require.True(t, !strings.HasPrefix(string(item.Type), "items/key_") || safe(item.Pos))
		}
	})
	assert.Greater(t, armed, 1000)
}

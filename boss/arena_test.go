package boss_test

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// oneOfEachStyle has tall, flat and fence walls.
var oneOfEachStyle = []string{"g_mixed", "bonus1", "h"}

func pillarsOf(f *objects.Floor) []xmlhw.Object {
	return slices.DeleteFunc(slices.Clone(f.Level.Doodads), func(o xmlhw.Object) bool { return o.Type != f.Theme.Prop(walls.Pillar).Path })
}

// requireSound checks an arena by the playtest and by its colliders.
func requireSound(t tester, f *objects.Floor) {
	t.Helper()
	l, interior := f.Level, f.Rooms[0].Bounds
	require.Empty(t, findings(t, l))

	floor := interior
	floor.Min.Y = f.Theme.Style().Overhang()
	free := layout.NewGrid(floor)
	free.Fill(floor, layout.Floor)
	bosses := bossesOf(l)
	for _, o := range bosses {
		require.True(t, tilesUnder(o).In(interior), "%v is in the wall", o)
	}
	for _, pillar := range pillarsOf(f) {
		require.True(t, tilesUnder(pillar).In(floor), "%v is in the wall", pillar)
		free.Fill(tilesUnder(pillar), layout.Wall)
	}
	require.Equal(t, 1, reach.Regions(free).Count(), "a tile is enclosed:\n%s", free)

	clearAt := func(p xmlhw.Vec) bool {
		return free.Passable(objects.TileOf(p)) && !slices.ContainsFunc(bosses, func(b xmlhw.Object) bool { return covers(b, p) })
	}
	for _, n := range spawnsOf(l, "actors/") {
		p := objects.TileOf(n.Pos)
		require.True(t, p.In(layout.Rect{Min: layout.Pt(2, 4), Max: interior.Max.Sub(layout.Pt(2, 2))}), "a monster at %v sticks in the wall", p)
	}
	for _, n := range slices.Concat(nodes[*script.SpawnObject](l), nodes[*script.ProjectileSpewer](l)) {
		require.True(t, clearAt(n.Pos), "%s at %v is inside something", script.Asset(n.Action), n.Pos)
	}
	for _, item := range l.Items {
		require.True(t, item.Pos == f.Goal || clearAt(item.Pos), "%v is inside something", item)
	}
	requireSpewersClear(t, f)
}

func requireSpewersClear(t tester, f *objects.Floor) {
	t.Helper()
	size, mouth := f.Rooms[0].Bounds.Size(), f.Plan.Passages[0].Legs[0].Floor
	taken := map[layout.Point]bool{}
	for _, n := range nodes[*script.ProjectileSpewer](f.Level) {
		tile := objects.TileOf(n.Pos)
		require.Equal(t, objects.Middle(tile), n.Pos)
		require.True(t, [...]bool{
			script.Up: tile.Y == size.Y-1, script.Down: tile.Y == f.Theme.Style().Overhang(),
			script.Left: tile.X == size.X-1, script.Right: tile.X == 0,
		}[n.Action.(*script.ProjectileSpewer).Aim], "%v is not at its wall", tile)
		require.False(t, tile.In(mouth.Inset(-2)) || tile.In(layout.Box(size.X/2-3, size.Y-1, 7, 1)), "%v is at a doorway", tile)
		for d := layout.North; d <= layout.West; d++ {
			require.False(t, taken[tile] || taken[tile.Add(d.Step())], "%v is beside another spewer", tile)
		}
		taken[tile] = true
	}
}

// eachSide calls test with an arena for each side that the alcove can be on.
func eachSide(t *testing.T, c *boss.Config, test func(f *objects.Floor)) {
	t.Helper()
	seen := map[layout.Direction]bool{}
	for seed := rng.Seed(0); len(seen) < 3; seed++ {
		require.Less(t, seed, rng.Seed(100), "some side never comes up")
		f := build(t, c, seed)
		if side := f.Plan.Passages[0].Legs[0].Heading; !seen[side] {
			seen[side] = true
			test(f)
		}
	}
}

func TestEveryStyleSideAndPatternIsSound(t *testing.T) {
	for _, theme := range oneOfEachStyle {
		for _, pattern := range []string{"random", "ring", "gaussian", "symmetric"} {
			t.Run(theme+" "+pattern, func(t *testing.T) {
				c := stock(t, fmt.Sprintf("Theme=%s Cover=%s,0.25,1 Pool=boss_queen Width=36,44 Height=36,44", theme, pattern))
				eachSide(t, c, func(f *objects.Floor) {
					requireSound(t, f)
					assert.NotEmpty(t, pillarsOf(f))
				})
			})
		}
	}
}

func TestEveryBossFitsTheLeastArena(t *testing.T) {
	lineups := []string{"boss_dragon,boss_queen"}
	for _, b := range objects.StockBestiary().Catalogs()[catalog.Bosses].Choices() {
		lineups = append(lineups, b.ID)
	}
	for _, theme := range oneOfEachStyle {
		for i, lineup := range lineups {
			c := stock(t, "Width=14,14 Height=18,18 Cover=random,0.25 Selection=lineup WavePickup1=upgrade_mana:30 Theme="+theme+" Lineup="+lineup)
			f := build(t, c, rng.Seed(i))
			requireSound(t, f)
			assert.Len(t, bossesOf(f.Level), strings.Count(lineup, "boss_"))
		}
	}
}

func TestEveryThemeIsSound(t *testing.T) {
	for i, theme := range walls.Catalog().Choices() {
		requireSound(t, build(t, bare(t, "Theme="+theme.ID), rng.Seed(i)))
	}
}

func TestTheOrbCanBeTaken(t *testing.T) {
	for _, theme := range oneOfEachStyle {
		c := bare(t, "Theme="+theme)
		brief := briefFor(objects.Arena, c.Theme)
		brief.Out = objects.WayOut{Way: objects.Orb}
		for seed := range rng.Seed(6) {
			f, err := boss.Arenas{}.Build(t.Context(), brief, c, seed)
			require.NoError(t, err)
			requireSound(t, f)
			assert.Len(t, nodes[*script.GameEnd](f.Level), 1)
		}
	}
}

func TestTheSealIsThreeSyncedPiecesThatHold(t *testing.T) {
	for _, theme := range oneOfEachStyle {
		eachSide(t, bare(t, "Theme="+theme), func(f *objects.Floor) {
			l := written(t, f)
			var synced []xmlhw.ID
			for _, d := range l.Doodads {
				if d.NeedSync {
					synced = append(synced, d.ID)
				}
			}
			destroy := nodes[*script.DestroyObject](l)[0].Action.(*script.DestroyObject)
			require.Len(t, synced, 3)
			require.Equal(t, synced, destroy.Objects.Static)
			assert.False(t, reachedWithGatesShut(t, l)(f.Goal), theme)

			destroy.Objects.Static = synced[:1]
			l.Doodads = slices.DeleteFunc(l.Doodads, func(d xmlhw.Object) bool { return slices.Contains(synced[1:], d.ID) })
			assert.True(t, reachedWithGatesShut(t, l)(f.Goal), "%s: one piece cannot hold", theme)
		})
	}
}

func TestTheDragonNeverHasTheAlcoveBehindIt(t *testing.T) {
	for seed := range rng.Seed(30) {
		f := build(t, bare(t, "Pool=boss_dragon"), seed)
		assert.Positive(t, f.Goal.Y)
		assert.Equal(t, xmlhw.At(15, 3), f.Level.Actors[0].Pos)
	}
}

func TestCoverMeetsItsDensity(t *testing.T) {
	// 0.08 of 44 by 44 tiles, less 77, is 59 pillars of 2.5 tiles.
	for pattern, want := range map[string]int{"random": 59, "gaussian": 59, "symmetric": 56, "ring": 59} {
		got := len(pillarsOf(build(t, bare(t, "Width=44,44 Height=44,44 Cover="+pattern), 1)))
		assert.LessOrEqual(t, got, want, pattern)
		assert.Greater(t, got, want*3/4, pattern)
	}
	assert.Empty(t, pillarsOf(build(t, bare(t, "Cover=random,0"), 1)))

	before := 0
	for _, density := range []string{"0.02", "0.05", "0.08", "0.12"} {
		got := len(pillarsOf(build(t, bare(t, "Width=44,44 Height=44,44 Cover=ring,"+density), 1)))
		assert.Greater(t, got, before, density)
		before = got
	}
}

// tilesOf decodes the floor that one tileset covers.
func tilesOf(l *xmlhw.Level, tileset xmlhw.Path) *layout.Grid {
	g := layout.NewGrid(layout.Box(-40, -40, 120, 120))
	for _, b := range l.Blocks {
		x, y := b.Origin()
		for _, layer := range b.Layers {
			for i, variant := range layer.Tiles {
				if layer.Tileset == tileset && variant != 0 {
					g.Set(layout.Pt(x+i%20, y+i/20), layout.Floor)
				}
			}
		}
	}
	return g
}

func TestFloorLiesInsideTheWallsAndOnWater(t *testing.T) {
	eachSide(t, bare(t, "Theme=bonus2 Cover=random,0"), func(f *objects.Floor) {
		l := written(t, f)
		floor, water := tilesOf(l, "tilemaps/bonus_2.xml"), tilesOf(l, "tilemaps/water.xml")
		for _, b := range l.Blocks {
			assert.Equal(t, xmlhw.Path("tilemaps/water.xml"), b.Layers[0].Tileset)
		}
		tiles := reach.Regions(floor)
		assert.Equal(t, []int{1, 30*32 + 3 + 25}, []int{tiles.Count(), tiles.Size(0)})
		for _, d := range l.Doodads {
			if cell := tilesUnder(d); d.Pos != f.Goal {
				assert.Equal(t, d.NeedSync, floor.All(cell, layout.Floor), "only the seal stands on floor")
				assert.False(t, floor.All(cell.Inset(-1), layout.Wall), "%v is far from the floor", d)
				assert.True(t, water.All(cell.Inset(-10), layout.Floor))
			}
		}
	})
}

func TestFloorPatternsDifferAndStayInside(t *testing.T) {
	k, _ := arenaKeys.Lookup("FloorPattern")
	looks := map[string]string{}
	for _, pattern := range k.Syntax.Choices[1:] {
		l := build(t, bare(t, "FloorPattern="+pattern.ID), 3).Level
		fine, path := tilesOf(l, "tilemaps/g_fine.xml"), tilesOf(l, "tilemaps/g_path_dense.xml")
		for p := range layout.Points(fine.Rect) {
			require.False(t, fine.Passable(p) && path.Passable(p), "patches overlap")
			require.False(t, (fine.Passable(p) || path.Passable(p)) && !p.In(layout.Box(0, 0, 30, 32)))
		}
		looks[fine.String()+path.String()] = pattern.ID
	}
	assert.Len(t, looks, 8)
}

func TestAnEditMovesNoOtherPart(t *testing.T) {
	positions := func(nodes []*xmlhw.Node) (all []xmlhw.Vec) {
		for _, n := range nodes {
			all = append(all, n.Pos)
		}
		return all
	}
	parts := func(settings string) map[string]string {
		l := build(t, stock(t, settings), 7).Level
		return map[string]string{
			"tiles": fmt.Sprint(l.Blocks), "doodads": fmt.Sprint(l.Doodads), "food": fmt.Sprint(l.Items),
			"boss":  fmt.Sprint(l.Actors[0].Type, l.Actors[0].Pos),
			"traps": fmt.Sprint(positions(nodes[*script.ProjectileSpewer](l))), "drops": fmt.Sprint(positions(spawnsOf(l, "items/"))),
			"bats": fmt.Sprint(positions(spawnsOf(l, "actors/bat"))), "eyes": fmt.Sprint(positions(spawnsOf(l, "actors/eye"))),
		}
	}
	before := parts("")
	for settings, want := range map[string][]string{
		"FloorPattern=triangle":        {"tiles"},
		"FoodMultiplier=3":             {"food"},
		"Wave1=bat1|1000|||bat1:ring":  {"bats"},
		"WaveTrap1=enemy_axe":          {"traps"},
		"WavePickup1=mana_1":           {"drops"},
		"Invuln=off WaveBuff2=frost":   nil,
		"Music=act1 Checkpoints=never": nil,
	} {
		var changed []string
		for name, after := range parts(settings) {
			if after != before[name] {
				changed = append(changed, name)
			}
		}
		assert.Equal(t, want, changed, settings)
	}
}

// suppliedTheme brings asset files of its own.
type suppliedTheme struct {
	*walls.Kit
	files fstest.MapFS
}

func (s suppliedTheme) Assets() fs.FS { return s.files }

func TestAThemesOwnPillarIsMeasured(t *testing.T) {
	brief, c := briefFor(objects.Arena, "a"), bare(t, "Cover=random,0.25")
	kit := walls.Copy(brief.Theme)
	kit.Props[walls.Pillar].Path = "doodads/boulder.xml"

	brief.Theme = kit
	_, err := boss.Arenas{}.Build(t.Context(), brief, c, 1)
	require.ErrorContains(t, err, "doodads/boulder.xml has no known collider")

	brief.Theme = suppliedTheme{kit, fstest.MapFS{"doodads/boulder.xml": {
		Data: []byte(`<doodad><collision static="true"><circle offset="0 0" radius="24"/></collision></doodad>`),
	}}}
	f, err := boss.Arenas{}.Build(t.Context(), brief, c, 1)
	require.NoError(t, err)
	boulders := pillarsOf(f)
	require.NotEmpty(t, boulders)
	for i, a := range boulders {
		for _, b := range boulders[:i] {
			assert.GreaterOrEqual(t, max(a.Pos.X-b.Pos.X, b.Pos.X-a.Pos.X, a.Pos.Y-b.Pos.Y, b.Pos.Y-a.Pos.Y), float32(3))
		}
	}
}

func TestBuildRefusesWhatItCannotBuild(t *testing.T) {
	brief := briefFor(objects.Arena, "a")
	_, err := boss.Arenas{}.Build(t.Context(), brief, new(boss.Config), 1)
	assert.ErrorAs(t, err, new(key.Problems))

	_, err = boss.Arenas{}.Build(t.Context(), objects.Brief{}, stock(t, ""), 1)
	assert.ErrorContains(t, err, "theme")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, settings := range []string{"", "Cover=random,0", "Cover=random,0 Mode=survival"} {
		_, err = boss.Arenas{}.Build(ctx, brief, stock(t, settings), 1)
		assert.ErrorIs(t, err, context.Canceled)
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, bench := range [][2]string{{"stock", ""}, {"largest", "Theme=bonus1 Width=256,256 Height=256,256 Cover=gaussian,0.25,1,1"}} {
		b.Run(bench[0], func(b *testing.B) {
			c, seed := stock(b, bench[1]), rng.Seed(0)
			brief := briefFor(objects.Arena, c.Theme)
			b.ReportAllocs()
			for b.Loop() {
				seed++
				if _, err := (boss.Arenas{}).Build(b.Context(), brief, c, seed); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestACrowdOfBossesStandsApart(t *testing.T) {
	f := build(t, bare(t, "Width=44,44 Height=44,44 Selection=lineup Lineup=boss_dragon,boss_queen,boss_worm:5,boss_lich:5"), 1)
	bosses := bossesOf(f.Level)
	for i, b := range bosses {
		assert.False(t, slices.ContainsFunc(bosses[:i], func(o xmlhw.Object) bool { return tilesUnder(o).Overlaps(tilesUnder(b)) }), b)
	}
	requireSound(t, f)
}

func TestTrapsLeaveAWayToTheBossAndTheAlcove(t *testing.T) {
	const balls = "shooter_stone_ball:up:0:100:24|shooter_stone_ball:down:0:100:24|shooter_stone_ball:left:0:100:24|shooter_spike:right:0.1:2000:24"
	for seed := range rng.Seed(12) {
		f := build(t, bare(t, "WaveTrap5="+balls), seed)
		require.NotEmpty(t, nodes[*script.ProjectileSpewer](f.Level))
		safe := floortest.ClearOfShots(f)
		assert.True(t, safe(f.Goal) && safe(bossesOf(f.Level)[0].Pos), seed)

		for _, n := range nodes[*script.ProjectileSpewer](build(t, bare(t, "WaveTrap1=shooter_arrow:down:0:1000:24"), seed).Level) {
			assert.NotEqual(t, objects.TileOf(f.Start).X, objects.TileOf(n.Pos).X, "it fires at the arrival point")
		}
	}
}

func TestAnOutlineHasThePlanAndBossesOfTheArena(t *testing.T) {
	for _, settings := range []string{"", "Count=3", "Mode=survival"} {
		for seed := range rng.Seed(20) {
			c, brief := stock(t, settings), briefFor(objects.Arena, "g")
			whole, err := boss.Arenas{}.Build(t.Context(), brief, c, seed)
			require.NoError(t, err)
			outline, err := boss.Arenas{}.Outline(brief, c, seed)
			require.NoError(t, err)
			assert.Equal(t, whole.Plan, outline.Plan)
			require.Len(t, outline.Level.Actors, len(bossesOf(whole.Level)))
			for i, want := range bossesOf(whole.Level) {
				want.ID = outline.Level.Actors[i].ID
				assert.Equal(t, want, outline.Level.Actors[i])
			}
		}
	}
}

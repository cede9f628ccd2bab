package boss_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/cave"
	"github.com/hwgen/hwgen/layout/rooms"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/original"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

var planners = map[string]layout.Planner{
	"rooms":    rooms.Planner{Config: rooms.DefaultConfig()},
	"cave":     cave.Planner{Config: cave.DefaultConfig()},
	"original": rooms.Original{Config: rooms.DefaultConfig()},
}

func floorBoss(t tester, settings string) *boss.FloorConfig {
	t.Helper()
	return set(t, floorKeys, boss.DefaultFloorConfig(), "=1 "+settings)
}

// guardedFloor returns a floor with locked rooms, on which c is posted.
func guardedFloor(t tester, planner string, theme walls.ThemeID, buttons int, c *boss.FloorConfig, seed rng.Seed) *objects.Floor {
	t.Helper()
	brief := briefFor(objects.Dungeon, theme)
	brief.Guarded, brief.Lock.Buttons, brief.Pool = true, buttons, []objects.MonsterID{"bat1"}
	brief.Config = objects.Config{ShopChance: 1, VaultChance: 1, LockChance: 1, KeyChance: 1}
	r := seed.Stream("layout")
	attempt := func() (f *objects.Floor, err error) {
		plan, err := planners[planner].Plan(t.Context(), layout.Request{Size: layout.Pt(80, 60)}, r)
		if err != nil {
			return nil, err
		}
		if planner == "original" {
			f, err = new(original.Generator).Furnish(t.Context(), brief, plan, r)
		} else {
			f, err = objects.Furnish(context.Background(), brief, plan, objects.DigAnnexes, r)
		}
		if err != nil {
			return nil, err
		}
		walls.Pave(f.Level, f.Plan, f.Theme.Ground(), seed)
		err = c.Post(t.Context(), f, seed)
		// A campaign, too, rolls a floor again if its plan has a way round the seal.
		if err == nil && findings(t, f.Level).Has("seal-bypassed") {
			err = layout.Rejection("the seal has a way round")
		}
		return f, err
	}
	for range 100 {
		f, err := attempt()
		if _, rejected := errors.AsType[layout.Rejection](err); !rejected {
			require.NoError(t, err)
			return f
		}
	}
	require.Fail(t, "every plan was rejected")
	return nil
}

func TestAGuardedFloorOpensOnTheLastKillOrPress(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		planner := rapid.SampledFrom([]string{"rooms", "cave", "original"}).Draw(t, "planner")
		theme := walls.ThemeID(rapid.SampledFrom(oneOfEachStyle).Draw(t, "theme"))
		count, buttons := rapid.IntRange(1, 5).Draw(t, "bosses"), rapid.IntRange(0, 3).Draw(t, "buttons")
		c := floorBoss(t, "Wave1=bat1|1000|bat1:20 Wave5=tower_nova1 WavePickup5=mana_1:5 WaveTrap1=enemy_axe:down:0:900:9")
		c.Count = count
		f := guardedFloor(t, planner, theme, buttons, c, rng.Seed(rapid.Int64().Draw(t, "seed")))
		l := f.Level
		if planner != "original" { // which has flaws of its own
			require.Empty(t, findings(t, l))
		}

		var points []xmlhw.Vec
		var deeds []func(game)
		for _, b := range bossesOf(l) {
			points, deeds = append(points, b.Pos), append(deeds, func(g game) { require.True(t, g.Kill(b.ID)) })
		}
		for _, b := range f.Buttons {
			deeds = append(deeds, func(g game) { g.Visit(b.Shape.ID); g.Visit(b.Shape.ID) })
		}
		require.Len(t, deeds, count+buttons)
		for _, n := range nodes[*script.SpawnObject](l) {
			points = append(points, n.Pos)
		}
		reached := reachedWithGatesShut(t, l)
		for _, p := range points {
			require.True(t, reached(p), "%v is out of reach", p)
			tile := objects.TileOf(p)
			require.True(t, f.Plan.Grid.All(layout.Box(tile.X-2, tile.Y-4, 5, 7), layout.Floor), "%v is too near a wall", p)
			require.Greater(t, f.Distance(tile), objects.SafeWalk)
		}

		deeds = rapid.Permutation(deeds).Draw(t, "order")
		for _, order := range orders {
			g := play(t, l, order)
			for _, do := range deeds {
				require.False(t, g.open())
				do(g)
			}
			require.True(t, g.open())
			g.Advance(10 * xmlhw.Second)
			require.Equal(t, map[xmlhw.Path]int{"actors/bat_1.xml": 20, "actors/tower_nova_1.xml": 10, "items/mana_1.xml": 5}, g.spawned())
		}
	})
}

func TestAFloorBossHasTiersLikeAnArenas(t *testing.T) {
	f := guardedFloor(t, "rooms", "a", 0, floorBoss(t, tieredEffects+" =1|boss_lich|2 Wave3=skeleton3 Checkpoints=50,50"), 1)
	require.Empty(t, findings(t, f.Level))
	underBothOrders(t, f, func(g game) {
		requireOneTierIsLive(t, g)
		g.Advance(aLongTime)
		assert.Equal(t, map[xmlhw.Path]int{"actors/skeleton_3.xml": 20}, g.spawned())
		assert.Contains(t, g.Announced(), "The boss fell, and the way out is open")
		assert.Equal(t, nodes[*script.LevelStart](g.level)[0].Pos, nodes[*script.Checkpoint](g.level)[0].Pos)
	})
}

func TestAFloorHoldsTheMostBossesAndKeepsTheirSpace(t *testing.T) {
	f := guardedFloor(t, "rooms", "a", 2, floorBoss(t, "=1|boss_worm|1|100 Wave1=bat1"), 1)
	require.Empty(t, findings(t, f.Level))
	require.Len(t, bossesOf(f.Level), 100)
	for _, b := range bossesOf(f.Level) {
		for tile := range layout.Points(tilesUnder(b)) {
			assert.False(t, f.Open(tile))
		}
	}
}

// hall returns a floor of one room, which the party enters from the west.
func hall(length int) *objects.Floor {
	room := layout.Box(0, 0, length, 10)
	grid := layout.NewGrid(room.Inset(-2))
	grid.Fill(room, layout.Floor)
	f := objects.NewFloor(briefFor(objects.Dungeon, "a"), &layout.Plan{Grid: grid, Rooms: []layout.Room{{Bounds: room}}})
	f.SetStart(xmlhw.At(1, 5))
	return f
}

func TestNoBossStandsBehindOrBesideABarrierThatCutsItsRoom(t *testing.T) {
	for _, kind := range []objects.BarrierKind{objects.Door, objects.Seal} {
		f := hall(50)
		barrier := &objects.Barrier{Kind: kind, Metal: assets.Gold, Optional: true}
		barrier.Span, barrier.Heading = layout.Box(25, 0, 1, 10), layout.East
		f.Barriers = append(f.Barriers, barrier)
		f.PlaceBarrier(barrier)
		require.NoError(t, floorBoss(t, "=1|boss_lich|1|50").Post(t.Context(), f, 1))
		for _, b := range f.Level.Actors {
			assert.Less(t, b.Pos.X, float32(23), kind)
		}
	}
}

func TestPostRefusesWhatItCannotPlace(t *testing.T) {
	f := hall(10)
	assert.ErrorIs(t, floorBoss(t, "").Post(t.Context(), f, 1), layout.Rejection("no room can hold a boss"))
	assert.ErrorAs(t, new(boss.FloorConfig).Post(t.Context(), f, 1), new(key.Problems))
	f.Bestiary = nil
	assert.ErrorContains(t, floorBoss(t, "").Post(t.Context(), f, 1), "bestiary")
	assert.Empty(t, f.Level.Actors)
}

package mystery_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/mystery"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func Example() {
	hall := layout.NewGrid(layout.Box(0, 0, 16, 16))
	hall.Fill(hall.Rect.Inset(2), layout.Floor)
	theme, _ := walls.Stock("a")
	f := objects.NewFloor(objects.Brief{Theme: theme}, &layout.Plan{Grid: hall, Rooms: []layout.Room{{Bounds: hall.Rect.Inset(2)}}})
	f.SetStart(xmlhw.At(3, 5))

	plates := mystery.Plates{
		Pool: []mystery.Button{{
			Text:     "Finders keepers",
			Loot:     objects.Drops{{Item: "chest_red", Count: 1}},
			Monsters: []mystery.Squad{{Monster: "bat1", Count: 2}},
		}},
		Config: mystery.Config{Plates: mystery.Picks{Count: 1, Buttons: []int{0}}},
	}
	if err := plates.Decorate(context.Background(), f, rng.New(1)); err != nil {
		panic(err)
	}

	game, _ := engine.Load(f.Level, engine.Options{})
	game.MoveTo(f.Level.Doodads[0].Pos.Plus(0.5, 0.5))
	fmt.Println(game.Announced())
	for _, thing := range game.Spawned() {
		fmt.Println(thing.Type)
	}
	// Output:
	// [Finders keepers]
	// items/chest_red.xml
	// actors/bat_1.xml
	// actors/bat_1.xml
}

const mostPlates = 200

var (
	arrows = objects.Traps{
		{Projectile: "shooter_arrow", Aim: script.Up, Every: 500, Count: 2},
		{Projectile: "shooter_arrow", Aim: script.Left, Every: 500, Count: 2},
	}
	pool = []mystery.Button{
		{},
		{Text: "gift", Loot: objects.Drops{{Item: "potion_2", Count: 2}, {Item: "valuable_9", Count: 1}}},
		{Text: "ambush", Monsters: []mystery.Squad{{Monster: "lich#2", Count: 5}}},
		{Text: "brief", Traps: arrows, TrapSeconds: 30},
		{Text: "endless", Traps: arrows},
	}
	anyButton = []int{0, 1, 2, 3, 4}
	classic   = floortest.Recipe{Planner: floortest.Rooms, Theme: "a", Buttons: 3}
)

func plates(count int, buttons ...int) mystery.Plates {
	return mystery.Plates{Pool: pool, Config: mystery.Config{Plates: mystery.Picks{Count: count, Buttons: buttons}}}
}

func apart(a, b xmlhw.Vec) int {
	d := objects.TileOf(a).Sub(objects.TileOf(b))
	return max(d.X, -d.X, d.Y, -d.Y)
}

func roomAt(f *objects.Floor, pos xmlhw.Vec) objects.Room {
	return f.Rooms[slices.IndexFunc(f.Rooms, func(r objects.Room) bool { return objects.TileOf(pos).In(r.Bounds) })]
}

func TestPlatesLieApartInOpenRooms(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		count := rapid.SampledFrom([]int{2, mostPlates}).Draw(t, "count")
		f, added := floortest.Draw(t).Decorate(t, plates(count, anyButton...))
		shapes, _ := floortest.Nodes[*script.RectangleShape](added)
		require.GreaterOrEqual(t, len(shapes), 2)
		require.LessOrEqual(t, len(shapes), count)
		for i, plate := range shapes {
			room := roomAt(f, plate.Pos)
			require.True(t, room.Door == "" && !room.Sealed && room.Role != objects.Entrance && room.Role != objects.Shop)
			require.False(t, slices.ContainsFunc(f.Level.Items, func(it xmlhw.Object) bool { return apart(it.Pos, plate.Pos) <= 1 }))
			require.False(t, slices.ContainsFunc(f.Buttons, func(b script.Button) bool { return apart(b.Shape.Pos, plate.Pos) <= 3 }))
			require.False(t, slices.ContainsFunc(shapes[:i], func(n *xmlhw.Node) bool { return apart(n.Pos, plate.Pos) < 4 }))
		}
		spewers, _ := floortest.Nodes[*script.ProjectileSpewer](added)
		for i, spewer := range spewers {
			require.False(t, slices.ContainsFunc(spewers[:i], func(n *xmlhw.Node) bool { return n.Pos == spewer.Pos }))
		}
		report, err := playtest.Level(context.Background(), f.Level, playtest.Options{})
		require.NoError(t, err)
		require.Empty(t, report.Findings)
	})
}

func TestPlatesKeepOffBosses(t *testing.T) {
	f := classic.Build()
	f.Guarded = true
	for _, room := range f.Rooms {
		f.Level.AddActor("actors/boss_knight/boss_knight.xml", objects.Middle(layout.Centre(room.Bounds)))
	}
	old := len(f.Level.Doodads)
	require.NoError(t, plates(mostPlates, 0).Decorate(t.Context(), f, rng.New(1)))
	require.Greater(t, len(f.Level.Doodads), old)
	for _, plate := range f.Level.Doodads[old:] {
		assert.Greater(t, apart(plate.Pos, objects.Middle(layout.Centre(roomAt(f, plate.Pos).Bounds))), 3)
	}
}

func TestEachPlateFiresItsButtonOnce(t *testing.T) {
	wantSpawns := map[string][]xmlhw.Path{
		"gift":   {"items/powerup_potion2.xml", "items/powerup_potion2.xml", "items/valuable_9.xml"},
		"ambush": slices.Repeat([]xmlhw.Path{"actors/lich_2.xml"}, 5),
	}
	armedPlates := 0
	property.Check(t, func(t *rapid.T) {
		f, added := floortest.Draw(t).Decorate(t, plates(5, anyButton...))
		shapes, _ := floortest.Nodes[*script.RectangleShape](added)
		spewers, _ := floortest.Nodes[*script.ProjectileSpewer](added)
		start := floortest.Play(t, f.Level, engine.Order(rapid.IntRange(0, 1).Draw(t, "order")))
		firing := func(e *engine.Engine) []*xmlhw.Node {
			return slices.DeleteFunc(slices.Clone(spewers), func(n *xmlhw.Node) bool { return !e.Enabled(n.ID) })
		}
		require.Empty(t, firing(start))
		everFired := 0
		for _, plate := range shapes {
			e := start.Fork(nil)
			e.Visit(plate.ID)
			e.Visit(plate.ID)
			text := strings.Join(e.Announced(), "+")
			require.Contains(t, []string{"", "gift", "ambush", "brief", "endless"}, text)

			var spawned []xmlhw.Path
			for _, thing := range e.Spawned() {
				spawned = append(spawned, thing.Type)
				require.True(t, text == "ambush" || objects.TileOf(thing.Pos).In(roomAt(f, plate.Pos).Bounds))
				if text == "ambush" || thing.Pos != plate.Pos { // loot's last resort in a tiny room
					require.GreaterOrEqual(t, apart(thing.Pos, plate.Pos), map[string]int{"gift": 2, "ambush": 3}[text])
				}
			}
			require.Equal(t, wantSpawns[text], spawned)

			armed := firing(e)
			everFired += len(armed)
			armedPlates += min(len(armed), 1)
			e.Advance(30*xmlhw.Second - 1)
			require.Equal(t, armed, firing(e))
			e.Advance(1)
			if text == "endless" {
				require.Equal(t, armed, firing(e))
			} else {
				require.Empty(t, firing(e))
			}
		}
		require.Len(t, spewers, everFired, "each spewer belongs to one plate")
	})
	assert.Greater(t, armedPlates, 100)
}

func TestRepeatsGiveWeight(t *testing.T) {
	drawn := map[string]int{}
	for recipe := classic; recipe.Seed < 10; recipe.Seed++ {
		_, added := recipe.Decorate(t, plates(mostPlates, 1, 1, 1, 2))
		_, texts := floortest.Nodes[*script.AnnounceText](added)
		for _, text := range texts {
			drawn[text.Text]++
		}
	}
	assert.InDelta(t, 0.75, float64(drawn["gift"])/float64(drawn["gift"]+drawn["ambush"]), 0.1)
}

func TestPayloadsStillCountTowardTheLock(t *testing.T) {
	for payloads, want := range map[int]int{2: 2, limit.Buttons: 3} {
		f, _ := classic.Decorate(t, mystery.Plates{Pool: pool, Config: mystery.Config{Lock: mystery.Picks{Count: payloads, Buttons: []int{1}}}})
		e := floortest.Play(t, f.Level, engine.Queued)
		for _, button := range f.Buttons {
			assert.NotContains(t, e.Announced(), "The way out is open")
			e.Visit(button.Shape.ID)
			e.Visit(button.Shape.ID)
		}
		assert.Contains(t, e.Announced(), "The way out is open")
		assert.Len(t, e.Spawned(), 3*want)
	}
}

func TestTextReachesTheGameAsTyped(t *testing.T) {
	const text = `Tom & Jerry <3 "a=b" </string>`
	p := plates(1, 0)
	p.Pool = []mystery.Button{{Name: "secret label", Text: text}}
	f, added := classic.Decorate(t, p)
	e := floortest.Play(t, f.Level, engine.DepthFirst)
	e.Visit(added[0].ID)
	assert.Contains(t, e.Announced(), text)
	assert.NotContains(t, string(f.Level.AppendXML(nil)), "secret label")
}

func TestNoPlatesLeaveNoTrace(t *testing.T) { floortest.RequireNoTrace(t, plates(0, anyButton...)) }

func TestDecorateRefusesBadSettingsAndStopsWhenCancelled(t *testing.T) {
	f, r := classic.Build(), rng.New(1)
	assert.ErrorContains(t, plates(1, 5).Decorate(t.Context(), f, r), "no button 5")
	assert.ErrorContains(t, plates(1, -1).Decorate(t.Context(), f, r), "out of range")
	bad := plates(1, 0)
	bad.Pool = []mystery.Button{{Monsters: []mystery.Squad{{Monster: "tower_nova", Count: 1}}}}
	assert.ErrorContains(t, bad.Decorate(t.Context(), f, r), "mystery button 0: Monsters")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.ErrorIs(t, plates(1, 0).Decorate(ctx, f, r), context.Canceled)
}

func BenchmarkPlates(b *testing.B) {
	p, r := plates(8, anyButton...), rng.New(1)
	for b.Loop() {
		b.StopTimer()
		f := classic.Build()
		b.StartTimer()
		require.NoError(b, p.Decorate(b.Context(), f, r))
	}
}

func TestMonstersAppearClearOfThePlayerAndOfEachOther(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		// The least distances, in tiles, are twice the colliders' radii, and a way between wrecks.
		least := map[objects.MonsterID]int{"bat1": 1, "mb_maggot": 2, "tower_static_frost": 3}
		monster := rapid.SampledFrom([]objects.MonsterID{"bat1", "mb_maggot", "tower_static_frost"}).Draw(t, "monster")
		recipe := floortest.Draw(t)
		recipe.Buttons = 1
		f, added := recipe.Decorate(t, mystery.Plates{
			Pool:   []mystery.Button{{Monsters: []mystery.Squad{{Monster: monster, Count: 21}}}},
			Config: mystery.Config{Lock: mystery.Picks{Count: 1, Buttons: []int{0}}},
		})
		spawns, _ := floortest.Nodes[*script.SpawnObject](added)
		require.NotEmpty(t, spawns)
		require.True(t, len(spawns) == 21 || monster != "bat1")
		for i, spawn := range spawns {
			require.GreaterOrEqual(t, apart(spawn.Pos, f.Buttons[0].Shape.Pos), 3)
			require.False(t, slices.ContainsFunc(spawns[:i], func(n *xmlhw.Node) bool { return apart(n.Pos, spawn.Pos) < least[monster] }))
		}
	})
}

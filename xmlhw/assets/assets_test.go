package assets_test

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func Example() {
	table := assets.Stock().With(assets.Asset{
		Path:   "doodads/ice/wall.xml",
		Shapes: []assets.Shape{assets.Box(0, 0, 16, 16)},
	})
	door := table.Lookup("items/door_a_silver_v.xml")
	fmt.Println(door.Role == assets.Door, door.Metal, door.Shapes[0].Corners)
	fmt.Println(table.Lookup("doodads/ice/wall.xml").Blocks(), table.Lookup("items/chest_red.xml").Blocks())
	// Output:
	// true silver [{-8 -32} {8 -32} {8 8} {-8 8}]
	// true false
}

func table[T any](t *testing.T, name string) (v T) {
	t.Helper()
	require.NoError(t, json.Unmarshal(reference.Read(t, "game/"+name), &v))
	return v
}

func stock(t *testing.T, path xmlhw.Path) *assets.Asset {
	t.Helper()
	a := assets.Stock().Lookup(path)
	require.NotNil(t, a, path)
	return a
}

// outlines describes shapes whatever their order and first corner.
func outlines(shapes []assets.Shape) []string {
	var texts []string
	for _, s := range shapes {
		texts = append(texts, fmt.Sprint(assets.Hull(s.Corners...).Corners, s.Radius))
	}
	slices.Sort(texts)
	return texts
}

func TestStockHasTheGamesColliders(t *testing.T) {
	type entry struct {
		Kind, Behavior string
		Radius         float32
		Polygons       [][][2]float32
		Circles        [][3]float32
		Corpse         xmlhw.Path
		States         []string
	}
	game := table[struct {
		PlayerRadius float64
		Assets       map[xmlhw.Path]entry
	}](t, "colliders.json")
	assert.InDelta(t, assets.PlayerRadius, game.PlayerRadius, 0)
	kinds := map[string]assets.Kind{"doodad": assets.Doodad, "item": assets.Item, "actor": assets.Actor}
	roles := map[string]assets.Role{"door": assets.Door, "key": assets.Key, "money": assets.Money, "breakable": assets.Breakable}
	shapesOf := func(want entry) []string {
		var shapes []assets.Shape
		if want.Radius > 0 {
			shapes = append(shapes, assets.Circle(0, 0, want.Radius))
		}
		for _, c := range want.Circles {
			shapes = append(shapes, assets.Circle(c[0], c[1], c[2]))
		}
		for _, polygon := range want.Polygons {
			var s assets.Shape
			for _, p := range polygon {
				s.Corners = append(s.Corners, assets.Point{X: p[0], Y: p[1]})
			}
			shapes = append(shapes, s)
		}
		return outlines(shapes)
	}
	for path, want := range game.Assets {
		a := stock(t, path)
		assert.Equal(t, shapesOf(want), outlines(a.Shapes), path)
		assert.Equal(t, shapesOf(game.Assets[want.Corpse]), outlines(a.Wreck), path)
		assert.Equal(t, kinds[want.Kind], a.Kind, path)
		assert.False(t, a.Unmeasured, path)
		if a.Kind == assets.Item {
			assert.Equal(t, roles[want.Behavior], a.Role, path)
		}
	}
	dressing := table[struct {
		Pieces []struct {
			entry
			Path     xmlhw.Path
			Collider entry
		}
	}](t, "dressing.json")
	for _, piece := range dressing.Pieces {
		a := stock(t, piece.Path)
		assert.Equal(t, shapesOf(piece.Collider), outlines(a.Shapes), a.Path)
		assert.Subset(t, a.States, piece.States, a.Path)
		game.Assets[a.Path] = piece.Collider
	}
	for a := range assets.Stock().All() {
		_, measured := game.Assets[a.Path]
		assert.Equal(t, !measured && a.Kind <= assets.Actor, a.Unmeasured && a.Kind != assets.Prefab, a.Path)
	}
}

func TestStockConfirmsTheKnownPaths(t *testing.T) {
	var confirmed []string
	for a := range assets.Stock().All() {
		if !a.Unconfirmed {
			confirmed = append(confirmed, string(a.Path))
		}
	}
	known := strings.Fields(string(reference.Read(t, "game/known-assets.txt")))
	dressing := table[map[string][]struct{ Path, Evidence string }](t, "dressing.json")
	for _, piece := range append(dressing["pieces"], dressing["others"]...) {
		known = append(known, piece.Path)
		assert.Equal(t, piece.Evidence == "older", stock(t, xmlhw.Path(piece.Path)).Older, piece.Path)
	}
	slices.Sort(known)
	assert.Equal(t, slices.Compact(known), confirmed)
}

func TestStockHasTheGamesFacts(t *testing.T) {
	type row struct {
		Path, Actor, Key, DoorHorizontal, DoorVertical xmlhw.Path
		Metal, Role, Wreck, Reason                     string
		Gold, Variants, Level                          int
	}
	items := table[struct{ Locks, Money []row }](t, "items.json")
	for _, lock := range items.Locks {
		for _, path := range []xmlhw.Path{lock.Key, lock.DoorHorizontal, lock.DoorVertical} {
			assert.Equal(t, lock.Metal, string(stock(t, path).Metal), path)
		}
	}
	for _, money := range items.Money {
		assert.Equal(t, money.Gold, stock(t, money.Path).Gold, money.Path)
	}
	for _, tileset := range table[struct{ Tilesets []row }](t, "themes.json").Tilesets {
		a := stock(t, tileset.Path)
		assert.Equal(t, []int{tileset.Variants, tileset.Level}, []int{a.Variants, a.Level}, a.Path)
	}
	for _, boss := range table[struct{ Bosses []row }](t, "bosses.json").Bosses {
		assert.Equal(t, assets.Boss, stock(t, boss.Actor).Role, boss.Actor)
	}
	monsters := table[struct{ Actors, Avoid []row }](t, "monsters.json")
	for _, actor := range monsters.Actors {
		a := stock(t, actor.Path)
		assert.Equal(t, actor.Role == "spawner", a.Role == assets.Spawner, a.Path)
		assert.Equal(t, actor.Wreck == "blocking", len(a.Wreck) > 0, a.Path)
	}
	for _, bad := range append(monsters.Avoid, table[struct{ Excluded []row }](t, "projectiles.json").Excluded...) {
		a := stock(t, bad.Path)
		assert.Equal(t, bad.Reason == "crash", a.Crashes, a.Path)
		assert.Equal(t, bad.Reason == "fires-boss-events", a.Role == assets.Boss, a.Path)
	}
}

func TestStockShapesAreValidAndClockwise(t *testing.T) {
	for a := range assets.Stock().All() {
		for _, s := range a.Shapes {
			var area float32
			for i, p := range s.Corners {
				q := s.Corners[(i+1)%len(s.Corners)]
				area += p.X*q.Y - q.X*p.Y
			}
			assert.True(t, s.Valid() && area >= 0, a.Path)
		}
	}
}

func TestParseAgreesWithStockOnTheGamesFiles(t *testing.T) {
	compared := 0
	for name, file := range reference.Assets(t) {
		want := assets.Stock().Lookup(xmlhw.Path(name))
		if want == nil || want.Kind > assets.Actor {
			continue
		}
		got, err := assets.Parse(want.Path, file.Data)
		require.NoError(t, err)
		assert.Equal(t, outlines(want.Shapes), outlines(got.Shapes), want.Path)
		assert.Equal(t, []any{want.Kind, want.Metal, want.Ground}, []any{got.Kind, got.Metal, got.Ground}, want.Path)
		// The table has gold and spawners only for what a generator may place.
		assert.True(t, want.Role == got.Role || want.Role == assets.Spawner || got.Role == assets.Spawner, want.Path)
		assert.True(t, want.Gold == got.Gold || want.Gold == 0, want.Path)
		compared++
	}
	assert.Greater(t, compared, 1000)
}

const bridge = `<doodad defaultlayer="-5">
	<sprite scale="16"><origin>4 8</origin><frame>0 0 32 16</frame></sprite>
	<polygon shadow="true"><point>0 0</point><point>99 99</point><point>0 99</point></polygon>
	<!-- <polygon collision="true"><point>1 1</point></polygon> -->
	<polygon collision="true"><point>0 0</point><point>0 2</point><point>32 0</point><point>32 2</point></polygon>
	<collision><circle offset="1 -2" radius="3.5"/></collision>
</doodad>`

func TestWithFilesReadsWhatLevelsName(t *testing.T) {
	level := xmlhw.NewLevel()
	level.AddDoodad("own/bridge.xml", xmlhw.Vec{})
	level.AddDoodad("own/absent.xml", xmlhw.Vec{})
	level.AddDoodad("../outside.xml", xmlhw.Vec{})
	level.AddNode(xmlhw.Vec{}, &script.SpawnObject{Type: "own/key.xml"})
	level.AddNode(xmlhw.Vec{}, &script.ProjectileSpewer{Projectile: "own/dart.xml"})
	level.Blocks = []xmlhw.Block{{Layers: []xmlhw.Layer{{Tileset: "tilemaps/water.xml"}}}}
	files := fstest.MapFS{
		"own/bridge.xml":     {Data: []byte("\ufeff" + strings.ReplaceAll(bridge, "\n", "\r\n"))},
		"own/key.xml":        {Data: []byte(`<item behavior="key"><behavior><dictionary><int name="type">1</int></dictionary></behavior></item>`)},
		"own/dart.xml":       {Data: []byte(`<projectile/>`)},
		"own/unused.xml":     {Data: []byte("not XML")},
		"tilemaps/water.xml": {Data: []byte(`<tileset level="7"><sprite/><sprite/><borders><sprite/></borders></tileset>`)},
	}
	own, err := assets.Stock().WithFiles(t.Context(), files, level)
	require.NoError(t, err)
	assert.Equal(t, &assets.Asset{
		Path: "own/bridge.xml", Ground: image.Rect(-4, -8, 28, 8),
		Shapes: []assets.Shape{assets.Box(0, 0, 32, 2), assets.Circle(1, -2, 3.5)},
	}, own.Lookup("own/bridge.xml"))
	assert.Equal(t, &assets.Asset{Path: "own/key.xml", Kind: assets.Item, Role: assets.Key, Metal: assets.Silver}, own.Lookup("own/key.xml"))
	assert.Equal(t, assets.Other, own.Lookup("own/dart.xml").Kind)
	assert.Equal(t, &assets.Asset{Path: "tilemaps/water.xml", Kind: assets.Tileset, Variants: 2, Level: 7, Backdrop: true}, own.Lookup("tilemaps/water.xml"))
	assert.Nil(t, own.Lookup("own/absent.xml"))
	assert.Nil(t, assets.Stock().Lookup("own/bridge.xml"))

	level.AddDoodad("own/unused.xml", xmlhw.Vec{})
	_, err = assets.Stock().WithFiles(t.Context(), files, level)
	require.ErrorIs(t, err, xmlhw.ErrMalformed)
	require.ErrorContains(t, err, "own/unused.xml")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = assets.Stock().WithFiles(ctx, files, level)
	require.ErrorIs(t, err, context.Canceled)
}

func TestParseScalesCollidersWithTheSprite(t *testing.T) {
	a, err := assets.Parse("bridge.xml", []byte(strings.Replace(bridge, `scale="16"`, `scale="32"`, 1)))
	require.NoError(t, err)
	assert.Equal(t, []assets.Shape{assets.Box(0, 0, 16, 1), assets.Circle(0.5, -1, 1.75)}, a.Shapes)
}

func TestParseRefusesBadFigures(t *testing.T) {
	for point, want := range map[string]error{"7": xmlhw.ErrMalformed, "x 2": xmlhw.ErrMalformed, "NaN 2": xmlhw.ErrMalformed, "5000 2": xmlhw.ErrTooLarge} {
		_, err := assets.Parse("bridge.xml", []byte(strings.Replace(bridge, "32 2", point, 1)))
		assert.ErrorIs(t, err, want, point)
	}
}

func TestHullHoldsEveryPointOnItsRight(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var points []assets.Point
		for _, v := range rapid.SliceOfN(rapid.IntRange(0, 99), 1, 12).Draw(t, "points") {
			points = append(points, assets.Point{X: float32(v % 10), Y: float32(v / 10)})
		}
		corners := assets.Hull(points...).Corners
		require.Subset(t, points, corners)
		require.NotEmpty(t, corners)
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			for _, p := range points {
				require.GreaterOrEqual(t, (b.X-a.X)*(p.Y-a.Y), (b.Y-a.Y)*(p.X-a.X))
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(bridge))
	f.Add([]byte(`<actor collision="3"><behavior><dictionary><entry name="boss-hp"><bool>true</bool></entry></dictionary></behavior></actor>`))
	f.Fuzz(func(t *testing.T, data []byte) {
		a, _ := assets.Parse("fuzz.xml", data)
		for _, s := range a.Shapes {
			require.True(t, s.Valid())
		}
	})
}

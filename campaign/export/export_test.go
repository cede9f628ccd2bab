package export_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func stock(tb testing.TB, seed int64) *campaign.Campaign {
	tb.Helper()
	c, err := campaign.Build(tb.Context(), params.Default(), seed)
	require.NoError(tb, err)
	return c
}

func describe(t *testing.T, l *xmlhw.Level) *export.Map {
	t.Helper()
	m, err := export.FromLevel(t.Context(), l, playtest.Options{})
	require.NoError(t, err)
	return m
}

// placed returns where the things of some kinds stand when the level loads.
func placed(m *export.Map, kinds ...export.Kind) []export.Point {
	var points []export.Point
	for _, g := range m.Things {
		if slices.Contains(kinds, g.Kind) && !g.Spawned {
			points = append(points, g.Points...)
			for _, b := range g.Boxes {
				points = append(points, b.Centre())
			}
		}
	}
	return points
}

func TestSlotsAgreeWithTheirFloors(t *testing.T) {
	for seed := range int64(5) {
		for _, s := range stock(t, seed).Slots {
			m := export.FromSlot(s)
			assert.Len(t, placed(m, thing.Monster, thing.Spawner, thing.Boss), len(s.Level.Actors))
			assert.Len(t, placed(m, thing.Button), buttons(s))
			assert.Len(t, placed(m, thing.Goal), 1)
			require.Len(t, placed(m, thing.Start), 1)
			assert.Equal(t, objects.TileOf(s.Start), placed(m, thing.Start)[0].Tile())
			assert.Len(t, m.Play.Steps, len(s.Report.Route.Steps))

			locked, sealed := 0, 0
			for _, room := range s.Rooms {
				if room.Door != "" {
					locked++
				} else if room.Sealed {
					sealed++
				}
			}
			assert.Len(t, placed(m, thing.Door), locked, "%s: the pieces of a door are joined", s.Title())
			assert.Len(t, placed(m, thing.Seal), sealed, s.Title())
		}
	}
}

// A slot's tiles come from its plan and a lone level's from its colliders.
func TestPlanAndCollidersGiveTheSameFloor(t *testing.T) {
	for _, s := range stock(t, 1).Slots {
		if s.Kind != objects.Dungeon || s.Theme.Style() == walls.Fence {
			continue
		}
		read, err := xmlhw.ReadLevel(bytes.NewReader(s.Level.AppendXML(nil)))
		require.NoError(t, err)
		built, walked := export.FromSlot(s), describe(t, read)
		require.NotEmpty(t, walked.Areas)
		floor, differ := 0, 0
		for p := range layout.Points(built.Bounds()) {
			a, b := built.At(p.X, p.Y) == export.Floor, walked.At(p.X, p.Y) == export.Floor
			if a {
				floor++
			}
			if a != b {
				differ++
			}
		}
		assert.Less(t, differ, floor/100, "%s: only stairs, vendors and portals may differ", s.Title())
		for _, kind := range []export.Kind{thing.Monster, thing.Key, thing.Door, thing.Seal, thing.Shop, thing.Trap} {
			assert.ElementsMatch(t, placed(built, kind), placed(walked, kind), "%s: %s", s.Title(), kind)
		}
		assert.Len(t, placed(walked, thing.Goal), 1, s.Title())
	}
}

func TestPlansKeepTheirFloorAndAreWalledIn(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		side, offset := rapid.IntRange(0, 9), rapid.IntRange(-5, 5)
		g := layout.NewGrid(layout.Box(offset.Draw(t, "x"), offset.Draw(t, "y"), side.Draw(t, "w"), side.Draw(t, "h")))
		for i := range g.Cells {
			g.Cells[i] = rapid.SampledFrom([]layout.Cell{layout.Wall, layout.Wall, layout.Wall, layout.Floor}).Draw(t, "cell")
		}
		m := export.FromPlan(&layout.Plan{Grid: g})
		require.Equal(t, g.Rect, m.Bounds())
		for p := range layout.Points(g.Rect) {
			want := export.Wall
			if g.Passable(p) {
				want = export.Floor
			} else if g.All(layout.Box(p.X-1, p.Y-1, 3, 3), layout.Wall) {
				want = export.Rock
			}
			require.Equal(t, want, m.At(p.X, p.Y), "at %v", p)
		}
	})
}

func TestSortsOfThing(t *testing.T) {
	l, at := xmlhw.NewLevel(), xmlhw.At(2, 3)
	l.AddItem("items/key_silver.xml", at)
	l.AddItem("items/chest_red.xml", at)
	l.AddItem("items/valuable_diamond_red.xml", at)
	l.AddItem("items/mine.xml", at)
	l.AddActor("actors/spawners/bats.xml", at)
	l.AddActor("actors/boss_dragon/boss_dragon.xml", at)
	l.AddActor("actors/bat_1.xml", xmlhw.Vec{X: float32(math.NaN())})
	l.AddDoodad("doodads/generic/marker_button.xml", at)
	script.AddButton(l, at, objects.MysteryPlate())
	for _, x := range []float32{0.5, 2.5, 1.5, 6.5} {
		l.AddItem("items/door_a_gold_h_v2.xml", xmlhw.Vec{X: x, Y: 5})
	}
	l.AddNode(at, &script.SpawnObject{Type: "actors/my_ogre.xml"})
	l.AddNode(at, &script.ProjectileSpewer{Aim: script.Left, Projectile: "projectiles/shooter_spike.xml"})
	l.AddNode(xmlhw.At(9, 9), &script.ShopArea{Columns: "off1 off2", Shape: xmlhw.ToNodes(script.Square(l, at, 3))})
	l.Prefabs = []xmlhw.Prefab{{Type: "prefabs/trap_flies.xml", Pos: at}}

	things := describe(t, l).Things
	for i := range things {
		things[i].Asset, things[i].Color = "", 0
	}
	here := []export.Point{{2, 3}}
	assert.Equal(t, []export.Group{
		{Kind: thing.Prefab, Name: "trap flies", Points: here},
		{Kind: thing.Money, Name: "valuable diamond red", Gold: 500, Points: here},
		{Kind: thing.Pickup, Name: "mine", Points: here},
		{Kind: thing.Chest, Name: "chest red", Points: here},
		{Kind: thing.Monster, Name: "my ogre", Spawned: true, Points: here},
		{Kind: thing.Spawner, Name: "bats", Points: here},
		{Kind: thing.Trap, Name: "shooter spike", Aim: "left", Points: here},
		{Kind: thing.Door, Name: "gold door", Metal: assets.Gold, Boxes: []export.Box{{0, 4, 3, 1}, {6, 4, 1, 1}}},
		{Kind: thing.Boss, Name: "boss dragon", Points: here},
		{Kind: thing.Shop, Name: "offense shop", Points: here},
		{Kind: thing.Button, Name: "button", Points: []export.Point{{2.5, 3.5}}},
		{Kind: thing.Key, Name: "silver key", Metal: assets.Silver, Points: here},
	}, things)
}

func TestOnlyTheLocksPlatesAreButtons(t *testing.T) {
	slots := stock(t, 1).Slots
	s := slots[slices.IndexFunc(slots, func(s *campaign.Slot) bool { return buttons(s) > 0 })]
	tile := objects.TileOf(s.Start)
	script.AddButton(s.Level, xmlhw.At(tile.X, tile.Y), objects.MysteryPlate())
	m := export.FromSlot(s)
	assert.Len(t, placed(m, thing.Button), buttons(s))
	assert.Contains(t, placed(m, thing.Plate), export.Point{float32(tile.X) + 0.5, float32(tile.Y) + 0.5})
}

func TestEditorFiles(t *testing.T) {
	for name, want := range map[string]struct {
		items int
		floor bool
	}{
		"ap_hub_castle.xml":            {0, true},
		"test_lobby.xml":               {24, true},
		"prefab_chest_trap_speech.xml": {1, false},
		"excerpt_piratecove_nodes.xml": {0, false},
	} {
		t.Run(name, func(t *testing.T) {
			l, err := xmlhw.ReadLevel(bytes.NewReader(reference.Read(t, "inputs/levels/"+name)))
			require.NoError(t, err)
			m := describe(t, l)
			assert.Len(t, placed(m, thing.Money, thing.Pickup, thing.Chest, thing.Breakable, thing.Key), want.items)
			assert.Equal(t, want.floor, strings.Contains(strings.Join(m.Tiles, ""), string(export.Floor)))
			assert.NoError(t, m.WriteTMX(io.Discard))
		})
	}
}

func TestALeakyLevelShowsItsFloorArtAndTheLeak(t *testing.T) {
	l := xmlhw.NewLevel()
	l.Blocks = []xmlhw.Block{{Layers: []xmlhw.Layer{{Tileset: "tilemaps/a_default.xml", Tiles: xmlhw.Channel{1, 1}}}}}
	script.Arrive(l, xmlhw.Vec{X: -9.5, Y: -9.5}, 1, "")
	m := describe(t, l)
	assert.Equal(t, export.Extent{X: -11, Y: -11, Width: 4, Height: 3}, m.Extent)
	assert.Equal(t, []string{"####", "#..#", "####"}, m.Tiles)
	assert.NotEmpty(t, m.Play.Findings)
}

func TestLimitsAndCancellation(t *testing.T) {
	l := xmlhw.NewLevel()
	l.AddItem("items/key_gold.xml", xmlhw.At(0, 0))
	l.AddItem("items/key_gold.xml", xmlhw.At(500_000, 500_000))
	_, err := export.FromLevel(t.Context(), l, playtest.Options{})
	require.ErrorIs(t, err, export.ErrTooLarge)

	huge := export.Map{Extent: export.Extent{Width: math.MaxInt, Height: math.MaxInt}}
	require.ErrorIs(t, huge.WriteTMX(io.Discard), export.ErrTooLarge)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = export.FromLevel(ctx, xmlhw.NewLevel(), playtest.Options{})
	require.ErrorIs(t, err, context.Canceled)
}

func TestJSONReadsBack(t *testing.T) {
	for _, m := range export.FromCampaign(stock(t, 2)) {
		var file bytes.Buffer
		require.NoError(t, m.WriteJSON(&file))
		var read export.Map
		require.NoError(t, json.Unmarshal(file.Bytes(), &read))
		assert.Equal(t, m, &read)
	}
}

func FuzzColor(f *testing.F) {
	for _, text := range []string{"#12abEF", "#123", "red", "#-12345", "#12 456"} {
		f.Add(text)
	}
	form := regexp.MustCompile(`^#[[:xdigit:]]{6}$`)
	f.Fuzz(func(t *testing.T, text string) {
		var c export.Color
		err := c.UnmarshalText([]byte(text))
		require.Equal(t, form.MatchString(text), err == nil)
		if err == nil {
			assert.Equal(t, strings.ToLower(text), c.String())
		}
	})
}

// BenchmarkCampaign is what a live map pays after each build of the stock campaign.
func BenchmarkCampaign(b *testing.B) {
	c := stock(b, 42)
	maps := export.FromCampaign(c)
	b.Run("describe", func(b *testing.B) {
		for b.Loop() {
			export.FromCampaign(c)
		}
	})
	for name, write := range map[string]func(*export.Map, io.Writer) error{"json": (*export.Map).WriteJSON, "tmx": (*export.Map).WriteTMX} {
		b.Run(name, func(b *testing.B) {
			var files bytes.Buffer
			for b.Loop() {
				files.Reset()
				for _, m := range maps {
					require.NoError(b, write(m, &files))
				}
			}
			b.ReportMetric(float64(files.Len()), "file-bytes")
		})
	}
}

// buttons counts those of a slot's lock.
func buttons(s *campaign.Slot) (n int) {
	for _, b := range s.Barriers {
		if b.Final {
			n += len(b.Openers)
		}
	}
	return n
}

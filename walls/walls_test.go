package walls_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

func Example() {
	// A one-row corridor would lie wholly under the wall north of it.
	plan := walls.Fit(&layout.Plan{Grid: layout.Draw("....")}, walls.Tall)
	fmt.Print(plan.Grid)

	theme, _ := walls.Stock("a")
	level := xmlhw.NewLevel()
	walls.Raise(level, plan.Grid, theme, walls.Bare)
	walls.Pave(level, plan, theme.Ground(), 1)
	fmt.Println(len(level.Doodads), "wall pieces on", level.Blocks[0].Layers[0].Tileset)
	// Output:
	// ########
	// ########
	// ##....##
	// ##....##
	// ##....##
	// ########
	// ########
	// 18 wall pieces on tilemaps/a_default.xml
}

func stock(tb require.TestingT, id string) walls.Theme {
	theme, ok := walls.Stock(walls.ThemeID(id))
	require.True(tb, ok, id)
	return theme
}

func TestStockThemesMatchTheGame(t *testing.T) {
	type prop struct {
		Theme, Piece string
		Path         xmlhw.Path
		X, Y         float32
	}
	var game struct {
		Themes []struct {
			ID, Base string
			Tileset  xmlhw.Path
			Palette  []xmlhw.Path
		}
		Bases []struct {
			ID, WallStyle string
			Tileset       xmlhw.Path
			OverhangRows  int
		}
		Walls, Fixtures []prop
		Tilesets        []walls.Tileset
	}
	require.NoError(t, json.Unmarshal(reference.Read(t, "game/themes.json"), &game))
	tilesets := map[xmlhw.Path]walls.Tileset{}
	for _, set := range game.Tilesets {
		tilesets[set.Path] = set
	}
	bases := map[string]walls.Tileset{}
	for _, base := range game.Bases {
		bases[base.ID] = tilesets[base.Tileset]
		assert.Equal(t, base.WallStyle, stock(t, base.ID).Style().String())
		assert.Equal(t, base.OverhangRows, stock(t, base.ID).Style().Overhang())
	}
	require.Len(t, walls.Catalog().Choices(), len(game.Themes))
	for _, theme := range game.Themes {
		want := walls.Ground{Layers: []walls.Tileset{bases[theme.Base]}}
		if theme.Tileset != "" {
			want.Layers = append(want.Layers, tilesets[theme.Tileset])
		}
		for _, path := range theme.Palette {
			if path != "" {
				want.Patches = append(want.Patches, tilesets[path])
			}
		}
		assert.Equal(t, want, stock(t, theme.ID).Ground(), theme.ID)
		assert.Equal(t, walls.Copy(stock(t, theme.Base)).Props, walls.Copy(stock(t, theme.ID)).Props, theme.ID)
	}
	pieces := map[string]walls.Piece{
		"Horizontal": walls.Horizontal, "Vertical": walls.Vertical, "CrossWall": walls.Cross,
		"CornerLD": walls.CornerSouthWest, "CornerRD": walls.CornerSouthEast, "CornerLU": walls.CornerNorthWest, "CornerRU": walls.CornerNorthEast,
		"TDown": walls.FaceSouth, "TUp": walls.FaceNorth, "TLeft": walls.FaceWest, "TRight": walls.FaceEast,
		"VCapDown": walls.CapSouth, "VCapUp": walls.CapNorth, "HCapLeft": walls.CapWest, "HCapRight": walls.CapEast,
		"ExitUp": walls.StairsUp, "ExitDn": walls.StairsDown, "Cover": walls.Cover1, "Pillar": walls.Pillar,
	}
	for _, p := range append(game.Walls, game.Fixtures...) {
		want := walls.Prop{Path: p.Path, Offset: xmlhw.Vec{X: p.X, Y: p.Y}}
		if piece := pieces[p.Piece]; piece == walls.StairsUp || piece == walls.StairsDown {
			want.Offset.Y += 2 // the table counts stairs from two rows below their wall
		}
		assert.Equal(t, want, stock(t, p.Theme).Prop(pieces[p.Piece]), "%s %s", p.Theme, p.Piece)
	}
}

// winding draws a connected floor by a random walk.
func winding(t *rapid.T) *layout.Grid {
	g := layout.NewGrid(layout.Box(-7, -3, 40, 40))
	at := layout.Pt(0, 0)
	g.Set(at, layout.Floor)
	for _, turn := range rapid.SliceOfN(rapid.IntRange(0, 19), 1, 120).Draw(t, "walk") {
		for range 1 + turn/4 {
			if next := at.Add(layout.Direction(turn % 4).Step()); next.In(g.Rect) {
				at = next
				g.Set(at, layout.Floor)
			}
		}
	}
	return g
}

func TestFitMakesAnyPlanWalkable(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		drawn := winding(t)
		scale := rapid.IntRange(1, 3).Draw(t, "scale")
		g := walls.Fit(&layout.Plan{Grid: drawn, Scale: scale}, walls.Fence).Grid
		walk := reach.Distances(walls.Standable(g), layout.Pt(0, 0))
		for p := range layout.Points(drawn.Rect) {
			if drawn.Passable(p) {
				require.NotEqual(t, reach.Unreached, walk.At(p.Mul(scale)), "%v is cut off", p)
			}
		}
		for p := range layout.Points(g.Rect) {
			thick := false
			for corner := range layout.Points(layout.Box(p.X-1, p.Y-1, 2, 2)) {
				thick = thick || g.All(layout.Box(corner.X, corner.Y, 2, 2), layout.Wall)
			}
			if g.Passable(p) && !p.In(g.Rect.Inset(2)) || !g.Passable(p) && !thick {
				t.Fatalf("%v is floor at the edge or a thin wall in\n%v", p, g)
			}
		}
	})
}

func TestMergedCoversHideWhatSingleOnesDo(t *testing.T) {
	theme := stock(t, "c")
	hidden := func(g *layout.Grid, finish walls.Finish) (cells map[xmlhw.Vec]bool, covers int) {
		l := xmlhw.NewLevel()
		walls.Raise(l, g, theme, finish)
		cells = map[xmlhw.Vec]bool{}
		for _, d := range l.Doodads {
			var pixels int
			if _, err := fmt.Sscanf(string(d.Type), "doodads/special/color_theme_c_%d.xml", &pixels); err == nil {
				covers++
				for p := range layout.Points(layout.Box(0, 0, pixels/16, pixels/16)) {
					cells[d.Pos.Plus(float32(p.X), float32(p.Y))] = true
				}
			}
		}
		return cells, covers
	}
	property.Check(t, func(t *rapid.T) {
		g := winding(t)
		want, single := hidden(g, walls.Classic)
		got, merged := hidden(g, walls.Merged)
		require.Equal(t, want, got)
		require.Less(t, merged, single/2)
	})
}

func TestPaveTilesExactlyTheFloor(t *testing.T) {
	ground := stock(t, "d").Ground()
	property.Check(t, func(t *rapid.T) {
		g := winding(t)
		l := xmlhw.NewLevel()
		walls.Pave(l, &layout.Plan{Grid: g}, ground, 7)
		painted := layout.NewGrid(g.Rect)
		for _, b := range l.Blocks {
			require.Zero(t, b.X%20)
			require.Zero(t, b.Y%20)
			require.NotZero(t, b.Layers[0].Tiles, "an empty block")
			for k, variant := range b.Layers[0].Tiles {
				require.LessOrEqual(t, int(variant), ground.Layers[0].Variants)
				if variant > 0 {
					painted.Set(layout.Pt(b.X-10+k%20, b.Y-10+k/20), layout.Floor)
				}
			}
		}
		require.Equal(t, g.String(), painted.String())
	})
}

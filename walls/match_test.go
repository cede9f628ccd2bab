package walls_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// labelled returns a theme whose doodads are named after their pieces.
func labelled(largest walls.Piece) *walls.Kit {
	kit := new(walls.Kit)
	for piece := walls.CapSouth; piece <= largest; piece++ {
		kit.Props[piece].Path = xmlhw.Path(piece.String())
	}
	return kit
}

// raisePlainly applies the rules of Raise one cell at a time.
func raisePlainly(g *layout.Grid, kit *walls.Kit, largest walls.Piece, gap layout.Rect) []xmlhw.Object {
	l, bare := xmlhw.NewLevel(), map[layout.Point]bool{}
	solid := func(r layout.Rect) bool { return !slices.ContainsFunc(slices.Collect(layout.Points(r)), g.Passable) }
	goesOn := map[layout.Direction]walls.Piece{
		layout.North: walls.CapSouth, layout.East: walls.CapWest, layout.South: walls.CapNorth, layout.West: walls.CapEast,
	}
	for p := range layout.Points(g.Rect) {
		if g.Passable(p) || p.In(gap) {
			continue
		}
		if bare[p] = solid(layout.Box(p.X, p.Y, 2, 2)); solid(layout.Box(p.X-1, p.Y-1, 3, 3)) {
			continue
		}
		var piece walls.Piece
		for side, bit := range goesOn {
			if !g.Passable(p.Add(side.Step())) {
				piece |= bit
			}
		}
		kit.Props[max(piece, walls.CapSouth)].Place(l, p)
	}
	rock := maps.Clone(bare)
	inRock := func(square layout.Rect) bool {
		for p := range layout.Points(square) {
			if !rock[p] {
				return false
			}
		}
		return true
	}
	for p := range layout.Points(g.Rect) {
		for piece := largest; bare[p]; piece-- {
			side := 1 << (piece - walls.Cover1)
			for back := range layout.Points(layout.Box(0, 0, side, side)) {
				if square := layout.Box(p.X-back.X, p.Y-back.Y, side, side); bare[p] && inRock(square) {
					kit.Props[piece].Place(l, square.Min)
					for q := range layout.Points(square) {
						bare[q] = false
					}
				}
			}
		}
	}
	return l.Doodads
}

func TestRaiseAddsNothingForAnEmptyGrid(t *testing.T) {
	for _, empty := range []layout.Rect{{}, layout.Box(3, 3, 0, 5), layout.Box(3, 3, -5, -5), layout.Box(3, 3, 2, -1)} {
		l := xmlhw.NewLevel()
		walls.Raise(l, &layout.Grid{Rect: empty, Stride: 9}, labelled(walls.Cover16), walls.Merged)
		require.Empty(t, l.Doodads)
	}
}

func TestRaiseKeepsItsRulesOnMapsOfAnyWidth(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		// Rows are worked on 64 cells at a time.
		width := 64*rapid.IntRange(0, 2).Draw(t, "words") + rapid.SampledFrom([]int{0, 1, 9, 40, 63}).Draw(t, "rest")
		g := layout.NewGrid(layout.Box(-5, -3, width, rapid.IntRange(0, 36).Draw(t, "height")))
		boxes := rapid.Custom(func(t *rapid.T) layout.Rect {
			side := rapid.IntRange(1, 9)
			return layout.Box(width-rapid.IntRange(0, width+8).Draw(t, "x"), rapid.IntRange(-6, 36).Draw(t, "y"), side.Draw(t, "w"), side.Draw(t, "h"))
		})
		for _, room := range rapid.SliceOfN(boxes, 0, 40).Draw(t, "rooms") {
			g.Fill(room, layout.Floor)
		}
		gap, largest := boxes.Draw(t, "gap"), walls.Cover16-walls.Piece(rapid.IntRange(0, 4).Draw(t, "covers lacking"))

		l := xmlhw.NewLevel()
		walls.Raise(l, g, labelled(largest), walls.Merged, gap)
		require.True(t, slices.Equal(raisePlainly(g, labelled(largest), largest, gap), l.Doodads), "on\n%v", g)
	})
}

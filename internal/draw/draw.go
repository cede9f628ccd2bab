// Package draw has the pieces of barriers, which floors of both generators and
// arenas share.
package draw

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Seal lays removable wall pieces on a line of tiles that crosses a heading.
func Seal(l *xmlhw.Level, theme walls.Theme, line layout.Rect, heading layout.Direction) []xmlhw.Object {
	piece, first := theme.Prop(walls.Horizontal), len(l.Doodads)
	if heading.Horizontal() {
		piece = theme.Prop(walls.Vertical)
	}
	for tile := range layout.Points(line) {
		l.AddSynced(piece.Path, piece.At(tile))
	}
	return slices.Clone(l.Doodads[first:])
}

// DoorAcrossRow hangs a door that blocks the tiles of one row.
func DoorAcrossRow(l *xmlhw.Level, style walls.Style, metal assets.Metal, row layout.Rect) []xmlhw.Object {
	path, first := xmlhw.Path("items/door_a_"+metal+"_h_v2.xml"), len(l.Items)
	for x := row.Min.X - overlap(style); x < row.Max.X+overlap(style); x++ {
		l.AddItem(path, xmlhw.At(x, row.Max.Y).Plus(0.5, 0))
	}
	return slices.Clone(l.Items[first:])
}

// DoorAcrossColumn hangs a door that blocks the tiles of one column, moved
// east by shift. Each piece reaches two tiles north of its position.
func DoorAcrossColumn(l *xmlhw.Level, style walls.Style, metal assets.Metal, column layout.Rect, shift float32) []xmlhw.Object {
	path, first := xmlhw.Path("items/door_a_"+metal+"_v.xml"), len(l.Items)
	for y := column.Min.Y + 2 - overlap(style); y <= column.Max.Y; y++ {
		l.AddItem(path, xmlhw.At(column.Min.X, y).Plus(0.5+shift, 0))
	}
	return slices.Clone(l.Items[first:])
}

// overlap is how far a door must reach into the rock beside it, whose cells
// can be stood in where the walls are fences.
func overlap(style walls.Style) int {
	if style == walls.Fence {
		return 1
	}
	return 0
}

// Ref returns a reference to pieces.
func Ref(pieces []xmlhw.Object) (ref xmlhw.Ref) {
	for _, piece := range pieces {
		ref.Static = append(ref.Static, piece.ID)
	}
	return ref
}

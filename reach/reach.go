// Package reach answers questions about any grid: what is connected, how far
// apart cells are, how large and how winding the floor is, and how few cells
// must be walled up to part two places. It knows no game.
//
// Cells are neighbours when they share an edge; no step is diagonal.
package reach

import (
	"github.com/hwgen/hwgen/internal/flood"
	"github.com/hwgen/hwgen/layout"
)

// Unreached is the distance or region of a cell that has none: one that is
// blocked, cut off or outside the map.
const Unreached = flood.Dry

// Map is a rectangle of cells with a rule for which can be entered. Cells
// outside Bounds never can. A [*layout.Grid] is a Map, and the fastest kind.
// A map with a side of over 8,192 cells is taken to have no passable cell.
type Map interface {
	Bounds() layout.Rect
	Passable(p layout.Point) bool
}

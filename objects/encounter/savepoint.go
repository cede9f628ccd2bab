package encounter

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/reach"
)

// placeSavePoint puts one a few steps from the arrival, but in no room that a
// shutter touches: nobody knows whether a save keeps its state.
func (d *director) placeSavePoint() {
	const stepsAway = 4
	var best layout.Point
	bestMiss := -1
	for i := range d.rooms {
		s := &d.rooms[i]
		if !s.room.Public() || s.room.Stage > 0 || slices.ContainsFunc(s.ways, way.shuttered) {
			continue
		}
		for tile := range layout.Points(s.room.Bounds) {
			// One that is clear of walls and fixtures is worth a few steps more.
			walk := d.f.Distance(tile)
			miss := max(walk-stepsAway, stepsAway-walk)
			if walk == reach.Unreached || bestMiss >= 0 && miss >= bestMiss || !d.f.Open(tile) || !s.room.Holds(tile) {
				continue
			}
			for near := range layout.Points(layout.Box(tile.X-1, tile.Y-1, 3, 3)) {
				miss += when(!d.f.Open(near), 1)
			}
			if bestMiss < 0 || miss < bestMiss {
				best, bestMiss = tile, miss
			}
		}
	}
	if bestMiss >= 0 {
		d.f.Level.AddItem("items/trigger_button_save.xml", objects.Middle(best))
		d.f.Reserve(layout.Box(best.X-1, best.Y-1, 3, 3))
	}
}

func (w way) shuttered() bool { return w.barrier != nil && w.barrier.Kind == objects.Shutter }

package piece

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/dressing"
	"github.com/hwgen/hwgen/objects/internal/decor"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// pits is where a form has no floor art, and the rim that keeps walkers off.
// Nobody falls in the game, so a gap in a rim would be a way out of the map.
type pits struct {
	tiles, water *layout.Grid
	ledges       []ledge
	// corners are the north-west corners of the quarter tiles at which two ledges meet.
	corners []xmlhw.Vec
}

// A ledge is a straight run of floor with a pit to one side.
type ledge struct {
	run layout.Rect
	pit layout.Direction
}

func (f *form) findPits() {
	if !f.has.any(pit | water) {
		return
	}
	p := pits{tiles: layout.NewGrid(f.tiles.Rect), water: layout.NewGrid(f.tiles.Rect)}
	for b := range f.with(pit | water) {
		for cell := range layout.Points(b.Rect) {
			p.tiles.Fill(f.withHeadroom(cell), layout.Floor)
			p.water.Fill(f.withHeadroom(cell), layout.Cell(b.has.any(water)))
		}
	}
	dry := func(tile layout.Point) bool {
		return f.tiles.Passable(tile) && !p.tiles.Passable(tile) && !f.at(tile).has.any(bridge)
	}
	for _, side := range layout.Directions() {
		toPit, along := side.Step(), layout.Pt(1, 0)
		if side.Horizontal() {
			along = layout.Pt(0, 1)
		}
		onRim := func(tile layout.Point) bool { return dry(tile) && p.tiles.Passable(tile.Add(toPit)) }
		for first := range layout.Points(f.tiles.Rect) {
			if !onRim(first) || onRim(first.Sub(along)) {
				continue
			}
			last := first
			for onRim(last.Add(along)) {
				last = last.Add(along)
			}
			run := layout.Rect{Min: first, Max: last.Add(layout.Pt(1, 1))}
			for _, end := range []layout.Point{first.Sub(along), last.Add(along)} {
				square := layout.Box(end.X, end.Y, 1, 1)
				switch {
				case !f.tiles.Passable(end.Add(toPit)): // part of a wall's tile can be walked on
					run = run.Union(square)
				case side.Horizontal() && dry(end) && dry(end.Add(toPit)):
					toRun := min(max(first.Y-end.Y, -1), 1)
					p.corners = append(p.corners, xmlhw.At(end.X, end.Y).Plus(float32(toPit.X+1)/4, float32(toRun+1)/4))
				}
			}
			p.ledges = append(p.ledges, ledge{run, side})
		}
	}
	f.pits = p
}

// cornerIn reports whether two ledges meet on one of some tiles.
func (p pits) cornerIn(tiles layout.Rect) bool {
	return slices.ContainsFunc(p.corners, func(at xmlhw.Vec) bool { return layout.Pt(int(at.X), int(at.Y)).In(tiles) })
}

var ledgePurposes = [...]dressing.Purpose{
	layout.North: decor.LedgeNorth, layout.East: decor.LedgeEast, layout.South: decor.LedgeSouth, layout.West: decor.LedgeWest,
}

func (d *drawing) drawPits() {
	if d.pits.tiles == nil {
		return
	}
	strip(d.Level, moved(d.pits.tiles, d.origin))
	d.canvas().Paint(walls.Tileset{Path: "tilemaps/water.xml", Variants: 1}, moved(d.pits.water, d.origin))
	for _, l := range d.pits.ledges {
		d.drawLedge(l.run.Add(d.origin), l.pit)
	}
	for b := range d.with(bridge) {
		d.drawBridge(b.Add(d.origin))
	}
	for _, at := range d.pits.corners {
		if corner, ok := d.kit.Pick(decor.LedgeCorner, d.r); ok && !corner.Older {
			d.put(corner, d.place(at))
		}
	}
}

// drawBridge lays planks whose deck is some tiles. Their rails are its rim.
func (d *drawing) drawBridge(deck layout.Rect) {
	const art, plankWidth = "doodads/theme_a/a_wood_bridge_h_", 2
	y := deck.Min.Y - 1
	d.Level.AddDoodad(art+"l.xml", xmlhw.At(deck.Min.X-1, y))
	for x := deck.Min.X; x < deck.Max.X; x += plankWidth {
		d.Level.AddDoodad(art+"v2.xml", xmlhw.At(x, y))
	}
	d.Level.AddDoodad(art+"r.xml", xmlhw.At(deck.Max.X, y))
}

// drawLedge lays pieces that are two tiles long, which every theme has. The
// last overlaps its neighbour if the run is odd.
func (d *drawing) drawLedge(run layout.Rect, pit layout.Direction) {
	step := layout.Pt(2, 1)
	if pit.Horizontal() {
		step = layout.Pt(1, 2)
	}
	props := d.kit.Props(ledgePurposes[pit])
	i := slices.IndexFunc(props, func(p dressing.Prop) bool { return p.Footprint.Size() == step && !p.Older })
	if i < 0 { // a plugin's kit may have none, and a rim is not optional
		theme, _ := walls.Stock("b")
		props, i = dressing.KitOf(theme).Props(ledgePurposes[pit]), 0
	}
	for y := run.Min.Y; y < run.Max.Y; y += step.Y {
		for x := run.Min.X; x < run.Max.X; x += step.X {
			d.put(props[i], xmlhw.At(min(x, run.Max.X-step.X), min(y, run.Max.Y-step.Y)))
		}
	}
}

package piece

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/dressing"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// A drawing is one piece on its way into a level.
type drawing struct {
	*objects.Floor
	*placement
	kit    *dressing.Kit
	canvas func() *walls.Canvas
	r      *rng.Rand
}

// Draw adds the ground, scenery and traps of a rendered floor's pieces.
func Draw(ctx context.Context, f *objects.Floor) error {
	all := placements(&f.Blueprint)
	if all == nil {
		return nil
	}
	canvas := sync.OnceValue(func() *walls.Canvas { return walls.NewCanvas(f.Level, all[0].seed) })
	for _, p := range all {
		d := drawing{f, p, dressing.KitOf(f.Theme), canvas, p.seed.Stream("scenery")}
		d.drawGrounds()
		d.drawPits()
		lower := d.drawPlates()
		for _, b := range p.blocks {
			for t := range p.chosen(b.char) {
				d.draw(t, b, lower)
			}
		}
	}
	return ctx.Err()
}

func (d *drawing) drawGrounds() {
	for _, patch := range d.grounds {
		for t := range d.chosen(patch.char) {
			if t.kind != ground {
				continue
			}
			if set, ok := tileset(t.Text, d.Theme); ok {
				d.canvas().Paint(set, moved(patch.tiles, d.origin))
			}
		}
	}
}

// drawPlates returns the signal that lowers the spikes of a piece without a
// seal, or nil if it has no plate.
func (d *drawing) drawPlates() script.Signal {
	if d.has.any(seal) || !d.has.any(plate) {
		return nil
	}
	var presses []script.Signal
	var at xmlhw.Vec
	for b := range d.with(plate) {
		for cell := range layout.Points(b.Rect) {
			at = d.place(xmlhw.At(cell.X, cell.Y))
			presses = append(presses, script.When(script.AddButton(d.Level, at, objects.MysteryPlate()).Press))
		}
	}
	all := d.Level.AddNode(at, &script.AnnounceText{Text: "The spikes sink", Time: 2500, Style: script.Subtitle})
	script.AllOf(d.Level, at, presses, nil)(all)
	return script.When(all)
}

func (d *drawing) draw(t *thing, b block, lower script.Signal) {
	area, shift := b.Add(d.origin), d.orientation.shift(t.Shift)
	switch {
	case t.kind == prop && t.sample.Hangs:
		d.hang(t, b)
	case t.kind == prop:
		d.stand(t, area)
	case t.kind.any(asset | light | sign | arrows):
		for cell := range layout.Points(b.Rect) {
			if d.appears(t) {
				d.drawOnCell(t, cell)
			}
		}
	case !t.kind.any(hazards|saved) || !d.appears(t):
	case t.kind == saved:
		t.saved.stamp(d, heap.Middle(area).Plus(shift.X, shift.Y))
	case t.kind == spikes:
		dressing.Spikes(d.Floor, area, lower)
	case t.kind == fire:
		dressing.FireFloor(d.Floor, area)
	default:
		// Beds rise one after the other, about as fast as a player walks.
		const lagPerTile = 200
		dressing.TimedSpikes(d.Floor, area, xmlhw.Millis(b.Min.X+b.Min.Y)*lagPerTile)
	}
}

func (d *drawing) appears(t *thing) bool { return t.Chance == 1 || d.r.Chance(t.Chance) }

var aims = [...]script.Aim{layout.North: script.Up, layout.East: script.Right, layout.South: script.Down, layout.West: script.Left}

func (d *drawing) drawOnCell(t *thing, cell layout.Point) {
	shift := d.orientation.shift(t.Shift)
	at, onWall := d.place(objects.Middle(cell)).Plus(shift.X, shift.Y), d.at(cell).has.any(wall)
	if onWall {
		at.Y += 0.5 // the foot of the wall's face
	}
	switch {
	case t.kind == arrows:
		floor := d.shape.Cells
		if i := slices.IndexFunc(layout.Directions(), func(way layout.Direction) bool { return floor.Passable(cell.Add(way.Step())) }); i >= 0 {
			// Each pause is long enough to cross in, and neighbours drift apart.
			way := layout.Directions()[i]
			dressing.Shooter(d.Floor, cell.Add(way.Step()).Add(d.origin), aims[way], xmlhw.Millis(1300+200*d.r.IntN(4)))
		}
	case onWall && !d.hangs(cell):
	case t.kind == light:
		d.Level.AddLight(at)
	case t.kind == sign:
		d.PlaceSign(at, t.Quote)
	case strings.HasPrefix(t.Text, "prefabs/"):
		d.Level.Prefabs = append(d.Level.Prefabs, xmlhw.Prefab{Type: t.sample.Path, Pos: at})
	default:
		d.put(t.sample, at)
	}
}

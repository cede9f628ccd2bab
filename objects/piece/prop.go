package piece

import (
	"iter"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/dressing"
	"github.com/hwgen/hwgen/objects/internal/decor"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// spots yields the middles of as many things of a size as fit on an area, side
// by side about its middle. There is at least one.
func spots(area layout.Rect, size layout.Point) iter.Seq[xmlhw.Vec] {
	return func(yield func(xmlhw.Vec) bool) {
		count := layout.Pt(max(area.Dx()/size.X, 1), max(area.Dy()/size.Y, 1))
		for n := range layout.Points(layout.Rect{Max: count}) {
			if !yield(heap.Middle(area).Plus(float32((2*n.X+1-count.X)*size.X)/2, float32((2*n.Y+1-count.Y)*size.Y)/2)) {
				return
			}
		}
	}
}

// baseOf returns the part of a prop's footprint that a picture shows. A pillar
// is drawn by its foot.
func baseOf(p dressing.Prop) layout.Rect {
	base := p.Footprint
	if base.Max.Y == 1 && base.Min.Y < 0 {
		base.Min.Y = 0
	}
	if base.Empty() {
		return layout.Box(0, 0, 1, 1)
	}
	return base
}

// cornerFor returns where a prop's tile begins if its base has some middle.
func cornerFor(base layout.Rect, at xmlhw.Vec) xmlhw.Vec {
	return at.Plus(-heap.Middle(base).X, -heap.Middle(base).Y)
}

// put adds a prop whose tile begins at a position.
func (d *drawing) put(p dressing.Prop, corner xmlhw.Vec) {
	if at := corner.Plus(p.Offset.X, p.Offset.Y); p.Item {
		d.Level.AddItem(p.Path, at)
	} else {
		d.Level.AddDoodad(p.Path, at)
	}
}

// model returns the one of some props whose look and size the room has for a purpose.
func (d *drawing) model(props []dressing.Prop, purpose dressing.Purpose) dressing.Prop {
	return props[uint64(d.seed.Derive(string(purpose)))%uint64(len(props))]
}

// like returns a random one of the props that go with a model.
func (d *drawing) like(model dressing.Prop, props []dressing.Prop) dressing.Prop {
	start := d.r.IntN(len(props))
	for i := range props {
		if p := props[(start+i)%len(props)]; p.Look == model.Look && p.Footprint == model.Footprint {
			return p
		}
	}
	return model
}

// untidy are the solid props that nobody lines up.
var untidy = []dressing.Purpose{decor.Barrel, decor.Crate, decor.Plant, decor.Mineral, decor.Spire}

// stand fills an area of floor with a prop.
func (d *drawing) stand(t *thing, area layout.Rect) {
	purpose := d.orientation.purpose(dressing.Purpose(t.Text))
	props := d.kit.Props(purpose)
	if len(props) > 0 && props[0].Solid && props[0].Footprint.Dx() > t.sample.Footprint.Dx() {
		props = d.kit.Props(decor.Boulder) // the theme's own would block more than was drawn
	}
	if len(props) == 0 {
		return
	}
	model, shift := d.model(props, purpose), d.orientation.shift(t.Shift)
	base, play := baseOf(model), 0
	switch {
	case slices.Contains(untidy, purpose):
		play = 1
	case !model.Solid && base.Dx()*base.Dy() == 1 && purpose != decor.Mat:
		play = 3
	}
	for at := range spots(area, base.Size()) {
		for range t.Count {
			if d.appears(t) {
				d.put(d.like(model, props), cornerFor(base, jitter(at, play, d.r).Plus(shift.X, shift.Y)))
			}
		}
	}
}

// jitter moves a position by up to so many eighths of a tile.
func jitter(at xmlhw.Vec, eighths int, r *rng.Rand) xmlhw.Vec {
	if eighths == 0 {
		return at
	}
	return at.Plus(float32(r.Through(-eighths, eighths))/8, float32(r.Through(-eighths, eighths))/8)
}

// hang fills the faces of a block of wall, with the widest props that fit.
func (d *drawing) hang(t *thing, b block) {
	purpose, y := dressing.Purpose(t.Text), b.Max.Y-1
	props, shift := d.kit.Props(purpose), d.orientation.shift(t.Shift)
	for x := b.Min.X; x < b.Max.X; {
		space, width := 0, 0
		for x+space < b.Max.X && d.hangs(layout.Pt(x+space, y)) {
			space++
		}
		for _, p := range props {
			if p.Footprint.Dx() <= space {
				width = max(width, p.Footprint.Dx())
			}
		}
		if width > 0 && d.appears(t) {
			fitting := props
			if other := func(p dressing.Prop) bool { return p.Footprint.Dx() != width }; slices.ContainsFunc(props, other) {
				fitting = slices.DeleteFunc(slices.Clone(props), other)
			}
			d.put(d.like(d.model(fitting, purpose), fitting), d.place(xmlhw.At(x, y-walls.Overhang)).Plus(shift.X, shift.Y))
		}
		x += max(width, 1)
	}
}

package piece

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/walls"
)

// mostThings bounds what one piece may add to a level.
const mostThings = 10_000

// check returns the first reason why the piece, as drawn, would spoil a floor.
func (p *Piece) check() error {
	f, err := newForm(p, 0)
	if err != nil {
		return err
	}
	return f.check()
}

func (f *form) check() error {
	for _, check := range []func() error{f.checkSize, f.checkWalls, f.checkBlocks, f.checkRigs, f.checkWays} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (f *form) checkSize() error {
	things := 0
	for _, b := range f.blocks {
		for t := range b.things {
			if t.kind == saved {
				things += t.saved.count()
			} else if t.kind != ground {
				things += t.Count * b.Dx() * b.Dy()
			}
		}
	}
	if things > mostThings {
		return f.picture.Errorf("%s holds %d things; the limit is %d", f.name, things, mostThings)
	}
	return nil
}

// checkWalls refuses open floor, and walls that the game's art cannot make.
func (f *form) checkWalls() error {
	floor := f.shape.Cells
	for cell := range layout.Points(floor.Rect) {
		if !floor.Passable(cell) {
			continue
		}
		for _, way := range layout.Directions() {
			if f.char(cell.Add(way.Step())) == ' ' {
				return f.errorf(cell, "this floor has no wall on its %v side; is a row too short or too long?", way)
			}
		}
		if f.roomOf(cell) < 0 && !f.at(cell).has.any(barriers) {
			return f.errorf(cell, "no way leads to this floor; join it to the room, or make it wall")
		}
	}
	fitted := walls.Fit(&layout.Plan{Grid: floor}, walls.Fence).Grid
	for cell := range layout.Points(floor.Rect) {
		// A wall that is no higher than the headroom leaves no trace in the tiles.
		vanishes := !floor.Passable(cell) && floor.Passable(cell.Sub(layout.Pt(0, 1))) && f.tiles.Passable(cell)
		if vanishes || fitted.Passable(cell) != f.tiles.Passable(cell) {
			return f.errorf(cell, "this wall is too thin to stand; make it 2 wide and 4 high, or use a pillar")
		}
	}
	for _, d := range f.shape.Doors {
		// A corridor's headroom would lie open to it, where walls are low.
		beside := d.Floor.Union(d.Floor.Sub(layout.Pt(0, walls.Overhang+1)))
		if f.pits.tiles != nil && d.Side.Horizontal() && !f.pits.tiles.All(beside, layout.Wall) {
			return f.errorf(d.Floor.Min, "a pit touches the wall north of this doorway; leave 3 rows between them")
		}
	}
	for _, l := range f.pits.ledges {
		if l.run.Dx()*l.run.Dy() < 2 {
			return f.errorf(l.run.Min, "the pit's rim is too ragged here; make each side at least 2 long")
		}
	}
	return nil
}

// checkBlocks refuses things that are drawn in the wrong shape or place.
func (f *form) checkBlocks() error {
	for _, b := range f.blocks {
		switch size := b.Size(); {
		case b.has.any(hazards) && (size.X%2 != 0 || size.Y%2 != 0):
			return f.errorf(b.Min, "spikes and fire come in squares of 2 by 2; this is %d by %d", size.X, size.Y)
		case b.has.any(bridge) && (size.X%2 != 0 || size.Y != 3 || !f.spans(b.Rect)):
			return f.errorf(b.Min, "a bridge runs east to west: 3 rows of an even length, with pit or water along both sides")
		case b.has.any(runes) && size != layout.Pt(4, 4):
			return f.errorf(b.Min, "runes take a square of 4 by 4; this is %d by %d", size.X, size.Y)
		case b.has.any(button) && !f.hangs(b.Min):
			return f.errorf(b.Min, "a button needs a wall with floor to its south")
		case b.has.any(keySlot|vendor|switches|miniboss) && f.roomOf(f.standingPlace(b)) != 0:
			return f.errorf(b.Min, "this belongs in the main room, since the party may never open a closet")
		case b.has.any(wall) && !b.has.any(doorway|arrows) && !f.turns && !f.hangs(layout.South.Edge(b.Rect).Min):
			return f.errorf(b.Min, "things hang only on a wall with floor to its south")
		}
	}
	return nil
}

// spans reports whether a deck has pit along its north and south sides.
func (f *form) spans(deck layout.Rect) bool {
	pits := f.pits.tiles
	return pits != nil && pits.All(layout.North.Edge(deck).Sub(layout.Pt(0, 1)), layout.Floor) && pits.All(layout.South.Edge(deck).Add(layout.Pt(0, 1)), layout.Floor)
}

// hangs reports whether a wall cell shows its face.
func (f *form) hangs(cell layout.Point) bool {
	return f.shape.Cells.Passable(cell.Add(layout.Pt(0, 1)))
}

// standingPlace returns a cell from which the party takes or works a block.
func (f *form) standingPlace(b block) layout.Point {
	if b.has.any(wall) {
		return b.Min.Add(layout.Pt(0, 1))
	}
	return b.Min
}

// checkRigs refuses a barrier that nothing opens, a switch that does nothing,
// and a tag without its slot.
func (f *form) checkRigs() error {
	seals, switched := slices.Collect(f.with(seal)), slices.Collect(f.with(switches|miniboss))
	for b := range f.with(switches) {
		switch {
		case seals == nil && (!b.has.any(plate) || !f.has.any(spikes)):
			return f.errorf(b.Min, "this opens nothing; draw a seal, or for a plate some spikes")
		case b.has.any(runes) && len(switched) > 1:
			return f.errorf(b.Min, "runes open a seal alone; remove its other switches")
		}
	}
	hasPrize := slices.ContainsFunc(slices.Collect(f.with(prizeSlot)), func(b block) bool { return f.roomOf(b.Min) == 0 })
	switch vendors := slices.Collect(f.with(vendor)); {
	case len(seals) > 1:
		return f.errorf(seals[1].Min, "a piece has one seal at most")
	case seals != nil && switched == nil:
		return f.errorf(seals[0].Min, "nothing opens this seal; draw a plate, button, guardian, miniboss or runes")
	case len(vendors) > 1:
		return f.errorf(vendors[1].Min, "a piece has one vendor at most")
	case f.is(layout.Shop) && vendors == nil:
		return f.picture.Errorf("%s is tagged shop, but has no vendor", f.name)
	case !hasPrize && (f.is(layout.Vault) || f.is(layout.Secret) || f.is(layout.Ambush)):
		return f.picture.Errorf("%s is tagged vault, secret or ambush, so its main room needs a prize", f.name)
	}
	return nil
}

// checkWays refuses a piece in which something cannot be walked to. What a floor
// may depend on must be clear of the traps too, since the game may lack their art.
func (f *form) checkWays() error {
	start := f.shape.Doors[0].Floor.Min
	lanes := f.clear.Copy(f.clear.Rect)
	for b := range f.with(hazards | barriers) {
		lanes.Fill(b.Rect, layout.Wall)
	}
	walk, safe := reach.Distances(f.clear, start), reach.Distances(lanes, start)
	for _, d := range f.shape.Doors {
		for cell := range layout.Points(d.Floor) {
			if safe.At(cell) == reach.Unreached {
				return f.errorf(cell, "something solid, a pit or a trap stands in this doorway, or cuts it off; a pillar also takes the 2 cells to its north")
			}
		}
	}
	for b := range f.with(keySlot | prizeSlot | vendor | switches | barriers | loot | walker | miniboss) {
		for cell := range layout.Points(b.Add(f.standingPlace(b).Sub(b.Min))) {
			switch {
			case walk.At(cell) == reach.Unreached:
				return f.errorf(cell, "this cannot be walked to; a pillar also takes the 2 cells to its north, and a pit, tower or spawner the cells round it")
			case b.has.any(keySlot|vendor) && safe.At(cell) == reach.Unreached:
				return f.errorf(cell, "only a way over traps leads here; leave a safe lane")
			}
		}
	}
	return nil
}

package scatter

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
)

// Prop is a furnishing. It has a floor cell to itself, never a doorway.
type Prop struct {
	Kind PropKind
	At   layout.Point
	// Room is the room that it stands in, or -1 in a corridor.
	Room int
	// Facing points from a torch's wall to its cell. Other props face any way.
	Facing layout.Direction
	// Scale is 1 at the usual size.
	Scale float32
}

// PropKind is what a [Prop] is: "portal", "chest", "crystal", "brazier", "pillar",
// "torch" or "debris".
type PropKind string

// The kinds of prop.
const (
	portalProp  PropKind = "portal"  // in the entrance
	chestProp   PropKind = "chest"   // in each treasure room
	crystalProp PropKind = "crystal" // in each shrine
	brazierProp PropKind = "brazier" // in a ring round the boss
	pillarProp  PropKind = "pillar"  // in a grid in other large rooms
	torchProp   PropKind = "torch"   // in front of a wall
	debrisProp  PropKind = "debris"  // thickest in easy rooms
)

// Solid reports whether the prop blocks its cell.
func (k PropKind) Solid() bool {
	return k == chestProp || k == crystalProp || k == brazierProp || k == pillarProp
}

const (
	torchSpacing = 4 // the least distance between torches along one axis or the other
	torchChance  = 0.3
	// debrisChance is the share of the entrance that debris covers at full density.
	debrisChance = 0.14
)

// decorator places things on a dungeon's free cells.
type decorator struct {
	*Dungeon
	taken []bool // indexed as Tiles is
}

// decorate adds props, spawns and lights. Debris comes last, so that its
// density moves nothing else.
func (d *Dungeon) decorate(seed rng.Seed) {
	dec := decorator{d, make([]bool, len(d.Tiles))}
	d.Props = make([]Prop, 0, d.Stats.FloorTiles/8)
	r := seed.Stream("decor")
	for i := range d.Rooms {
		dec.setPiece(i)
	}
	dec.torches(r)
	dec.spawns(r)
	d.chooseLights()
	dec.debris(r)
}

func (d decorator) setPiece(i int) {
	room := &d.Rooms[i]
	switch room.Role {
	case bossRoom:
		d.braziers(i)
		return
	case entranceRoom:
		d.stand(portalProp, room.Centre(), i)
	case treasureRoom:
		d.stand(chestProp, room.Centre(), i)
	case shrineRoom:
		d.stand(crystalProp, room.Centre(), i)
	}
	if room.Size == large {
		d.pillars(i)
	}
}

func (d decorator) braziers(i int) {
	room := &d.Rooms[i]
	radius := (min(room.Bounds.Dx(), room.Bounds.Dy()) - 5) / 2
	far, near := (radius*92+50)/100, (radius*38+50)/100 // the corners of an octagon
	for _, offset := range [...]layout.Point{{X: far, Y: near}, {X: near, Y: far}} {
		for range 4 {
			d.stand(brazierProp, room.Centre().Add(offset), i)
			offset = layout.Pt(-offset.Y, offset.X)
		}
	}
}

// pillars stands a grid of them that leaves the middle row and column clear.
func (d decorator) pillars(i int) {
	const spacing = 4
	room := &d.Rooms[i]
	inner := room.Bounds.Inset(2)
	for p := range layout.Points(inner) {
		if offset := p.Sub(room.Centre()); abs(offset.X)%spacing == spacing/2 && abs(offset.Y)%spacing == spacing/2 {
			d.stand(pillarProp, p, i)
		}
	}
}

// stand places a prop if free room floor lies all round it. There is then a
// way past it, so it can never cut the map.
func (d decorator) stand(kind PropKind, p layout.Point, room int) {
	for _, i := range around(d.Grid.Index(p), d.Grid.Stride) {
		if d.Tiles[i] != RoomFloor || d.taken[i] {
			return
		}
	}
	d.place(Prop{Kind: kind, At: p, Room: room, Facing: layout.South, Scale: 1})
}

func (d decorator) place(prop Prop) {
	d.taken[d.Grid.Index(prop.At)] = true
	d.Props = append(d.Props, prop)
}

func (d decorator) torches(r *rng.Rand) {
	crowded := layout.NewGrid(d.Grid.Rect) // Floor marks the cells too near a torch
	try := func(p layout.Point, room int) {
		i, stride := d.Grid.Index(p), d.Grid.Stride
		if crowded.Cells[i] == layout.Floor || d.taken[i] {
			return
		}
		for side, j := range [...]int{i - stride, i + 1, i + stride, i - 1} {
			if d.Tiles[j] == Wall && r.Chance(torchChance) {
				d.place(Prop{Kind: torchProp, At: p, Room: room, Facing: layout.Direction(side).Opposite(), Scale: 1})
				crowded.Fill(layout.Box(p.X, p.Y, 1, 1).Inset(1-torchSpacing), layout.Floor)
				return
			}
		}
	}
	for i := range d.Rooms {
		for p := range d.Rooms[i].Cells() {
			try(p, i)
		}
	}
	for i, tile := range d.Tiles {
		if tile == Corridor {
			try(layout.Pt(i%d.Grid.Stride, i/d.Grid.Stride), -1)
		}
	}
}

func (d decorator) debris(r *rng.Rand) {
	for i := range d.Rooms {
		chance := debrisChance * d.Params.DecorDensity * (1 + 0.15 - d.Rooms[i].Difficulty)
		for p := range d.Rooms[i].Cells() {
			if r.Chance(chance) && !d.taken[d.Grid.Index(p)] {
				d.place(Prop{Kind: debrisProp, At: p, Room: i, Facing: layout.Direction(r.IntN(4)), Scale: r.Between(0.6, 1.4)})
			}
		}
	}
}

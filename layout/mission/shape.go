package mission

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/rng"
)

// A Shaper gives rooms their shapes. It must draw only from r, and be safe to
// call concurrently. It is asked again if its shape does not fit the need or
// the map.
type Shaper interface {
	Shape(need Need, r *rng.Rand) Shape
}

// Need is what a mission asks of one room.
type Need struct {
	Tags []layout.Tag
	// Doorways is how many corridors meet the room.
	Doorways int
	// Clear is the side of a square of floor that the room must hold.
	Clear int
	// Stairs asks for a north wall 6 cells long with 3 rows of floor below it.
	// The planner keeps doorways out of it.
	Stairs bool
	// AllSides asks for a door on each side. The planner asks it only of
	// [Config.Assign], for rooms whose loop could hardly close otherwise.
	AllSides bool
}

// Shape is a room before it has a place. The planner changes no part of it.
type Shape struct {
	// Cells has the room's floor, in one piece, at any coordinates. Pillars
	// and inner walls must be 2 cells wide and 4 high to outlast tall wall art.
	Cells *layout.Grid
	// Doors are where doorways may be. Nil means along any straight wall on
	// the edge of Cells.
	Doors []Door
	// Tags are added to those of the room.
	Tags []layout.Tag
	// Markers are in the coordinates of Cells.
	Markers []layout.Marker
	// Kept becomes [layout.Room.Kept].
	Kept bool
}

// Door is a stretch of a room's wall in which doorways may open. They are 2
// or 3 cells wide. A long one can take several.
type Door struct {
	// Floor is the row or column of floor along the wall, 2 cells or more. It
	// lies on the edge of the shape's Cells.
	Floor layout.Rect
	Side  layout.Direction
}

// The space that stairs take, and the wall between them and a doorway.
const stairsWidth, stairsDepth, stairsGap = 6, 3, 2

// Fits reports whether the planner would accept the shape for a need.
func (s Shape) Fits(need Need) bool {
	_, err := s.doorsFor(need)
	return err == nil
}

// doorsFor returns the doors that a need leaves free, or why s does not meet it.
func (s *Shape) doorsFor(need Need) ([]Door, error) {
	if s.Cells == nil || !holdsSquare(s.Cells, max(need.Clear, 1)) {
		return nil, fmt.Errorf("its shape has no clear floor of %[1]d by %[1]d cells", max(need.Clear, 1))
	}
	doors := s.Doors
	if doors == nil {
		doors = straightWalls(s.Cells)
	}
	for _, d := range s.Doors {
		if !d.Floor.In(d.Side.Edge(s.Cells.Rect)) || d.length() < narrow || !s.Cells.All(d.Floor, layout.Floor) {
			return nil, fmt.Errorf("its door at %v is not 2 or more cells of floor on the %v edge", d.Floor.Min, d.Side)
		}
	}
	if need.Stairs {
		var found bool
		if doors, found = clearOfStairs(s.Cells, doors); !found {
			return nil, errors.New("its shape has no north wall for stairs")
		}
	}
	most, sides := 0, [4]bool{}
	for _, d := range doors {
		sides[d.Side%4] = true
		most += 1 + max(d.length()-wide, 0)/(wide+rock[axisOf(d.Side).across()])
	}
	if need.AllSides && slices.Contains(sides[:], false) {
		return nil, errors.New("its shape has a side with no door")
	}
	if most < need.Doorways {
		return nil, fmt.Errorf("its shape has space for %d of its %d doorways", most, need.Doorways)
	}
	return doors, nil
}

func (d Door) length() int { return d.Floor.Dx() * d.Floor.Dy() }

// holdsSquare reports whether g has a square of floor with this side.
func holdsSquare(g *layout.Grid, side int) bool {
	square := layout.Box(0, 0, side, side)
	if g.All(square.Add(layout.Centre(g.Rect).Sub(layout.Centre(square))), layout.Floor) {
		return true
	}
	// heights has for each column how many rows of floor end in the present one.
	heights := make([]int, g.Rect.Dx())
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		width := 0
		for x, cell := range g.Row(y) {
			if heights[x]++; cell == layout.Wall {
				heights[x] = 0
			}
			if width++; heights[x] < side {
				width = 0
			} else if width == side {
				return true
			}
		}
	}
	return false
}

// straightWalls returns a door for each run of floor on the edge of g. It
// keeps away from the corners where it can.
func straightWalls(g *layout.Grid) []Door {
	doors := make([]Door, 0, 4)
	for side := range layout.Direction(4) {
		edge, step := side.Edge(g.Rect), axisOf(side).across().step()
		cells, stride, length := g.Cells[g.Index(edge.Min):], step.X+step.Y*g.Stride, edge.Dx()*edge.Dy()
		for end := 0; end < length; end++ {
			first := end
			for end < length && cells[end*stride] == layout.Floor {
				end++
			}
			if run := end - first; run >= narrow {
				corner := min(max(run-wide, 0)/2, 1)
				floor := layout.Rect{Min: step.Mul(first + corner), Max: step.Mul(end - 1 - corner).Add(layout.Pt(1, 1))}
				doors = append(doors, Door{floor.Add(edge.Min), side})
			}
		}
	}
	return doors
}

// stairsPlaces yields the stretches of north wall that could take stairs, with
// the floor below them.
func stairsPlaces(g *layout.Grid) iter.Seq[layout.Rect] {
	return func(yield func(layout.Rect) bool) {
		var above []layout.Cell
		for y := g.Rect.Min.Y; y+stairsDepth <= g.Rect.Max.Y; y++ {
			row, run := g.Row(y), 0
			for x, cell := range row {
				if run++; cell == layout.Wall || above != nil && above[x] == layout.Floor {
					run = 0
				}
				if run < stairsWidth {
					continue
				}
				if stairs := layout.Box(g.Rect.Min.X+x+1-stairsWidth, y, stairsWidth, stairsDepth); g.All(stairs, layout.Floor) && !yield(stairs) {
					return
				}
			}
			above = row
		}
	}
}

// clearOfStairs finds a place for stairs, if it can one that costs no door, and
// returns what is left of the doors.
func clearOfStairs(g *layout.Grid, doors []Door) (free []Door, found bool) {
	for stairs := range stairsPlaces(g) {
		inTheWay := func(d Door) bool { return d.Side == layout.North && d.Floor.Overlaps(stairs) }
		if !slices.ContainsFunc(doors, inTheWay) {
			return doors, true
		}
		if !found {
			free, found = slices.Clone(doors), true
			for i, d := range free {
				if inTheWay(d) {
					free[i].Floor.Min.X = stairs.Max.X + stairsGap
				}
			}
			free = slices.DeleteFunc(free, func(d Door) bool { return inTheWay(d) || d.length() < narrow })
		}
	}
	return free, found
}

// leastClear is the side of the square that every room holds.
const leastClear = 3

// needs returns what each room must offer.
func (g *Graph) needs() []Need {
	needs := make([]Need, len(g.Rooms))
	atLeast := func(side, room int, applies bool) {
		if applies {
			needs[room].Clear = max(needs[room].Clear, side)
		}
	}
	for room, doorways := range g.doorways() {
		r := &g.Rooms[room]
		needs[room] = Need{Tags: r.Tags, Doorways: doorways, Clear: leastClear, Stairs: room == g.Start || room == g.Goal}
		atLeast(4, room, needs[room].Stairs)
		atLeast(5, room, r.is(layout.Vault))
		atLeast(7, room, r.is(layout.Shop))
		atLeast(9, room, r.is(layout.Ambush))
	}
	for i := range g.Links {
		l := &g.Links[i]
		atLeast(5, l.From, l.Teleport)
		atLeast(5, l.To, l.Teleport)
		for _, room := range l.Lock.Openers {
			atLeast(5, room, true)
			atLeast(7, room, l.Lock.Kind == locks.Guard || l.Lock.Kind == locks.Sequence)
		}
	}
	return needs
}

// wishes returns the needs with AllSides set for the rooms of tight loops and of
// loops that share corridors. Two neighbours in each are exempt: a loop can mostly
// be turned so that the sides that they lack face outwards.
func (b *board) wishes(needs []Need, r *rng.Rand) []Need {
	const mostTight = 5
	needs = slices.Clone(needs)
	for _, bl := range b.blocks(b.exits) {
		if len(bl.links) == 1 || len(bl.links) == len(bl.rooms) && len(bl.rooms) > mostTight {
			continue
		}
		exempt := rng.Pick(r, bl.links)
		if i := slices.IndexFunc(bl.links, func(link int) bool { return b.Links[link].touches(b.Start) }); i >= 0 {
			exempt = bl.links[i] // its stairs may take the north wall
		}
		for _, room := range bl.rooms {
			needs[room].AllSides = needs[room].AllSides || !b.Links[exempt].touches(room)
		}
	}
	return needs
}

package objects

import (
	"iter"

	"strconv"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// stairsWidth is the stretch of north wall that stairs take, jambs included.
const stairsWidth = 6

// A stairsSite is the floor tile under the west end of that stretch.
type stairsSite layout.Point

// behind returns the rock that the stairs are set into.
func (s stairsSite) behind() layout.Rect { return layout.Box(s.X, s.Y-2, stairsWidth, 2) }

// front returns the floor that the stairs need.
func (s stairsSite) front() layout.Rect { return layout.Box(s.X, s.Y, stairsWidth, 5) }

// step returns the first standable tile in front of the stairs.
func (s stairsSite) step() layout.Point { return layout.Pt(s.X+3, s.Y+2) }

// gap returns the wall cells that the stairs replace.
func (s stairsSite) gap() layout.Rect { return layout.Box(s.X+1, s.Y-1, stairsWidth-2, 1) }

func (s stairsSite) at(dx, dy float32) xmlhw.Vec { return xmlhw.At(s.X, s.Y).Plus(dx, dy) }

// arrival returns where the party appears if these stairs are the entrance.
func (s stairsSite) arrival() xmlhw.Vec { return s.at(3, 3) }

// exit returns where the party leaves if they are the way down.
func (s stairsSite) exit() xmlhw.Vec { return s.at(3, 2) }

// stairsSites returns the places for stairs on a room's northmost wall that has any.
func (b *Blueprint) stairsSites(room *Room) iter.Seq[stairsSite] {
	return func(yield func(stairsSite) bool) {
		g, bounds := b.Plan.Grid, room.Bounds
		for y, found := bounds.Min.Y, false; y < bounds.Max.Y && !found; y++ {
			for x := bounds.Min.X; x+stairsWidth <= bounds.Max.X; x++ {
				s := stairsSite{X: x, Y: y}
				if !g.Passable(layout.Pt(x, y-1)) && s.front().In(bounds) && g.All(s.behind(), layout.Wall) && g.All(s.front(), layout.Floor) {
					if found = true; !yield(s) {
						return
					}
				}
			}
		}
	}
}

func (b *Blueprint) takesStairs(room *Room) bool {
	for range b.stairsSites(room) {
		return true
	}
	return false
}

func (b *Blueprint) farthestStairs(room *Room) (best stairsSite, found bool) {
	farthest := reach.Unreached
	for site := range b.stairsSites(room) {
		if d := b.Distance(site.step()); d > farthest {
			best, farthest, found = site, d, true
		}
	}
	return best, found
}

// placeStairs sets a flight of stairs into the wall.
func (f *Floor) placeStairs(s stairsSite, flight walls.Piece, torch xmlhw.Path) {
	l, prop := f.Level, f.Theme.Prop
	wall := func(dx int) layout.Point { return layout.Pt(s.X+dx, s.Y-1) }

	prop(walls.FaceSouth).Place(l, wall(1))
	prop(walls.FaceSouth).Place(l, wall(4))
	l.AddDoodad(torch, s.at(1.5, 2))
	l.AddDoodad(torch, s.at(4.5, 2))
	prop(flight).Place(l, wall(2))
	for dx := 2; dx <= 3; dx++ {
		if f.Theme.Style() != walls.Tall { // only tall stairs are solid themselves
			prop(walls.Horizontal).Place(l, wall(dx))
		}
		if cover := prop(walls.Cover1).Path; cover != "" {
			l.AddDoodad(cover, s.at(float32(dx), -1.25))
		}
	}
	l.AddDoodad("doodads/generic/marker_exit.xml", s.at(2, 2))
}

// placeEntrance adds the stairs up and the arrival.
func (f *Floor) placeEntrance(s stairsSite) {
	f.placeStairs(s, walls.StairsUp, "doodads/generic/lamp_torch_off.xml")
	a := script.Arrive(f.Level, s.arrival(), 1, "Level "+strconv.Itoa(f.Index+1))
	// Spread out, the nodes can be told apart in the game's editor.
	a.Trigger.Pos, a.Title.Pos, a.Disarm.Pos = s.at(3, 4), s.at(3, 5), s.at(3, 6)
}

// placeExit adds the stairs down.
func (f *Floor) placeExit(s stairsSite) {
	f.placeStairs(s, walls.StairsDown, "doodads/generic/lamp_torch.xml")
	f.Goal = s.exit()
	script.Exit(f.Level, f.Goal, 1, f.Out.Next).Pos = s.at(3, 4)
}

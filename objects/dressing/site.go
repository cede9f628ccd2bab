package dressing

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// A mark is the set of things that are known of a tile.
type mark uint8

const (
	// stand is floor that can be stood on, and that no secret wall hides.
	stand mark = 1 << iota
	// solid blocks the way or hurts, and frail is solid until it is broken.
	solid
	frail
	// lane must stay free to walk or shoot through.
	lane
	// porch is reserved for the stairs, a vendor or the goal, and has nothing
	// solid at its rim.
	porch
	// busy has a monster or an item on it.
	busy
	// strewn has something flat on it.
	strewn
	// bare gets nothing at all. On a wall, nothing hangs there.
	bare
)

// rim is the margin of a site's marks, so that a look round any tile of the
// floor needs no test of bounds.
const rim = 4

// A site is a floor as a player sees it, in which secrets are rock. Both
// stages survey it alike, so scenery leaves the places of the torches free.
type site struct {
	*objects.Floor
	kit      *Kit
	setting  *setting
	overhang int
	fenced   bool
	area     layout.Rect
	stride   int
	marks    []mark
	// hidden are the secret rooms and the ways to them.
	hidden  []layout.Rect
	faces   []face
	torches []sconce
	// dressed has the rooms, and then the passages.
	dressed []room
}

// sites lends out their memory, of which a floor takes about 50 KB.
var sites = sync.Pool{New: func() any { return new(site) }}

// survey returns a floor's site, which the caller must release.
func survey(f *objects.Floor) *site {
	s := sites.Get().(*site)
	s.Floor, s.kit, s.area = f, KitOf(f.Theme), f.Plan.Grid.Rect.Inset(-rim)
	s.setting = cmp.Or(settings[s.kit.family], castle)
	s.overhang, s.fenced = f.Theme.Style().Overhang(), f.Theme.Style() == walls.Fence
	s.stride = s.area.Dx()
	s.marks = append(s.marks, make([]mark, s.stride*s.area.Dy())...)
	s.markGround()
	s.markFixtures()
	return s
}

func (s *site) release() {
	for i := range s.dressed {
		r := &s.dressed[i]
		*r = room{openings: r.openings[:0], walls: r.walls[:0], corners: r.corners[:0], palette: r.palette[:0]}
	}
	*s = site{marks: s.marks[:0], hidden: s.hidden[:0], faces: s.faces[:0], torches: s.torches[:0], dressed: s.dressed[:0]}
	sites.Put(s)
}

func (s *site) index(p layout.Point) int {
	return (p.Y-s.area.Min.Y)*s.stride + p.X - s.area.Min.X
}

// row returns the marks of an area's row.
func (s *site) row(area layout.Rect, y int) []mark {
	start := (y-s.area.Min.Y)*s.stride - s.area.Min.X
	return s.marks[start+area.Min.X : start+area.Max.X]
}

func (s *site) has(p layout.Point, m mark) bool { return p.In(s.area) && s.marks[s.index(p)]&m != 0 }

func (s *site) mark(area layout.Rect, m mark) {
	area = area.Intersect(s.area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := s.row(area, y)
		for x := range row {
			row[x] |= m
		}
	}
}

// clear reports whether all of an area can be stood on and has none of some marks.
func (s *site) clear(area layout.Rect, of mark) bool {
	if area.Min.X < s.area.Min.X || area.Min.Y < s.area.Min.Y || area.Max.X > s.area.Max.X || area.Max.Y > s.area.Max.Y {
		return false
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, m := range s.row(area, y) {
			if m&(stand|of) != stand {
				return false
			}
		}
	}
	return true
}

// touches reports whether a tile of an area has one of some marks.
func (s *site) touches(area layout.Rect, of mark) bool {
	area = area.Intersect(s.area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, m := range s.row(area, y) {
			if m&of != 0 {
				return true
			}
		}
	}
	return false
}

func (s *site) markGround() {
	for _, b := range s.Barriers {
		if b.Kind == objects.SecretWall {
			s.hidden = append(s.hidden, b.Span)
			if b.Holds {
				s.hidden = append(s.hidden, s.Rooms[b.To].Bounds)
			}
		}
	}
	g := s.Plan.Grid
	for y := g.Rect.Min.Y + s.overhang; y < g.Rect.Max.Y; y++ {
		marks, above, top := s.row(g.Rect, y), g.Row(y-s.overhang/2), g.Row(y-s.overhang)
		for x, cell := range g.Row(y) {
			if cell && above[x] && top[x] {
				marks[x] = stand
			}
		}
	}
	for _, rock := range s.hidden {
		rock.Max.Y += s.overhang
		rock = rock.Intersect(s.area)
		for y := rock.Min.Y; y < rock.Max.Y; y++ {
			clear(s.row(rock, y))
		}
	}
}

func (s *site) isHidden(p layout.Point) bool { return slices.ContainsFunc(s.hidden, p.In) }

// stairsWidth is the stretch of wall that stairs take, and stairsDepth the
// floor before it.
const stairsWidth, stairsDepth = 6, 5

func hasStairs(room *objects.Room) bool {
	return room.Role == objects.Entrance || room.Role == objects.Exit
}

// porchOf returns the ground of a room's stairs, vendor or goal, if it has any.
func porchOf(room *objects.Room) layout.Rect {
	switch {
	case hasStairs(room):
		return layout.Box(room.Site.X, room.Site.Y, stairsWidth, stairsDepth)
	case room.Role == objects.Shop || room.Role == objects.Goal:
		return layout.Box(room.Site.X-2, room.Site.Y-2, 4, 4)
	}
	return layout.Rect{}
}

func isSetPiece(room *objects.Room) bool { return room.Kept || room.Role == objects.Kept }

// isSwitch reports whether a doodad is a plate, rune, lever or wall button.
func isSwitch(d *xmlhw.Object) bool {
	name, special := strings.CutPrefix(string(d.Type), "doodads/special/")
	return d.NeedSync && special && (strings.Contains(name, "button") || strings.Contains(name, "lever"))
}

// markFixtures marks what the earlier stages built.
func (s *site) markFixtures() {
	for i := range s.Rooms {
		room := &s.Rooms[i]
		s.mark(porchOf(room), porch|lane)
		if hasStairs(room) {
			s.mark(layout.Box(room.Site.X, room.Site.Y-1, stairsWidth, 1), bare)
		}
		if isSetPiece(room) {
			s.mark(room.Bounds.Inset(-1), bare)
		}
	}
	for _, b := range s.Barriers {
		s.mark(b.Span.Inset(-1), bare)
		// A tall wall is struck, and a door opened, from beyond the overhang.
		s.mark(b.Span.Inset(-2).Union(b.Span.Add(layout.Pt(0, 2+s.overhang))), lane)
	}
	for i := range s.Level.Doodads {
		if d := &s.Level.Doodads[i]; d.NeedSync && isSwitch(d) {
			s.mark(objects.TilesNear(d.Pos, 1.5), lane)
			s.spareWall(objects.TileOf(d.Pos))
		}
	}
	for _, n := range s.Level.Nodes {
		if spewer, ok := n.Action.(*script.ProjectileSpewer); ok && spewer.Aim == script.Down {
			s.spareWall(objects.TileOf(n.Pos))
		}
	}
}

// spareWall keeps hangings off the wall that a tile is the foot of, if it is.
func (s *site) spareWall(foot layout.Point) {
	if wall := s.wallAbove(foot); !s.has(wall, stand) {
		s.mark(tileAt(wall), bare)
	}
}

// wallAbove returns the wall tile whose foot a tile would be.
func (s *site) wallAbove(foot layout.Point) layout.Point { return foot.Sub(layout.Pt(0, 1+s.overhang)) }

func tileAt(p layout.Point) layout.Rect { return layout.Box(p.X, p.Y, 1, 1) }

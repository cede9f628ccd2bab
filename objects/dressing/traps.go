package dressing

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/internal/decor"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// showMuzzles gives art to each spewer that fires from a wall. A set piece
// draws its own.
func (s *site) showMuzzles() {
	for _, n := range s.Level.Nodes {
		spewer, ok := n.Action.(*script.ProjectileSpewer)
		if !ok || !spewer.Aim.Valid() {
			continue
		}
		if tile := objects.TileOf(n.Pos); s.clear(tileAt(tile), bare|strewn) {
			showMuzzle(s.Floor, tile, spewer.Aim, !s.has(tile.Sub(spewer.Aim.Step()), stand))
			s.mark(tileAt(tile), strewn)
		}
	}
}

// lure returns how much a room asks for a trap, or 0 if it may have none.
func (r *room) lure(index int) int {
	holdsOpener := func(b *objects.Barrier) bool {
		return slices.ContainsFunc(b.Openers, func(o objects.Opener) bool { return o.Room == index })
	}
	switch {
	case r.spared() || !r.plan.Hostile() || r.plan.Is(layout.Safe):
		return 0
	case r.plan.Is(layout.Danger):
		return 3
	case len(r.plan.Prizes) > 0 || r.plan.Role == objects.Vault:
		return 2
	case slices.ContainsFunc(r.Barriers, holdsOpener):
		return 1
	}
	return 0
}

// setTraps puts at most n traps in the rooms with the most lure, and in the
// passages to them. No room gets a second until each has one, or a kind twice.
func setTraps(rooms []room, n int, r *rng.Rand) {
	var lures []int
	for i := range rooms {
		if rooms[i].lure(i) > 0 {
			lures = append(lures, i)
		}
	}
	rng.Shuffle(r, lures)
	slices.SortStableFunc(lures, func(a, b int) int { return rooms[b].lure(b) - rooms[a].lure(a) })
	kinds := [...]func(*room) bool{(*room).gauntlet, (*room).trapField, (*room).arrowRange}
	turn, used := r.IntN(len(kinds)), make([][len(kinds)]bool, len(rooms))
	for _, i := range slices.Concat(lures, lures) {
		for range kinds {
			turn++
			if kind := turn % len(kinds); n > 0 && !used[i][kind] && kinds[kind](&rooms[i]) {
				n, used[i][kind] = n-1, true
				break
			}
		}
	}
}

// takesTrap reports whether an area is far from the arrival, and has a safe
// lane past it.
func (r *room) takesTrap(area layout.Rect, avoid mark) bool {
	return r.clear(area, solid|lane|strewn|bare|avoid) &&
		!area.Overlaps(tileAt(objects.TileOf(r.Start)).Inset(-objects.SafeWalk/2)) && r.leavesWay(area, 1, true)
}

// A bedKind is one of the three floor traps.
type bedKind int

const (
	fireBed bedKind = iota
	spikeBed
	timedBed
	bedKinds
)

// suited returns the kind of trap for some beds. Fire would burn a monster that
// starts by it, and spikes that stay out would keep any loot.
func (r *room) suited(kind bedKind, beds ...layout.Rect) bedKind {
	if slices.ContainsFunc(beds, func(bed layout.Rect) bool { return r.touches(bed.Inset(-1), busy) }) {
		return timedBed
	}
	return kind
}

// layTrap lays the ith bed of a row.
func (r *room) layTrap(area layout.Rect, kind bedKind, i int) {
	const wave xmlhw.Millis = 700
	switch kind {
	case fireBed:
		FireFloor(r.Floor, area)
	case spikeBed:
		Spikes(r.Floor, area, nil)
	default:
		TimedSpikes(r.Floor, area, xmlhw.Millis(i)*wave)
	}
	r.mark(area.Inset(-1), lane)
	r.mark(area, solid|bare)
}

// gauntlet lays beds down a passage to the room, on one side and then the other.
func (r *room) gauntlet() bool {
	const beds, pitch = 3, trapSide + 2
	kind := bedKind(r.rand.IntN(int(bedKinds)))
	for _, o := range r.openings {
		across := layout.Pt(1, 0)
		if o.side.Horizontal() {
			across = layout.Pt(0, 1)
		}
		breadth := max(o.tiles.Dx(), o.tiles.Dy())
		safe := across.Mul(breadth - (breadth-1)/trapSide*trapSide)
		length, _ := r.straightFrom(o)
		laid := 0
		for depth := 1; depth+trapSide <= length && laid < beds && breadth > trapSide; depth++ {
			area := o.reach(-depth, -depth-trapSide+1)
			if laid%2 == 0 {
				area.Min = area.Min.Add(safe)
			} else {
				area.Max = area.Max.Sub(safe)
			}
			if r.takesTrap(area, busy) {
				r.layTrap(area, r.suited(kind, area), laid)
				laid, depth = laid+1, depth+pitch-1
			}
		}
		if laid > 0 {
			return true
		}
	}
	return false
}

// trapField lays a bed in each quarter of the room, or in each of two.
func (r *room) trapField() bool {
	kind := bedKind(r.rand.IntN(int(bedKinds)))
	for _, inset := range [...]int{2, 3, 1} {
		area := r.inner.Inset(inset)
		if area.Dx() < 2*trapSide+gangway || area.Dy() < trapSide {
			continue
		}
		first := layout.Box(area.Min.X, area.Min.Y, trapSide, trapSide)
		if area.Dx() >= 4*trapSide+gangway {
			first.Max.X += trapSide
		}
		rows := []layout.Rect{first, flipped(first, area)}
		if area.Dy() < 2*trapSide+gangway {
			rows = []layout.Rect{first.Add(layout.Pt(0, (area.Dy()-trapSide)/2))}
		}
		laid := 0
		for _, west := range rows {
			if east := mirrored(west, area); r.takesTrap(west, 0) && r.takesTrap(east, 0) {
				kind = r.suited(kind, west, east)
				r.layTrap(west, kind, laid)
				r.layTrap(east, kind, laid+1)
				laid++
			}
		}
		if laid > 0 {
			return true
		}
	}
	return false
}

// arrowRange fires arrows from a north wall at up to three pillars, behind which
// the party can pass.
func (r *room) arrowRange() bool {
	const most, pitch = 3, gangway + 1
	ranges := 0
	for _, f := range r.walls {
		if f.south || f.room == outside {
			continue
		}
		for x := f.foot.Min.X + 1; x < f.foot.Max.X-1 && ranges < most; x++ {
			if r.fireAtPillar(layout.Pt(x, f.foot.Min.Y)) {
				ranges, x = ranges+1, x+pitch-1
			}
		}
	}
	return ranges > 0
}

// fireAtPillar sets a shooter at the foot of a wall, and a pillar as far before
// it as one can stand.
func (r *room) fireAtPillar(foot layout.Point) bool {
	const shortest, longest, every = 3, 6, 1500
	pillar := r.same(decor.Pillar)
	if pillar == nil || pillar.Older || pillar.Footprint.Dx() != 1 || !r.clear(layout.Box(foot.X, foot.Y, 1, shortest+1), lane|solid|strewn) ||
		r.has(r.wallAbove(foot), bare) || r.nearTorch(foot) {
		return false
	}
	for length := longest; length >= shortest; length-- {
		flight, stop := layout.Box(foot.X, foot.Y, 1, length), cornered(pillar, foot.Add(layout.Pt(0, length)))
		whole := flight.Union(stop.area())
		if !whole.In(r.inner) || !r.standsAlone(stop.area()) || !r.takesTrap(whole, 0) || !r.leavesWay(whole, gangway, false) || !r.try(stop) {
			continue
		}
		Shooter(r.Floor, foot, script.Down, every)
		r.spareWall(foot)
		r.mark(whole.Inset(-1), lane)
		r.mark(flight, solid|bare)
		return true
	}
	return false
}

// nearTorch reports whether a torch is to hang over the foot of a wall.
func (s *site) nearTorch(foot layout.Point) bool {
	return slices.ContainsFunc(s.torches, func(t sconce) bool { return t.Y == foot.Y && t.X >= 2*foot.X && t.X <= 2*foot.X+2 })
}

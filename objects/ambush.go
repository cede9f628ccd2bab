package objects

import (
	"cmp"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// placeShutter stands a sinking post on each tile across a doorway.
func (f *Floor) placeShutter(b *Barrier) {
	style, first := f.Theme.Style(), len(f.Level.Doodads)
	tiles := threshold(b.Doorway, style)
	switch {
	case style == walls.Fence:
		tiles = intoRock(b.Doorway, style)
	case style == walls.Tall && b.Heading.Horizontal():
		// The north wall blocks its overhang, but the south wall's upper half is free.
		tiles.Min.Y, tiles.Max.Y = tiles.Min.Y+walls.Overhang, tiles.Max.Y+1
	}
	for tile := range layout.Points(tiles) {
		f.Level.AddSynced("doodads/special/trigger_door_pillar.xml", xmlhw.At(tile.X, tile.Y))
	}
	b.Pieces = slices.Clone(f.Level.Doodads[first:])
}

// wireAmbush shuts a shutter once the whole party is inside, so that no
// partner is left out. Time opens it too, in case all who are inside die.
func (f *Floor) wireAmbush(b *Barrier, r *rng.Rand) {
	const longestShut = 90 * xmlhw.Second
	l, at := f.Level, Middle(b.Span.Min)
	move := func(state string, solid script.Switch) *xmlhw.Node {
		link := l.AddNode(at, &script.ScriptLink{})
		for _, post := range b.Pieces {
			link.Then(
				l.AddNode(at, &script.ChangeDoodadState{State: state, Object: xmlhw.To(post.ID)}),
				l.AddNode(at, &script.TogglePhysics{State: solid, Doodad: xmlhw.To(post.ID)}),
			)
		}
		return link
	}
	open := move("deactivate", script.Off)
	script.OnEvent(l, at, script.LevelLoaded).Limit(1).Then(open)

	var spawns []*xmlhw.Node
	var deaths []script.Signal
	for i := range b.Openers {
		o := &b.Openers[i]
		if o.Actor = cmp.Or(o.Actor, f.guardian(r)); o.Actor == "" {
			continue
		}
		spawn := l.AddNode(Middle(o.Tile), &script.SpawnObject{Type: o.Actor}).Limit(1)
		death := l.AddNode(spawn.Pos, &script.ObjectEventTrigger{Event: script.Destroyed, Object: xmlhw.Ref{Dynamic: []xmlhw.ID{spawn.ID}}})
		spawns, deaths = append(spawns, spawn), append(deaths, script.When(death.Limit(1)))
	}
	inside := f.wellInside(b)
	if len(spawns) == 0 || inside.Empty() {
		return
	}
	middle := heap.Middle(inside)
	shape := l.AddNode(middle, &script.RectangleShape{W: float32(inside.Dx()), H: float32(inside.Dy()), Types: script.Anyone})
	sprung := l.AddNode(middle, &script.AllPlayersAreaTrigger{Shape: xmlhw.To(shape.ID), Waiting: "Something waits for all of you"}).Limit(1)
	sprung.Then(move("activate", script.On), f.sound(at, "button_hatch_2", 0)).Then(spawns...).After(longestShut, open)
	script.AllOf(l, at, deaths, nil)(open, f.sound(at, "wall_move", 0))
}

// wellInside returns the part of the room behind a shutter that lies two tiles
// clear of every shutter, so that none closes on a player.
func (f *Floor) wellInside(b *Barrier) layout.Rect {
	const gap = 2
	inside := f.Rooms[b.To].Bounds
	for _, other := range f.Barriers {
		if danger := other.Span.Inset(-gap - 1); other.Kind == Shutter && danger.Overlaps(inside) {
			inside = largestPartOutside(inside, danger)
		}
	}
	return inside
}

// castAmbush puts a shutter and its guardians on the doorway into a dead end.
func (b *Blueprint) castAmbush(d layout.Doorway, r *rng.Rand) error {
	const guardians = 5
	shutter, err := b.Bar(d, Shutter)
	for i := 0; i < guardians && err == nil; i++ {
		if tile, ok := b.guardianTile(&b.Rooms[d.To], r); ok {
			b.addOpener(shutter, Opener{Kind: Guardian, Room: d.To, Tile: tile})
		}
	}
	return err
}

package objects

import (
	"context"
	"slices"
	"strconv"

	"github.com/hwgen/hwgen/internal/draw"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// DigSecret digs a small vault with a prize off a room, behind a secret wall. It
// reports false if it found no rock to spare. Like [Blueprint.Dig] it moves the
// rooms in memory.
func (b *Blueprint) DigSecret(parent int, r *rng.Rand) (*Barrier, bool) {
	size := layout.Pt(r.Through(3, 5), r.Through(3, 4)+walls.Overhang)
	// The game's cracked wall fits only a narrow way north.
	d, ok := b.Dig(parent, Annex{Size: size, Breadth: 1, Headings: []layout.Direction{layout.North}}, r)
	if !ok {
		d, ok = b.Dig(parent, Annex{Size: size.Add(layout.Pt(1, 1)), Breadth: 2}, r)
	}
	if !ok {
		return nil, false
	}
	room := &b.Rooms[d.To]
	room.Role, room.Optional, room.Tags = Vault, true, []layout.Tag{layout.Secret}
	b.Plan.Rooms[d.To].Tags = room.Tags
	b.AddPrize(d.To, r)
	wall, err := b.Bar(d, SecretWall)
	return wall, err == nil
}

// CastSecrets digs secret rooms off the public ones, until the floor has
// Config.Secrets of them or no rock is left.
func CastSecrets(ctx context.Context, b *Blueprint, r *rng.Rand) error {
	wanted := b.Config.Secrets
	for _, barrier := range b.Barriers {
		if barrier.Kind == SecretWall {
			wanted--
		}
	}
	for _, room := range b.hidingPlaces(r) {
		if wanted <= 0 || ctx.Err() != nil {
			break
		}
		if _, ok := b.DigSecret(room, r); ok {
			wanted--
		}
	}
	return ctx.Err()
}

// faces returns the sides from which a secret wall is seen as wall, and the
// room that it hides, if any. A secret way between two open rooms has two faces.
func (b *Blueprint) faces(wall *Barrier) (faces []layout.Doorway, pocket layout.Rect) {
	ways := 0
	for _, p := range b.Plan.Passages {
		if p.From == wall.To || p.To == wall.To {
			ways++
		}
	}
	if ways == 1 && wall.Holds {
		return []layout.Doorway{wall.Doorway}, b.Rooms[wall.To].Bounds
	}
	return []layout.Doorway{wall.Doorway, wall.Reversed()}, layout.Rect{}
}

// plug returns the tiles of a doorway that lie in the wall of its near room.
func plug(d layout.Doorway) layout.Rect { return d.Heading.Opposite().Edge(d.Span) }

// plugs returns the tiles that secret walls take. The walls beside them are
// drawn as if they were rock. Fences, which would not hold so, get seals.
func (b *Blueprint) plugs() (tiles []layout.Rect) {
	for _, wall := range b.Barriers {
		if wall.Kind == SecretWall && b.Theme.Style() != walls.Fence {
			faces, _ := b.faces(wall)
			for _, face := range faces {
				tiles = append(tiles, plug(face))
			}
		}
	}
	return tiles
}

// placeSecret draws a secret wall with its tell, covers and script.
func (f *Floor) placeSecret(b *Barrier) {
	l, style, at := f.Level, f.Theme.Style(), Middle(plug(b.Doorway).Min)
	faces, pocket := f.faces(b)
	cracked := f.Theme.Prop(walls.CrackedWall)
	if b.Heading != layout.North || b.Span.Dx() > 1 || pocket.Empty() || style == walls.Fence {
		cracked = walls.Prop{}
	}
	switch {
	case cracked.Path != "":
		l.AddSynced(cracked.Path, cracked.At(plug(b.Doorway).Min))
		b.Pieces, faces = slices.Clone(l.Doodads[len(l.Doodads)-1:]), nil // its cracks are its tell
	case style == walls.Fence:
		b.Pieces = f.placeSeal(layout.Doorway{Span: stretch(b.Doorway, 0), Heading: b.Heading})
	case pocket.Empty():
		b.Pieces = draw.Seal(l, f.Theme, b.Span, b.Heading)
	default:
		b.Pieces = draw.Seal(l, f.Theme, plug(b.Doorway), b.Heading)
	}
	for _, face := range faces {
		back := face.Heading.Opposite().Step()
		l.AddDoodad("doodads/generic/deco_block_dst.xml", heap.Middle(f.doorstep(face)).Plus(float32(back.X)/2, float32(back.Y)/2))
	}
	wall := draw.Ref(b.Pieces)
	struck := l.AddNode(at, &script.ObjectEventTrigger{Event: script.Hit, Object: wall})
	fall := l.AddNode(at, &script.DestroyObject{Objects: xmlhw.To(slices.Concat(wall.Static, f.cover(b.Span, pocket))...)})
	var noise *xmlhw.Node
	if cracked.Path == "" {
		noise = f.sound(at, "wall_move", 0)
		struck.Limit(1).Then(fall)
	} else {
		noise = f.sound(at, "wall_break", 5)
		f.wireCracks(b, struck, fall)
	}
	fall.Then(noise.After(200, f.announce(at, "ig.secret-area", script.Title).Then(f.sound(at, "info_secret", 0))))
}

// wireCracks has a cracked wall show each of three blows, and fall at the fourth.
func (f *Floor) wireCracks(b *Barrier, struck, fall *xmlhw.Node) {
	const blows = 4
	l, at := f.Level, struck.Pos
	for blow := 1; blow <= blows; blow++ {
		next := fall
		if blow < blows {
			next = l.AddNode(at, &script.ChangeDoodadState{State: strconv.Itoa(blow + 1), Object: draw.Ref(b.Pieces)})
			next.Limit(1).Then(f.sound(at, "wall_hit", 7))
		}
		struck.Limit(blows).Then(l.AddNode(at, &script.Counter{Count: blow, Execute: xmlhw.ToNodes(next)}).Limit(blow))
	}
	if remains := f.Theme.Prop(walls.BrokenWall); remains.Path != "" {
		fall.Then(l.AddNode(remains.At(plug(b.Doorway).Min), &script.SpawnObject{Type: remains.Path}))
	}
}

// cover hides the floor of some areas as if it were rock, and returns the covers.
func (f *Floor) cover(span, pocket layout.Rect) (covers []xmlhw.ID) {
	square := f.Theme.Prop(walls.Cover1)
	if square.Path == "" {
		return nil
	}
	area := span.Union(pocket).Inset(-1)
	shown := f.Plan.Grid.Copy(area)
	shown.Fill(span, layout.Wall)
	shown.Fill(pocket, layout.Wall)
	for tile := range layout.Points(layout.Rect{Min: area.Min, Max: area.Max.Sub(layout.Pt(1, 1))}) {
		// A cover lies on the corner that four tiles share.
		if four := layout.Box(tile.X, tile.Y, 2, 2); shown.All(four, layout.Wall) && !f.Plan.Grid.All(four, layout.Wall) {
			covers = append(covers, f.Level.AddSynced(square.Path, square.At(tile)))
		}
	}
	return covers
}

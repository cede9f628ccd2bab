package objects

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// PlaceOpeners draws what opens a barrier that is in place, with its script.
// [Render] does so for every barrier.
func (f *Floor) PlaceOpeners(b *Barrier, r *rng.Rand) {
	switch {
	case b.Kind == Door:
		for _, o := range b.Openers {
			f.Level.AddItem(b.Metal.Key(), Middle(o.Tile))
		}
	case b.Kind == Shutter:
		f.wireAmbush(b, r)
	case b.Final:
		for _, o := range b.Openers {
			f.Buttons = append(f.Buttons, script.AddButton(f.Level, xmlhw.At(o.Tile.X, o.Tile.Y), f.Lock.look()))
		}
	case b.hasRunes():
		f.placeRunes(b)(f.opening(b)...)
	case len(b.Openers) > 0:
		f.placeSwitches(b, r)(f.opening(b)...)
	}
}

// placeSwitches returns the signal that all of a seal's openers are worked.
func (f *Floor) placeSwitches(b *Barrier, r *rng.Rand) script.Signal {
	l, color, thing := f.Level, f.colorOf(b), "guardian"
	var worked []script.Signal
	for i := range b.Openers {
		o := &b.Openers[i]
		if o.Kind == Guardian && o.Actor == "" {
			if o.Actor = f.guardian(r); o.Actor == "" {
				o.Kind = Plate
			}
		}
		switch corner := xmlhw.At(o.Tile.X, o.Tile.Y); o.Kind {
		case Guardian:
			worked = append(worked, script.When(script.OnDestroyed(l, corner, l.AddActor(o.Actor, Middle(o.Tile))).Limit(1)))
		case WallButton:
			l.AddDoodad("doodads/generic/marker_button_wall_"+color+".xml", corner.Plus(0.5, 0))
			worked, thing = append(worked, f.placeWallButton(corner.Plus(0.5, 0))), "button"
		default:
			l.AddDoodad("doodads/generic/marker_button_"+color+".xml", corner.Plus(-0.5, -0.5))
			worked, thing = append(worked, script.When(script.AddButton(l, corner, MysteryPlate()).Press)), "button"
		}
	}
	f.markSeal(b, color)
	return f.countDown(Middle(b.Span.Min), worked, thing)
}

func (f *Floor) placeWallButton(at xmlhw.Vec) script.Signal {
	l := f.Level
	button := l.AddSynced("doodads/special/trigger_button_wall.xml", at)
	return script.When(script.OnEnter(l, script.Square(l, at, 1)).Limit(1).Then(
		f.sound(at, "button_metal", 0),
		l.AddNode(at, &script.ChangeDoodadState{State: "activate", Object: xmlhw.To(button)}),
	))
}

// colorOf returns the color that ties a seal to its switches, as in the game's
// own levels. Seals take turns at the two that every marker comes in.
func (f *Floor) colorOf(seal *Barrier) xmlhw.Path {
	earlier := 0
	for _, b := range f.Barriers[:slices.Index(f.Barriers, seal)] {
		if b.Kind == Seal && !b.Final {
			earlier++
		}
	}
	return [...]xmlhw.Path{"red", "blue"}[earlier%2]
}

// markSeal lays a stripe on each side of a seal, which tells it from a dead end.
func (f *Floor) markSeal(b *Barrier, color xmlhw.Path) {
	stands := b.Doorway
	stands.Span = threshold(stands, f.Theme.Style())
	for _, side := range []layout.Doorway{stands, stands.Reversed()} {
		middle := heap.Middle(f.doorstep(side))
		if b.Heading.Horizontal() {
			f.Level.AddDoodad("doodads/generic/marker_stripe_v_"+color+".xml", middle.Plus(-0.25, -1))
		} else {
			f.Level.AddDoodad("doodads/generic/marker_stripe_h_"+color+".xml", middle.Plus(-1, -0.25))
		}
	}
}

// opening adds the nodes that take a seal down, and say which way it lay.
func (f *Floor) opening(b *Barrier) []*xmlhw.Node {
	at, text := Middle(b.Span.Min), "A way has opened"
	if way := layout.Centre(b.Span).Sub(layout.Centre(f.Rooms[b.Openers[0].Room].Bounds)); inOneRoom(b.Openers) {
		text += " to the " + bearing(way)
	}
	return []*xmlhw.Node{f.removal(at, b), f.sound(at, "wall_move", 0), f.announce(at, text, script.Subtitle)}
}

func inOneRoom(openers []Opener) bool {
	return !slices.ContainsFunc(openers, func(o Opener) bool { return o.Room != openers[0].Room })
}

// bearing names the nearest of eight points of the compass.
func bearing(way layout.Point) string {
	northSouth, eastWest := layout.North, layout.West
	if way.Y > 0 {
		northSouth = layout.South
	}
	if way.X > 0 {
		eastWest = layout.East
	}
	switch dx, dy := max(way.X, -way.X), max(way.Y, -way.Y); {
	case dx > 2*dy:
		return eastWest.String()
	case dy > 2*dx:
		return northSouth.String()
	}
	return northSouth.String() + "-" + eastWest.String()
}

// guardian returns the toughest walker of a random horde of the pool, or of the
// next that has one. It is empty if none has, or if monsters are switched off.
func (f *Floor) guardian(r *rng.Rand) xmlhw.Path {
	b := &f.Brief
	if len(b.Pool) == 0 || b.Config.MonsterMultiplier == 0 {
		return ""
	}
	if b.GuardianThreat > 0 {
		if f.guardians == nil {
			f.guardians = b.guardiansWithin(b.GuardianThreat)
		}
		if len(f.guardians) == 0 {
			return ""
		}
		return rng.Pick(r, f.guardians).Actor
	}
	first := r.IntN(len(b.Pool))
	for i := range b.Pool {
		h, ok := b.Bestiary.hordes[b.Pool[(first+i)%len(b.Pool)]]
		if !ok || b.Config.Cap(*h.Species) == 0 {
			continue
		}
		tiers := h.Pick(r).Tiers
		if h.Pin != rolled {
			tiers = tiers[h.Pin : h.Pin+1]
		}
		var toughest Tier
		for _, t := range tiers {
			if body := b.Bestiary.Body(t.Actor); !body.Rooted && !body.Wreck && t.Health >= toughest.Health {
				toughest = t
			}
		}
		if toughest.Actor != "" {
			return toughest.Actor
		}
	}
	return ""
}

package objects

import (
	"fmt"
	"math"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Teleporter takes the whole party from one room to another. They come in pairs.
type Teleporter struct {
	From, To int
	// Portal is the tile on whose north-west corner it stands, in From, and
	// Arrival the tile where the party lands, in To.
	Portal, Arrival layout.Point
}

// toLanding leads from a portal to where its twin lands, far enough for nobody
// to step straight back.
var toLanding = layout.Pt(0, 2)

// fixture returns the ground of the portal and of its twin's landing.
func (t Teleporter) fixture() layout.Rect { return layout.Box(t.Portal.X-2, t.Portal.Y-1, 4, 5) }

// AddTeleporters joins two rooms by a pair of teleporters. If a room has no
// space, the error is a [layout.Rejection].
func (b *Blueprint) AddTeleporters(one, other int) error {
	switch err := b.checkRooms(one, other); {
	case err != nil:
		return err
	case one == other:
		return fmt.Errorf("teleporters cannot join room %d to itself", one)
	case b.Rooms[one].Sealed || b.Rooms[other].Sealed:
		return layout.Rejection("a teleporter would lead round the seal of the way out")
	}
	here, ok := b.portalSite(one)
	there, okToo := b.portalSite(other)
	if !ok || !okToo {
		return errNoPlace
	}
	b.Teleporters = append(b.Teleporters,
		Teleporter{From: one, To: other, Portal: here, Arrival: there.Add(toLanding)},
		Teleporter{From: other, To: one, Portal: there, Arrival: here.Add(toLanding)})
	if b.RoomWith(Entrance) >= 0 {
		b.reserveTeleporters()
		b.Refit() // the walk now starts from their landings too
	}
	return nil
}

func (b *Blueprint) reserveTeleporters() {
	for _, t := range b.Teleporters {
		b.Reserve(t.fixture())
	}
}

// portalSite returns the place for a portal that is farthest from the room's
// doorways, where nobody walks into it by chance. It spares the stairs' wall.
func (b *Blueprint) portalSite(room int) (best layout.Point, found bool) {
	in, farthest, doorways := &b.Rooms[room], 0, b.doorwaysInto(room)
	for tile := range layout.Points(in.Bounds) {
		area := Teleporter{Portal: tile}.fixture()
		if !area.In(in.Bounds) || !b.open.All(area, layout.Floor) ||
			slices.ContainsFunc(b.Teleporters, func(t Teleporter) bool { return t.fixture().Overlaps(area) }) {
			continue
		}
		if (in.Hint == layout.Start || in.Hint == layout.Goal) && area.Min.Y < in.Bounds.Min.Y+(stairsSite{}).front().Dy() {
			continue
		}
		nearest := math.MaxInt
		for _, d := range doorways {
			way := layout.Centre(d.Span).Sub(tile)
			nearest = min(nearest, way.X*way.X+way.Y*way.Y)
		}
		if !found || nearest > farthest {
			best, farthest, found = tile, nearest, true
		}
	}
	return best, found
}

// placeTeleporters draws each as an exit to another start of the same level.
func (f *Floor) placeTeleporters() {
	const facingSouth = 2
	l := f.Level
	for i, t := range f.Teleporters {
		at, start := xmlhw.At(t.Portal.X, t.Portal.Y), i+1
		l.AddDoodad("doodads/generic/exit_teleport_stand.xml", at)
		l.AddDoodad(BluePortal.Portal(), at)
		script.OnEnter(l, script.Square(l, at, 1)).Then(f.sound(at, "info_teleported", 0), l.AddNode(at, &script.LevelExit{Level: f.ID, StartID: start}))
		l.AddNode(Middle(t.Arrival), &script.LevelStart{StartID: start, Facing: facingSouth})
		l.AddDoodad("doodads/generic/exit_teleport_exit.xml", Middle(t.Arrival).Plus(0.5, 0.5))
	}
}

// OnLoad adds a trigger that runs when the level is loaded. A teleporter may
// load it again, so on a floor with any the trigger runs only once.
func (f *Floor) OnLoad(at xmlhw.Vec) *xmlhw.Node {
	trigger := script.OnEvent(f.Level, at, script.LevelLoaded)
	if len(f.Teleporters) > 0 {
		trigger.Limit(1)
	}
	return trigger
}

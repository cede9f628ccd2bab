package playtest

import (
	"fmt"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// thing numbers a level's doodads, actors, items, nodes and lights, in that order.
type thing int32

// mark is a set of facts about a thing.
type mark uint16

const (
	// removable objects can be destroyed or made passable by the script.
	removable mark = 1 << iota
	// watched objects, and the nodes that spawn them, have a trigger.
	watched
	// struck objects have one that waits for a hit.
	struck
	// entered shapes have a trigger that waits for players, and left ones a
	// trigger that waits for them to leave.
	entered
	left
	// clockwork is a node that only the clock affects, and that only runs its links.
	clockwork
	// decisive things can affect whether the level is won.
	decisive
)

// contents is what a level holds, its prefabs' contents included.
type contents struct {
	notes
	premise
	catalog
	// original is the level as it was given.
	original  *xmlhw.Level
	expansion expansion
	// actions has the typed action of each node.
	actions []xmlhw.Action

	firstActor, firstItem, firstNode, firstLight thing
	// byID holds a thing plus one for the small ids that most levels use.
	byID     []thing
	byRareID map[xmlhw.ID]thing
	marks    []mark
}

// indexThings numbers the level's things, and reports ids that repeat.
func (x *contents) indexThings() {
	l := x.level
	x.firstActor = thing(len(l.Doodads))
	x.firstItem = x.firstActor + thing(len(l.Actors))
	x.firstNode = x.firstItem + thing(len(l.Items))
	x.firstLight = x.firstNode + thing(len(l.Nodes))
	count := int(x.firstLight) + len(l.Lighting.Lights)
	x.byID, x.marks = terrain.Zeroed(x.byID, 2*count), terrain.Zeroed(x.marks, count)
	clear(x.byRareID)
	x.indexObjects(0, l.Doodads)
	x.indexObjects(x.firstActor, l.Actors)
	x.indexObjects(x.firstItem, l.Items)
	for i, n := range l.Nodes {
		x.index(x.firstNode+thing(i), n.ID, n.Pos)
	}
	for i, light := range l.Lighting.Lights {
		x.index(x.firstLight+thing(i), light.ID, light.Pos)
	}
}

// maxCoordinate is how far from the origin anything may be, in tiles.
const maxCoordinate = 100_000

// inRange is false of NaN too.
func inRange(pos xmlhw.Vec) bool {
	return pos.X*pos.X <= maxCoordinate*maxCoordinate && pos.Y*pos.Y <= maxCoordinate*maxCoordinate
}

// indexObjects indexes a section, sparing the usual object a call.
func (x *contents) indexObjects(first thing, section []xmlhw.Object) {
	byID := x.byID
	for i := range section {
		if o, t := &section[i], first+thing(i); uint(o.ID) < uint(len(byID)) && byID[o.ID] == 0 && inRange(o.Pos) {
			byID[o.ID] = t + 1
		} else {
			x.index(t, o.ID, o.Pos)
		}
	}
}

func (x *contents) index(t thing, id xmlhw.ID, pos xmlhw.Vec) {
	if !inRange(pos) {
		x.refuse(flaw{key.Error, tooLarge, "move it onto the map"}, culprit{id: new(id)},
			fmt.Errorf("id %d is at %g,%g, and the limit is %d tiles from the origin", id, pos.X, pos.Y, maxCoordinate))
		return
	}
	switch _, taken := x.find(id); {
	case taken:
		x.note(flaw{key.Error, duplicateID, "give each thing its own id"}, culprit{pos: new(pos), id: new(id)}, "id %d is used more than once", id)
	case uint(id) < uint(len(x.byID)):
		x.byID[id] = t + 1
	case x.byRareID == nil:
		x.byRareID = map[xmlhw.ID]thing{id: t}
	default:
		x.byRareID[id] = t
	}
}

// find returns the thing with this id.
func (x *contents) find(id xmlhw.ID) (thing, bool) {
	if uint(id) < uint(len(x.byID)) {
		return x.byID[id] - 1, x.byID[id] != 0
	}
	t, ok := x.byRareID[id]
	return t, ok
}

// object returns a thing that comes before the first node.
func (x *contents) object(t thing) *xmlhw.Object {
	switch {
	case t < x.firstActor:
		return &x.level.Doodads[t]
	case t < x.firstItem:
		return &x.level.Actors[t-x.firstActor]
	}
	return &x.level.Items[t-x.firstItem]
}

// node returns a thing that is a node.
func (x *contents) node(t thing) *xmlhw.Node { return x.level.Nodes[t-x.firstNode] }

// action returns the typed action of t, or nil if it is no node.
func (x *contents) action(t thing) xmlhw.Action {
	if t < x.firstNode || t >= x.firstLight {
		return nil
	}
	return x.actions[t-x.firstNode]
}

// place returns the id and position of an object or node.
func (x *contents) place(t thing) (xmlhw.ID, xmlhw.Vec) {
	if t < x.firstNode {
		return x.object(t).ID, x.object(t).Pos
	}
	return x.node(t).ID, x.node(t).Pos
}

// culprit returns an object or node as the culprit of a finding. What a prefab
// brings is blamed on the prefab.
func (x *contents) culprit(t thing) culprit {
	id, pos := x.place(t)
	c := culprit{pos: &pos, id: &id}
	switch e := &x.expansion; {
	case id >= e.firstID && int(id-e.firstID) < len(e.sources):
		c.asset = e.sources[id-e.firstID]
	case t < x.firstNode:
		c.asset = x.object(t).Type
	default:
		c.asset = script.Asset(x.action(t))
	}
	return c
}

// isMonster reports whether a thing is an actor, or a node that spawns one.
func (x *contents) isMonster(t thing) bool {
	return t >= x.firstActor && t < x.firstItem || t >= x.firstNode && x.kinds[t] != nil && x.kinds[t].asset.Kind == assets.Actor
}

package playtest

import (
	"fmt"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/xmlhw"
)

// thing numbers a level's doodads, actors, items, nodes and lights, in that order.
type thing int32

// mark is a set of facts about a thing.
type mark uint8

const (
	// removable objects can be destroyed or made passable by the script.
	removable mark = 1 << iota
	// watched objects, and the nodes that spawn them, have a trigger.
	watched
	// decisive things can affect whether the level is won.
	decisive
)

// things finds what a level holds by id.
type things struct {
	firstActor, firstItem, firstNode, firstLight thing
	// byID holds a thing plus one for the small ids that most levels use.
	byID     []thing
	byRareID map[xmlhw.ID]thing
	marks    []mark
}

// indexThings numbers the level's things, and reports ids that repeat.
func (x *exam) indexThings() {
	l := x.level
	x.firstActor = thing(len(l.Doodads))
	x.firstItem = x.firstActor + thing(len(l.Actors))
	x.firstNode = x.firstItem + thing(len(l.Items))
	x.firstLight = x.firstNode + thing(len(l.Nodes))
	count := int(x.firstLight) + len(l.Lighting.Lights)
	x.byID, x.byRareID, x.marks = terrain.Zeroed(x.byID, 2*count), nil, terrain.Zeroed(x.marks, count)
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

// MaxCoordinate is how far from the origin anything may be, in tiles.
const MaxCoordinate = 100_000

// inRange is false of NaN too.
func inRange(pos xmlhw.Vec) bool {
	return pos.X*pos.X <= MaxCoordinate*MaxCoordinate && pos.Y*pos.Y <= MaxCoordinate*MaxCoordinate
}

// indexObjects indexes a section, sparing the usual object a call.
func (x *exam) indexObjects(first thing, section []xmlhw.Object) {
	byID := x.byID
	for i := range section {
		if o, t := &section[i], first+thing(i); uint(o.ID) < uint(len(byID)) && byID[o.ID] == 0 && inRange(o.Pos) {
			byID[o.ID] = t + 1
		} else {
			x.index(t, o.ID, o.Pos)
		}
	}
}

func (x *exam) index(t thing, id xmlhw.ID, pos xmlhw.Vec) {
	if !inRange(pos) {
		x.refuse(flaw{Error, TooLarge, "move it onto the map"},
			fmt.Errorf("id %d is at %g,%g, and the limit is %d tiles from the origin", id, pos.X, pos.Y, MaxCoordinate))
		return
	}
	switch _, taken := x.find(id); {
	case taken:
		x.noteAt(flaw{Error, DuplicateID, "give each thing its own id"}, pos, "id %d is used more than once", id)
	case uint(id) < uint(len(x.byID)):
		x.byID[id] = t + 1
	case x.byRareID == nil:
		x.byRareID = map[xmlhw.ID]thing{id: t}
	default:
		x.byRareID[id] = t
	}
}

// find returns the thing with this id.
func (x *exam) find(id xmlhw.ID) (thing, bool) {
	if uint(id) < uint(len(x.byID)) {
		return x.byID[id] - 1, x.byID[id] != 0
	}
	t, ok := x.byRareID[id]
	return t, ok
}

// object returns a thing that comes before the first node.
func (x *exam) object(t thing) *xmlhw.Object {
	switch {
	case t < x.firstActor:
		return &x.level.Doodads[t]
	case t < x.firstItem:
		return &x.level.Actors[t-x.firstActor]
	}
	return &x.level.Items[t-x.firstItem]
}

// node returns a thing that is a node.
func (x *exam) node(t thing) *xmlhw.Node { return x.level.Nodes[t-x.firstNode] }

// action returns the typed action of t, or nil if it is no node.
func (x *exam) action(t thing) xmlhw.Action {
	if t < x.firstNode || t >= x.firstLight {
		return nil
	}
	return x.actions[t-x.firstNode]
}

// place returns the id and position of an object or node.
func (x *exam) place(t thing) (xmlhw.ID, xmlhw.Vec) {
	if t < x.firstNode {
		return x.object(t).ID, x.object(t).Pos
	}
	return x.node(t).ID, x.node(t).Pos
}

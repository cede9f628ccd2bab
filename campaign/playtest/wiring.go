package playtest

import (
	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// wiring is the graph of what can affect what in a level's script. Its
// vertices are things, and after them the names of events and flags.
type wiring struct {
	contents
	startNodes []*xmlhw.Node
	// exitNodes matches the report's exits.
	exitNodes []thing

	// causes heads, for each vertex, its list in wires. Wire 0 ends a list.
	causes []int32
	wires  []wire
	// calls counts the wires by which each vertex runs another at once.
	calls []int32
	names map[signal]thing
	stack []thing
	// decisives lists the things that are marked so, in order.
	decisives []thing
	// named marks the nodes that name, or are named by, anything. It is made when first needed.
	named map[xmlhw.ID]bool
	refs  refChecker
}

type wire struct {
	from    thing
	next    int32
	instant bool
}

// signal is the name of an event or of a flag.
type signal struct {
	name string
	flag bool
}

func (x *wiring) resetWiring(things int) {
	x.causes, x.calls = terrain.Zeroed(x.causes, things), terrain.Zeroed(x.calls, things)
	if x.wires = append(x.wires[:0], wire{}); x.names == nil {
		x.names = map[signal]thing{}
	}
	x.decisives = x.decisives[:0]
	clear(x.names)
}

// connect records that one vertex can affect another.
func (x *wiring) connect(from, to thing, instant bool) {
	x.wires = append(x.wires, wire{from, x.causes[to], instant})
	if x.causes[to] = int32(len(x.wires) - 1); instant {
		x.calls[from]++
	}
}

// vertex returns the vertex of a signal.
func (x *wiring) vertex(s signal) thing {
	t, ok := x.names[s]
	if !ok {
		t = thing(len(x.causes))
		x.names[s], x.causes, x.calls = t, append(x.causes, 0), append(x.calls, 0)
	}
	return t
}

// wire checks what node t names, and adds its wires.
func (x *wiring) wire(t thing) {
	x.refs = refChecker{x: x, node: t}
	for _, link := range x.node(t).Links {
		if to, ok := x.refs.resolve("connections", link.To, bind.ToNode); ok {
			x.run(t, to, link.Delay <= 0)
		}
	}
	x.action(t).Bind(&x.refs)
	switch a := x.action(t).(type) {
	case *script.GlobalEventTrigger:
		x.connect(x.vertex(signal{name: string(a.Event)}), t, true)
	case *script.SetGlobalFlag:
		x.connect(t, x.vertex(signal{a.Flag, true}), false)
	case *script.CheckGlobalFlag:
		x.connect(x.vertex(signal{a.Flag, true}), t, false)
	}
}

// wireMonsters wires each boss to its events, and each monster to the triggers of
// the areas that it stands in.
func (x *wiring) wireMonsters() {
	var pens [][2]thing
	for t := x.firstNode; t < x.firstLight; t++ {
		if a, ok := x.action(t).(*script.AreaTrigger); ok && a.Types&script.Enemies != 0 {
			for _, id := range a.Shape.Static {
				if shape, ok := x.find(id); ok && engine.Admits(x.action(shape), script.Enemies) {
					pens = append(pens, [2]thing{shape, t})
				}
			}
		}
	}
	for t := x.firstActor; t < x.firstLight && !x.cancelled(int(t)); t++ {
		if k := x.kinds[t]; k != nil && k.asset.Role == assets.Boss {
			for _, event := range []script.Event{script.Boss75, script.Boss50, script.Boss25, script.BossDied} {
				x.connect(t, x.vertex(signal{name: string(event)}), false)
			}
		}
		for _, pen := range pens {
			if _, pos := x.place(t); x.isMonster(t) && engine.Contains(x.action(pen[0]), x.node(pen[0]).Pos, pos) {
				x.marks[t] |= watched
				x.connect(t, pen[1], false)
			}
		}
	}
}

// run records that one node runs another. Running an event's trigger raises
// the event.
func (x *wiring) run(from, to thing, instant bool) {
	if trigger, ok := x.action(to).(*script.GlobalEventTrigger); ok {
		event := x.vertex(signal{name: string(trigger.Event)})
		x.connect(to, event, false)
		to = event
	}
	x.connect(from, to, instant)
}

// refChecker is the [bind.Binder] that checks and wires a node's references.
type refChecker struct {
	refsOnly
	x    *wiring
	node thing
}

// refsOnly is the part of an [bind.Binder] that ignores all but references.
type refsOnly struct{}

func (refsOnly) Int(string, *int)       {}
func (refsOnly) Float(string, *float32) {}
func (refsOnly) Bool(string, *bool)     {}
func (refsOnly) String(string, *string) {}
func (refsOnly) Tree(*xmlhw.Value)      {}

func (c *refChecker) Ref(name string, ref *xmlhw.Ref, want bind.Target) {
	for _, id := range ref.Static {
		if t, ok := c.resolve(name, id, want); ok {
			c.use(t, want)
			if t < c.x.firstActor && !c.x.object(t).NeedSync {
				c.x.note(flaw{key.Error, notSynced, "set its need-sync"}, c.x.culprit(t),
					"%s names doodad %d, whose changes will not reach the other players", c.x.name(c.node), id)
			}
		}
	}
	for _, id := range ref.Dynamic {
		if t, ok := c.resolve(name, id, bind.ToNode); ok {
			c.use(t, want)
		}
	}
}

// resolve returns the thing with this id if it is of a wanted kind.
func (c *refChecker) resolve(parameter string, id xmlhw.ID, want bind.Target) (thing, bool) {
	x := c.x
	t, ok := x.find(id)
	switch {
	case ok && x.target(t)&want != 0:
		return t, true
	case x.ctx.Err() != nil:
	case !ok:
		f := flaw{key.Error, danglingID, "name something that the level has"}
		// A published level does this, and plays.
		if _, harmless := x.action(c.node).(*script.DestroyObject); harmless && parameter == bind.Bare {
			f.severity = key.Warning
		}
		x.note(f, x.culprit(c.node), "%s has id %d in its %s, and nothing has that id", x.name(c.node), id, parameter)
	default:
		x.note(flaw{key.Error, wrongKind, "name a thing of the kind that it takes"}, x.culprit(c.node),
			"%s has id %d in its %s, which is the wrong kind of thing", x.name(c.node), id, parameter)
	}
	return 0, false
}

// target returns the kinds of reference that may name t.
func (x *wiring) target(t thing) bind.Target {
	switch {
	case t < x.firstActor:
		return bind.ToDoodad
	case t < x.firstItem:
		return bind.ToActor
	case t < x.firstNode:
		return bind.ToItem
	}
	switch x.action(t).(type) {
	case nil:
		return 0
	case *script.RectangleShape, *script.CircleShape:
		return bind.ToNode | bind.ToShape
	case *logic.Variable:
		return bind.ToNode | bind.ToVariable
	case *script.Counter:
		return bind.ToNode | bind.ToCounter
	}
	return bind.ToNode
}

// use wires the node to a thing that it names.
func (c *refChecker) use(t thing, as bind.Target) {
	x := c.x
	switch a := x.action(c.node).(type) {
	case *script.HideObject:
	case *script.DestroyObject, *script.TogglePhysics:
		x.marks[t] |= removable
		x.connect(c.node, t, false)
	case *script.ObjectEventTrigger:
		if x.marks[t] |= watched; a.Event == script.Hit {
			x.marks[t] |= struck
		}
		x.connect(t, c.node, false)
	case *script.ToggleElement, *logic.ChangeVariable, *logic.IncrementCounter, *script.ToggleImmortality, *script.ChangeDoodadState:
		x.connect(c.node, t, false)
	default:
		if as == bind.ToNode {
			x.run(c.node, t, true)
		} else {
			x.connect(t, c.node, false)
		}
	}
}

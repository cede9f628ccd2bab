package engine

import (
	"cmp"
	"iter"

	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// bubbleTime stands in for the game's own length of a speech bubble.
const bubbleTime = 3 * xmlhw.Second

// run does a node's action and calls its links.
func (e *Engine) run(c call) {
	n := &e.nodes[c.node]
	if !n.live() || c.cause == ticked && c.epoch != n.epoch {
		return
	}
	if a, ok := n.Action.(*script.GlobalEventTrigger); ok && c.cause == linked {
		e.raise(a.Event)
		return
	}
	n.runs++
	if n.budget > 0 {
		n.budget--
	}
	e.log = append(e.log, Run{e.now, n.Node})
	e.act(c.node)
	e.branch(n)
	for _, link := range n.Links {
		e.link(link.To, link.Delay)
	}
	if c.cause == ticked {
		e.wind(c.node)
	}
}

func (e *Engine) link(id xmlhw.ID, delay xmlhw.Millis) {
	if i, ok := e.nodeIndex[id]; ok && (delay <= 0 || !e.crowded(i, delay)) {
		e.call(call{node: i}, delay)
	}
}

// act changes the state as the action of node i says.
func (e *Engine) act(i int) {
	switch a := e.nodes[i].Action.(type) {
	case *script.ToggleElement:
		for target := range e.namedNodes(a.Element) {
			if n := &e.nodes[target]; n.enabled != switched(a.State, n.enabled) {
				n.enabled = !n.enabled
				n.epoch++
				e.wind(target)
			}
		}
	case *logic.ChangeVariable:
		for target := range e.namedNodes(a.Vars) {
			e.nodes[target].value = changed(e.nodes[target].value, a)
		}
	case *logic.IncrementCounter:
		for target := range e.namedNodes(a.Counter) {
			e.nodes[target].value++
		}
	case *script.Counter:
		e.nodes[i].value--
	case *script.SetGlobalFlag:
		e.SetFlag(a.Flag, switched(a.State, e.flags[a.Flag]))
	case *script.SpawnObject:
		n, id := &e.nodes[i], e.firstSpawn+xmlhw.ID(len(e.objects)-e.placed)
		n.spawned = append(n.spawned, id)
		asset := e.Assets.Lookup(a.Type)
		e.objects = append(e.objects, object{
			Object: xmlhw.Object{Type: a.Type, Pos: n.Pos, ID: id}, source: n.ID, monster: asset != nil && asset.Kind == assets.Actor,
		})
		e.roam(&e.objects[len(e.objects)-1], true)
	case *script.DestroyObject:
		for o := range e.namedObjects(i, a.Objects) {
			e.destroy(o)
		}
	case *script.ToggleImmortality:
		for o := range e.namedObjects(i, a.Element) {
			o.immortal = switched(a.State, o.immortal)
		}
	case *script.TogglePhysics:
		for o := range e.namedObjects(i, a.Doodad) {
			o.ghost = !switched(a.State, !o.ghost)
		}
	case *script.ChangeDoodadState:
		for o := range e.namedObjects(i, a.Object) {
			e.notify(o, script.StateChanged)
		}
	}
}

// branch calls the list of nodes that the action of n picks, if any.
func (e *Engine) branch(n *node) {
	var picked []xmlhw.ID
	var delay xmlhw.Millis
	switch a := n.Action.(type) {
	case *logic.CheckVariable:
		picked = a.OnTrue.Static
		for target := range e.namedNodes(a.Vars) {
			if !holds(e.nodes[target].value, a) {
				picked = a.OnFalse.Static
			}
		}
	case *script.CheckGlobalFlag:
		if picked = a.OnFalse.Static; e.flags[a.Flag] {
			picked = a.OnTrue.Static
		}
	case *script.Counter:
		if n.value <= 0 {
			picked = a.Execute.Static
		}
	case *logic.PlayerCount:
		picked = [...]xmlhw.Ref{a.One, a.Two, a.Three, a.Four}[e.Partners].Static
	case *logic.DifficultyFilter:
		picked = [...]xmlhw.Ref{a.Easy, a.Medium, a.Hard}[e.Difficulty].Static
	case *script.Random:
		if picked = a.Nodes.Static; a.RunOne && len(picked) > 1 {
			if e.Roll != nil {
				picked = picked[e.Roll(len(picked)):]
			}
			picked = picked[:1]
		}
	case *script.ShowSpeechBubble:
		if a.Time >= 0 {
			picked, delay = a.Execute.Static, cmp.Or(a.Time, bubbleTime)
		}
	}
	for _, id := range picked {
		e.link(id, delay)
	}
}

// namedNodes yields the index of each node that ref names.
func (e *Engine) namedNodes(ref xmlhw.Ref) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, id := range ref.Static {
			if i, ok := e.nodeIndex[id]; ok && (!e.step(i) || !yield(i)) {
				return
			}
		}
	}
}

// namedObjects yields each surviving object that a ref of node i names.
func (e *Engine) namedObjects(i int, ref xmlhw.Ref) iter.Seq[*object] {
	return func(yield func(*object) bool) {
		each := func(ids []xmlhw.ID) bool {
			for _, id := range ids {
				if o := e.object(id); !e.step(i) || o != nil && !o.destroyed && !yield(o) {
					return false
				}
			}
			return true
		}
		more := each(ref.Static)
		for _, spawner := range ref.Dynamic {
			more = more && each(e.node(spawner).spawned)
		}
	}
}

func (e *Engine) raise(event script.Event) {
	for _, i := range e.listeners[event] {
		e.call(call{node: i, cause: triggered}, 0)
	}
}

func (e *Engine) destroy(o *object) {
	o.destroyed = true
	e.notify(o, script.Destroyed)
	e.roam(o, false)
}

// notify calls the triggers that wait for this event on o.
func (e *Engine) notify(o *object, event script.ObjectEvent) {
	for _, i := range e.watchers[o.source] {
		if a, ok := e.nodes[i].Action.(*script.ObjectEventTrigger); ok && a.Event == event {
			e.call(call{node: i, cause: triggered}, 0)
		}
	}
}

// switched returns whether something is on after a toggle.
func switched(state script.Switch, on bool) bool {
	return state == script.On || state == script.Flip && !on
}

func changed(value int, a *logic.ChangeVariable) int {
	switch a.Op {
	case logic.Set:
		return a.Value
	case logic.Add:
		return value + a.Value
	case logic.Subtract:
		return value - a.Value
	}
	return value
}

func holds(value int, a *logic.CheckVariable) bool {
	switch a.Compare {
	case logic.Equal:
		return value == a.Value
	case logic.Greater:
		return value > a.Value
	case logic.Less:
		return value < a.Value
	case logic.AtLeast:
		return value >= a.Value
	case logic.AtMost:
		return value <= a.Value
	case logic.Unequal:
		return value != a.Value
	case logic.Divisible:
		return a.Value != 0 && value%a.Value == 0
	}
	return false
}

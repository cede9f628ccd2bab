package engine

import (
	"slices"

	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Run is one run of a node.
type Run struct {
	At xmlhw.Millis
	// Node has its action in typed form.
	Node *xmlhw.Node
}

// Log returns every run so far, in order. The caller must not change it.
func (e *Engine) Log() []Run { return slices.Clip(e.log) }

// Runs returns how often a node has run.
func (e *Engine) Runs(node xmlhw.ID) int { return e.node(node).runs }

// Enabled reports whether a node is switched on and has budget left.
func (e *Engine) Enabled(node xmlhw.ID) bool { return e.node(node).live() }

// Value returns what a Variable holds, or what is left of a Counter.
func (e *Engine) Value(node xmlhw.ID) int { return e.node(node).value }

// Flag reports whether a global flag is set.
func (e *Engine) Flag(name string) bool { return e.flags[name] }

// Destroyed reports whether an object has been taken, killed or removed.
func (e *Engine) Destroyed(object xmlhw.ID) bool {
	o := e.object(object)
	return o != nil && o.destroyed
}

// Immortal reports whether an actor cannot be hurt.
func (e *Engine) Immortal(actor xmlhw.ID) bool {
	o := e.object(actor)
	return o != nil && o.immortal
}

// Solid reports whether an object, or its wreck, is there with its colliders
// switched on.
func (e *Engine) Solid(object xmlhw.ID) bool {
	o := e.object(object)
	return o != nil && (!o.destroyed || o.slain) && !o.ghost
}

// Spawned returns all that the script has made, in order, with ids that the
// level does not use.
func (e *Engine) Spawned() []xmlhw.Object {
	var spawned []xmlhw.Object
	for _, o := range e.objects[e.placed:] {
		spawned = append(spawned, o.Object)
	}
	return spawned
}

// SpawnedBy returns the ids of what one SpawnObject node has made. The caller
// must not change them.
func (e *Engine) SpawnedBy(node xmlhw.ID) []xmlhw.ID { return slices.Clip(e.node(node).spawned) }

// Announced returns every text shown so far, in order.
func (e *Engine) Announced() []string {
	var texts []string
	for _, run := range e.log {
		if a, ok := run.Node.Action.(*script.AnnounceText); ok {
			texts = append(texts, a.Text)
		}
	}
	return texts
}

// Exited returns the level that the first exit to run leads to. The engine
// plays on after it, so that a test can try other ways out.
func (e *Engine) Exited() (level xmlhw.LevelID, ok bool) {
	for _, run := range e.log {
		switch a := run.Node.Action.(type) {
		case *script.LevelExitArea:
			return a.Level, true
		case *script.LevelExit:
			return a.Level, true
		}
	}
	return "", false
}

// Won reports whether a GameEnd has run.
func (e *Engine) Won() bool {
	return slices.ContainsFunc(e.log, func(run Run) bool {
		_, ok := run.Node.Action.(*script.GameEnd)
		return ok
	})
}

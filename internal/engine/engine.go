// Package engine runs a level's script without the game. It has a clock and
// knows nodes, budgets, delays, timers, variables and events, but no walls: the
// caller says where the party goes and what it kills or takes.
//
// Where the game's behaviour is unknown, the engine assumes that a disabled
// node passes nothing on, that a delayed link is not cancelled with its source,
// and that a timer first runs one period after it is enabled.
package engine

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// The limits on a script's work, counted in links followed and targets touched.
const (
	// MaxInstantSteps is the most steps while no time passes.
	MaxInstantSteps = 100_000
	// MaxSteps is the most steps in an engine's life.
	MaxSteps = 2_000_000
)

// The reasons why an engine stops. See [Engine.Err].
var (
	ErrLoop    = errors.New("the script loops without delay")
	ErrTooLong = errors.New("the script has run too long")
)

// Order is the order in which links without delay run. Which one the game
// uses is unknown, so a sound script behaves the same under both.
type Order uint8

const (
	// DepthFirst runs a target and all that follows from it before the next.
	DepthFirst Order = iota
	// Queued runs all of a node's targets before any of theirs.
	Queued
)

// Options fixes what the script cannot decide for itself.
type Options struct {
	Order Order
	// Partners is the size of the party less one, from 0 to 3.
	Partners int
	// Difficulty runs from 0, easy, to 2.
	Difficulty int
	// Assets says which actors are bosses. Nil means [assets.Stock].
	Assets *assets.Table
}

// Engine is one level being played. It is not safe for concurrent use.
type Engine struct {
	*wiring
	// Order starts as that of the options.
	Order Order
	// Roll picks one of a Random's n targets. Nil picks the first.
	Roll func(n int) int

	nodes   []node
	objects []object
	flags   map[string]bool
	log     []Run

	now xmlhw.Millis
	// ready holds what runs at this instant, and later the rest.
	ready []call
	later schedule

	steps, instantSteps, serial int
	overtaken                   bool
	// repeats is how many times one link may wait at once, or 0 for any number.
	repeats int
	err     error
}

// wiring is the part of an engine that never changes.
type wiring struct {
	Options
	nodeIndex, objectIndex map[xmlhw.ID]int
	// watchers lists the triggers that name a shape, object or spawning node.
	watchers  map[xmlhw.ID][]int
	listeners map[script.Event][]int
	// pens lists the shapes in which a trigger waits for monsters.
	pens []int
	// ranges has, for each variable and counter, the values that can differ in effect.
	ranges map[int]valueRange
	// Spawned objects follow the placed ones, with ids from firstSpawn.
	placed     int
	firstSpawn xmlhw.ID
}

type node struct {
	*xmlhw.Node
	enabled bool
	// inside is whether the party stands in this shape.
	inside bool
	budget int
	runs   int
	// value is that of a variable or counter.
	value int
	// epoch counts how often the node was switched, to void a timer's old ticks.
	epoch int
	// spawned lists what the node has made.
	spawned []xmlhw.ID
}

func (n *node) live() bool { return n.enabled && n.budget != 0 }

type object struct {
	xmlhw.Object
	// source is the id by which triggers name the object: its own, or that of
	// the node that spawned it.
	source                     xmlhw.ID
	destroyed, immortal, ghost bool
	// monster is true of an actor, and slain of one that the party has killed.
	monster, slain bool
	// wounds counts the health marks that a boss has crossed.
	wounds int
}

// Load starts a level: it sets its timers going and raises LevelLoaded. The
// party is nowhere until [Engine.Arrive] or [Engine.MoveTo]. The engine never
// changes the level, and ignores ids that name nothing. Load fails if a node's
// parameters cannot be decoded.
func Load(level *xmlhw.Level, opts Options) (*Engine, error) {
	e, err := New(level, opts)
	if err == nil {
		e.Start()
	}
	return e, err
}

// New is [Load] for a caller that calls [Engine.Start] itself.
func New(level *xmlhw.Level, opts Options) (*Engine, error) {
	opts.Assets = cmp.Or(opts.Assets, assets.Stock())
	placed := len(level.Doodads) + len(level.Actors) + len(level.Items)
	e := &Engine{
		wiring: &wiring{
			Options:   opts,
			nodeIndex: make(map[xmlhw.ID]int, len(level.Nodes)), objectIndex: make(map[xmlhw.ID]int, placed),
			watchers: map[xmlhw.ID][]int{}, listeners: map[script.Event][]int{},
			placed: placed, firstSpawn: level.NextID,
		},
		Order:   opts.Order,
		nodes:   make([]node, 0, len(level.Nodes)),
		objects: make([]object, 0, placed),
	}
	for i, section := range [][]xmlhw.Object{level.Actors, level.Doodads, level.Items} {
		for _, o := range section {
			e.objectIndex[o.ID], e.firstSpawn = len(e.objects), max(e.firstSpawn, o.ID+1)
			e.objects = append(e.objects, object{Object: o, source: o.ID, monster: i == 0})
		}
	}
	for _, n := range level.Nodes {
		if err := e.addNode(n); err != nil {
			return nil, fmt.Errorf("node %d: %w", n.ID, err)
		}
	}
	e.findPens()
	e.findRanges()
	return e, nil
}

// Start raises LevelLoaded, and has the placed monsters enter their areas.
func (e *Engine) Start() {
	e.raise(script.LevelLoaded)
	for i := range e.objects {
		e.roam(&e.objects[i], true)
	}
	e.settle()
}

// Reload raises LevelLoaded again, for a party that has come back.
func (e *Engine) Reload() { e.Raise(script.LevelLoaded) }

func (e *Engine) addNode(n *xmlhw.Node) error {
	action, err := script.Decode(n.Action)
	if err != nil {
		return err
	}
	if _, raw := n.Action.(*xmlhw.Raw); raw {
		typed := *n
		n, typed.Action = &typed, action
	}
	i := len(e.nodes)
	e.nodeIndex[n.ID], e.firstSpawn = i, max(e.firstSpawn, n.ID+1)
	e.nodes = append(e.nodes, node{Node: n, enabled: n.Enabled, budget: n.Times})
	switch a := action.(type) {
	case *script.AreaTrigger:
		e.watch(i, a.Shape.Static)
	case *script.AllPlayersAreaTrigger:
		e.watch(i, a.Shape.Static)
	case *script.LevelExitArea:
		e.watch(i, a.Shape.Static)
	case *script.ObjectEventTrigger:
		e.watch(i, a.Object.Static)
		e.watch(i, a.Object.Dynamic)
	case *script.GlobalEventTrigger:
		e.listeners[a.Event] = append(e.listeners[a.Event], i)
	case *script.TimerTrigger:
		e.wind(i)
	case *logic.Variable:
		e.nodes[i].value = a.Value
	case *script.Counter:
		e.nodes[i].value = a.Count
	}
	return nil
}

func (e *Engine) watch(trigger int, ids []xmlhw.ID) {
	for _, id := range ids {
		if list := e.watchers[id]; len(list) == 0 || list[len(list)-1] != trigger {
			e.watchers[id] = append(list, trigger)
		}
	}
}

// Fork returns an engine in the same state that goes on by itself, with an empty
// log and a fresh count of steps. It takes the memory of spare, which may be nil.
func (e *Engine) Fork(spare *Engine) *Engine {
	if spare == nil {
		spare = new(Engine)
	}
	c := *e
	c.nodes, c.objects, c.later, c.log, c.ready = spare.nodes[:0], spare.objects[:0], spare.later[:0], spare.log[:0], spare.ready[:0]
	c.nodes, c.objects, c.later = append(c.nodes, e.nodes...), append(c.objects, e.objects...), append(c.later, e.later...)
	c.flags, c.steps, c.overtaken = maps.Clone(e.flags), 0, false
	for i := range c.nodes {
		if n := &c.nodes[i]; n.spawned != nil {
			n.spawned = slices.Clip(n.spawned)
		}
	}
	*spare = c
	return spare
}

// Err returns nil, or why the engine has stopped for good: an error that wraps
// [ErrLoop] or [ErrTooLong].
func (e *Engine) Err() error { return e.err }

// node returns the node with this id, or an inert one.
func (e *Engine) node(id xmlhw.ID) *node {
	if i, ok := e.nodeIndex[id]; ok {
		return &e.nodes[i]
	}
	return &node{}
}

// object returns the placed or spawned object with this id, or nil.
func (e *Engine) object(id xmlhw.ID) *object {
	if i, ok := e.objectIndex[id]; ok {
		return &e.objects[i]
	}
	if i := e.placed + int(id-e.firstSpawn); i >= e.placed && i < len(e.objects) {
		return &e.objects[i]
	}
	return nil
}

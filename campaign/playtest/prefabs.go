package playtest

import (
	"errors"
	"reflect"
	"slices"

	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// The limits on what prefabs may add to a level.
const (
	maxPrefabDepth  = 8
	maxPrefabThings = 500_000
)

var errPrefabs = errors.New("its prefabs nest too deep, or hold too much")

// expansion is a copy of a level with the contents of its prefabs.
type expansion struct {
	*xmlhw.Level
	table *assets.Table
	// firstID is the first that a prefab's contents got, and sources has the
	// outermost prefab of each from there on.
	firstID xmlhw.ID
	sources []xmlhw.Path
	floors  []floor
	err     error
}

func (e *expansion) contentOf(path xmlhw.Path) *xmlhw.Level {
	if a := e.table.Lookup(path); a != nil {
		return a.Content
	}
	return nil
}

// spawnedPrefab returns the path of the known prefab that a node spawns, if any.
func (e *expansion) spawnedPrefab(n *xmlhw.Node) (xmlhw.Path, bool) {
	if raw, ok := n.Action.(*xmlhw.Raw); ok && raw.Type == "SpawnObject" {
		return xmlhw.Path(raw.Parameters.Text), e.contentOf(xmlhw.Path(raw.Parameters.Text)) != nil
	}
	if spawn, ok := n.Action.(*script.SpawnObject); ok && e.table != assets.Stock() {
		return spawn.Type, e.contentOf(spawn.Type) != nil
	}
	return "", false
}

// expand returns the level with the contents of the prefabs that the table
// knows. The others stay among its prefabs.
func expand(level *xmlhw.Level, table *assets.Table) expansion {
	e := expansion{Level: level, table: table}
	spawns := func(n *xmlhw.Node) bool { _, ok := e.spawnedPrefab(n); return ok }
	if len(level.Prefabs) == 0 && !slices.ContainsFunc(level.Nodes, spawns) {
		return e
	}
	flat := *level
	flat.Doodads, flat.Actors, flat.Items = slices.Clip(flat.Doodads), slices.Clip(flat.Actors), slices.Clip(flat.Items)
	flat.Blocks, flat.Nodes, flat.Prefabs = slices.Clip(flat.Blocks), slices.Clone(flat.Nodes), nil
	for _, o := range slices.Concat(flat.Doodads, flat.Actors, flat.Items) {
		flat.NextID = max(flat.NextID, o.ID+1)
	}
	for _, n := range flat.Nodes {
		flat.NextID = max(flat.NextID, n.ID+1)
	}
	e.Level, e.firstID = &flat, flat.NextID
	for _, p := range level.Prefabs {
		e.place(p, placement{source: p.Type})
	}
	for i, n := range level.Nodes {
		if path, ok := e.spawnedPrefab(n); ok {
			spawner := *n
			flat.Nodes[i] = &spawner
			e.spawn(&spawner, path, placement{source: path})
		}
	}
	return e
}

// placement is how a prefab gets into the level.
type placement struct {
	source xmlhw.Path
	depth  int
	// spawner, if not nil, is the node that brings it in.
	spawner *xmlhw.Node
}

// spawn makes a node that spawns a prefab into one that brings its contents to life.
func (e *expansion) spawn(n *xmlhw.Node, path xmlhw.Path, how placement) {
	n.Action, n.Links, how.spawner = &script.ScriptLink{}, slices.Clip(n.Links), n
	e.place(xmlhw.Prefab{Type: path, Pos: n.Pos}, how)
}

func (e *expansion) newID(how placement) xmlhw.ID {
	e.sources = append(e.sources, how.source)
	return e.NewID()
}

func (e *expansion) place(p xmlhw.Prefab, how placement) {
	content := e.contentOf(p.Type)
	if how.depth++; how.depth > maxPrefabDepth || len(e.sources) > maxPrefabThings {
		e.err = errPrefabs
	}
	if e.newID(how); e.err != nil {
		return
	} else if content == nil {
		e.Prefabs = append(e.Prefabs, p)
		return
	}
	ids := renumbering{to: map[xmlhw.ID]xmlhw.ID{}, spawned: map[xmlhw.ID]bool{}}
	for _, n := range content.Nodes {
		ids.to[n.ID] = e.newID(how)
	}
	spawns := e.placeObjects(content, p.Pos, how, &ids)
	e.placeNodes(content, p.Pos, how, &ids, spawns)
	for _, inner := range content.Prefabs {
		e.place(xmlhw.Prefab{Type: inner.Type, Pos: inner.Pos.Plus(p.Pos.X, p.Pos.Y)}, how)
	}
	for _, block := range content.Blocks {
		e.floors = append(e.floors, floor{block, p.Pos})
	}
}

// placeObjects adds a prefab's objects, or returns a node for each that spawns it.
func (e *expansion) placeObjects(content *xmlhw.Level, pos xmlhw.Vec, how placement, ids *renumbering) (spawns []*xmlhw.Node) {
	into := []*[]xmlhw.Object{&e.Doodads, &e.Actors, &e.Items}
	for i, section := range [][]xmlhw.Object{content.Doodads, content.Actors, content.Items} {
		for _, o := range section {
			ids.to[o.ID], ids.spawned[o.ID] = e.newID(how), how.spawner != nil
			if o.ID, o.Pos = ids.to[o.ID], o.Pos.Plus(pos.X, pos.Y); how.spawner == nil {
				*into[i] = append(*into[i], o)
			} else {
				spawns = append(spawns, &xmlhw.Node{ID: o.ID, Pos: o.Pos, Action: &script.SpawnObject{Type: o.Type}, Enabled: true, Times: xmlhw.Unlimited})
			}
		}
	}
	e.Nodes = append(e.Nodes, spawns...)
	return spawns
}

// placeNodes adds a prefab's nodes. Those of a spawned one are disabled until its
// spawner runs, which then stands for LevelLoaded.
func (e *expansion) placeNodes(content *xmlhw.Level, pos xmlhw.Vec, how placement, ids *renumbering, spawns []*xmlhw.Node) {
	var asleep, loaded []*xmlhw.Node
	for _, original := range content.Nodes {
		n := ids.node(original)
		n.Pos, e.Nodes = n.Pos.Plus(pos.X, pos.Y), append(e.Nodes, n)
		if path, ok := e.spawnedPrefab(n); ok {
			e.spawn(n, path, how)
		}
		if how.spawner == nil {
			continue
		}
		if trigger, ok := n.Action.(*script.GlobalEventTrigger); ok && trigger.Event == script.LevelLoaded {
			n.Action, loaded = &script.ScriptLink{}, append(loaded, n)
		} else if n.Enabled && selfStarting(n.Action) {
			asleep = append(asleep, n.Off())
		}
	}
	if how.spawner != nil {
		wake := &xmlhw.Node{ID: e.newID(how), Pos: pos, Action: &script.ToggleElement{Element: xmlhw.ToNodes(asleep...)}, Enabled: true, Times: 1}
		e.Nodes = append(e.Nodes, wake)
		how.spawner.Then(wake).Then(spawns...).Then(loaded...)
	}
}

// selfStarting reports whether a node acts without another running it.
func selfStarting(action xmlhw.Action) bool {
	switch action.(type) {
	case *script.AreaTrigger, *script.AllPlayersAreaTrigger, *script.GlobalEventTrigger, *script.TimerTrigger, *script.LevelExitArea, *script.DangerArea:
		return true
	}
	return false
}

// renumbering is the [bind.Binder] that gives a prefab's references the level's ids.
type renumbering struct {
	refsOnly
	to map[xmlhw.ID]xmlhw.ID
	// spawned marks the objects that a node stands for.
	spawned map[xmlhw.ID]bool
}

// id returns a thing's new id, or one that nothing has.
func (r *renumbering) id(old xmlhw.ID) xmlhw.ID {
	if id, ok := r.to[old]; ok {
		return id
	}
	return -1
}

func (r *renumbering) Ref(_ string, ref *xmlhw.Ref, _ bind.Target) {
	old := *ref
	*ref = xmlhw.Ref{}
	for _, id := range old.Static {
		if r.spawned[id] {
			ref.Dynamic = append(ref.Dynamic, r.id(id))
		} else {
			ref.Static = append(ref.Static, r.id(id))
		}
	}
	for _, id := range old.Dynamic {
		ref.Dynamic = append(ref.Dynamic, r.id(id))
	}
}

// node returns a copy of a node with the new ids.
func (r *renumbering) node(original *xmlhw.Node) *xmlhw.Node {
	n := *original
	n.ID, n.Links = r.id(n.ID), slices.Clone(n.Links)
	for i := range n.Links {
		n.Links[i].To = r.id(n.Links[i].To)
	}
	// A malformed node stays as it is, and is reported later.
	n.Action, _ = script.Decode(n.Action)
	if _, raw := n.Action.(*xmlhw.Raw); !raw {
		own := reflect.New(reflect.TypeOf(n.Action).Elem())
		own.Elem().Set(reflect.ValueOf(n.Action).Elem())
		n.Action, _ = own.Interface().(xmlhw.Action)
		n.Action.Bind(r)
	}
	return &n
}

// floor is a tile block of a prefab, and where the prefab is.
type floor struct {
	xmlhw.Block
	offset xmlhw.Vec
}

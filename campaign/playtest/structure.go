package playtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/internal/bytewise"
	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// checkStructure checks what needs no geometry, and reports whether the level
// is fit to be surveyed.
func (x *wiring) checkStructure() bool {
	if slices.ContainsFunc(x.level.Nodes, untyped) {
		x.refuse(flaw{key.Error, badParameter, "give every node an action"}, culprit{}, errors.New("a node has no type"))
		return false
	}
	if x.expansion = expand(x.level, x.opts.Assets); x.expansion.err != nil {
		x.refuse(flaw{key.Error, tooLarge, "see that no prefab holds itself"}, culprit{}, x.expansion.err)
		return false
	}
	x.level = x.expansion.Level
	x.indexThings()
	x.decodeNodes()
	if x.listExits(); x.unfit != nil {
		return false
	}
	x.resetCatalog(view{x.opts.Assets, x.worst, x.opts.WithoutOlder}, int(x.firstLight))
	x.checkObjects()
	x.checkBlocks()
	x.checkValues(x.level.Extra)
	x.checkNodes()
	return x.ctx.Err() == nil
}

func untyped(n *xmlhw.Node) bool { return n == nil || n.Action == nil }

func (x *wiring) checkObjects() {
	x.checkSection(x.kinds, x.level.Doodads, assets.Doodad)
	x.checkSection(x.kinds[x.firstActor:], x.level.Actors, assets.Actor)
	x.checkSection(x.kinds[x.firstItem:], x.level.Items, assets.Item)
	for _, prefab := range x.level.Prefabs {
		if k := x.kindOf(prefab.Type, func() culprit { return at(prefab.Pos) }); k.asset.Unmeasured {
			x.unknownPrefab = culprit{pos: new(prefab.Pos), asset: prefab.Type}
			x.doubt, x.unmeasured = x.unknownPrefab, x.unknownPrefab
		}
	}
}

// checkSection fills in the kinds of one section's objects.
func (x *wiring) checkSection(kinds []*kind, section []xmlhw.Object, wanted assets.Kind) {
	kinds = kinds[:len(section)]
	for i := range section {
		o := &section[i]
		// Most objects are of a recent kind that needs no remark.
		k := x.recent[slotOf(o.Type)]
		if k == nil || k.path != o.Type || k.problem != "" || k.asset.Kind != wanted || o.More != nil {
			if x.cancelled(i) {
				return
			}
			k = x.checkObject(o, wanted)
		}
		kinds[i] = k
	}
}

// checkObject returns the kind of an object that may need a remark.
func (x *wiring) checkObject(o *xmlhw.Object, wanted assets.Kind) *kind {
	who := func() culprit { return culprit{new(o.Pos), o.Type, new(o.ID)} }
	k := x.kindOf(o.Type, who)
	if wanted == assets.Doodad && k.asset.Unmeasured {
		x.unmeasured = who()
	}
	if k.asset.Kind != wanted {
		x.noteMisplaced(k, who())
	}
	if o.More != nil {
		x.checkValues(o.More.Extra)
	}
	return k
}

// noteMisplaced reports, once a level, an asset in the section of another kind.
// An unknown one has been reported as that.
func (x *wiring) noteMisplaced(k *kind, who culprit) {
	if !x.reported[k] {
		x.reported[k] = true
		x.note(flaw{key.Warning, wrongKind, "move it to its own section"}, who, "%q is listed among assets of another kind", k.path)
	}
}

func (x *wiring) checkBlocks() {
	for _, block := range x.level.Blocks {
		centre := xmlhw.At(block.X, block.Y)
		if block.X%xmlhw.BlockSide != 0 || block.Y%xmlhw.BlockSide != 0 {
			x.note(flaw{key.Error, blockOffGrid, "centre it on multiples of 20"}, at(centre), "a tile block is off the grid, so its floor slides off its walls")
		}
		for i := range block.Layers {
			layer := &block.Layers[i]
			who := func() culprit { return culprit{pos: new(centre), asset: layer.Tileset} }
			k := x.kindOf(layer.Tileset, who)
			if k.asset.Kind != assets.Tileset {
				x.noteMisplaced(k, who())
			}
			if variants := k.asset.Variants; variants > 0 && exceeds(&layer.Tiles, variants) {
				x.note(flaw{key.Error, badTileVariant, "use a variant that the tileset has"}, who(),
					"a tile block uses variant %d of %q, which has %d", slices.Max(layer.Tiles[:]), layer.Tileset, variants)
			}
		}
	}
}

// exceeds reports whether any tile is over the limit, eight tiles at a time.
func exceeds(tiles *xmlhw.Channel, limit int) bool {
	const high = 0x80 * bytewise.Ones
	if limit >= 0x80 {
		return int(slices.Max(tiles[:])) > limit
	}
	var over uint64
	for i := 0; i <= len(tiles)-bytewise.Width; i += bytewise.Width {
		w := bytewise.Load(tiles[:], i)
		over |= w | (w&^high + bytewise.Ones*uint64(0x7f-limit))
	}
	return over&high != 0
}

// checkValues looks through values that have no type of their own.
func (x *wiring) checkValues(values []xmlhw.Value) {
	for i := range values {
		if values[i].Kind == xmlhw.IntArray && len(values[i].Ints) == 0 {
			x.note(flaw{key.Error, emptyArray, "leave the element out"}, culprit{}, "the int-arr %q is empty, which crashes the game's packer", values[i].Name)
		}
		x.checkValues(values[i].Children)
	}
}

// listExits fills in the report's starts and exits.
func (x *wiring) listExits() {
	x.startNodes, x.exitNodes = x.startNodes[:0], x.exitNodes[:0]
	for i, n := range x.level.Nodes {
		if start, ok := x.actions[i].(*script.LevelStart); ok {
			x.report.Starts, x.startNodes = append(x.report.Starts, start.StartID), append(x.startNodes, n)
		} else if exit, ok := exitOf(x.actions[i]); ok {
			exit.Pos = n.Pos
			x.report.Exits, x.exitNodes = append(x.report.Exits, exit), append(x.exitNodes, x.firstNode+thing(i))
		}
	}
}

// decodeNodes gives each node a typed action where it can.
func (x *wiring) decodeNodes() {
	x.actions, x.named = x.actions[:0], nil
	for _, n := range x.level.Nodes {
		action := n.Action
		if raw, ok := action.(*xmlhw.Raw); ok {
			x.checkValues([]xmlhw.Value{raw.Parameters})
			var err error
			if action, err = script.Decode(raw); err != nil && !x.unwired(n) {
				x.refuse(flaw{key.Error, badParameter, "give it the parameters of its type"}, culprit{pos: new(n.Pos), id: new(n.ID)}, fmt.Errorf("node %d: %w", n.ID, err))
			}
		}
		x.actions = append(x.actions, action)
	}
}

// cosmetic lists the game's node types that have no typed action, because
// they change nothing but what is seen and heard, or the heroes' gold and strength.
var cosmetic = []xmlhw.NodeType{
	"CameraShake", "ChangeDoodadLayer", "ChangeMoney", "ChangeUpgrades", "HideSpeechBubble", "Inspect", "MoveAI", "PathNode",
	"PlayAttachedEffect", "PlayEffect", "PlayGibs", "RemoveParallaxLayer", "StopSound",
}

func (x *wiring) checkNodes() {
	x.resetWiring(int(x.firstLight))
	for i := 0; i < len(x.actions) && !x.cancelled(i); i++ {
		t, n := x.firstNode+thing(i), x.level.Nodes[i]
		x.checkValues(n.Extra)
		x.wire(t)
		who := func() culprit { return x.culprit(t) }
		problem := parameterProblem(n, x.actions[i])
		if problem != "" && x.unwired(n) {
			x.note(flaw{key.Warning, blankNode, "fill it in, or remove it"}, who(), "%s is blank, and is wired to nothing", x.name(t))
			continue
		} else if problem != "" {
			x.note(flaw{key.Error, badParameter, "use a value that the game knows"}, who(), "%s has %s", x.name(t), problem)
		}
		if path := script.Asset(x.actions[i]); path != "" {
			x.kindOf(path, who)
		}
		switch a := x.actions[i].(type) {
		case *script.SpawnObject:
			x.kinds[t] = x.kindOf(a.Type, who)
		case *xmlhw.Raw:
			if !slices.Contains(cosmetic, a.Type) {
				x.note(flaw{key.Warning, unknownNode, "check its type"}, who(), "%s is of an unknown type, and is taken only to run its links", x.name(t))
			}
		}
	}
	x.wireMonsters()
	x.marks = append(x.marks, make([]mark, max(len(x.causes)-len(x.marks), 0))...)
	if !x.opts.Prefab && !x.revives() {
		x.note(flaw{key.Warning, noRevival, "run a RespawnPlayers on arrival"}, culprit{}, "players who died on the level before stay dead")
	}
}

// unwired reports whether a node runs nothing, names nothing, and is named by no other.
func (x *wiring) unwired(n *xmlhw.Node) bool {
	if x.named == nil {
		x.named = map[xmlhw.ID]bool{}
		for _, other := range x.level.Nodes {
			ids := idsNamedBy(other)
			x.named[other.ID] = x.named[other.ID] || len(ids) > 0
			for _, id := range ids {
				x.named[id] = true
			}
		}
	}
	_, exit := exitOf(script.New(n.Action.NodeType()))
	return !x.named[n.ID] && !exit && n.Action.NodeType() != "LevelStart"
}

// idsNamedBy returns the ids in a node's links and parameters, even if those are malformed.
func idsNamedBy(n *xmlhw.Node) []xmlhw.ID {
	var list idList
	for _, link := range n.Links {
		list.ids = append(list.ids, link.To)
	}
	n.Action.Bind(&list)
	return list.ids
}

// idList is the [bind.Binder] that gathers the ids in a node's parameters.
type idList struct {
	refsOnly
	ids []xmlhw.ID
}

func (l *idList) Ref(_ string, ref *xmlhw.Ref, _ bind.Target) {
	l.ids = append(append(l.ids, ref.Static...), ref.Dynamic...)
}

func (l *idList) Tree(v *xmlhw.Value) {
	for _, id := range v.Ints {
		l.ids = append(l.ids, xmlhw.ID(id))
	}
	for i := range v.Children {
		l.Tree(&v.Children[i])
	}
}

// revives reports whether anything is wired to a RespawnPlayers.
func (x *wiring) revives() bool {
	for t := x.firstNode; t < x.firstLight; t++ {
		if _, ok := x.action(t).(*script.RespawnPlayers); ok && x.causes[t] != 0 {
			return true
		}
	}
	return false
}

// parameterProblem names a value of the node that is out of range, if any.
func parameterProblem(n *xmlhw.Node, action xmlhw.Action) string {
	problem := func(bad bool, text string) string {
		if bad {
			return text
		}
		return ""
	}
	state := func(s script.Switch) string { return problem(s < script.On || s > script.Flip, "an unknown state") }
	if n.Times < xmlhw.Unlimited {
		return "trigger-times below -1"
	}
	switch a := action.(type) {
	case *xmlhw.Raw:
		return problem(script.New(a.Type) != nil, "no parameters")
	case *script.SpawnObject:
		return problem(a.Type == "", "nothing to spawn")
	case *script.RectangleShape:
		return problem(!(a.W >= 0 && a.H >= 0), "a size below 0")
	case *script.CircleShape:
		return problem(!(a.Diameter >= 0), "a size below 0")
	case *script.AreaTrigger:
		return problem(a.Event < script.Enter || a.Event > script.EnterOrLeave, "an unknown event")
	case *script.ObjectEventTrigger:
		return problem(a.Event != script.Destroyed && a.Event != script.Hit && a.Event != script.StateChanged, "an unknown event")
	case *logic.CheckVariable:
		return problem(a.Compare < logic.Equal || a.Compare > logic.Divisible, "an unknown comparison")
	case *script.AnnounceText:
		return problem(a.Style < script.Title || a.Style > script.Pickup, "an unknown style")
	case *script.ProjectileSpewer:
		return problem(a.Aim < script.Up || a.Aim > script.Right, "an unknown direction")
	case *script.TimerTrigger:
		return problem(a.Period < 1, "a period below 1 ms")
	case *script.ToggleElement:
		return state(a.State)
	case *script.ToggleImmortality:
		return state(a.State)
	case *script.TogglePhysics:
		return state(a.State)
	case *script.HideObject:
		return state(a.State)
	case *script.SetGlobalFlag:
		return state(a.State)
	}
	return ""
}

// name names a node for a message.
func (x *wiring) name(t thing) string {
	return fmt.Sprintf("%.40s %d", x.node(t).Action.NodeType(), x.node(t).ID)
}

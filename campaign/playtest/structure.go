package playtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/internal/lanes"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// checkStructure checks what needs no geometry, and reports whether the level
// is fit to be surveyed.
func (x *exam) checkStructure() bool {
	if slices.ContainsFunc(x.level.Nodes, func(n *xmlhw.Node) bool { return n == nil || n.Action == nil }) {
		x.refuse(flaw{Error, BadParameter, "give every node an action"}, errors.New("a node has no type"))
		return false
	}
	x.indexThings()
	x.decodeNodes()
	if x.listExits(); x.unfit != nil {
		return false
	}
	x.resetCatalog(x.opts.Assets, int(x.firstLight))
	x.checkObjects()
	x.checkBlocks()
	x.checkValues(x.level.Extra)
	x.checkNodes()
	return x.ctx.Err() == nil
}

func (x *exam) checkObjects() {
	x.checkSection(x.kinds, x.level.Doodads, assets.Doodad)
	x.checkSection(x.kinds[x.firstActor:], x.level.Actors, assets.Actor)
	x.checkSection(x.kinds[x.firstItem:], x.level.Items, assets.Item)
	for _, prefab := range x.level.Prefabs {
		x.note(flaw{Warning, UnknownAsset, "place its contents in the level itself"}, "the prefab %q is left out of the test", prefab.Type)
		x.unmeasured = prefab.Type
	}
}

// checkSection fills in the kinds of one section's objects.
func (x *exam) checkSection(kinds []*kind, section []xmlhw.Object, wanted assets.Kind) {
	kinds = kinds[:len(section)]
	for i := 0; i < len(section) && !x.cancelled(i); i++ {
		o := &section[i]
		// Most objects are of a recent kind that needs no remark.
		k := x.recent[slotOf(o.Type)]
		if k == nil || k.problem != "" || k.asset.Kind != wanted || o.More != nil || k.path != o.Type {
			k = x.checkObject(o, wanted)
		}
		kinds[i] = k
	}
}

// checkObject returns the kind of an object that may need a remark.
func (x *exam) checkObject(o *xmlhw.Object, wanted assets.Kind) *kind {
	k := x.kindOf(o.Type, o.Pos)
	if wanted == assets.Doodad && k.asset.Unmeasured {
		x.unmeasured = o.Type
	}
	if k.asset.Kind != wanted {
		x.noteMisplaced(k, o.Pos)
	}
	if o.More != nil {
		x.checkValues(o.More.Extra)
	}
	return k
}

// noteMisplaced reports, once a level, an asset in the section of another kind.
// An unknown one has been reported as that.
func (x *exam) noteMisplaced(k *kind, pos xmlhw.Vec) {
	if !x.reported[k] {
		x.reported[k] = true
		x.noteAt(flaw{Warning, WrongKind, "move it to its own section"}, pos, "%q is listed among assets of another kind", k.path)
	}
}

func (x *exam) checkBlocks() {
	for _, block := range x.level.Blocks {
		centre := xmlhw.At(block.X, block.Y)
		if block.X%xmlhw.BlockSide != 0 || block.Y%xmlhw.BlockSide != 0 {
			x.noteAt(flaw{Error, BlockOffGrid, "centre it on multiples of 20"}, centre, "a tile block is off the grid, so its floor slides off its walls")
		}
		for i := range block.Layers {
			layer := &block.Layers[i]
			k := x.kindOf(layer.Tileset, centre)
			if k.asset.Kind != assets.Tileset {
				x.noteMisplaced(k, centre)
			}
			if variants := k.asset.Variants; variants > 0 && exceeds(&layer.Tiles, variants) {
				x.noteAt(flaw{Error, BadTileVariant, "use a variant that the tileset has"}, centre,
					"a tile block uses variant %d of %q, which has %d", slices.Max(layer.Tiles[:]), layer.Tileset, variants)
			}
		}
	}
}

// exceeds reports whether any tile is over the limit, eight tiles at a time.
func exceeds(tiles *xmlhw.Channel, limit int) bool {
	const high = 0x80 * lanes.Ones
	if limit >= 0x80 {
		return int(slices.Max(tiles[:])) > limit
	}
	var over uint64
	for i := 0; i <= len(tiles)-lanes.Width; i += lanes.Width {
		w := lanes.Load(tiles[:], i)
		over |= w | (w&^high + lanes.Ones*uint64(0x7f-limit))
	}
	return over&high != 0
}

// checkValues looks through values that have no type of their own.
func (x *exam) checkValues(values []xmlhw.Value) {
	for i := range values {
		if values[i].Kind == xmlhw.IntArray && len(values[i].Ints) == 0 {
			x.note(flaw{Error, EmptyArray, "leave the element out"}, "the int-arr %q is empty, which crashes the game's packer", values[i].Name)
		}
		x.checkValues(values[i].Children)
	}
}

// listExits fills in the report's starts and exits.
func (x *exam) listExits() {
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
func (x *exam) decodeNodes() {
	x.actions = x.actions[:0]
	for _, n := range x.level.Nodes {
		action := n.Action
		if raw, ok := action.(*xmlhw.Raw); ok {
			x.checkValues([]xmlhw.Value{raw.Parameters})
			var err error
			if action, err = script.Decode(raw); err != nil {
				x.refuse(flaw{Error, BadParameter, "give it the parameters of its type"}, fmt.Errorf("node %d: %w", n.ID, err))
			}
		}
		x.actions = append(x.actions, action)
	}
}

// cosmetic lists the game's node types that have no typed action, because
// they change nothing but what is seen and heard.
var cosmetic = []xmlhw.NodeType{
	"CameraShake", "ChangeDoodadLayer", "HideSpeechBubble", "Inspect", "MoveAI", "PathNode",
	"PlayAttachedEffect", "PlayEffect", "PlayGibs", "RemoveParallaxLayer", "StopSound",
}

func (x *exam) checkNodes() {
	x.resetWiring(int(x.firstLight))
	for i := 0; i < len(x.actions) && !x.cancelled(i); i++ {
		t, n := x.firstNode+thing(i), x.level.Nodes[i]
		x.checkValues(n.Extra)
		x.wire(t)
		if problem := parameterProblem(n, x.actions[i]); problem != "" {
			x.noteAt(flaw{Error, BadParameter, "use a value that the game knows"}, n.Pos, "%s has %s", x.name(t), problem)
		}
		if path := script.Asset(x.actions[i]); path != "" {
			x.kindOf(path, n.Pos)
		}
		switch a := x.actions[i].(type) {
		case *script.SpawnObject:
			x.kinds[t] = x.kindOf(a.Type, n.Pos)
		case *xmlhw.Raw:
			if !slices.Contains(cosmetic, a.Type) {
				x.noteAt(flaw{Warning, UnknownNode, "check its type"}, n.Pos, "%s is of an unknown type, and is taken only to run its links", x.name(t))
			}
		}
	}
	if !x.revives() {
		x.note(flaw{Warning, NoRevival, "run a RespawnPlayers on arrival"}, "players who died on the level before stay dead")
	}
}

// revives reports whether anything is wired to a RespawnPlayers.
func (x *exam) revives() bool {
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
	case *script.RectangleShape:
		return problem(!(a.W >= 0 && a.H >= 0), "a size below 0")
	case *script.CircleShape:
		return problem(!(a.Diameter >= 0), "a size below 0")
	case *script.AreaTrigger:
		return problem(a.Event < script.Enter || a.Event > script.EnterOrLeave, "an unknown event")
	case *script.ObjectEventTrigger:
		return problem(a.Event != script.Destroyed && a.Event != script.Hit && a.Event != script.StateChanged, "an unknown event")
	case *script.CheckVariable:
		return problem(a.Compare < script.Equal || a.Compare > script.Divisible, "an unknown comparison")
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
func (x *exam) name(t thing) string {
	return fmt.Sprintf("%.40s %d", x.node(t).Action.NodeType(), x.node(t).ID)
}

package xmlhw

import (
	"context"
	"io"
	"math"
	"slices"

	"github.com/hwgen/hwgen/internal/bind"
)

// ReadLevel reads a level or a prefab file, in the editor's dialect or the
// generators'. Any section may be missing. Nodes get [Raw] actions, and what
// the package does not know is kept in the Extra fields. Errors are of type
// [*Error].
func ReadLevel(r io.Reader) (*Level, error) { return readLevel(context.Background(), r) }

func readLevel(ctx context.Context, r io.Reader) (*Level, error) {
	tree, err := ReadValue(ctx, r)
	if err != nil {
		return nil, err
	}
	return levelOf(tree)
}

// levelOf returns the level that a tree holds, and leaves the tree in disorder.
func levelOf(tree Value) (*Level, error) {
	file := newRecord(&tree)
	l := levelReader{NewLevel()}
	section := func(name string, read func(*record)) {
		r := newRecord(file.take(name))
		read(&r)
		file.fail(name, r.err)
		if len(r.fields) > 0 {
			l.Extra = append(l.Extra, Value{Kind: Dictionary, Name: name, Children: r.rest()})
		}
	}
	section("tilemap", func(r *record) { l.Blocks = list(r, "tiledata", readBlock) })
	section("doodads", func(r *record) { l.Doodads = l.objects(r, "doodads") })
	section("actors", func(r *record) { l.Actors = l.objects(r, "actors") })
	section("items", func(r *record) { l.Items = l.objects(r, "items") })
	section("scripting", func(r *record) { l.Nodes = list(r, "nodes", l.node) })
	section("lighting", l.lighting)
	section("prefabs", l.prefabs)
	if file.err != nil {
		return nil, file.err
	}
	l.Extra = append(l.Extra, file.fields...)
	return l.Level, nil
}

// levelReader fills a level from the records of its file.
type levelReader struct{ *Level }

func (l levelReader) id(r *record) ID {
	id := ID(r.required("id", Int).Int)
	if id == math.MaxInt32 {
		r.fail("id", failure(ErrTooLarge, "no id is left after %d", id))
	}
	l.NextID = max(l.NextID, id+1)
	return id
}

func readBlock(r *record) Block {
	b := Block{X: int(r.required("x", Int).Int), Y: int(r.required("y", Int).Int)}
	b.Layers = list(r, "datasets", readLayer)
	b.Extra = r.rest()
	return b
}

func readLayer(r *record) Layer {
	l := Layer{Tileset: Path(r.required("tileset", String).Text)}
	r.fail("data-t", narrow(l.Tiles[:], r.required("data-t", IntArray).Ints))
	l.Red, l.Green, l.Blue = r.channel("data-r"), r.channel("data-g"), r.channel("data-b")
	var mask Channel
	l.Tiles.mask(&mask)
	if alpha := r.channel("data-a"); alpha != nil && *alpha != mask {
		l.Alpha = alpha
	}
	l.Extra = r.rest()
	return l
}

// objects reads a section's own array, and then any that the editor has
// named for an asset.
func (l levelReader) objects(r *record, section string) []Object {
	read := func(r *record) Object { return l.object(r, section == "doodads") }
	objects := list(r, section, read)
	for i := range r.fields {
		if group := &r.fields[i]; group.Kind == Array {
			for j := range group.Children {
				ungroup(&group.Children[j], group.Name)
			}
			objects = appendEntries(objects, r, group, read)
		}
	}
	r.fields = slices.DeleteFunc(r.fields, func(v Value) bool { return v.Kind == Array })
	return objects
}

// ungroup turns the editor's array of id, position and optional further
// fields into the dictionary that the generators write.
func ungroup(entry *Value, path string) {
	parts := entry.Children
	if entry.Kind != Array || len(parts) < 2 {
		return
	}
	var fields []Value
	if len(parts) > 2 && parts[2].Kind == Dictionary {
		fields = parts[2].Children
	}
	parts[0].Name, parts[1].Name = "id", "pos"
	fields = append(fields, parts[0], Value{Kind: String, Name: "type", Text: content(path)}, parts[1])
	*entry = Value{Kind: Dictionary, Children: distinct(fields)}
}

func (l levelReader) object(r *record, doodad bool) Object {
	o := Object{ID: l.id(r), Type: Path(r.required("type", String).Text), Pos: r.position()}
	if doodad {
		o.NeedSync = r.optional("need-sync", Bool).Bool
	}
	if len(r.fields) > 0 {
		o.More = new(More)
		if r.has("layer") {
			o.More.Layer = new(int(r.required("layer", Int).Int))
		}
		o.More.Extra = r.rest()
	}
	return o
}

func (l levelReader) node(r *record) *Node {
	n := &Node{ID: l.id(r), Enabled: true, Times: Unlimited}
	action := &Raw{Type: NodeType(r.required("type", String).Text)}
	if r.has("enabled") {
		n.Enabled = r.required("enabled", Bool).Bool
	}
	if r.has("trigger-times") {
		n.Times = int(r.required("trigger-times", Int).Int)
	}
	n.Pos = r.position()
	n.Action, action.Parameters = action, *r.take(bind.Bare)
	for _, to := range r.optional("connections", IntArray).Ints {
		n.Links = append(n.Links, Link{To: ID(to)})
	}
	// The engine ignores this field, which other generators fill with ids.
	r.take("delays")
	delays := r.optional("connection-delays", IntArray).Ints
	if delays != nil && len(delays) != len(n.Links) {
		r.fail("connection-delays", malformed("%d delays for %d connections", len(delays), len(n.Links)))
		return n
	}
	for i, delay := range delays {
		n.Links[i].Delay = Millis(delay)
	}
	n.Extra = r.rest()
	return n
}

func (l levelReader) lighting(r *record) {
	l.Lighting.Lights = list(r, "lights", l.light)
	if r.has("ambient-color") {
		l.Lighting.Ambient = r.color("ambient-color")
	}
	if r.has("shadow-color") {
		l.Lighting.Shadow = r.color("shadow-color")
	}
	l.Lighting.Extra, r.fields = r.rest(), nil
}

func (l levelReader) light(r *record) Light {
	light := Light{ID: l.id(r), Pos: r.position()}
	for i := range light.Mul {
		light.Mul[i], light.Add[i] = r.color(mulColors[i]), r.color(addColors[i])
	}
	light.MulRange, light.AddRange = r.required("mulRange", Float).Float, r.required("addRange", Float).Float
	light.Extra = r.rest()
	return light
}

func (l levelReader) prefabs(r *record) {
	for len(r.fields) > 0 {
		group := r.required(r.fields[0].Name, Array)
		for i := range group.Children {
			place := &group.Children[i]
			if place.Kind != Vec2 {
				r.fail(group.Name, within(position(i), wrongKind(place, Vec2)))
			}
			l.Prefabs = append(l.Prefabs, Prefab{Type: Path(group.Name), Pos: place.Vec})
		}
	}
}

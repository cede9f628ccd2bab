package xmlhw

import (
	"slices"

	"github.com/hwgen/hwgen/internal/bind"
)

// levelEmitter knows the structure of a level file in the generator dialect.
type levelEmitter struct {
	emitter
	params parameterEmitter
	mask   Channel
}

// sections are the parts of a level that have types of their own.
var sections = []string{"tilemap", "doodads", "actors", "scripting", "items", "lighting", "prefabs"}

func (e *levelEmitter) level(l *Level) {
	section := func(name, list string, entries func()) {
		e.Open(Dictionary, name)
		e.Open(Array, list)
		entries()
		e.Close()
		if more := find(l.Extra, name); more != nil {
			e.values(more.Children)
		}
		e.Close()
	}
	e.Open(Dictionary, "")
	section("tilemap", "tiledata", func() { e.blocks(l.Blocks) })
	section("doodads", "doodads", func() { e.objects(l.Doodads, true) })
	section("actors", "actors", func() { e.objects(l.Actors, false) })
	section("scripting", "nodes", func() { e.nodes(l.Nodes) })
	section("items", "items", func() { e.objects(l.Items, false) })
	e.lighting(&l.Lighting)
	e.prefabs(l.Prefabs)
	for i := range l.Extra {
		if v := &l.Extra[i]; !slices.Contains(sections, v.Name) {
			e.value(v.Name, v)
		}
	}
	e.Close()
}

func (e *levelEmitter) blocks(blocks []Block) {
	for i := range blocks {
		b := &blocks[i]
		e.Open(Dictionary, "")
		e.int("x", int32(b.X))
		e.int("y", int32(b.Y))
		e.Open(Array, "datasets")
		for j := range b.Layers {
			e.layer(&b.Layers[j])
		}
		e.Close()
		e.values(b.Extra)
		e.Close()
	}
}

func (e *levelEmitter) layer(l *Layer) {
	alpha := l.Alpha
	if alpha == nil {
		alpha = &e.mask
		l.Tiles.mask(alpha)
	}
	channel := func(name string, c *Channel) {
		if c != nil {
			e.Channel(name, c)
		}
	}
	e.Open(Dictionary, "")
	e.string("tileset", string(l.Tileset))
	channel("data-t", &l.Tiles)
	channel("data-r", l.Red)
	channel("data-g", l.Green)
	channel("data-b", l.Blue)
	channel("data-a", alpha)
	e.values(l.Extra)
	e.Close()
}

func (e *levelEmitter) objects(objects []Object, doodads bool) {
	text, _ := e.sink.(*encoder)
	for i := range objects {
		o := &objects[i]
		if text != nil && text.plainObject(o, doodads) {
			continue
		}
		var more More
		if o.More != nil {
			more = *o.More
		}
		e.Open(Dictionary, "")
		e.int("id", int32(o.ID))
		e.string("type", string(o.Type))
		e.position(o.Pos)
		if more.Layer != nil {
			e.int("layer", int32(*more.Layer))
		}
		if doodads {
			e.bool("need-sync", o.NeedSync)
		}
		e.values(more.Extra)
		e.Close()
	}
}

func (e *levelEmitter) position(pos Vec) {
	e.float("x", pos.X)
	e.float("y", pos.Y)
}

func (e *levelEmitter) nodes(nodes []*Node) {
	text, _ := e.sink.(*encoder)
	for _, n := range nodes {
		e.Open(Dictionary, "")
		if text == nil || !text.plainNode(n) {
			e.int("id", int32(n.ID))
			e.string("type", string(n.Action.NodeType()))
			e.bool("enabled", n.Enabled)
			e.int("trigger-times", int32(n.Times))
			e.position(n.Pos)
		}
		e.params.emit(&e.emitter, n.Action)
		for _, link := range n.Links {
			e.push(int32(link.To))
		}
		e.flush("connections")
		// Tools differ on the name, so the true delays go under both.
		for _, name := range [...]string{"delays", "connection-delays"} {
			for _, link := range n.Links {
				e.push(int32(link.Delay))
			}
			e.flush(name)
		}
		e.values(n.Extra)
		e.Close()
	}
}

// editorLighting is what the editor adds to a level's lighting by default.
var editorLighting = []Value{
	{Kind: IntArray, Name: "add-color", Ints: []int32{0, 0, 0, 255}},
	{Kind: Float, Name: "shadow-length", Float: 1},
}

// lighting uses the editor's form if there are lights, as no level is known
// to have them in any other.
func (e *levelEmitter) lighting(l *Lighting) {
	e.Open(Dictionary, "lighting")
	e.Open(Array, "lights")
	for i := range l.Lights {
		e.light(&l.Lights[i])
	}
	e.Close()
	if len(l.Lights) == 0 {
		e.colorFields("ambient-color", l.Ambient)
		e.colorFields("shadow-color", l.Shadow)
		e.values(l.Extra)
	} else {
		e.color("shadow-color", l.Shadow)
		e.color("ambient-color", l.Ambient)
		e.values(l.Extra)
		for i, v := range editorLighting {
			if find(l.Extra, v.Name) == nil {
				e.value(v.Name, &editorLighting[i])
			}
		}
	}
	e.Close()
}

var (
	mulColors = [3]string{"mulColor1", "mulColor2", "mulColor3"}
	addColors = [3]string{"addColor1", "addColor2", "addColor3"}
)

func (e *levelEmitter) light(l *Light) {
	e.Open(Dictionary, "")
	e.int("id", int32(l.ID))
	e.vec("pos", l.Pos)
	for i, name := range mulColors {
		e.color(name, l.Mul[i])
	}
	e.float("mulRange", l.MulRange)
	for i, name := range addColors {
		e.color(name, l.Add[i])
	}
	e.float("addRange", l.AddRange)
	e.values(l.Extra)
	e.Close()
}

func (e *levelEmitter) color(name string, c Color) {
	e.push(int32(c.R), int32(c.G), int32(c.B), int32(c.A))
	e.flush(name)
}

func (e *levelEmitter) colorFields(name string, c Color) {
	e.Open(Dictionary, name)
	e.int("r", int32(c.R))
	e.int("g", int32(c.G))
	e.int("b", int32(c.B))
	e.int("a", int32(c.A))
	e.Close()
}

// prefabs groups placements by file, in order of first use.
func (e *levelEmitter) prefabs(prefabs []Prefab) {
	if len(prefabs) == 0 {
		return
	}
	var files []string
	places := map[string][]Vec{}
	for _, p := range prefabs {
		file := legal(string(p.Type))
		if places[file] == nil {
			files = append(files, file)
		}
		places[file] = append(places[file], p.Pos)
	}
	e.Open(Dictionary, "prefabs")
	for _, file := range files {
		e.Open(Array, file)
		for _, pos := range places[file] {
			e.vec("", pos)
		}
		e.Close()
	}
	e.Close()
}

// parameterEmitter is the [bind.Binder] that writes a node's parameters.
type parameterEmitter struct {
	to *emitter
	// open says that the parameters dictionary has been started.
	open bool
}

func (p *parameterEmitter) emit(to *emitter, action Action) {
	*p = parameterEmitter{to: to}
	action.Bind(p)
	if p.open {
		to.Close()
	}
}

// field returns the emitter, ready for the parameter with this name.
func (p *parameterEmitter) field(name string) *emitter {
	if !p.open && name != bind.Bare {
		p.to.Open(Dictionary, bind.Bare)
		p.open = true
	}
	return p.to
}

func (p *parameterEmitter) Int(name string, v *int)       { p.field(name).int(name, int32(*v)) }
func (p *parameterEmitter) Float(name string, v *float32) { p.field(name).float(name, *v) }
func (p *parameterEmitter) Bool(name string, v *bool)     { p.field(name).bool(name, *v) }
func (p *parameterEmitter) String(name string, v *string) { p.field(name).string(name, *v) }
func (p *parameterEmitter) Tree(v *Value)                 { p.to.value(bind.Bare, v) }

func (p *parameterEmitter) Ref(name string, v *Ref, _ bind.Target) {
	e := p.field(name)
	e.Open(Dictionary, name)
	for _, id := range v.Static {
		e.push(int32(id))
	}
	e.flush("static")
	for _, id := range v.Dynamic {
		e.push(int32(id), 0)
	}
	e.flush("dynamic")
	e.Close()
}

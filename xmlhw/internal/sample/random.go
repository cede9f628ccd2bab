package sample

import (
	"fmt"

	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Text draws text that is awkward in XML.
func Text() *rapid.Generator[string] {
	return rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"items/key_gold.xml", "", " ", " a ", "a\r\nb\t", `<&>"'`, "]]>", `"/>`, "\x00\xff\ufffe", "é", "<?run?>",
		"R&D/items/key_gold.xml", "                ",
	}))
}

// Level draws a level with something of everything.
func Level(t *rapid.T) *xmlhw.Level {
	d := drawer{t}
	l := xmlhw.NewLevel()
	l.Lighting.Ambient, l.Lighting.Extra, l.Extra = d.color(), d.extra(2), d.extra(2)
	for range d.few() {
		layer := xmlhw.Layer{Tileset: d.path(), Tiles: *d.channel(), Extra: d.extra(1)}
		if d.bool() {
			layer.Green, layer.Alpha = d.channel(), d.channel()
		}
		l.Blocks = append(l.Blocks, xmlhw.Block{X: d.int(), Y: d.int(), Layers: []xmlhw.Layer{layer}, Extra: d.extra(1)})
	}
	for range d.few() {
		l.AddDoodad(d.path(), d.vec())
		l.AddActor(d.path(), d.vec())
		l.AddItem(d.path(), d.vec())
		l.AddSynced(d.path(), d.vec())
		if d.bool() {
			l.Doodads[len(l.Doodads)-1].More = &xmlhw.More{Layer: new(d.int()), Extra: d.extra(1)}
		}
	}
	for range d.few() {
		l.AddLight(d.vec())
		l.Lighting.Lights[0].Add[1], l.Lighting.Lights[0].Extra = d.color(), d.extra(1)
	}
	for range d.few() {
		l.Prefabs = append(l.Prefabs, xmlhw.Prefab{Type: d.path(), Pos: d.vec()})
	}
	for _, action := range d.actions() {
		n := l.AddNode(d.vec(), action).Limit(d.int())
		n.Enabled, n.Extra = d.bool(), d.extra(1)
		for range d.few() {
			n.After(xmlhw.Millis(d.int()), l.Nodes[0])
		}
	}
	return l
}

type drawer struct{ t *rapid.T }

func (d drawer) few() int         { return rapid.IntRange(0, 2).Draw(d.t, "count") }
func (d drawer) int() int         { return int(rapid.Int32().Draw(d.t, "int")) }
func (d drawer) byte() uint8      { return rapid.Byte().Draw(d.t, "byte") }
func (d drawer) bool() bool       { return rapid.Bool().Draw(d.t, "bool") }
func (d drawer) text() string     { return Text().Draw(d.t, "text") }
func (d drawer) path() xmlhw.Path { return xmlhw.Path(d.text()) }
func (d drawer) vec() xmlhw.Vec   { return xmlhw.Vec{X: d.float(), Y: d.float()} }

func (d drawer) float() float32 {
	return rapid.OneOf(rapid.Float32(), rapid.Float32Range(-100, 100)).Draw(d.t, "float")
}

func (d drawer) color() xmlhw.Color {
	return xmlhw.Color{R: d.byte(), G: d.byte(), B: d.byte(), A: d.byte()}
}

func (d drawer) channel() *xmlhw.Channel {
	return &xmlhw.Channel{0: d.byte(), 201: d.byte(), 399: d.byte()}
}

func (d drawer) actions() []xmlhw.Action {
	ref := xmlhw.Ref{Static: make([]xmlhw.ID, d.few()), Dynamic: make([]xmlhw.ID, d.few())}
	return []xmlhw.Action{
		&script.ScriptLink{},
		&script.RespawnPlayers{},
		&logic.Variable{Value: d.int()},
		&script.DestroyObject{Objects: ref},
		&script.RectangleShape{W: d.float(), H: d.float()},
		&script.ShopArea{Columns: d.text(), Shape: ref},
		&xmlhw.Raw{Type: xmlhw.NodeType(d.text()), Parameters: d.value(2)},
	}
}

// extra draws fields whose names differ and are unknown to the reader.
func (d drawer) extra(depth int) []xmlhw.Value {
	values := make([]xmlhw.Value, d.few())
	for i := range values {
		values[i] = d.value(depth)
		values[i].Name = fmt.Sprint(i, ":", d.text())
	}
	return values
}

func (d drawer) value(depth int) xmlhw.Value {
	v := xmlhw.Value{
		Kind: xmlhw.Kind(rapid.IntRange(0, int(xmlhw.Null)).Draw(d.t, "kind")),
		Bool: d.bool(), Int: int32(d.int()), Float: d.float(), Double: float64(d.float()) / 3,
		Vec: d.vec(), Text: d.text(), Ints: make([]int32, d.few()),
	}
	if depth > 0 && v.Kind <= xmlhw.Array {
		v.Children = d.extra(depth - 1)
	}
	return v
}

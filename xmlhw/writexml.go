package xmlhw

import (
	"slices"
	"strconv"
	"sync"
)

// levelWriter is the scratch memory of one call of [Level.AppendXML].
type levelWriter struct {
	levelEmitter
	text encoder
}

var levelWriters = sync.Pool{New: func() any { return new(levelWriter) }}

// AppendXML appends the level's file to dst, in the dialect of the other
// generators. Floats get six decimals, and characters that XML cannot hold
// become U+FFFD. Every node must have an Action, and no Extra field may
// repeat the name of another field.
func (l *Level) AppendXML(dst []byte) []byte {
	w := levelWriters.Get().(*levelWriter)
	w.sink, w.text.buf = &w.text, slices.Grow(dst, l.sizeHint())
	w.level(l)
	dst, w.text.buf = w.text.buf, nil
	levelWriters.Put(w)
	return dst
}

// AppendXML appends v to dst as a document. Floats keep all their precision.
func (v *Value) AppendXML(dst []byte) []byte {
	text := encoder{buf: dst, exact: true}
	v.emit(&text)
	return text.buf
}

// sizeHint returns a cheap estimate of the length of the level's XML. It errs
// on the high side, unless texts or extras are unusually long.
func (l *Level) sizeHint() int {
	const (
		frame, block, layer, channel = 2048, 128, 128, 4*len(Channel{}) + 40
		doodad, object, light        = 220, 180, 560
		node, link                   = 640, 24
	)
	size := frame + len(l.Doodads)*doodad + (len(l.Actors)+len(l.Items)+len(l.Prefabs))*object +
		len(l.Lighting.Lights)*light
	for _, n := range l.Nodes {
		size += node + len(n.Links)*link
	}
	for _, b := range l.Blocks {
		size += block
		for i := range b.Layers {
			size += layer + 2*channel
			for _, tint := range [...]*Channel{b.Layers[i].Red, b.Layers[i].Green, b.Layers[i].Blue} {
				if tint != nil {
					size += channel
				}
			}
		}
	}
	return size
}

// encoder is the [sink] that writes XML. A dictionary puts a line end after
// each of its tags and children; an array adds no white space.
type encoder struct {
	buf []byte
	// open holds the kinds of the elements not yet closed.
	open []Kind
	// exact asks for the shortest floats that read back the same, and padded
	// prefers six decimals where those do too.
	exact, padded bool
	// types remembers how objects of recent types are written.
	types [256]objectType
}

func (e *encoder) inDictionary() bool {
	return len(e.open) > 0 && e.open[len(e.open)-1] == Dictionary
}

// start returns the text so far and a start tag.
func (e *encoder) start(kind Kind, name string) []byte {
	b := append(append(e.buf, '<'), tags[kind]...)
	if !e.inDictionary() {
		return append(b, '>')
	}
	return append(appendEscaped(append(b, ` name="`...), name), `">`...)
}

// end makes b and an end tag the text so far.
func (e *encoder) end(b []byte, kind Kind) {
	b = append(append(append(b, "</"...), tags[kind]...), '>')
	if kind == Dictionary {
		b = append(b, '\n')
	}
	if e.inDictionary() {
		b = append(b, '\n')
	}
	e.buf = b
}

func (e *encoder) Open(kind Kind, name string) {
	e.buf = e.start(kind, name)
	if kind == Dictionary {
		e.buf = append(e.buf, '\n')
	}
	e.open = append(e.open, kind)
}

func (e *encoder) Close() {
	kind := e.open[len(e.open)-1]
	e.open = e.open[:len(e.open)-1]
	e.end(e.buf, kind)
}

func (e *encoder) Leaf(v *Value) {
	b := e.start(v.Kind, v.Name)
	switch v.Kind {
	case Int:
		b = appendInt(b, v.Int)
	case Float:
		b = e.appendFloat(b, v.Float)
	case Double:
		b = strconv.AppendFloat(b, v.Double, 'G', -1, 64)
	case Bool:
		b = appendBool(b, v.Bool)
	case String:
		b = appendEscaped(b, v.Text)
	case Vec2:
		b = e.appendFloat(append(e.appendFloat(b, v.Vec.X), ' '), v.Vec.Y)
	case IntArray:
		for _, n := range v.Ints {
			b = append(appendInt(b, n), ' ')
		}
		b = b[:len(b)-1]
	}
	e.end(b, v.Kind)
}

func (e *encoder) Channel(name string, c *Channel) {
	e.end(appendChannel(e.start(IntArray, name), c), IntArray)
}

func (e *encoder) appendFloat(b []byte, f float32) []byte {
	if e.exact && (!e.padded || float32(sixDecimals(f)) != f) {
		return strconv.AppendFloat(b, float64(f), 'f', -1, 32)
	}
	return appendFixed(b, f)
}

// plainObject is a shortcut for the objects that make up most of a file. It
// writes what [levelEmitter.objects] would, or reports that it cannot.
func (e *encoder) plainObject(o *Object, doodad bool) bool {
	between := e.typeText(o.Type)
	if o.More != nil || between == nil {
		return false
	}
	b := appendInt(append(e.buf, "<dictionary>\n<int name=\"id\">"...), int32(o.ID))
	b = appendFixed(append(b, between...), o.Pos.X)
	b = appendFixed(append(b, "</float>\n<float name=\"y\">"...), o.Pos.Y)
	switch {
	case !doodad:
		b = append(b, "</float>\n</dictionary>\n"...)
	case o.NeedSync:
		b = append(b, "</float>\n<bool name=\"need-sync\">True</bool>\n</dictionary>\n"...)
	default:
		b = append(b, "</float>\n<bool name=\"need-sync\">False</bool>\n</dictionary>\n"...)
	}
	e.buf = b
	return true
}

// plainNode is the same shortcut for the fields that every node starts with.
func (e *encoder) plainNode(n *Node) bool {
	nodeType := string(n.Action.NodeType())
	if !isPlain(nodeType) {
		return false
	}
	b := appendInt(append(e.buf, `<int name="id">`...), int32(n.ID))
	b = append(append(b, "</int>\n<string name=\"type\">"...), content(nodeType)...)
	b = appendBool(append(b, "</string>\n<bool name=\"enabled\">"...), n.Enabled)
	b = appendInt(append(b, "</bool>\n<int name=\"trigger-times\">"...), int32(n.Times))
	b = appendFixed(append(b, "</int>\n<float name=\"x\">"...), n.Pos.X)
	b = appendFixed(append(b, "</float>\n<float name=\"y\">"...), n.Pos.Y)
	e.end(b, Float)
	return true
}

// objectType is a path, and the text between the id and the x of an object that has it.
type objectType struct {
	path Path
	text []byte
}

// typeText returns that text, or nil if the path needs more care.
func (e *encoder) typeText(path Path) []byte {
	if len(path) < 12 {
		return nil
	}
	// The slot is a hash of the eight bytes before ".xml", where paths differ most.
	stem := le.Uint64([]byte(path[len(path)-12 : len(path)-4]))
	known := &e.types[(stem+uint64(len(path)))*0x9e3779b97f4a7c15>>56]
	if known.path != path {
		if !isPlain(string(path)) || content(string(path)) == "" {
			return nil
		}
		text := append(append(known.text[:0], "</int>\n<string name=\"type\">"...), path...)
		*known = objectType{path, append(text, "</string>\n<float name=\"x\">"...)}
	}
	return known.text
}

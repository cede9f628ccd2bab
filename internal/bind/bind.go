// Package bind is how a script node shows its parameters, once, to all that
// write, read or check it.
package bind

// A Binder reads or sets the parameters of a node. Ref and Value are always
// those of package xmlhw, which imports this one.
type Binder[Ref, Value any] interface {
	Int(name string, v *int)
	Float(name string, v *float32)
	Bool(name string, v *bool)
	String(name string, v *string)
	// Ref binds a reference to things of the kinds in to.
	Ref(name string, v *Ref, to Target)
	// Tree binds the whole parameters element, which may be absent.
	Tree(v *Value)
}

// Bare is the name of a parameter that is the whole parameters element,
// where others are fields of a dictionary.
const Bare = "parameters"

// Target is a set of the kinds of thing that a reference may name.
type Target uint8

// The kinds of thing. Shapes, variables and counters are nodes too.
const (
	ToDoodad Target = 1 << iota
	ToActor
	ToItem
	ToNode
	ToShape
	ToVariable
	ToCounter

	ToObject = ToDoodad | ToActor | ToItem
)

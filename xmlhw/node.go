package xmlhw

import (
	"slices"

	"github.com/hwgen/hwgen/internal/bind"
)

// Millis is a span of game time in milliseconds.
type Millis int

// Second is 1000 ms.
const Second Millis = 1000

// Unlimited is the [Node.Times] of a node that may run any number of times.
const Unlimited = -1

// Node is one step of a level's script. When it runs it does its Action,
// then runs each of its Links.
type Node struct {
	ID     ID
	Pos    Vec
	Action Action
	// Enabled is the state at load. A disabled node is inert.
	Enabled bool
	// Times is how often the node may run in the level's life, or [Unlimited].
	Times int
	Links []Link
	// Extra holds the fields that this package does not know.
	Extra []Value
}

// Link runs another node after a delay.
type Link struct {
	To    ID
	Delay Millis
}

// AddNode adds an enabled node that may run any number of times.
func (l *Level) AddNode(pos Vec, action Action) *Node {
	n := &Node{ID: l.NewID(), Pos: pos, Action: action, Enabled: true, Times: Unlimited}
	l.Nodes = append(l.Nodes, n)
	return n
}

// Then links n to the targets, in order and without delay. It returns n.
func (n *Node) Then(targets ...*Node) *Node { return n.After(0, targets...) }

// After links n to the targets, in order, with a delay. It returns n.
func (n *Node) After(delay Millis, targets ...*Node) *Node {
	n.Links = slices.Grow(n.Links, len(targets))
	for _, target := range targets {
		n.Links = append(n.Links, Link{To: target.ID, Delay: delay})
	}
	return n
}

// Limit lets n run only so many times. It returns n.
func (n *Node) Limit(times int) *Node {
	n.Times = times
	return n
}

// Off makes n start disabled. It returns n.
func (n *Node) Off() *Node {
	n.Enabled = false
	return n
}

// NodeType is the game's name for a kind of node, such as "AreaTrigger".
type NodeType string

// Action is a node's type and parameters. Package script has the usual ones,
// and [Raw] is any other. Levels that were read hold Raw ones.
type Action interface {
	NodeType() NodeType
	// Bind shows each parameter, in file order, to the library's writer, reader
	// and playtest.
	Bind(b bind.Binder[Ref, Value])
}

// Ref is a parameter that names other things in the level.
type Ref struct {
	// Static names placed things.
	Static []ID
	// Dynamic names SpawnObject nodes, and stands for what they spawn.
	Dynamic []ID
}

// To returns a reference to placed things.
func To(ids ...ID) Ref { return Ref{Static: ids} }

// ToNodes returns a reference to nodes.
func ToNodes(nodes ...*Node) Ref {
	var ref Ref
	for _, n := range nodes {
		ref.Static = append(ref.Static, n.ID)
	}
	return ref
}

// Raw is an [Action] as a file has it, whatever its type and fields.
type Raw struct {
	Type NodeType
	// Parameters is the node's element of that name, most often a [Dictionary].
	Parameters Value
}

// NodeType returns r.Type.
func (r *Raw) NodeType() NodeType { return r.Type }

// Bind binds r.Parameters as a tree.
func (r *Raw) Bind(b bind.Binder[Ref, Value]) { b.Tree(&r.Parameters) }

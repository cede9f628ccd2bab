// Package logic has the script nodes that only the stock rigs write, or that
// only the playtest reads.
package logic

import (
	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
)

type binder = bind.Binder[xmlhw.Ref, xmlhw.Value]

// Op is what a [ChangeVariable] does.
type Op int

// The operations on a variable.
const (
	Set Op = iota
	Add
	Subtract
)

// Comparison is the test of a [CheckVariable].
type Comparison int

// Each compares the variable, on the left, with the node's value.
const (
	Equal Comparison = iota
	Greater
	Less
	AtLeast
	AtMost
	Unequal
	Divisible
)

// Variable stores an integer.
type Variable struct {
	Value int
}

// NodeType implements [xmlhw.Action].
func (*Variable) NodeType() xmlhw.NodeType { return "Variable" }

// Bind implements [xmlhw.Action].
func (a *Variable) Bind(b binder) { b.Int(bind.Bare, &a.Value) }

// ChangeVariable sets, adds to or subtracts from variables.
type ChangeVariable struct {
	Vars  xmlhw.Ref
	Op    Op
	Round int
	Value int
}

// NodeType implements [xmlhw.Action].
func (*ChangeVariable) NodeType() xmlhw.NodeType { return "ChangeVariable" }

// Bind implements [xmlhw.Action].
func (a *ChangeVariable) Bind(b binder) {
	b.Ref("vars", &a.Vars, bind.ToVariable)
	b.Int("mod", (*int)(&a.Op))
	b.Int("round", &a.Round)
	b.Int("value", &a.Value)
}

// CheckVariable compares variables with Value when it is run, and runs one of
// two lists.
type CheckVariable struct {
	Vars    xmlhw.Ref
	Compare Comparison
	Value   int
	OnTrue  xmlhw.Ref
	OnFalse xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*CheckVariable) NodeType() xmlhw.NodeType { return "CheckVariable" }

// Bind implements [xmlhw.Action].
func (a *CheckVariable) Bind(b binder) {
	b.Ref("vars", &a.Vars, bind.ToVariable)
	b.Int("cmp-func", (*int)(&a.Compare))
	b.Int("cmp-val", &a.Value)
	b.Ref("on-true", &a.OnTrue, bind.ToNode)
	b.Ref("on-false", &a.OnFalse, bind.ToNode)
}

// IncrementCounter adds 1 to counters. Its shape is known only in part, so
// read it but do not write it.
type IncrementCounter struct {
	Counter xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*IncrementCounter) NodeType() xmlhw.NodeType { return "IncrementCounter" }

// Bind implements [xmlhw.Action].
func (a *IncrementCounter) Bind(b binder) {
	b.Ref("counter", &a.Counter, bind.ToCounter)
}

// DifficultyFilter runs the list for the game's difficulty. Its shape is known
// only in part, so read it but do not write it.
type DifficultyFilter struct {
	Easy   xmlhw.Ref
	Medium xmlhw.Ref
	Hard   xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*DifficultyFilter) NodeType() xmlhw.NodeType { return "DifficultyFilter" }

// Bind implements [xmlhw.Action].
func (a *DifficultyFilter) Bind(b binder) {
	b.Ref("easy", &a.Easy, bind.ToNode)
	b.Ref("medium", &a.Medium, bind.ToNode)
	b.Ref("hard", &a.Hard, bind.ToNode)
}

// PlayerCount runs the list for the size of the party.
type PlayerCount struct {
	WithDisconnected bool
	One              xmlhw.Ref
	Two              xmlhw.Ref
	Three            xmlhw.Ref
	Four             xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*PlayerCount) NodeType() xmlhw.NodeType { return "PlayerCount" }

// Bind implements [xmlhw.Action].
func (a *PlayerCount) Bind(b binder) {
	b.Bool("inc-disc", &a.WithDisconnected)
	b.Ref("plrs-1", &a.One, bind.ToNode)
	b.Ref("plrs-2", &a.Two, bind.ToNode)
	b.Ref("plrs-3", &a.Three, bind.ToNode)
	b.Ref("plrs-4", &a.Four, bind.ToNode)
}

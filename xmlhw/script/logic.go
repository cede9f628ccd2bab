package script

import (
	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
)

// ScriptLink only runs its links.
type ScriptLink struct{} //nolint:revive // Every type bears the name of its node.

// NodeType implements [xmlhw.Action].
func (*ScriptLink) NodeType() xmlhw.NodeType { return "ScriptLink" }

// Bind implements [xmlhw.Action].
func (*ScriptLink) Bind(binder) {}

// ToggleElement enables or disables nodes.
type ToggleElement struct {
	State   Switch
	Element xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*ToggleElement) NodeType() xmlhw.NodeType { return "ToggleElement" }

// Bind implements [xmlhw.Action].
func (a *ToggleElement) Bind(b binder) {
	b.Int("state", (*int)(&a.State))
	b.Ref("element", &a.Element, bind.ToNode)
}

// Counter lowers its count on each run, and runs Execute whenever that leaves
// none.
type Counter struct {
	Count   int
	Execute xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*Counter) NodeType() xmlhw.NodeType { return "Counter" }

// Bind implements [xmlhw.Action].
func (a *Counter) Bind(b binder) {
	b.Int("count", &a.Count)
	b.Ref("execute", &a.Execute, bind.ToNode)
}

// Random runs one of its nodes at random if RunOne is set.
type Random struct {
	Nodes  xmlhw.Ref
	RunOne bool
}

// NodeType implements [xmlhw.Action].
func (*Random) NodeType() xmlhw.NodeType { return "Random" }

// Bind implements [xmlhw.Action].
func (a *Random) Bind(b binder) {
	b.Ref("nodes", &a.Nodes, bind.ToNode)
	b.Bool("run-one", &a.RunOne)
}

// SetGlobalFlag sets or clears a flag that lasts across levels.
type SetGlobalFlag struct {
	Flag  string
	State Switch
}

// NodeType implements [xmlhw.Action].
func (*SetGlobalFlag) NodeType() xmlhw.NodeType { return "SetGlobalFlag" }

// Bind implements [xmlhw.Action].
func (a *SetGlobalFlag) Bind(b binder) {
	b.String("flag", &a.Flag)
	b.Int("state", (*int)(&a.State))
}

// CheckGlobalFlag runs one of two lists, by whether a flag is set.
type CheckGlobalFlag struct {
	Flag    string
	OnTrue  xmlhw.Ref
	OnFalse xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*CheckGlobalFlag) NodeType() xmlhw.NodeType { return "CheckGlobalFlag" }

// Bind implements [xmlhw.Action].
func (a *CheckGlobalFlag) Bind(b binder) {
	b.String("flag", &a.Flag)
	b.Ref("on-true", &a.OnTrue, bind.ToNode)
	b.Ref("on-false", &a.OnFalse, bind.ToNode)
}

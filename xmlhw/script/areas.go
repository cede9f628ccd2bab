package script

import (
	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
)

// LevelStart is where a party arrives. A new game uses start id 0.
type LevelStart struct {
	StartID int
	// Facing counts eighths of a turn clockwise from east.
	Facing int
}

// NodeType implements [xmlhw.Action].
func (*LevelStart) NodeType() xmlhw.NodeType { return "LevelStart" }

// Bind implements [xmlhw.Action].
func (a *LevelStart) Bind(b binder) {
	b.Int("id", &a.StartID)
	b.Int("dir", &a.Facing)
}

// RectangleShape is an area centred on its node.
type RectangleShape struct {
	W     float32
	H     float32
	Types Who
}

// NodeType implements [xmlhw.Action].
func (*RectangleShape) NodeType() xmlhw.NodeType { return "RectangleShape" }

// Bind implements [xmlhw.Action].
func (a *RectangleShape) Bind(b binder) {
	b.Float("w", &a.W)
	b.Float("h", &a.H)
	b.Int("types", (*int)(&a.Types))
}

// CircleShape is a round area centred on its node.
type CircleShape struct {
	Diameter float32
	Types    Who
}

// NodeType implements [xmlhw.Action].
func (*CircleShape) NodeType() xmlhw.NodeType { return "CircleShape" }

// Bind implements [xmlhw.Action].
func (a *CircleShape) Bind(b binder) {
	b.Float("diameter", &a.Diameter)
	b.Int("types", (*int)(&a.Types))
}

// LevelExitArea changes level when a player enters its shape, or when it is
// run.
type LevelExitArea struct {
	Level   xmlhw.LevelID
	StartID int
	Shape   xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*LevelExitArea) NodeType() xmlhw.NodeType { return "LevelExitArea" }

// Bind implements [xmlhw.Action].
func (a *LevelExitArea) Bind(b binder) {
	b.String("level", (*string)(&a.Level))
	b.Int("start id", &a.StartID)
	b.Ref("shape", &a.Shape, bind.ToShape)
}

// LevelExit changes level when it is run.
type LevelExit struct {
	Level   xmlhw.LevelID
	StartID int
}

// NodeType implements [xmlhw.Action].
func (*LevelExit) NodeType() xmlhw.NodeType { return "LevelExit" }

// Bind implements [xmlhw.Action].
func (a *LevelExit) Bind(b binder) {
	b.String("level", (*string)(&a.Level))
	b.Int("start id", &a.StartID)
}

// ShopArea offers a shop to players in its shape.
type ShopArea struct {
	// Columns are the shop's columns, joined by spaces.
	Columns string
	Shape   xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*ShopArea) NodeType() xmlhw.NodeType { return "ShopArea" }

// Bind implements [xmlhw.Action].
func (a *ShopArea) Bind(b binder) {
	b.String("cats", &a.Columns)
	b.Ref("shape", &a.Shape, bind.ToShape)
}

// DangerArea hurts and buffs all whom its shape admits, for as long as it is
// enabled.
type DangerArea struct {
	// Damage heals if it is negative.
	Damage int
	Shape  xmlhw.Ref
	Every  xmlhw.Millis
	Buff   xmlhw.Path
}

// NodeType implements [xmlhw.Action].
func (*DangerArea) NodeType() xmlhw.NodeType { return "DangerArea" }

// Bind implements [xmlhw.Action].
func (a *DangerArea) Bind(b binder) {
	b.Int("damage", &a.Damage)
	b.Ref("shape", &a.Shape, bind.ToShape)
	b.Int("freq", (*int)(&a.Every))
	b.String("buff", (*string)(&a.Buff))
}

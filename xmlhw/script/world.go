package script

import (
	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
)

// SpawnObject makes one actor, item or doodad at its node on each run.
type SpawnObject struct {
	Type xmlhw.Path
}

// NodeType implements [xmlhw.Action].
func (*SpawnObject) NodeType() xmlhw.NodeType { return "SpawnObject" }

// Bind implements [xmlhw.Action].
func (a *SpawnObject) Bind(b binder) { b.String(bind.Bare, (*string)(&a.Type)) }

// DestroyObject removes objects and their colliders.
type DestroyObject struct {
	Objects xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*DestroyObject) NodeType() xmlhw.NodeType { return "DestroyObject" }

// Bind implements [xmlhw.Action].
func (a *DestroyObject) Bind(b binder) { b.Ref(bind.Bare, &a.Objects, bind.ToObject) }

// ToggleImmortality makes actors immortal ([On]) or mortal.
type ToggleImmortality struct {
	State   Switch
	Element xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*ToggleImmortality) NodeType() xmlhw.NodeType { return "ToggleImmortality" }

// Bind implements [xmlhw.Action].
func (a *ToggleImmortality) Bind(b binder) {
	b.Int("state", (*int)(&a.State))
	b.Ref("element", &a.Element, bind.ToActor)
}

// TogglePhysics switches the colliders of doodads on or off.
type TogglePhysics struct {
	State  Switch
	Doodad xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*TogglePhysics) NodeType() xmlhw.NodeType { return "TogglePhysics" }

// Bind implements [xmlhw.Action].
func (a *TogglePhysics) Bind(b binder) {
	b.Int("state", (*int)(&a.State))
	b.Ref("doodad", &a.Doodad, bind.ToDoodad)
}

// ProjectileSpewer fires from its node for as long as it is enabled.
type ProjectileSpewer struct {
	Aim        Aim
	Projectile xmlhw.Path
	// Spread runs from 0, one straight lane, to 2.
	Spread float32
	Every  xmlhw.Millis
}

// NodeType implements [xmlhw.Action].
func (*ProjectileSpewer) NodeType() xmlhw.NodeType { return "ProjectileSpewer" }

// Bind implements [xmlhw.Action].
func (a *ProjectileSpewer) Bind(b binder) {
	b.Int("direction", (*int)(&a.Aim))
	b.String("projectile", (*string)(&a.Projectile))
	b.Float("spread", &a.Spread)
	b.Int("spawn-rate", (*int)(&a.Every))
}

// RespawnPlayers revives dead players at its node.
type RespawnPlayers struct{}

// NodeType implements [xmlhw.Action].
func (*RespawnPlayers) NodeType() xmlhw.NodeType { return "RespawnPlayers" }

// Bind implements [xmlhw.Action].
func (*RespawnPlayers) Bind(b binder) {
	b.Tree(&xmlhw.Value{Kind: xmlhw.Dictionary, Name: bind.Bare})
}

// Checkpoint makes its node the respawn point, and may save the game.
type Checkpoint struct {
	Save bool
}

// NodeType implements [xmlhw.Action].
func (*Checkpoint) NodeType() xmlhw.NodeType { return "Checkpoint" }

// Bind implements [xmlhw.Action].
func (a *Checkpoint) Bind(b binder) { b.Bool(bind.Bare, &a.Save) }

// GameEnd wins the campaign.
type GameEnd struct {
	Text string
}

// NodeType implements [xmlhw.Action].
func (*GameEnd) NodeType() xmlhw.NodeType { return "GameEnd" }

// Bind implements [xmlhw.Action].
func (a *GameEnd) Bind(b binder) { b.String("text", &a.Text) }

// ProjectileShooter fires one shot from its node on each run.
type ProjectileShooter struct {
	Aim        Aim
	Projectile xmlhw.Path
}

// NodeType implements [xmlhw.Action].
func (*ProjectileShooter) NodeType() xmlhw.NodeType { return "ProjectileShooter" }

// Bind implements [xmlhw.Action].
func (a *ProjectileShooter) Bind(b binder) {
	b.Int("direction", (*int)(&a.Aim))
	b.String("projectile", (*string)(&a.Projectile))
}

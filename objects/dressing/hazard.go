package dressing

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// trapSide is the side, in tiles, of one plate of a floor trap.
const trapSide = 2

const (
	spikesArt xmlhw.Path = "doodads/generic/trap_spikes.xml"
	fireArt   xmlhw.Path = "doodads/generic/trap_fire.xml"
	fireBurn  xmlhw.Path = "buffs/trap_floor_fire_burn.xml"

	trapDamage              = 10
	trapPulse  xmlhw.Millis = 100
	// spikesRise is how long spikes take to come out, and spikesRest how long
	// timed ones stay in or out.
	spikesRise, spikesRest xmlhw.Millis = 450, 2000
)

// A bed is the plates of a floor trap, and the node that does their harm.
type bed struct {
	l      *xmlhw.Level
	plates []xmlhw.ID
	harm   *xmlhw.Node
	size   xmlhw.Vec
}

// layBed covers an area with plates and reserves it. It fails if none fits.
func layBed(f *objects.Floor, area layout.Rect, art, buff xmlhw.Path, who script.Who) (bed, bool) {
	count := area.Size().Div(trapSide)
	if count.X < 1 || count.Y < 1 {
		return bed{}, false
	}
	area.Max = area.Min.Add(count.Mul(trapSide))
	f.Reserve(area)
	b := bed{l: f.Level, size: xmlhw.At(area.Dx(), area.Dy())}
	corner := xmlhw.At(area.Min.X, area.Min.Y)
	for p := range layout.Points(layout.Rect{Max: count}) {
		b.plates = append(b.plates, b.l.AddSynced(art, corner.Plus(float32(p.X*trapSide+1), float32(p.Y*trapSide+1))))
	}
	shape := b.l.AddNode(corner.Plus(b.size.X/2, b.size.Y/2), &script.RectangleShape{W: b.size.X, H: b.size.Y, Types: who})
	b.harm = b.l.AddNode(shape.Pos, &script.DangerArea{Damage: trapDamage, Shape: xmlhw.ToNodes(shape), Every: trapPulse, Buff: buff})
	return b, true
}

// turn adds the nodes that show a state on every plate and, after a delay,
// switch the harm. It returns the first.
func (b bed) turn(state string, delay xmlhw.Millis, harm script.Switch) *xmlhw.Node {
	first := b.l.AddNode(b.harm.Pos, &script.ScriptLink{})
	for _, plate := range b.plates {
		first.Then(b.l.AddNode(b.harm.Pos, &script.ChangeDoodadState{State: state, Object: xmlhw.To(plate)}))
	}
	return first.After(delay, script.Toggles(b.l, harm, b.harm)...)
}

// Spikes covers an area with spikes that stand out and hurt players. If lower
// is not nil, they go in for good when it happens.
//
// As with every floor trap, the area gets as many whole plates of 2 × 2 tiles as
// fit, from its north-west corner. The game may lack the art of any trap, so
// leave a safe lane past each.
func Spikes(f *objects.Floor, area layout.Rect, lower script.Signal) {
	if b, ok := layBed(f, area, spikesArt, "", script.Players); ok && lower != nil {
		lower(b.turn("deactivate", 0, script.Off))
	}
}

// TimedSpikes covers an area with spikes that are in for two seconds and out for
// two. They lag by a delay, so that beds side by side can make a wave.
func TimedSpikes(f *objects.Floor, area layout.Rect, lag xmlhw.Millis) {
	b, ok := layBed(f, area, spikesArt, "", script.Players)
	if !ok {
		return
	}
	b.harm.Off()
	out, in := b.turn("activate", spikesRise, script.On), b.turn("deactivate", 0, script.Off)
	out.After(spikesRest, in)
	in.After(spikesRest, out)
	script.OnEvent(b.l, b.harm.Pos, script.LevelLoaded).Limit(1).After(lag, in)
}

// FireFloor covers an area with grates that flare when anyone comes within half
// a tile, and burn monsters too.
func FireFloor(f *objects.Floor, area layout.Rect) {
	b, ok := layBed(f, area, fireArt, fireBurn, script.Anyone)
	if !ok {
		return
	}
	b.harm.Off()
	near := b.l.AddNode(b.harm.Pos, &script.RectangleShape{W: b.size.X + 1, H: b.size.Y + 1, Types: script.Anyone})
	on := func(event script.AreaEvent) *xmlhw.Node {
		return b.l.AddNode(near.Pos, &script.AreaTrigger{Event: event, Types: script.Players | script.Enemies, Shape: xmlhw.ToNodes(near)})
	}
	on(script.Enter).Then(b.turn("activate", 0, script.On))
	on(script.Leave).Then(b.turn("deactivate", 0, script.Off))
}

// Shooter fires arrows in a straight lane from a hole in the wall behind a tile,
// which must be the first that can be stood on. It returns the spewer.
func Shooter(f *objects.Floor, tile layout.Point, aim script.Aim, every xmlhw.Millis) *xmlhw.Node {
	showMuzzle(f, tile, aim, true)
	arrow := objects.DefaultTrap().Projectile.Path()
	return f.Level.AddNode(objects.Middle(tile), &script.ProjectileSpewer{Aim: aim, Projectile: arrow, Every: every})
}

// muzzles has the art of a spewer by its aim: a plate on its tile that points
// the way, and a hole in the wall. Both are named for the wall. These holes have
// no collider for a shot to die on. A south wall shows no face.
var muzzles = [...]struct{ plate, hole walls.Prop }{
	script.Up:    {plate: generic("marker_trap_spike_dn", 0.5, 0.5)},
	script.Down:  {generic("marker_trap_spike_up", 0.5, 0.5), generic("trap_shooter_spike_up", 0.5, 0)},
	script.Left:  {generic("marker_trap_spike_r", 0.5, 0.5), generic("trap_shooter_spike_r", 1, 0.5)},
	script.Right: {generic("marker_trap_spike_l", 0.5, 0.5), generic("trap_shooter_spike_l", 0, 0.5)},
}

func generic(name xmlhw.Path, dx, dy float32) walls.Prop {
	return walls.Prop{Path: "doodads/generic/" + name + ".xml", Offset: xmlhw.Vec{X: dx, Y: dy}}
}

func showMuzzle(f *objects.Floor, tile layout.Point, aim script.Aim, walled bool) {
	if !aim.Valid() {
		return
	}
	muzzles[aim].plate.Place(f.Level, tile)
	if walled {
		muzzles[aim].hole.Place(f.Level, tile)
	}
}

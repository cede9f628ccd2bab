// Package script has types for the game's script nodes, and the rigs of several
// nodes that features share: arrival, exit, button, all-of, countdown and phase
// switch. Any other node, such as one on variables, is written as an [xmlhw.Raw].
//
// Whether the engine runs links without delay depth-first or from a queue is
// unknown. Every rig here behaves the same both ways.
package script

import (
	"image"

	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
)

type binder = bind.Binder[xmlhw.Ref, xmlhw.Value]

// Who is a set of the kinds of entity that a shape or trigger admits.
type Who int

// The kinds of entity.
const (
	Players Who = 1 << iota
	Enemies
	Allies
	Neutrals

	Anyone = Players | Enemies | Allies | Neutrals
)

// AreaEvent is what an [AreaTrigger] waits for.
type AreaEvent int

// Arriving inside a shape counts as entering it.
const (
	Enter AreaEvent = iota
	Leave
	EnterOrLeave
)

// ObjectEvent is what an [ObjectEventTrigger] waits for.
type ObjectEvent string

const (
	// Destroyed means that an item is taken or broken, an actor dies or a doodad is removed.
	Destroyed ObjectEvent = "Destroyed"
	// Hit means that an object is struck.
	Hit ObjectEvent = "Hit"
	// StateChanged means that a doodad shows another sprite.
	StateChanged ObjectEvent = "StateChanged"
)

// Event is the name of a level-wide event.
type Event string

// The events that the engine raises. Boss events do not say which boss.
const (
	LevelLoaded Event = "LevelLoaded"
	Boss75      Event = "Boss 75%"
	Boss50      Event = "Boss 50%"
	Boss25      Event = "Boss 25%"
	BossDied    Event = "Boss Died"
)

// Switch is what a toggling node does.
type Switch int

// The game counts these from On.
const (
	On Switch = iota
	Off
	Flip
)

// Aim is the way that a [ProjectileSpewer] fires.
type Aim int

// The four aims.
const (
	Up Aim = iota
	Down
	Left
	Right
)

// Valid reports whether a is one of the four aims.
func (a Aim) Valid() bool { return a >= Up && a <= Right }

// Step returns the way to the next tile of a shot's flight. a must be valid.
func (a Aim) Step() image.Point { return aimSteps[a] }

var aimSteps = [...]image.Point{Up: {Y: -1}, Down: {Y: 1}, Left: {X: -1}, Right: {X: 1}}

// TextStyle is where and how an [AnnounceText] appears.
type TextStyle int

// Countdowns use Regular, so each tick wipes other Regular text. Pickup text
// floats at its node.
const (
	Title TextStyle = iota
	Subtitle
	Regular
	Pickup
)

// Cue names a sound or sprite inside an asset file, such as "sound/music.xml:act1".
type Cue string

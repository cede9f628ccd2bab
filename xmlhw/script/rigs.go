package script

import (
	"slices"
	"strconv"

	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
)

// Square adds a shape of side tiles, centred on at, that admits anyone.
func Square(l *xmlhw.Level, at xmlhw.Vec, side float32) *xmlhw.Node {
	return l.AddNode(at, &RectangleShape{W: side, H: side, Types: Anyone})
}

// OnEnter adds a trigger that runs whenever a player enters shape.
func OnEnter(l *xmlhw.Level, shape *xmlhw.Node) *xmlhw.Node {
	return l.AddNode(shape.Pos, &AreaTrigger{Event: Enter, Types: Players, Shape: xmlhw.To(shape.ID)})
}

// OnEvent adds a trigger that runs when the engine raises event.
func OnEvent(l *xmlhw.Level, at xmlhw.Vec, event Event) *xmlhw.Node {
	return l.AddNode(at, &GlobalEventTrigger{Event: event})
}

// OnDestroyed adds a trigger that runs when an item is taken or an actor dies.
func OnDestroyed(l *xmlhw.Level, at xmlhw.Vec, object xmlhw.ID) *xmlhw.Node {
	return l.AddNode(at, &ObjectEventTrigger{Event: Destroyed, Object: xmlhw.To(object)})
}

// Toggles adds a node for each target that switches it. One toggle to a
// target is the form that has been seen to work in the game.
func Toggles(l *xmlhw.Level, state Switch, targets ...*xmlhw.Node) []*xmlhw.Node {
	toggles := make([]*xmlhw.Node, len(targets))
	for i, target := range targets {
		toggles[i] = l.AddNode(target.Pos, &ToggleElement{State: state, Element: xmlhw.To(target.ID)})
	}
	return toggles
}

// Arrival is the rig that every level needs: where the party appears, and
// the one-time revival of those who died on the level before.
type Arrival struct {
	// Trigger runs once, as the party arrives.
	Trigger *xmlhw.Node
	// Title is nil if the level announces none.
	Title, Disarm, Respawn *xmlhw.Node
}

// Arrive adds the [Arrival] rig at a point, with a shape of side tiles. It
// announces title unless that is empty.
func Arrive(l *xmlhw.Level, at xmlhw.Vec, side float32, title string) Arrival {
	const facingSouth = 2
	l.AddNode(at, &LevelStart{Facing: facingSouth})
	a := Arrival{Trigger: OnEnter(l, Square(l, at, side))}
	if title != "" {
		a.Title = l.AddNode(at, &AnnounceText{Text: title, Time: 10 * xmlhw.Second, Style: Title})
		a.Trigger.Then(a.Title)
	}
	a.Disarm = Toggles(l, Off, a.Trigger)[0]
	a.Respawn = l.AddNode(at, &RespawnPlayers{})
	a.Trigger.Then(a.Disarm, a.Respawn)
	return a
}

// Exit adds a square of side tiles that takes the party to the next level.
func Exit(l *xmlhw.Level, at xmlhw.Vec, side float32, next xmlhw.LevelID) *xmlhw.Node {
	return l.AddNode(at, &LevelExitArea{Level: next, Shape: xmlhw.To(Square(l, at, side).ID)})
}

// Plate is the look of a button.
type Plate struct {
	Doodad xmlhw.Path
	// Pressed is the sprite that it shows once pressed.
	Pressed string
}

// Button is a floor plate that clicks once.
type Button struct {
	// Shape covers the plate. Further triggers may share it.
	Shape *xmlhw.Node
	// Press runs on the first step onto it.
	Press *xmlhw.Node
}

// AddButton adds a [Button] on the tile whose north-west corner is at.
func AddButton(l *xmlhw.Level, at xmlhw.Vec, look Plate) Button {
	plate := l.AddSynced(look.Doodad, at)
	// The art hangs from its corner, but a shape is centred.
	shape := Square(l, at.Plus(0.5, 0.5), 1)
	press := OnEnter(l, shape).Limit(1)
	press.Then(
		l.AddNode(shape.Pos, &PlaySound{Sound: "sound/misc.xml:button_hatch", Range: 5}),
		l.AddNode(shape.Pos, &ChangeDoodadState{State: look.Pressed, Object: xmlhw.To(plate)}),
	)
	return Button{Shape: shape, Press: press}
}

// Signal is something that happens once. Calling it has the targets run then.
type Signal func(targets ...*xmlhw.Node)

// When returns the signal that trigger runs. The trigger must run only once.
func When(trigger *xmlhw.Node) Signal {
	return func(targets ...*xmlhw.Node) { trigger.Then(targets...) }
}

// AllOf returns the signal that the last of the sources has happened, in any
// order. If remaining is not nil, the node that it returns for n runs when n
// sources are left.
func AllOf(l *xmlhw.Level, at xmlhw.Vec, sources []Signal, remaining func(n int) *xmlhw.Node) Signal {
	if len(sources) == 1 {
		return sources[0]
	}
	left := xmlhw.To(l.AddNode(at, &logic.Variable{Value: len(sources)}).Limit(1).ID)
	done := &logic.CheckVariable{Vars: left, Compare: logic.Equal}
	checks := []*xmlhw.Node{l.AddNode(at, done)}
	for n := 1; remaining != nil && n < len(sources); n++ {
		onTrue := xmlhw.To(remaining(n).ID)
		checks = append(checks, l.AddNode(at, &logic.CheckVariable{Vars: left, Compare: logic.Equal, Value: n, OnTrue: onTrue}))
	}
	for _, source := range sources {
		// The change must land before the checks, and list order ensures that.
		change := l.AddNode(at, &logic.ChangeVariable{Vars: left, Op: logic.Subtract, Value: 1})
		source(slices.Concat([]*xmlhw.Node{change}, checks)...)
	}
	return func(targets ...*xmlhw.Node) {
		done.OnTrue.Static = append(done.OnTrue.Static, xmlhw.ToNodes(targets...).Static...)
	}
}

// Countdown has clock show the time left of so many seconds as M:SS. It shows
// the remaining times that show accepts, or every second if show is nil.
func Countdown(l *xmlhw.Level, clock *xmlhw.Node, seconds int, show func(left int) bool) {
	for left := seconds; left >= 0; left-- {
		if show == nil || show(left) {
			text := &AnnounceText{Text: strconv.Itoa(left/60) + ":" + strconv.Itoa(left%60/10) + strconv.Itoa(left%10), Time: xmlhw.Second, Style: Regular}
			clock.After(xmlhw.Millis(seconds-left)*xmlhw.Second, l.AddNode(clock.Pos, text))
		}
	}
}

// Phases keeps one set of fields or spewers live at a time. The zero value
// has none live.
type Phases struct{ live []*xmlhw.Node }

// Next makes nodes the live set when start happens, switching off the set
// before. A nil start means from load. An empty set changes nothing.
func (p *Phases) Next(l *xmlhw.Level, start Signal, nodes []*xmlhw.Node) {
	if len(nodes) == 0 {
		return
	}
	if start != nil {
		for _, n := range nodes {
			n.Off()
		}
		start(append(Toggles(l, Off, p.live...), Toggles(l, On, nodes...)...)...)
	}
	p.live = nodes
}

package playtest_test

import (
	"slices"

	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// The methods in this file wire the rigs that hand-made levels use.

const post = "doodads/special/trigger_door_pillar.xml"

func centre(x, y int) xmlhw.Vec { return xmlhw.At(x, y).Plus(0.5, 0.5) }

func (s *sketch) onLoad() *xmlhw.Node {
	return script.OnEvent(s.Level, xmlhw.Vec{}, script.LevelLoaded)
}

// pad returns a trigger on a tile that runs whenever a player steps onto it.
func (s *sketch) pad(at xmlhw.Vec) *xmlhw.Node {
	return script.OnEnter(s.Level, script.Square(s.Level, at, 1))
}

func (s *sketch) onHit(object xmlhw.ID) *xmlhw.Node {
	return s.add(&script.ObjectEventTrigger{Event: script.Hit, Object: xmlhw.To(object)})
}

func (s *sketch) destroy(objects ...xmlhw.ID) *xmlhw.Node {
	return s.add(&script.DestroyObject{Objects: xmlhw.To(objects...)})
}

func (s *sketch) physics(state script.Switch, doodads ...xmlhw.ID) *xmlhw.Node {
	return s.add(&script.TogglePhysics{State: state, Doodad: xmlhw.To(doodads...)})
}

func (s *sketch) toggle(state script.Switch, nodes ...*xmlhw.Node) *xmlhw.Node {
	return s.add(&script.ToggleElement{State: state, Element: xmlhw.ToNodes(nodes...)})
}

// allOf runs the effects when each of the triggers has run.
func (s *sketch) allOf(triggers []*xmlhw.Node, effects ...*xmlhw.Node) {
	var signals []script.Signal
	for _, trigger := range triggers {
		signals = append(signals, script.When(trigger.Limit(1)))
	}
	script.AllOf(s.Level, xmlhw.Vec{}, signals, nil)(effects...)
}

// guards places monsters, and returns the triggers of their deaths.
func (s *sketch) guards(places ...xmlhw.Vec) (deaths []*xmlhw.Node) {
	for _, at := range places {
		deaths = append(deaths, script.OnDestroyed(s.Level, at, s.AddActor("actors/skeleton_1.xml", at)))
	}
	return deaths
}

// crack makes a wall give way at the fourth hit.
func (s *sketch) crack(wall xmlhw.ID) {
	hit := s.onHit(wall).Limit(4)
	for k := 1; k <= 4; k++ {
		effect := s.add(&script.ChangeDoodadState{State: string(rune('1' + k)), Object: xmlhw.To(wall)}).Limit(1)
		if k == 4 {
			effect = s.destroy(wall).Then(s.add(&script.SpawnObject{Type: "doodads/theme_a/a_special_deteriorate_dst.xml"}))
		}
		hit.Then(s.add(&script.Counter{Count: k, Execute: xmlhw.ToNodes(effect)}).Limit(k))
	}
}

// ambush shuts the shutters when the party enters a shape, and opens them at the
// last death, or after a time if that is not 0.
func (s *sketch) ambush(shape *xmlhw.Node, shutters []xmlhw.ID, deaths []*xmlhw.Node, reopen xmlhw.Millis) *xmlhw.Node {
	open := s.physics(script.Off, shutters...)
	s.onLoad().Then(open)
	trigger := s.add(&script.AllPlayersAreaTrigger{Shape: xmlhw.ToNodes(shape)}).Limit(1).Then(s.physics(script.On, shutters...))
	if reopen > 0 {
		trigger.After(reopen, open)
	}
	s.allOf(deaths, open, s.toggle(script.Off, trigger))
	return trigger
}

// runes runs the reward when the places are stepped on in order.
func (s *sketch) runes(reward *xmlhw.Node, places ...xmlhw.Vec) {
	step := xmlhw.ToNodes(s.add(&logic.Variable{}))
	var triggers []*xmlhw.Node
	for _, at := range places {
		triggers = append(triggers, s.pad(at))
	}
	reset := s.add(&script.ScriptLink{}).After(4*xmlhw.Second, s.add(&logic.ChangeVariable{Vars: step, Op: logic.Set}), s.toggle(script.On, triggers...))
	wrong := xmlhw.ToNodes(s.toggle(script.Off, triggers...), reset)
	for k, trigger := range triggers {
		right := []*xmlhw.Node{s.add(&logic.ChangeVariable{Vars: step, Op: logic.Add, Value: 1}), s.toggle(script.Off, trigger)}
		if k == len(triggers)-1 {
			right = append(right, reward)
		}
		trigger.Then(s.add(&logic.CheckVariable{Vars: step, Value: k, OnTrue: xmlhw.ToNodes(right...), OnFalse: wrong}))
	}
}

// teleporter returns the trigger that sends the party to a new start in the level "here".
func (s *sketch) teleporter(from, to xmlhw.Vec) *xmlhw.Node {
	id := int(s.NextID)
	s.AddNode(to, &script.LevelStart{StartID: id})
	return s.pad(from).Then(s.add(&script.LevelExit{Level: "here", StartID: id}))
}

// field adds a field over a square.
func (s *sketch) field(at xmlhw.Vec, side float32, damage int, every xmlhw.Millis, buff xmlhw.Path) *xmlhw.Node {
	return s.AddNode(at, &script.DangerArea{Damage: damage, Every: every, Buff: buff, Shape: xmlhw.ToNodes(script.Square(s.Level, at, side))})
}

// fallingBlock comes down on a tile every four seconds, and kills what is under it.
func (s *sketch) fallingBlock(at xmlhw.Vec) {
	block := s.AddSynced("doodads/generic/trap_block_falling.xml", at)
	area := s.field(at, 1.4, 10000, 10, "").Off()
	s.onLoad().Then(s.physics(script.Off, block))
	s.add(&script.TimerTrigger{Period: 4 * xmlhw.Second}).
		After(400, s.toggle(script.On, area)).
		After(500, s.toggle(script.Off, area), s.physics(script.On, block)).
		After(2000, s.physics(script.Off, block))
}

// timedSpikes are out for two seconds in four.
func (s *sketch) timedSpikes(at xmlhw.Vec, damage int) {
	area := s.field(at, 2, damage, 100, "").Off()
	on, off := s.toggle(script.On, area), s.toggle(script.Off, area)
	s.onLoad().Limit(1).Then(off.After(2*xmlhw.Second, on.After(2*xmlhw.Second, off)))
}

// timedGate opens the sketch's seals for a while whenever a trigger runs.
func (s *sketch) timedGate(open xmlhw.Millis, triggers ...*xmlhw.Node) {
	s.Nodes = slices.DeleteFunc(s.Nodes, func(n *xmlhw.Node) bool { return n == s.open })
	for _, trigger := range triggers {
		trigger.Then(s.physics(script.Off, s.seals...)).After(open, s.physics(script.On, s.seals...))
	}
}

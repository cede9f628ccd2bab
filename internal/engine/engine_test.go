package engine_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// rig is a level whose start node runs on the event "go".
type rig struct {
	*xmlhw.Level
	start *xmlhw.Node
}

func newRig() rig {
	l := xmlhw.NewLevel()
	return rig{l, script.OnEvent(l, xmlhw.Vec{}, "go")}
}

func (r rig) add(a xmlhw.Action) *xmlhw.Node { return r.AddNode(xmlhw.Vec{}, a) }
func (r rig) say(text string) *xmlhw.Node    { return r.add(&script.AnnounceText{Text: text}) }
func (r rig) says(text string) xmlhw.Ref     { return xmlhw.ToNodes(r.say(text)) }

func (r rig) run(t *testing.T, opts engine.Options) *engine.Engine {
	t.Helper()
	game, err := engine.Load(r.Level, opts)
	require.NoError(t, err)
	game.Raise("go")
	return game
}

func TestOrders(t *testing.T) {
	r := newRig()
	r.start.Then(r.say("a").Then(r.say("a1"), r.say("a2")), r.say("b").Then(r.say("b1")))
	assert.Equal(t, []string{"a", "a1", "a2", "b", "b1"}, r.run(t, engine.Options{}).Announced())
	assert.Equal(t, []string{"a", "b", "a1", "a2", "b1"}, r.run(t, engine.Options{Order: engine.Queued}).Announced())
}

func TestBudgetsAndSwitches(t *testing.T) {
	r := newRig()
	twice, off := r.say("twice").Limit(2), r.say("off").Off().Limit(1).Then(r.say("after"))
	r.start.Then(twice, off, script.Toggles(r.Level, script.Flip, off)[0], script.Toggles(r.Level, script.On, twice)[0])
	game := r.run(t, engine.Options{})
	assert.Equal(t, []string{"twice"}, game.Announced())
	for range 3 {
		game.Raise("go")
	}
	assert.Equal(t, []string{"twice", "twice", "off", "after"}, game.Announced())
	assert.False(t, game.Enabled(twice.ID))
	assert.False(t, off.Enabled, "the level is unchanged")
}

func TestDelaysOutliveTheirSource(t *testing.T) {
	r := newRig()
	r.start.After(200, r.say("b"), r.say("c")).After(100, r.say("a")).Then(script.Toggles(r.Level, script.Off, r.start)...)
	game := r.run(t, engine.Options{})
	next, _ := game.Next()
	assert.Equal(t, xmlhw.Millis(100), next)
	game.Advance(199)
	assert.Equal(t, []string{"a"}, game.Announced())
	game.Advance(math.MaxInt)
	assert.Equal(t, []string{"a", "b", "c"}, game.Announced())
	assert.Equal(t, xmlhw.Millis(200), game.Log()[len(game.Log())-1].At)
	_, pending := game.Next()
	assert.False(t, pending)
}

func TestTimerSpawnsUntilSwitchedOff(t *testing.T) {
	r := newRig()
	few, many := r.add(&script.SpawnObject{Type: "few"}).Limit(2), r.add(&script.SpawnObject{Type: "many"})
	timer := r.add(&script.TimerTrigger{Period: 100}).Off().Then(few, many)
	on, off := script.Toggles(r.Level, script.On, timer), script.Toggles(r.Level, script.Off, timer)
	r.start.Then(on...).After(50, off[0], on[0]).After(500, off...)
	game := r.run(t, engine.Options{})
	game.Advance(10 * xmlhw.Second)
	assert.Len(t, game.SpawnedBy(few.ID), 2)
	assert.Len(t, game.SpawnedBy(many.ID), 4, "at 150, 250, 350 and 450")
	assert.Equal(t, xmlhw.Object{Type: "few", ID: r.NextID}, game.Spawned()[0])
}

func TestCheckVariable(t *testing.T) {
	// The variable is 6, and is compared with 3, 6 and 7.
	for compare, want := range map[logic.Comparison][]string{
		logic.Equal: {"n", "y", "n"}, logic.Greater: {"y", "n", "n"}, logic.Less: {"n", "n", "y"}, logic.AtLeast: {"y", "y", "n"},
		logic.AtMost: {"n", "y", "y"}, logic.Unequal: {"y", "n", "y"}, logic.Divisible: {"y", "y", "n"},
	} {
		r := newRig()
		v := xmlhw.ToNodes(r.add(&logic.Variable{Value: 99}).Limit(1))
		for _, change := range []logic.ChangeVariable{{Op: logic.Set, Value: 5}, {Op: logic.Add, Value: 3}, {Op: logic.Subtract, Value: 2}} {
			change.Vars = v
			r.start.Then(r.add(&change))
		}
		for _, value := range []int{3, 6, 7} {
			r.start.Then(r.add(&logic.CheckVariable{Vars: v, Compare: compare, Value: value, OnTrue: r.says("y"), OnFalse: r.says("n")}))
		}
		game := r.run(t, engine.Options{})
		assert.Equal(t, want, game.Announced(), compare)
		assert.Equal(t, 6, game.Value(v.Static[0]))
	}
}

func TestCounterGatesOnlyItsList(t *testing.T) {
	r := newRig()
	counter := r.add(&script.Counter{Count: 1, Execute: r.says("done")}).Then(r.say("tick"))
	r.start.Then(r.add(&logic.IncrementCounter{Counter: xmlhw.ToNodes(counter)}), counter, counter, counter)
	assert.Equal(t, []string{"tick", "done", "tick", "done", "tick"}, r.run(t, engine.Options{}).Announced())
}

func TestChoicesFlagsAndBubbles(t *testing.T) {
	r := newRig()
	check := r.add(&script.CheckGlobalFlag{Flag: "f", OnTrue: r.says("set"), OnFalse: r.says("clear")})
	r.start.Then(
		r.add(&logic.PlayerCount{One: r.says("1"), Three: r.says("3")}),
		r.add(&logic.DifficultyFilter{Easy: r.says("easy"), Hard: r.says("hard")}),
		r.add(&script.Random{RunOne: true, Nodes: xmlhw.ToNodes(r.say("heads"), r.say("tails"))}),
		r.add(&script.ShowSpeechBubble{Time: 10, Execute: r.says("said")}),
		check, r.add(&script.SetGlobalFlag{Flag: "f"}), check)
	assert.Equal(t, []string{"1", "easy", "heads", "clear", "set"}, r.run(t, engine.Options{}).Announced())
	game := r.run(t, engine.Options{Partners: 2, Difficulty: 2})
	game.Advance(10)
	assert.Equal(t, []string{"3", "hard", "heads", "clear", "set", "said"}, game.Announced())
	assert.True(t, game.Flag("f"))
}

func TestRunningAnEventTriggerRaisesItsEvent(t *testing.T) {
	r := newRig()
	r.start.Then(script.OnEvent(r.Level, xmlhw.Vec{}, "bell").Then(r.say("own")))
	script.OnEvent(r.Level, xmlhw.Vec{}, "bell").Then(r.say("other"))
	assert.Equal(t, []string{"own", "other"}, r.run(t, engine.Options{}).Announced())
}

func TestAreas(t *testing.T) {
	r := newRig()
	circle := xmlhw.ToNodes(r.add(&script.CircleShape{Diameter: 4, Types: script.Anyone}))
	forMonsters := xmlhw.ToNodes(r.add(&script.RectangleShape{W: 4, H: 4, Types: script.Enemies}))
	for text, trigger := range map[string]*script.AreaTrigger{
		"in":           {Event: script.Enter, Types: script.Players, Shape: circle},
		"out":          {Event: script.Leave, Types: script.Players, Shape: circle},
		"trigger mask": {Event: script.EnterOrLeave, Types: script.Enemies, Shape: circle},
		"shape mask":   {Event: script.EnterOrLeave, Types: script.Players, Shape: forMonsters},
	} {
		r.add(trigger).Then(r.say(text))
	}
	game := r.run(t, engine.Options{})
	game.MoveTo(xmlhw.Vec{X: 1.9, Y: 1.9})
	assert.Empty(t, game.Announced())
	game.MoveTo(xmlhw.At(1, 1))
	game.MoveTo(xmlhw.At(0, 1))
	game.MoveTo(xmlhw.At(5, 0))
	game.Visit(circle.Static[0])
	assert.Equal(t, []string{"in", "out", "in", "out"}, game.Announced())
	assert.False(t, game.Arrive(0))
}

func TestBossFight(t *testing.T) {
	r := newRig()
	boss, guard := r.AddActor("actors/boss_knight/boss_knight.xml", xmlhw.Vec{}), r.AddActor("actors/boss_knight/archer_1.xml", xmlhw.Vec{})
	for _, event := range []script.Event{script.Boss75, script.Boss50, script.Boss25, script.BossDied} {
		script.OnEvent(r.Level, xmlhw.Vec{}, event).Then(r.say(string(event)))
	}
	script.OnEvent(r.Level, xmlhw.Vec{}, script.Boss50).
		Then(r.add(&script.ToggleImmortality{State: script.On, Element: xmlhw.To(boss)})).
		After(xmlhw.Second, r.add(&script.ToggleImmortality{State: script.Off, Element: xmlhw.To(boss)}))
	game := r.run(t, engine.Options{})
	assert.True(t, game.Kill(guard))
	assert.False(t, game.Kill(boss))
	assert.True(t, game.Immortal(boss))
	assert.Equal(t, []string{"Boss 75%", "Boss 50%"}, game.Announced())
	game.Advance(xmlhw.Second)
	assert.True(t, game.Kill(boss))
	assert.False(t, game.Kill(boss))
	assert.Equal(t, []string{"Boss 75%", "Boss 50%", "Boss 25%", "Boss Died"}, game.Announced())
}

func TestObjects(t *testing.T) {
	r := newRig()
	wall, fence := r.AddSynced("wall", xmlhw.Vec{}), r.AddSynced("fence", xmlhw.Vec{})
	orb := r.add(&script.SpawnObject{Type: "orb"})
	r.start.Then(orb, r.add(&script.DestroyObject{Objects: xmlhw.To(wall, wall, 999)}), r.add(&script.TogglePhysics{State: script.Off, Doodad: xmlhw.To(fence)}))
	script.OnDestroyed(r.Level, xmlhw.Vec{}, wall).Then(r.say("crash"))
	r.add(&script.ObjectEventTrigger{Event: script.Destroyed, Object: xmlhw.Ref{Dynamic: []xmlhw.ID{orb.ID}}}).Then(r.add(&script.GameEnd{}))
	game := r.run(t, engine.Options{})
	assert.Equal(t, []string{"crash"}, game.Announced())
	assert.Equal(t, []bool{true, false, false}, []bool{game.Destroyed(wall), game.Destroyed(fence), game.Solid(fence)})

	other := game.Fork(nil)
	assert.True(t, other.Take(game.Spawned()[0].ID))
	assert.True(t, other.Won())
	assert.False(t, game.Won())
	assert.True(t, game.Take(game.Spawned()[0].ID))
}

func TestRunawayScriptsStop(t *testing.T) {
	for _, order := range []engine.Order{engine.DepthFirst, engine.Queued} {
		r := newRig()
		loop := r.add(&script.ScriptLink{})
		r.start.Then(loop.Then(loop, loop))
		require.ErrorIs(t, r.run(t, engine.Options{Order: order}).Err(), engine.ErrLoop)
	}
	r := newRig()
	timer := r.add(&script.TimerTrigger{Period: 1})
	spent := r.say("never").Limit(0)
	for range 100 {
		timer.Then(spent)
	}
	game := r.run(t, engine.Options{})
	game.Advance(math.MaxInt)
	require.ErrorIs(t, game.Err(), engine.ErrTooLong)
}

func TestLoadRefusesMalformedNodes(t *testing.T) {
	r := newRig()
	r.add(&xmlhw.Raw{Type: "GameEnd"})
	_, err := engine.Load(r.Level, engine.Options{})
	require.ErrorContains(t, err, "bad parameter")
}

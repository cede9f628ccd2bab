package boss

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// twins maps monsters to the copies that guard the game's own bosses.
var twins = map[xmlhw.Path]xmlhw.Path{
	"actors/archer_1.xml":         "actors/boss_knight/archer_1.xml",
	"actors/skeleton_1.xml":       "actors/boss_knight/skeleton_1.xml",
	"actors/skeleton_1_small.xml": "actors/boss_knight/skeleton_1_small.xml",
	"actors/skeleton_3.xml":       "actors/boss_lich/lich_guard_skeleton.xml",
	"actors/mummy_ranged_2.xml":   "actors/boss_anubis/mummy_ranged_2_noloot.xml",
}

// A rig writes the script of a fight. Arenas, rounds and floors differ only in
// where things appear and in what starts them.
type rig struct {
	*objects.Floor
	multiplier float32
	twins      map[xmlhw.Path]xmlhw.Path
	// anchors returns the points from which the next tier's monsters come.
	anchors func() []layout.Point
	plots   *plots
	// landing returns where the next copy of an item appears.
	landing func(objects.ItemID) layout.Point
	// walls may be nil if there are no traps.
	walls      *objects.WallPool
	trapStream *rng.Rand
}

// A trigger is a node that is added only if something is linked to it.
type trigger func() *xmlhw.Node

func lazily(add func() *xmlhw.Node) trigger {
	var node *xmlhw.Node
	return func() *xmlhw.Node {
		if node == nil {
			node = add()
		}
		return node
	}
}

// once returns a trigger that runs one time at most.
func once(add func() *xmlhw.Node) trigger {
	return lazily(func() *xmlhw.Node { return add().Limit(1) })
}

// then is the trigger as a [script.Signal].
func (t trigger) then(targets ...*xmlhw.Node) {
	if len(targets) > 0 {
		t().Then(targets...)
	}
}

func (r *rig) on(event script.Event) trigger {
	if event == script.LevelLoaded {
		return once(func() *xmlhw.Node { return r.OnLoad(r.Start) })
	}
	return once(func() *xmlhw.Node { return script.OnEvent(r.Level, r.Start, event) })
}

// timer returns a timer that runs from start on.
func (r *rig) timer(start script.Signal, period xmlhw.Millis) trigger {
	return lazily(func() *xmlhw.Node {
		timer := r.Level.AddNode(r.Start, &script.TimerTrigger{Period: period}).Off()
		start(script.Toggles(r.Level, script.On, timer)...)
		return timer
	})
}

// deal shares n monsters, or an endless supply, among points. It returns the
// nodes that each make one of them whenever they are run.
func (r *rig) deal(monster objects.MonsterID, n int, points []layout.Point) []*xmlhw.Node {
	tier, _ := r.Bestiary.Tier(monster)
	spawn := &script.SpawnObject{Type: cmp.Or(r.twins[tier.Actor], tier.Actor)}
	if n != Endless {
		points = points[:min(n, len(points))]
	}
	spawns := make([]*xmlhw.Node, len(points))
	for i, p := range points {
		spawns[i] = r.Level.AddNode(corner(p), spawn)
		if n != Endless {
			spawns[i].Limit((n + len(points) - 1 - i) / len(points))
		}
	}
	return spawns
}

// send has a timer of this period bring n monsters, or an endless supply, one
// to each point at a time.
func (r *rig) send(timer trigger, period xmlhw.Millis, monster objects.MonsterID, n int, points []layout.Point) {
	if n == Endless {
		timer.then(r.deal(monster, n, points)...)
		return
	}
	for delay := xmlhw.Millis(0); n > 0; delay += period {
		places, own := r.places(monster, points[:min(n, len(points))])
		count := n
		if own {
			count = len(places) // the next batch needs other places
		}
		timer().After(delay, r.deal(monster, count, places)...)
		n -= count
	}
}

// places returns where monsters that are sent to some points appear, and
// whether each has taken a place of its own for good.
func (r *rig) places(monster objects.MonsterID, points []layout.Point) (places []layout.Point, own bool) {
	tier, _ := r.Bestiary.Tier(monster)
	if body := r.Bestiary.Body(tier.Actor); body.Rooted {
		return r.plots.claim(points, body)
	}
	return points, false
}

// drop has the items appear at start.
func (r *rig) drop(start script.Signal, drops ...objects.Drop) {
	for _, d := range drops {
		spawn := &script.SpawnObject{Type: d.Item.Path()}
		for range d.Count {
			start(r.Level.AddNode(corner(r.landing(d.Item)), spawn).Limit(1))
		}
	}
}

// spewers returns the nodes that switch on a tier's traps.
func (r *rig) spewers(tier int, traps objects.Traps) []*xmlhw.Node {
	switch {
	case len(traps) == 0:
		return nil
	case tier == 0:
		return r.walls.Arm(r.Level, traps, r.trapStream)
	}
	return r.walls.ArmLater(r.Level, traps, r.trapStream)
}

func addActors(l *xmlhw.Level, bosses []placedBoss) []xmlhw.ID {
	actors := make([]xmlhw.ID, len(bosses))
	for i, b := range bosses {
		actors[i] = l.AddActor(b.boss.Actor, corner(b.at))
	}
	return actors
}

// encounter places the bosses and wires the tiers, apart from the monsters that
// appear in a pattern. It returns the signal that starts each tier, or nil for one that
// is left out. The last is the death of all the bosses.
func (r *rig) encounter(ctx context.Context, e *Encounter, bosses []placedBoss, arrival script.Signal) (starts [lastTier + 1]script.Signal, err error) {
	actors := addActors(r.Level, bosses)
	starts[0] = arrival
	if len(bosses) == 1 && bosses[0].boss.Staged() {
		for i, event := range [...]script.Event{script.Boss75, script.Boss50, script.Boss25, script.BossDied} {
			hurt := r.on(event)
			starts[i+1] = hurt.then
			r.checkpoint(e.Checkpoints, i+1, hurt.then, r.protect(hurt, actors[0], e, i+1))
		}
	} else {
		deaths := make([]script.Signal, len(actors))
		for i, actor := range actors {
			deaths[i] = script.When(script.OnDestroyed(r.Level, corner(bosses[i].at), actor).Limit(1))
		}
		starts[lastTier] = script.AllOf(r.Level, r.Start, deaths, nil)
	}

	var fields, spewers script.Phases
	for i, start := range starts {
		if start == nil {
			continue
		}
		tier := &e.Tiers[i]
		r.trickle(start, &tier.Wave, i)
		r.drop(start, tier.Drops...)
		if i == 0 {
			start = nil // the first buffs and traps are live from load
		}
		fields.Next(r.Level, start, tier.Buffs.Fields(r.Floor))
		spewers.Next(r.Level, start, r.spewers(i, tier.Traps))
		if ctx.Err() != nil {
			break
		}
	}
	return starts, ctx.Err()
}

// protect makes a boss immortal for its window at the start of a tier. It
// returns a signal that comes once the boss can surely be hurt again.
func (r *rig) protect(start trigger, boss xmlhw.ID, e *Encounter, tier int) script.Signal {
	if tier == lastTier || e.Invuln == (Invuln{}) {
		return start.then
	}
	immortality := func(state script.Switch) *xmlhw.Node {
		return r.Level.AddNode(r.Start, &script.ToggleImmortality{State: state, Element: xmlhw.To(boss)})
	}
	// A tier with no window still waits a moment: one blow may have begun another's.
	const moment = 100
	seconds := e.Invuln[tier-1]
	end := lazily(func() *xmlhw.Node {
		mortal := immortality(script.Off)
		start().After(max(xmlhw.Millis(seconds)*xmlhw.Second, moment), mortal)
		return mortal
	})
	if seconds > 0 {
		start.then(immortality(script.On))
		if e.InvulnCountdown {
			script.Countdown(r.Level, start(), seconds, nil)
		}
		end()
	}
	return end.then
}

// checkpoint revives at the start of a tier and saves once its boss is mortal,
// as scheduled: a save may not keep the delay that ends its protection. The nodes
// stand on the arrival point because the party is taken to them.
func (r *rig) checkpoint(c Checkpoints, tier int, start, mortal script.Signal) {
	if c.Save.has(tier) {
		mortal(r.Level.AddNode(r.Start, &script.Checkpoint{Save: true}))
	}
	if c.Respawn.has(tier) {
		start(r.Level.AddNode(r.Start, &script.RespawnPlayers{}))
	}
}

// inTurn returns the anchors in the order in which n monsters take them. Those
// that never move start after the last that were planted, so as not to appear
// inside them.
func (r *rig) inTurn(anchors []layout.Point, monster objects.MonsterID, n int, planted *int) []layout.Point {
	if tier, _ := r.Bestiary.Tier(monster); tier.Speed > 0 || n == Endless {
		return anchors
	}
	first := *planted % len(anchors)
	*planted += n
	return slices.Concat(anchors[first:], anchors[:first])
}

// trickle sends in the squads of a tier's wave that come from the anchors.
// Squads with the same interval share a timer.
func (r *rig) trickle(start script.Signal, w *Wave, tier int) {
	// The stride keeps the few towers of one tier from those of the next.
	const stride = 3
	anchors, planted := sync.OnceValue(r.anchors), stride*tier
	timers := map[xmlhw.Millis]trigger{}
	for _, s := range w.Squads {
		if s.Mode != atAnchors {
			continue
		}
		period := cmp.Or(s.Interval, w.Interval)
		if timers[period] == nil {
			timers[period] = r.timer(start, period)
		}
		n := scaled(s.Count, r.multiplier)
		r.send(timers[period], period, s.Monster, n, r.inTurn(anchors(), s.Monster, n, &planted))
	}
}

// patterned sends in the squads that appear in a pattern: small ones at once,
// and large ones in batches, since hundreds of actors in one frame make the
// game unplayable.
func (r *rig) patterned(start script.Signal, w *Wave, picker *pointPicker, stream *rng.Rand) {
	squads := slices.Collect(w.patterned())
	demands := make([]demand, len(squads))
	for i, squad := range squads {
		demands[i] = demand{squad.Mode, min(scaled(squad.Count, r.multiplier), picker.BatchSize)}
	}
	batches := r.timer(start, picker.BatchInterval)
	for i, points := range picker.pick(demands, stream) {
		monster, n := squads[i].Monster, scaled(squads[i].Count, r.multiplier)
		if n > picker.BatchSize {
			r.send(batches, picker.BatchInterval, monster, n, points)
			continue
		}
		places, _ := r.places(monster, points)
		start(r.deal(monster, n, places)...)
	}
}

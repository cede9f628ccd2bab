package playtest

import (
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/internal/disjoint"
	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// findRigs parts the decisive things into sets that no wire joins. A node that
// the clock alone runs joins nothing: each rig that it leads to gets a copy.
func (x *course) findRigs() {
	things := x.decisives
	x.rigs = slices.Repeat([]int{play.None}, len(things))
	sets, wired := x.joinWired(things)
	x.variety.partySize, x.variety.difficulty = false, false
	var members [][]thing
	for i, t := range things {
		// A key or door that no node names needs no rig.
		if !wired[sets.Root(i)] || x.marks[t]&clockwork != 0 {
			continue
		}
		leader := sets.Root(i)
		if x.rigs[leader] == play.None {
			x.rigs[leader], members = len(members), append(members, nil)
		}
		rig := x.rigs[leader]
		x.rigs[i], members[rig] = rig, x.appendClockwork(append(members[rig], t), t)
	}
	for _, rig := range members {
		slices.Sort(rig)
		x.board.Rigs = append(x.board.Rigs, x.newRig(slices.Compact(rig)))
	}
}

// rigOf returns the rig that a thing is in, or None.
func (x *course) rigOf(t thing) int {
	if i, ok := slices.BinarySearch(x.decisives, t); ok {
		return x.rigs[i]
	}
	return play.None
}

// joinWired returns sets of indexes into things, and which sets have a node.
func (x *course) joinWired(things []thing) (sets disjoint.Sets, wired []bool) {
	sets, wired = disjoint.New(len(things)), make([]bool, len(things))
	join := func(a, b thing) {
		i, okA := slices.BinarySearch(things, a)
		if j, okB := slices.BinarySearch(things, b); okA && okB {
			sets.Join(i, j)
		}
	}
	x.markClockwork(things)
	for _, t := range things {
		for w := x.causes[t]; w != 0; w = x.wires[w].next {
			if from := x.wires[w].from; x.marks[from]&clockwork == 0 {
				join(from, t)
			}
		}
	}
	for _, p := range x.pieces {
		for _, t := range p.copies {
			join(t, p.thing)
		}
		if p.sort == play.Door && p.barrier != play.None {
			join(p.thing, x.pieces[x.barrierList[p.barrier].pieces[0]].thing)
		}
	}
	for i, t := range things {
		wired[sets.Root(i)] = wired[sets.Root(i)] || t >= x.firstNode && t < x.firstLight
	}
	return sets, wired
}

// markClockwork marks the timers, links and LevelLoaded triggers that only others of their kind affect.
func (x *course) markClockwork(things []thing) {
	if loaded, ok := x.names[signal{name: string(script.LevelLoaded)}]; ok && x.causes[loaded] == 0 {
		x.marks[loaded] |= clockwork
	}
	const longestChain = 4
	for range longestChain {
		for _, t := range things {
			switch x.action(t).(type) {
			case *script.GlobalEventTrigger, *script.TimerTrigger, *script.ScriptLink:
				x.marks[t] |= clockwork
				for w := x.causes[t]; w != 0; w = x.wires[w].next {
					if from := x.wires[w].from; from == t || x.marks[from]&clockwork == 0 {
						x.marks[t] &^= clockwork
					}
				}
			}
		}
	}
}

// appendClockwork appends the clockwork that leads to t.
func (x *course) appendClockwork(things []thing, t thing) []thing {
	for w := x.causes[t]; w != 0; w = x.wires[w].next {
		if from := x.wires[w].from; x.marks[from]&clockwork != 0 && !slices.Contains(things, from) {
			things = x.appendClockwork(append(things, from), from)
		}
	}
	return things
}

func (x *course) newRig(things []thing) play.Rig {
	rig := play.Rig{Script: x.excerpt(things)}
	for _, t := range things {
		switch a := x.action(t).(type) {
		case *logic.ChangeVariable, *script.Counter:
			rig.Counts = true
		case *script.SetGlobalFlag:
			rig.Flags = append(rig.Flags, a.Flag)
		case *script.CheckGlobalFlag:
			rig.Flags = append(rig.Flags, a.Flag)
		case *logic.PlayerCount:
			x.variety.partySize = true
		case *logic.DifficultyFilter:
			x.variety.difficulty = true
		}
	}
	return rig
}

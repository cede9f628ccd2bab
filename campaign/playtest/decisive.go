package playtest

import (
	"slices"

	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
)

// markDecisive marks the roots, and all that leads to them. The rest of the
// script, with its waves and countdowns, need not be played.
func (x *wiring) markDecisive(roots []thing) {
	for _, t := range x.decisives {
		x.marks[t] &^= decisive
	}
	x.decisives, x.stack = x.decisives[:0], append(x.stack[:0], roots...)
	for len(x.stack) > 0 {
		if t := x.pop(); x.marks[t]&decisive == 0 {
			x.marks[t], x.decisives = x.marks[t]|decisive, append(x.decisives, t)
			for w := x.causes[t]; w != 0; w = x.wires[w].next {
				x.stack = append(x.stack, x.wires[w].from)
			}
		}
	}
	slices.Sort(x.decisives)
}

func (x *wiring) pop() thing {
	t := x.stack[len(x.stack)-1]
	x.stack = x.stack[:len(x.stack)-1]
	return t
}

// appendLoops appends the nodes that lead into a cycle of instant wires. They
// are what remains when those that run nothing are peeled off.
func (x *wiring) appendLoops(loops []thing) []thing {
	x.stack = x.stack[:0]
	for t := x.firstNode; int(t) < len(x.calls); t++ {
		if x.calls[t] == 0 {
			x.stack = append(x.stack, t)
		}
	}
	for len(x.stack) > 0 {
		for w := x.causes[x.pop()]; w != 0; w = x.wires[w].next {
			if wire := x.wires[w]; wire.instant {
				if x.calls[wire.from]--; x.calls[wire.from] == 0 {
					x.stack = append(x.stack, wire.from)
				}
			}
		}
	}
	for t := x.firstNode; t < x.firstLight; t++ {
		if x.calls[t] > 0 {
			loops = append(loops, t)
		}
	}
	return loops
}

// history returns the things that lead to t, and t, in the level's order.
func (x *wiring) history(t thing) []thing {
	found, seen := []thing{t}, map[thing]bool{t: true}
	for i := 0; i < len(found); i++ {
		for w := x.causes[found[i]]; w != 0; w = x.wires[w].next {
			if from := x.wires[w].from; !seen[from] {
				seen[from], found = true, append(found, from)
			}
		}
	}
	slices.Sort(found)
	return found
}

// excerpt returns a level of some things alone, which must be in order.
func (x *wiring) excerpt(things []thing) *xmlhw.Level {
	l := &xmlhw.Level{NextID: x.level.NextID}
	for _, t := range things {
		switch {
		case t >= x.firstLight:
		case t >= x.firstNode:
			l.Nodes = append(l.Nodes, x.node(t))
		case x.target(t) == bind.ToActor:
			l.Actors = append(l.Actors, *x.object(t))
		default:
			l.Items = append(l.Items, *x.object(t))
		}
	}
	return l
}

package engine

import (
	"encoding/binary"
	"maps"
	"slices"
	"sort"

	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

const (
	// crowd is how many things of one endless SpawnObject a key tells apart.
	crowd = 8
	// slack is how far past its checks a key follows a value that may come back.
	slack = 128
)

// valueRange is what a script does with one variable or counter.
type valueRange struct {
	// lo and hi are the least and greatest value that it is compared with.
	lo, hi       int
	rises, falls bool
	// cycle is a multiple of all that it is divided by.
	cycle int
}

// fold returns one value for all those that no check can tell from v.
func (r valueRange) fold(v int) int {
	lo, hi := r.lo-1, r.hi+1
	if r.falls {
		hi += slack
	}
	if r.rises {
		lo -= slack
	}
	// A value that only moves towards its checks is finite as it is.
	switch cycle := max(r.cycle, 1); {
	case v > hi && r.rises:
		return hi + (v-hi)%cycle
	case v < lo && r.falls:
		return lo - (lo-v)%cycle
	}
	return v
}

func (e *Engine) findRanges() {
	update := func(ids []xmlhw.ID, change func(*valueRange)) {
		for _, id := range ids {
			if i, ok := e.nodeIndex[id]; ok {
				if e.ranges == nil {
					e.ranges = map[int]valueRange{}
				}
				r, known := e.ranges[i]
				if !known {
					r = valueRange{lo: min(e.nodes[i].value, 0), hi: max(e.nodes[i].value, 0), cycle: 1}
				}
				change(&r)
				e.ranges[i] = r
			}
		}
	}
	for _, n := range e.nodes {
		switch a := n.Action.(type) {
		case *script.Counter:
			update([]xmlhw.ID{n.ID}, func(r *valueRange) { r.falls = true })
		case *logic.IncrementCounter:
			update(a.Counter.Static, func(r *valueRange) { r.rises = true })
		case *logic.ChangeVariable:
			update(a.Vars.Static, func(r *valueRange) {
				if step := changed(0, a); a.Op == logic.Set {
					r.lo, r.hi = min(r.lo, step), max(r.hi, step)
				} else {
					r.rises, r.falls = r.rises || step > 0, r.falls || step < 0
				}
			})
		case *logic.CheckVariable:
			update(a.Vars.Static, func(r *valueRange) {
				r.lo, r.hi = min(r.lo, a.Value), max(r.hi, a.Value)
				if a.Compare == logic.Divisible && a.Value != 0 && r.cycle%a.Value != 0 && r.cycle < 1<<20 {
					r.cycle *= max(a.Value, -a.Value)
				}
			})
		}
	}
}

// AppendKey appends bytes that are the same for two engines of one level if
// they will behave alike. The time of day and the log are not part of it.
func (e *Engine) AppendKey(key []byte) []byte {
	for i := range e.nodes {
		n := &e.nodes[i]
		key = append(key, bits(n.enabled && n.budget != 0))
		if n.Times > 0 {
			key = binary.AppendVarint(key, int64(n.budget))
		}
		switch n.Action.(type) {
		case *logic.Variable, *script.Counter:
			key = binary.AppendVarint(key, int64(e.ranges[i].fold(n.value)))
		case *script.SpawnObject:
			key = e.appendSpawned(key, n)
		}
	}
	for i := range e.objects[:e.placed] {
		key = append(key, e.objects[i].key())
	}
	if len(e.flags) > 0 {
		for _, flag := range slices.Sorted(maps.Keys(e.flags)) {
			if e.flags[flag] {
				key = append(append(key, flag...), 0)
			}
		}
	}
	key = append(key, 0)
	// A sorted heap is still a heap.
	if len(e.later) > 1 {
		sort.Sort(e.later)
	}
	for _, d := range e.later {
		if d.cause != ticked || d.epoch == e.nodes[d.node].epoch {
			key = binary.AppendVarint(binary.AppendVarint(append(key, byte(d.cause)), int64(d.node)), int64(d.due-e.now))
		}
	}
	return key
}

// appendSpawned appends whether a node has left a wreck, and what else of its making is there.
func (e *Engine) appendSpawned(key []byte, n *node) []byte {
	wreck, there := false, 0
	for _, id := range n.spawned {
		switch o := e.object(id); {
		case o.destroyed:
			wreck = wreck || o.slain
		case there < crowd || n.Times > 0:
			key, there = append(key, o.key()), there+1
		}
	}
	return append(key, 0x80|bits(wreck))
}

func (o *object) key() byte {
	if o.destroyed {
		return bits(true, o.slain)
	}
	return bits(false, false, o.immortal, o.ghost) | byte(o.wounds)<<4
}

func bits(facts ...bool) (b byte) {
	for i, fact := range facts {
		if fact {
			b |= 1 << i
		}
	}
	return b
}

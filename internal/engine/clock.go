package engine

import (
	"container/heap"
	"fmt"
	"math"
	"slices"

	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// cause is why a node is about to run.
type cause uint8

const (
	linked cause = iota
	triggered
	ticked
)

// call is a node that is about to run.
type call struct {
	node  int
	cause cause
	// epoch is that of a ticking timer when it was wound.
	epoch int
}

type delayed struct {
	call
	since, due xmlhw.Millis
	// serial keeps calls that fall due together in order.
	serial int
}

// schedule is a heap of calls, the earliest first.
type schedule []delayed

func (s schedule) Len() int { return len(s) }
func (s schedule) Less(i, j int) bool {
	return s[i].due < s[j].due || s[i].due == s[j].due && s[i].serial < s[j].serial
}
func (s schedule) Swap(i, j int) { s[i], s[j] = s[j], s[i] }
func (s *schedule) Push(x any)   { *s = append(*s, x.(delayed)) }
func (s *schedule) Pop() any {
	*s = (*s)[:len(*s)-1]
	return nil
}

// Now returns the time since the level was loaded.
func (e *Engine) Now() xmlhw.Millis { return e.now }

// Next returns how long it is until a delayed link or a timer falls due. It
// reports false if none ever will.
func (e *Engine) Next() (xmlhw.Millis, bool) {
	if len(e.later) == 0 || e.err != nil {
		return 0, false
	}
	return e.later[0].due - e.now, true
}

// Advance lets time pass, and runs all that falls due up to and including its
// last millisecond.
func (e *Engine) Advance(d xmlhw.Millis) {
	end := e.after(d)
	for len(e.later) > 0 && e.later[0].due <= end && e.err == nil {
		e.now, e.instantSteps = e.later[0].due, 0
		for len(e.later) > 0 && e.later[0].due == e.now {
			e.ready = append(e.ready, e.later[0].call)
			heap.Pop(&e.later)
		}
		e.settle()
	}
	e.now = end
}

// after returns the time that lies d ahead, short of overflow.
func (e *Engine) after(d xmlhw.Millis) xmlhw.Millis { return e.now + min(max(d, 0), math.MaxInt-e.now) }

// call has a node run after a delay.
func (e *Engine) call(c call, delay xmlhw.Millis) {
	switch {
	case !e.step(c.node):
	case delay > 0:
		e.serial++
		heap.Push(&e.later, delayed{c, e.now, e.after(delay), e.serial})
	default:
		e.ready = append(e.ready, c)
	}
}

// Repeat does something that the party can do any number of times. So that
// the states stay few, a node that it calls with a delay is not called again if
// it is waiting from an earlier instant, or limit times from this one.
func (e *Engine) Repeat(limit int, do func()) {
	e.repeats = limit
	do()
	e.repeats = 0
}

// crowded reports whether [Engine.Repeat] drops a delayed call of a node.
func (e *Engine) crowded(node int, delay xmlhw.Millis) bool {
	if e.repeats == 0 {
		return false
	}
	room := e.repeats
	for _, d := range e.later {
		switch {
		case d.node != node:
		case d.since < e.now:
			return true
		case d.due == e.after(delay):
			room--
		}
	}
	return room <= 0
}

// step counts work done for a node, and reports whether the engine goes on.
func (e *Engine) step(node int) bool {
	e.steps++
	e.instantSteps++
	switch {
	case e.err != nil:
	case e.instantSteps > MaxInstantSteps:
		e.err = fmt.Errorf("%w at node %d", ErrLoop, e.nodes[node].ID)
	case e.steps > MaxSteps:
		e.err = ErrTooLong
	}
	return e.err == nil
}

// wind schedules the next tick of a live timer.
func (e *Engine) wind(i int) {
	n := &e.nodes[i]
	if timer, ok := n.Action.(*script.TimerTrigger); ok && n.live() {
		e.call(call{i, ticked, n.epoch}, max(timer.Period, 1))
	}
}

// OrderMatters reports whether, run depth-first, a call has gone ahead of one
// that was waiting, since the last [Engine.Fork]. If none has, a queue would have given the same.
func (e *Engine) OrderMatters() bool { return e.overtaken }

// settle runs the ready calls and all that follows from them without delay.
func (e *Engine) settle() {
	if e.Order == Queued {
		for i := 0; i < len(e.ready) && e.err == nil; i++ {
			e.run(e.ready[i])
		}
	} else {
		// As a stack, each batch of calls lies in reverse.
		for batch := 0; len(e.ready) > 0 && e.err == nil; {
			slices.Reverse(e.ready[batch:])
			batch = len(e.ready) - 1
			next := e.ready[batch]
			e.ready = e.ready[:batch]
			e.run(next)
			e.overtaken = e.overtaken || batch > 0 && len(e.ready) > batch
		}
	}
	e.ready, e.instantSteps = e.ready[:0], 0
}

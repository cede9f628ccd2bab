package play

import (
	"slices"

	"github.com/hwgen/hwgen/xmlhw"
)

// nature is what exploring a rig alone shows of it.
type nature uint8

const (
	// A risky rig may do harm, so each thing done to it is a choice.
	risky nature = iota
	// A steady rig only ever gives, and the order of its tasks makes no
	// difference: plates that open a seal.
	steady
	// A mendable rig can be brought to its best from any state, on the spot: an
	// ambush that opens again, ordered runes, a trap that comes and goes.
	mendable
	// A portal teleports the party to where it can come back from.
	portal
)

// maxAlone is the most states of a rig that is not taken to be risky.
const maxAlone = 2000

// mark is the progress of a depth-first search at a state.
type mark uint8

const (
	unseen mark = iota
	onPath
	proved
)

// learnNature explores the rig from the states in which it can start.
func (r *rig) learnNature() {
	l, s := r.level, r.level.search
	if len(r.Flags) > 0 || slices.ContainsFunc(r.tasks, func(n int) bool { return l.Tasks[n].Verb == Open }) {
		return
	}
	starts := r.unloaded.on(input{act: load})
	if s.err != nil || slices.ContainsFunc(starts, func(o outcome) bool { return o.exit != None }) {
		return
	}
	switch {
	case slices.ContainsFunc(r.exits, func(n int) bool { return !l.final(n) }) && !r.constant(starts):
	case !slices.ContainsFunc(starts, func(o outcome) bool { return !r.steadyFrom(o.to) }):
		r.nature = steady
	case r.mendableFrom(starts):
		r.nature = mendable
	}
	// The party may never get to what failed, so leave that to the search.
	if s.err != nil {
		s.err, r.nature = nil, risky
		for _, q := range r.states {
			q.next = nil
		}
	}
}

// constant reports whether the rig has one state, as a plain exit has.
func (r *rig) constant(starts []outcome) bool {
	q := starts[0].to
	return len(starts) == 1 && q.due == 0 && !slices.ContainsFunc(r.tasks, func(n int) bool {
		return len(q.do(n)) > 1 || q.do(n)[0].to != q
	})
}

// distinct returns the tasks that have an effect and run no exit, with one for
// each set of twins. It fails if leaving an area has an effect too.
func (r *rig) distinct(q *state) (tasks []int, ok bool) {
	var twins []int
	for _, n := range r.tasks {
		t := &r.level.Tasks[n]
		if t.Twin != 0 && slices.Contains(twins, t.Twin) {
			continue
		}
		if t.OnLeaving {
			return nil, false
		}
		if q.changes(input{do, n}) && !q.leaves(n) {
			tasks, twins = append(tasks, n), append(twins, t.Twin)
		}
	}
	return tasks, len(r.states) <= maxAlone && !r.level.search.stopped()
}

// offers reports whether q gives the party all that old does: ways through and
// ways out.
func (q *state) offers(old *state) bool {
	for i, open := range old.open {
		if open && !q.open[i] {
			if !q.keepsWays(old) {
				return false
			}
			break
		}
	}
	return len(q.rig.exits) == 0 || !slices.ContainsFunc(q.rig.tasks, func(n int) bool { return old.leaves(n) && !q.leaves(n) })
}

// rest returns the state in which the outcomes come to rest, and how long that
// takes. It is nil if chance decides, an exit runs or the rig never rests.
func rest(outcomes []outcome) (q *state, waited xmlhw.Millis) {
	for range maxTicks {
		if len(outcomes) > 1 || outcomes[0].exit != None {
			break
		}
		if q = outcomes[0].to; q.due == 0 {
			return q, waited
		}
		outcomes, waited = q.tick(), waited+q.due
	}
	return nil, 0
}

func (q *state) restAfter(task int) *state {
	after, _ := rest(q.do(task))
	return after
}

// steadyFrom reports whether the rig is steady from a state on.
func (r *rig) steadyFrom(from *state) bool {
	q := r.restCalmly(from)
	if q == nil || q.mark != unseen {
		return q != nil && q.mark == proved
	}
	q.mark = onPath
	tasks, ok := r.distinct(q)
	for i := 0; ok && i < len(tasks); i++ {
		switch next := q.restAfter(tasks[i]); {
		case next == q:
			ok = r.restCalmly(q.do(tasks[i])[0].to) != nil
		case next == nil || !next.offers(q) || r.losesKey(q, next, tasks[i]):
			ok = false
		default:
			ok = !slices.ContainsFunc(tasks[:i], func(other int) bool { return !commute(q, tasks[i], other) }) &&
				r.steadyFrom(q.do(tasks[i])[0].to)
		}
	}
	if ok {
		q.mark = proved
	}
	return ok
}

// restCalmly returns the state in which q comes to rest, or nil if haste can
// make a difference on the way.
func (r *rig) restCalmly(q *state) *state {
	end, _ := rest([]outcome{{q, None}})
	for ; end != nil && q != end; q = q.tick()[0].to {
		tasks, ok := r.distinct(q)
		hasty := func(n int) bool { return q.restAfter(n) != end.restAfter(n) }
		if !ok || !end.offers(q) || r.losesKey(q, end, None) || slices.ContainsFunc(tasks, hasty) {
			return nil
		}
	}
	return end
}

// losesKey reports whether a key other than the one taken is gone in next.
func (r *rig) losesKey(q, next *state, taken int) bool {
	return slices.ContainsFunc(r.tasks, func(n int) bool {
		t := &r.level.Tasks[n]
		return t.Key && n != taken && q.ready(t) && !next.ready(t)
	})
}

// commute reports whether two tasks give the same in either order.
func commute(q *state, a, b int) bool {
	qa, qb := q.restAfter(a), q.restAfter(b)
	return qa != nil && qb != nil && qa.restAfter(b) == qb.restAfter(a)
}

// arrow is one outcome of an input to a state.
type arrow struct {
	from *state
	input
	to *state
}

// mendableFrom reports whether the rig is mendable, and if so points each of
// its states towards the best.
func (r *rig) mendableFrom(starts []outcome) bool {
	if slices.ContainsFunc(r.tasks, func(n int) bool { return r.level.Tasks[n].Key }) {
		return false
	}
	states, arrows, ok := r.unfold(starts)
	if !ok {
		return false
	}
	best := states[0]
	for _, q := range states {
		if !best.offers(q) {
			best = q
		}
	}
	if slices.ContainsFunc(states, func(q *state) bool { return !best.offers(q) }) {
		return false
	}
	ticks := slices.DeleteFunc(slices.Clone(arrows), func(a arrow) bool { return a.act != pass })
	if aim(states, ticks, func(q *state) bool { return q.stays(best, r.crossing()) }) {
		return true
	}
	if r.level.search.rigour >= strict {
		return false
	}
	// Time, and monsters shot from afar, can shut a room that the party is not in.
	for _, a := range arrows {
		if (a.act == pass || r.level.Tasks[a.arg].Verb == Kill) && !a.to.offers(a.from) {
			return false
		}
	}
	unhurried := slices.DeleteFunc(arrows, func(a arrow) bool { return a.act == do && a.from.due > 0 })
	return r.inOneRoom(best) && aim(states, unhurried, func(q *state) bool { return q.stays(best, 0) })
}

// unfold lists the rig's states and the arrows between them.
func (r *rig) unfold(starts []outcome) (states []*state, arrows []arrow, ok bool) {
	seen := map[*state]bool{}
	visit := func(q *state) {
		if !seen[q] {
			seen[q], states = true, append(states, q)
		}
	}
	for _, o := range starts {
		visit(o.to)
	}
	for i := 0; i < len(states); i++ { //nolint:intrange // visit adds states.
		q := states[i]
		tasks, ok := r.distinct(q)
		if !ok {
			return nil, nil, false
		}
		var inputs []input
		for _, n := range tasks {
			inputs = append(inputs, input{do, n})
		}
		if q.due > 0 {
			inputs = append(inputs, input{pass, int(q.due)})
		}
		for _, in := range inputs {
			for _, o := range q.on(in) {
				if o.exit != None {
					return nil, nil, false
				}
				visit(o.to)
				arrows = append(arrows, arrow{q, in, o.to})
			}
		}
	}
	return states, arrows, true
}

// stays reports whether q offers all that best does, and goes on doing so for a
// span of time, or for ever if that is 0.
func (q *state) stays(best *state, span xmlhw.Millis) bool {
	var elapsed xmlhw.Millis
	for t, n := q, 0; t.offers(best) && n < maxTicks; t, n = t.tick()[0].to, n+1 {
		if elapsed += t.due; t.due == 0 || n > 0 && t == q || span > 0 && elapsed >= span {
			return true
		}
		if len(t.tick()) > 1 {
			break
		}
	}
	return false
}

// crossing returns how long it takes to walk past all the rig's pieces.
func (r *rig) crossing() xmlhw.Millis {
	var pixels float32
	for _, n := range r.pieces {
		b := r.level.Pieces[n].Bounds
		apart := b.Centre.Distance(r.level.Pieces[r.pieces[0]].Bounds.Centre)
		pixels = max(pixels, apart+2*(max(b.HalfW, b.HalfH)+b.Radius))
	}
	return max(WalkingTime(pixels), 1)
}

// aim marks the goals, and reports whether the arrows lead to one from every state.
func aim(states []*state, arrows []arrow, isGoal func(*state) bool) bool {
	var queue []*state
	for _, q := range states {
		if q.goal, q.toGoal = isGoal(q), nil; q.goal {
			queue = append(queue, q)
		}
	}
	into := map[*state][]arrow{}
	for _, a := range arrows {
		into[a.to] = append(into[a.to], a)
	}
	for i := 0; i < len(queue); i++ {
		for _, a := range into[queue[i]] {
			if !a.from.goal && a.from.toGoal == nil {
				a.from.toGoal, queue = &transition{a.input, []outcome{{a.to, None}}}, append(queue, a.from)
			}
		}
	}
	return len(queue) == len(states)
}

// inOneRoom reports whether a party that does one of the rig's tasks can then do
// the others in any order, whatever is shut.
func (r *rig) inOneRoom(best *state) bool {
	l := r.level
	tasks := slices.DeleteFunc(slices.Clone(r.tasks), best.leaves)
	onFoot := 0
	for _, n := range tasks {
		if l.Tasks[n].Verb != Kill {
			onFoot++
		}
	}
	// One area can be walked through to its far side. Of several, each must
	// lie by itself in the same floor, or it may be in the way of another.
	own := func(piece int32) bool {
		p := &l.Pieces[piece]
		return p.inert() || p.Sort == Area && l.rigs[p.Rig] == r && onFoot == 1
	}
	rooms, room := l.rooms(own), None
	for _, n := range tasks {
		zones := l.footholds(&l.Tasks[n], onFoot > 1)
		if len(zones) == 0 {
			return false
		}
		for _, zone := range zones {
			if room == None {
				room = rooms.Root(int(zone))
			}
			if rooms.Root(int(zone)) != room {
				return false
			}
		}
	}
	return true
}

// footholds returns the zones from which a task is done: for an area, its own
// or, if beside is true, those round it.
func (l *level) footholds(t *Task, beside bool) (zones []int32) {
	for _, spot := range t.Spots {
		switch z := &l.Terrain.Zones[spot.Zone]; {
		case t.Verb == Enter && beside:
			zones = append(zones, z.Next...)
		case t.Verb == Enter || !slices.ContainsFunc(z.Pieces, func(p int32) bool { return l.Pieces[p].blocks() }):
			zones = append(zones, spot.Zone)
		}
	}
	return zones
}

package play

import (
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/xmlhw"
)

// stride is the unit of walking time, so that the clocks have few states.
const stride = 250 * xmlhw.Second / 1000

// choice is something that the party may do, and that may do harm. It is a task,
// a step over the edge of an area, or else a wait.
type choice struct {
	// task is None unless it is a task.
	task int
	// piece is the area whose edge is crossed, or else None.
	piece   int32
	crosses bool
	// spot is where the party goes, and from the last zone within reach on the way.
	spot terrain.Spot
	from int32
}

func (c *choice) waits() bool { return c.task == None && !c.crosses }

// choices lists what a party that has done its chores can do next.
func (r *reach) choices() []choice {
	var choices []choice
	if !r.reached[r.at.Zone] {
		return nil
	}
	for _, b := range r.stops {
		known := func(c choice) bool { return c.spot.Zone == b.to && c.from == b.from }
		if pull, piece := r.pullAt(b); pull == chancy && !r.blocked(b.to) && !r.late(b) && !slices.ContainsFunc(choices, known) {
			choices = append(choices, choice{task: None, piece: piece, crosses: true, spot: r.inside(piece, b.to), from: b.from})
		}
	}
	choices = r.appendTasks(choices)
	if r.due() > 0 {
		for _, spot := range r.waitingSpots(func(q *state) bool { return q.due > 0 }) {
			choices = append(choices, choice{task: None, piece: None, spot: spot, from: spot.Zone})
		}
	}
	r.search.work += len(r.Tasks) + len(r.stops)
	return choices
}

// inside returns the spot of a zone that is nearest to the middle of an area.
func (r *reach) inside(piece, zone int32) terrain.Spot {
	for _, spot := range r.Tasks[r.Pieces[piece].Task].Spots {
		if spot.Zone == zone {
			return spot
		}
	}
	return r.beside(piece, zone)
}

// twin is a set of tasks that are as good as each other from one zone.
type twin struct {
	class int
	zone  int32
}

func (r *reach) appendTasks(choices []choice) []choice {
	var twins []twin
	var sight *reach
	for n := range r.Tasks {
		t := &r.Tasks[n]
		if !r.isChoice(n) {
			continue
		}
		from := r
		if t.Verb == Kill {
			if sight == nil {
				sight = r.sight()
			}
			from = sight
		}
		spots := slices.DeleteFunc(slices.Clone(t.Spots), func(s terrain.Spot) bool { return !from.reached[s.Zone] })
		if len(spots) == 0 {
			continue
		}
		alike := twin{t.Twin, t.Spots[0].Zone}
		if t.Verb == Open && !r.search.careless {
			alike.zone = None
		}
		if t.Twin != 0 && slices.Contains(twins, alike) {
			continue
		}
		if twins = append(twins, alike); t.Verb == Kill {
			spots = r.killingSpots(n, spots[0])
		} else if !r.mayShut(n) && r.search.rigour == lenient { // each side may need other chores
			spots = spots[:1]
		}
		for _, spot := range spots {
			choices = append(choices, choice{task: n, piece: None, spot: spot, from: spot.Zone})
		}
	}
	return choices
}

// isChoice reports whether a task can have an effect now, and is no chore. An
// area is a choice at its edge, unless it became an exit under the party's feet.
func (p *party) isChoice(n int) bool {
	t := &p.Tasks[n]
	switch {
	case t.Verb == Open:
		return p.keys[t.Metal] > 0 && p.locked(n)
	case t.Rig == None:
		return false
	case p.rigs[t.Rig].nature == risky:
		return t.Verb != Enter && (p.states[t.Rig].changes(input{do, n}) || t.Key && p.states[t.Rig].ready(t))
	case p.rigs[t.Rig].nature == mendable && t.Verb == Kill && !p.states[t.Rig].goal:
		// The rig's room is out of reach, or it would have been mended.
		return p.states[t.Rig].changes(input{do, n}) || p.states[t.Rig].leaves(n)
	}
	return p.states[t.Rig].leaves(n)
}

// mayShut reports whether it can matter where the party stands for a task.
func (p *party) mayShut(n int) bool {
	if p.Tasks[n].Rig == None {
		return false
	}
	q := p.states[p.Tasks[n].Rig]
	return slices.ContainsFunc(q.do(n), func(o outcome) bool { return o.to.due > 0 || !o.to.offers(q) })
}

// killingSpots returns the places that matter of those from which a monster can be killed.
func (r *reach) killingSpots(n int, monster terrain.Spot) []terrain.Spot {
	spots := []terrain.Spot{r.at}
	if r.reached[monster.Zone] && !r.hurried() {
		spots[0] = monster
	}
	if r.mayShut(n) {
		spots = append(spots, r.waitingSpots(func(q *state) bool { return q == r.states[r.Tasks[n].Rig] })...)
		// The reach goes on through portals, and sight does not.
		there := *r.party
		there.at = monster
		sight := there.flood(chancy+1, false)
		if seeing := slices.DeleteFunc(slices.Clone(spots), func(s terrain.Spot) bool { return !sight.reached[s.Zone] }); len(seeing) > 0 {
			return seeing
		}
	}
	return spots
}

// waitingSpots returns where the party stands, and a spot on each side of the
// pieces and areas of some risky rigs.
func (r *reach) waitingSpots(chosen func(*state) bool) []terrain.Spot {
	spots := []terrain.Spot{r.at}
	for n, piece := range r.Pieces {
		if piece.Sort == Ignored || piece.Rig == None || r.rigs[piece.Rig].nature != risky || !chosen(r.states[piece.Rig]) {
			continue
		}
		for _, spot := range r.around(int32(n)) {
			covered := slices.ContainsFunc(r.Terrain.Zones[spot.Zone].Pieces, func(p int32) bool { return r.Pieces[p].Sort == Solid })
			near := func(s terrain.Spot) bool {
				return s.Zone == spot.Zone && WalkingTime(s.Distance(spot.Pixel)) < 4*stride
			}
			if r.reached[spot.Zone] && !covered && !slices.ContainsFunc(spots, near) {
				spots = append(spots, spot)
			}
		}
	}
	return spots
}

// allows reports whether the party can make a choice that another could.
func (r *reach) allows(c *choice) bool {
	if !r.reached[c.from] {
		return false
	}
	if b := (border{c.from, c.spot.Zone}); c.crosses {
		pull, _ := r.pullAt(b)
		return pull == chancy && !r.blocked(b.to) && !r.late(b)
	}
	if c.task != None && r.Tasks[c.task].Verb == Kill {
		sight := r.sight()
		return r.isChoice(c.task) && slices.ContainsFunc(r.Tasks[c.task].Spots, func(s terrain.Spot) bool { return sight.reached[s.Zone] })
	}
	return c.task == None || r.isChoice(c.task)
}

// turn is one way in which a choice is going.
type turn struct {
	*party
	// exit has run and is still to be taken, or is None.
	exit int
	// ended is true once an exit has ended the play.
	ended bool
	// moved is true if an exit has taken the party elsewhere.
	moved bool
}

// turns is every way in which a choice can go, for all that chance decides.
type turns []turn

// feed gives an input to a rig in each turn. The first exit to run counts.
func (ts turns) feed(rig int, in input) turns {
	for i := range ts {
		outcomes := ts[i].states[rig].on(in)
		for _, o := range outcomes[1:] {
			if other := ts[i]; !other.search.stopped() {
				other.party = other.clone()
				other.accept(rig, o)
				ts = append(ts, other)
			}
		}
		ts[i].accept(rig, outcomes[0])
	}
	return ts
}

func (t *turn) accept(rig int, o outcome) {
	if t.states[rig] = o.to; t.exit == None {
		t.exit = o.exit
	}
}

// pass lets time pass for the risky rigs. The others can be left to the party's leisure.
func (ts turns) pass(p *party, d xmlhw.Millis) turns {
	for rig, q := range p.states {
		if q.rig.nature == risky && q.due > 0 && d > 0 {
			ts = ts.feed(rig, input{pass, int(d)})
		}
	}
	return ts
}

// step has the party leave the areas of one zone and enter those of another.
func (ts turns) step(l *level, from, to []int32) turns {
	for _, n := range from {
		if piece := &l.Pieces[n]; piece.Sort == Area && piece.Rig != None && !slices.Contains(to, n) && l.Tasks[piece.Task].OnLeaving {
			ts = ts.feed(piece.Rig, input{leave, piece.Task})
		}
	}
	for _, n := range to {
		piece := &l.Pieces[n]
		if piece.Sort != Area || piece.Rig == None || slices.Contains(from, n) {
			continue
		}
		// A mendable rig is only worked as a whole.
		if l.rigs[piece.Rig].nature != mendable || ts[0].states[piece.Rig].leaves(piece.Task) {
			ts = ts.feed(piece.Rig, input{do, piece.Task})
		}
	}
	return ts
}

// choose returns the ways in which a choice can go, and how long the party waited.
func (r *reach) choose(c *choice) (ts turns, waited xmlhw.Millis) {
	ts = turns{{party: r.clone(), exit: None}}
	if due := r.due(); due > 0 {
		walked := r.timeTo(c.spot) / stride * stride
		switch {
		case c.waits():
			waited = max(due-walked, 0)
		case due > horizon && walked < due:
			walked = 0
		}
		ts = ts.pass(r.party, walked+waited)
	}
	for i := range ts {
		ts[i].at = c.spot
	}
	switch {
	case c.crosses:
		if ts = slices.DeleteFunc(ts, func(t turn) bool { return t.blocked(c.spot.Zone) }); len(ts) > 0 {
			ts = ts.step(r.level, r.Terrain.Zones[c.from].Pieces, r.Terrain.Zones[c.spot.Zone].Pieces)
		}
	case c.task != None:
		for _, t := range ts {
			t.pay(c.task)
		}
		if rig := r.Tasks[c.task].Rig; rig != None {
			ts = ts.feed(rig, input{do, c.task})
		}
	}
	return ts.settle(), waited
}

// maxHops is how many exits in a row may send the party on as it arrives.
const maxHops = 8

// settle takes the exits that have run, and moves the party out of what has shut on it.
func (ts turns) settle() (settled turns) {
	for hops := 0; len(ts) > 0 && hops < maxHops; hops++ {
		var onward turns
		for _, t := range ts {
			if t.exit == None {
				settled = append(settled, t.eject()...)
			} else {
				onward = append(onward, t.takeExit()...)
			}
		}
		ts = onward
	}
	for _, t := range ts {
		t.trapped = true
		settled = append(settled, t)
	}
	return settled
}

// eject returns a turn for each side to which a piece may push the party that it shuts on.
func (t turn) eject() turns {
	if t.ended || !t.blocked(t.at.Zone) {
		return turns{t}
	}
	var sides turns
	zones := t.Terrain.Zones
	over := zones[t.at.Zone].Pieces
	if slices.ContainsFunc(over, func(n int32) bool { return t.Pieces[n].Sort == Field && t.shut(n) }) {
		return turns{t}
	}
	piece := over[slices.IndexFunc(over, t.shut)]
	for _, spot := range t.around(piece) {
		if !t.blocked(spot.Zone) && slices.ContainsFunc(zones[spot.Zone].Next, func(z int32) bool { return slices.Contains(zones[z].Pieces, piece) }) {
			side := t
			side.party = t.clone()
			side.at = spot
			sides = append(sides, side)
		}
	}
	if len(sides) == 0 {
		return turns{t}
	}
	return sides
}

func (t turn) takeExit() turns {
	t.seen.Exits[t.exit] = true
	to, spot := t.target(t.exit)
	t.exit, t.moved = None, true
	switch from := t.Terrain.Zones[t.at.Zone].Pieces; to {
	case nil:
		t.ended = true
		return turns{t}
	case t.level:
		t.at = spot
		return turns{t}.step(to, from, to.Terrain.Zones[spot.Zone].Pieces)
	}
	t.flags = t.search.flagsAfter(t.party)
	t.left = slices.Clone(t.left)
	t.left[t.index] = t.progress
	return t.enter(to, spot)
}

// enter brings the party into a level, which is as the party left it, if it has been there.
func (t turn) enter(l *level, spot terrain.Spot) turns {
	old := t.left[l.index]
	for i := range t.left {
		if i == l.index || !l.onward[i] {
			t.left[i] = progress{}
		}
	}
	t.level, t.at, t.progress = l, spot, progress{slices.Clone(old.states), slices.Clone(old.done)}
	fresh := t.states == nil && t.done == nil
	if l.seen.Entered = true; fresh {
		t.done = make([]bool, len(l.Tasks))
		for _, r := range l.rigs {
			t.states = append(t.states, r.unloaded)
		}
	}
	ts := turns{t}
	for i, r := range l.rigs {
		in := input{act: load}
		if len(r.Flags) > 0 {
			in.arg = t.flags
		}
		if fresh || r.nature == risky {
			ts = ts.feed(i, in)
		}
	}
	return ts.step(l, nil, l.Terrain.Zones[spot.Zone].Pieces)
}

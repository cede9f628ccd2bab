package play

import (
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/xmlhw"
)

// chore is a harmless thing that the party did.
type chore struct {
	// task is None for a wait.
	task, rig int
	// spot is where it was done, and from the reached zone that led there.
	spot terrain.Spot
	from int32
	// stirred, if not nil, is the state of its rig before the wait, and to the state after.
	stirred, to *state
	waited      xmlhw.Millis
	// held is how many keys of the task's metal the party had before.
	held int32
	// sight, if not nil, leads to the zone of a monster that was killed from afar.
	sight   *reach
	monster int32
}

// tidy returns a copy of the party that has done every chore within its reach,
// nearest first. It stands where it stood. If only is not nil, the chores are
// those tasks alone, and their doors are opened even if keys may run out.
func (p *party) tidy(only []int) *reach {
	r := p.clone().flood(wanted, true)
	for near := p.at.Pixel; r.reached[p.at.Zone] && !p.search.stopped(); r.spread() {
		c, ok := r.nextChore(near, only)
		if !ok {
			break
		}
		if r.doChore(c); c.task != None {
			near = c.spot.Pixel
		}
	}
	if len(r.chores) > 0 && r.blocked(r.at.Zone) {
		r.at = r.anySpot()
	}
	return r
}

// anySpot returns the same spot for every party with this reach.
func (r *reach) anySpot() terrain.Spot {
	for zone, reached := range r.reached {
		if reached && !r.blocked(int32(zone)) {
			return r.Terrain.SpotIn(int32(zone))
		}
	}
	return r.at
}

func (r *reach) nextChore(near terrain.Pixel, only []int) (best chore, found bool) {
	r.search.work += len(r.Tasks) + len(r.states)
	var doors []chore
	for n := range r.Tasks {
		t := &r.Tasks[n]
		spot, from, ok := r.spotFor(t, near)
		c := chore{task: n, rig: t.Rig, spot: spot, from: from}
		switch {
		case !ok || only != nil && !slices.Contains(only, n):
		case t.Verb == Open:
			if t.Rig == None && r.keys[t.Metal] > 0 && r.locked(n) && r.search.rigour == lenient {
				doors = append(doors, c)
			}
		case (!found || spot.Distance(near) < best.spot.Distance(near)) && r.worthDoing(n) && !r.waiting(t.Rig):
			best, found = c, true
		}
	}
	if found {
		return best, true
	}
	for i := range r.states {
		if r.waiting(i) {
			return chore{task: None, rig: i, from: r.at.Zone}, true
		}
	}
	var short [Metals]bool
	for _, c := range doors {
		if metal := r.Tasks[c.task].Metal; !short[metal] {
			if short[metal] = only == nil && !r.keysSuffice(metal); !short[metal] {
				return c, true
			}
		}
	}
	return r.killFromAfar(only)
}

// killFromAfar finds a monster of a steady rig that the party can see but not walk to.
func (r *reach) killFromAfar(only []int) (chore, bool) {
	var sight *reach
	for n := range r.Tasks {
		t := &r.Tasks[n]
		if t.Verb != Kill || t.Rig == None || r.rigs[t.Rig].nature != steady || only != nil && !slices.Contains(only, n) || !r.worthDoing(n) {
			continue
		}
		if sight == nil {
			sight = r.sight()
		}
		if spot, _, ok := sight.spotFor(t, r.at.Pixel); ok {
			from := spot.Zone
			for !r.reached[from] {
				from = sight.arrivals[from].from
			}
			return chore{task: n, rig: t.Rig, spot: r.Terrain.SpotIn(from), from: from, sight: sight, monster: spot.Zone}, true
		}
	}
	return chore{}, false
}

// waiting reports whether a harmless rig gets better by waiting.
func (p *party) waiting(rig int) bool {
	if rig == None {
		return false
	}
	q := p.states[rig]
	return q.rig.nature == steady && q.due > 0 || q.rig.nature == mendable && !q.goal && q.toGoal != nil && q.toGoal.act == pass
}

func (r *reach) doChore(c chore) {
	if c.task != None {
		c.held = r.keys[r.Tasks[c.task].Metal]
		r.pay(c.task)
	}
	switch {
	case c.rig == None:
	case r.rigs[c.rig].nature == mendable:
		r.mend(c)
		return
	case c.task == None:
		c.to, c.waited = rest(r.states[c.rig].tick())
		c.waited += r.states[c.rig].due
	default:
		outcomes := r.states[c.rig].do(c.task)
		c.stirred = outcomes[0].to
		c.to, c.waited = rest(outcomes)
	}
	r.note(c)
}

func (r *reach) note(c chore) {
	if c.rig != None && c.to == nil {
		// Only a search that has failed finds a steady rig restless.
		r.search.fail(r.level, nil)
		return
	}
	if r.chores = append(r.chores, c); c.rig != None {
		r.states[c.rig] = c.to
	}
}

// mend brings a mendable rig to its best, or only waits if c is a wait.
func (r *reach) mend(c chore) {
	for q := r.states[c.rig]; !q.goal && (c.task != None || r.waiting(c.rig)); q = r.states[c.rig] {
		if q.toGoal == nil {
			r.search.fail(r.level, nil)
			return
		}
		step := chore{task: None, rig: c.rig, from: c.from, to: q.toGoal.outcomes[0].to}
		if q.toGoal.act == pass {
			step.waited = q.due
		} else {
			step.task = q.toGoal.arg
			spots := r.Tasks[step.task].Spots
			step.spot = spots[max(slices.IndexFunc(spots, func(s terrain.Spot) bool { return !r.blocked(s.Zone) }), 0)]
		}
		r.note(step)
	}
}

// needs follows a play backwards, and gathers what its later part relies on.
type needs struct {
	// tasks marks the doors that were passed and the areas that were crossed.
	tasks map[place]bool
	// rigs has, for each rig, the number of the first chore that is not needed.
	rigs map[place]int
	// owed counts the keys that the doors so far have cost.
	owed [Metals]int32
}

// place is a task or rig of some level.
type place struct{ level, index int }

func newNeeds() *needs { return &needs{tasks: map[place]bool{}, rigs: map[place]int{}} }

// choice notes what a choice that was made after the chores of r relies on. The
// chores are numbered from first.
func (n *needs) choice(r *reach, c *choice, first int) {
	task := c.task
	if task == None && c.piece != None && r.Pieces[c.piece].Sort == Area {
		task = r.Pieces[c.piece].Task
	}
	if task != None {
		if t := &r.Tasks[task]; t.Verb == Open {
			n.owed[t.Metal]++
		} else if t.Rig != None {
			n.rig(r, t.Rig, first+len(r.chores))
		}
	}
	if c.crosses {
		n.pieces(r, c.spot.Zone, first+len(r.chores))
	}
	n.way(r, c.from, first)
}

func (n *needs) rig(r *reach, rig, before int) {
	n.rigs[place{r.index, rig}] = max(n.rigs[place{r.index, rig}], before)
}

// way notes what had to be done for the party to get to a zone.
func (n *needs) way(r *reach, zone int32, first int) {
	for ; r.reached[zone] && r.arrivals[zone].from != zone; zone = r.arrivals[zone].from {
		r.search.work++
		n.pieces(r, zone, first+int(r.arrivals[zone].chores))
	}
}

func (n *needs) pieces(r *reach, zone int32, before int) {
	for _, i := range r.Terrain.Zones[zone].Pieces {
		switch piece := &r.Pieces[i]; {
		case piece.Sort == Ignored:
		case piece.Rig == None || piece.Sort == Area && r.rigs[piece.Rig].nature != mendable:
			n.tasks[place{r.index, piece.Task}] = true
		default:
			n.rig(r, piece.Rig, before)
		}
	}
}

// chores returns those of r that are needed, and notes what they need in turn.
func (n *needs) chores(r *reach, first int) (kept []chore) {
	for i, c := range slices.Backward(r.chores) {
		keep := c.rig != None && first+i < n.rigs[place{r.index, c.rig}] || c.task != None && n.tasks[place{r.index, c.task}]
		if c.task != None {
			switch t := &r.Tasks[c.task]; {
			case t.Verb == Open && keep:
				n.owed[t.Metal]++
			case t.Key && n.owed[t.Metal] > c.held:
				n.owed[t.Metal]--
				if keep = true; c.rig != None {
					n.rig(r, c.rig, first+i)
				}
			}
		}
		if keep {
			if c.sight != nil {
				n.way(c.sight, c.monster, first)
			}
			n.way(r, c.from, first)
			kept = append(kept, c)
		}
	}
	slices.Reverse(kept)
	return kept
}

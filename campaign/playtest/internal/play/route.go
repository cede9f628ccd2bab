package play

import (
	"cmp"
	"math"
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/xmlhw"
)

// Step is one thing that the party does.
type Step struct {
	Board int
	Verb  Verb
	// Task is None for a wait, and for a step out of an area.
	Task int
	Spot terrain.Spot
	// Way has the corners of the walk to it.
	Way    []terrain.Pixel
	Waited xmlhw.Millis
	// Opened lists the pieces that it opens, and Passed those on the way to it.
	Opened, Passed []int32
	// Leaves is true if it takes the party out of the level, and Survives if
	// its monster is still alive after it.
	Leaves, Survives bool
}

func (p *party) stepOf(e *edge) Step {
	c := e.choice
	step := Step{Board: p.index, Verb: Wait, Task: c.task, Spot: c.spot, Waited: e.waited}
	if c.crosses {
		if step.Verb = Enter; slices.Contains(p.Terrain.Zones[c.spot.Zone].Pieces, c.piece) {
			step.Task = p.Pieces[c.piece].Task
		}
	} else if c.task != None {
		step.Verb = p.Tasks[c.task].Verb
	}
	return step
}

// hop is an edge that is taken, with the node that it leads to.
type hop struct {
	from int32
	edge *edge
	to   int32
}

// shortestWin returns a root, and the fewest edges that lead from there to a win.
func (s *search) shortestWin() (root int32, hops []hop) {
	came := make([]hop, len(s.nodes))
	queue := slices.DeleteFunc(slices.Clone(s.roots), func(n int32) bool { return n == won })
	for i := 0; i < len(queue); i++ {
		n := &s.nodes[queue[i]]
		for j := range n.edges {
			for _, to := range n.edges[j].to {
				h := hop{queue[i], &n.edges[j], to}
				switch {
				case h.edge.before != nil:
				case to == won:
					for ; h.edge != nil; h = came[h.from] {
						root, hops = h.from, append(hops, h)
					}
					slices.Reverse(hops)
					return root, hops
				case came[to].edge == nil && !slices.Contains(s.roots, to):
					came[to], queue = h, append(queue, to)
				}
			}
		}
	}
	return won, nil
}

// stage is the chores before a choice, and the choice.
type stage struct {
	*reach
	hop
	// first numbers the stage's first chore among those of the whole play.
	first int
	kept  []chore
}

// route returns the steps of the shortest win, without the chores that it can do without.
func (s *search) route() []Step {
	root, hops := s.shortestWin()
	if root == won {
		return nil
	}
	// The route is not part of the search, and is as long as it takes.
	s.work, s.polled = -MaxWork*20, -MaxWork*20
	var stages []stage
	p, chores := s.nodes[root].party, 0
	for _, h := range hops {
		if h.edge.choice == nil {
			continue
		}
		r := s.firstChores
		if p != s.nodes[0].party {
			r = p.tidy(nil)
		}
		stages, chores = append(stages, stage{reach: r, hop: h, first: chores}), chores+len(r.chores)
		if h.to != won {
			p = s.nodes[h.to].party
		}
	}
	best := s.walk(root, stages, nil)
	var used []place
	for _, shortcut := range shortcuts(stages) {
		if steps := s.walk(root, stages, append(used, shortcut)); length(steps) < length(best) {
			best, used = steps, append(used, shortcut)
		}
	}
	return best
}

// shortcuts returns a few rigs that the route does without, and that open
// something at the cost of a walk alone. A wall that is struck may be a secret.
func shortcuts(stages []stage) (rigs []place) {
	const most = 6
	for _, st := range stages {
		for _, c := range st.chores {
			rig := place{st.index, c.rig}
			if c.rig == None || len(st.rigs[c.rig].pieces) == 0 || len(rigs) == most || slices.Contains(rigs, rig) {
				continue
			}
			onFoot := !slices.ContainsFunc(st.chores, func(o chore) bool {
				return o.rig == c.rig && (o.task == None || st.Tasks[o.task].Verb != Enter || st.rigs[o.rig].nature != steady)
			})
			if onFoot && !slices.ContainsFunc(st.kept, func(o chore) bool { return o.rig == c.rig }) {
				rigs = append(rigs, rig)
			}
		}
	}
	return rigs
}

func length(steps []Step) (pixels float32) {
	for _, step := range steps {
		pixels += terrain.Length(step.Way)
	}
	return pixels
}

// walk makes the choices of the stages, with the chores that they need and those of some rigs.
func (s *search) walk(root int32, stages []stage, rigs []place) []Step {
	needs := newNeeds()
	for _, rig := range rigs {
		needs.rigs[rig] = math.MaxInt
	}
	for i := range slices.Backward(stages) {
		st := &stages[i]
		needs.choice(st.reach, st.edge.choice, st.first)
		st.kept = needs.chores(st.reach, st.first)
	}
	w := walker{party: s.nodes[root].clone()}
	for i := 0; i < len(stages) && !s.stopped(); i++ {
		w.follow(&stages[i])
	}
	return w.steps
}

// walker is a party that walks a route.
type walker struct {
	*party
	steps []Step
}

func (w *walker) follow(st *stage) {
	for _, c := range st.kept {
		if w.search.stopped() {
			return
		}
		if c.task != None {
			step := Step{Board: w.index, Verb: w.Tasks[c.task].Verb, Task: c.task, Spot: c.spot}
			w.take(step, func() {
				if w.pay(c.task); c.rig != None {
					w.states[c.rig] = cmp.Or(c.stirred, c.to)
				}
			})
		}
		if c.waited > 0 {
			w.take(Step{Board: w.index, Verb: Wait, Task: None, Spot: w.at, Waited: c.waited}, func() { w.states[c.rig] = c.to })
		}
	}
	step := w.stepOf(st.edge)
	if step.Verb == Wait && !st.hurried() {
		step.Spot = w.at
	}
	if st.to == won {
		step.Leaves = true
		w.take(step, func() {})
		return
	}
	after := w.search.nodes[st.to].party
	if step.Leaves = after.level != w.level; !step.Leaves && step.Task != None && w.Tasks[step.Task].Rig != None && st.states[w.Tasks[step.Task].Rig].leaves(step.Task) {
		step.Verb = Teleport
	}
	w.take(step, func() {
		for i, r := range w.rigs {
			if r.nature == risky && !step.Leaves {
				w.states[i] = after.states[i]
			}
		}
		if step.Verb == Open {
			w.pay(step.Task)
		}
	})
	if step.Leaves {
		w.party = after.clone()
	} else if step.Verb == Teleport || w.blocked(w.at.Zone) {
		w.at = after.at
	}
}

// take walks to a step, and records what its effect opens.
func (w *walker) take(step Step, effect func()) {
	if step.Spot != w.at {
		r := w.floodIn(&w.search.walked, chancy, false)
		for _, leg := range r.legs(step.Spot) {
			if step.Way = leg.corners; leg.portal != None {
				task := w.Pieces[leg.portal].Task
				w.steps = append(w.steps, Step{Board: w.index, Verb: Teleport, Task: task, Spot: w.Tasks[task].Spots[0], Way: leg.corners})
			}
		}
		if len(w.search.Waived) > 0 {
			step.Passed = r.passed(step.Spot.Zone)
		}
	}
	w.at = step.Spot
	var shut []int32
	if step.Task == None || w.Tasks[step.Task].Rig != None {
		for n := range int32(len(w.Pieces)) {
			if w.shut(n) {
				shut = append(shut, n)
			}
		}
	}
	effect()
	step.Opened = slices.DeleteFunc(shut, w.shut)
	if step.Verb == Kill && !step.Leaves {
		t := &w.Tasks[step.Task]
		step.Survives = !t.Spawned && w.states[t.Rig].ready(t)
	}
	w.add(step)
}

// add appends a step, or merges it with the last if that was the same wait or fight.
func (w *walker) add(step Step) {
	if n := len(w.steps) - 1; n >= 0 && len(step.Way) == 0 && w.steps[n].Verb == step.Verb && w.steps[n].Task == step.Task {
		if last := &w.steps[n]; step.Verb == Wait || last.Survives {
			step.Way, step.Passed, step.Waited, step.Opened = last.Way, last.Passed, last.Waited+step.Waited, append(last.Opened, step.Opened...)
			*last = step
			return
		}
	}
	w.steps = append(w.steps, step)
}

// passed returns the pieces on the way to a zone, in order.
func (r *reach) passed(zone int32) (pieces []int32) {
	pieces = slices.Clone(r.Terrain.Zones[zone].Pieces)
	if i := slices.IndexFunc(r.Terrain.Zones[zone].Next, func(z int32) bool { return r.reached[z] }); !r.reached[zone] && i >= 0 {
		zone = r.Terrain.Zones[zone].Next[i]
	}
	for ; r.reached[zone] && r.arrivals[zone].from != zone; zone = r.arrivals[zone].from {
		pieces = append(pieces, r.Terrain.Zones[zone].Pieces...)
	}
	slices.Reverse(pieces)
	return pieces
}

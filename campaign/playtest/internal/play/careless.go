package play

import "slices"

// rigour is how many ways of being careless a search tries.
type rigour uint8

const (
	// A lenient search makes each choice after all the chores, and after the fewest.
	lenient rigour = iota
	// A strict one also wastes keys when it could have had enough, leaves a
	// mendable rig half done, and forgets any one chore.
	strict
	// An exhaustive one also does the chores one by one, in every order.
	exhaustive
)

// maxShortcuts is how many sets of chores are tried for making one choice.
const maxShortcuts = 24

// appendCareless adds an edge for each least set of chores after which p can
// make the choice of e and, in a strict search, for each set that lacks only one.
// All the chores are those of r.
func (s *search) appendCareless(edges []edge, p *party, r *reach, e *edge) []edge {
	var tried []string
	try := func(r *reach) {
		if key := string(r.appendKey(nil)); !slices.Contains(tried, key) {
			tried = append(tried, key)
			if ts, waited := r.choose(e.choice); len(ts) > 0 {
				edges = append(edges, edge{choice: e.choice, to: s.intern(ts), waited: waited, before: r.party})
			}
		}
	}
	all, queue := tasksOf(r.chores), [][]int{nil}
	for i := 0; i < len(queue) && i < maxShortcuts && !s.stopped(); i++ {
		if i > 0 {
			others := slices.DeleteFunc(slices.Clone(all), func(task int) bool { return slices.Contains(queue[i], task) })
			if r = p.tidy(others); !r.allows(e.choice) {
				continue
			}
		}
		tasks := r.neededFor(e.choice)
		least := p.tidy(tasks)
		if !least.allows(e.choice) {
			least = r
		}
		try(least)
		// There may be another way that does without one of these.
		for _, task := range tasks {
			without := append(slices.Clone(queue[i]), task)
			slices.Sort(without)
			if (s.rigour >= strict || e.shrinks && !r.Tasks[task].Key) && !slices.ContainsFunc(queue, func(set []int) bool { return slices.Equal(set, without) }) {
				queue = append(queue, without)
			}
		}
	}
	for i := 0; s.rigour == strict && i < len(all) && !s.stopped(); i++ {
		if most := p.tidy(slices.Delete(slices.Clone(all), i, i+1)); most.allows(e.choice) {
			try(most)
		}
	}
	return edges
}

// neededFor returns the tasks of the chores that a choice relies on.
func (r *reach) neededFor(c *choice) []int {
	n := newNeeds()
	n.choice(r, c, 0)
	if c.task != None && r.Tasks[c.task].Verb == Kill {
		for _, spot := range r.Tasks[c.task].Spots {
			n.way(r, spot.Zone, 0)
		}
	}
	return tasksOf(n.chores(r, 0))
}

// tasksOf returns the tasks among some chores. It is never nil.
func tasksOf(chores []chore) []int {
	tasks := []int{}
	for _, c := range chores {
		if c.task != None && !slices.Contains(tasks, c.task) {
			tasks = append(tasks, c.task)
		}
	}
	return tasks
}
